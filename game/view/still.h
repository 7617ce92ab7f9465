#pragma once

#include "painter.h"

#include <gtk/gtk.h>

/// A picture that is slow to paint. It is painted when the program has nothing else to do, and kept until its
/// size or the style changes, so a page of them appears and scrolls at once.

/// The frame has `cr`, `sprites`, `view` and `scale`.
typedef void (*QdPaintStill)(const QdFrame *frame, void *data);

GtkWidget *qd_still_new(int width, int height, QdPaintStill paint, void *data, GDestroyNotify destroy);
void *qd_still_data(GtkWidget *still);

/// The old picture shows until the new one is ready.
void qd_still_repaint(GtkWidget *still);
