#include "script/interpreter.h"

#include "script/cells.h"
#include "script/fault.h"
#include "script/fields.h"
#include "script/notes.h"
#include "script/perform.h"

#include <string.h>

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
    QdRuntime *runtime = run->context->runtime;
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
        *values = (*values < 0 ? qd_runtime_find(runtime, *values, &(QdBeing){0})
                               : qd_living_actor(runtime, *values) != NULL) *
                  ONE;
        break;
    case QD_FUNCTION_RANDOM:
        *values = qd_random_below(&runtime->random, MAX(*values, 0));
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

// One of the host's own that is gone is no fault, since a script cannot keep a shot from ending.
static bool is_foreign(const QdRuntime *runtime, QdHandle handle)
{
    return handle < 0 && runtime->host->find != NULL;
}

// The slot of the variable that an instruction means, or -1.
static int32_t variable_meant(const QdActor *actor, const QdInstruction *instruction)
{
    const bool is_field = instruction->op == QD_OP_FIELD || instruction->op == QD_OP_SET_FIELD;
    return actor != NULL && (!is_field || actor->definition->vocabulary->fields[instruction->number].yields)
               ? qd_definition_variable(actor->definition, instruction->name)
               : -1;
}

static void read_member(Run *run, const QdInstruction *instruction)
{
    const QdRuntime *runtime = run->context->runtime;
    const QdActor *actor = qd_actor(runtime, *run->top);
    const int32_t slot = variable_meant(actor, instruction);
    if (actor == NULL && !is_foreign(runtime, *run->top))
        run->fault = QD_NO_PARTNER;
    else if (slot >= 0)
        *run->top = actor->variables[slot];
    else if (instruction->op == QD_OP_FIELD)
        *run->top = qd_read_field(runtime, run->context->self, *run->top, instruction->number);
    else
        run->fault = QD_NO_VARIABLE;
}

static void write_member(Run *run, const QdInstruction *instruction)
{
    QdRuntime *runtime = run->context->runtime;
    const int32_t value = *run->top--;
    const QdHandle who = *run->top--;
    QdActor *actor = qd_actor(runtime, who);
    const int32_t slot = variable_meant(actor, instruction);
    if (actor == NULL)
        run->fault = is_foreign(runtime, who) ? QD_NOT_SCRIPTED : QD_NO_PARTNER;
    else if (slot >= 0)
        actor->variables[slot] = value;
    else if (instruction->op == QD_OP_SET_FIELD)
        qd_write_field(runtime, actor, instruction->number, value);
    else
        run->fault = QD_NO_VARIABLE;
}

static void act(Run *run, const QdInstruction *instruction)
{
    const QdActorContext *context = run->context;
    const QdDeed deed = {instruction->number, instruction->part, run->top[-1], *run->top};
    QdActor *target = qd_actor(context->runtime, deed.target);
    run->top -= 2;
    if (target == NULL && !is_foreign(context->runtime, deed.target) &&
        !context->self->definition->vocabulary->actions[deed.action].allows_nobody)
        run->fault = QD_NO_PARTNER;
    else if (deed.action != QD_ACT_SEND)
        run->fault = qd_perform(context, &deed, instruction->name);
    else if (target != NULL)
        qd_actor_trigger(&(QdActorContext){context->runtime, target, context->self->handle}, QD_ON_EVENT,
                         instruction->name);
}

static void start(Run *run)
{
    QdRuntime *runtime = run->context->runtime;
    const bool is_attached = *run->top-- != 0;
    QdActor *actor = qd_actor(runtime, *run->top--);
    g_assert(actor != NULL);
    if (is_attached)
        qd_actor_attach(runtime, actor, run->context->self);
    qd_actor_begin(runtime, actor);
}

static bool is_cast(const QdRuntime *runtime, QdHandle who, int32_t flag)
{
    QdBeing being;
    return qd_runtime_find(runtime, who, &being) && (being.casts >> flag & 1) != 0;
}

static bool is_in(const QdRuntime *runtime, QdHandle who, QdName state)
{
    const QdActor *actor = qd_actor(runtime, who);
    return actor != NULL && actor->state->name == state;
}

