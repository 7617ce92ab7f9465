#include "script/actions.h"

#include "base/i18n.h"
#include "script/expression.h"
#include "script/names.h"

static void parse_block(QdParser *parser);

// The instruction that writes what another reads; QD_OP_END when there is none.
static QdOp writing_op(QdOp reading)
{
    switch (reading) {
    case QD_OP_VARIABLE:
        return QD_OP_SET_VARIABLE;
    case QD_OP_SHARED:
        return QD_OP_SET_SHARED;
    case QD_OP_FIELD:
        return QD_OP_SET_FIELD;
    case QD_OP_VARIABLE_OF:
        return QD_OP_SET_VARIABLE_OF;
    default:
        return QD_OP_END;
    }
}

// Takes back the instruction that read a place, and checks that the place can be written.
static QdInstruction take_place(QdParser *parser, const QdToken *start, bool is_own)
{
    GArray *code = parser->program->code;
    QdInstruction place = g_array_index(code, QdInstruction, code->len - 1);
    // Where it cannot be set, a field that yields can only mean the other object's variable.
    if (place.op == QD_OP_FIELD && parser->vocabulary->fields[place.number].yields &&
        !parser->vocabulary->fields[place.number].is_writable && !is_own) {
        place.op = QD_OP_VARIABLE_OF;
        qd_parser_mention_token(parser, QD_ANY_VARIABLE_NAME,
                                &(QdToken){QD_TOKEN_WORD, place.name, 0, start->line, start->column,
                                           start->offset, start->script});
    }
    const bool is_place = writing_op(place.op) != QD_OP_END &&
                          (place.op != QD_OP_FIELD || parser->vocabulary->fields[place.number].is_writable);
    if (!is_place)
        qd_parser_fail(parser, start, _("`%s` can be read but not set; use a variable of your own"),
                       place.name != NULL ? place.name : start->text);
    if (!parser->has_failed)
        g_array_set_size(code, code->len - 1);
    return place;
}

static void emit_write(QdParser *parser, QdInstruction place)
{
    qd_parser_emit(parser, writing_op(place.op), place.number, place.name);
}

static void parse_assignment(QdParser *parser)
{
    const QdToken start = parser->token;
    const bool is_own = parser->at[strspn(parser->at, " \t")] != '.';
    qd_parse_access(parser);
    const QdInstruction place = take_place(parser, &start, is_own);
    const bool adds = qd_parser_takes(parser, "+=");
    const bool is_change = adds || qd_parser_takes(parser, "-=");
    if (!is_change)
        qd_parser_expect(parser, "=");
    parser->definition->can_score |=
        adds && place.op == QD_OP_SHARED && g_strcmp0(place.name, parser->vocabulary->score) == 0;
    if (is_change && (place.op == QD_OP_FIELD || place.op == QD_OP_VARIABLE_OF))
        qd_parser_emit(parser, QD_OP_COPY, 0, NULL);
    if (is_change)
        qd_parser_emit(parser, place.op, place.number, place.name);
    qd_parse_expression(parser);
    if (is_change)
        qd_parser_emit(parser, adds ? QD_OP_ADD : QD_OP_SUBTRACT, 0, NULL);
    emit_write(parser, place);
}

static void parse_if(QdParser *parser)
{
    qd_parse_expression(parser);
    QdCode jump = qd_parser_emit(parser, QD_OP_JUMP_UNLESS, 0, NULL);
    parse_block(parser);
    if (qd_parser_takes_ahead(parser, "else")) {
        const QdCode past = qd_parser_emit(parser, QD_OP_JUMP, 0, NULL);
        qd_parser_land(parser, jump);
        jump = past;
        if (qd_parser_descend(parser))
            (qd_parser_takes(parser, "if") ? parse_if : parse_block)(parser);
        parser->depth--;
    }
    qd_parser_land(parser, jump);
}

static void parse_spawn(QdParser *parser)
{
    const QdCode spawn = qd_parser_emit(parser, QD_OP_SPAWN, 0, qd_parser_mention(parser, QD_OBJECT_NAME));
    if (qd_parser_takes(parser, "(")) {
        do {
            const QdToken start = parser->token;
            qd_parser_emit(parser, QD_OP_COPY, 0, NULL);
            qd_parse_member(parser);
            const QdInstruction place = take_place(parser, &start, false);
            qd_parser_expect(parser, ":");
            qd_parse_expression(parser);
            emit_write(parser, place);
        } while (qd_parser_takes(parser, ","));
        qd_parser_expect(parser, ")");
    }
    qd_parser_emit(parser, QD_OP_PUSH, qd_parser_takes(parser, "attached"), NULL);
    qd_parser_emit(parser, QD_OP_START, 0, NULL);
    qd_parser_land(parser, spawn);
}

static void parse_arguments(QdParser *parser, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (i > 0)
            qd_parser_expect(parser, ",");
        qd_parse_expression(parser);
    }
}

