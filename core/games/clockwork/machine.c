#include "games/clockwork/machine.h"

#include "games/clockwork/body.h"
#include "games/clockwork/interpreter.h"

#define TICK_SECONDS ((QD_PIXELS(1) + QD_CLOCKWORK_TICKS_PER_SECOND - 1) / QD_CLOCKWORK_TICKS_PER_SECOND)

static void deliver_events(QdClockworkState *state, QdActor *actor)
{
    const uint32_t queued = actor->queued_events;
    // After a jump, `other` is still what it jumped from.
    const QdActorContext context = {state, actor, actor->ground};
    actor->queued_events = 0;
    actor->ground = actor->is_grounded ? actor->ground : 0;
    for (int kind = 0; queued != 0 && kind < QD_ENGINE_EVENT_KINDS; kind++) {
        if ((queued >> kind & 1) != 0 &&
            !qd_actor_trigger(&context, QD_ON_EVENT, state->setting->program->engine_events[kind]) &&
            kind == QD_ENGINE_EVENT_PIT)
            qd_actor_remove(state, actor);
    }
    if ((queued >> QD_ENGINE_EVENT_FAIL & 1) != 0)
        qd_actor_trigger(&context, QD_ON_FAIL, NULL);
}

static void run_timers(const QdActorContext *context)
{
    QdActor *actor = context->self;
    for (size_t i = 0; i < actor->definition->n_variables; i++) {
        if (!actor->definition->variables[i].is_timer || actor->variables[i] <= 0)
            continue;
        actor->variables[i] = MAX(actor->variables[i] - TICK_SECONDS, 0);
        if (actor->variables[i] == 0)
            qd_actor_trigger(context, QD_ON_TIMER, actor->definition->variables[i].name);
    }
}

static void animate(const QdActorContext *context)
{
    QdActor *actor = context->self;
    if (actor->animation < 0)
        return;
    const QdAnimation *animation =
        &g_array_index(actor->definition->animations, QdAnimation, actor->animation);
    int32_t since = 1;
    const QdAnimationFrame *frame =
        animation->moves
            ? qd_definition_frame(actor->definition, actor->animation, actor->animation_ticks, &since)
            : NULL;
    if (frame != NULL && since == 0 && !actor->definition->is_block) {
        qd_body_walk(context->state, actor, frame->move.x * actor->facing);
        qd_body_shift(context->state, actor, QD_ALONG_Y, frame->move.y);
    }
    if (++actor->animation_ticks % animation->ticks == 0 &&
        (animation->loops || actor->animation_ticks == animation->ticks))
        qd_actor_trigger(context, QD_ON_DONE, NULL);
}

void qd_actor_update(QdClockworkState *state, QdActor *actor)
{
    if (actor->life != QD_ALIVE)
        return;
    const QdActorContext context = {state, actor};
    actor->ticks++;
    animate(&context);
    deliver_events(state, actor);
    run_timers(&context);
    qd_actor_trigger(&context, QD_ON_AFTER, NULL);
    qd_actor_trigger(&context, QD_ON_EVERY, NULL);
    qd_actor_trigger(&context, QD_ON_TICK, NULL);
    const GArray *poses = actor->state->poses;
    if (actor->life == QD_ALIVE && poses->len > 0 &&
        (actor->animation < 0 || g_array_index(poses, QdPose, 0).condition != 0))
        qd_actor_choose_pose(state, actor);
}
