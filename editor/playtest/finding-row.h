#pragma once

#include "canvas/canvas.h"
#include "sim/analysis.h"

/// One finding of an analysis, with a button that shows its place on the canvas.
#define QD_TYPE_FINDING_ROW (qd_finding_row_get_type())
G_DECLARE_FINAL_TYPE(QdFindingRow, qd_finding_row, QD, FINDING_ROW, GtkBox)

GtkWidget *qd_finding_row_new(const QdFinding *finding, QdCanvas *canvas);