static void parse_target(QdParser *parser, const QdActionSyntax *action)
{
    const QdActionTarget target = action->target;
    const bool may_be_named = target == QD_TARGET_NAMED_OR_SELF || target == QD_TARGET_NAMED_OR_OTHER;
    const bool sees_amount = action->amount_word != NULL && qd_parser_sees(parser, action->amount_word);
    if (target == QD_TARGET_NAMED || (may_be_named && parser->token.kind == QD_TOKEN_WORD && !sees_amount))
        qd_parse_access(parser);
    else
        qd_parser_emit(parser,
                       target == QD_TARGET_OTHER || target == QD_TARGET_NAMED_OR_OTHER ? QD_OP_OTHER
                                                                                       : QD_OP_SELF,
                       0, NULL);
}

static bool takes_amount(QdParser *parser, const QdActionSyntax *action)
{
    const bool has_word = action->amount_word != NULL && *action->amount_word != '\0';
    if (action->needs_amount && has_word)
        qd_parser_expect(parser, action->amount_word);
    if (action->needs_amount || action->amount_word == NULL)
        return action->needs_amount;
    return has_word ? qd_parser_takes(parser, action->amount_word)
                    : parser->token.kind == QD_TOKEN_WORD || parser->token.kind == QD_TOKEN_NUMBER;
}

static void parse_amount(QdParser *parser, int32_t index)
{
    if (!takes_amount(parser, &parser->vocabulary->actions[index])) {
        qd_parser_emit(parser, QD_OP_PUSH, QD_NO_AMOUNT, NULL);
        return;
    }
    const int32_t variable = parser->token.kind == QD_TOKEN_WORD
                                 ? qd_definition_variable(parser->definition, parser->token.text)
                                 : -1;
    if (index != QD_ACT_SAY)
        qd_parse_expression(parser);
    else if (variable >= 0 && parser->definition->variables[variable].is_text)
        qd_parser_emit(parser, QD_OP_VARIABLE, variable, qd_parser_next(parser).text);
    else
        qd_parser_emit(parser, QD_OP_PUSH, qd_parser_speech(parser), NULL);
}

static void parse_action(QdParser *parser, int32_t index)
{
    const QdActionSyntax *action = &parser->vocabulary->actions[index];
    QdDefinition *definition = parser->definition;
    const QdToken word = qd_parser_next(parser);
    definition->can_win |= action->wins;
    definition->can_score |= index == QD_ACT_COLLECT;
    definition->teleports |= index == QD_ACT_TELEPORT;
    definition->gives_power |= index == QD_ACT_POWER || index == QD_ACT_TELEPORT;
    if (action->particle != NULL)
        qd_parser_expect(parser, action->particle);
    if (action->n_arguments > 0) {
        parse_arguments(parser, action->n_arguments);
        qd_parser_emit(parser, QD_OP_ACT_WITH, index, NULL);
        return;
    }
    int32_t part = action->options != NULL ? qd_parser_choose(parser, QD_TABLE(action->options)) : 0;
    QdName name = action->names_block ? qd_parser_mention(parser, QD_BLOCK_NAME) : NULL;
    parse_target(parser, action);
    if (action->sends_event) {
        name = qd_parser_word(parser).text;
        qd_parser_define(parser, QD_EVENT_NAME, name);
    } else if (action->sends_signal) {
        const QdToken signal = qd_parser_word(parser);
        name = signal.text;
        part = qd_parser_signal(parser, &signal);
        definition->sends |= UINT64_C(1) << part;
    }
    parse_amount(parser, index);
    const QdCode at = qd_parser_emit(parser, QD_OP_ACT, index, name);
    g_array_index(parser->program->code, QdInstruction, at).part = part;
    g_array_index(parser->program->code, QdInstruction, at).line = word.line;
}

// The row of the action that begins here, or -1. Its word may be a variable that is being set.
static int32_t find_action(const QdParser *parser)
{
    const QdActionSyntax *actions = parser->vocabulary->actions;
    const int32_t action =
        parser->token.kind == QD_TOKEN_WORD ? qd_words_find(QD_TABLE(actions), parser->token.text) : -1;
    if (action < 0 || !actions[action].yields || !qd_parser_has_variable(parser, parser->token.text))
        return action;
    const char *next = parser->at + strspn(parser->at, " \t");
    return *next == '=' || *next == '.' || g_str_has_prefix(next, "+=") || g_str_has_prefix(next, "-=")
               ? -1
               : action;
}

static void parse_statement(QdParser *parser)
{
    const QdToken word = parser->token;
    const QdActionSyntax *actions = parser->vocabulary->actions;
    const int32_t action = find_action(parser);
    if (qd_parser_takes(parser, "if"))
        parse_if(parser);
    else if (qd_parser_takes(parser, "spawn"))
        parse_spawn(parser);
    else if (action < 0)
        parse_assignment(parser);
    else if (actions[action].refusal_in_object != NULL && !parser->definition->is_block)
        qd_parser_fail(parser, &word, "%s", _(actions[action].refusal_in_object));
    else
        parse_action(parser, action);
}

static void parse_block(QdParser *parser)
{
    qd_parser_expect(parser, "{");
    qd_parser_descend(parser);
    for (bool is_first = true; qd_parser_has_more(parser, is_first); is_first = false)
        parse_statement(parser);
    parser->depth--;
}

QdCode qd_parse_actions(QdParser *parser)
{
    const QdCode start = (QdCode)parser->program->code->len;
    parse_block(parser);
    qd_parser_emit(parser, QD_OP_END, 0, NULL);
    return start;
}
