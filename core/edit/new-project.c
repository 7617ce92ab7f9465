#include "edit/new-project.h"

#include "base/file.h"
#include "base/i18n.h"
#include "edit/dress-project.h"
#include "edit/sharing.h"
#include "level/art-properties.h"
#include "level/id.h"
#include "level/link.h"
#include "level/query.h"
#include "level/sheets.h"
#include "level/standalone.h"
#include "level/types.h"
#include "script/compiler.h"

static void pin_settings(QdLevel *level, const QdLevel *library)
{
    const QdItem *shared = qd_level_settings(library);
    QdItem *own = qd_level_edit(level, QD_SETTINGS, 0);
    for (size_t i = 0; qd_item_property(own, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(own, i);
        const QdValue value = qd_level_value(level, own, property);
        if (qd_item_has(shared, property) && !qd_item_has(own, property) &&
            value.number != qd_item_number(shared, property))
            qd_item_set(own, property, value);
    }
}

uint32_t qd_project_adopt(QdProject *project, size_t index, const QdLevel *level, const char *folder,
                          GError **error)
{
    g_autoptr(QdLevel) alone = qd_level_standalone(level, QD_KEEP_USED);
    const char *title = qd_level_text_in(alone, QD_TEXT_TITLE, "");
    g_autofree char *numbered = g_strdup_printf("level-%zu", index + 1);
    g_autofree char *file = qd_project_free_file(project, *title != '\0' ? title : numbered, folder);
    pin_settings(alone, qd_project_library(project));
    for (size_t n = 0; n < G_N_ELEMENTS(qd_shared_kinds); n++) {
        QD_FOR_ITEMS(QdItem, shared, qd_project_library(project), qd_shared_kinds[n]) {
            if (qd_item_is_sharable(shared))
                qd_level_drop_copy(alone, shared);
        }
    }
    qd_level_avoid_sheets(alone, qd_project_library(project));
    return qd_project_insert(project, index, alone, file, error);
}

static bool has_title(const QdProject *project, const char *title)
{
    QD_FOR_ITEMS(QdEntry, entry, qd_project_library(project), QD_ENTRIES) {
        if (entry->level != NULL && strcmp(qd_level_text_in(entry->level, QD_TEXT_TITLE, ""), title) == 0)
            return true;
    }
    return false;
}

// A level joins the world of the one before it, and is unlocked as that is.
static uint32_t insert_after_its_like(QdProject *project, size_t index, const QdLevel *level,
                                      const char *file, GError **error)
{
    const uint32_t key = qd_project_insert(project, index, level, file, error);
    if (key == 0 || index == 0)
        return key;
    QdItem *entry = qd_level_edit(qd_project_edit_library(project), QD_ENTRIES, index);
    const QdItem *before = &qd_project_entry(project, index - 1)->item;
    qd_item_set_text(entry, &qd_prop_world, qd_item_text(before, &qd_prop_world));
    if (qd_item_number(before, &qd_prop_unlock) != QD_UNLOCK_NOTHING)
        qd_item_set_number(entry, &qd_prop_unlock, QD_UNLOCK_PREVIOUS);
    return key;
}

uint32_t qd_project_add_new(QdProject *project, size_t index, const QdLevel *level, const char *folder,
                            GError **error)
{
    g_autoptr(QdLevel) fresh = qd_level_copy(level);
    g_autofree char *title = NULL;
    for (size_t number = qd_project_length(project) + 1; title == NULL || has_title(project, title);
         number++) {
        g_free(title);
        title = g_strdup_printf(_("Level %zu"), number);
    }
    qd_level_set_text(fresh, QD_TEXT_TITLE, "", title);
    qd_level_renew_id(fresh);
    const QdItem *shared = qd_level_settings(qd_project_library(project));
    for (size_t i = 0; qd_item_property(shared, i) != NULL; i++) {
        if (qd_item_has(shared, qd_item_property(shared, i)) && qd_item_property(shared, i) != &qd_prop_theme)
            qd_item_unset(qd_level_edit(fresh, QD_SETTINGS, 0), qd_item_property(shared, i));
    }
    g_autofree char *file = qd_project_free_file(project, title, folder);
    const uint32_t key = insert_after_its_like(project, index, fresh, file, error);
    if (key != 0)
        qd_project_dress_like_others(project, index);
    return key;
}

static void rebase_files(QdLevel *level, const char *from, const char *to)
{
    QD_FOR_FILE_KINDS(kind) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdItem *item = qd_level_get(level, kind, i);
            if (qd_item_is_shared(item) || !qd_item_has(item, &qd_prop_file))
                continue;
            g_autofree char *file = qd_path_rebase(qd_item_text(item, &qd_prop_file), from, to);
            qd_item_set_text(qd_level_edit(level, kind, i), &qd_prop_file, file);
        }
    }
}

