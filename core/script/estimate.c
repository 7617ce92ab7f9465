#include "script/estimate.h"

#include "script/common-words.h"

#define ONE QD_PIXELS(1)

// Jumps only go forwards, and nest, so those still to land are a stack with the nearest on top.
typedef struct {
    QdCode target;
    int32_t height;
    bool has_value;
    QdEstimate value;
} Jump;

typedef struct {
    const QdReading *reading;
    QdEstimate stack[QD_STACK_SIZE];
    Jump jumps[QD_STACK_SIZE];
    int32_t height, n_jumps;
    bool is_live; ///< The instruction before can lead here.
} Reader;

static QdEstimate between(int64_t a, int64_t b)
{
    return (QdEstimate){(int32_t)CLAMP(MIN(a, b), -INT32_MAX, INT32_MAX),
                        (int32_t)CLAMP(MAX(a, b), -INT32_MAX, INT32_MAX)};
}

static QdEstimate either(QdEstimate a, QdEstimate b)
{
    return (QdEstimate){MIN(a.low, b.low), MAX(a.high, b.high), a.whom == b.whom ? a.whom : QD_ANYONE};
}

static QdEstimate truth(bool must, bool may)
{
    return (QdEstimate){must * ONE, may * ONE};
}

static QdEstimate combine(QdOp op, QdEstimate a, QdEstimate b)
{
    const bool may_equal = a.low <= b.high && b.low <= a.high;
    const bool must_equal = may_equal && a.low == a.high && b.low == b.high;
    switch (op) {
    case QD_OP_ADD:
        return between((int64_t)a.low + b.low, (int64_t)a.high + b.high);
    case QD_OP_SUBTRACT:
        return between((int64_t)a.low - b.high, (int64_t)a.high - b.low);
    case QD_OP_MULTIPLY:
        return either(between((int64_t)a.low * b.low / ONE, (int64_t)a.low * b.high / ONE),
                      between((int64_t)a.high * b.low / ONE, (int64_t)a.high * b.high / ONE));
    case QD_OP_DIVIDE:
        return b.low == b.high && b.low != 0
                   ? between((int64_t)a.low * ONE / b.low, (int64_t)a.high * ONE / b.low)
                   : QD_UNKNOWN;
    case QD_OP_EQUAL:
        return truth(must_equal, may_equal);
    case QD_OP_UNEQUAL:
        return truth(!may_equal, !must_equal);
    case QD_OP_LESS:
        return truth(a.high < b.low, a.low < b.high);
    case QD_OP_AT_MOST:
        return truth(a.high <= b.low, a.low <= b.high);
    case QD_OP_GREATER:
        return truth(a.low > b.high, a.high > b.low);
    default:
        return truth(a.low >= b.high, a.high >= b.low);
    }
}

static QdEstimate call(QdFunction function, const QdEstimate *values)
{
    if (function == QD_FUNCTION_RANDOM)
        return between(0, MAX(values->high, 1) - 1);
    if (function == QD_FUNCTION_MIN)
        return between(MIN(values[0].low, values[1].low), MIN(values[0].high, values[1].high));
    if (function == QD_FUNCTION_MAX)
        return between(MAX(values[0].low, values[1].low), MAX(values[0].high, values[1].high));
    return QD_UNKNOWN;
}

static void push(Reader *reader, QdEstimate value)
{
    reader->stack[reader->height++] = value;
}

static QdEstimate pop(Reader *reader)
{
    return reader->stack[--reader->height];
}

// The jump past an `else` lands beyond the one into it, so it goes under that.
static void branch(Reader *reader, QdCode target, const QdEstimate *value, bool may_jump, bool may_go_on)
{
    reader->is_live = may_go_on;
    if (!may_jump || reader->n_jumps == QD_STACK_SIZE)
        return;
    Jump *jump = &reader->jumps[reader->n_jumps++];
    for (; jump > reader->jumps && jump[-1].target < target; jump--)
        *jump = jump[-1];
    *jump = (Jump){target, reader->height, value != NULL, value != NULL ? *value : QD_UNKNOWN};
}

static void land(Reader *reader)
{
    const Jump jump = reader->jumps[--reader->n_jumps];
    reader->height = jump.height;
    if (jump.has_value)
        push(reader, reader->is_live ? either(reader->stack[jump.height], jump.value) : jump.value);
    reader->is_live = true;
}

