#pragma once

#include "seating.h"

#include <adwaita.h>

/// A card for each seat, with a choice of who plays it. While it is in view, a gamepad joins with any button.
/// Emits "changed".
#define QD_TYPE_SEAT_SETUP (qd_seat_setup_get_type())
G_DECLARE_FINAL_TYPE(QdSeatSetup, qd_seat_setup, QD, SEAT_SETUP, AdwBin)

void qd_seat_setup_show(QdSeatSetup *self, const QdLevel *level, const QdSeating *seating);
const QdSeating *qd_seat_setup_seating(QdSeatSetup *self);
