#pragma once

#include "base/trig.h"
#include "games/woods/terrain.h"

/// How a shot flies. A bounce mirrors the place where the tick began in the face that was hit, and times are
/// compared as fractions, so nothing is ever rounded: a flight does not depend on its speed, or on how the
/// walls were drawn.

enum {
    /// A missile's units to one of a walker's.
    QD_MISSILE_GRAIN = 256
};

typedef struct {
    int64_t over, under;
} QdFraction;

typedef struct {
    QdLongPoint at;       ///< Between ticks, where it is.
    QdLongPoint velocity; ///< In a tick.
    QdFraction clock;     ///< How much of the tick it has flown.
    int32_t bounces, max_bounces;
    bool has_split;
} QdMissile;

/// `speed` is in cells a second. The place must be clear of walls.
QdMissile qd_missile_new(QdPoint from, QdFixed degrees, QdFixed speed, int32_t max_bounces);

static inline QdPoint qd_missile_place(QdLongPoint at)
{
    return (QdPoint){(int32_t)(at.x / QD_MISSILE_GRAIN), (int32_t)(at.y / QD_MISSILE_GRAIN)};
}

typedef enum {
    QD_LEG_BOUNCED, ///< The tick goes on.
    QD_LEG_RESTED,
    QD_LEG_SPLIT, ///< It waits at the mushroom for qd_missile_split().
    QD_LEG_SPENT,
    QD_LEG_SWALLOWED,
} QdLegEnd;

/// A straight part of a tick's flight, in walkers' units.
typedef struct {
    QdPoint from, to;
    QdLegEnd end;
    size_t n_brambles, n_struck;
    QdPoint brambles[2], struck[2]; ///< The cells whose bramble it touched, and all that stopped it.
} QdLeg;

/// Flies to the next contact, or to the end of the tick.
QdLeg qd_missile_fly(QdMissile *missile, const QdWoodsTerrain *terrain);

/// Turns it one way, and returns its twin, turned the other.
QdMissile qd_missile_split(QdMissile *missile);

/// A straight part of a whole flight.
typedef struct {
    QdPoint from, to;
    int32_t distance, length; ///< How far it had flown before, and flies here.
    int32_t bounces;          ///< Made before.
} QdRay;

/// The flight as far as `reach`, if the terrain stays as it is. Returns how many rays it has.
size_t qd_missile_trace(QdMissile missile, const QdWoodsTerrain *terrain, int32_t reach, QdRay *rays,
                        size_t max);
