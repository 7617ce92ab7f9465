#pragma once

#include "rig.h"

#include <gtk/gtk.h>

/// The frames of the chosen animation, with their timing and a live preview.
#define QD_TYPE_FRAME_TIMELINE (qd_frame_timeline_get_type())
G_DECLARE_FINAL_TYPE(QdFrameTimeline, qd_frame_timeline, QD, FRAME_TIMELINE, GtkBox)

/// Call once, before it is shown.
void qd_frame_timeline_set_rig(QdFrameTimeline *self, QdRig *rig);
