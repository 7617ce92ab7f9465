#pragma once

#include "canvas/canvas.h"
#include "panel.h"

/// The whole level in small, with a frame for the view. It shows only while some of the level is out of
/// sight.
GtkWidget *qd_minimap_new(QdWorkbench *bench, QdCanvas *canvas);

/// The cell under the pointer, what the mouse will do, the tool's options and the zoom.
GtkWidget *qd_status_line_new(QdWorkbench *bench, QdCanvas *canvas);
