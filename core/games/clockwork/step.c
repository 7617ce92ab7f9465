#include "games/clockwork/step.h"

#include "base/work.h"
#include "games/clockwork/contacts.h"
#include "games/clockwork/controllers.h"
#include "games/clockwork/fault.h"
#include "games/clockwork/index.h"
#include "games/clockwork/machine.h"

// One tick: every actor moves, then each runs its state machine, and then contacts are found.

enum {
    /// The instructions that a tick may run, and how many more each actor brings.
    WORK_A_TICK = 200000,
    WORK_AN_ACTOR = 400,
};

void qd_clockwork_begin_tick(QdClockworkState *state)
{
    qd_actors_reserve(state, QD_MAX_SPAWNS_A_TICK);
    state->previous_gears = state->shared[QD_SHARED_GEARS];
    state->has_had_hearts |= state->shared[QD_SHARED_HEARTS] > 0;
    state->spawns = 0;
    state->work = WORK_A_TICK + WORK_AN_ACTOR * (int64_t)state->n_actors;
    state->n_events = 0;
    qd_actor_index_build(state);
}

// A parent moves before what is attached to it, however long the chain.
static void move_in_order(QdClockworkState *state, QdActor *actor, GPtrArray **chain)
{
    const QdActor *parent = qd_living_actor(state, actor->parent);
    if (parent == NULL || parent->moved_at == state->tick) {
        qd_actor_move(state, actor);
        return;
    }
    if (*chain == NULL)
        *chain = g_ptr_array_new();
    for (; actor != NULL && actor->moved_at != state->tick; actor = qd_living_actor(state, actor->parent))
        g_ptr_array_add(*chain, actor);
    while ((*chain)->len > 0)
        qd_actor_move(state, g_ptr_array_steal_index(*chain, (*chain)->len - 1));
}

// Whatever can be stood on moves first, and takes its riders along.
static void move_all(QdClockworkState *state)
{
    g_autoptr(GPtrArray) chain = NULL;
    for (int pass = 0; pass < 2; pass++) {
        QD_FOR_ACTORS(actor, state) {
            if (actor->life == QD_ALIVE && actor->moved_at != state->tick &&
                (pass == 1 || actor->state->shape != QD_SHAPE_NONE))
                move_in_order(state, actor, &chain);
        }
    }
}

void qd_clockwork_step(QdClockworkState *state, uint32_t held, uint32_t pressed)
{
    state->held = held;
    state->pressed = pressed;
    state->old_faults = state->tick > 0 ? state->n_faults : 0;
    state->tick++;
    QD_FOR_ACTORS(actor, state) {
        actor->previous = (QdPoint){actor->body.x, actor->body.y};
        if (actor->life == QD_DISCARDED && actor->moved_at < state->tick - 1)
            qd_actor_vacate(state, actor);
    }
    qd_clockwork_begin_tick(state);
    const int64_t allowed = state->work;
    move_all(state);
    const size_t present = state->n_actors;
    for (size_t i = 0; i < present; i++)
        qd_actor_update(state, &state->actors[i]);
    for (size_t i = 0; i < present; i++) {
        qd_clockwork_touch_blocks(state, &state->actors[i]);
        qd_clockwork_find_contacts(state, &state->actors[i]);
    }
    qd_work_add((int64_t)state->n_actors, 90);
    qd_work_add(allowed - MAX(state->work, 0), 7);
    const QdDefinition *newest = present > 0 ? state->actors[present - 1].definition : NULL;
    if (newest != NULL && qd_actor_index_is_spent(state->index))
        qd_clockwork_fault(state, (QdFault){QD_TOO_MUCH_WORK, newest, newest->line});
}
