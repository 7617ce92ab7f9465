#pragma once

#include "cairo/level-cache.h"
#include "canvas.h"
#include "guide-layer.h"
#include "wire-overlay.h"

struct _QdCanvas {
    GtkWidget parent;
    QdWorkbench *bench;
    QdLevelCache *cache, *preview_cache;
    QdCamera camera;
    int scale;
    bool is_fitted;
    bool is_opening; ///< Until work begins on the canvas, a new size shows the level's start again.
    QdRect bounds;   ///< Of the level, when it was last looked at.
    int32_t layer;   ///< The one that was active then.

    bool has_pointer;
    bool by_keyboard; ///< The arrow keys placed the pointer.
    QdVector mouse;   ///< In device pixels.
    QdPoint pointer;  ///< In sixteenths of a cell, on the active layer.
    QdVector repeat;  ///< How many cells the repeat of that layer that it is on lies from the first.
    QdModifiers modifiers;

    QdLevel *preview;
    bool is_preview_stale;
    QdRect marked;
    guint mark_timer;

    int64_t milliseconds; ///< The time that animations show.
    int64_t frame_time;   ///< When that was drawn, while they are playing; else 0.
    guint frame_timer;

    QdGuideLayer guides;
    QdWireOverlay wires;

    bool holds_space, is_panning;
    QdPoint pan_origin;
    double pinch_cell;

    guint edge_tick; ///< Runs while a drag is outside the canvas.
    int64_t edge_time;
};

/// Takes a view that the user chose, keeping some of the level in sight.
void qd_canvas_set_camera(QdCanvas *self, QdCamera camera);

/// How far the view can scroll before the level's edges come in from its own: the least and the greatest
/// change of the camera's origin, which include none.
QdRect qd_canvas_scroll_range(QdCanvas *self);

void qd_canvas_zoom_about(QdCanvas *self, double cell, QdVector pivot);

/// The next size of cell in or out. It is always another whole size, where sizes are whole.
double qd_canvas_stepped_cell(QdCanvas *self, double steps);

void qd_canvas_point_at(QdCanvas *self, QdPoint sixteenths, QdModifiers modifiers);
void qd_canvas_forget_pointer(QdCanvas *self);
QdRect qd_canvas_view(QdCanvas *self);
