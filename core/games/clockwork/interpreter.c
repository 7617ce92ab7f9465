#include "games/clockwork/body.h"
#include "games/clockwork/debug.h"

// Code has no loops, and the compiler bounds its nesting, so a run always ends and its stack never overflows.

#define ONE QD_PIXELS(1)

typedef struct {
    const QdActorContext *context;
    int32_t *top; ///< The last value pushed.
    QdFaultKind fault;
} Run;

static int32_t saturate(int64_t value)
{
    return (int32_t)CLAMP(value, -INT32_MAX, INT32_MAX);
}

static QdHandle if_alive(const QdClockworkState *state, QdHandle handle)
{
    return qd_living_actor(state, handle) != NULL ? handle : 0;
}

static int32_t read_field(const QdClockworkState *state, const QdActor *actor, QdActorField field)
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
        return saturate((int64_t)actor->ticks * ONE / QD_CLOCKWORK_TICKS_PER_SECOND);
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

static void write_field(QdClockworkState *state, QdActor *actor, QdActorField field, int32_t value)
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

static int32_t read_sense(const QdActorContext *context, const QdInstruction *instruction, QdFaultKind *fault)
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

static void call(Run *run, QdFunction function)
{
    QdClockworkState *state = run->context->state;
    run->top -= qd_functions[function].n_arguments - 1;
    int32_t *values = run->top;
    switch (function) {
    case QD_FUNCTION_ABS:
        *values = ABS(*values);
        break;
    case QD_FUNCTION_SIGN:
        *values = ((*values > 0) - (*values < 0)) * ONE;
        break;
    case QD_FUNCTION_EXISTS:
        *values = (qd_living_actor(state, *values) != NULL) * ONE;
        break;
    case QD_FUNCTION_RANDOM:
        *values = qd_random_below(&state->random, MAX(*values, 0));
        break;
    case QD_FUNCTION_MIN:
        *values = MIN(values[0], values[1]);
        break;
    case QD_FUNCTION_MAX:
        *values = MAX(values[0], values[1]);
        break;
    case QD_FUNCTION_APPROACH:
        *values =
            saturate(values[0] + CLAMP((int64_t)values[1] - values[0], -ABS(values[2]), ABS(values[2])));
        break;
    }
}

static int32_t combine(Run *run, QdOp op, int64_t a, int64_t b)
{
    switch (op) {
    case QD_OP_ADD:
        return saturate(a + b);
    case QD_OP_SUBTRACT:
        return saturate(a - b);
    case QD_OP_MULTIPLY:
        return saturate(a * b / ONE);
    case QD_OP_DIVIDE:
        run->fault = b == 0 ? QD_DIVIDED_BY_ZERO : QD_NO_FAULT;
        return b == 0 ? 0 : saturate(a * ONE / b);
    case QD_OP_EQUAL:
        return (a == b) * ONE;
    case QD_OP_UNEQUAL:
        return (a != b) * ONE;
    case QD_OP_LESS:
        return (a < b) * ONE;
    case QD_OP_AT_MOST:
        return (a <= b) * ONE;
    case QD_OP_GREATER:
        return (a > b) * ONE;
    default:
        return (a >= b) * ONE;
    }
}

// The instructions that find an actor's handle on the stack, under a value when they take one.
static void reach_into(Run *run, const QdInstruction *instruction)
{
    const QdOp op = instruction->op;
    const bool takes_value =
        op == QD_OP_SET_FIELD || op == QD_OP_SET_VARIABLE_OF || op == QD_OP_ACT || op == QD_OP_START;
    const int32_t value = *run->top;
    QdActor *actor = qd_actor(run->context->state, run->top[-takes_value]);
    run->top -= takes_value ? 2 : 0;
    if (op == QD_OP_IS || op == QD_OP_IN) {
        *run->top =
            (actor != NULL && (op == QD_OP_IS ? (actor->definition->casts >> instruction->number & 1) != 0
                                              : actor->state->name == instruction->name)) *
            ONE;
    } else if (actor == NULL) {
        run->fault = QD_NO_PARTNER;
    } else if (op == QD_OP_FIELD) {
        *run->top = read_field(run->context->state, actor, (QdActorField)instruction->number);
    } else if (op == QD_OP_SET_FIELD) {
        write_field(run->context->state, actor, (QdActorField)instruction->number, value);
    } else if (op == QD_OP_START) {
        if (value != 0)
            qd_actor_attach(run->context->state, actor, run->context->self);
        qd_actor_begin(run->context->state, actor);
    } else if (op == QD_OP_ACT) {
        run->fault = qd_perform(run->context, instruction, actor, value);
    } else {
        const int32_t slot = qd_definition_variable(actor->definition, instruction->name);
        if (slot < 0)
            run->fault = QD_NO_VARIABLE;
        else if (takes_value)
            actor->variables[slot] = value;
        else
            *run->top = actor->variables[slot];
    }
}

