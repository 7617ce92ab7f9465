#include "level/phrases.h"

#include "base/i18n.h"
#include "level/children.h"
#include "level/link.h"

const QdProperty qd_phrase_source = {.name = "source", .type = QD_TYPE_TEXT};
const QdProperty qd_phrase_text = {.name = "text", .type = QD_TYPE_TEXT};
const QdProperty qd_phrase_review = {.name = "review", .type = QD_TYPE_BOOL};
const QdProperty qd_phrase_was = {.name = "was", .type = QD_TYPE_TEXT};

bool qd_languages_equal(const char *a, const char *b)
{
    for (; *a != '\0' && *b != '\0'; a++, b++) {
        if (g_ascii_tolower(*a) != g_ascii_tolower(*b) && (g_ascii_isalnum(*a) || g_ascii_isalnum(*b)))
            return false;
    }
    return *a == *b;
}

static bool is_in(const QdItem *translation, const char *language)
{
    return qd_languages_equal(qd_item_text(translation, &qd_prop_language), language);
}

static void *index_phrases(const QdItem *translation)
{
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (const QdItem *const *phrase = qd_item_children(translation); *phrase != NULL; phrase++) {
        if (qd_item_has(*phrase, &qd_phrase_text))
            g_hash_table_insert(index, (char *)qd_item_text(*phrase, &qd_phrase_source), (void *)*phrase);
    }
    return index;
}

// The child of a translation for a source, or NULL.
static const QdItem *find_in_translation(const QdItem *translation, const char *source)
{
    GHashTable *index =
        (GHashTable *)qd_item_derive(translation, index_phrases, (GDestroyNotify)g_hash_table_unref);
    const QdItem *phrase = g_hash_table_lookup(index, source);
    if (phrase != NULL || *source == '\0' || (*source != ' ' && source[strlen(source) - 1] != ' '))
        return phrase;
    // A script's text may have spaces round it, which a file's attribute does not keep.
    g_autofree char *stored = qd_text_storable(source);
    return g_hash_table_lookup(index, stored);
}

static const QdItem *find(const QdLevel *level, const char *language, const char *source, bool or_shared)
{
    // A level's own come last.
    for (size_t i = qd_level_count(level, QD_TRANSLATIONS); i-- > 0;) {
        const QdItem *translation = qd_level_get(level, QD_TRANSLATIONS, i);
        const QdItem *phrase =
            is_in(translation, language) && (or_shared || qd_level_owns(level, translation))
                ? find_in_translation(translation, source)
                : NULL;
        if (phrase != NULL)
            return phrase;
    }
    return NULL;
}

const QdItem *qd_level_find_phrase(const QdLevel *level, const char *language, const char *source)
{
    return find(level, language, source, true);
}

const QdItem *qd_level_own_phrase(const QdLevel *level, const char *language, const char *source)
{
    return find(level, language, source, false);
}

const char *qd_level_phrase(const QdLevel *level, const char *text)
{
    if (*text == '\0')
        return text;
    if (qd_level_count(level, QD_TRANSLATIONS) == 0)
        return _(text);
    for (const char *const *language = g_get_language_names(); *language != NULL; language++) {
        const QdItem *phrase = qd_level_find_phrase(level, *language, text);
        if (phrase != NULL)
            return qd_item_text(phrase, &qd_phrase_text);
    }
    return _(text);
}

// The last one counts, as in the index. Building that anew for each of many changes would cost more.
static ptrdiff_t find_child(const QdItem *translation, const char *source)
{
    ptrdiff_t index = (ptrdiff_t)qd_item_count_children(translation) - 1;
    while (index >= 0 &&
           strcmp(qd_item_text(qd_item_children(translation)[index], &qd_phrase_source), source) != 0)
        index--;
    return index;
}

// Empties it instead where it has comments, which would be lost.
static void remove_phrase(QdLevel *level, size_t index, size_t child)
{
    QdItem *translation = qd_level_edit(level, QD_TRANSLATIONS, index);
    if (qd_item_children(translation)[child]->extras != NULL)
        qd_item_unset(qd_item_edit_child(translation, child), &qd_phrase_text);
    else
        qd_item_remove_child(translation, child);
    if (qd_item_count_children(translation) == 0 && translation->extras == NULL)
        qd_level_remove(level, QD_TRANSLATIONS, index);
}

