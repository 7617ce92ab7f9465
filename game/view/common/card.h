#pragma once

#include "level/level.h"

#include <gtk/gtk.h>

/// A button with a level's picture, a title and a line about it.
GtkWidget *qd_level_card_new(const QdLevel *level, const char *title, const char *description, int width);

GtkWidget *qd_card_new(GtkOrientation orientation, GtkWidget *picture, const char *title,
                       const char *description, GtkWidget *footer);

GtkWidget *qd_page_heading_new(const char *title, const char *description);

/// A bar of how many levels are won.
GtkWidget *qd_tally_new(void);
void qd_tally_show(GtkWidget *tally, guint won, guint levels);

/// Stands in for a page's contents while they are read.
GtkWidget *qd_spinner_new(const char *name);
