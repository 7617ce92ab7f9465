#include "games/clockwork/actions.h"

#include "base/intern.h"
#include "games/clockwork/body.h"
#include "games/clockwork/heroes.h"
#include "script/goals.h"
#include "script/interpreter.h"
#include "script/perform.h"

// Changes a place and never a speed, and stops at walls.
static void displace(QdClockworkState *state, QdActor *actor, QdAxis axis, int32_t distance)
{
    if (!actor->definition->is_block && qd_body_shift(state, actor, axis, distance).distance != distance)
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_SQUISH);
}

static QdFaultKind separate(const QdActorContext *context, QdAction action, QdActor *other, QdAxis axis)
{
    const QdContact *contact = context->contact;
    if (contact == NULL)
        return QD_NO_CONTACT;
    if (action == QD_ACT_SOLID || action == QD_ACT_LINE_UP)
        axis = ABS(contact->overlap.x) < ABS(contact->overlap.y) ? QD_ALONG_X : QD_ALONG_Y;
    const QdPoint amounts = action == QD_ACT_CENTRE ? contact->distance : contact->overlap;
    const int32_t towards_other =
        (axis == QD_ALONG_X ? amounts.x : amounts.y) * (contact->active == context->self ? 1 : -1);
    if (action == QD_ACT_REPEL || action == QD_ACT_SOLID)
        displace(qd_clockwork_of(context->runtime), other, axis, towards_other);
    else
        displace(qd_clockwork_of(context->runtime), context->self, axis,
                 action == QD_ACT_CENTRE ? towards_other : -towards_other);
    return QD_NO_FAULT;
}

static void emit(QdClockworkState *state, QdCue kind, QdPoint at, int32_t amount)
{
    if (state->n_events < QD_MAX_CLOCKWORK_EVENTS)
        state->events[state->n_events++] =
            (QdEvent){(int32_t)kind, 0, {at.x / QD_PIXELS(1), at.y / QD_PIXELS(1)}, amount, (int32_t)kind};
}

void qd_clockwork_cue(QdClockworkState *state, const QdActor *actor, QdCue kind)
{
    const QdPoint feet = qd_actor_feet(actor);
    emit(state, kind, (QdPoint){feet.x, kind == QD_CUE_DUST ? feet.y : feet.y - actor->body.height / 2}, 0);
}

// An enemy with no answer to `harm` breaks, and so do the parts that it has shed, such as a beetle's feet.
static void hurt(QdRuntime *runtime, QdActor *victim, QdHandle culprit)
{
    QdClockworkState *state = qd_clockwork_of(runtime);
    if (qd_actor_trigger(&(QdActorContext){runtime, victim, culprit}, QD_ON_EVENT, qd_intern("harm")) ||
        victim->life != QD_ALIVE || (victim->definition->casts & state->room->evil_flag) == 0)
        return;
    qd_clockwork_cue(state, victim, QD_CUE_SPLINTERS);
    qd_clockwork_cue(state, victim, QD_CUE_STOMP);
    qd_actor_remove(runtime, victim);
    runtime->work -= (int64_t)runtime->n_actors / 16;
    for (size_t i = 0; i < runtime->n_actors && runtime->work > 0; i++) {
        if (runtime->actors[i].owner == victim->handle && runtime->actors[i].has_surrendered &&
            runtime->actors[i].definition->is_hidden)
            qd_actor_remove(runtime, &runtime->actors[i]);
    }
}

// What exploded may be gone, so the victim is its own `other`.
static void hurt_by_blast(QdRuntime *runtime, QdActor *victim)
{
    hurt(runtime, victim, victim->handle);
}

void qd_clockwork_explode(QdClockworkState *state)
{
    QdBlast blasts[QD_MAX_BLASTS_A_TICK];
    const size_t count = qd_runtime_take_blasts(&state->runtime, blasts);
    for (size_t i = 0; i < count; i++)
        emit(state, QD_CUE_BOOM, blasts[i].at, blasts[i].range);
    if (count > 0)
        qd_runtime_spread_blasts(&state->runtime, blasts, count, hurt_by_blast);
}

static void heal(QdClockworkState *state, const QdActor *target, const QdDeed *deed)
{
    const int32_t full = state->layout->full_hearts;
    const int32_t hearts = target->seat != 0 ? qd_hero_hearts(state, target->seat) : 0;
    if (hearts > 0 && hearts < QD_PIXELS(full))
        qd_hero_set_hearts(state, target->seat,
                           MIN(hearts + QD_PIXELS(qd_deed_count(deed, 1, full)), QD_PIXELS(full)));
}

QdFaultKind qd_clockwork_perform(const QdActorContext *context, const QdDeed *deed)
{
    QdRuntime *runtime = context->runtime;
    QdClockworkState *state = qd_clockwork_of(runtime);
    QdActor *self = context->self;
    QdActor *target = qd_actor(runtime, deed->target);
    switch (deed->action) {
    case QD_ACT_TURN:
        self->facing = (int8_t)-self->facing;
        break;
    case QD_ACT_WIN:
        if (!state->has_won && qd_goals_are_met(runtime, QD_EVERY_SEAT)) {
            state->has_won = true;
            state->door = self->placed + 1;
        }
        break;
    case QD_ACT_LOSE:
        state->has_lost = true;
        break;
    case QD_ACT_HURT:
        hurt(runtime, target, self->handle);
        break;
    case QD_ACT_HEAL:
        heal(state, target, deed);
        break;
    case QD_ACT_SURRENDER:
        self->has_surrendered = true;
        break;
    case QD_ACT_GIVE:
        state->moves |= 1U << deed->option;
        break;
    case QD_ACT_DETACH:
        qd_actor_detach(runtime, target);
        break;
    case QD_ACT_ATTACH:
        return qd_actor_attach(runtime, self, target) ? QD_NO_FAULT : QD_ATTACHMENT_CYCLE;
    case QD_ACT_SOUND:
        qd_clockwork_cue(state, self, (QdCue)deed->option);
        break;
    case QD_ACT_EFFECT:
        qd_clockwork_cue(state, self, (QdCue)(QD_FIRST_EFFECT + deed->option));
        break;
    case QD_ACT_DRAW:
        self->layer = CLAMP(target->layer + (deed->option != 0 ? 1 : -1), -1000, 1000);
        break;
    default:
        return separate(context, (QdAction)deed->action, target, (QdAxis)deed->option);
    }
    return QD_NO_FAULT;
}
