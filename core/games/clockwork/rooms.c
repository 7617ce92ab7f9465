#include "games/clockwork/rooms.h"

#include "base/work.h"
#include "games/clockwork/actions.h"
#include "games/clockwork/body.h"
#include "games/clockwork/camera.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/index.h"
#include "games/clockwork/secrets.h"
#include "games/clockwork/step.h"
#include "script/goals.h"
#include "script/interpreter.h"
#include "script/setup.h"

enum {
    CELL = QD_CLOCKWORK_CELL,
    /// Whoever leaves through the top gets at least this speed, to land beside the hole in the room above.
    UPWARD_BOOST = QD_PIXELS(5),
    /// Two openings need not line up more exactly than this.
    MAX_MISFIT = CELL,
};

QdWaitingRoom *qd_waiting_room_new(QdRuntime runtime, QdGrid *seen)
{
    return g_atomic_rc_box_dup(sizeof(QdWaitingRoom), &((QdWaitingRoom){runtime, seen}));
}

static void clear_room(void *data)
{
    qd_runtime_clear(&((QdWaitingRoom *)data)->runtime);
    qd_grid_unref(((QdWaitingRoom *)data)->seen);
}

static void release_room(void *room)
{
    if (room != NULL)
        g_atomic_rc_box_release_full(room, clear_room);
}

GPtrArray *qd_waiting_rooms_new(size_t count)
{
    GPtrArray *rooms = g_ptr_array_new_full((guint)count, release_room);
    g_ptr_array_set_size(rooms, (int)count);
    return rooms;
}

const QdRuntime *qd_room_runtime(const QdClockworkState *state, size_t room)
{
    const QdWaitingRoom *waiting = state->waiting->pdata[room];
    return waiting != NULL ? &waiting->runtime : &state->runtime;
}

const QdDefinition *qd_program_hero(const QdProgram *program)
{
    for (guint i = program->definitions->len; i-- > 0;) {
        const QdDefinition *definition = program->definitions->pdata[i];
        if ((definition->casts & QD_CAST_HERO) != 0 && !definition->is_hidden)
            return definition;
    }
    return NULL;
}

void qd_room_start(QdClockworkState *state)
{
    qd_runtime_prepare(&state->runtime, state);
    qd_clockwork_prepare(state);
    qd_runtime_start(&state->runtime);
    if (qd_goals_count(&state->runtime) > 0)
        qd_goals_note_tick(&state->runtime, 0, false);
}

// A room may have its own version of the hero, or know nothing of the one who comes.
static const QdDefinition *hero_in(const QdClockworkState *state, const QdRuntime *runtime)
{
    const QdDefinition *namesake = qd_program_find(runtime->setting->program, state->hero_name, false);
    return namesake != NULL ? namesake : qd_program_hero(runtime->setting->program);
}

// Each comes from the latest room that has it, since those in between need not.
static void carry_shared(QdRuntime *to, const QdClockworkState *state)
{
    const GPtrArray *names = to->setting->program->shared;
    for (guint i = 0, there = 0; i < names->len; i++) {
        int32_t latest = 0;
        for (size_t room = 0; room < state->layout->n_rooms; room++) {
            const QdRuntime *from = qd_room_runtime(state, room);
            if (from->tick <= latest ||
                !g_ptr_array_find(from->setting->program->shared, names->pdata[i], &there))
                continue;
            to->shared[i] = from->shared[there];
            latest = from->tick;
        }
    }
}

// The room takes the game's tick, and what was timed in it goes on from where it was.
static void catch_up(QdRuntime *runtime, int32_t tick)
{
    const int32_t away = tick - runtime->tick;
    for (guint i = 0; i < runtime->setting->terminals->len; i++)
        runtime->circuits[i].until += runtime->circuits[i].until != 0 ? away : 0;
    runtime->ticks_away += away;
    runtime->tick = tick;
}

// Whatever he held or hung from stays behind.
static void leave(QdRuntime *runtime, QdActor *hero)
{
    QdActor *load = qd_living_actor(runtime, hero->child);
    if (load != NULL) {
        qd_actor_detach(runtime, load);
        qd_actor_queue_event(load, QD_ENGINE_EVENT_RELEASED);
    }
    qd_actor_detach(runtime, hero);
    qd_actor_vacate(runtime, hero);
}

