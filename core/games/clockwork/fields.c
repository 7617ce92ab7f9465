#include "games/clockwork/fields.h"

#include "games/clockwork/heroes.h"
#include "games/clockwork/surroundings.h"

#define ONE QD_PIXELS(1)

enum {
    WINDING_BOUNCE = QD_PIXELS(3),
    MAX_DASHES = 9,
};

static QdHandle if_alive(const QdRuntime *runtime, QdHandle handle)
{
    return qd_living_actor(runtime, handle) != NULL ? handle : 0;
}

static QdPoint side_of(const QdRuntime *runtime, const QdActor *actor)
{
    return qd_direction_step(
        actor->definition->is_block
            ? qd_tile_type(runtime, qd_grid_get(runtime->cells, qd_actor_cell(actor)))->side
            : QD_NORTH);
}

int32_t qd_clockwork_read_field(const QdRuntime *runtime, QdHandle who, int32_t field)
{
    const QdActor *actor = qd_actor(runtime, who);
    const QdClockworkState *state = qd_clockwork_of(runtime);
    const QdClockworkSeat *hero =
        actor->seat != 0 ? &state->heroes[actor->seat - 1] : &(const QdClockworkSeat){0};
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
    case QD_FIELD_THRUST:
        return actor->thrust;
    case QD_FIELD_IMPACT:
        return actor->impact;
    case QD_FIELD_WET:
        return qd_actor_is_wet(state, actor) * ONE;
    case QD_FIELD_AT_LADDER:
        return (qd_actor_is_at_ladder(state, actor) ||
                qd_place_has_trait(state, qd_actor_feet(actor), QD_TRAIT_LADDER)) *
               ONE;
    case QD_FIELD_SIDE_X:
        return side_of(runtime, actor).x * ONE;
    case QD_FIELD_SIDE_Y:
        return side_of(runtime, actor).y * ONE;
    case QD_FIELD_SEAT:
        return actor->seat * ONE;
    case QD_FIELD_SLIDING:
        return hero->is_sliding * ONE;
    case QD_FIELD_DASHES:
        return hero->dashes * ONE;
    case QD_FIELD_CAN_DASH:
        return ((state->moves & QD_MOVE_DASH) != 0) * ONE;
    case QD_FIELD_FULL_HEARTS:
        return state->layout->full_hearts * ONE;
    }
    return 0;
}

void qd_clockwork_write_field(QdRuntime *runtime, QdActor *actor, int32_t field, int32_t value)
{
    const int32_t speed = CLAMP(value, -QD_TOP_SPEED, QD_TOP_SPEED);
    QdClockworkSeat *hero =
        actor->seat != 0 ? &qd_clockwork_of(runtime)->heroes[actor->seat - 1] : &(QdClockworkSeat){0};
    switch (field) {
    case QD_FIELD_VX:
        actor->velocity.x = speed;
        actor->is_flung = true;
        hero->dash = (QdPoint){0, 0};
        break;
    case QD_FIELD_VY:
        actor->velocity.y = speed;
        actor->is_jumping = false;
        hero->dash = (QdPoint){0, 0};
        // A spring or a stomp winds him up again.
        hero->dashes = (int8_t)MAX(hero->dashes, speed < -WINDING_BOUNCE);
        break;
    case QD_FIELD_DASHES:
        hero->dashes = (int8_t)CLAMP(value / ONE, 0, MAX_DASHES);
        break;
    default:
        *(field == QD_FIELD_THRUST ? &actor->thrust : &actor->drift) = speed;
    }
}

int32_t qd_clockwork_read_shared(const QdActorContext *context, int32_t index)
{
    const QdClockworkState *state = qd_clockwork_of(context->runtime);
    QdPoint feet;
    if (index == QD_SHARED_HEARTS)
        return qd_hero_hearts(state, qd_seat_meant(state, context->self, context->other));
    if ((index == QD_SHARED_START_X || index == QD_SHARED_START_Y) && context->self->seat != 0 &&
        qd_hero_find_partner(state, context->self, &feet))
        return index == QD_SHARED_START_X ? feet.x : feet.y;
    return state->runtime.shared[index];
}

void qd_clockwork_write_shared(const QdActorContext *context, int32_t index, int32_t value)
{
    QdClockworkState *state = qd_clockwork_of(context->runtime);
    if (index == QD_SHARED_HEARTS)
        qd_hero_set_hearts(state, qd_seat_meant(state, context->self, context->other), value);
    else
        state->runtime.shared[index] = value;
}

static int32_t read_input(const QdClockworkState *state, int32_t seat, int32_t part)
{
    switch (part) {
    case QD_INPUT_X:
        return (qd_seat_has_key(state->held, seat, QD_KEY_RIGHT) -
                qd_seat_has_key(state->held, seat, QD_KEY_LEFT)) *
               ONE;
    case QD_INPUT_JUMP_PRESSED:
        return qd_seat_has_key(state->pressed, seat, QD_KEY_JUMP) * ONE;
    case QD_INPUT_GRAB_PRESSED:
        return qd_seat_has_key(state->pressed, seat, QD_KEY_GRAB) * ONE;
    default:
        return qd_seat_has_key(state->held, seat, (QdKey)part) * ONE;
    }
}

int32_t qd_clockwork_read_sense(const QdActorContext *context, const QdInstruction *instruction,
                                QdFaultKind *fault)
{
    const QdContact *contact = context->contact;
    const QdClockworkState *state = qd_clockwork_of(context->runtime);
    if (instruction->number == QD_SENSE_HERO)
        return state->heroes[qd_seat_meant(state, context->self, context->other) - 1].handle;
    if (instruction->number == QD_SENSE_INPUT)
        return read_input(state, qd_seat_meant(state, context->self, context->other), instruction->part);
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
