#include "games/clockwork/fields.h"

#include "games/clockwork/actions.h"

#define ONE QD_PIXELS(1)

static QdHandle if_alive(const QdClockworkState *state, QdHandle handle)
{
    return qd_living_actor(state, handle) != NULL ? handle : 0;
}

int32_t qd_actor_read_field(const QdClockworkState *state, const QdActor *actor, QdActorField field)
{
    const QdActor *rider = NULL;
    switch (field) {
    case QD_FIELD_X:
        return qd_actor_feet(actor).x;
    case QD_FIELD_Y:
        return qd_actor_feet(actor).y;
    case QD_FIELD_VX:
        return actor->velocity.x;
    case QD_FIELD_VY:
        return actor->velocity.y;
    case QD_FIELD_FACING:
        return actor->facing * ONE;
    case QD_FIELD_DRIFT:
        return actor->drift;
    case QD_FIELD_FAINT:
        return actor->is_faint * ONE;
    case QD_FIELD_WIDTH:
        return actor->body.width;
    case QD_FIELD_HEIGHT:
        return actor->body.height;
    case QD_FIELD_HOME_X:
        return actor->home.x;
    case QD_FIELD_HOME_Y:
        return actor->home.y;
    case QD_FIELD_TIME:
        return (int32_t)MIN((int64_t)actor->ticks * ONE / QD_CLOCKWORK_TICKS_PER_SECOND, INT32_MAX);
    case QD_FIELD_GROUNDED:
        return actor->is_grounded * ONE;
    case QD_FIELD_GROUND:
        return if_alive(state, actor->ground);
    case QD_FIELD_RIDER:
        rider = qd_living_actor(state, actor->rider);
        return rider != NULL && rider->ground == actor->handle ? rider->handle : 0;
    case QD_FIELD_PARENT:
        return actor->parent;
    case QD_FIELD_CHILD:
        return if_alive(state, actor->child);
    case QD_FIELD_OWNER:
        return actor->owner;
    }
    return 0;
}

void qd_actor_write_field(QdClockworkState *state, QdActor *actor, QdActorField field, int32_t value)
{
    const int32_t speed = CLAMP(value, -QD_TOP_SPEED, QD_TOP_SPEED);
    if (field == QD_FIELD_X || field == QD_FIELD_Y) {
        qd_actor_put(state, actor,
                     field == QD_FIELD_X ? (QdPoint){value, qd_actor_feet(actor).y}
                                         : (QdPoint){qd_actor_feet(actor).x, value});
    } else if (field == QD_FIELD_VY) {
        actor->velocity.y = speed;
        actor->is_jumping = false;
    } else if (field == QD_FIELD_FACING) {
        actor->facing = (int8_t)(value != 0 ? value / ABS(value) : actor->facing);
    } else if (field == QD_FIELD_FAINT) {
        actor->is_faint = value != 0;
    } else {
        *(field == QD_FIELD_VX ? &actor->velocity.x : &actor->drift) = speed;
        actor->is_flung |= field == QD_FIELD_VX;
    }
}

static int32_t read_input(const QdClockworkState *state, int32_t part)
{
    switch (part) {
    case QD_INPUT_X:
        return ((int32_t)(state->held >> QD_KEY_RIGHT & 1) - (int32_t)(state->held >> QD_KEY_LEFT & 1)) * ONE;
    case QD_INPUT_JUMP_PRESSED:
        return (int32_t)(state->pressed >> QD_KEY_JUMP & 1) * ONE;
    case QD_INPUT_GRAB_PRESSED:
        return (int32_t)(state->pressed >> QD_KEY_GRAB & 1) * ONE;
    default:
        return (int32_t)(state->held >> part & 1) * ONE;
    }
}

int32_t qd_actor_read_sense(const QdActorContext *context, const QdInstruction *instruction,
                            QdFaultKind *fault)
{
    const QdContact *contact = context->contact;
    if (instruction->number == QD_SENSE_HERO)
        return context->state->hero;
    if (instruction->number == QD_SENSE_INPUT)
        return read_input(context->state, instruction->part);
    if (contact == NULL) {
        *fault = QD_NO_CONTACT;
        return 0;
    }
    if (instruction->op == QD_OP_SENSE_HAS)
        return (int32_t)(contact->flags >> instruction->part & 1) * ONE;
    return (const int32_t[]){[QD_CONTACT_DX] = contact->distance.x,
                             [QD_CONTACT_DY] = contact->distance.y,
                             [QD_CONTACT_OVERLAP_X] = contact->overlap.x,
                             [QD_CONTACT_OVERLAP_Y] = contact->overlap.y}[instruction->part];
}
