#pragma once

#include "analyst.h"
#include "canvas/canvas.h"
#include "run-checker.h"

/// The last run, the solution and the analysis: in words here, and as pictures on the canvas.
#define QD_TYPE_TEST_PANEL (qd_test_panel_get_type())
G_DECLARE_FINAL_TYPE(QdTestPanel, qd_test_panel, QD, TEST_PANEL, GtkBox)

GtkWidget *qd_test_panel_new(QdWorkbench *bench, QdCanvas *canvas, QdRunChecker *checker, QdAnalyst *analyst);
