#pragma once

#include "base/random.h"
#include "games/blast/blast.h"

/// Blast's state, for its rules, bots and renderer. Positions are in sub-cells, sixteen to a cell.

enum {
    QD_BLAST_CELL = 16,
    QD_BLAST_CENTRE = 8,
    /// Speeds are in these parts of a sub-cell a tick.
    QD_BLAST_STRIDE = 1000,
    /// How near to a bomb's centre a player can come from outside.
    QD_BLAST_BOMB_RADIUS = 6,
    QD_BLAST_BOMB_CAPACITY = QD_MAX_SEATS * QD_BLAST_MAX_BOMBS,
    QD_BLAST_EVENT_CAPACITY = 256,
};

/// In ticks.
typedef struct {
    int32_t ticks_per_second;
    int32_t fuse, explosion, fading, dying, invulnerable, game;
    int32_t pace;
} QdBlastTimings;

typedef struct {
    int32_t burned;  ///< The last tick at which the cell was in fire.
    int32_t falls;   ///< The tick of a round at which sudden death walls it in, or 0.
    uint16_t block;  ///< An index into the level's blocks.
    uint16_t timer;  ///< Above 0 while a crate crumbles or a bonus fades.
    uint8_t kind;    ///< A QdBlastKind.
    uint8_t becomes; ///< The QdBlastKind that the timer leads to. No player can see this.
    bool has_bomb;
    bool is_changing; ///< It is in the state's list of changing cells.
} QdBlastCell;

/// What the rules need of one of the level's blocks.
typedef struct {
    QdBlastKind kind;
    QdBlastLeaves leaves;
    int32_t crumble_ticks;
    QdDirection direction;
    int32_t channel;
} QdBlastBlock;

typedef enum {
    QD_BLAST_INVULNERABLE,
    QD_BLAST_VULNERABLE,
    QD_BLAST_DYING,
    QD_BLAST_DEAD,
} QdBlastLife;

typedef struct {
    QdPoint position;
    QdDirection facing, queued;
    bool halted;
    QdBlastLife life;
    int32_t timer;
    int32_t lives, bomb_limit, range;
    int32_t bombs_out;
    int32_t team, speed;
    int32_t stride; ///< Movement that is owed.
    /// From scripts: a QdDirection plus 1, in which it slides from the next centre; and the end of a
    /// slowness.
    int32_t shove, slow_until;
    bool can_kick, has_shield, is_sliding, is_carried;
} QdBlastPlayer;

typedef struct {
    QdPoint cell;
    int32_t owner, fuse, range;
    int32_t lag; ///< How far it still is from the centre of its cell, in parts of a sub-cell.
    QdDirection heading;
    bool is_kicked;
} QdBlastBomb;

typedef struct {
    QdPoint cell;
    int32_t owner, range; ///< A script's has no owner.
    int32_t timer;        ///< At 0 it emits no more, and stays until its last particle has gone.
    /// By direction: bit N is a particle N cells from the centre.
    uint16_t particles[QD_DIRECTIONS];
} QdBlastExplosion;

typedef enum {
    QD_BLAST_DROPPED,
    QD_BLAST_EXPLODED,
    QD_BLAST_CRATE_HIT,
    QD_BLAST_CRATE_GONE,
    QD_BLAST_BONUS_TAKEN,
    QD_BLAST_HURT,
    QD_BLAST_DIED,
    QD_BLAST_KICKED,
    QD_BLAST_TELEPORTED,
    QD_BLAST_SHIELD_BROKE,
    QD_BLAST_WALL_FELL,
    QD_BLAST_ROUND_ENDED,
    QD_BLAST_SOUNDED, ///< A script's `sound`. The amount is its QdScriptSound, and those follow the events'
                      ///< tones.
    QD_BLAST_SHOWED,  ///< A script's `effect`. The amount is its QdScriptEffect.
} QdBlastEventKind;

enum {
    QD_BLAST_EVENT_KINDS = QD_BLAST_SHOWED + 1
};

/// Without scripts, nothing here is allocated during a step.
typedef struct {
    bool is_party;
    QdBlastTimings timings;
    int32_t odds[QD_BLAST_BONUSES];
    QdPoint teleporters[QD_BLAST_CHANNELS][2];
    QdRect bounds;
    QdRect padded; ///< What `cells` holds: the board and a ring of wall, so that no step checks bounds.
    QdBlastCell *cells;
    QdBlastBlock *blocks;
    size_t n_blocks;
    uint64_t board_hash; ///< Kept up to date by qd_blast_transform().

    int32_t tick;
    bool over;
    QdRandom random;
    uint32_t seats;
    QdBlastPlayer players[QD_MAX_SEATS];

    QdBlastBomb bombs[QD_BLAST_BOMB_CAPACITY];
    size_t n_bombs;
    QdBlastExplosion *explosions;
    size_t n_explosions, explosion_capacity;
    QdPoint *changing; ///< The crates and bonuses that have caught fire.
    size_t n_changing, changing_capacity;

    uint32_t winners; ///< Of the round during a break, and of the match once it is over.
    int32_t round, rounds, round_start, break_ticks;
    int32_t wins[QD_MAX_SEATS];
    QdPoint *spiral; ///< The cells that sudden death takes, in order.
    size_t n_spiral, n_fallen;
    /// How each round begins.
    QdBlastCell *first_cells;
    uint64_t first_board_hash;
    QdBlastPlayer first_players[QD_MAX_SEATS];

    QdRuntime *runtime, *first_runtime; ///< NULL in a level with no use for one.
    uint32_t claimants;                 ///< The seats for whom a script said `win` in this tick.
    int32_t collectable;                ///< In each round of a level with goals; 0 if it cannot be told.
    GArray *lit; ///< Within a step: the QdVisitor of each cell that has just caught fire, or NULL.

    QdEvent events[QD_BLAST_EVENT_CAPACITY];
    size_t n_events;
} QdBlastState;

