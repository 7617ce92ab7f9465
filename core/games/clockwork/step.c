#include "games/clockwork/step.h"

#include "games/clockwork/actions.h"
#include "games/clockwork/camera.h"
#include "games/clockwork/checkpoints.h"
#include "games/clockwork/contacts.h"
#include "games/clockwork/controllers.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/index.h"
#include "games/clockwork/rooms.h"
#include "games/clockwork/secrets.h"
#include "script/fault.h"
#include "script/goals.h"
#include "script/power.h"
#include "script/signals.h"
#include "script/update.h"

// One tick: signals and power arrive, every actor moves, each runs its state machine, and contacts are
// found. Then the camera follows, and the heroes may leave for another room.

void qd_clockwork_prepare(QdClockworkState *state)
{
    state->previous_gears = state->runtime.shared[QD_SHARED_GEARS];
    state->has_had_hearts |= state->runtime.shared[QD_SHARED_HEARTS] > 0;
    state->n_events = 0;
    QD_FOR_HEROES(hero, state)
        state->heroes[hero->seat - 1].was_carrying = hero->child != 0;
    qd_actor_index_build(state);
}

// A parent moves before what is attached to it, however long the chain.
static void move_in_order(QdClockworkState *state, QdActor *actor, GPtrArray **chain)
{
    const QdActor *parent = qd_living_actor(&state->runtime, actor->parent);
    if (parent == NULL || parent->moved_at == state->runtime.tick) {
        qd_actor_move(state, actor);
        return;
    }
    if (*chain == NULL)
        *chain = g_ptr_array_new();
    for (; actor != NULL && actor->moved_at != state->runtime.tick;
         actor = qd_living_actor(&state->runtime, actor->parent))
        g_ptr_array_add(*chain, actor);
    while ((*chain)->len > 0)
        qd_actor_move(state, g_ptr_array_steal_index(*chain, (*chain)->len - 1));
}

// Whatever can be stood on moves first, and takes its riders along.
static void move_all(QdClockworkState *state)
{
    g_autoptr(GPtrArray) chain = NULL;
    for (int pass = 0; pass < 2; pass++) {
        QD_FOR_ACTORS(actor, &state->runtime) {
            if (actor->life == QD_ALIVE && !actor->is_asleep && actor->moved_at != state->runtime.tick &&
                !actor->definition->is_lasting && (pass == 1 || actor->state->shape != QD_SHAPE_NONE))
                move_in_order(state, actor, &chain);
        }
    }
}

static void judge_goals(QdClockworkState *state)
{
    qd_goals_note_tick(&state->runtime, 0, true);
    QD_FOR_HEROES(hero, state)
        qd_goals_note_player(&state->runtime, hero->seat, qd_actor_cell(hero));
    state->has_won |= qd_goals_win(&state->runtime, QD_EVERY_SEAT);
    state->has_lost |= qd_goals_have_failed(&state->runtime);
}

static void explore(QdClockworkState *state)
{
    qd_actors_reserve(&state->runtime, QD_MAX_SPAWNS_A_TICK);
    QD_FOR_HEROES(hero, state) {
        qd_checkpoints_pass(state, hero);
        if (qd_secrets_enter(state, hero))
            qd_clockwork_cue(state, hero, QD_CUE_CHIME);
    }
}

void qd_clockwork_step(QdClockworkState *state, uint32_t held, uint32_t pressed)
{
    state->held = held;
    state->pressed = pressed;
    state->idle_ticks += state->idle_ticks == state->runtime.tick && (held | pressed) == 0;
    qd_runtime_begin_tick(&state->runtime, state);
    qd_clockwork_prepare(state);
    qd_signals_deliver(&state->runtime);
    qd_power_deliver(&state->runtime);
    move_all(state);
    const size_t present = state->runtime.n_actors;
    qd_runtime_update_actors(&state->runtime);
    for (size_t i = 0; i < present; i++) {
        // Each may wake blocks.
        if (state->runtime.room < state->runtime.n_actors + QD_MAX_SPAWNS_A_TICK)
            qd_actors_reserve(&state->runtime, QD_MAX_SPAWNS_A_TICK);
        QdActor *actor = &state->runtime.actors[i];
        if (actor->is_asleep)
            continue;
        if (actor->life == QD_ALIVE && actor->definition->casts != 0)
            qd_clockwork_touch_blocks(state, actor);
        if (actor->life == QD_ALIVE && actor->state->sought != 0)
            qd_clockwork_find_contacts(state, actor);
    }
    if (state->room->columns->len > 0 || state->room->secret_at != NULL)
        explore(state);
    qd_heroes_step(state);
    qd_clockwork_tread(state);
    qd_clockwork_explode(state);
    if (qd_goals_count(&state->runtime) > 0)
        judge_goals(state);
    qd_view_step(state);
    qd_runtime_end_tick(&state->runtime);
    const QdDefinition *newest = present > 0 ? state->runtime.actors[present - 1].definition : NULL;
    if (newest != NULL && qd_actor_index_is_spent(state->index))
        qd_runtime_fault(&state->runtime, (QdFault){QD_TOO_MUCH_WORK, newest, newest->line});
    qd_rooms_step(state);
}
