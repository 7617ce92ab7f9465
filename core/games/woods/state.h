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

extern const QdEnemyStats qd_enemy_stats[QD_ENEMY_KINDS];
extern const QdAllyStats qd_ally_stats[QD_ALLY_KINDS][QD_ALLY_RANKS];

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
    int32_t hurt_at, sated_until, pounces;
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
} QdShot;

typedef struct {
    QdPoint cell;
    int32_t petals, full_petals;
} QdRose;

typedef struct {
    QdPoint cell;
    int32_t number;
    int32_t opened_at;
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
    int32_t ready_at, dazed_until;
    QdFixed aim;
} QdHero;

typedef enum {
    QD_WOODS_FIRED,
    QD_WOODS_ALLY_FIRED,
    QD_WOODS_BOUNCED,
    QD_WOODS_SHOT_ENDED,
    QD_WOODS_SWALLOWED,
    QD_WOODS_SPLIT,
    QD_WOODS_HIT,      ///< The event's `seat` is the damage.
    QD_WOODS_BANK_HIT, ///< Likewise.
    QD_WOODS_DEFLECTED,
    QD_WOODS_BEATEN, ///< The event's `seat` is the reward.
    QD_WOODS_BRAMBLE_WORN,
    QD_WOODS_BRAMBLE_GONE,
    QD_WOODS_PETAL_LOST,
    QD_WOODS_GOT_THROUGH, ///< At the gate that it came from. The event's `seat` is its wave.
    QD_WOODS_DAZED,
    QD_WOODS_PLACED,
    QD_WOODS_SOLD,
    QD_WOODS_ALLY_BITTEN,
    QD_WOODS_ALLY_LOST,
    QD_WOODS_WAVE_BEGAN,
    QD_WOODS_WON,
    QD_WOODS_LOST,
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
    bool is_over;

    QdRefusal refusal; ///< Of the last step.
    size_t n_events;
    QdEvent events[QD_MAX_WOODS_EVENTS];
} QdWoodsState;

/// It takes a level with no hero, rose or gate too, and leaves out what stands outside.
QdWoodsState *qd_woods_state_new(const QdLevel *level);
QdWoodsState *qd_woods_state_copy(const QdWoodsState *state);
void qd_woods_state_free(QdWoodsState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdWoodsState, qd_woods_state_free)

void qd_woods_step(QdWoodsState *state, const QdCommands *commands);
uint64_t qd_woods_hash(const QdWoodsState *state);
void qd_woods_describe(const QdWoodsState *state, GString *json);
void qd_woods_emit(QdWoodsState *state, QdWoodsEvent kind, QdPoint at, int32_t amount);

/// Works towards the routes for the terrain and the roses as they are now, settling `budget` cells of each
/// field.
void qd_woods_update_routes(QdWoodsState *state, size_t budget);

/// A finished field from every living rose.
QdField *qd_woods_field_to_roses(const QdWoodsState *state, const QdCosts *costs);

/// The field that a creature follows from a cell to the roses.
const QdField *qd_woods_field_for(const QdWoodsState *state, QdEnemyKind kind, QdPoint cell);

void qd_woods_move_hero(QdWoodsState *state);

void qd_woods_read_waves(QdWoodsState *state, const QdLevel *level);
void qd_woods_call_wave(QdWoodsState *state);
void qd_woods_send_waves(QdWoodsState *state);
bool qd_woods_has_sent_all(const QdWoodsState *state);

/// What calling the next wave now would pay.
int32_t qd_woods_early_reward(const QdWoodsState *state);

void qd_woods_add_enemy(QdWoodsState *state, QdEnemyKind kind, QdPoint at, int32_t wave);
void qd_woods_move_enemies(QdWoodsState *state);
void qd_woods_hurt(QdWoodsState *state, QdEnemy *enemy, int32_t damage);
void qd_woods_wear(QdWoodsState *state, QdPoint cell);

/// Files the enemies by where they are. Unfiling goes by their `previous` places, and must come before any is
/// removed.
size_t qd_woods_crowd_size(const QdWoodsState *state);
void qd_woods_file_crowd(QdWoodsState *state);
void qd_woods_unfile_crowd(QdWoodsState *state);

/// Now and then puts a large crowd, and many shots, in the order of their places.
void qd_woods_sort_crowd(QdWoodsState *state);

/// Lists up to `most` living enemies whose centres are in an area.
size_t qd_woods_enemies_in(const QdWoodsState *state, QdRect area, QdEnemy **found, size_t max);

/// `range` is 0 for a shot that only walls and creatures stop.
void qd_woods_shoot(QdWoodsState *state, QdPoint from, QdFixed degrees, const QdAllyStats *stats);
void qd_woods_move_shots(QdWoodsState *state);

/// What a shot does to an enemy after some bounces.
int32_t qd_woods_damage(QdEnemyKind kind, int32_t damage, int32_t bounces);

/// Whether a straight shot flies all of `distance`, the length of `offset`.
bool qd_woods_sees(const QdWoodsState *state, QdPoint from, QdPoint offset, int32_t distance);

typedef struct {
    QdFixed degrees;
    int32_t worth; ///< 0 when no shot would hurt anything.
} QdAim;

/// The best of the straight shots at the enemies in range, and of `fan` more all round, which find the
/// rebounds.
QdAim qd_woods_aim(const QdWoodsState *state, QdPoint from, const QdAllyStats *stats, int32_t fan);

QdAlly *qd_woods_ally_at(const QdWoodsState *state, QdPoint cell);
void qd_woods_work_allies(QdWoodsState *state);
void qd_woods_bite_ally(QdWoodsState *state, QdAlly *ally, int32_t damage);

/// For `place`, `upgrade` and `sell`; any other command is allowed. The price of a sale is negative.
QdRefusal qd_woods_judge(const QdWoodsState *state, const QdCommand *command);
int32_t qd_woods_price(const QdWoodsState *state, const QdCommand *command);
void qd_woods_build(QdWoodsState *state, const QdCommand *command);
const char *qd_refusal_message(QdRefusal refusal);
