#include "script/parser.h"

#include "base/i18n.h"

QdCode qd_parser_emit(QdParser *parser, QdOp op, int32_t number, QdName name)
{
    const QdInstruction instruction = {op, number, name, parser->token.line};
    g_array_append_val(parser->program->code, instruction);
    return (QdCode)parser->program->code->len - 1;
}

void qd_parser_land(QdParser *parser, QdCode from)
{
    g_array_index(parser->program->code, QdInstruction, from).number = (int32_t)parser->program->code->len;
}

const char *const qd_special_words[] = {"self", "other", "hero",    "true", "false",
                                        "none", "input", "contact", NULL};

static void parse_call(QdParser *parser, QdFunction function)
{
    const int32_t count = 1 + (function >= QD_FUNCTION_MIN) + (function == QD_FUNCTION_APPROACH);
    for (int32_t i = 0; i < count; i++) {
        qd_parser_expect(parser, i == 0 ? "(" : ",");
        qd_parse_expression(parser);
    }
    qd_parser_expect(parser, ")");
    qd_parser_emit(parser, QD_OP_CALL, (int32_t)function, NULL);
}

static void parse_special(QdParser *parser, const char *word)
{
    static const QdOp OPS[] = {QD_OP_SELF, QD_OP_OTHER, QD_OP_HERO,  QD_OP_PUSH,
                               QD_OP_PUSH, QD_OP_PUSH,  QD_OP_INPUT, QD_OP_CONTACT};
    const QdOp op = OPS[qd_vocabulary_find(qd_special_words, word)];
    if (op == QD_OP_CONTACT && qd_parser_takes(parser, "has")) {
        qd_parser_emit(parser, QD_OP_CONTACT_HAS, qd_parser_flag(parser, false), NULL);
    } else if (op == QD_OP_INPUT || op == QD_OP_CONTACT) {
        qd_parser_expect(parser, ".");
        qd_parser_emit(parser, op,
                       qd_parser_choose(parser, op == QD_OP_INPUT ? qd_input_words : qd_contact_words), NULL);
    } else {
        qd_parser_emit(parser, op, strcmp(word, "true") == 0 ? QD_FIXED_ONE : 0, NULL);
    }
}

// Such as `n-1`, where `n` is known.
static void refuse_subtraction(QdParser *parser, const QdToken *word)
{
    for (const char *hyphen = strchr(word->text, '-'); hyphen != NULL; hyphen = strchr(hyphen + 1, '-')) {
        g_autofree char *before = g_strndup(word->text, (size_t)(hyphen - word->text));
        const QdName name = g_intern_string(before);
        if (qd_vocabulary_find(qd_field_words, name) >= 0 ||
            qd_definition_variable(parser->definition, name) >= 0 ||
            g_ptr_array_find(parser->program->shared, name, NULL))
            qd_parser_fail(parser, word,
                           _("`%s` is read as one name; to subtract, put spaces round the minus sign"),
                           word->text);
    }
}

static void fail_unknown_name(QdParser *parser, const QdToken *word)
{
    g_autoptr(GPtrArray) names = g_ptr_array_copy(parser->program->shared, NULL, NULL);
    for (size_t i = 0; i < parser->definition->n_variables; i++)
        g_ptr_array_add(names, (char *)parser->definition->variables[i].name);
    qd_vocabulary_list(qd_field_words, names);
    qd_vocabulary_list(qd_function_words, names);
    qd_vocabulary_list(qd_action_words, names);
    qd_vocabulary_list(qd_special_words, names);
    qd_parser_fail_unknown(parser, word, _("nothing called `%s` has been declared above"), names);
}

static void parse_name(QdParser *parser)
{
    const QdToken word = qd_parser_word(parser);
    const int32_t variable = qd_definition_variable(parser->definition, word.text);
    guint shared = 0;
    if (variable >= 0) {
        qd_parser_emit(parser, QD_OP_VARIABLE, variable, word.text);
    } else if (g_ptr_array_find(parser->program->shared, word.text, &shared)) {
        qd_parser_emit(parser, QD_OP_SHARED, (int32_t)shared, word.text);
    } else if (qd_vocabulary_find(qd_field_words, word.text) >= 0) {
        qd_parser_emit(parser, QD_OP_SELF, 0, NULL);
        qd_parser_emit(parser, QD_OP_FIELD, qd_vocabulary_find(qd_field_words, word.text), word.text);
    } else if (qd_vocabulary_find(qd_function_words, word.text) >= 0) {
        parse_call(parser, (QdFunction)qd_vocabulary_find(qd_function_words, word.text));
    } else if (qd_vocabulary_find(qd_special_words, word.text) >= 0) {
        parse_special(parser, word.text);
    } else {
        refuse_subtraction(parser, &word);
        fail_unknown_name(parser, &word);
    }
}