// Nothing is spawned inside a wall, and that is no fault.
static bool spawn(Run *run, QdName name)
{
    QdRuntime *runtime = run->context->runtime;
    const QdActor *self = run->context->self;
    const QdDefinition *definition = qd_program_find(runtime->setting->program, name, false);
    if (!runtime->host->has_room(runtime, definition, qd_actor_feet(self)))
        return false;
    QdActor *actor = runtime->spawns++ < QD_MAX_SPAWNS_A_TICK
                         ? qd_actor_new(runtime, definition, qd_actor_feet(self))
                         : NULL;
    if (actor == NULL) {
        run->fault = QD_TOO_MANY_SPAWNS;
        return false;
    }
    actor->owner = self->handle;
    actor->facing = self->facing;
    actor->heading = self->heading;
    *++run->top = actor->handle;
    return true;
}

static inline int32_t read_shared(const QdActorContext *context, int32_t index)
{
    const QdRuntime *runtime = context->runtime;
    return runtime->asks_host_for_shared ? runtime->host->read_shared(context, index)
                                         : runtime->shared[index];
}

static inline void write_shared(const QdActorContext *context, int32_t index, int32_t value)
{
    if (context->runtime->asks_host_for_shared)
        context->runtime->host->write_shared(context, index, value);
    else
        context->runtime->shared[index] = value;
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
        *++run->top = context->runtime->host->read_sense(context, instruction, &run->fault);
        break;
    case QD_OP_VARIABLE:
        *++run->top = context->self->variables[instruction->number];
        break;
    case QD_OP_SET_VARIABLE:
        context->self->variables[instruction->number] = *run->top--;
        break;
    case QD_OP_SHARED:
        *++run->top = read_shared(context, instruction->number);
        break;
    case QD_OP_SET_SHARED:
        write_shared(context, instruction->number, *run->top--);
        break;
    case QD_OP_CALL:
        call(run, (QdFunction)instruction->number);
        break;
    case QD_OP_ACT_WITH:
        g_assert(instruction->number == QD_ACT_PLACE);
        run->top -= 2;
        context->runtime->host->put(context->runtime, context->self->handle, (QdPoint){top[-1], *top});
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
    case QD_OP_VARIABLE_OF:
        read_member(run, instruction);
        break;
    case QD_OP_SET_FIELD:
    case QD_OP_SET_VARIABLE_OF:
        write_member(run, instruction);
        break;
    case QD_OP_IS:
        *top = is_cast(context->runtime, *top, instruction->number) * ONE;
        break;
    case QD_OP_IN:
        *top = is_in(context->runtime, *top, instruction->name) * ONE;
        break;
    case QD_OP_ACT:
        act(run, instruction);
        break;
    case QD_OP_START:
        start(run);
        break;
    default:
        *--run->top = combine(run, instruction->op, top[-1], *top);
    }
    return false;
}

int32_t qd_actor_run_code(const QdActorContext *context, QdCode code)
{
    const QdInstruction *program = (const QdInstruction *)context->runtime->setting->program->code->data;
    // A run begins inside another only through a transition, which deepens the chain, or to read a guard or a
    // pose. Neither of those begins a third.
    static _Thread_local int32_t stacks[QD_LONGEST_CHAIN + 3][QD_STACK_SIZE];
    static _Thread_local size_t depth;
    g_assert(depth < G_N_ELEMENTS(stacks));
    int32_t *stack = stacks[depth++];
    stack[0] = 0;
    Run run = {context, stack};
    for (const QdInstruction *at = program + code; at->op != QD_OP_END;) {
        const bool jumps = --context->runtime->work >= 0 && execute(&run, at);
        run.fault = context->runtime->work < 0 && run.fault == QD_NO_FAULT ? QD_TOO_MUCH_WORK : run.fault;
        if (run.fault != QD_NO_FAULT) {
            qd_runtime_fault(context->runtime,
                             (QdFault){run.fault, context->self->definition, at->line, at->name});
            break;
        }
        if (G_UNLIKELY(context->readings != NULL))
            qd_note_reading(context->runtime, context->readings, at, *run.top);
        at = jumps ? program + at->number : at + 1;
    }
    depth--;
    return run.fault == QD_NO_FAULT ? *run.top : 0;
}

void qd_actor_choose_pose(QdRuntime *runtime, QdActor *actor)
{
    const GArray *poses = actor->state->poses;
    int32_t animation = -1;
    for (guint i = 0; i < poses->len && animation < 0; i++) {
        const QdPose *pose = &g_array_index(poses, QdPose, i);
        if (pose->condition == 0 ||
            qd_actor_run_code(&(QdActorContext){runtime, actor}, pose->condition) != 0)
            animation = qd_definition_animation(actor->definition, pose->animation);
    }
    actor->animation_ticks = animation == actor->animation ? actor->animation_ticks : 0;
    actor->animation = animation;
}

