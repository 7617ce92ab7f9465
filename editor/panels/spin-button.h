#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// A spin button that reads and shows numbers as files do, in any locale. Messages call it `name`.
///
/// When what was typed is no number in its range, it tells the user through `bench`, and shows its value
/// again. With no bench the typing stays, for a dialog that follows "changed" with the functions below.
GtkWidget *qd_spin_button_new(const char *name, double min, double max, bool is_whole, QdWorkbench *bench);

/// The whole number that is typed in it now or, if that is no good, the last one that it accepted.
int32_t qd_spin_button_whole(GtkWidget *spin);

/// The same for one with decimals.
QdFixed qd_spin_button_fixed(GtkWidget *spin);

/// What is wrong with the first of these spin buttons that holds no good number, or NULL.
char *qd_spin_buttons_problem(GtkWidget *const *spins, size_t count);
