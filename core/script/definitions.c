#include "script/parser.h"

#include "base/i18n.h"
#include "level/level-xml.h"
#include "level/types.h"

enum {
    LARGEST_BODY = 128,
    LARGEST_VALUE = 100000,
    MAX_DEFINITIONS = 240,
    MAX_STATES = 64,
    MAX_SCRIPT_BYTES = QD_MAX_SCRIPT_KIB << 10,
};

typedef struct {
    QdScriptState members;
    GPtrArray *states;
} Group;

typedef struct {
    QdParser *parser;
    QdDefinition *definition;
    QdScriptState common;
    GArray *groups;
} Reading;

// `span` may be NULL.
static QdName parse_words(QdParser *parser, QdSpan *span)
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
    return qd_definition_variable(parser->definition, name) >= 0 ||
           g_ptr_array_find(parser->program->shared, name, NULL) ||
           qd_vocabulary_find(qd_field_words, name) >= 0 || qd_vocabulary_find(qd_action_words, name) >= 0 ||
           qd_vocabulary_find(qd_function_words, name) >= 0 ||
           qd_vocabulary_find(QD_VOCABULARY("self", "other", "hero", "true", "false", "none", "input",
                                            "contact", "not", "type", "id", "name", "symbol", "like", "tint"),
                              name) >= 0;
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

static void parse_var(Reading *reading)
{
    QdParser *parser = reading->parser;
    QdVariable *variable = parse_variable(parser);
    if (variable == NULL || !qd_parser_takes(parser, "="))
        return;
    if (parser->token.kind == QD_TOKEN_WORD)
        variable->start =
            qd_parser_choose(parser, QD_VOCABULARY("true", "false", "none")) == 0 ? QD_FIXED_ONE : 0;
    else
        variable->start = qd_parser_number(parser, -LARGEST_VALUE, LARGEST_VALUE);
}

