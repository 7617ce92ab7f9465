#pragma once

#include "../canvas.h"
#include "panel.h"

/// The live list of what is wrong with the level. It is checked on another thread, so it never holds up a
/// stroke.
GtkWidget *qd_problem_list_new(QdWorkbench *bench, QdCanvas *canvas);

/// Takes the warnings that reading the file gave, and lists them below the checks'.
void qd_problem_list_set_notes(GtkWidget *root, QdProblems *notes);
