#pragma once

#include "renderer.h"

#include <gtk/gtk.h>

/// A picture that is slow to paint, such as a level's thumbnail. It is painted on another thread, at the size
/// that it is shown, and kept until that or the style changes. So a page of them appears and scrolls at once.

/// Runs on that thread. The frame has `cr`, `sprites`, `view`, `scale` and `dark`. `level` may be NULL.
typedef void (*QdPaintStill)(const QdFrame *frame, const QdLevel *level, const void *constant);

GtkWidget *qd_still_new(int width, int height, QdPaintStill paint, const void *constant);

/// It keeps a copy. The old picture shows until the new one is ready.
void qd_still_set_level(GtkWidget *still, const QdLevel *level);

/// Runs on the main thread, unless the owner is gone by then, and takes the surface.
typedef void (*QdTakeStill)(GtkWidget *owner, cairo_surface_t *surface);

typedef struct {
    QdPaintStill paint;
    const void *constant;
    const QdLevel *level;
    QdPoint size; ///< In device pixels.
    QdTakeStill take;
    int32_t detail; ///< From 2 up, it is painted that many times larger, and then shrunk.
} QdStillOrder;

/// Has one painted for a widget that draws it itself. Cancelling the result drops it, unless it is begun.
GCancellable *qd_still_order(GtkWidget *owner, const QdStillOrder *order);