void qd_actor_read_controller(QdRuntime *runtime, QdActor *actor, const QdController *controller,
                              int32_t values[QD_MAX_CONTROLLER_PARAMETERS])
{
    static const QdCode CONSTANT[QD_MAX_CONTROLLER_PARAMETERS];
    memcpy(values, controller->values, sizeof controller->values);
    if (memcmp(controller->codes, CONSTANT, sizeof CONSTANT) == 0)
        return;
    for (size_t i = 0; i < QD_MAX_CONTROLLER_PARAMETERS; i++) {
        if (controller->codes[i] != 0)
            values[i] = qd_actor_run_code(&(QdActorContext){runtime, actor}, controller->codes[i]);
    }
}

void qd_actor_begin(QdRuntime *runtime, QdActor *actor)
{
    qd_actor_trigger(&(QdActorContext){runtime, actor}, QD_ON_ENTER, NULL);
    qd_actor_choose_pose(runtime, actor);
}

static bool is_due(const QdActorContext *context, const QdTransition *transition)
{
    if (transition->seconds == 0)
        return true;
    const int32_t seconds = qd_actor_run_code(context, transition->seconds);
    const int64_t ticks = MAX(qd_fixed_scale(seconds, qd_runtime_rate(context->runtime)), 1);
    if (transition->trigger == QD_ON_EVERY)
        return context->self->ticks > 0 && context->self->ticks % ticks == 0;
    // One that leaves the state keeps trying, since its guard or a body in the cell may hold it up.
    return transition->target != NULL ? context->self->ticks >= ticks : context->self->ticks == ticks;
}

// A block's cell takes the shape of its new state. Going back to rest ends its actor, unless it is lasting.
static bool take(const QdActorContext *context, const QdTransition *transition)
{
    QdActor *actor = context->self;
    const QdDefinition *definition = actor->definition;
    const QdScriptState *target = transition->target != NULL
                                      ? &g_array_index(definition->states, QdScriptState,
                                                       qd_definition_state(definition, transition->target))
                                      : NULL;
    if (target != NULL && definition->is_block && !qd_block_reshape(context->runtime, actor, target))
        return false;
    if (qd_is_watched(context))
        qd_note_transition(context, transition, NULL);
    if (transition->actions != 0)
        qd_actor_run_code(context, transition->actions);
    if (target == NULL || actor->life != QD_ALIVE)
        return true;
    actor->state = target;
    actor->ticks = actor->animation_ticks = 0;
    actor->spent_areas = 0;
    // Within a chain its own code may still be running, so no spawn may have its slot yet.
    if (!definition->is_block || definition->is_lasting || target != qd_definition_rest(definition))
        qd_actor_begin(context->runtime, actor);
    else if (context->runtime->depth > 1)
        qd_actor_discard(context->runtime, actor);
    else
        qd_actor_vacate(context->runtime, actor);
    return true;
}

static bool guard_holds(const QdActorContext *context, const QdTransition *transition)
{
    if (!qd_is_watched(context) || !context->runtime->journal->wants_refusals)
        return qd_actor_run_code(context, transition->guard) != 0;
    g_autoptr(GString) readings = g_string_new(NULL);
    QdActorContext watched = *context;
    watched.readings = readings;
    const bool holds = qd_actor_run_code(&watched, transition->guard) != 0;
    if (!holds)
        qd_note_transition(context, transition, readings);
    return holds;
}

bool qd_actor_trigger(const QdActorContext *context, int32_t trigger, QdName name)
{
    QdRuntime *runtime = context->runtime;
    const QdScriptState *current = context->self->state;
    if ((current->triggers >> trigger & 1) == 0 || context->self->life != QD_ALIVE)
        return false;
    for (guint i = 0; i < current->transitions->len && runtime->work-- > 0; i++) {
        const QdTransition *transition = &g_array_index(current->transitions, QdTransition, i);
        if (transition->trigger != trigger || (transition->name != NULL && transition->name != name) ||
            !is_due(context, transition) || (transition->guard != 0 && !guard_holds(context, transition)))
            continue;
        if (runtime->depth >= QD_LONGEST_CHAIN) {
            qd_runtime_fault(runtime,
                             (QdFault){QD_ENDLESS_CHAIN, context->self->definition, transition->line});
            return false;
        }
        runtime->depth++;
        const bool was_taken = take(context, transition);
        runtime->depth--;
        return was_taken;
    }
    if (G_UNLIKELY(runtime->work < 0))
        qd_runtime_fault(
            runtime, (QdFault){QD_TOO_MUCH_WORK, context->self->definition, context->self->definition->line});
    return false;
}
