#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// Writes the level for other programs, on another thread, and tells the user how that went.

void qd_export_table(GtkWidget *parent, QdWorkbench *bench, GFile *file);
void qd_export_picture(GtkWidget *parent, QdWorkbench *bench, GFile *file);
void qd_export_map(GtkWidget *parent, QdWorkbench *bench, GFile *file);

/// To the clipboard, as one line to share.
void qd_export_text(GtkWidget *parent, QdWorkbench *bench);
