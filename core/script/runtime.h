#pragma once

#include "base/random.h"
#include "level/goal-table.h"
#include "script/program.h"

/// A level's scripts at play: a part of a game's state, as pure and as repeatable as the rest of it. The game
/// is the runtime's host. It says when a tick begins and where its walkers are, and does what only it can.
///
/// Places are in QdFixed pixels, sixteen to a cell. An object is an actor all its life. A block has an actor
/// only while it differs from the same block freshly painted, so an idle one costs nothing.

/// A checked reference. Above 0 it is an actor's slot, and which of that slot's tenants it is. Below 0 it is
/// one of the host's own, such as a player or a shot. 0 is none.
typedef int32_t QdHandle;

enum {
    QD_MAX_REPORTED_FAULTS = 32,
    QD_MAX_SPAWNS_A_TICK = 256,
    QD_MAX_SPAWNED = 10000,
    /// The cells whose blocks may listen, keep time or be wired.
    QD_MAX_LIVE_CELLS = 20000,
    /// Events that cause events, and states that lead straight on to others, are followed this far.
    QD_LONGEST_CHAIN = 16,
    QD_MAX_SPEECHES = 4,
    QD_KEPT_SENDINGS = 8,
    QD_MAX_SCRIPT_SEATS = 8,
    QD_SLOT_BITS = 17,
    QD_TOP_SPEED = QD_PIXELS(15),
};

typedef enum {
    QD_VACANT_SLOT,
    QD_ALIVE,
    QD_DISCARDED, ///< It stays one tick, so that whatever follows it can let go.
} QdLife;

/// An object, or a cell whose block is in the middle of something.
typedef struct {
    const QdDefinition *definition;
    const QdScriptState *state;
    QdRect body;
    QdPoint velocity, previous;
    QdHandle handle, ground, rider, parent, child, owner;
    int32_t id;
    int32_t moved_at; ///< The tick of its latest move.
    int32_t ticks;    ///< In this state.
    int32_t animation, animation_ticks;
    int32_t drift, layer;
    QdPoint home;
    int32_t placed;         ///< Its index among the level's objects, or -1.
    uint16_t queued_events; ///< A bit for each of the game's engine events, and QD_QUEUED_FAILURE.
    uint16_t spent_areas;   ///< The `once` areas that have had their partner.
    /// A block that waits for its cell to clear: before it becomes the block of this index less 1, or before
    /// it stops what its state says.
    uint16_t becoming;
    bool is_closing;
    bool has_surrendered; ///< It is not one of those that are left to defeat.
    uint8_t life, stoppers;
    int8_t facing;
    bool is_grounded, is_faint, is_jumping;
    bool is_flung;  ///< A script has set its speed since it left the ground.
    bool is_asleep; ///< It is not updated until its host wakes it.
    int8_t seat;    ///< Of the player who steers it, or 0.
    int32_t thrust, impact;
    /// The controllers' memory.
    int16_t coyote, buffer, dropping;
    int32_t route, leg, cord, heading;
    QdPoint waypoint;
    int32_t variables[QD_MAX_VARIABLES];
} QdActor;

/// Queued with the engine's events, but answered by `on fail`.
enum {
    QD_QUEUED_FAILURE = QD_MAX_ENGINE_EVENTS
};

/// One of the level's blocks, with its property values.
typedef struct {
    const QdDefinition *definition; ///< NULL for one that the game has without a script.
    QdName type;
    int32_t shape;
    QdDirection side;  ///< Its first direction, or north.
    uint32_t triggers; ///< Those that it answers at rest.
    int32_t variables[QD_MAX_VARIABLES];
} QdTileType;

/// A cell is its block's index, the shape that it has now, and whether an actor stands in for it.
enum {
    QD_CELL_SHAPE_SHIFT = 10,
    QD_CELL_BLOCK = (1 << QD_CELL_SHAPE_SHIFT) - 1,
    QD_CELL_BUSY = 1 << 15,
    QD_NO_RESIDENT = 1,
};

/// What a wire is joined to: an object, or a patch of like blocks.
typedef struct {
    QdHandle actor; ///< 0 for blocks, and for an object that is no actor.
    QdPoint cell;
    guint first_cell, n_cells, first_output, n_outputs;
    bool is_wired, is_inverted; ///< It is wired when a wire ends at it.
} QdTerminal;

typedef struct {
    int32_t inputs;  ///< Its senders that are on.
    int32_t until;   ///< The last tick for which it is to send, or 0 for no end.
    int32_t sent_at; ///< When it last went on.
    int32_t pulses;  ///< Within a tick.
    bool wants_on, is_on, is_powered;
} QdCircuit;

/// One of the level's objects.
typedef struct {
    QdHandle actor;
    int32_t terminal; ///< Or -1.
    QdRect area;      ///< Empty unless its type has one.
} QdPlaced;

typedef struct {
    QdGoalKind kind;
    int32_t amount;
    uint64_t signal;
    GArray *areas; ///< QdRect, in cells.
} QdLevelGoal;

