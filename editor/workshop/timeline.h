#pragma once

#include "rig.h"

/// The frames of the chosen animation, with their timing and a live preview. It calls `chosen` when another
/// frame is.
GtkWidget *qd_frame_timeline_new(QdRig *rig, void (*chosen)(void *data), void *data);
void qd_frame_timeline_refresh(GtkWidget *root);

/// The controls of the chosen limb in the chosen frame.
GtkWidget *qd_limb_bar_new(QdRig *rig);
void qd_limb_bar_refresh(GtkWidget *root);
