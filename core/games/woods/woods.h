#pragma once

#include "sim/game.h"

extern const QdGame qd_woods;
extern const QdSchema qd_woods_schema;
extern const QdGenerator qd_woods_generators[];
extern const QdBots qd_woods_bots;
extern const QdDebugInterface qd_woods_debug_interface;

/// The kind of the rows of the waves table.
#define QD_WOODS_WAVE_ROWS qd_row_kind(1)

/// In the order of the schema's blocks.
typedef enum {
    QD_WOODS_GRASS,
    QD_WOODS_MUD,
    QD_WOODS_WATER,
    QD_WOODS_MIRROR_RISING,
    QD_WOODS_MIRROR_FALLING,
    QD_WOODS_WALL,
    QD_WOODS_BRAMBLE,
    QD_WOODS_MOSS,
    QD_WOODS_MUSHROOM,
    QD_WOODS_MIXED, ///< Of a cell: look at its sixteenths.
} QdWoodsKind;

/// Sets of kinds, a bit each. A mirror turns a shot and does not stop it.
enum {
    QD_WOODS_STOP_SHOTS =
        1 << QD_WOODS_WALL | 1 << QD_WOODS_BRAMBLE | 1 << QD_WOODS_MOSS | 1 << QD_WOODS_MUSHROOM,
    QD_WOODS_STOP_WALKERS = QD_WOODS_STOP_SHOTS | 1 << QD_WOODS_WATER | 1 << QD_WOODS_MIRROR_RISING |
                            1 << QD_WOODS_MIRROR_FALLING,
};

static inline bool qd_woods_stops_shots(QdWoodsKind kind)
{
    return (QD_WOODS_STOP_SHOTS >> kind & 1) != 0;
}

static inline bool qd_woods_stops_walkers(QdWoodsKind kind)
{
    return (QD_WOODS_STOP_WALKERS >> kind & 1) != 0;
}

typedef enum {
    QD_WOODS_HERO,
    QD_WOODS_ROSE,
    QD_WOODS_GATE,
    QD_WOODS_OTHER_OBJECT, ///< A scripted one, or a marker.
} QdWoodsObject;

typedef enum {
    QD_GRUB,
    QD_HOPPER,
    QD_SHELLBACK,
    QD_MUNCHER,
    QD_STALKER,
    QD_STAG,
} QdEnemyKind;

typedef enum {
    QD_SHOOTER,
    QD_BANKER,
    QD_SLOWER,
    QD_BLOCKER,
} QdAllyKind;

enum {
    QD_ENEMY_KINDS = QD_STAG + 1,
    QD_ALLY_KINDS = QD_BLOCKER + 1,
    QD_ALLY_RANKS = 3,
    QD_WOODS_TICKS_PER_SECOND = 60,
    QD_EVERY_GATE = 0,
};

typedef enum {
    QD_WOODS_PROBE_SHOT,
    QD_WOODS_PROBE_PATH,
} QdWoodsProbe;

/// The presses and the releases are each in the order of QdDirection.
typedef enum {
    QD_WOODS_PRESS,
    QD_WOODS_RELEASE = QD_WOODS_PRESS + QD_DIRECTIONS,
    QD_WOODS_FIRE = QD_WOODS_RELEASE + QD_DIRECTIONS,
    QD_WOODS_PLACE,
    QD_WOODS_UPGRADE,
    QD_WOODS_SELL,
    QD_WOODS_WAVE,
} QdWoodsVerb;

extern const QdProperty qd_woods_hits, qd_woods_petals, qd_woods_gate_number, qd_woods_ally;
extern const QdProperty qd_woods_shot_speed, qd_woods_shot_bounces, qd_woods_acorns, qd_woods_wave_gap;
extern const QdProperty qd_woods_growth, qd_woods_offers[QD_ALLY_KINDS];
extern const QdProperty qd_wave_number, qd_wave_delay, qd_wave_gate, qd_wave_enemy, qd_wave_count,
    qd_wave_spacing;

static inline QdWoodsObject qd_woods_object_kind(const QdObject *object)
{
    int kind = 0;
    while (kind < QD_WOODS_OTHER_OBJECT && object->type != &qd_woods_schema.objects[kind])
        kind++;
    return (QdWoodsObject)kind;
}
