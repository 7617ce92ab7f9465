#pragma once

#include "rig.h"

#include <gtk/gtk.h>

/// The canvas on which limbs and boxes are dragged.
#define QD_TYPE_RIG_CANVAS (qd_rig_canvas_get_type())
G_DECLARE_FINAL_TYPE(QdRigCanvas, qd_rig_canvas, QD, RIG_CANVAS, GtkDrawingArea)

/// Call once, before it is shown.
void qd_rig_canvas_set_rig(QdRigCanvas *self, QdRig *rig);
