#pragma once

#include "games/clockwork/state.h"

/// Boxes against tiles and against each other. Every move is along one axis and swept, and ends flush against
/// what it meets. On a slope a box rests on its corner.

typedef enum {
    QD_ALONG_X,
    QD_ALONG_Y,
} QdAxis;

typedef struct {
    int32_t distance; ///< With the sign of the move.
    bool is_blocked, by_slope;
    QdActor *by; ///< NULL for a tile.
} QdSweep;

/// Whether a box is clear of the tiles that stop this actor.
bool qd_body_fits(const QdClockworkState *state, const QdActor *actor, QdRect box);

/// How far `box` could go as this actor's body. To end exactly against something counts as blocked.
QdSweep qd_body_sweep(const QdClockworkState *state, const QdActor *actor, QdRect box, QdAxis axis,
                      int32_t distance);

/// Moves it as far as it can go. One that has a shape pushes what is in its way and carries its riders; when
/// that would press a body into a wall, it stops short and the body hears `squish`.
QdSweep qd_body_shift(QdClockworkState *state, QdActor *actor, QdAxis axis, int32_t distance);

/// The same sideways, climbing slopes. Returns how far it went.
int32_t qd_body_walk(QdClockworkState *state, QdActor *actor, int32_t distance);
