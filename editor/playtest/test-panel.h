#pragma once

#include "../canvas.h"
#include "analyst.h"
#include "trials.h"

/// The last run, the solution and the analysis: in words here, and as pictures on the canvas.
GtkWidget *qd_test_panel_new(QdWorkbench *bench, QdCanvas *canvas, QdTrials *trials, QdAnalyst *analyst);
