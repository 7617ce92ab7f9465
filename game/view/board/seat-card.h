#pragma once

#include "seating.h"

#include <gtk/gtk.h>

/// A seat's avatar, its "choice" of who plays (as in who-menu.h), and a person's controls.
#define QD_TYPE_SEAT_CARD (qd_seat_card_get_type())
G_DECLARE_FINAL_TYPE(QdSeatCard, qd_seat_card, QD, SEAT_CARD, GtkBox)

GtkWidget *qd_seat_card_new(const QdLevel *level, int32_t seat, bool may_be_vacant);

/// `seats` are all of the level's.
void qd_seat_card_show(QdSeatCard *self, const QdSeating *seating, uint32_t seats);

/// Writes the choice into a seating. False when that had it already.
bool qd_seat_card_apply(QdSeatCard *self, QdSeating *seating);
