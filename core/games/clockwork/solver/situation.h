#pragma once

#include "games/clockwork/state.h"

/// What makes two moments of a game alike to the solver. Gears, hearts and whatever is on the move are left
/// out, or no two would ever be.

/// A cell of one of a level's rooms.
typedef struct {
    int32_t room;
    QdPoint cell;
} QdSpot;

QdSpot qd_hero_spot(const QdClockworkState *state, const QdActor *hero);

typedef struct {
    int32_t rank;   ///< How much has been achieved: keys, switches, moves, and blows to a boss.
    uint64_t stage; ///< That, with what the heroes hold and where the things that they push are.
    uint64_t place; ///< That, with the heroes' cells.
    uint64_t key;   ///< That, with how they move and all that they have changed.
} QdSituation;

/// `bonus` is added to the rank.
QdSituation qd_situation_of(const QdClockworkState *state, int32_t bonus);

/// In whole hearts, of all the heroes.
int32_t qd_hearts_lost(const QdClockworkState *state);

/// Whether a hero has fallen or is out of hearts, or the game is lost.
bool qd_has_come_to_grief(const QdClockworkState *state);

/// Whether play goes on, with every hero standing, swimming or on a ladder.
bool qd_has_footing(const QdClockworkState *state);
