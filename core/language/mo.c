#include "language/catalogue.h"

#include <string.h>

// The layout is in the gettext manual, under "The Format of GNU MO Files". With no hash table, the keys are
// searched by halves.

#define MAGIC 0x950412deU

enum {
    HEADER_WORDS = 7,
    SIDES = 2,
};

/// The key, and the translation.
typedef struct {
    GString *sides[SIDES];
} Entry;

static void clear_entry(void *entry)
{
    for (int side = 0; side < SIDES; side++)
        g_string_free(((Entry *)entry)->sides[side], TRUE);
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->sides[0]->str, ((const Entry *)b)->sides[0]->str);
}

static Entry entry_of(const QdMessage *message)
{
    const Entry entry = {{g_string_new(message->context), g_string_new(message->forms->pdata[0])}};
    g_string_append_printf(entry.sides[0], "%s%s", message->context != NULL ? "\4" : "", message->source);
    if (message->plural != NULL)
        g_string_append(g_string_append_c(entry.sides[0], '\0'), message->plural);
    for (guint i = 1; i < message->forms->len; i++)
        g_string_append(g_string_append_c(entry.sides[1], '\0'), message->forms->pdata[i]);
    return entry;
}

GBytes *qd_catalogue_compile(const QdCatalogue *catalogue)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    const Entry header = {{g_string_new(""), g_string_new("Content-Type: text/plain; charset=UTF-8\n")}};
    if (catalogue->language != NULL)
        g_string_append_printf(header.sides[1], "Language: %s\n", catalogue->language);
    if (catalogue->plural_forms != NULL)
        g_string_append_printf(header.sides[1], "Plural-Forms: %s\n", catalogue->plural_forms);
    g_array_append_val(entries, header);
    for (guint i = 0; i < catalogue->messages->len; i++) {
        if (!qd_message_is_translated(catalogue->messages->pdata[i]))
            continue;
        const Entry entry = entry_of(catalogue->messages->pdata[i]);
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_keys);

    const uint32_t tables = HEADER_WORDS * sizeof(uint32_t);
    const uint32_t table_size = entries->len * 2 * (uint32_t)sizeof(uint32_t);
    const uint32_t texts_at = tables + SIDES * table_size;
    const uint32_t head[HEADER_WORDS] = {MAGIC, 0, entries->len, tables, tables + table_size, 0, texts_at};
    GString *file = g_string_new_len((const char *)head, sizeof head);
    g_autoptr(GString) texts = g_string_new(NULL);
    for (int side = 0; side < SIDES; side++) {
        for (guint i = 0; i < entries->len; i++) {
            const GString *text = g_array_index(entries, Entry, i).sides[side];
            const uint32_t place[] = {(uint32_t)text->len, texts_at + (uint32_t)texts->len};
            g_string_append_len(file, (const char *)place, sizeof place);
            g_string_append_len(texts, text->str, (gssize)text->len + 1);
        }
    }
    return g_string_free_to_bytes(g_string_append_len(file, texts->str, (gssize)texts->len));
}
