#include "level/name-list.h"

#include <string.h>

static void clear_name(void *listed)
{
    g_free(((QdListedName *)listed)->name);
}

void qd_name_list_add(GArray *names, const char *name, bool has_star)
{
    const QdListedName listed = {qd_text_strip(g_strdup(name)), has_star};
    if (*listed.name != '\0' || has_star)
        g_array_append_val(names, listed);
    else
        g_free(listed.name);
}

GArray *qd_name_list_parse(const char *text)
{
    GArray *names = g_array_new(FALSE, FALSE, sizeof(QdListedName));
    g_array_set_clear_func(names, clear_name);
    g_autoptr(GString) name = g_string_new(NULL);
    while (*text != '\0') {
        bool has_star = false;
        for (g_string_truncate(name, 0); *text != '\0' && *text != ','; text++) {
            if (*text == '*') {
                has_star = true;
                continue;
            }
            text += *text == '\\' && text[1] != '\0';
            g_string_append_c(name, *text);
        }
        qd_name_list_add(names, name->str, has_star);
        text += *text == ',';
    }
    return names;
}

char *qd_name_list_format(const GArray *names)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < names->len; i++) {
        const QdListedName *listed = &g_array_index(names, QdListedName, i);
        g_string_append(text, i > 0 ? ", " : "");
        for (const char *at = listed->name; *at != '\0'; at++)
            g_string_append_c(g_string_append(text, strchr(",*\\", *at) != NULL ? "\\" : ""), *at);
        g_string_append(text, listed->has_star ? "*" : "");
    }
    return g_string_free(text, FALSE);
}

bool qd_name_list_is_empty(const char *text)
{
    return text[strspn(text, ", \t\n")] == '\0';
}

ptrdiff_t qd_name_list_find(const GArray *names, const char *name)
{
    for (guint i = 0; i < names->len; i++) {
        if (g_ascii_strcasecmp(g_array_index(names, QdListedName, i).name, name) == 0)
            return i;
    }
    return -1;
}

static bool is_like(const QdBlockType *type, const char *name)
{
    return *name == '\0' || g_ascii_strcasecmp(name, type->name) == 0 ||
           (type->disguise != NULL && g_ascii_strcasecmp(name, type->disguise) == 0);
}

bool qd_name_list_has_block(const GArray *names, const QdBlock *block, bool counts_likes)
{
    const char *name = qd_block_name(block);
    for (guint i = 0; i < names->len; i++) {
        const QdListedName *listed = &g_array_index(names, QdListedName, i);
        if (g_ascii_strcasecmp(listed->name, name) == 0 ||
            (listed->has_star && counts_likes && is_like(block->type, listed->name)))
            return true;
    }
    return false;
}
