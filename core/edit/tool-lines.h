#pragma once

#include "edit/lines.h"
#include "edit/workbench.h"

/// These work at the selected cells; or else at `pointer`, which may be NULL; or else at the selected objects
/// or obstacle. As many lines are inserted as that spans.
void qd_workbench_insert_lines(QdWorkbench *self, QdDirection side, const QdPoint *pointer);
void qd_workbench_delete_lines(QdWorkbench *self, QdLines lines, const QdPoint *pointer);
