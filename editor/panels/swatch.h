#pragma once

#include "panel-widgets.h"
#include "sprite.h"

/// A block's or an object's picture and name, on a button of the palette.
#define QD_TYPE_SWATCH (qd_swatch_get_type())
G_DECLARE_FINAL_TYPE(QdSwatch, qd_swatch, QD, SWATCH, GtkToggleButton)

void qd_swatch_show(QdSwatch *self, const QdLook *look, const char *name, const char *description);
