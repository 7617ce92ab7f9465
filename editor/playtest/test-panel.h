#pragma once

#include "analyst.h"
#include "canvas/canvas.h"
#include "run-checker.h"

/// The last run, the solution and the analysis: in words here, and as pictures on the canvas.
GtkWidget *qd_test_panel_new(QdWorkbench *bench, QdCanvas *canvas, QdRunChecker *checker, QdAnalyst *analyst);
