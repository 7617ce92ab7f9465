#include "games/blast/hazards.h"

#include "base/trig.h"
#include "base/work.h"
#include "games/blast/vocabulary.h"
#include "script/actor.h"
#include "script/perform.h"
#include "script/top-down.h"

enum {
    /// In cells: an actor further than this from every player is not looked at.
    SIGHT = 24,
    /// How far ahead, in ticks, the way of something that roams or flies is heeded, and a fuse.
    ROAMING_TICKS = 80,
    FLYING_TICKS = 90,
    FUSE_TICKS = 240,
    MAX_ROAMED = 4,
    /// There is always this long to get out of a cell that something is coming to.
    HEAD_START = 14,
    CLOSED_FORMS = 1 << QD_BLAST_WALL | 1 << QD_BLAST_CRATE | 1 << QD_BLAST_PIT,
};

// A cell that has an actor in it, or on the way to it.
typedef struct {
    QdProspect prospect;
    QdBlastBurn threat;
    int32_t closes_in;
    size_t index; ///< Of the cell.
} Spot;

struct QdBlastHazards {
    const QdBlastState *state;
    QdOutlook *outlook;
    uint32_t *spot_at; ///< An index plus 1, or 0.
    GArray *spots, *charges;
};

QdBlastHazards *qd_blast_hazards_new(const QdBlastState *state)
{
    static const QdViewpoint PLAYER = {.casts = QD_CAST_HERO | QD_BLAST_CAST_PLAYER,
                                       .blows = 1U << QD_ON_BLAST,
                                       .blows_harm = true,
                                       .helps = 1U << QD_BLAST_ACT_GIVE,
                                       .hinders = 1U << QD_BLAST_ACT_PUSH | 1U << QD_BLAST_ACT_SLOW};
    const QdBlastHazards hazards = {
        state, qd_outlook_new(state->runtime, &PLAYER), g_new0(uint32_t, qd_rect_area(state->padded)),
        g_array_new(FALSE, FALSE, sizeof(Spot)), g_array_new(FALSE, FALSE, sizeof(QdBlastCharge))};
    return g_memdup2(&hazards, sizeof hazards);
}

void qd_blast_hazards_free(QdBlastHazards *hazards)
{
    qd_outlook_free(hazards->outlook);
    g_free(hazards->spot_at);
    g_array_unref(hazards->spots);
    g_array_unref(hazards->charges);
    g_free(hazards);
}

QdOutlook *qd_blast_hazards_outlook(const QdBlastHazards *hazards)
{
    return hazards->outlook;
}

const GArray *qd_blast_hazards_charges(const QdBlastHazards *hazards)
{
    return hazards->charges;
}

static Spot *find_spot(const QdBlastHazards *hazards, QdPoint cell)
{
    const uint32_t number = hazards->spot_at[qd_rect_index(hazards->state->padded, cell)];
    return number != 0 ? &g_array_index(hazards->spots, Spot, number - 1) : NULL;
}

// The ring round the board is wall, whatever the runtime says of it.
static uint32_t block_in(const QdBlastHazards *hazards, QdPoint cell)
{
    return qd_rect_contains(hazards->state->bounds, cell)
               ? qd_grid_get(hazards->state->runtime->cells, cell) & QD_CELL_BLOCK
               : 0;
}

static Spot *make_spot(QdBlastHazards *hazards, QdPoint cell)
{
    if (find_spot(hazards, cell) != NULL)
        return find_spot(hazards, cell);
    Spot spot = {.threat = {QD_BLAST_NEVER, 0},
                 .closes_in = QD_BLAST_NEVER,
                 .index = qd_rect_index(hazards->state->padded, cell)};
    for (int occasion = 0; occasion < QD_OCCASIONS; occasion++)
        spot.prospect.when[occasion] =
            qd_outlook_cell(hazards->outlook, hazards->state->runtime, cell, (QdOccasion)occasion);
    qd_work_add(1, 80);
    g_array_append_val(hazards->spots, spot);
    hazards->spot_at[spot.index] = hazards->spots->len;
    return find_spot(hazards, cell);
}

static void threaten(QdBlastHazards *hazards, QdPoint cell, int32_t from, int32_t until)
{
    QdBlastBurn *threat = &make_spot(hazards, cell)->threat;
    *threat = (QdBlastBurn){MIN(threat->from, MAX(from, HEAD_START)), MAX(threat->until, until)};
}

static void merge(QdOutcome *all, const QdOutcome *more)
{
    if ((more->deeds & QD_MAY_HARM) != 0) {
        all->soonest = (all->deeds & QD_MAY_HARM) != 0 ? MIN(all->soonest, more->soonest) : more->soonest;
        all->latest = MAX(all->latest, more->latest);
    }
    all->deeds |= more->deeds;
    all->signals |= more->signals;
    all->range = MAX(all->range, more->range);
}

