#include "games/clockwork/body.h"
#include "games/clockwork/debug.h"

// The state machine of each actor: triggers, transitions, clocks and animations.

#define TICK_SECONDS ((QD_PIXELS(1) + QD_CLOCKWORK_TICKS_PER_SECOND - 1) / QD_CLOCKWORK_TICKS_PER_SECOND)

static void choose_pose(QdClockworkState *state, QdActor *actor)
{
    const GArray *poses = actor->state->poses;
    int32_t animation = -1;
    for (guint i = 0; i < poses->len && animation < 0; i++) {
        const QdPose *pose = &g_array_index(poses, QdPose, i);
        if (pose->condition == 0 ||
            qd_actor_run_actions(&(QdActorContext){state, actor}, pose->condition) != 0)
            animation = qd_definition_animation(actor->definition, pose->animation);
    }
    actor->animation_ticks = animation == actor->animation ? actor->animation_ticks : 0;
    actor->animation = animation;
}

void qd_actor_begin(QdClockworkState *state, QdActor *actor)
{
    qd_actor_fire_event(&(QdActorContext){state, actor}, QD_ON_ENTER, NULL);
    choose_pose(state, actor);
}

static bool is_due(const QdActorContext *context, const QdTransition *transition)
{
    if (transition->seconds == 0)
        return true;
    const int32_t seconds = qd_actor_run_actions(context, transition->seconds);
    const int64_t ticks = MAX(qd_fixed_scale(seconds, QD_CLOCKWORK_TICKS_PER_SECOND), 1);
    if (transition->trigger == QD_ON_EVERY)
        return context->self->ticks > 0 && context->self->ticks % ticks == 0;
    // One that leaves the state keeps trying, since its guard or a body in the cell may hold it up.
    return transition->target != NULL ? context->self->ticks >= ticks : context->self->ticks == ticks;
}

// A block's cell takes the shape of its new state, and going back to rest ends the actor.
static bool reshape_cell(QdClockworkState *state, const QdActor *actor, int32_t target)
{
    const uint32_t block = qd_grid_get(state->cells, qd_cell_of_block(actor)) & QD_CELL_BLOCK;
    const QdShape shape = g_array_index(actor->definition->states, QdScriptState, target).shape;
    return qd_cell_change(state, actor,
                          block | (uint32_t)shape << QD_CELL_SHAPE_SHIFT | (target != 0 ? QD_CELL_BUSY : 0));
}

static bool take(const QdActorContext *context, const QdTransition *transition)
{
    QdActor *actor = context->self;
    const int32_t target =
        transition->target != NULL ? qd_definition_state(actor->definition, transition->target) : -1;
    if (target >= 0 && actor->definition->is_block && !reshape_cell(context->state, actor, target))
        return false;
    if (qd_is_watched(context))
        qd_note_transition(context, transition, NULL);
    if (transition->actions != 0)
        qd_actor_run_actions(context, transition->actions);
    if (target < 0 || actor->life != QD_ALIVE)
        return true;
    actor->state = &g_array_index(actor->definition->states, QdScriptState, target);
    actor->ticks = actor->animation_ticks = 0;
    actor->spent_areas = 0;
    if (actor->definition->is_block && target == 0)
        qd_actor_vacate(context->state, actor);
    else
        qd_actor_begin(context->state, actor);
    return true;
}

static bool guard_holds(const QdActorContext *context, const QdTransition *transition)
{
    if (!qd_is_watched(context) || !context->state->journal->wants_refusals)
        return qd_actor_run_actions(context, transition->guard) != 0;
    g_autoptr(GString) readings = g_string_new(NULL);
    QdActorContext watched = *context;
    watched.readings = readings;
    const bool holds = qd_actor_run_actions(&watched, transition->guard) != 0;
    if (!holds)
        qd_note_transition(context, transition, readings);
    return holds;
}

bool qd_actor_fire_event(const QdActorContext *context, QdTrigger trigger, QdName name)
{
    QdClockworkState *state = context->state;
    const QdScriptState *current = context->self->state;
    if ((current->triggers >> trigger & 1) == 0 || context->self->life != QD_ALIVE)
        return false;
    for (guint i = 0; i < current->transitions->len && state->work-- > 0; i++) {
        const QdTransition *transition = &g_array_index(current->transitions, QdTransition, i);
        if ((QdTrigger)transition->trigger != trigger ||
            (transition->name != NULL && transition->name != name) || !is_due(context, transition) ||
            (transition->guard != 0 && !guard_holds(context, transition)))
            continue;
        if (state->depth >= QD_LONGEST_CHAIN) {
            qd_clockwork_fault(state,
                               (QdFault){QD_ENDLESS_CHAIN, context->self->definition, transition->line});
            return false;
        }
        state->depth++;
        const bool was_taken = take(context, transition);
        state->depth--;
        return was_taken;
    }
    return false;
}

static void hear_news(QdClockworkState *state, QdActor *actor)
{
    const uint32_t news = actor->news;
    // After a jump, `other` is still what it jumped from.
    const QdActorContext context = {state, actor, actor->ground};
    actor->news = 0;
    actor->ground = actor->is_grounded ? actor->ground : 0;
    for (int kind = 0; news != 0 && kind < QD_ENGINE_EVENT_KINDS; kind++) {
        if ((news >> kind & 1) != 0 &&
            !qd_actor_fire_event(&context, QD_ON_EVENT, state->setting->program->engine_events[kind]) &&
            kind == QD_ENGINE_EVENT_PIT)
            qd_actor_remove(state, actor);
    }
    if ((news >> QD_ENGINE_EVENT_FAIL & 1) != 0)
        qd_actor_fire_event(&context, QD_ON_FAIL, NULL);
}

static void run_timers(const QdActorContext *context)
{
    QdActor *actor = context->self;
    for (size_t i = 0; i < actor->definition->n_variables; i++) {
        if (!actor->definition->variables[i].is_timer || actor->variables[i] <= 0)
            continue;
        actor->variables[i] = MAX(actor->variables[i] - TICK_SECONDS, 0);
        if (actor->variables[i] == 0)
            qd_actor_fire_event(context, QD_ON_TIMER, actor->definition->variables[i].name);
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
        qd_actor_fire_event(context, QD_ON_DONE, NULL);
}

void qd_actor_think(QdClockworkState *state, QdActor *actor)
{
    if (actor->life != QD_ALIVE)
        return;
    const QdActorContext context = {state, actor};
    actor->ticks++;
    animate(&context);
    hear_news(state, actor);
    run_timers(&context);
    qd_actor_fire_event(&context, QD_ON_AFTER, NULL);
    qd_actor_fire_event(&context, QD_ON_EVERY, NULL);
    qd_actor_fire_event(&context, QD_ON_TICK, NULL);
    const GArray *poses = actor->state->poses;
    if (actor->life == QD_ALIVE && poses->len > 0 &&
        (actor->animation < 0 || g_array_index(poses, QdPose, 0).condition != 0))
        choose_pose(state, actor);
}
