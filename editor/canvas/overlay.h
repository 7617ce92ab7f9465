#pragma once

#include "cairo/backend.h"
#include "camera.h"
#include "edit/workbench.h"

/// What the canvas draws over a level: the grid, obstacles' outlines, links, paths, the selection and the
/// cursor.
typedef struct {
    cairo_t *cr;
    QdCamera camera;
    QdRect view;
    int32_t scale; ///< Device pixels to one of the widget's.
} QdOverlay;

#define QD_ACCENT QD_RGB(0x3584e4)

void qd_overlay_grid(const QdOverlay *overlay, QdRect bounds);

/// What follows from the workbench and lies on the terrain. `level` may be a preview.
void qd_overlay_workbench(const QdOverlay *overlay, QdWorkbench *bench, const QdLevel *level);

/// These two are for an overlay whose camera is the active layer's: the selected cells or decoration, and the
/// decoration that a click at a place in sixteenths would select.
void qd_overlay_selection(const QdOverlay *overlay, QdWorkbench *bench);
void qd_overlay_pointed_decoration(const QdOverlay *overlay, QdWorkbench *bench, QdPoint at);

/// A frame round some cells that shows on light and on dark ground.
void qd_overlay_frame(const QdOverlay *overlay, QdRect cells, QdColour colour);

/// White words on a colour, from the corner of a box of pixels, and moved into view. They wrap to the box;
/// one with no size gives them a line.
void qd_overlay_tag(const QdOverlay *overlay, QdRect box, const char *text, QdColour colour);
