#include "script/suggest.h"

#include "level/picture.h"
#include "script/parser.h"

typedef struct {
    const QdProgram *program;
    const QdDefinition *definition;
    GPtrArray *names;
} Offer;

static void add(const Offer *offer, const char *name)
{
    if (name != NULL)
        g_ptr_array_add(offer->names, (char *)g_intern_string(name));
}

static void add_words(const Offer *offer, QdVocabulary words)
{
    for (; *words != NULL; words++)
        add(offer, *words);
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

static void offer_types(const Offer *offer)
{
    for (guint i = 0; i < offer->program->definitions->len; i++)
        add(offer, ((const QdDefinition *)offer->program->definitions->pdata[i])->name);
}

static void offer_events(const Offer *offer)
{
    add_words(offer, qd_engine_event_words);
    for (guint i = 0; i < offer->program->code->len; i++) {
        const QdInstruction *at = &g_array_index(offer->program->code, QdInstruction, i);
        add(offer, at->op == QD_OP_ACT && at->number == QD_ACT_SEND ? at->name : NULL);
    }
}

static void offer_members(const Offer *offer)
{
    add_words(offer, qd_field_words);
    for (guint i = 0; i < offer->program->definitions->len; i++)
        add_variables(offer, offer->program->definitions->pdata[i]);
}

static void offer_drawings(const Offer *offer)
{
    const GPtrArray *drawings = qd_drawings_list();
    for (guint i = 0; i < drawings->len; i++) {
        const char *bare = strchr(drawings->pdata[i], '/') + 1;
        add(offer,
            g_str_has_prefix(drawings->pdata[i], "clockwork/") && strchr(bare, '/') == NULL ? bare : NULL);
    }
}

static void offer_anything(const Offer *offer)
{
    const QdVocabulary lists[] = {qd_keyword_words,
                                  qd_state_words,
                                  qd_action_words,
                                  qd_field_words,
                                  qd_function_words,
                                  qd_special_words,
                                  QD_VOCABULARY("frame", "finds", "when", "once", "else", "and", "not")};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        add_words(offer, lists[i]);
    add_variables(offer, offer->definition);
    for (size_t i = 0; i < offer->definition->n_limbs; i++)
        add(offer, offer->definition->limb_names[i]);
    g_ptr_array_extend(offer->names, offer->program->shared, NULL, NULL);
}

// Each pattern is about what stands before the word.
static const struct {
    const char *pattern;
    QdVocabulary words;
    void (*offer)(const Offer *offer);
} PLACES[] = {
    {"//"
     "|^[^\"]*(\"[^\"]*\"[^\"]*)*\"[^\"]*$|\\b(state|var|timer|property|animation|object|block|passive|"
     "active|limb)\\s+$(?<!on timer )"},
    {"->\\s*$|\\bin\\s+([\\w-]+,\\s*)*$", .offer = offer_states},
    {"\\banim\\s+$", .offer = offer_animations},
    {"\\bon\\s+$", qd_trigger_words},
    {"\\bon\\s+hit\\s+$", .offer = offer_passive},
    {"\\bon\\s+found\\s+$", .offer = offer_active},
    {"\\bon\\s+event\\s+$|\\bsend\\s+\\S+\\s+$", .offer = offer_events},
    {"\\b(is|finds|has|cast)\\s+([\\w-]+,\\s*)*$", .offer = offer_flags},
    {"\\b(spawn|become)\\s+$", .offer = offer_types},
    {"\\bsound\\s+$", qd_sound_words},
    {"\\beffect\\s+$", qd_effect_words},
    {"\\bshape\\s+$", QD_VOCABULARY("none", "top", "solid", "slope")},
    {"\\bcontrol\\s+([\\w-]+(\\([^)]*\\))?,\\s*)*$", qd_controller_words},
    {"\\blimb\\s+\\S+\\s+$", .offer = offer_drawings},
    {"\\binput\\.$", qd_input_words},
    {"\\bcontact\\.$", qd_contact_words},
    {"[a-z]\\.$", .offer = offer_members},
    {"", .offer = offer_anything},
};

static bool offer_parameters(const Offer *offer, const char *before)
{
    for (size_t i = 0; qd_controller_words[i] != NULL; i++) {
        g_autofree char *pattern = g_strdup_printf("\\b%s\\(([^()]*,)?\\s*$", qd_controller_words[i]);
        if (g_regex_match_simple(pattern, before, 0, 0))
            add_words(offer, qd_controller_syntax[i].parameters);
    }
    return offer->names->len > 0;
}

GPtrArray *qd_script_suggest(const QdProgram *program, const QdDefinition *definition, const char *line,
                             size_t *typed)
{
    const char *word = line + strlen(line);
    while (word > line && (g_ascii_isalnum(word[-1]) || word[-1] == '-' || word[-1] == '_'))
        word--;
    word += strspn(word, "-");
    *typed = strlen(word);
    g_autofree char *before = g_strndup(line, (size_t)(word - line));
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    const Offer offer = {program, definition, all};
    size_t place = 0;
    while (!g_regex_match_simple(PLACES[place].pattern, before, 0, 0))
        place++;
    if (place > 0 && !offer_parameters(&offer, before) && PLACES[place].offer != NULL)
        PLACES[place].offer(&offer);
    if (PLACES[place].words != NULL)
        add_words(&offer, PLACES[place].words);
    g_ptr_array_sort(all, qd_text_compare_indirect);
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        if ((i == 0 || all->pdata[i] != all->pdata[i - 1]) && g_str_has_prefix(all->pdata[i], word))
            g_ptr_array_add(names, all->pdata[i]);
    }
    // A word that is whole needs no finishing, and Enter should then begin a new line.
    if (names->len > 0 && strcmp(names->pdata[0], word) == 0)
        g_ptr_array_set_size(names, 0);
    return names;
}
