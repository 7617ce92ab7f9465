#include "games/clockwork/interpreter.h"

#include "games/clockwork/actions.h"
#include "games/clockwork/body.h"
#include "games/clockwork/debug.h"
#include "games/clockwork/fault.h"
#include "games/clockwork/fields.h"

// A stack machine, and the transitions that it runs for. Each can start the other: a transition has actions,
// and `send` or `spawn` sets off a transition.
//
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
        *run->top = qd_actor_read_field(run->context->state, actor, (QdActorField)instruction->number);
    } else if (op == QD_OP_SET_FIELD) {
        qd_actor_write_field(run->context->state, actor, (QdActorField)instruction->number, value);
    } else if (op == QD_OP_START) {
        if (value != 0)
            qd_actor_attach(run->context->state, actor, run->context->self);
        qd_actor_begin(run->context->state, actor);
    } else if (op == QD_OP_ACT && instruction->number == QD_ACT_SEND) {
        qd_actor_trigger(&(QdActorContext){run->context->state, actor, run->context->self->handle},
                         QD_ON_EVENT, instruction->name);
    } else if (op == QD_OP_ACT) {
        run->fault = qd_actor_perform(run->context, instruction, actor, value);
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
        *++run->top = qd_actor_read_sense(context, instruction, &run->fault);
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

int32_t qd_actor_run_code(const QdActorContext *context, QdCode code)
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

void qd_actor_choose_pose(QdClockworkState *state, QdActor *actor)
{
    const GArray *poses = actor->state->poses;
    int32_t animation = -1;
    for (guint i = 0; i < poses->len && animation < 0; i++) {
        const QdPose *pose = &g_array_index(poses, QdPose, i);
        if (pose->condition == 0 || qd_actor_run_code(&(QdActorContext){state, actor}, pose->condition) != 0)
            animation = qd_definition_animation(actor->definition, pose->animation);
    }
    actor->animation_ticks = animation == actor->animation ? actor->animation_ticks : 0;
    actor->animation = animation;
}

void qd_actor_begin(QdClockworkState *state, QdActor *actor)
{
    qd_actor_trigger(&(QdActorContext){state, actor}, QD_ON_ENTER, NULL);
    qd_actor_choose_pose(state, actor);
}

static bool is_due(const QdActorContext *context, const QdTransition *transition)
{
    if (transition->seconds == 0)
        return true;
    const int32_t seconds = qd_actor_run_code(context, transition->seconds);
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
        qd_actor_run_code(context, transition->actions);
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
        return qd_actor_run_code(context, transition->guard) != 0;
    g_autoptr(GString) readings = g_string_new(NULL);
    QdActorContext watched = *context;
    watched.readings = readings;
    const bool holds = qd_actor_run_code(&watched, transition->guard) != 0;
    if (!holds)
        qd_note_transition(context, transition, readings);
    return holds;
}

bool qd_actor_trigger(const QdActorContext *context, QdTrigger trigger, QdName name)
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