static bool can_enter(const QdBlastState *state, QdPoint cell)
{
    return qd_rect_contains(state->bounds, cell) && !qd_blast_is_solid(qd_blast_cell(state, cell)->kind);
}

// It may take any turning. It comes into the cell at `tick`, and each further one takes it `pace` ticks.
static void mark_roaming(QdBlastHazards *hazards, QdPoint cell, int back, int32_t tick, int32_t pace)
{
    threaten(hazards, cell, tick, QD_BLAST_NEVER);
    for (int way = 0; way < QD_DIRECTIONS && tick + pace < MIN(ROAMING_TICKS, MAX_ROAMED * pace); way++) {
        const QdPoint next = qd_point_step(cell, (QdDirection)way);
        if (way != back && qd_blast_is_open(hazards->state, next))
            mark_roaming(hazards, next, (int)qd_direction_opposite((QdDirection)way), tick + pace, pace);
    }
}

static void mark_flight(QdBlastHazards *hazards, const QdActor *actor, int32_t ticks)
{
    const int32_t stride = CLAMP(ticks / 2, 1, FLYING_TICKS);
    for (int32_t tick = 0; tick <= FLYING_TICKS; tick += stride) {
        const QdPoint cell = qd_cell_of_place(qd_point_add(
            qd_box_anchor(actor->body), (QdPoint){actor->velocity.x * tick, actor->velocity.y * tick}));
        if (can_enter(hazards->state, cell))
            threaten(hazards, cell, tick - ticks, tick + ticks);
        else if (tick > ticks)
            return;
    }
}

static void mark_way(QdBlastHazards *hazards, const QdActor *actor)
{
    const int64_t speed = qd_length(actor->velocity.x, actor->velocity.y);
    if (speed == 0)
        return;
    const int32_t ticks = (int32_t)(QD_SCRIPT_CELL / speed);
    if (!qd_top_down_roams(actor)) {
        mark_flight(hazards, actor, ticks);
        return;
    }
    const QdPoint next = qd_cell_of_place(qd_point_sub(actor->waypoint, (QdPoint){0, QD_SCRIPT_CELL / 2}));
    const int64_t to_go = qd_point_distance(actor->waypoint, qd_actor_feet(actor)) / speed;
    if (can_enter(hazards->state, next))
        mark_roaming(hazards, next, -1, (int32_t)MIN(to_go, ticks) - ticks / 2, ticks);
}

static void look_at_object(QdBlastHazards *hazards, const QdActor *actor, QdPoint cell,
                           const QdOutcome *alone)
{
    QdProspect prospect = {0};
    for (int occasion = 0; occasion < QD_WHEN_LEFT_ALONE; occasion++)
        prospect.when[occasion] = qd_outlook_actor(hazards->outlook, actor, (QdOccasion)occasion);
    // Whatever hurts by itself is taken to need a player at hand.
    prospect.when[QD_WHEN_TOUCHED].deeds |= alone->soonest < ROAMING_TICKS ? alone->deeds & QD_MAY_HURT : 0;
    const QdRect ground = qd_rect_intersect(qd_actor_ground(hazards->state->runtime, actor),
                                            qd_rect_grow(qd_rect_of_cell(cell), SIGHT));
    const bool moves = actor->velocity.x != 0 || actor->velocity.y != 0;
    QD_FOR_CELLS(each, ground) {
        Spot *spot = make_spot(hazards, each);
        for (int occasion = 0; occasion < QD_WHEN_LEFT_ALONE; occasion++)
            merge(&spot->prospect.when[occasion], &prospect.when[occasion]);
        if (moves && (prospect.when[QD_WHEN_TOUCHED].deeds & QD_MAY_HARM) != 0)
            threaten(hazards, each, 0, ROAMING_TICKS);
    }
    if ((prospect.when[QD_WHEN_TOUCHED].deeds & QD_MAY_HARM) != 0)
        mark_way(hazards, actor);
}

static void look_at(QdBlastHazards *hazards, const QdActor *actor, QdPoint cell)
{
    const bool is_block = actor->definition->is_block;
    const QdOutcome alone = is_block ? make_spot(hazards, cell)->prospect.when[QD_WHEN_LEFT_ALONE]
                                     : qd_outlook_actor(hazards->outlook, actor, QD_WHEN_LEFT_ALONE);
    if (!is_block)
        look_at_object(hazards, actor, cell, &alone);
    if ((alone.forms & CLOSED_FORMS) != 0 && can_enter(hazards->state, cell))
        make_spot(hazards, cell)->closes_in = alone.reshapes_in;
    if (alone.soonest > FUSE_TICKS)
        return;
    if ((alone.deeds & QD_MAY_EXPLODE) != 0)
        g_array_append_val(hazards->charges,
                           ((QdBlastCharge){cell, alone.range, alone.soonest, alone.latest}));
    else if ((alone.deeds & (QD_MAY_HURT | QD_MAY_ARM | QD_MAY_UNLEASH)) != 0 &&
             can_enter(hazards->state, cell))
        threaten(hazards, cell, alone.soonest, QD_BLAST_NEVER);
}

