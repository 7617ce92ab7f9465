#include "games/blast/scripting.h"

#include "base/i18n.h"
#include "games/blast/match.h"
#include "games/blast/motion.h"
#include "games/blast/rules.h"
#include "games/blast/vocabulary.h"
#include "script/goals.h"
#include "script/interpreter.h"
#include "script/perform.h"
#include "script/setup.h"
#include "sim/goal-check.h"

// A player's handle is the negative of its seat. A sub-cell is one of a script's pixels.

#define ONE QD_PIXELS(1)

enum {
    MAX_LIVES = 99,
    SLOW_SECONDS = 2,
};

static QdBlastState *state_of(const QdRuntime *runtime)
{
    return runtime->game;
}

// NULL for anything but a player who is still in the round.
static QdBlastPlayer *player_of(const QdRuntime *runtime, QdHandle handle)
{
    QdBlastPlayer *player =
        handle < 0 && handle >= -QD_MAX_SEATS ? &state_of(runtime)->players[-handle - 1] : NULL;
    return player != NULL && player->life != QD_BLAST_DEAD ? player : NULL;
}

static QdPoint place_of(QdPoint position)
{
    return (QdPoint){position.x * ONE, position.y * ONE};
}

static QdPoint position_of(QdPoint place)
{
    return (QdPoint){place.x / ONE, place.y / ONE};
}

static bool find(const QdRuntime *runtime, QdHandle handle, QdBeing *being)
{
    const QdBlastPlayer *player = player_of(runtime, handle);
    if (player == NULL)
        return false;
    const QdPoint place = place_of(player->position);
    *being = (QdBeing){qd_rect_grow((QdRect){place.x, place.y, 0, 0}, QD_SCRIPT_CELL / 2),
                       QD_CAST_HERO | QD_BLAST_CAST_PLAYER, -handle};
    return true;
}

static char *name(QdHandle handle)
{
    return g_strdup_printf(_("Player %d"), -handle);
}

