#pragma once

#include "games/woods/flight.h"
#include "path/field.h"

/// Places are centres, in units of QD_WOODS_CELL; times are in ticks.

#define QD_CELLS(count) ((int32_t)((count)*QD_WOODS_CELL))

/// Visits a GArray with `name` as a `Type *`. The array must not grow meanwhile.
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in brackets.
#define QD_FOR_EACH(Type, name, array)                                                                       \
    for (Type *name##_first = (Type *)(array)->data, *(name) = name##_first;                                 \
         (array)->len > 0 && (name) < name##_first + (array)->len; (name)++)
// NOLINTEND(bugprone-macro-parentheses)

enum {
    QD_ENEMY_REACH = QD_WOODS_CELL / 3,
    QD_HUNT_CELLS = 18, ///< How far a stalker will go for the hero.
    QD_HERO_DAMAGE = 10,
    QD_HERO_RELOAD = 24,
    QD_MAX_WOODS_EVENTS = 128,
};

typedef struct {
    int32_t health, speed, reward, petals;
    int32_t radius;   ///< For shots.
    int32_t bite;     ///< What it takes from an ally. It also divides the time that a bramble holds.
    bool is_armoured; ///< It keeps its shield to whoever shoots, so only a rebound hurts it.
    bool breaks_through, hunts;
} QdEnemyStats;

typedef struct {
    int32_t price, health, range;
    int32_t damage, reload, bounces;
    int32_t pace; ///< What a slower leaves of an enemy's speed, in per cent.
} QdAllyStats;

typedef struct {
    int32_t id;
    QdEnemyKind kind;
    QdPoint at, previous;
    QdPoint heading;   ///< Its own step, without the crowd's push.
    QdPoint waypoint;  ///< The cell that it walks straight at, or bites when that is blocked.
    uint32_t distance; ///< To its goal.
    int32_t health, full_health;
    int32_t pace;  ///< In per cent, for this tick.
    int32_t bites; ///< Ticks spent biting.
    int32_t hurt_at, sated_until, pounces, slow_until;
    bool is_hunting;
    int32_t wave;
    QdPoint origin;
    int32_t next_in_square;
} QdEnemy;

typedef struct {
    int32_t id;
    QdAllyKind kind;
    int32_t rank; ///< From 0.
    QdPoint cell;
    int32_t health, spent;
    int32_t ready_at, acted_at;
    QdFixed aim;
} QdAlly;

typedef struct {
    int32_t id;
    QdMissile missile;
    int32_t damage; ///< Before any bounce.
    int32_t ends_at;
    QdPoint previous;
    QdPoint cell; ///< The last that scripts know it to have come to.
} QdShot;

typedef struct {
    QdPoint cell;
    int32_t petals, full_petals;
} QdRose;

typedef struct {
    QdPoint cell;
    int32_t number;
    int32_t opened_at;
    size_t object; ///< Its index in the level.
} QdGate;

/// A row of the waves table. Waves are renumbered from 1, without gaps.
typedef struct {
    int32_t wave, delay, gate;
    QdEnemyKind kind;
    int32_t count, spacing;
    int32_t sent, due;
    guint next_gate;
} QdSquad;

typedef struct {
    QdPoint at, previous;
    uint32_t held; ///< A bit for each QdDirection.
    int32_t ready_at, dazed_until, slow_until;
    QdFixed aim;
} QdHero;

typedef enum {
    QD_WOODS_FIRED,
    QD_WOODS_ALLY_FIRED,
    QD_WOODS_BOUNCED,
    QD_WOODS_SHOT_ENDED,
    QD_WOODS_SWALLOWED,
    QD_WOODS_SPLIT,
    QD_WOODS_HIT,      ///< The amount is the damage.
    QD_WOODS_BANK_HIT, ///< Likewise.
    QD_WOODS_DEFLECTED,
    QD_WOODS_BEATEN, ///< The amount is the reward.
    QD_WOODS_BRAMBLE_WORN,
    QD_WOODS_BRAMBLE_GONE,
    QD_WOODS_PETAL_LOST,
    QD_WOODS_GOT_THROUGH, ///< At the gate that it came from. The amount is its wave.
    QD_WOODS_DAZED,
    QD_WOODS_PLACED,
    QD_WOODS_SOLD,
    QD_WOODS_ALLY_BITTEN,
    QD_WOODS_ALLY_LOST,
    QD_WOODS_WAVE_BEGAN,
    QD_WOODS_WON,
    QD_WOODS_LOST,
    QD_WOODS_EXPLODED, ///< The amount is the range.
    QD_WOODS_SOUNDED,  ///< A script's `sound`. The amount is its QdScriptSound, and those follow the events'
                       ///< tones.
    QD_WOODS_SHOWED,   ///< A script's `effect`. The amount is its QdScriptEffect.
    QD_WOODS_EVENT_KINDS,
} QdWoodsEvent;

/// Why an ally cannot be placed, upgraded or sold.
typedef enum {
    QD_ALLOWED,
    QD_NOT_OFFERED,
    QD_NO_GROUND,
    QD_IN_THE_WAY,
    QD_TOO_DEAR,
    QD_WOULD_SEAL,
    QD_NO_ALLY,
    QD_TOP_RANK,
} QdRefusal;

/// A field, and what it was last worked out for.
typedef struct {
    QdField *field;
    uint32_t version;
} QdRoutes;

typedef struct {
    int32_t tick, last_id;
    QdFixed shot_speed;
    int32_t shot_bounces, wave_gap, growth;
    bool offers[QD_ALLY_KINDS];

    QdWoodsTerrain terrain;
    QdRoutes open, siege; ///< To the roses.
    QdRoutes hunt;        ///< To the hero, from nearby.
    QdPoint hunted_cell;
    int32_t *crowd; ///< By square of the level: 1 more than the index of the first enemy there.

    QdHero hero;
    GArray *enemies, *allies, *shots, *roses, *gates, *squads;
    int32_t acorns, petals, full_petals;
    int32_t wave, waves, next_wave_at;
    bool is_over, is_lost;

    QdRuntime *runtime; ///< NULL in a level with no use for one.
    /// Within a step, for the scripts. The pointers are NULL between two.
    bool is_claimed, is_crowd_stale;
    GArray *reached, *worn;
    GHashTable *by_handle;

    QdRefusal refusal; ///< Of the last step.
    size_t n_events;
    QdEvent events[QD_MAX_WOODS_EVENTS];
} QdWoodsState;

/// It takes a level with no hero, rose or gate too, and leaves out what stands outside. Its scripts
/// are not running; see qd_woods_start_scripts().
QdWoodsState *qd_woods_state_new(const QdLevel *level);
QdWoodsState *qd_woods_state_copy(const QdWoodsState *state);
void qd_woods_state_free(QdWoodsState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdWoodsState, qd_woods_state_free)

void qd_woods_emit(QdWoodsState *state, QdWoodsEvent kind, QdPoint at, int32_t amount);
