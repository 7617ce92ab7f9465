#pragma once

#include "base/problems.h"
#include <gtk/gtk.h>

/// A problem's message, with buttons that emit "reveal", "locate" and "fix" if it has a place, a lost file
/// and a remedy.
#define QD_TYPE_PROBLEM_ROW (qd_problem_row_get_type())
G_DECLARE_FINAL_TYPE(QdProblemRow, qd_problem_row, QD, PROBLEM_ROW, GtkBox)

void qd_problem_row_set(QdProblemRow *self, const QdProblem *problem, bool can_locate);

/// The row's own copy.
const QdProblem *qd_problem_row_get(QdProblemRow *self);