/// What all the snapshots of one game share.
typedef struct {
    QdProgram *program;
    QdRect bounds;
    GArray *blocks;    ///< QdTileType, in the order of the level's blocks.
    GArray *placed;    ///< QdPlaced, in the order of its objects.
    GPtrArray *routes; ///< Each a GArray of QdPoint: the places of a body's top left corner.
    GPtrArray *texts;  ///< The program's, and then those of the level's items.
    size_t max_actors, n_live_cells;
    uint32_t blocks_feel, objects_feel; ///< Triggers, of all the definitions of each sort.
    bool has_walkers;                   ///< Some object type has a cast.

    GArray *terminals, *outputs, *wired_cells; ///< QdTerminal, and the guint and QdPoint that they count in.
    QdGrid *terminal_at;                       ///< An index plus 1. NULL when no block is wired.

    size_t n_goals;
    QdLevelGoal goals[QD_MAX_GOALS];
    bool goals_win;
} QdSetting;

typedef enum {
    QD_NO_FAULT,
    QD_DIVIDED_BY_ZERO,
    QD_NO_PARTNER,
    QD_NO_CONTACT,
    QD_NO_VARIABLE,
    QD_TOO_MANY_SPAWNS,
    QD_ENDLESS_CHAIN,
    QD_ATTACHMENT_CYCLE,
    QD_TOO_MUCH_WORK,
    QD_TOO_MANY_BLASTS,
    QD_NOT_SCRIPTED,
} QdFaultKind;

typedef struct {
    QdFaultKind kind;
    const QdDefinition *definition;
    int32_t line;
    QdName name;
} QdFault;

typedef struct {
    const char *text; ///< As written. It lasts as long as the runtime's setting.
    int64_t speaker;  ///< See qd_actor_thing().
    QdRect box;       ///< The speaker's, at the time.
    int32_t tick;
    bool is_block;
} QdSpeech;

/// A signal that a script sent lately.
typedef struct {
    QdPoint from;
    int32_t signal, tick;
} QdSending;

typedef struct {
    int32_t collected[1 + QD_MAX_SCRIPT_SEATS]; ///< By seat. The first counts for all.
    int32_t foes, most_foes, survived;
    uint8_t reached[QD_MAX_GOALS]; ///< A bit for each seat.
    uint64_t heard;
} QdGoalTally;

typedef struct QdHost QdHost;

typedef struct QdRuntime {
    const QdSetting *setting;
    const QdHost *host;
    void *game; ///< The host's state. It is set for each tick, and means nothing between two.
    QdGrid *cells;
    /// The handle of each lasting block's actor, or else QD_NO_RESIDENT where a block listens for signals.
    QdGrid *residents;
    QdActor *actors; ///< They move only in qd_actors_reserve().
    size_t n_actors, capacity;
    size_t room;         ///< The slots that this tick may use. Unlike `capacity`, it is the same in a copy.
    size_t first_vacant; ///< No slot before this one is.
    int32_t tick, last_id;
    int32_t shared[QD_MAX_SHARED];
    int32_t ticks_away;        ///< Those of `tick` that were played in other rooms.
    bool asks_host_for_shared; ///< See QdHost.
    QdRandom random;
    uint64_t changes; ///< A hash of every lasting change to the cells.
    int32_t n_changes;

    uint64_t signals;    ///< To be heard in the next tick.
    QdCircuit *circuits; ///< One for each terminal.
    int32_t next_switch; ///< No circuit changes before this tick.
    GArray *treads;      ///< Who is on what. See script/touches.h. NULL until there is any.
    GArray *blasts;      ///< The QdBlast that wait their turn. Likewise.
    QdGoalTally tally;

    /// For players and designers. The rules never read these.
    QdSpeech speeches[QD_MAX_SPEECHES];   ///< Unused ones have no text.
    QdSending sendings[QD_KEPT_SENDINGS]; ///< The first `n_sendings`, in no order.
    int32_t n_sendings;
    bool is_losing;            ///< A script said `lose` in the latest tick.
    struct QdJournal *journal; ///< NULL in a copy.

    /// Of the latest tick.
    int32_t spawns, depth;
    int64_t work, allowance;

    /// Each fault is reported once. Those from `old_faults` on are the latest tick's.
    size_t n_faults, old_faults;
    QdFault faults[QD_MAX_REPORTED_FAULTS];
} QdRuntime;

/// A copy, for a runtime that is a part of a larger struct.
QdRuntime qd_runtime_duplicate(const QdRuntime *runtime);
void qd_runtime_clear(QdRuntime *runtime);

/// The same for one on the heap. Both accept NULL.
QdRuntime *qd_runtime_copy(const QdRuntime *runtime);
void qd_runtime_free(QdRuntime *runtime);

/// Roughly the bytes that a copy takes beyond its struct. It accepts NULL.
size_t qd_runtime_weigh(const QdRuntime *runtime);

/// Counts a tick, and resets what lasts only for one. No script may run before this.
void qd_runtime_begin_tick(QdRuntime *runtime, void *game);

/// The same without counting, for what happens before the first.
void qd_runtime_prepare(QdRuntime *runtime, void *game);

/// Adds the tick's cost to the count of base/work.h.
void qd_runtime_end_tick(const QdRuntime *runtime);

static inline int32_t qd_runtime_rate(const QdRuntime *runtime)
{
    return runtime->setting->program->vocabulary->ticks_per_second;
}

static inline const QdTileType *qd_tile_type(const QdRuntime *runtime, uint32_t cell)
{
    return &g_array_index(runtime->setting->blocks, QdTileType, cell & QD_CELL_BLOCK);
}