static QdHandle nearest_player(const QdRuntime *runtime, QdPoint place)
{
    QdHandle nearest = 0;
    int32_t least = INT32_MAX;
    for (QdHandle handle = -1; handle >= -QD_MAX_SEATS; handle--) {
        const QdBlastPlayer *player = player_of(runtime, handle);
        const int32_t distance =
            player != NULL ? qd_point_distance(player->position, position_of(place)) : INT32_MAX;
        nearest = distance < least ? handle : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

static int32_t read_field(const QdRuntime *runtime, QdHandle who, int32_t field)
{
    const QdBlastPlayer *player = player_of(runtime, who);
    if (player == NULL)
        return qd_top_down_read_field(runtime, who, field);
    switch (field) {
    case QD_FIELD_HEADING:
        return qd_direction_heading(player->facing);
    case QD_FIELD_HEALTH:
        return player->lives * ONE;
    case QD_BLAST_FIELD_SEAT:
        return -who * ONE;
    default:
        return player->team * ONE;
    }
}

static int32_t read_sense(const QdActorContext *context, const QdInstruction *instruction, QdFaultKind *fault)
{
    if (instruction->number == QD_BLAST_SENSE_HERO)
        return nearest_player(context->runtime, qd_box_anchor(context->self->body));
    if (instruction->part == QD_BLAST_GAME_ROUND)
        return state_of(context->runtime)->round * ONE;
    int32_t count = 0;
    for (QdHandle handle = -1; handle >= -QD_MAX_SEATS; handle--)
        count += player_of(context->runtime, handle) != NULL;
    return count * ONE;
}

static bool is_open(const QdRuntime *runtime, QdPoint cell, bool flies)
{
    const QdBlastState *state = state_of(runtime);
    return qd_rect_contains(state->bounds, cell) &&
           (flies ? !qd_blast_is_solid(qd_blast_cell(state, cell)->kind) : qd_blast_is_open(state, cell));
}

static void put(QdRuntime *runtime, QdHandle who, QdPoint feet)
{
    QdBlastPlayer *player = player_of(runtime, who);
    const QdPoint cell = qd_cell_of_place((QdPoint){feet.x, MAX(feet.y, 0) - QD_SCRIPT_CELL / 2});
    if (who > 0) {
        qd_top_down_put(runtime, qd_actor(runtime, who), feet);
    } else if (player != NULL && player->life != QD_BLAST_DYING && is_open(runtime, cell, false)) {
        qd_blast_announce(state_of(runtime), QD_BLAST_TELEPORTED, -who, player->position);
        player->position = qd_blast_centre_of(cell);
        player->is_sliding = false;
        qd_blast_announce(state_of(runtime), QD_BLAST_TELEPORTED, -who, player->position);
    }
}

static bool change_cell(QdRuntime *runtime, QdPoint at, uint32_t value, uint32_t acts_as)
{
    QdBlastState *state = state_of(runtime);
    const QdBlastCell *cell = qd_blast_cell(state, at);
    const QdBlastKind kind = state->blocks[acts_as].kind;
    if (cell->block == acts_as)
        return true;
    if (qd_blast_stops_players(kind) && !qd_blast_stops_players(cell->kind) &&
        (cell->has_bomb || qd_blast_is_occupied(state, at) || qd_top_down_is_taken(runtime, at)))
        return false;
    qd_blast_set_block(state, at, (uint16_t)acts_as);
    return true;
}

static void cue(QdBlastState *state, const QdActor *actor, const QdDeed *deed)
{
    const bool is_sound = deed->action == QD_ACT_SOUND;
    if (state->n_events < QD_BLAST_EVENT_CAPACITY)
        state->events[state->n_events++] = (QdEvent){
            is_sound ? QD_BLAST_SOUNDED : QD_BLAST_SHOWED, 0, position_of(qd_box_anchor(actor->body)),
            deed->option, is_sound ? QD_BLAST_EVENT_KINDS + deed->option : QD_BLAST_SHOWED};
}

static void affect_player(QdBlastState *state, int32_t seat, const QdDeed *deed)
{
    QdBlastPlayer *player = &state->players[seat - 1];
    switch (deed->action) {
    case QD_ACT_HURT:
        if (qd_deed_count(deed, 1, 1) > 0)
            qd_blast_strike(state, seat);
        break;
    case QD_ACT_HEAL:
        player->lives = MIN(player->lives + qd_deed_count(deed, 1, MAX_LIVES), MAX_LIVES);
        break;
    case QD_ACT_REMOVE:
    case QD_ACT_LOSE:
        qd_blast_put_out(state, seat);
        break;
    case QD_ACT_WIN:
        state->claimants |= qd_seat_bit(seat);
        break;
    case QD_BLAST_ACT_GIVE:
        qd_blast_take_bonus(player, (QdBlastKind)(QD_BLAST_BOMB_BONUS + deed->option));
        qd_blast_announce(state, QD_BLAST_BONUS_TAKEN, seat, player->position);
        break;
    case QD_BLAST_ACT_PUSH:
        player->shove = 1 + (int32_t)qd_heading_direction(deed->amount);
        break;
    case QD_BLAST_ACT_SLOW:
        player->slow_until =
            state->tick +
            (int32_t)qd_fixed_scale(deed->amount != QD_NO_AMOUNT ? deed->amount : SLOW_SECONDS * ONE,
                                    QD_BLAST_PARTY_RATE);
        break;
    default:
        break;
    }
}

// A `win` or a `lose` that is about no player is about them all.
static QdFaultKind perform(const QdActorContext *context, const QdDeed *deed)
{
    QdRuntime *runtime = context->runtime;
    QdActor *actor = qd_actor(runtime, deed->target);
    const bool is_for_all = (deed->action == QD_ACT_WIN || deed->action == QD_ACT_LOSE) && deed->target >= 0;
    if (deed->action == QD_ACT_SOUND || deed->action == QD_ACT_EFFECT)
        cue(state_of(runtime), context->self, deed);
    else if (actor != NULL && deed->action == QD_ACT_HURT)
        qd_top_down_harm(actor);
    else if (actor != NULL && (deed->action == QD_BLAST_ACT_TURN || deed->action == QD_BLAST_ACT_PUSH))
        qd_top_down_turn(actor, deed->amount);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((is_for_all || deed->target == -seat) && player_of(runtime, -seat) != NULL)
            affect_player(state_of(runtime), seat, deed);
    }
    return QD_NO_FAULT;
}

static const QdHost HOST = {
    .read_field = read_field,
    .write_field = qd_top_down_write_field,
    .read_sense = read_sense,
    .perform = perform,
    .find = find,
    .name = name,
    .has_room = qd_top_down_has_room,
    .put = put,
    .nudge = qd_top_down_nudge,
    .deliver_events = qd_top_down_deliver_events,
    .change_cell = change_cell,
    .is_open = is_open,
    .nearest_player = nearest_player,
};

static void start(QdBlastState *state)
{
    qd_runtime_prepare(state->runtime, state);
    qd_runtime_start(state->runtime);
    if (qd_goals_count(state->runtime) > 0)
        qd_goals_note_tick(state->runtime, 0, false);
}

void qd_blast_start_scripts(QdBlastState *state, const QdLevel *level, uint64_t seed)
{
    if (!state->is_party || !qd_level_needs_runtime(level))
        return;
    const QdRuntime runtime = qd_runtime_from_level(level, &HOST, qd_random_new(~seed, QD_STREAM_RULES));
    state->runtime = g_memdup2(&runtime, sizeof runtime);
    state->collectable = qd_goals_count(state->runtime) > 0 ? qd_level_count_collectable(level) : 0;
    state->first_runtime = state->rounds > 1 ? qd_runtime_copy(state->runtime) : NULL;
    start(state);
}

// Chance goes on from round to round, and a fault is still reported only once.
void qd_blast_restart_scripts(QdBlastState *state)
{
    QdRuntime *old = state->runtime;
    state->runtime = qd_runtime_copy(state->first_runtime);
    state->runtime->random = old->random;
    state->runtime->journal = old->journal;
    state->runtime->n_faults = state->runtime->old_faults = old->n_faults;
    memcpy(state->runtime->faults, old->faults, sizeof old->faults);
    qd_runtime_free(old);
    QD_FOR_CELLS(cell, state->bounds) {
        if (qd_blast_cell(state, cell)->kind == QD_BLAST_TELEPORTER)
            qd_blast_pair_teleporter(state, cell);
    }
    start(state);
}

void qd_blast_note_fire(QdBlastState *state, QdPoint cell)
{
    if (!qd_runtime_feels(state->runtime, 1U << QD_ON_BLAST))
        return;
    if (state->lit == NULL)
        state->lit = g_array_new(FALSE, FALSE, sizeof(QdVisitor));
    const QdVisitor fire = {
        0, qd_rect_grow(qd_rect_scale(qd_rect_of_cell(cell), QD_SCRIPT_CELL), -QD_SCRIPT_CELL / 4)};
    g_array_append_val(state->lit, fire);
}

// Fire harms an object with a cast for as long as it is in it, and any other hears of it on coming in.
static void burn_objects(QdBlastState *state)
{
    QdRuntime *runtime = state->runtime;
    QD_FOR_ACTORS(actor, runtime) {
        const QdPoint cell = qd_cell_of_place(qd_box_anchor(actor->body));
        if (actor->life != QD_ALIVE || actor->definition->is_block ||
            !qd_rect_contains(state->bounds, cell) || !qd_blast_in_fire(state, cell))
            continue;
        const QdRect before = {actor->previous.x, actor->previous.y, actor->body.width, actor->body.height};
        if (!qd_point_equal(qd_cell_of_place(qd_box_anchor(before)), cell))
            qd_actor_trigger(&(QdActorContext){runtime, actor}, QD_ON_BLAST, NULL);
        if (actor->definition->casts != 0)
            qd_top_down_harm(actor);
    }
}

void qd_blast_run_scripts(QdBlastState *state)
{
    g_autoptr(GArray) lit = g_steal_pointer(&state->lit);
    state->claimants = 0;
    qd_top_down_begin_tick(state->runtime, state);
    if (lit != NULL)
        qd_runtime_visit(state->runtime, lit, QD_ON_BLAST);
    if (state->n_explosions > 0)
        burn_objects(state);
}

static bool is_up(const QdBlastPlayer *player)
{
    return player->life == QD_BLAST_INVULNERABLE || player->life == QD_BLAST_VULNERABLE;
}

static void tread(QdBlastState *state)
{
    g_autoptr(GArray) walkers = qd_top_down_walkers(state->runtime);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdVisitor walker = qd_visitor_at(-seat, place_of(state->players[seat - 1].position));
        if (is_up(&state->players[seat - 1]))
            g_array_append_val(walkers, walker);
    }
    qd_runtime_tread(state->runtime, walkers);
}

void qd_blast_finish_scripts(QdBlastState *state)
{
    QdRuntime *runtime = state->runtime;
    if (qd_runtime_feels(runtime, QD_STEP_TRIGGERS))
        tread(state);
    QdBlast blasts[QD_MAX_BLASTS_A_TICK];
    for (size_t i = 0, count = qd_runtime_take_blasts(runtime, blasts); i < count; i++)
        qd_blast_explode(state, qd_cell_of_place(blasts[i].at), 0, blasts[i].range);
    if (qd_goals_count(runtime) > 0)
        qd_goals_note_tick(runtime, 0, true);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS && qd_goals_count(runtime) > 0; seat++) {
        if (is_up(&state->players[seat - 1]))
            qd_goals_note_player(runtime, seat, qd_blast_cell_of(state->players[seat - 1].position));
    }
    qd_runtime_end_tick(runtime);
}