static void test(Reader *reader, const QdInstruction *at)
{
    const QdEstimate value = pop(reader);
    if (at->op == QD_OP_OR)
        branch(reader, at->number, &value, qd_may_hold(value), !qd_must_hold(value));
    else
        branch(reader, at->number, at->op == QD_OP_AND ? &(QdEstimate){0} : NULL, !qd_must_hold(value),
               qd_may_hold(value));
}

static void act(Reader *reader, const QdInstruction *at)
{
    QdIntent intent = {at, .is_certain = reader->n_jumps == 0};
    if (at->op == QD_OP_SPAWN) {
        push(reader, QD_UNKNOWN);
    } else {
        intent.amount = pop(reader);
        intent.target = pop(reader).whom;
    }
    reader->reading->act(&intent, reader->reading->data);
}

static void read_instruction(Reader *reader, const QdInstruction *at)
{
    const QdReading *reading = reader->reading;
    QdEstimate value;
    switch (at->op) {
    case QD_OP_PUSH:
        push(reader, qd_exactly(at->number));
        break;
    case QD_OP_COPY:
        push(reader, reader->stack[reader->height - 1]);
        break;
    case QD_OP_SELF:
    case QD_OP_OTHER:
        push(reader, (QdEstimate){-INT32_MAX, INT32_MAX, at->op == QD_OP_SELF ? QD_ITSELF : QD_THE_OTHER});
        break;
    case QD_OP_SENSE:
    case QD_OP_SENSE_HAS:
    case QD_OP_SHARED:
        push(reader, QD_UNKNOWN);
        break;
    case QD_OP_VARIABLE:
        push(reader, reading->variables[at->number]);
        break;
    case QD_OP_SET_VARIABLE:
        value = pop(reader);
        reading->variables[at->number] =
            reader->n_jumps == 0 ? value : either(value, reading->variables[at->number]);
        break;
    case QD_OP_SET_SHARED:
        pop(reader);
        if (g_strcmp0(at->name, reading->program->vocabulary->score) == 0)
            reading->act(&(QdIntent){&(QdInstruction){QD_OP_ACT, QD_ACT_COLLECT}}, reading->data);
        break;
    case QD_OP_FIELD:
    case QD_OP_VARIABLE_OF:
    case QD_OP_IN:
        reader->stack[reader->height - 1] = QD_UNKNOWN;
        break;
    case QD_OP_SET_FIELD:
    case QD_OP_SET_VARIABLE_OF:
    case QD_OP_ACT_WITH:
    case QD_OP_START:
        reader->height -= 2;
        break;
    case QD_OP_IS:
        push(reader, pop(reader).whom != QD_THE_OTHER
                         ? truth(false, true)
                         : truth((reading->casts >> at->number & 1) != 0,
                                 (reading->possible_casts >> at->number & 1) != 0));
        break;
    case QD_OP_CALL:
        reader->height -= qd_functions[at->number].n_arguments;
        push(reader, call((QdFunction)at->number, &reader->stack[reader->height]));
        break;
    case QD_OP_ACT:
    case QD_OP_SPAWN:
        act(reader, at);
        break;
    case QD_OP_JUMP:
        branch(reader, at->number, NULL, true, false);
        break;
    case QD_OP_JUMP_UNLESS:
    case QD_OP_AND:
    case QD_OP_OR:
        test(reader, at);
        break;
    case QD_OP_NOT:
        value = pop(reader);
        push(reader, truth(!qd_may_hold(value), !qd_must_hold(value)));
        break;
    case QD_OP_NEGATE:
        push(reader, combine(QD_OP_SUBTRACT, qd_exactly(0), pop(reader)));
        break;
    default:
        value = pop(reader);
        push(reader, combine(at->op, pop(reader), value));
    }
}

QdEstimate qd_estimate_code(const QdReading *reading, QdCode code)
{
    const QdInstruction *program = (const QdInstruction *)reading->program->code->data;
    // Clearing its stacks would cost more than reading most code.
    Reader reader;
    reader.reading = reading;
    reader.height = reader.n_jumps = 0;
    reader.is_live = true;
    while (--*reading->steps >= 0 && (reader.is_live || reader.n_jumps > 0)) {
        if (reader.n_jumps > 0 && (!reader.is_live || reader.jumps[reader.n_jumps - 1].target == code)) {
            code = reader.jumps[reader.n_jumps - 1].target;
            land(&reader);
        } else if (program[code].op == QD_OP_END) {
            return reader.height > 0 ? pop(&reader) : QD_UNKNOWN;
        } else {
            read_instruction(&reader, &program[code++]);
        }
    }
    return QD_UNKNOWN;
}
