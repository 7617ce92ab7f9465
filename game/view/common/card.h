#pragma once

#include "level/level.h"

#include <gtk/gtk.h>

/// A button with a "picture" above or beside its "title" and "description", as its "orientation" says. A
/// "footer" goes under the words, and a "suffix" after them. Long texts are cut.
#define QD_TYPE_CARD_BUTTON (qd_card_button_get_type())
G_DECLARE_FINAL_TYPE(QdCardButton, qd_card_button, QD, CARD_BUTTON, GtkButton)

/// A card with a level's picture.
GtkWidget *qd_level_card_new(const QdLevel *level, const char *title, const char *description, int width);
