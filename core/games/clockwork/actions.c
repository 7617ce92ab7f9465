#include "games/clockwork/actions.h"

#include "games/clockwork/body.h"

void qd_actor_put(QdClockworkState *state, QdActor *actor, QdPoint feet)
{
    const QdRect world = qd_rect_scale(qd_rect_grow(state->setting->bounds, 4), QD_CLOCKWORK_CELL);
    const QdRect body = qd_body_at(actor->definition, qd_rect_clamp(world, feet));
    if (actor->definition->is_block)
        return;
    if ((actor->stoppers & QD_BY_WALLS) != 0 && !qd_body_fits(state, actor, body)) {
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_SQUISH);
        return;
    }
    actor->body = body;
    actor->previous = (QdPoint){body.x, body.y};
    actor->ground = 0;
}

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
        displace(context->state, other, axis, towards_other);
    else
        displace(context->state, context->self, axis,
                 action == QD_ACT_CENTRE ? towards_other : -towards_other);
    return QD_NO_FAULT;
}

static void become(QdClockworkState *state, QdActor *actor, QdName name)
{
    uint32_t block = 0;
    while (qd_tile_type(state, block)->definition->name != name)
        block++;
    if (actor->life != QD_ALIVE || !qd_cell_change(state, actor, qd_cell_at_rest(state, block)))
        return;
    state->changes += qd_hash_add(qd_hash_add(block, actor->body.x), actor->body.y);
    actor->life = QD_DISCARDED;
    actor->moved_at = state->tick;
}

static void cue(QdClockworkState *state, const QdActor *actor, QdCue kind)
{
    const QdPoint feet = qd_actor_feet(actor);
    const int32_t y = kind == QD_CUE_DUST ? feet.y : feet.y - actor->body.height / 2;
    if (state->n_events < QD_MAX_CLOCKWORK_EVENTS)
        state->events[state->n_events++] = (QdEvent){
            .kind = (int32_t)kind, .at = {feet.x / QD_PIXELS(1), y / QD_PIXELS(1)}, .sound = (int32_t)kind};
}

QdFaultKind qd_actor_perform(const QdActorContext *context, const QdInstruction *action, QdActor *target,
                             int32_t option)
{
    QdClockworkState *state = context->state;
    QdActor *self = context->self;
    switch ((QdAction)action->number) {
    case QD_ACT_TURN:
        self->facing = (int8_t)-self->facing;
        break;
    case QD_ACT_WIN:
        state->door = state->has_won ? state->door : self->id;
        state->has_won = true;
        break;
    case QD_ACT_REMOVE:
        qd_actor_remove(state, target);
        break;
    case QD_ACT_DETACH:
        qd_actor_detach(state, target);
        break;
    case QD_ACT_ATTACH:
        return qd_actor_attach(state, self, target) ? QD_NO_FAULT : QD_ATTACHMENT_CYCLE;
    case QD_ACT_SOUND:
        cue(state, self, (QdCue)option);
        break;
    case QD_ACT_EFFECT:
        cue(state, self, (QdCue)(QD_FIRST_EFFECT + option));
        break;
    case QD_ACT_BECOME:
        become(state, self, action->name);
        break;
    case QD_ACT_DRAW:
        self->layer = CLAMP(target->layer + (option != 0 ? 1 : -1), -1000, 1000);
        break;
    case QD_ACT_REPEL:
    case QD_ACT_CENTRE:
    case QD_ACT_SOLID:
    case QD_ACT_LINE_UP:
        return separate(context, (QdAction)action->number, target, (QdAxis)option);
    case QD_ACT_SEND:
    case QD_ACT_PLACE:
        g_assert_not_reached();
    }
    return QD_NO_FAULT;
}