QdItem *qd_level_set_phrase(QdLevel *level, const char *language, const char *source, const char *text)
{
    g_autofree char *key = qd_text_storable(source);
    g_autofree char *stored = qd_text_storable(text);
    g_autofree char *code = g_strdup(language);
    ptrdiff_t home = -1;
    ptrdiff_t child = -1;
    for (size_t i = qd_level_count(level, QD_TRANSLATIONS); child < 0 && i-- > 0;) {
        const QdItem *translation = qd_level_get(level, QD_TRANSLATIONS, i);
        if (!is_in(translation, code) || !qd_level_owns(level, translation))
            continue;
        home = (ptrdiff_t)i;
        child = find_child(translation, key);
    }
    if (*stored == '\0' && child >= 0)
        remove_phrase(level, (size_t)home, (size_t)child);
    if (*stored == '\0' || *key == '\0' || *code == '\0')
        return NULL;
    QdItem *translation = home >= 0 ? qd_level_edit(level, QD_TRANSLATIONS, (size_t)home)
                                    : qd_level_append(level, qd_item_new(QD_TRANSLATIONS));
    if (home < 0)
        qd_item_set_text(translation, &qd_prop_language, code);
    QdItem *phrase = child >= 0 ? qd_item_edit_child(translation, (size_t)child)
                                : qd_item_add_child(translation, qd_item_new(QD_PHRASES));
    qd_item_set_text(phrase, &qd_phrase_source, key);
    qd_item_set_text(phrase, &qd_phrase_text, stored);
    qd_item_unset(phrase, &qd_phrase_review);
    qd_item_unset(phrase, &qd_phrase_was);
    return phrase;
}

QdItem *qd_level_copy_phrase(QdLevel *level, const char *language, const char *source, const QdItem *model)
{
    g_autoptr(QdItem) kept = qd_item_ref(model);
    QdItem *phrase = qd_level_set_phrase(level, language, source, qd_item_text(kept, &qd_phrase_text));
    if (phrase != NULL && qd_item_number(kept, &qd_phrase_review)) {
        qd_item_set_number(phrase, &qd_phrase_review, true);
        qd_item_set_text(phrase, &qd_phrase_was, qd_item_text(kept, &qd_phrase_was));
    }
    return phrase;
}

static bool is_shared(const QdItem *item, const void *data)
{
    return qd_item_is_shared(item);
}

void qd_level_adopt_shared_phrases(QdLevel *level)
{
    g_autoptr(QdLevel) linked = qd_level_copy(level);
    qd_level_remove_if(level, QD_TRANSLATIONS, is_shared, NULL);
    QD_FOR_ITEMS(QdItem, translation, linked, QD_TRANSLATIONS) {
        const char *language = qd_item_text(translation, &qd_prop_language);
        for (const QdItem *const *phrase = qd_item_children(translation); *phrase != NULL; phrase++) {
            const char *source = qd_item_text(*phrase, &qd_phrase_source);
            if (qd_item_is_shared(translation) && qd_level_find_phrase(linked, language, source) == *phrase)
                qd_level_copy_phrase(level, language, source, *phrase);
        }
    }
}

// A set of the words that stand between braces, with them.
static GHashTable *list_controls(const char *text, GPtrArray *in_order)
{
    GHashTable *controls = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const char *at = strchr(text, '{'); at != NULL; at = strchr(at + 1, '{')) {
        const size_t length = strcspn(at + 1, "{} \n");
        char *control = length > 0 && at[length + 1] == '}' ? g_ascii_strdown(at, (gssize)length + 2) : NULL;
        if (control == NULL || g_hash_table_contains(controls, control)) {
            g_free(control);
            continue;
        }
        g_hash_table_add(controls, control);
        g_ptr_array_add(in_order, control);
    }
    return controls;
}

static char *first_lacking(const GPtrArray *controls, GHashTable *others)
{
    for (guint i = 0; i < controls->len; i++) {
        if (!g_hash_table_contains(others, controls->pdata[i]))
            return qd_text_excerpt(controls->pdata[i]);
    }
    return NULL;
}

char *qd_phrase_check_controls(const char *source, const char *translation)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    g_autoptr(GPtrArray) given = g_ptr_array_new();
    g_autoptr(GHashTable) wanted_set = list_controls(source, wanted);
    g_autoptr(GHashTable) given_set = list_controls(translation, given);
    g_autofree char *dropped = *translation != '\0' ? first_lacking(wanted, given_set) : NULL;
    g_autofree char *added = first_lacking(given, wanted_set);
    if (dropped != NULL && added != NULL)
        // Translators: each %s is the name of a control, such as {jump}.
        return g_strdup_printf(_("the translation has `%s` where the original has `%s`"), added, dropped);
    if (dropped != NULL)
        return g_strdup_printf(_("the translation leaves out `%s`"), dropped);
    return added != NULL ? g_strdup_printf(_("the translation has `%s`, which the original does not"), added)
                         : NULL;
}
