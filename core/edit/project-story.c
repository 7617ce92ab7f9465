#include "edit/project-story.h"

#include "base/i18n.h"
#include "level/link.h"
#include "level/query.h"
#include "level/types.h"
#include "script/compiler.h"

enum {
    MAX_NUMBERS = 8
};

static char *text_of(const QdLevel *library, const QdDefinition *definition)
{
    const char *script =
        qd_item_text(&qd_level_script(library, definition->script, false)->item, &qd_prop_content);
    return g_strndup(script + definition->span.start,
                     (size_t)MAX(definition->span.end - definition->span.start, 0));
}

// The first of the script's definitions that differs; or else the script itself.
static const char *name_script(const QdItem *script, const QdLevel *library, const QdLevel *other)
{
    const char *name = qd_item_text(script, &qd_prop_name);
    g_autoptr(QdProgram) ours = qd_level_program(library, NULL);
    g_autoptr(QdProgram) theirs = qd_level_program(other, NULL);
    for (guint i = 0; i < ours->definitions->len; i++) {
        const QdDefinition *definition = ours->definitions->pdata[i];
        if (definition->is_built_in || strcmp(definition->script, name) != 0)
            continue;
        const QdDefinition *twin = qd_program_find(theirs, definition->name, definition->is_block);
        g_autofree char *text = text_of(library, definition);
        g_autofree char *twin_text = twin != NULL && !twin->is_built_in ? text_of(other, twin) : NULL;
        if (g_strcmp0(text, twin_text) != 0)
            return qd_definition_title(definition);
    }
    return name;
}

// Of the first item that `other` lacks or has another version of.
static const char *name_item(const QdLevel *library, const QdLevel *other, QdKind kind)
{
    QD_FOR_ITEMS(QdItem, item, library, kind) {
        const QdItem *twin = qd_level_find(other, kind, item->key);
        if (!qd_item_is_sharable(item) ||
            (twin != NULL && (kind == QD_BLOCKS ? qd_item_values_equal : qd_item_equal)(item, twin)))
            continue;
        if (kind == QD_SCRIPTS)
            return name_script(item, library, other);
        return qd_item_text(item, kind == QD_SHEETS ? &qd_prop_file : &qd_prop_name);
    }
    return NULL;
}

static const char *name_setting(const QdItem *before, const QdItem *after)
{
    for (size_t i = 0; qd_item_property(after, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(after, i);
        const QdValue old = qd_item_get(before, property);
        const QdValue now = qd_item_get(after, property);
        if (old.number != now.number || g_strcmp0(old.text, now.text) != 0)
            return qd_property_label(property);
    }
    return NULL;
}

char *qd_project_name_change(const QdProject *before, const QdProject *after)
{
    const QdLevel *old = qd_project_library(before);
    const QdLevel *now = qd_project_library(after);
    const char *name = name_setting(qd_level_settings(old), qd_level_settings(now));
    // From the last kind, so that a script is named before the pictures that came with it.
    for (size_t i = G_N_ELEMENTS(qd_shared_kinds); name == NULL && i-- > 0;) {
        name = name_item(now, old, qd_shared_kinds[i]);
        name = name != NULL ? name : name_item(old, now, qd_shared_kinds[i]);
    }
    return name != NULL ? qd_text_excerpt(name) : NULL;
}

char *qd_level_numbers_format(const GArray *indexes)
{
    const guint listed = indexes->len > MAX_NUMBERS ? MAX_NUMBERS - 1 : indexes->len - 1;
    const guint rest = indexes->len - listed;
    g_autoptr(GString) first = g_string_new(NULL);
    for (guint i = 0; i < listed; i++)
        g_string_append_printf(first, "%s%u", i > 0 ? ", " : "", g_array_index(indexes, guint, i) + 1);
    const guint last = g_array_index(indexes, guint, indexes->len - 1) + 1;
    if (listed == 0)
        return g_strdup_printf("%u", last);
    // Translators: the end of a list of levels' numbers, as in "2, 3 and 5".
    return rest == 1 ? g_strdup_printf(C_("numbers", "%s and %u"), first->str, last)
                     // Translators: a list of levels' numbers that is cut short, as in "2, 3, 5 and 12 more".
                     : g_strdup_printf(qd_plural("%s and %u more", "%s and %u more", rest), first->str, rest);
}

char *qd_uncleared_format(const GArray *indexes)
{
    g_autofree char *numbers = qd_level_numbers_format(indexes);
    // Translators: %s is their numbers, such as "2 and 5".
    return g_strdup_printf(
        qd_plural("Nobody has cleared level %s.", "Nobody has cleared levels %s.", indexes->len), numbers);
}
