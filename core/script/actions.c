#include "script/parser.h"

#include "base/i18n.h"

static void parse_block(QdParser *parser);

// Takes back the instruction that read a place, and checks that the place can be written.
static QdInstruction take_place(QdParser *parser, const QdToken *start)
{
    GArray *code = parser->program->code;
    const QdInstruction place = g_array_index(code, QdInstruction, code->len - 1);
    const bool is_place = place.op == QD_OP_VARIABLE || place.op == QD_OP_SHARED ||
                          place.op == QD_OP_VARIABLE_OF ||
                          (place.op == QD_OP_FIELD && place.number < QD_FIELD_WIDTH);
    if (!is_place)
        qd_parser_fail(parser, start, _("`%s` can be read but not set; use a variable of your own"),
                       place.name != NULL ? place.name : start->text);
    if (!parser->has_failed)
        g_array_set_size(code, code->len - 1);
    return place;
}

static void emit_write(QdParser *parser, QdInstruction place)
{
    qd_parser_emit(parser, (QdOp)(place.op + 1), place.number, place.name);
}

static void parse_assignment(QdParser *parser)
{
    const QdToken start = parser->token;
    qd_parse_access(parser);
    const QdInstruction place = take_place(parser, &start);
    const bool adds = qd_parser_takes(parser, "+=");
    const bool is_change = adds || qd_parser_takes(parser, "-=");
    if (!is_change)
        qd_parser_expect(parser, "=");
    parser->definition->can_score |= adds && place.op == QD_OP_SHARED && place.number == QD_SHARED_GEARS;
    if (is_change && place.op >= QD_OP_FIELD)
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
            const QdInstruction place = take_place(parser, &start);
            qd_parser_expect(parser, ":");
            qd_parse_expression(parser);
            emit_write(parser, place);
        } while (qd_parser_takes(parser, ","));
        qd_parser_expect(parser, ")");
    }
    qd_parser_emit(parser, QD_OP_PUSH, qd_parser_takes(parser, "attached"), NULL);
    qd_parser_emit(parser, QD_OP_ACT, QD_ACT_START, NULL);
    qd_parser_land(parser, spawn);
}

static void parse_place(QdParser *parser)
{
    qd_parse_expression(parser);
    qd_parser_expect(parser, ",");
    qd_parse_expression(parser);
    qd_parser_emit(parser, QD_OP_PLACE, 0, NULL);
}

// Every action finds two things on the stack: the object that it is about, and an option.
static void parse_action(QdParser *parser, QdAction action)
{
    int32_t option = 0;
    QdName name = NULL;
    if (action == QD_ACT_DRAW)
        option = qd_parser_choose(parser, QD_VOCABULARY("behind", "before"));
    else if (action == QD_ACT_REPEL || action == QD_ACT_CENTRE)
        option = qd_parser_choose(parser, QD_VOCABULARY("x", "y"));
    else if (action == QD_ACT_SOUND)
        option = qd_parser_choose(parser, qd_sound_words);
    else if (action == QD_ACT_EFFECT)
        option = QD_CUE_DUST + qd_parser_choose(parser, qd_effect_words);
    else if (action == QD_ACT_BECOME)
        name = qd_parser_mention(parser, QD_BLOCK_NAME);
    else if (action == QD_ACT_LINE_UP)
        qd_parser_expect(parser, "up");
    const bool may_name =
        (action == QD_ACT_REMOVE || action == QD_ACT_DETACH) && parser->token.kind == QD_TOKEN_WORD;
    if (may_name || action == QD_ACT_ATTACH || action == QD_ACT_SEND || action == QD_ACT_DRAW)
        qd_parse_access(parser);
    else
        qd_parser_emit(parser, action >= QD_ACT_REPEL ? QD_OP_OTHER : QD_OP_SELF, 0, NULL);
    if (action == QD_ACT_SEND) {
        name = qd_parser_word(parser).text;
        qd_parser_define(parser, QD_EVENT_NAME, name);
    }
    parser->definition->can_win |= action == QD_ACT_WIN;
    qd_parser_emit(parser, QD_OP_PUSH, option, NULL);
    qd_parser_emit(parser, QD_OP_ACT, (int32_t)action, name);
}

static void parse_statement(QdParser *parser)
{
    const QdToken word = parser->token;
    const int32_t action = word.kind == QD_TOKEN_WORD ? qd_vocabulary_find(qd_action_words, word.text) : -1;
    if (action == QD_ACT_BECOME && !parser->definition->is_block)
        qd_parser_fail(parser, &word,
                       _("only a block can `become` another; an object can `spawn` one and `remove` itself"));
    else if (action < 0)
        parse_assignment(parser);
    else if (qd_parser_takes(parser, "if"))
        parse_if(parser);
    else if (qd_parser_takes(parser, "spawn"))
        parse_spawn(parser);
    else if (qd_parser_takes(parser, "place"))
        parse_place(parser);
    else
        parse_action(parser, (QdAction)qd_parser_choose(parser, qd_action_words));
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
