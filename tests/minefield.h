#pragma once

#include "sim/session.h"

/// A generated arena of Blast with mines and barrels, for two players. The seed picks its size, how many
/// there are, and how their scripts are worded.
QdLevel *minefield_level(uint64_t seed);

typedef struct {
    bool was_hurt;   ///< By anything, since the other player stands still.
    bool can_be_won; ///< There is a way between the starts that crosses no mine.
    bool has_hit;
    bool has_blown_up; ///< A script's explosion went off.
} MinefieldRound;

MinefieldRound play_minefield(uint64_t seed, QdWho bot);
