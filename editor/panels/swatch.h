#pragma once

#include "edit/picks.h"
#include "level-looks.h"
#include "panel-widgets.h"

/// A block's or an object's picture and name, on a button of the palette.
#define QD_TYPE_SWATCH (qd_swatch_get_type())
G_DECLARE_FINAL_TYPE(QdSwatch, qd_swatch, QD, SWATCH, GtkToggleButton)

QdSwatch *qd_swatch_new(void);

/// A small one, with its name only in a tooltip.
QdSwatch *qd_swatch_new_recent(void);

/// With NULL for `pick`, it hides.
void qd_swatch_show(QdSwatch *self, const QdLevel *level, const QdPick *pick);

/// Of the pick that it shows, or NULL.
const char *qd_swatch_id(QdSwatch *self);

/// The picture that a swatch would show.
QdLook qd_pick_look(const QdLevel *level, const QdPick *pick);