static void swap_rooms(QdClockworkState *state, int32_t room)
{
    GPtrArray *waiting = qd_waiting_rooms_new(state->waiting->len);
    for (guint i = 0; i < waiting->len; i++) {
        if (state->waiting->pdata[i] != NULL && i != (guint)room)
            waiting->pdata[i] = g_atomic_rc_box_acquire(state->waiting->pdata[i]);
    }
    const QdWaitingRoom *next = state->waiting->pdata[room];
    QdRuntime runtime = qd_runtime_duplicate(&next->runtime);
    carry_shared(&runtime, state);
    catch_up(&runtime, state->runtime.tick);
    runtime.journal = g_steal_pointer(&state->runtime.journal);
    waiting->pdata[qd_room_index(state)] = qd_waiting_room_new(state->runtime, state->seen);
    state->runtime = runtime;
    state->seen = qd_grid_ref(next->seen);
    state->room = &state->layout->rooms[room];
    state->moves |= state->room->moves;
    g_ptr_array_unref(state->waiting);
    state->waiting = waiting;
    g_clear_pointer(&state->index, qd_actor_index_free);
    qd_runtime_prepare(&state->runtime, state);
}

static void arrive(QdClockworkState *state, const QdActor *was, QdPoint feet, QdPoint velocity)
{
    const QdDefinition *definition = hero_in(state, &state->runtime);
    QdActor *hero = qd_hero_create(state, was->seat, definition, feet);
    if (hero == NULL)
        return;
    for (size_t i = 0; i < was->definition->n_variables; i++) {
        const int32_t slot = qd_definition_variable(definition, was->definition->variables[i].name);
        if (slot >= 0 && !definition->variables[slot].is_text)
            hero->variables[slot] = was->variables[i];
    }
    hero->facing = was->facing;
    hero->is_faint = was->is_faint;
    hero->velocity = velocity;
    const int32_t doing = qd_definition_state(definition, was->state->name);
    if (doing < 0 || was->parent != 0 || was->child != 0 || qd_hero_is_down(state, hero)) {
        qd_actor_begin(&state->runtime, hero);
        return;
    }
    hero->state = &g_array_index(definition->states, QdScriptState, doing);
    hero->ticks = was->ticks;
    qd_actor_choose_pose(&state->runtime, hero);
}

static void travel(QdClockworkState *state, int32_t room, QdPoint feet, QdPoint velocity)
{
    QdActor travellers[QD_MAX_HEROES];
    size_t count = 0;
    QD_FOR_HEROES(hero, state)
        travellers[count++] = *hero;
    QD_FOR_HEROES(hero, state)
        leave(&state->runtime, hero);
    const bool is_new_room = room != qd_room_index(state);
    const bool is_first_visit = qd_room_runtime(state, (size_t)room)->tick == 0;
    if (is_new_room)
        swap_rooms(state, room);
    for (int32_t seat = 1; seat <= QD_MAX_HEROES; seat++)
        state->heroes[seat - 1].handle = 0;
    for (size_t i = 0; i < count; i++)
        arrive(state, &travellers[i], feet, velocity);
    if (is_new_room) {
        state->runtime.shared[QD_SHARED_START_X] = feet.x;
        state->runtime.shared[QD_SHARED_START_Y] = feet.y;
        state->wants_start = true;
    }
    if (is_first_visit)
        qd_room_start(state);
    QD_FOR_HEROES(hero, state)
        qd_secrets_enter(state, hero);
    qd_view_reset(state);
}

static const QdPassage *far_end(const QdClockworkState *state, const QdPassage *passage)
{
    return &g_array_index(state->layout->rooms[passage->room].passages, QdPassage, passage->arrival);
}

static bool fits_in(const QdClockworkState *state, int32_t room, QdPoint feet)
{
    const QdClockworkState there = {.runtime = *qd_room_runtime(state, (size_t)room),
                                    .layout = state->layout,
                                    .room = &state->layout->rooms[room]};
    const QdActor visitor = {hero_in(state, &there.runtime)};
    return visitor.definition != NULL && qd_body_fits(&there, &visitor, qd_body_at(visitor.definition, feet));
}

const QdPassage *qd_doorway_at(const QdClockworkState *state, const QdActor *hero)
{
    const GArray *passages = state->room->passages;
    qd_work_add(passages->len, 2);
    for (guint i = 0; i < passages->len && hero->is_grounded; i++) {
        const QdPassage *passage = &g_array_index(passages, QdPassage, i);
        const QdPoint apart = qd_point_sub(qd_actor_feet(hero), qd_feet_in_cell(passage->cell));
        if (!passage->is_edge && passage->arrival >= 0 && ABS(apart.x) <= CELL * 3 / 4 &&
            ABS(apart.y) <= CELL / 2)
            return passage;
    }
    return NULL;
}

