#pragma once

#include "panels/workbench-panel.h"

/// The themes that the level can choose from, as cards, with the buttons that share its choice with a
/// project.
#define QD_TYPE_THEME_SECTION (qd_theme_section_get_type())
G_DECLARE_FINAL_TYPE(QdThemeSection, qd_theme_section, QD, THEME_SECTION, QdWorkbenchPanel)
