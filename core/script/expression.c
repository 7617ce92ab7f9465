#include "script/expression.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "script/names.h"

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

static const struct {
    const char *word;
    QdOp op;
    int32_t number;
} LITERALS[] = {{"self", QD_OP_SELF},  {"other", QD_OP_OTHER}, {"true", QD_OP_PUSH, QD_FIXED_ONE},
                {"false", QD_OP_PUSH}, {"none", QD_OP_PUSH},   {0}};

// A quarter turn apart, from 0 degrees.
static QdWordTable directions_of(const QdVocabulary *vocabulary)
{
    static const char *const WORDS[] = {"east", "south", "west", "north", NULL};
    return vocabulary->is_top_down ? QD_TABLE(WORDS) : (QdWordTable){0};
}

bool qd_word_is_reserved(const QdVocabulary *vocabulary, const char *word)
{
    const int32_t field = qd_words_find(QD_TABLE(vocabulary->fields), word);
    const int32_t action = qd_words_find(QD_TABLE(vocabulary->actions), word);
    if (field >= 0 || action >= 0)
        return field >= 0 ? !vocabulary->fields[field].yields : !vocabulary->actions[action].yields;
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    qd_list_value_words(vocabulary, words);
    return g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL);
}

void qd_list_value_words(const QdVocabulary *vocabulary, QdNames *names)
{
    qd_words_list(directions_of(vocabulary), names);
    qd_words_list(QD_TABLE(vocabulary->fields), names);
    qd_words_list(QD_TABLE(qd_functions), names);
    qd_words_list(QD_TABLE(vocabulary->actions), names);
    qd_words_list(QD_TABLE_OF("spawn", "if"), names);
    qd_words_list(QD_TABLE(LITERALS), names);
    qd_words_list(QD_TABLE(vocabulary->senses), names);
}

static int32_t find_field(const QdParser *parser, const char *word)
{
    return qd_words_find(QD_TABLE(parser->vocabulary->fields), word);
}

static void parse_call(QdParser *parser, QdFunction function)
{
    for (int32_t i = 0; i < qd_functions[function].n_arguments; i++) {
        qd_parser_expect(parser, i == 0 ? "(" : ",");
        qd_parse_expression(parser);
    }
    qd_parser_expect(parser, ")");
    qd_parser_emit(parser, QD_OP_CALL, (int32_t)function, NULL);
}

static void parse_sense(QdParser *parser, int32_t index)
{
    const QdSenseSyntax *sense = &parser->vocabulary->senses[index];
    const bool asks_flag = sense->has_flags && qd_parser_takes(parser, "has");
    int32_t part = 0;
    if (asks_flag) {
        part = qd_parser_flag(parser, false);
    } else if (sense->parts != NULL) {
        qd_parser_expect(parser, ".");
        part = qd_parser_choose(parser, QD_TABLE(sense->parts));
    }
    const QdCode at = qd_parser_emit(parser, asks_flag ? QD_OP_SENSE_HAS : QD_OP_SENSE, index, NULL);
    g_array_index(parser->program->code, QdInstruction, at).part = part;
}

// Such as `n-1`, where `n` is known.
static void refuse_subtraction(QdParser *parser, const QdToken *word)
{
    for (const char *hyphen = strchr(word->text, '-'); hyphen != NULL; hyphen = strchr(hyphen + 1, '-')) {
        g_autofree char *before = g_strndup(word->text, (size_t)(hyphen - word->text));
        const QdName name = qd_intern(before);
        if (find_field(parser, name) >= 0 || qd_parser_has_variable(parser, name))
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
    qd_list_value_words(parser->vocabulary, names);
    qd_parser_fail_unknown(parser, word, _("nothing called `%s` has been declared above"), names);
}

static void emit_own_field(QdParser *parser, int32_t field, QdName name)
{
    QdDefinition *definition = parser->definition;
    definition->feels |= field == QD_FIELD_OCCUPIED ? QD_STEP_TRIGGERS : 0;
    definition->takes_power |=
        field == QD_FIELD_POWERED || field == QD_FIELD_WORKING || field == QD_FIELD_INPUTS;
    qd_parser_emit(parser, QD_OP_SELF, 0, NULL);
    qd_parser_emit(parser, QD_OP_FIELD, field, name);
}

static void parse_name(QdParser *parser)
{
    const QdToken word = qd_parser_word(parser);
    const int32_t variable = qd_definition_variable(parser->definition, word.text);
    const int32_t field = find_field(parser, word.text);
    const int32_t function = qd_words_find(QD_TABLE(qd_functions), word.text);
    const int32_t literal = qd_words_find(QD_TABLE(LITERALS), word.text);
    const int32_t sense = qd_words_find(QD_TABLE(parser->vocabulary->senses), word.text);
    const int32_t direction = qd_words_find(directions_of(parser->vocabulary), word.text);
    guint shared = 0;
    if (variable >= 0) {
        qd_parser_emit(parser, QD_OP_VARIABLE, variable, word.text);
    } else if (g_ptr_array_find(parser->program->shared, word.text, &shared)) {
        qd_parser_emit(parser, QD_OP_SHARED, (int32_t)shared, word.text);
    } else if (field >= 0) {
        emit_own_field(parser, field, word.text);
    } else if (direction >= 0) {
        qd_parser_emit(parser, QD_OP_PUSH, direction * QD_PIXELS(90), NULL);
    } else if (function >= 0) {
        parse_call(parser, (QdFunction)function);
    } else if (literal >= 0) {
        qd_parser_emit(parser, LITERALS[literal].op, LITERALS[literal].number, NULL);
    } else if (sense >= 0) {
        parse_sense(parser, sense);
    } else {
        refuse_subtraction(parser, &word);
        fail_unknown_name(parser, &word);
    }
}

void qd_parse_member(QdParser *parser)
{
    const int32_t field = find_field(parser, parser->token.text);
    g_autofree char *start = g_strndup(parser->token.text, strcspn(parser->token.text, "-"));
    const int32_t minuend = find_field(parser, start);
    if (field < 0 && minuend >= 0 && !parser->vocabulary->fields[minuend].yields &&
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

// Reads on while the operators bind more tightly than `min`.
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
