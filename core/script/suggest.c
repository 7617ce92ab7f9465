#include "script/suggest.h"

#include "base/intern.h"
#include "level/picture.h"
#include "script/definitions.h"
#include "script/expression.h"
#include "script/states.h"

typedef struct {
    const QdProgram *program;
    const QdVocabulary *vocabulary;
    const QdDefinition *definition;
    GPtrArray *names;
} Offer;

static void add(const Offer *offer, const char *name)
{
    if (name != NULL)
        g_ptr_array_add(offer->names, (char *)name);
}

static void add_words(const Offer *offer, QdWordTable words)
{
    qd_words_list(words, offer->names);
}

static void add_variables(const Offer *offer, const QdDefinition *definition)
{
    for (size_t i = 0; i < definition->n_variables; i++)
        add(offer, definition->variables[i].name);
}

static void offer_states(const Offer *offer)
{
    for (guint i = 0; i < offer->definition->states->len; i++)
        add(offer, g_array_index(offer->definition->states, QdScriptState, i).name);
}

static void offer_animations(const Offer *offer)
{
    for (guint i = 0; i < offer->definition->animations->len; i++)
        add(offer, g_array_index(offer->definition->animations, QdAnimation, i).name);
}

static void add_areas(const Offer *offer, bool active)
{
    for (guint s = 0; s < offer->definition->states->len; s++) {
        const GArray *areas = g_array_index(offer->definition->states, QdScriptState, s).areas;
        for (guint i = 0; i < areas->len; i++)
            add(offer, g_array_index(areas, QdArea, i).is_active == active
                           ? g_array_index(areas, QdArea, i).name
                           : NULL);
    }
}

static void offer_passive(const Offer *offer)
{
    add_areas(offer, false);
}

static void offer_active(const Offer *offer)
{
    add_areas(offer, true);
}

static void offer_flags(const Offer *offer)
{
    g_ptr_array_extend(offer->names, offer->program->flags, NULL, NULL);
}

static void add_definitions(const Offer *offer, bool blocks)
{
    for (guint i = 0; i < offer->program->definitions->len; i++) {
        const QdDefinition *definition = offer->program->definitions->pdata[i];
        add(offer, definition->is_block == blocks ? definition->name : NULL);
    }
}

static void offer_objects(const Offer *offer)
{
    add_definitions(offer, false);
}

static void offer_blocks(const Offer *offer)
{
    add_words(offer, QD_TABLE(offer->vocabulary->schema->blocks));
    add_definitions(offer, true);
}

// In a game that has blocks without a script, it must be one of those.
static void offer_models(const Offer *offer)
{
    add_words(offer, QD_TABLE(offer->vocabulary->schema->blocks));
    if (offer->names->len == 0)
        add_definitions(offer, true);
}

static void offer_signals(const Offer *offer)
{
    g_ptr_array_extend(offer->names, offer->program->signals, NULL, NULL);
}

static void offer_events(const Offer *offer)
{
    add_words(offer, QD_TABLE(offer->vocabulary->engine_events));
    for (guint i = 0; i < offer->program->code->len; i++) {
        const QdInstruction *at = &g_array_index(offer->program->code, QdInstruction, i);
        add(offer,
            at->op == QD_OP_ACT && offer->vocabulary->actions[at->number].sends_event ? at->name : NULL);
    }
}

static void offer_members(const Offer *offer)
{
    add_words(offer, QD_TABLE(offer->vocabulary->fields));
    for (guint i = 0; i < offer->program->definitions->len; i++)
        add_variables(offer, offer->program->definitions->pdata[i]);
}

static void offer_drawings(const Offer *offer)
{
    const GPtrArray *drawings = qd_drawings_list();
    for (guint i = 0; i < drawings->len; i++) {
        const char *bare = strchr(drawings->pdata[i], '/') + 1;
        add(offer, g_str_has_prefix(drawings->pdata[i], offer->vocabulary->drawings_folder) &&
                           strchr(bare, '/') == NULL
                       ? bare
                       : NULL);
    }
}

static void offer_triggers(const Offer *offer)
{
    add_words(offer, QD_TABLE(offer->vocabulary->triggers));
}

static void offer_shapes(const Offer *offer)
{
    add_words(offer, QD_TABLE(offer->vocabulary->shapes));
}

