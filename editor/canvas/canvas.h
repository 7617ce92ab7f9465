#pragma once

#include "camera.h"
#include "edit/workbench.h"

#include <adwaita.h>

/// Shows a workbench's level, and turns the pointer and the keys into its gestures. It emits "moved" when the
/// view or the pointer has, and "annotate" (QdFrame, QdCamera) for drawing over the level.
#define QD_TYPE_CANVAS (qd_canvas_get_type())
G_DECLARE_FINAL_TYPE(QdCanvas, qd_canvas, QD, CANVAS, GtkWidget)

QdCanvas *qd_canvas_new(QdWorkbench *bench);

/// Shows the whole level, and goes on doing so until the user zooms or pans.
void qd_canvas_fit(QdCanvas *self);

/// Shows a level as it opens: whole, if things can be recognised at that size, and else the part where play
/// begins. A new canvas does this itself. It may be called before the canvas has a size.
void qd_canvas_show_start(QdCanvas *self);

/// By some steps in or out, about the middle of the view.
void qd_canvas_zoom(QdCanvas *self, int steps);

/// 1 when the art is drawn at its own size.
double qd_canvas_zoom_factor(QdCanvas *self);

void qd_canvas_centre_on(QdCanvas *self, QdVector place);

/// Brings some cells into view, and marks them for a moment.
void qd_canvas_reveal(QdCanvas *self, QdRect cells);

QdRect qd_canvas_visible_cells(QdCanvas *self);

/// The cell of the pointer or of the keyboard's cursor. Without either, it is the one in the middle of the
/// view.
bool qd_canvas_pointed_cell(QdCanvas *self, QdPoint *cell);

/// The same on the active layer, which may lie shifted against the terrain.
bool qd_canvas_pointed_layer_cell(QdCanvas *self, QdPoint *cell);

/// Brings a cell of that layer to the middle, unless it is well in view.
void qd_canvas_show_layer_cell(QdCanvas *self, QdPoint cell);

/// Every game has the tools that edit, but only some have probes, or wires. A picture has no objects,
/// obstacles or decorations.
bool qd_canvas_offers_tool(const QdLevel *level, QdTool tool);