QdBlastState *qd_blast_state_new(const QdLevel *level, uint64_t seed);
QdBlastState *qd_blast_state_copy(const QdBlastState *state);
void qd_blast_state_free(QdBlastState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdBlastState, qd_blast_state_free)

uint64_t qd_blast_hash(const QdBlastState *state);
uint64_t qd_blast_checksum(const QdBlastState *state);

/// Makes a cell the built-in block of a kind.
void qd_blast_transform(QdBlastState *state, QdPoint cell, QdBlastKind kind);

/// The same for one of the level's blocks, when a script has asked for it.
void qd_blast_set_block(QdBlastState *state, QdPoint cell, uint16_t block);

/// A teleporter that a script has made takes the free end of its pair, or else the second.
void qd_blast_pair_teleporter(QdBlastState *state, QdPoint cell);

/// What a cell does now: a belt or a teleporter whose wires are off is plain floor.
QdBlastKind qd_blast_working_kind(const QdBlastState *state, QdPoint cell);

/// Where a player who reaches a cell's centre ends up: there, or on its paired teleporter.
QdPoint qd_blast_way_out(const QdBlastState *state, QdPoint cell);

/// A cell of the board, or of the ring round it.
static inline QdBlastCell *qd_blast_cell(const QdBlastState *state, QdPoint cell)
{
    return &state->cells[qd_rect_index(state->padded, cell)];
}

static inline bool qd_blast_in_fire(const QdBlastState *state, QdPoint cell)
{
    return qd_blast_cell(state, cell)->burned == state->tick;
}

static inline bool qd_blast_is_solid(QdBlastKind kind)
{
    return kind == QD_BLAST_WALL || kind == QD_BLAST_CRATE;
}

static inline bool qd_blast_is_bonus(QdBlastKind kind)
{
    const uint32_t bonuses = 1U << QD_BLAST_BOMB_BONUS | 1U << QD_BLAST_RANGE_BONUS |
                             1U << QD_BLAST_SPEED_BONUS | 1U << QD_BLAST_KICK_BONUS |
                             1U << QD_BLAST_SHIELD_BONUS;
    return (bonuses >> kind & 1) != 0;
}

static inline bool qd_blast_stops_players(QdBlastKind kind)
{
    return qd_blast_is_solid(kind) || kind == QD_BLAST_PIT;
}

/// Whether a player or a bomb may enter.
static inline bool qd_blast_is_open(const QdBlastState *state, QdPoint at)
{
    const QdBlastCell *cell = qd_blast_cell(state, at);
    return !qd_blast_stops_players(cell->kind) && !cell->has_bomb;
}

static inline int32_t qd_blast_ticks_to_fall(const QdBlastState *state, QdPoint cell)
{
    const int32_t falls = qd_blast_cell(state, cell)->falls;
    return falls != 0 ? falls - (state->tick - state->round_start) : INT32_MAX;
}

static inline bool qd_blast_is_present(const QdBlastState *state, int32_t seat)
{
    return (state->seats & qd_seat_bit(seat)) != 0;
}

static inline QdPoint qd_blast_cell_of(QdPoint position)
{
    // Positions are never negative, and unsigned division is a shift.
    return (QdPoint){(int32_t)((uint32_t)position.x / QD_BLAST_CELL),
                     (int32_t)((uint32_t)position.y / QD_BLAST_CELL)};
}

static inline QdPoint qd_blast_centre_of(QdPoint cell)
{
    return (QdPoint){cell.x * QD_BLAST_CELL + QD_BLAST_CENTRE, cell.y * QD_BLAST_CELL + QD_BLAST_CENTRE};
}

/// How far a position is from the centre of its cell.
static inline int32_t qd_blast_off(QdPoint position)
{
    return qd_point_distance(position, qd_blast_centre_of(qd_blast_cell_of(position)));
}

static inline void qd_blast_announce(QdBlastState *state, QdBlastEventKind kind, int32_t seat,
                                     QdPoint position)
{
    if (state->n_events < QD_BLAST_EVENT_CAPACITY)
        state->events[state->n_events++] = (QdEvent){kind, seat, position, .sound = kind};
}

void qd_blast_start_changing(QdBlastState *state, QdPoint at);