static void offer_controllers(const Offer *offer)
{
    add_words(offer, QD_TABLE(offer->vocabulary->controllers));
}

static void offer_limbs(const Offer *offer)
{
    for (size_t i = 0; i < offer->definition->n_limbs; i++)
        add(offer, offer->definition->limb_names[i]);
}

static void offer_anything(const Offer *offer)
{
    qd_list_value_words(offer->vocabulary, offer->names);
    add_words(offer, QD_TABLE_OF("when", "once", "else", "and", "not"));
    add(offer, offer->vocabulary->is_top_down ? NULL : "finds");
    add_variables(offer, offer->definition);
    offer_limbs(offer);
    g_ptr_array_extend(offer->names, offer->program->shared, NULL, NULL);
}

// Each pattern is about what stands before the word. This one finds a comment, a text, or a new name.
static const char NO_OFFER[] = "//|^[^\"]*(\"[^\"]*\"[^\"]*)*\"[^\"]*$|"
                               "\\b(state|var|timer|property|animation|object|block|passive|active|limb)"
                               "\\s+$(?<!on timer )";

static const struct {
    const char *pattern;
    void (*offer)(const Offer *offer);
} PLACES[] = {
    {"->\\s*$|\\bin\\s+([\\w-]+,\\s*)*$", offer_states},
    {"\\banim\\s+$", offer_animations},
    {"\\bon\\s+$", offer_triggers},
    {"\\b(is|finds|has|cast)\\s+([\\w-]+,\\s*)*$", offer_flags},
    {"\\bspawn\\s+$", offer_objects},
    {"\\bshape\\s+$", offer_shapes},
    {"\\bcontrol\\s+([\\w-]+(\\([^)]*\\))?,\\s*)*$", offer_controllers},
    {"\\blimb\\s+\\S+\\s+$", offer_drawings},
    {"\\blike\\s+$", offer_models},
    {"[a-z]\\.$", offer_members},
    {"", offer_anything},
};

// Whether `before` ends with a word of the vocabulary, between two patterns.
static bool ends_with(const char *before, const char *lead, const char *word, const char *tail)
{
    if (strstr(before, word) == NULL)
        return false;
    g_autofree char *pattern = g_strconcat("\\b", lead, word, tail, "$", NULL);
    return g_regex_match_simple(pattern, before, 0, 0);
}

// These four return whether the place is one of theirs.

static bool offer_parameters(const Offer *offer, const char *before)
{
    for (const QdControllerSyntax *at = offer->vocabulary->controllers; at != NULL && at->word != NULL;
         at++) {
        if (ends_with(before, "", at->word, "\\(([^()]*,)?\\s*"))
            add_words(offer, QD_TABLE(at->parameters));
    }
    return offer->names->len > 0;
}

static bool offer_after_trigger(const Offer *offer, const char *before)
{
    static void (*const OFFERS[])(const Offer *offer) = {[QD_TAKES_EVENT] = offer_events,
                                                         [QD_TAKES_SIGNAL] = offer_signals,
                                                         [QD_TAKES_PASSIVE_AREA] = offer_passive,
                                                         [QD_TAKES_ACTIVE_AREA] = offer_active};
    for (const QdTriggerSyntax *at = offer->vocabulary->triggers; at != NULL && at->word != NULL; at++) {
        if (OFFERS[at->argument] != NULL && ends_with(before, "on\\s+", at->word, "\\s+")) {
            OFFERS[at->argument](offer);
            return true;
        }
    }
    return false;
}

static bool offer_after_action(const Offer *offer, const char *before)
{
    for (const QdActionSyntax *at = offer->vocabulary->actions; at != NULL && at->word != NULL; at++) {
        if (!ends_with(before, "", at->word, at->sends_event ? "\\s+\\S+\\s+" : "\\s+"))
            continue;
        if (at->sends_event)
            offer_events(offer);
        else if (at->sends_signal)
            offer_signals(offer);
        else if (at->names_block)
            offer_blocks(offer);
        else
            add_words(offer, at->particle != NULL ? QD_TABLE_OF(at->particle) : QD_TABLE(at->options));
    }
    return offer->names->len > 0;
}

