#pragma once

#include "level/level.h"

#include <gtk/gtk.h>

/// A drop-down of themes, for the dialogs that make a level or a project. `model` is a level, or a project's
/// library, whose themes are on offer.

/// It starts at the model's theme.
void qd_theme_menu_show(GtkWidget *menu, const QdLevel *model);

/// Gives a new level the chosen theme, unless that is the model's, which it gets anyway.
void qd_theme_menu_apply(GtkWidget *menu, const QdLevel *model, QdLevel *level);
