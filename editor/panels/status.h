#pragma once

#include "canvas/canvas.h"
#include "workbench-panel.h"

/// The cell under the pointer, what the mouse will do, the tool's options and the zoom.
#define QD_TYPE_STATUS_LINE (qd_status_line_get_type())
G_DECLARE_FINAL_TYPE(QdStatusLine, qd_status_line, QD, STATUS_LINE, QdWorkbenchPanel)

GtkWidget *qd_status_line_new(QdWorkbench *bench, QdCanvas *canvas);
