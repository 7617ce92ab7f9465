#include "script/definitions.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "level/level-xml.h"
#include "level/types.h"
#include "script/animation.h"
#include "script/expression.h"
#include "script/likeness.h"
#include "script/names.h"
#include "script/states.h"
#include "script/variables.h"

enum {
    LARGEST_BODY = 128,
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
    QdToken keyword; ///< Of the member that is being read.
} Reading;

static void parse_var(Reading *reading)
{
    qd_parse_var(reading->parser);
}

static void parse_timer(Reading *reading)
{
    qd_parse_timer(reading->parser);
}

static void parse_property(Reading *reading)
{
    qd_parse_property(reading->parser);
}

static void parse_state_body(QdParser *parser, QdScriptState *state)
{
    state->line = parser->token.line;
    qd_parser_expect(parser, "{");
    state->inside = parser->end;
    for (bool is_first = true; qd_parser_has_more(parser, is_first); is_first = false) {
        if (!qd_parse_state_member(parser, state))
            qd_parser_choose(parser, QD_TABLE(qd_state_words));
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

// A new block may take a built-in one's symbol in files. In memory it has a private-use character instead;
// see level/symbols.h.
static gunichar symbol_in_memory(const Reading *reading, gunichar symbol)
{
    enum {
        PLANE = 0x10000,
        PRIVATE_PLANE = 16 * PLANE,
    };
    for (const QdBlockType *rival = reading->parser->vocabulary->schema->blocks; rival->name != NULL;
         rival++) {
        if (rival->symbol == symbol)
            return PRIVATE_PLANE + symbol;
    }
    const GPtrArray *definitions = reading->parser->program->definitions;
    for (guint i = 0; i < definitions->len && symbol < PLANE; i++) {
        const QdDefinition *rival = definitions->pdata[i];
        if (rival->is_built_in && rival->is_block && rival->symbol == symbol &&
            rival->name != reading->definition->name)
            return PRIVATE_PLANE + symbol;
    }
    return symbol;
}

static void parse_symbol(Reading *reading)
{
    const QdToken token = reading->parser->token;
    const gunichar written = parse_character(reading->parser);
    const gunichar symbol = symbol_in_memory(reading, written);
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
    if (reading->parser->has_failed)
        return;
    reading->definition->symbol = symbol;
    reading->definition->file_symbol = symbol != written ? written : 0;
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

static void parse_title(Reading *reading)
{
    reading->definition->title = qd_parse_label(reading->parser, &reading->definition->title_span);
}

static void parse_about(Reading *reading)
{
    reading->definition->about = qd_parse_label(reading->parser, NULL);
}

static void parse_limb(Reading *reading)
{
    qd_parse_limb(reading->parser, &reading->keyword);
}

static void parse_animation(Reading *reading)
{
    qd_parse_animation(reading->parser);
}

static void parse_layer(Reading *reading)
{
    reading->definition->layer = qd_parser_number(reading->parser, -100, 100) / QD_PIXELS(1);
}

static void parse_hidden(Reading *reading)
{
    reading->definition->is_hidden = true;
    reading->definition->hidden_span = qd_parser_span(reading->parser, &reading->keyword);
}

static void parse_flip(Reading *reading)
{
    reading->definition->flipped = parse_character(reading->parser);
}

static void parse_touch(Reading *reading)
{
    reading->definition->touch = qd_parse_box(reading->parser, &reading->definition->touch_span);
}

enum {
    IN_OBJECT = 1 << 0,
    IN_BLOCK = 1 << 1,
    IN_BOTH = IN_OBJECT | IN_BLOCK,
};

static const struct {
    const char *word;
    int places;
    void (*parse)(Reading *reading);
} KEYWORDS[] = {
    {"title", IN_BOTH, parse_title},
    {"about", IN_BOTH, parse_about},
    {"var", IN_BOTH, parse_var},
    {"timer", IN_BOTH, parse_timer},
    {"property", IN_BOTH, parse_property},
    {"limb", IN_BOTH, parse_limb},
    {"animation", IN_BOTH, parse_animation},
    {"state", IN_BOTH, parse_state},
    {"in", IN_BOTH, parse_group},
    {"cast", IN_OBJECT, parse_casts},
    {"body", IN_OBJECT, parse_body},
    {"layer", IN_OBJECT, parse_layer},
    {"hidden", IN_BOTH, parse_hidden},
    {"symbol", IN_BLOCK, parse_symbol},
    {"flips-to", IN_BLOCK, parse_flip},
    {"touch", IN_BLOCK, parse_touch},
    {0},
};

static bool applies(int32_t keyword, bool is_block)
{
    return (KEYWORDS[keyword].places & (is_block ? IN_BLOCK : IN_OBJECT)) != 0;
}

void qd_list_member_words(const QdVocabulary *vocabulary, bool is_block, QdNames *names)
{
    for (int32_t i = 0; KEYWORDS[i].word != NULL; i++) {
        if (applies(i, is_block))
            g_ptr_array_add(names, (char *)KEYWORDS[i].word);
    }
    if (is_block)
        qd_words_list(QD_TABLE(vocabulary->traits), names);
    qd_list_state_words(vocabulary, names);
}

static void parse_trait(Reading *reading, const QdTraitSyntax *trait)
{
    const int32_t option =
        trait->options != NULL ? qd_parser_choose(reading->parser, QD_TABLE(trait->options)) : 0;
    reading->definition->traits |= trait->bit << option;
}

static void parse_member(Reading *reading)
{
    QdParser *parser = reading->parser;
    if (qd_parse_state_member(parser, &reading->common))
        return;
    reading->keyword = qd_parser_word(parser);
    const bool is_block = reading->definition->is_block;
    const int32_t keyword = qd_words_find(QD_TABLE(KEYWORDS), reading->keyword.text);
    const int32_t trait = qd_words_find(QD_TABLE(parser->vocabulary->traits), reading->keyword.text);
    if (keyword >= 0 && applies(keyword, is_block)) {
        KEYWORDS[keyword].parse(reading);
    } else if (trait >= 0 && is_block) {
        parse_trait(reading, &parser->vocabulary->traits[trait]);
    } else {
        qd_parser_refuse_definition(parser, &reading->keyword);
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        qd_list_member_words(parser->vocabulary, is_block, names);
        qd_parser_fail_unknown(parser, &reading->keyword, _("`%s` means nothing here"), names);
    }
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
    state->shape = state->shape != 0 ? state->shape : 1;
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

static void add_plain_state(QdParser *parser, const char *name)
{
    const QdScriptState state = qd_script_state_new(qd_intern(name));
    qd_parser_define(parser, QD_STATE_NAME, state.name);
    g_array_append_val(parser->definition->states, state);
}

static bool has_native_name(const QdDefinition *definition)
{
    const QdSchema *schema = definition->vocabulary->schema;
    return qd_words_find(definition->is_block ? QD_TABLE(schema->blocks) : QD_TABLE(schema->objects),
                         definition->name) >= 0;
}

// No row holds a hidden block, so it needs a symbol only in memory. Made from its name, that is the same in
// most levels, and never one that a designer's block has.
static gunichar private_symbol(const QdProgram *program, QdName name)
{
    enum {
        FIRST = 0xf0000,
        CHOICES = 0xf000,
    };
    gunichar symbol = FIRST + g_str_hash(name) % CHOICES;
    for (guint i = 0; i < program->definitions->len;) {
        const bool is_taken = ((const QdDefinition *)program->definitions->pdata[i])->symbol == symbol;
        symbol += is_taken;
        i = is_taken ? 0 : i + 1;
    }
    return symbol;
}

static void add_definition(QdParser *parser, QdDefinition *definition, const QdToken *name)
{
    GPtrArray *definitions = parser->program->definitions;
    const QdDefinition *replaced = qd_program_find(parser->program, definition->name, definition->is_block);
    guint index = 0;
    if (definition->is_block && definition->symbol == 0 && replaced != NULL) {
        definition->symbol = replaced->symbol;
        definition->file_symbol = replaced->file_symbol;
    }
    if (definition->is_block && definition->symbol == 0 && definition->is_hidden)
        definition->symbol = private_symbol(parser->program, definition->name);
    if (definition->is_block && definition->symbol == 0)
        qd_parser_fail(parser, name, _("a block needs its character in the terrain, such as `symbol \"b\"`"));
    if (replaced == NULL && definitions->len == QD_MAX_DEFINITIONS)
        qd_parser_fail(parser, name, _("the scripts have more objects and blocks than the limit of %d"),
                       QD_MAX_DEFINITIONS);
    if (g_ptr_array_find(definitions, replaced, &index)) {
        qd_definition_unref(definitions->pdata[index]);
        definitions->pdata[index] = definition;
    } else if (name->kind == QD_TOKEN_WORD && !has_native_name(definition) &&
               definitions->len < QD_MAX_DEFINITIONS && (!definition->is_block || definition->symbol != 0)) {
        g_ptr_array_add(definitions, definition);
    } else {
        qd_definition_unref(definition);
    }
}

// For a block that has no state but its rest.
static void warn_if_never_reached(const Reading *reading, const QdToken *name)
{
    const QdVocabulary *vocabulary = reading->parser->vocabulary;
    const GArray *transitions = reading->common.transitions;
    for (guint i = 0; i < transitions->len; i++) {
        if (vocabulary->triggers[g_array_index(transitions, QdTransition, i).trigger].reaches_resting_block)
            continue;
        qd_problems_warn(reading->parser->problems, name->line, _(vocabulary->resting_block_warning),
                         name->text)
            ->column = name->column;
        return;
    }
}

static void refuse_native_names(QdParser *parser, const QdToken *name)
{
    const QdDefinition *definition = parser->definition;
    if (has_native_name(definition))
        qd_parser_fail(parser, name, _("`%s` already has a meaning; choose another name"), name->text);
    const QdBlockType *native = definition->is_block ? qd_definition_native(definition) : NULL;
    for (size_t i = 0; native != NULL && i < definition->n_variables; i++) {
        if (qd_properties_find(native->properties, definition->variables[i].name) != NULL)
            qd_parser_fail(parser, name, _("`%s` already has a meaning; choose another name"),
                           definition->variables[i].name);
    }
}

static void parse_definition(QdParser *parser, bool is_block, const QdToken *keyword)
{
    const QdToken name = qd_parser_word(parser);
    QdDefinition *definition = g_atomic_rc_box_new(QdDefinition);
    *definition = (QdDefinition){name.text,
                                 parser->script,
                                 name.line,
                                 is_block,
                                 .name_span = qd_parser_span(parser, &name),
                                 .title = name.text,
                                 .vocabulary = parser->vocabulary,
                                 .code = (QdCode)parser->program->code->len,
                                 .size = {QD_SCRIPT_CELL, QD_SCRIPT_CELL},
                                 .properties = g_array_new(FALSE, FALSE, sizeof(QdProperty)),
                                 .animations = g_array_new(FALSE, FALSE, sizeof(QdAnimation)),
                                 .states = g_array_new(FALSE, FALSE, sizeof(QdScriptState)),
                                 .touch = {0, 0, QD_SCRIPT_CELL, QD_SCRIPT_CELL}};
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
    definition->is_lasting = is_block && (definition->is_lasting || qd_definition_native(definition) != NULL);
    if (name.kind == QD_TOKEN_WORD)
        refuse_native_names(parser, &name);
    if (is_block && !definition->is_lasting && definition->states->len == 1 && !parser->has_failed)
        warn_if_never_reached(&reading, &name);
    definition->code_end = (QdCode)parser->program->code->len;
    qd_script_state_clear(&reading.common);
    g_array_unref(reading.groups);
    qd_parser_check_mentions(parser, QD_SCOPE_DEFINITION);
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
    parser->script = qd_intern(source->name);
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
            const int32_t kind = qd_parser_choose(parser, QD_TABLE_OF("shared", "object", "block"));
            if (kind == 0)
                parse_shared(parser);
            else
                parse_definition(parser, kind == 2, &keyword);
        }
    }
}