// Nothing is spawned inside a wall, and that is no fault.
static bool spawn(Run *run, QdName name)
{
    QdClockworkState *state = run->context->state;
    const QdActor *self = run->context->self;
    const QdActor model = {qd_program_find(state->setting->program, name, false)};
    if (!qd_body_fits(state, &model, qd_body_at(model.definition, qd_actor_feet(self))))
        return false;
    QdActor *actor = state->spawns++ < QD_MAX_SPAWNS_A_TICK
                         ? qd_actor_new(state, model.definition, qd_actor_feet(self))
                         : NULL;
    if (actor == NULL) {
        run->fault = QD_TOO_MANY_SPAWNS;
        return false;
    }
    actor->owner = self->handle;
    actor->facing = self->facing;
    *++run->top = actor->handle;
    return true;
}

// Returns whether to jump.
static inline bool execute(Run *run, const QdInstruction *instruction)
{
    const QdActorContext *context = run->context;
    int32_t *top = run->top;
    switch (instruction->op) {
    case QD_OP_PUSH:
        *++run->top = instruction->number;
        break;
    case QD_OP_COPY:
        *++run->top = *top;
        break;
    case QD_OP_SELF:
        *++run->top = context->self->handle;
        break;
    case QD_OP_OTHER:
        *++run->top = context->other;
        break;
    case QD_OP_SENSE:
    case QD_OP_SENSE_HAS:
        *++run->top = read_sense(context, instruction, &run->fault);
        break;
    case QD_OP_VARIABLE:
        *++run->top = context->self->variables[instruction->number];
        break;
    case QD_OP_SET_VARIABLE:
        context->self->variables[instruction->number] = *run->top--;
        break;
    case QD_OP_SHARED:
        *++run->top = context->state->shared[instruction->number];
        break;
    case QD_OP_SET_SHARED:
        context->state->shared[instruction->number] = *run->top--;
        break;
    case QD_OP_CALL:
        call(run, (QdFunction)instruction->number);
        break;
    case QD_OP_ACT_WITH:
        g_assert(instruction->number == QD_ACT_PLACE);
        run->top -= 2;
        qd_actor_put(context->state, context->self, (QdPoint){top[-1], *top});
        break;
    case QD_OP_SPAWN:
        return !spawn(run, instruction->name);
    case QD_OP_JUMP:
        return true;
    case QD_OP_JUMP_UNLESS:
        return *run->top-- == 0;
    case QD_OP_AND:
    case QD_OP_OR:
        run->top -= (*top != 0) == (instruction->op == QD_OP_AND);
        return run->top == top;
    case QD_OP_NOT:
        *top = (*top == 0) * ONE;
        break;
    case QD_OP_NEGATE:
        *top = -*top;
        break;
    case QD_OP_FIELD:
    case QD_OP_SET_FIELD:
    case QD_OP_VARIABLE_OF:
    case QD_OP_SET_VARIABLE_OF:
    case QD_OP_IS:
    case QD_OP_IN:
    case QD_OP_ACT:
    case QD_OP_START:
        reach_into(run, instruction);
        break;
    default:
        *--run->top = combine(run, instruction->op, top[-1], *top);
    }
    return false;
}

int32_t qd_actor_run_actions(const QdActorContext *context, QdCode code)
{
    const QdInstruction *program = (const QdInstruction *)context->state->setting->program->code->data;
    // A run begins inside another only through a transition, which deepens the chain, or to read a guard or a
    // pose. Neither of those begins a third.
    static _Thread_local int32_t stacks[QD_LONGEST_CHAIN + 3][QD_STACK_SIZE];
    static _Thread_local size_t depth;
    g_assert(depth < G_N_ELEMENTS(stacks));
    int32_t *stack = stacks[depth++];
    stack[0] = 0;
    Run run = {context, stack};
    for (const QdInstruction *at = program + code; at->op != QD_OP_END;) {
        const bool jumps = --context->state->work >= 0 && execute(&run, at);
        run.fault = context->state->work < 0 && run.fault == QD_NO_FAULT ? QD_TOO_MUCH_WORK : run.fault;
        if (run.fault != QD_NO_FAULT) {
            qd_clockwork_fault(context->state,
                               (QdFault){run.fault, context->self->definition, at->line, at->name});
            break;
        }
        if (G_UNLIKELY(context->readings != NULL))
            qd_note_reading(context->state, context->readings, at, *run.top);
        at = jumps ? program + at->number : at + 1;
    }
    depth--;
    return run.fault == QD_NO_FAULT ? *run.top : 0;
}
