#include "script/update.h"

#include "script/cells.h"
#include "script/interpreter.h"
#include "script/perform.h"

void qd_actor_deliver_events(QdRuntime *runtime, QdActor *actor, QdHandle other, uint32_t fatal)
{
    const QdActorContext context = {runtime, actor, other};
    const uint32_t queued = actor->queued_events;
    actor->queued_events = 0;
    for (int kind = 0; kind < QD_MAX_ENGINE_EVENTS && queued >> kind != 0; kind++) {
        if ((queued >> kind & 1) != 0 &&
            !qd_actor_trigger(&context, QD_ON_EVENT, runtime->setting->program->engine_events[kind]) &&
            (fatal >> kind & 1) != 0)
            qd_actor_remove(runtime, actor);
    }
    if ((queued >> QD_QUEUED_FAILURE & 1) != 0)
        qd_actor_trigger(&context, QD_ON_FAIL, NULL);
}

static void run_timers(const QdActorContext *context)
{
    QdActor *actor = context->self;
    for (size_t i = 0; i < actor->definition->n_variables; i++) {
        if (!actor->definition->variables[i].is_timer || actor->variables[i] <= 0)
            continue;
        const int32_t rate = qd_runtime_rate(context->runtime);
        actor->variables[i] = MAX(actor->variables[i] - (QD_PIXELS(1) + rate - 1) / rate, 0);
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
    if (frame != NULL && since == 0 && !actor->definition->is_block)
        context->runtime->host->nudge(context->runtime, actor,
                                      (QdPoint){frame->move.x * actor->facing, frame->move.y});
    if (++actor->animation_ticks % animation->ticks == 0 &&
        (animation->loops || actor->animation_ticks == animation->ticks))
        qd_actor_trigger(context, QD_ON_DONE, NULL);
}

static void update(QdRuntime *runtime, QdActor *actor)
{
    const QdActorContext context = {runtime, actor};
    actor->ticks++;
    animate(&context);
    if (actor->queued_events != 0 || actor->ground != 0)
        runtime->host->deliver_events(runtime, actor);
    run_timers(&context);
    if ((actor->state->triggers & QD_CLOCK_TRIGGERS) != 0) {
        qd_actor_trigger(&context, QD_ON_AFTER, NULL);
        qd_actor_trigger(&context, QD_ON_EVERY, NULL);
        qd_actor_trigger(&context, QD_ON_TICK, NULL);
    }
    const GArray *poses = actor->state->poses;
    if (actor->life == QD_ALIVE && poses->len > 0 &&
        (actor->animation < 0 || g_array_index(poses, QdPose, 0).condition != 0))
        qd_actor_choose_pose(runtime, actor);
}

// One that has only just come to be begins here, so that two blocks cannot become each other for ever.
static void update_block(QdRuntime *runtime, size_t slot)
{
    qd_actors_reserve(runtime, QD_ROOM_FOR_A_BLOCK);
    QdActor *actor = &runtime->actors[slot];
    qd_block_retry(runtime, actor);
    if (actor->life != QD_ALIVE || (actor->ticks < 0 && actor->moved_at == runtime->tick))
        return;
    if (actor->ticks < 0) {
        actor->ticks = 0;
        qd_actor_begin(runtime, actor);
    } else {
        update(runtime, actor);
    }
    qd_block_settle(runtime, actor);
}

void qd_runtime_update_actors(QdRuntime *runtime)
{
    const size_t present = runtime->n_actors;
    for (size_t i = 0; i < present; i++) {
        QdActor *actor = &runtime->actors[i];
        if (actor->life == QD_ALIVE && actor->definition->is_lasting)
            update_block(runtime, i);
        else if (actor->life == QD_ALIVE && !actor->is_asleep)
            update(runtime, actor);
    }
}