void qd_parse_member(QdParser *parser)
{
    const int32_t field = qd_vocabulary_find(qd_field_words, parser->token.text);
    g_autofree char *start = g_strndup(parser->token.text, strcspn(parser->token.text, "-"));
    if (field < 0 && qd_vocabulary_find(qd_field_words, start) >= 0 &&
        !g_ptr_array_find(parser->known[QD_ANY_VARIABLE_NAME], parser->token.text, NULL))
        refuse_subtraction(parser, &parser->token);
    if (field >= 0)
        qd_parser_emit(parser, QD_OP_FIELD, field, qd_parser_word(parser).text);
    else
        qd_parser_emit(parser, QD_OP_VARIABLE_OF, 0, qd_parser_mention(parser, QD_ANY_VARIABLE_NAME));
}

void qd_parse_access(QdParser *parser)
{
    parse_name(parser);
    while (qd_parser_takes(parser, "."))
        qd_parse_member(parser);
}

static void parse_operand(QdParser *parser)
{
    if (!qd_parser_descend(parser)) {
        // Nothing more is read.
    } else if (qd_parser_takes(parser, "-")) {
        parse_operand(parser);
        qd_parser_emit(parser, QD_OP_NEGATE, 0, NULL);
    } else if (qd_parser_takes(parser, "(")) {
        qd_parse_expression(parser);
        qd_parser_expect(parser, ")");
    } else if (parser->token.kind == QD_TOKEN_WORD) {
        qd_parse_access(parser);
        if (qd_parser_takes(parser, "is"))
            qd_parser_emit(parser, QD_OP_IS, qd_parser_flag(parser, false), NULL);
        else if (qd_parser_takes(parser, "in"))
            qd_parser_emit(parser, QD_OP_IN, 0, qd_parser_mention(parser, QD_ANY_STATE_NAME));
    } else {
        qd_parser_emit(parser, QD_OP_PUSH, qd_parser_number(parser, 0, 100000), NULL);
    }
    parser->depth--;
}

enum {
    NOT_BINDING = 3
};

static const struct {
    const char *sign;
    int binding;
    QdOp op;
} OPERATORS[] = {
    {"or", 1, QD_OP_OR},  {"and", 2, QD_OP_AND},    {"==", 4, QD_OP_EQUAL},   {"!=", 4, QD_OP_UNEQUAL},
    {"<", 4, QD_OP_LESS}, {"<=", 4, QD_OP_AT_MOST}, {">", 4, QD_OP_GREATER},  {">=", 4, QD_OP_AT_LEAST},
    {"+", 5, QD_OP_ADD},  {"-", 5, QD_OP_SUBTRACT}, {"*", 6, QD_OP_MULTIPLY}, {"/", 6, QD_OP_DIVIDE},
};

// Reads on while the operators bind more tightly than `least`.
static void parse_tighter(QdParser *parser, int min)
{
    if (qd_parser_takes(parser, "not")) {
        if (qd_parser_descend(parser))
            parse_tighter(parser, MAX(min, NOT_BINDING));
        parser->depth--;
        qd_parser_emit(parser, QD_OP_NOT, 0, NULL);
    } else {
        parse_operand(parser);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(OPERATORS); i++) {
        if (OPERATORS[i].binding <= min || !qd_parser_takes(parser, OPERATORS[i].sign))
            continue;
        const bool is_lazy = OPERATORS[i].binding < NOT_BINDING;
        const QdCode jump = is_lazy ? qd_parser_emit(parser, OPERATORS[i].op, 0, NULL) : 0;
        parse_tighter(parser, OPERATORS[i].binding);
        if (is_lazy)
            qd_parser_land(parser, jump);
        else
            qd_parser_emit(parser, OPERATORS[i].op, 0, NULL);
        i = SIZE_MAX;
    }
}

void qd_parse_expression(QdParser *parser)
{
    parse_tighter(parser, 0);
}

QdCode qd_parse_value(QdParser *parser)
{
    const QdCode start = (QdCode)parser->program->code->len;
    qd_parse_expression(parser);
    qd_parser_emit(parser, QD_OP_END, 0, NULL);
    return start;
}
