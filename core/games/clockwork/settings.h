#pragma once

#include "level/property.h"

/// Clockwork's own settings. With their defaults, a level plays as it did in format 1.

enum {
    QD_MAX_HEROES = 4
};

extern const QdProperty qd_clockwork_heroes, qd_clockwork_wall_jump, qd_clockwork_dash;
extern const QdProperty qd_clockwork_sleep, qd_clockwork_tall_checkpoints;

/// The assists, which a player sets for one game.
extern const QdProperty qd_clockwork_extra_hearts, qd_clockwork_no_falls;
