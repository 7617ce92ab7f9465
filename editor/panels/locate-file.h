#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// Reading the file of a sheet, a picture or a sound that the designer chose, and mending a lost one with it.

/// Gives a new item a file and its name. When that cannot be drawn or played, `faults` says why. It blocks.
bool qd_read_chosen_file(QdPicture *item, GFile *file, bool is_effect, QdProblems *faults);

/// Asks where the file of the level's item with this key is, and mends the item as one step.
void qd_locate_file(GtkWidget *parent, QdWorkbench *bench, uint32_t key);

/// For a file that is being added: if the level has lost one of that name, mends and returns that item.
const QdPicture *qd_mend_namesake(QdWorkbench *bench, const QdPicture *found);
