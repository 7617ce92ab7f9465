#pragma once

#include "rig.h"

#include <gtk/gtk.h>

/// The controls of the chosen limb in the chosen frame.
#define QD_TYPE_LIMB_BAR (qd_limb_bar_get_type())
G_DECLARE_FINAL_TYPE(QdLimbBar, qd_limb_bar, QD, LIMB_BAR, GtkBox)

/// Call once, before it is shown.
void qd_limb_bar_set_rig(QdLimbBar *self, QdRig *rig);