static bool is_in_sight(const QdBlastState *state, QdPoint cell)
{
    for (const QdBlastPlayer *player = state->players; player < state->players + QD_MAX_SEATS; player++) {
        if (player->life != QD_BLAST_DEAD &&
            qd_point_distance(qd_blast_cell_of(player->position), cell) <= SIGHT)
            return qd_rect_contains(state->bounds, cell);
    }
    return false;
}

void qd_blast_hazards_survey(QdBlastHazards *hazards, const QdBlastState *state)
{
    enum {
        /// Enough for any heap that a player could get round.
        MAX_SEEN = 512
    };
    const QdRuntime *runtime = state->runtime;
    hazards->state = state;
    for (guint i = 0; i < hazards->spots->len; i++)
        hazards->spot_at[g_array_index(hazards->spots, Spot, i).index] = 0;
    g_array_set_size(hazards->spots, 0);
    g_array_set_size(hazards->charges, 0);
    for (guint i = 0; runtime->blasts != NULL && i < runtime->blasts->len; i++) {
        const QdBlast *blast = &g_array_index(runtime->blasts, QdBlast, i);
        const int32_t turn = (int32_t)i / QD_MAX_BLASTS_A_TICK;
        g_array_append_val(hazards->charges,
                           ((QdBlastCharge){qd_cell_of_place(blast->at), blast->range, turn, turn}));
    }
    qd_work_add((int64_t)runtime->n_actors, 15);
    int32_t seen = 0;
    QD_FOR_ACTORS(actor, runtime) {
        const QdPoint cell = qd_cell_of_place(qd_box_anchor(actor->body));
        if (actor->life == QD_ALIVE && is_in_sight(state, cell) && seen++ < MAX_SEEN)
            look_at(hazards, actor, cell);
    }
}

QdOutcome qd_blast_hazard_at(const QdBlastHazards *hazards, QdPoint cell, QdOccasion occasion)
{
    const Spot *spot = find_spot(hazards, cell);
    qd_work_add(1, 10);
    return (spot != NULL ? &spot->prospect : qd_outlook_block(hazards->outlook, block_in(hazards, cell)))
        ->when[occasion];
}

// Whether a signal or a wire may set off something whose fire reaches a cell.
static bool is_covered(const QdBlastHazards *hazards, QdPoint cell)
{
    for (int way = 0; way < QD_DIRECTIONS; way++) {
        QdPoint at = cell;
        for (int32_t distance = 0; distance < QD_MAX_BLAST_RANGE;
             distance++, at = qd_point_step(at, (QdDirection)way)) {
            const QdOutcome told = qd_blast_hazard_at(hazards, at, QD_WHEN_TOLD);
            if (told.range > distance && told.soonest < ROAMING_TICKS)
                return true;
            if (qd_blast_is_solid(qd_blast_cell(hazards->state, at)->kind))
                break;
        }
    }
    return false;
}

bool qd_blast_is_trap(const QdBlastHazards *hazards, QdPoint cell)
{
    const QdOutcome touched = qd_blast_hazard_at(hazards, cell, QD_WHEN_TOUCHED);
    return (touched.deeds & QD_MAY_HARM) != 0 ||
           ((touched.signals != 0 || (touched.deeds & QD_MAY_POWER) != 0) && is_covered(hazards, cell));
}

// It may take more than one.
bool qd_blast_is_breakable(const QdBlastHazards *hazards, QdPoint cell)
{
    return (qd_outlook_forms(hazards->outlook, block_in(hazards, cell)) &
            ~(1U << QD_BLAST_WALL | 1U << QD_BLAST_PIT)) != 0 &&
           (qd_blast_hazard_at(hazards, cell, QD_WHEN_STRUCK).deeds & (QD_MAY_CHANGE | QD_MAY_END)) != 0;
}

QdBlastBurn qd_blast_threat_at(const QdBlastHazards *hazards, QdPoint cell, bool is_hurried)
{
    const Spot *spot = find_spot(hazards, cell);
    if (spot == NULL)
        return (QdBlastBurn){QD_BLAST_NEVER, 0};
    // It does not close on anyone, so only the way in matters.
    return is_hurried && spot->closes_in < FUSE_TICKS
               ? (QdBlastBurn){MIN(spot->threat.from, MAX(spot->closes_in, HEAD_START)), QD_BLAST_NEVER}
               : spot->threat;
}
