#include "script/variables.h"

#include "base/i18n.h"
#include "script/expression.h"
#include "script/names.h"
#include "script/top-down.h"

enum {
    LARGEST_VALUE = 100000
};

QdName qd_parse_label(QdParser *parser, QdSpan *span)
{
    qd_parser_expect(parser, "(");
    const QdToken first = parser->token;
    const QdName text = qd_parser_text(parser);
    if (span != NULL)
        *span = qd_parser_span(parser, &first);
    qd_parser_expect(parser, ")");
    return text;
}

static bool is_taken(const QdParser *parser, QdName name)
{
    return qd_parser_has_variable(parser, name) || qd_word_is_reserved(parser->vocabulary, name) ||
           qd_words_find(QD_TABLE_OF("not", "type", "id", "name", "symbol", "like", "tint"), name) >= 0;
}

// NULL after an error.
static QdVariable *parse_variable(QdParser *parser)
{
    QdDefinition *definition = parser->definition;
    const QdToken name = qd_parser_word(parser);
    if (is_taken(parser, name.text))
        qd_parser_fail(parser, &name, _("`%s` already has a meaning; choose another name"), name.text);
    if (definition->n_variables == QD_MAX_VARIABLES)
        qd_parser_fail(parser, &name,
                       _("this has more variables, timers and properties than the limit of %d"),
                       QD_MAX_VARIABLES);
    if (parser->has_failed)
        return NULL;
    qd_parser_define(parser, QD_ANY_VARIABLE_NAME, name.text);
    definition->variables[definition->n_variables] = (QdVariable){name.text};
    return &definition->variables[definition->n_variables++];
}

void qd_parse_var(QdParser *parser)
{
    QdVariable *variable = parse_variable(parser);
    if (variable == NULL || !qd_parser_takes(parser, "="))
        return;
    if (parser->token.kind == QD_TOKEN_WORD)
        variable->start =
            qd_parser_choose(parser, QD_TABLE_OF("true", "false", "none")) == 0 ? QD_FIXED_ONE : 0;
    else
        variable->start = qd_parser_number(parser, -LARGEST_VALUE, LARGEST_VALUE);
}

void qd_parse_timer(QdParser *parser)
{
    QdVariable *variable = parse_variable(parser);
    if (variable != NULL) {
        variable->is_timer = true;
        qd_parser_define(parser, QD_TIMER_NAME, variable->name);
    }
}

static void parse_number_property(QdParser *parser, QdProperty *property)
{
    const QdToken start = parser->token;
    property->type = QD_TYPE_FIXED;
    property->default_value = qd_parser_number(parser, -LARGEST_VALUE, LARGEST_VALUE);
    property->min = QD_FIXED(-LARGEST_VALUE);
    property->max = QD_FIXED(LARGEST_VALUE);
    if (qd_parser_takes(parser, "from")) {
        property->min = qd_parser_number(parser, -LARGEST_VALUE, LARGEST_VALUE);
        qd_parser_expect(parser, "to");
        property->max = qd_parser_number(parser, (double)property->min / QD_FIXED_ONE, LARGEST_VALUE);
    }
    if (property->default_value < property->min || property->default_value > property->max)
        qd_parser_fail(parser, &start, _("this number must be from %s to %s"),
                       qd_fixed_format(property->min).text, qd_fixed_format(property->max).text);
}

static void parse_worded_property(QdParser *parser, QdProperty *property)
{
    static const struct {
        const char *word;
        QdType type;
        int32_t default_value;
        bool needs_top_down, needs_object;
    } KINDS[] = {
        {"true", QD_TYPE_BOOL, true},
        {"false", QD_TYPE_BOOL},
        {"east", QD_TYPE_DIRECTION, QD_EAST},
        {"west", QD_TYPE_DIRECTION, QD_WEST},
        {"north", QD_TYPE_DIRECTION, QD_NORTH, .needs_top_down = true},
        {"south", QD_TYPE_DIRECTION, QD_SOUTH, .needs_top_down = true},
        {"path", QD_TYPE_PATH, .needs_object = true},
        {"area", QD_TYPE_PATH, .needs_object = true},
        {"link", QD_TYPE_LINK, .needs_object = true},
        {0},
    };
    const char *words[G_N_ELEMENTS(KINDS)] = {0};
    for (size_t i = 0, count = 0; KINDS[i].word != NULL; i++) {
        if ((!KINDS[i].needs_top_down || parser->vocabulary->is_top_down || parser->definition->is_block) &&
            (!KINDS[i].needs_object || !parser->definition->is_block))
            words[count++] = KINDS[i].word;
    }
    const char *word = words[qd_parser_choose(parser, QD_TABLE(words))];
    const int32_t kind = qd_words_find(QD_TABLE(KINDS), word);
    property->type = KINDS[kind].type;
    property->default_value = KINDS[kind].default_value;
    property->is_area = strcmp(word, "area") == 0;
}

int32_t qd_property_script_value(const QdVocabulary *vocabulary, const QdProperty *property, int64_t number)
{
    if (property->type != QD_TYPE_DIRECTION)
        return (int32_t)(property->type == QD_TYPE_FIXED ? number : number * QD_FIXED_ONE);
    if (vocabulary->is_top_down)
        return qd_direction_heading((QdDirection)number);
    return number == QD_WEST ? -QD_PIXELS(1) : QD_PIXELS(1);
}

void qd_parse_property(QdParser *parser)
{
    QdVariable *variable = parse_variable(parser);
    if (variable == NULL)
        return;
    QdProperty property = {.name = variable->name};
    qd_parser_expect(parser, "=");
    if (parser->token.kind == QD_TOKEN_WORD) {
        parse_worded_property(parser, &property);
    } else if (parser->token.kind == QD_TOKEN_TEXT) {
        property = (QdProperty){variable->name, .type = QD_TYPE_TEXT, .is_prose = true,
                                .default_text = parser->token.text};
        variable->is_text = true;
        variable->start = qd_parser_speech(parser);
    } else {
        parse_number_property(parser, &property);
    }
    // In Clockwork a spawned object starts with 0, and stored replays depend on that.
    if (parser->vocabulary->is_top_down && !variable->is_text)
        variable->start = qd_property_script_value(parser->vocabulary, &property, property.default_value);
    property.label = qd_parser_takes(parser, "title") ? qd_parse_label(parser, NULL) : property.name;
    property.description = qd_parser_takes(parser, "about") ? qd_parse_label(parser, NULL) : NULL;
    if (!parser->has_failed)
        g_array_append_val(parser->definition->properties, property);
}
