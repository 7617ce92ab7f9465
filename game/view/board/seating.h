#pragma once

#include "sim/pad.h"
#include "sim/roster.h"

/// Who plays each seat, and with which gamepad.

typedef struct {
    QdWho who[QD_MAX_SEATS];
    uint32_t vacant; ///< Seats whose start is left out of the level.
    QdRoster roster;
    int32_t gamepads[QD_MAX_SEATS]; ///< 0 for none.
} QdSeating;

/// A person in the first seat, and the game's default bot in the others; or in a team, nobody.
QdSeating qd_seating_default(const QdGame *game);

/// The seats of `seats` that people play.
uint32_t qd_seating_people(const QdSeating *seating, uint32_t seats);

/// The seat among `seats` of the person who has a gamepad, or 0.
int32_t qd_seating_seat_of(const QdSeating *seating, uint32_t seats, int32_t gamepad);

/// Gives a gamepad to the last person who has none, since the later seats have the worst keys. When all have
/// one, a new person takes the first free seat, and only then is the answer true.
bool qd_seating_join(QdSeating *seating, uint32_t seats, int32_t gamepad);
