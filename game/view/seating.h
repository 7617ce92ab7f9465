#pragma once

#include "sim/pad.h"

#include <adwaita.h>

/// Who plays each seat, and with which keys.

enum {
    QD_KEY_SETS = 4
};

typedef struct {
    QdWho who[QD_MOST_SEATS];
    uint32_t vacant; ///< Seats whose start is left out of the level.
} QdSeating;

/// A person in the first seat, and the game's usual bot in the others.
QdSeating qd_seating_usual(const QdGame *game);

/// The seats of `seats` that people play.
uint32_t qd_seating_people(const QdSeating *seating, uint32_t seats);

/// Which seat and button a key is, by its position on the keyboard, so that the keys stay put on any layout.
/// People take the key sets in the order of their seats, and one person alone has the first two.
bool qd_keys_find(uint32_t people, guint keycode, int32_t *seat, QdButton *button);

/// A row of key caps for a person's seat.
GtkWidget *qd_keys_legend_new(uint32_t people, int32_t seat, const char *action, GtkOrientation orientation);

/// A card for each seat, with a choice of who plays it. Emits "changed".
#define QD_TYPE_SEAT_SETUP (qd_seat_setup_get_type())
G_DECLARE_FINAL_TYPE(QdSeatSetup, qd_seat_setup, QD, SEAT_SETUP, AdwBin)

void qd_seat_setup_show(QdSeatSetup *self, const QdLevel *level, uint32_t seats, const QdSeating *seating);
const QdSeating *qd_seat_setup_seating(QdSeatSetup *self);