static bool offer_parts(const Offer *offer, const char *before)
{
    for (const QdSenseSyntax *at = offer->vocabulary->senses; at != NULL && at->word != NULL; at++) {
        if (ends_with(before, "", at->word, "\\."))
            add_words(offer, QD_TABLE(at->parts));
    }
    return offer->names->len > 0;
}

// The last character of the quoted text that begins at `quote`.
static const char *end_of_text(const char *quote)
{
    const char *at = quote + 1;
    while (*at != '\0' && *at != '\n' && *at != '"')
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    return *at == '"' ? at : at - 1;
}

// The start of the statement whose braces are open at `end`, or "" at the top level. NULL unless a statement
// begins at `end`.
static const char *enclosing_statement(const char *text, const char *end)
{
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    const char *statement = NULL;
    int brackets = 0;
    for (const char *at = text; at < end; at++) {
        if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\n") - 1;
        } else if (*at == '{') {
            g_ptr_array_add(open, (char *)(statement != NULL ? statement : at));
            statement = NULL;
        } else if (*at == '}' || *at == ';' || (*at == '\n' && brackets <= 0)) {
            g_ptr_array_set_size(open, (int)open->len - (*at == '}' && open->len > 0));
            statement = NULL;
            brackets = 0;
        } else if (!g_ascii_isspace(*at)) {
            statement = statement != NULL ? statement : at;
            brackets += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
            at = *at == '"' ? end_of_text(at) : at;
        }
    }
    if (statement != NULL)
        return NULL;
    return open->len > 0 ? open->pdata[open->len - 1] : "";
}

static bool begins_with(const char *statement, const char *word)
{
    return strncmp(statement, word, strlen(word)) == 0 && strchr(" \t{", statement[strlen(word)]) != NULL;
}

// Returns whether a statement begins at `end`, other than an action.
static bool offer_statements(const Offer *offer, const char *text, const char *end)
{
    const char *owner = enclosing_statement(text, end);
    if (owner == NULL)
        return false;
    if (*owner == '\0') {
        add_words(offer, QD_TABLE_OF("shared", "object", "block"));
    } else if (begins_with(owner, "object") || begins_with(owner, "block")) {
        qd_list_member_words(offer->vocabulary, begins_with(owner, "block"), offer->names);
    } else if (begins_with(owner, "state") || begins_with(owner, "in")) {
        qd_list_state_words(offer->vocabulary, offer->names);
    } else if (begins_with(owner, "animation") || begins_with(owner, "frame")) {
        add(offer, begins_with(owner, "animation") ? "frame" : NULL);
        offer_limbs(offer);
    } else {
        return false;
    }
    return true;
}

static void offer_for(const Offer *offer, const char *text, const char *word)
{
    const char *line = word;
    while (line > text && line[-1] != '\n')
        line--;
    g_autofree char *before = g_strndup(line, (size_t)(word - line));
    if (g_regex_match_simple(NO_OFFER, before, 0, 0) || offer_statements(offer, text, word) ||
        offer_parameters(offer, before) || offer_after_trigger(offer, before) ||
        offer_after_action(offer, before) || offer_parts(offer, before))
        return;
    size_t place = 0;
    while (!g_regex_match_simple(PLACES[place].pattern, before, 0, 0))
        place++;
    PLACES[place].offer(offer);
}

GPtrArray *qd_script_suggest(const QdProgram *program, const QdDefinition *definition, const char *text,
                             size_t *typed)
{
    const char *word = text + strlen(text);
    while (word > text && (g_ascii_isalnum(word[-1]) || word[-1] == '-' || word[-1] == '_'))
        word--;
    word += strspn(word, "-");
    *typed = strlen(word);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    offer_for(&(Offer){program, program->vocabulary, definition, all}, text, word);
    g_ptr_array_sort(all, qd_text_compare_indirect);
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        if ((i == 0 || strcmp(all->pdata[i], all->pdata[i - 1]) != 0) &&
            g_str_has_prefix(all->pdata[i], word))
            g_ptr_array_add(names, (char *)qd_intern(all->pdata[i]));
    }
    // A word that is whole needs no finishing, and Enter should then begin a new line.
    if (names->len > 0 && strcmp(names->pdata[0], word) == 0)
        g_ptr_array_set_size(names, 0);
    return names;
}
