#pragma once

#include "checker.h"
#include "edit/workbench.h"

#include <gtk/gtk.h>

/// Writes a project as a pack, on another thread, and says which levels nobody has cleared.

/// To a file that the user has chosen.
void qd_pack_export(GtkWidget *parent, QdWorkbench *bench, QdProjectChecker *checker, GFile *file);

/// Whether a file may be replaced unasked: it is not there, or is an earlier pack of this project.
bool qd_pack_export_owns(const QdProject *project, GFile *file);
