#pragma once

#include "panels/workbench-panel.h"

/// The level as a player would see it, with its light and its animations. The camera pans, so that parallax
/// shows.
#define QD_TYPE_THEME_PREVIEW (qd_theme_preview_get_type())
G_DECLARE_FINAL_TYPE(QdThemePreview, qd_theme_preview, QD, THEME_PREVIEW, QdWorkbenchPanel)

/// How many of a level's rows a player sees at once, about.
int32_t qd_theme_view_rows(const QdLevel *level);
