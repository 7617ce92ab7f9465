#pragma once

#include "overlay.h"

/// Draws the wires, the wire in hand, and the lines of the selection's signals. It keeps what it has worked
/// out between frames. Start with zeros.
typedef struct {
    QdLevel *level; ///< Whose wires are listed.
    GArray *wires;
    GArray *signals; ///< NULL when they must be found again.
} QdWireOverlay;

void qd_wire_overlay_clear(QdWireOverlay *self);

/// For any change of the workbench or its document.
void qd_wire_overlay_invalidate(QdWireOverlay *self, QdWorkbench *bench);

/// `pointer` is in sixteenths, or NULL.
void qd_wire_overlay_draw(QdWireOverlay *self, const QdOverlay *overlay, QdWorkbench *bench,
                          const QdPoint *pointer);