static bool enter_doorway(QdClockworkState *state, const QdActor *hero)
{
    const QdPassage *passage =
        qd_seat_has_key(state->pressed, hero->seat, QD_KEY_UP) ? qd_doorway_at(state, hero) : NULL;
    const QdPoint feet = passage != NULL ? qd_feet_in_cell(far_end(state, passage)->cell) : (QdPoint){0, 0};
    if (passage == NULL || !fits_in(state, passage->room, feet))
        return false;
    qd_clockwork_cue(state, hero, QD_CUE_DOORWAY);
    travel(state, passage->room, feet, (QdPoint){0, 0});
    return true;
}

// Of several on one side, the nearest.
static const QdPassage *edge_crossed(const QdClockworkState *state, QdPoint cell)
{
    const QdRect bounds = state->runtime.setting->bounds;
    const bool is_beyond[QD_DIRECTIONS] = {cell.y < 0, cell.x >= bounds.width, cell.y >= bounds.height,
                                           cell.x < 0};
    const QdPassage *nearest = NULL;
    for (guint i = 0; i < state->room->passages->len && !qd_rect_contains(bounds, cell); i++) {
        const QdPassage *passage = &g_array_index(state->room->passages, QdPassage, i);
        if (passage->is_edge && passage->arrival >= 0 && is_beyond[passage->side] &&
            (nearest == NULL ||
             qd_point_distance(passage->cell, cell) < qd_point_distance(nearest->cell, cell)))
            nearest = passage;
    }
    return nearest;
}

// The two markers face each other. He comes out as far along the edge from the one as he was from the other.
static bool find_landing(const QdClockworkState *state, const QdPassage *edge, const QdActor *hero,
                         QdPoint *feet)
{
    const QdRect there = qd_rect_scale(qd_room_runtime(state, (size_t)edge->room)->setting->bounds, CELL);
    const QdPoint shift = qd_point_sub(far_end(state, edge)->cell, edge->cell);
    const QdPoint along = qd_point_add(qd_actor_feet(hero), (QdPoint){shift.x * CELL, shift.y * CELL});
    const QdPoint places[QD_DIRECTIONS] = {{along.x, there.height},
                                           {hero->body.width / 2, along.y},
                                           {along.x, hero->body.height},
                                           {there.width - hero->body.width / 2, along.y}};
    const bool is_sideways = qd_direction_same_axis(edge->side, QD_EAST);
    for (int32_t misfit = 0; misfit <= MAX_MISFIT; misfit = misfit < 0 ? -misfit : -misfit - QD_PIXELS(1)) {
        *feet = qd_point_add(places[edge->side], is_sideways ? (QdPoint){0, misfit} : (QdPoint){misfit, 0});
        if (misfit >= -MAX_MISFIT && feet->y <= there.height && fits_in(state, edge->room, *feet))
            return true;
        if (misfit < -MAX_MISFIT)
            break;
    }
    return false;
}

static bool cross_edge(QdClockworkState *state, QdActor *hero)
{
    const QdPassage *edge = edge_crossed(state, qd_actor_cell(hero));
    QdPoint feet;
    if (edge == NULL)
        return false;
    if (find_landing(state, edge, hero, &feet)) {
        travel(state, edge->room, feet,
               (QdPoint){hero->velocity.x,
                         edge->side == QD_NORTH ? MIN(hero->velocity.y, -UPWARD_BOOST) : hero->velocity.y});
        return true;
    }
    // With a wall on the far side, the edge is as it would be if it were not joined.
    const QdRect room = qd_rect_scale(state->runtime.setting->bounds, CELL);
    const QdPoint middle = qd_actor_middle(hero);
    const QdPoint back = qd_point_sub(qd_rect_clamp(room, middle), middle);
    qd_body_shift(state, hero, QD_ALONG_X, back.x);
    if (edge->side == QD_NORTH) {
        qd_body_shift(state, hero, QD_ALONG_Y, back.y);
        hero->velocity.y = MAX(hero->velocity.y, 0);
    }
    return false;
}

void qd_rooms_step(QdClockworkState *state)
{
    if (state->room->passages->len == 0 || state->has_won)
        return;
    QD_FOR_HEROES(hero, state) {
        if (qd_hero_is_down(state, hero))
            continue;
        // Where he first lands is a safer start than where he flew in.
        if (state->wants_start && hero->is_grounded && hero->ground == 0) {
            state->runtime.shared[QD_SHARED_START_X] = qd_actor_feet(hero).x;
            state->runtime.shared[QD_SHARED_START_Y] = qd_actor_feet(hero).y;
            state->wants_start = false;
        }
        if (enter_doorway(state, hero) || cross_edge(state, hero))
            return;
    }
}
