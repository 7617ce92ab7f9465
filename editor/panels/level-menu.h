#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

/// A drop-down of the other levels of a document's project, by their ids. Its first choice is "", for none.

GtkWidget *qd_level_menu_new(void);

/// An id that no level has is kept as a choice of its own.
void qd_level_menu_show(GtkWidget *menu, QdDocument *document, const char *id);
const char *qd_level_menu_chosen(GtkWidget *menu);
