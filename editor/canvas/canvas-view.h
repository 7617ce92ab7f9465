#pragma once

#include "canvas.h"

/// Paints the canvas's level as the view settings ask: dimmed, seen through, animated, lit or sliding.

void qd_canvas_follow_view_settings(QdCanvas *self);

/// The level, with the preview over it. It asks for the next frame of whatever is animated.
void qd_canvas_paint_level(QdCanvas *self, cairo_t *cr);

/// Where the active layer lies, which is where the tools work: with its shift and its parallax, and at the
/// repeat of it that was last pointed at.
QdCamera qd_canvas_layer_camera(QdCanvas *self);

/// Moves the view as far as it takes to move that layer by some pixels.
void qd_canvas_pan_layer(QdCanvas *self, QdVector by);

/// Makes that the repeat under a pixel, or the layer itself where a click could add to it.
void qd_canvas_choose_repeat(QdCanvas *self, QdVector pixel, QdModifiers modifiers);

/// The place of a pixel on the active layer, in sixteenths.
QdPoint qd_canvas_layer_place(QdCanvas *self, QdVector pixel);