static bool is_title(const QdItem *text, const void *data)
{
    return ((const QdText *)text)->role == QD_TEXT_TITLE;
}

uint32_t qd_project_duplicate(QdProject *project, size_t index, const char *folder, GError **error)
{
    const QdEntry *original = qd_project_entry(project, index);
    g_autoptr(QdLevel) level = qd_level_copy(original->level);
    g_autofree char *old_title = qd_entry_title(original);
    // Translators: the title of a duplicate. %s is the title of the original.
    g_autofree char *title = g_strdup_printf(_("%s (copy)"), old_title);
    g_autofree char *file = qd_project_free_file(project, title, folder);
    g_autofree char *from = qd_entry_folder(original);
    g_autofree char *to = g_path_get_dirname(file);
    qd_level_remove_if(level, QD_TEXTS, is_title, NULL);
    qd_level_set_text(level, QD_TEXT_TITLE, "", title);
    qd_level_renew_id(level);
    rebase_files(level, from, to);
    return insert_after_its_like(project, index + 1, level, file, error);
}

static bool is_in_a_later_level(const QdProject *project, size_t index, const QdItem *item)
{
    for (size_t i = index + 1; i < qd_project_length(project); i++) {
        if (qd_level_find_copy(qd_project_entry(project, i)->level, item) != NULL)
            return true;
    }
    return false;
}

static const char *text_of_script(const QdLevel *level, const QdDefinition *definition)
{
    return definition->is_built_in
               ? ""
               : qd_item_text(&qd_level_script(level, definition->script, false)->item, &qd_prop_content);
}

// A shared script may replace a built-in definition, or take a symbol that a level's own script has.
static bool keeps_its_rules(const QdLevel *before, const QdLevel *after)
{
    g_autoptr(QdProblems) old_problems = qd_problems_new();
    g_autoptr(QdProblems) new_problems = qd_problems_new();
    g_autoptr(QdProgram) old = qd_level_program(before, old_problems);
    g_autoptr(QdProgram) now = qd_level_program(after, new_problems);
    for (guint i = 0; i < old->definitions->len; i++) {
        const QdDefinition *was = old->definitions->pdata[i];
        const QdDefinition *is = qd_program_find(now, was->name, was->is_block);
        if (is == NULL || strcmp(text_of_script(before, was), text_of_script(after, is)) != 0)
            return false;
    }
    return qd_problems_length(new_problems) <= qd_problems_length(old_problems);
}

static bool try_sharing(QdProject *project, size_t index, const GPtrArray *items)
{
    g_autoptr(QdProject) changed = qd_project_copy(project);
    if (!qd_project_share_all(changed, index, items, NULL))
        return false;
    const bool has_scripts_changed =
        !qd_level_lists_equal(qd_project_library(project), qd_project_library(changed), QD_SCRIPTS);
    for (size_t i = 0; has_scripts_changed && i < qd_project_length(project); i++) {
        if (!keeps_its_rules(qd_project_entry(project, i)->level, qd_project_entry(changed, i)->level))
            return false;
    }
    qd_project_assign(project, changed);
    return true;
}

