#include "edit/finding.h"

enum {
    /// A word has a bit in a mask. Further ones are ignored.
    MAX_WORDS = 31
};

typedef struct {
    char *words[MAX_WORDS];
    int64_t numbers[MAX_WORDS]; ///< INT64_MIN for a word that is no number.
    int count;
    GHashTable *found_in_types; ///< The mask of words for each object type seen so far.
} Query;

static void query_clear(Query *query)
{
    for (int i = 0; i < query->count; i++)
        g_free(query->words[i]);
    g_hash_table_unref(query->found_in_types);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Query, query_clear)

static char *fold(const char *text)
{
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    g_autofree char *lower = g_utf8_casefold(text, -1);
    g_autofree char *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *folded = g_string_new(NULL);
    for (const char *at = apart; at != NULL && *at != '\0'; at = g_utf8_next_char(at)) {
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(folded, g_utf8_get_char(at));
    }
    return g_string_free(folded, FALSE);
}

static Query parse(const char *text)
{
    Query query = {.found_in_types = g_hash_table_new(NULL, NULL)};
    g_autofree char *folded = fold(text);
    g_auto(GStrv) words = g_strsplit_set(folded, " ,\t\n", -1);
    for (char **word = words; *word != NULL && query.count < MAX_WORDS; word++) {
        if (**word == '\0')
            continue;
        gint64 number = 0;
        query.numbers[query.count] =
            g_ascii_string_to_signed(*word, 10, INT32_MIN, INT32_MAX, &number, NULL) ? number : INT64_MIN;
        query.words[query.count++] = g_strdup(*word);
    }
    return query;
}

static uint32_t words_in(const Query *query, const char *text)
{
    if (text == NULL || *text == '\0')
        return 0;
    g_autofree char *folded = fold(text);
    uint32_t found = 0;
    for (int i = 0; i < query->count; i++)
        found |= (uint32_t)(strstr(folded, query->words[i]) != NULL) << i;
    return found;
}

static bool is_all(const Query *query, uint32_t found)
{
    return found == (1U << query->count) - 1;
}

bool qd_query_matches(const char *query, const char *label, const char *name)
{
    g_auto(Query) parsed = parse(query);
    return is_all(&parsed, words_in(&parsed, label) | words_in(&parsed, name));
}

static uint32_t words_in_type(const Query *query, const QdObjectType *type)
{
    void *found = NULL;
    if (!g_hash_table_lookup_extended(query->found_in_types, type, NULL, &found)) {
        found = GUINT_TO_POINTER(words_in(query, qd_object_type_label(type)) | words_in(query, type->name));
        g_hash_table_insert(query->found_in_types, (void *)type, found);
    }
    return GPOINTER_TO_UINT(found);
}

static bool is_unmatched(const QdItem *item, const void *data)
{
    const Query *query = data;
    const QdObject *object = (const QdObject *)item;
    uint32_t found = words_in_type(query, object->type);
    // Each coordinate answers for one word, so that "3, 3" does not find all of column 3.
    const int32_t coordinates[] = {object->cell.x, object->cell.y};
    for (int i = 0, next = 0; i < query->count; i++) {
        for (int axis = next; axis < 2; axis++) {
            if (query->numbers[i] == coordinates[axis]) {
                found |= 1U << i;
                next = axis + 1;
                break;
            }
        }
    }
    return !is_all(query, found) && !is_all(query, found | words_in(query, qd_item_text(item, &qd_prop_id)));
}

QdLevel *qd_query_objects(const char *query, const QdLevel *level)
{
    g_auto(Query) parsed = parse(query);
    QdLevel *found = qd_level_copy(level);
    if (parsed.count > 0)
        qd_level_remove_if(found, QD_OBJECTS, is_unmatched, &parsed);
    return found;
}
