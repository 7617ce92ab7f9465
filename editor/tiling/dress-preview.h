#pragma once

#include "level/level.h"

#include <gtk/gtk.h>

/// Shows a level as it would be dressed: a sample that has every kind of edge, over a part of the level.
#define QD_TYPE_DRESS_PREVIEW (qd_dress_preview_get_type())
G_DECLARE_FINAL_TYPE(QdDressPreview, qd_dress_preview, QD, DRESS_PREVIEW, GtkBox)

/// `ruleset` is one for qd_rulesets_dress(), or NULL to show the block as it is.
void qd_dress_preview_show(QdDressPreview *self, const QdLevel *level, const QdBlock *block,
                           const QdItem *ruleset);