// Items that are alike have the same one.
static void *fingerprint(const QdItem *item)
{
    if (qd_kind_has_files(item->kind)) {
        GBytes *file = ((const QdPicture *)item)->picture;
        const guint name = item->kind != QD_SHEETS ? g_str_hash(qd_item_text(item, &qd_prop_name)) : 0;
        return GUINT_TO_POINTER(file != NULL ? g_bytes_hash(file) + name : 0);
    }
    guint hash = 0;
    for (size_t i = 0; qd_item_property(item, i) != NULL; i++) {
        const QdValue value = qd_item_get(item, qd_item_property(item, i));
        hash = hash * 31 + (value.text != NULL ? g_str_hash(value.text) : (guint)value.number);
    }
    return GUINT_TO_POINTER(hash);
}

static bool is_own(const QdItem *item)
{
    return item != NULL && qd_item_is_sharable(item) && !qd_item_is_shared(item);
}

// Each try goes through every level, so all go at once if they can, and else by halves.
static void share_some(QdProject *project, size_t index, const QdItem *const *wanted, guint count)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint i = 0; i < count; i++) {
        const QdItem *item =
            qd_level_find(qd_project_entry(project, index)->level, wanted[i]->kind, wanted[i]->key);
        if (is_own(item))
            g_ptr_array_add(items, (void *)item);
    }
    if (items->len == 0 || try_sharing(project, index, items) || count == 1)
        return;
    share_some(project, index, wanted, count / 2);
    share_some(project, index, wanted + count / 2, count - count / 2);
}

// `last` has the index of the last level with each fingerprint, until that has been tried.
static void share_from(QdProject *project, size_t index, QdKind kind, GHashTable *last)
{
    g_autoptr(QdLevel) level = qd_level_copy(qd_project_entry(project, index)->level);
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    QD_FOR_ITEMS(QdItem, item, level, kind) {
        if (is_own(item) && GPOINTER_TO_SIZE(g_hash_table_lookup(last, fingerprint(item))) > index &&
            (kind == QD_SHEETS || qd_level_namesake(qd_project_library(project), item) == NULL) &&
            is_in_a_later_level(project, index, item)) {
            g_hash_table_remove(last, fingerprint(item));
            g_ptr_array_add(wanted, (void *)item);
        }
    }
    share_some(project, index, (const QdItem *const *)wanted->pdata, wanted->len);
}

static void share_common(QdProject *project, QdKind kind)
{
    g_autoptr(GHashTable) last = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < qd_project_length(project); i++) {
        QD_FOR_ITEMS(QdItem, item, qd_project_entry(project, i)->level, kind) {
            if (is_own(item))
                g_hash_table_insert(last, fingerprint(item), GSIZE_TO_POINTER(i));
        }
    }
    for (size_t i = 0; i < qd_project_length(project) && qd_level_room(qd_project_library(project), kind) > 0;
         i++)
        share_from(project, i, kind, last);
}

QdProject *qd_project_of_levels(const char *title, const GPtrArray *levels, GError **error)
{
    g_autoptr(QdProject) project = qd_project_new(qd_level_schema(levels->pdata[0]));
    g_autofree char *first = qd_level_id(levels->pdata[0]);
    qd_level_set_text(qd_project_edit_library(project), QD_TEXT_TITLE, "", title);
    qd_level_derive_id(qd_project_edit_library(project), first, title);
    for (guint i = 0; i < levels->len; i++) {
        if (qd_project_adopt(project, i, levels->pdata[i], NULL, error) == 0)
            return NULL;
    }
    for (size_t n = 0; n < G_N_ELEMENTS(qd_shared_kinds); n++)
        share_common(project, qd_shared_kinds[n]);
    return g_steal_pointer(&project);
}
