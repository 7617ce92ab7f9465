#include "games/clockwork/fields.h"

#define ONE QD_PIXELS(1)

static QdHandle if_alive(const QdRuntime *runtime, QdHandle handle)
{
    return qd_living_actor(runtime, handle) != NULL ? handle : 0;
}

int32_t qd_clockwork_read_field(const QdRuntime *runtime, QdHandle who, int32_t field)
{
    const QdActor *actor = qd_actor(runtime, who);
    const QdActor *rider = NULL;
    switch ((QdActorField)field) {
    case QD_FIELD_VX:
        return actor->velocity.x;
    case QD_FIELD_VY:
        return actor->velocity.y;
    case QD_FIELD_DRIFT:
        return actor->drift;
    case QD_FIELD_GROUNDED:
        return actor->is_grounded * ONE;
    case QD_FIELD_GROUND:
        return if_alive(runtime, actor->ground);
    case QD_FIELD_RIDER:
        rider = qd_living_actor(runtime, actor->rider);
        return rider != NULL && rider->ground == actor->handle ? rider->handle : 0;
    case QD_FIELD_PARENT:
        return actor->parent;
    case QD_FIELD_CHILD:
        return if_alive(runtime, actor->child);
    }
    return 0;
}

void qd_clockwork_write_field(QdRuntime *runtime, QdActor *actor, int32_t field, int32_t value)
{
    const int32_t speed = CLAMP(value, -QD_TOP_SPEED, QD_TOP_SPEED);
    if (field == QD_FIELD_VY) {
        actor->velocity.y = speed;
        actor->is_jumping = false;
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

int32_t qd_clockwork_read_sense(const QdActorContext *context, const QdInstruction *instruction,
                                QdFaultKind *fault)
{
    const QdContact *contact = context->contact;
    if (instruction->number == QD_SENSE_HERO)
        return qd_clockwork_of(context->runtime)->hero;
    if (instruction->number == QD_SENSE_INPUT)
        return read_input(qd_clockwork_of(context->runtime), instruction->part);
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