static void parse_timer(Reading *reading)
{
    QdVariable *variable = parse_variable(reading->parser);
    if (variable != NULL) {
        variable->is_timer = true;
        qd_parser_define(reading->parser, QD_TIMER_NAME, variable->name);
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

static void parse_property(Reading *reading)
{
    static const struct {
        QdType type;
        int32_t default_value;
    } KINDS[] = {{QD_TYPE_BOOL, true},         {QD_TYPE_BOOL}, {QD_TYPE_DIRECTION, QD_EAST},
                 {QD_TYPE_DIRECTION, QD_WEST}, {QD_TYPE_PATH}, {QD_TYPE_LINK}};
    QdParser *parser = reading->parser;
    const QdVariable *variable = parse_variable(parser);
    QdProperty property = {.name = variable != NULL ? variable->name : NULL};
    qd_parser_expect(parser, "=");
    if (parser->token.kind == QD_TOKEN_WORD) {
        const int32_t kind =
            qd_parser_choose(parser, reading->definition->is_block
                                         ? QD_VOCABULARY("true", "false", "east", "west")
                                         : QD_VOCABULARY("true", "false", "east", "west", "path", "link"));
        property.type = KINDS[kind].type;
        property.default_value = KINDS[kind].default_value;
    } else {
        parse_number_property(parser, &property);
    }
    property.label = qd_parser_takes(parser, "title") ? parse_words(parser, NULL) : property.name;
    property.description = qd_parser_takes(parser, "about") ? parse_words(parser, NULL) : NULL;
    if (!parser->has_failed)
        g_array_append_val(reading->definition->properties, property);
}

static void parse_state_body(QdParser *parser, QdScriptState *state)
{
    state->line = parser->token.line;
    qd_parser_expect(parser, "{");
    state->inside = parser->end;
    for (bool is_first = true; qd_parser_has_more(parser, is_first); is_first = false) {
        if (!qd_parse_state_member(parser, state))
            qd_parser_choose(parser, qd_state_words);
    }
}

static void parse_state(Reading *reading)
{
    QdParser *parser = reading->parser;
    const QdToken name = qd_parser_word(parser);
    if (qd_definition_state(reading->definition, name.text) >= 0)
        qd_parser_fail(parser, &name, _("`%s` already has a meaning; choose another name"), name.text);
    if (reading->definition->states->len == MAX_STATES)
        qd_parser_fail(parser, &name, _("this has more states or groups than the limit of %d"), MAX_STATES);
    qd_parser_define(parser, QD_STATE_NAME, name.text);
    qd_parser_define(parser, QD_ANY_STATE_NAME, name.text);
    QdScriptState state = qd_script_state_new(name.text);
    parse_state_body(parser, &state);
    g_array_append_val(reading->definition->states, state);
}

static void parse_group(Reading *reading)
{
    if (reading->groups->len == MAX_STATES)
        qd_parser_fail(reading->parser, &reading->parser->token,
                       _("this has more states or groups than the limit of %d"), MAX_STATES);
    Group group = {qd_script_state_new(NULL), g_ptr_array_new()};
    do
        g_ptr_array_add(group.states, (char *)qd_parser_mention(reading->parser, QD_STATE_NAME));
    while (qd_parser_takes(reading->parser, ","));
    parse_state_body(reading->parser, &group.members);
    g_array_append_val(reading->groups, group);
}

static gunichar parse_character(QdParser *parser)
{
    const QdToken token = parser->token;
    const QdName text = qd_parser_text(parser);
    if (g_utf8_strlen(text, -1) != 1 || !qd_symbol_is_valid(g_utf8_get_char(text)))
        qd_parser_fail(parser, &token, _("`symbol` must be one visible character, not `%s`"), text);
    return parser->has_failed ? 0 : g_utf8_get_char(text);
}

static void parse_symbol(Reading *reading)
{
    const QdToken token = reading->parser->token;
    const gunichar symbol = parse_character(reading->parser);
    reading->definition->symbol_span = qd_parser_span(reading->parser, &token);
    const GPtrArray *definitions = reading->parser->program->definitions;
    for (guint i = 0; i < definitions->len; i++) {
        const QdDefinition *rival = definitions->pdata[i];
        if (rival->is_block && (rival->symbol == symbol) != (rival->name == reading->definition->name))
            qd_parser_fail(reading->parser, &token,
                           rival->symbol == symbol
                               ? _("the symbol `%s` already stands for `%s`; choose another")
                               : _("the symbol cannot be `%s`, since `%s` keeps the one that it has"),
                           token.text, rival->name);
    }
    if (!reading->parser->has_failed)
        reading->definition->symbol = symbol;
}

static void parse_casts(Reading *reading)
{
    do
        reading->definition->casts |= UINT64_C(1) << qd_parser_flag(reading->parser, true);
    while (qd_parser_takes(reading->parser, ","));
}

static void parse_body(Reading *reading)
{
    const QdToken first = reading->parser->token;
    reading->definition->size.x = qd_parser_number(reading->parser, 1, LARGEST_BODY) / 2 * 2;
    reading->definition->size.y = qd_parser_number(reading->parser, 1, LARGEST_BODY) / 2 * 2;
    reading->definition->body_span = qd_parser_span(reading->parser, &first);
}

typedef enum {
    TITLE,
    ABOUT,
    VAR,
    TIMER,
    PROPERTY,
    LIMB,
    ANIMATION,
    STATE,
    IN,
    CAST,
    BODY,
    LAYER,
    HIDDEN,
    SYMBOL,
    FLIPS_TO,
    TOUCH,
    PASSES,
    MONSTERS,
    STAYS,
    JOINED,
    INVISIBLE,
    KEYWORDS
} Keyword;

const char *const qd_keyword_words[] = {"title",     "about",  "var",       "timer", "property", "limb",
                                        "animation", "state",  "in",        "cast",  "body",     "layer",
                                        "hidden",    "symbol", "flips-to",  "touch", "passes",   "monsters",
                                        "stays",     "joined", "invisible", NULL};

static bool applies(Keyword keyword, const QdDefinition *definition)
{
    return keyword < CAST || (keyword >= SYMBOL) == definition->is_block;
}

static void parse_keyword(Reading *reading, Keyword keyword, const QdToken *word)
{
    static void (*const PARSERS[KEYWORDS])(Reading * reading) = {
        [VAR] = parse_var,  [TIMER] = parse_timer, [PROPERTY] = parse_property, [STATE] = parse_state,
        [IN] = parse_group, [CAST] = parse_casts,  [BODY] = parse_body,         [SYMBOL] = parse_symbol};
    QdParser *parser = reading->parser;
    QdDefinition *definition = reading->definition;
    bool *const switches[KEYWORDS] = {[HIDDEN] = &definition->is_hidden,
                                      [MONSTERS] = &definition->feels_monsters,
                                      [STAYS] = &definition->stays,
                                      [JOINED] = &definition->is_joined,
                                      [INVISIBLE] = &definition->is_invisible};
    if (keyword == HIDDEN)
        definition->hidden_span = qd_parser_span(parser, word);
    if (PARSERS[keyword] != NULL)
        PARSERS[keyword](reading);
    else if (switches[keyword] != NULL)
        *switches[keyword] = true;
    else if (keyword == TITLE || keyword == ABOUT)
        *(keyword == TITLE ? &definition->title : &definition->about) =
            parse_words(parser, keyword == TITLE ? &definition->title_span : NULL);
    else if (keyword == LIMB)
        qd_parse_limb(parser, word);
    else if (keyword == ANIMATION)
        qd_parse_animation(parser);
    else if (keyword == LAYER)
        definition->layer = qd_parser_number(parser, -100, 100) / QD_PIXELS(1);
    else if (keyword == FLIPS_TO)
        definition->flipped = parse_character(parser);
    else if (keyword == TOUCH)
        definition->touch = qd_parse_box(parser, &definition->touch_span);
    else
        *(qd_parser_choose(parser, QD_VOCABULARY("hero", "monsters")) == 0 ? &definition->passes_hero
                                                                           : &definition->passes_monsters) =
            true;
}

static void parse_member(Reading *reading)
{
    if (qd_parse_state_member(reading->parser, &reading->common))
        return;
    const QdToken word = qd_parser_word(reading->parser);
    const int32_t keyword = qd_vocabulary_find(qd_keyword_words, word.text);
    if (keyword >= 0 && applies((Keyword)keyword, reading->definition)) {
        parse_keyword(reading, (Keyword)keyword, &word);
        return;
    }
    qd_parser_refuse_definition(reading->parser, &word);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < KEYWORDS; i++) {
        if (applies((Keyword)i, reading->definition))
            g_ptr_array_add(names, (char *)qd_keyword_words[i]);
    }
    qd_vocabulary_list(qd_state_words, names);
    qd_parser_fail_unknown(reading->parser, &word, _("`%s` means nothing here"), names);
}

static void finish_state(Reading *reading, QdScriptState *state, const QdToken *name)
{
    QdDefinition *definition = reading->definition;
    state->n_own = state->transitions->len;
    for (guint i = 0; i < reading->groups->len; i++) {
        const Group *group = &g_array_index(reading->groups, Group, i);
        if (g_ptr_array_find(group->states, state->name, NULL))
            qd_script_state_inherit(state, &group->members);
    }
    qd_script_state_inherit(state, &reading->common);
    state->shape = MAX(state->shape, QD_SHAPE_NONE);
    if (state->areas->len > QD_MAX_AREAS)
        qd_parser_fail(reading->parser, name, _("the state `%s` has more areas than the limit of %d"),
                       state->name, QD_MAX_AREAS);
    for (guint i = 0; i < state->areas->len; i++) {
        const QdArea *area = &g_array_index(state->areas, QdArea, i);
        const QdRect mirrored = {definition->size.x - area->box.x - area->box.width, area->box.y,
                                 area->box.width, area->box.height};
        if (!area->is_active) {
            definition->offered |= area->flags;
            definition->reach = qd_rect_union(definition->reach, qd_rect_union(area->box, mirrored));
        }
    }
}

static void clear_group(void *data)
{
    qd_script_state_clear(&((Group *)data)->members);
    g_ptr_array_unref(((Group *)data)->states);
}

static void clear_animation(void *animation)
{
    g_array_unref(((QdAnimation *)animation)->frames);
    g_array_unref(((QdAnimation *)animation)->sources);
}

void qd_definition_free(QdDefinition *definition)
{
    g_array_unref(definition->properties);
    g_array_unref(definition->animations);
    g_array_unref(definition->states);
    g_free(definition);
}

static void add_plain_state(QdParser *parser, const char *name)
{
    const QdScriptState state = qd_script_state_new(g_intern_static_string(name));
    qd_parser_define(parser, QD_STATE_NAME, state.name);
    g_array_append_val(parser->definition->states, state);
}

static void add_definition(QdParser *parser, QdDefinition *definition, const QdToken *name)
{
    GPtrArray *definitions = parser->program->definitions;
    const QdDefinition *replaced = qd_program_find(parser->program, definition->name, definition->is_block);
    guint index = 0;
    if (definition->is_block && definition->symbol == 0 && replaced != NULL)
        definition->symbol = replaced->symbol;
    if (definition->is_block && definition->symbol == 0)
        qd_parser_fail(parser, name, _("a block needs its character in the terrain, such as `symbol \"b\"`"));
    if (replaced == NULL && definitions->len == MAX_DEFINITIONS)
        qd_parser_fail(parser, name, _("the scripts have more objects and blocks than the limit of %d"),
                       MAX_DEFINITIONS);
    if (g_ptr_array_find(definitions, replaced, &index)) {
        qd_definition_free(definitions->pdata[index]);
        definitions->pdata[index] = definition;
    } else if (name->kind == QD_TOKEN_WORD && definitions->len < MAX_DEFINITIONS &&
               (!definition->is_block || definition->symbol != 0)) {
        g_ptr_array_add(definitions, definition);
    } else {
        qd_definition_free(definition);
    }
}

static void parse_definition(QdParser *parser, bool is_block, const QdToken *keyword)
{
    const QdToken name = qd_parser_word(parser);
    QdDefinition *definition = g_new(QdDefinition, 1);
    *definition = (QdDefinition){name.text,
                                 parser->script,
                                 name.line,
                                 is_block,
                                 .name_span = qd_parser_span(parser, &name),
                                 .title = name.text,
                                 .code = (QdCode)parser->program->code->len,
                                 .size = {QD_CLOCKWORK_CELL, QD_CLOCKWORK_CELL},
                                 .properties = g_array_new(FALSE, FALSE, sizeof(QdProperty)),
                                 .animations = g_array_new(FALSE, FALSE, sizeof(QdAnimation)),
                                 .states = g_array_new(FALSE, FALSE, sizeof(QdScriptState)),
                                 .touch = {0, 0, QD_CLOCKWORK_CELL, QD_CLOCKWORK_CELL}};
    g_array_set_clear_func(definition->animations, clear_animation);
    g_array_set_clear_func(definition->states, qd_script_state_clear);
    parser->definition = definition;
    qd_parser_define(parser, is_block ? QD_BLOCK_NAME : QD_OBJECT_NAME, name.text);
    Reading reading = {parser, definition, qd_script_state_new(NULL),
                       g_array_new(FALSE, FALSE, sizeof(Group))};
    g_array_set_clear_func(reading.groups, clear_group);
    if (is_block)
        add_plain_state(parser, "rest");
    qd_parser_expect(parser, "{");
    definition->inside = parser->end;
    for (bool is_first = true; qd_parser_has_more(parser, is_first); is_first = false)
        parse_member(&reading);
    definition->span = qd_parser_span(parser, keyword);
    if (definition->states->len == 0)
        add_plain_state(parser, "idle");
    definition->reach = (QdRect){0, 0, definition->size.x, definition->size.y};
    for (guint i = 0; i < definition->states->len; i++)
        finish_state(&reading, &g_array_index(definition->states, QdScriptState, i), &name);
    if (is_block && definition->states->len == 1 && (reading.common.triggers & ~(1U << QD_ON_HIT)) != 0 &&
        !parser->has_failed)
        qd_problems_warn(
            parser->problems, name.line,
            _("a block at rest answers only `on hit`; give `%s` a state for its other transitions"),
            name.text)
            ->column = name.column;
    definition->code_end = (QdCode)parser->program->code->len;
    qd_script_state_clear(&reading.common);
    g_array_unref(reading.groups);
    qd_parser_check_mentions(parser, QD_STATE_NAME, QD_FIRST_GLOBAL_NAME);
    add_definition(parser, definition, &name);
}

static void parse_shared(QdParser *parser)
{
    const QdToken name = qd_parser_word(parser);
    GPtrArray *shared = parser->program->shared;
    if (parser->has_failed || g_ptr_array_find(shared, name.text, NULL))
        return;
    if (shared->len == QD_MAX_SHARED)
        qd_parser_fail(parser, &name, _("the scripts have more shared variables than the limit of %d"),
                       QD_MAX_SHARED);
    else
        g_ptr_array_add(shared, (char *)name.text);
}

void qd_parse_script(QdParser *parser, const QdScriptSource *source)
{
    parser->text = parser->at = source->text;
    parser->script = g_intern_string(source->name);
    parser->line = source->line;
    parser->column = source->column;
    parser->brackets = 0;
    qd_parser_next(parser);
    if (strlen(source->text) > MAX_SCRIPT_BYTES) {
        qd_parser_fail(parser, &parser->token, _("the script is longer than the limit of %d KiB"),
                       MAX_SCRIPT_BYTES >> 10);
        parser->at += strlen(parser->at);
    }
    while (parser->token.kind != QD_TOKEN_END || parser->has_failed) {
        if (parser->has_failed) {
            qd_parser_recover(parser);
        } else if (parser->token.kind == QD_TOKEN_BREAK) {
            qd_parser_next(parser);
        } else {
            const QdToken keyword = parser->token;
            const int32_t kind = qd_parser_choose(parser, QD_VOCABULARY("shared", "object", "block"));
            if (kind == 0)
                parse_shared(parser);
            else
                parse_definition(parser, kind == 2, &keyword);
        }
    }
}
