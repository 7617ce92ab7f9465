#include "edit/sharing.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/in-place.h"
#include "level/link.h"
#include "level/own-blocks.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sheets.h"
#include "level/symbols.h"
#include "level/types.h"
#include "script/uses.h"

/// One level's change on its way to the library.
typedef struct {
    QdProject *project;
    QdLevel *library;
    size_t index;
    const QdLevel *old;
    QdLevel *level;
    GPtrArray *lifted; ///< The level's own items that are to be shared.
} Change;

static const char *name_of(const QdItem *item)
{
    return qd_item_text(item, &qd_prop_name);
}

static size_t index_in(const QdLevel *level, const QdItem *item)
{
    return (size_t)qd_level_index_of(level, item->kind, item->key);
}

bool qd_items_alike(const QdItem *a, const QdItem *b)
{
    g_autoptr(QdItem) ours = qd_item_copy(a);
    g_autoptr(QdItem) theirs = qd_item_copy(b);
    if (a->kind == QD_BLOCKS && strcmp(((QdBlock *)ours)->type->name, ((QdBlock *)theirs)->type->name) != 0)
        return false;
    if (a->kind == QD_PREFABS && !qd_level_equal(((QdPrefab *)ours)->body, ((QdPrefab *)theirs)->body))
        return false;
    if (qd_kind_has_files(a->kind) && ((QdPicture *)ours)->form != QD_PICTURE_TILES) {
        GBytes *const files[] = {((QdPicture *)ours)->picture, ((QdPicture *)theirs)->picture};
        if (files[0] == NULL || files[1] == NULL || !g_bytes_equal(files[0], files[1]))
            return false;
        const QdProperty *const unimportant[] = {&qd_prop_file, &qd_prop_sheet_number, &qd_prop_colours,
                                                 &qd_prop_content};
        for (size_t i = 0; i < G_N_ELEMENTS(unimportant); i++) {
            qd_item_unset(ours, unimportant[i]);
            qd_item_unset(theirs, unimportant[i]);
        }
    }
    return qd_item_values_equal(ours, theirs) && qd_item_children_equal(ours, theirs);
}

static void want_with_needs(Change *change, const QdItem *item);

// A sheet's number alone does not make it a version of the project's.
static bool is_version_of(const QdItem *own, const QdItem *shared)
{
    return shared != NULL &&
           (own->kind != QD_SHEETS || qd_sheets_are_versions((const QdSheet *)own, (const QdSheet *)shared));
}

// An item that hides a shared one of its name is left, since the others have that one.
static void want(Change *change, const QdItem *item)
{
    if (item != NULL && !qd_item_is_shared(item) && !g_ptr_array_find(change->lifted, item, NULL) &&
        !is_version_of(item, qd_level_namesake(change->library, item)))
        want_with_needs(change, item);
}

static char *want_picture(const char *reference, void *change)
{
    want(change, (const QdItem *)qd_level_picture(((Change *)change)->level, reference, NULL));
    return NULL;
}

static void want_needs(Change *change, const QdItem *item);

static uint32_t want_block(uint32_t symbol, void *data)
{
    Change *change = data;
    const QdBlock *block = qd_level_block(change->level, symbol);
    if (block != NULL && qd_block_is_built_in(block))
        want_needs(change, &block->item);
    else
        want(change, (const QdItem *)block);
    return symbol;
}

static uint32_t want_sheet(uint32_t tile, void *change)
{
    want(change, (const QdItem *)qd_level_sheet(((Change *)change)->level, qd_tile_unpack(tile).sheet));
    return tile;
}

// A block stays where it is: art may be meant for one that only some levels have.
static char *want_named(QdKind kind, const char *name, void *change)
{
    if (kind != QD_BLOCKS)
        want(change, qd_level_find_named(((Change *)change)->level, kind, name));
    return NULL;
}

static void want_art(Change *change, const QdItem *item)
{
    qd_art_visit(item, &(QdRewriter){want_sheet, want_named, change});
}

static void want_contents(Change *change, const QdPrefab *prefab)
{
    const QdLevel *level = change->level;
    g_autoptr(QdLevel) body = qd_level_copy(prefab->body);
    qd_content_map_blocks(body, want_block, change);
    qd_content_map_tiles(body, want_sheet, change);
    QD_FOR_ITEMS(QdItem, layer, body, QD_LAYERS)
        want_art(change, layer);
    QD_FOR_ITEMS(QdObject, object, body, QD_OBJECTS) {
        const char *script =
            qd_level_type_set(level) != NULL &&
                    qd_level_find_object_type(change->library, object->type->name, NULL) == NULL
                ? qd_level_script_of_type(level, object->type->name, false)
                : NULL;
        if (script != NULL)
            want(change, (const QdItem *)qd_level_script(level, script, false));
    }
    QD_FOR_ITEMS(QdInstance, instance, body, QD_INSTANCES)
        want(change, (const QdItem *)qd_level_prefab(level, qd_instance_prefab(instance)));
}

// NULL for any item but a block with behaviour.
static const QdItem *script_of_behaviour(const QdLevel *level, const QdItem *item)
{
    const char *name = item->kind == QD_BLOCKS && qd_block_has_behaviour((const QdBlock *)item)
                           ? qd_level_script_of_type(level, ((const QdBlock *)item)->type->name, true)
                           : NULL;
    return name != NULL ? (const QdItem *)qd_level_script(level, name, false) : NULL;
}

static void want_needs(Change *change, const QdItem *item)
{
    const QdLevel *level = change->level;
    if (item->kind == QD_PREFABS)
        want_contents(change, (const QdPrefab *)item);
    if (item->kind == QD_PICTURES || item->kind == QD_RULESETS || item->kind == QD_THEMES)
        want_art(change, item);
    if (item->kind == QD_SCRIPTS || item->kind == QD_BLOCKS)
        g_free(qd_item_change_references(item, want_picture, change));
    const char *script = item->kind == QD_BLOCKS && qd_level_type_set(level) != NULL
                             ? qd_level_script_of_type(level, ((const QdBlock *)item)->type->name, true)
                             : NULL;
    if (script != NULL &&
        qd_level_find_block_type(change->library, ((const QdBlock *)item)->type->name, NULL) == NULL)
        want(change, (const QdItem *)qd_level_script(level, script, false));
    if (item->kind != QD_SCRIPTS)
        return;
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (script_of_behaviour(level, &block->item) == item &&
            qd_level_block_behaving_as(level, block->type->name) == block)
            want(change, &block->item);
    }
    QD_FOR_ITEMS(QdItem, other, level, QD_SCRIPTS) {
        if (!qd_item_is_shared(other) && qd_item_is_sharable(other) &&
            qd_script_depends_on(level, (const QdScript *)item, name_of(other), change->library))
            want(change, other);
    }
}

static void want_with_needs(Change *change, const QdItem *item)
{
    g_ptr_array_add(change->lifted, qd_item_ref(item));
    want_needs(change, item);
}

// Whether another level's own item would hide the shared one, or make its rows need an alias.
static bool is_claimed(const Change *change, const QdItem *item, uint32_t mark)
{
    for (size_t i = 0; i < qd_project_length(change->project); i++) {
        const QdLevel *level =
            i == change->index ? change->level : qd_project_entry(change->project, i)->level;
        if (level == NULL)
            continue;
        const QdItem *rival = item->kind == QD_SHEETS ? (const QdItem *)qd_level_sheet(level, mark)
                                                      : (const QdItem *)qd_level_block(level, mark);
        if (rival != NULL && (qd_item_is_shared(rival) || !qd_items_alike(rival, item)) &&
            !(level == change->level && rival->key == item->key))
            return true;
    }
    return false;
}

static void choose_number(const Change *change, const QdItem *own, QdItem *shared)
{
    uint32_t number = (uint32_t)qd_item_number(own, &qd_prop_sheet_number);
    for (uint32_t next = 1; next <= QD_MAX_SHEETS && (qd_level_sheet(change->library, number) != NULL ||
                                                      is_claimed(change, own, number));)
        number = next++;
    qd_item_set_number(shared, &qd_prop_sheet_number, number);
}

static void choose_symbol(const Change *change, const QdBlock *own, QdBlock *shared)
{
    const char *spares = "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    gunichar symbol = qd_block_file_symbol(own);
    while (qd_level_block(change->library, symbol) != NULL || is_claimed(change, &own->item, symbol)) {
        if (*spares == '\0') {
            symbol = qd_level_spare_symbol(change->library, change->level);
            break;
        }
        symbol = (gunichar)*spares++;
    }
    shared->symbol = symbol;
    shared->file_symbol = 0;
}

// Linking then puts the shared item in its place.
static void give_up(QdLevel *level, const QdItem *own, const QdItem *shared)
{
    const size_t index = index_in(level, own);
    if (own->kind == QD_BLOCKS) {
        QdItem *held = qd_item_copy(own);
        held->key = shared->key;
        qd_level_replace(level, index, held);
        return;
    }
    if (own->kind == QD_SHEETS)
        qd_level_renumber_tiles(level, (const QdSheet *)own, (const QdSheet *)shared);
    qd_level_remove(level, own->kind, index);
}

static bool names_sheet(const QdItem *item, const QdSheet *sheet)
{
    const uint32_t number = (uint32_t)qd_item_number(&sheet->item, &qd_prop_sheet_number);
    return item->kind == QD_PREFABS ? qd_level_uses_sheet(((const QdPrefab *)item)->body, number)
                                    : qd_item_art_uses_sheet(item, number);
}

static bool names_own_sheet(const QdLevel *level, const QdItem *item)
{
    QD_FOR_ITEMS(QdSheet, sheet, level, QD_SHEETS) {
        if (!qd_item_is_shared(&sheet->item) && names_sheet(item, sheet))
            return true;
    }
    return false;
}

// Like rows may stand for different things, unless all that they use is built in or shared.
static bool needs_own_blocks(const QdLevel *level, const QdPrefab *prefab)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (!qd_block_is_built_in(block) && (!qd_item_is_shared(&block->item) || block->file_symbol != 0) &&
            qd_level_uses_symbol(prefab->body, block->symbol))
            return true;
    }
    return false;
}

const QdItem *qd_level_find_copy(const QdLevel *level, const QdItem *shared)
{
    const QdItem *namesake = qd_level_namesake(level, shared);
    QD_FOR_ITEMS(QdItem, own, level, shared->kind) {
        // One with comments stays, since they would be lost.
        if ((own == namesake || (own->kind == QD_SHEETS && namesake == NULL && !qd_item_is_shared(own))) &&
            own->extras == NULL && qd_items_alike(own, shared) && !names_own_sheet(level, own) &&
            (own->kind != QD_PREFABS || !needs_own_blocks(level, (const QdPrefab *)own)))
            return own;
    }
    return NULL;
}

bool qd_level_drop_copy(QdLevel *level, const QdItem *shared)
{
    const QdItem *copy = qd_level_find_copy(level, shared);
    if (copy != NULL)
        give_up(level, copy, shared);
    return copy != NULL;
}

static void drop_copies(const Change *change, const QdItem *shared)
{
    for (size_t i = 0; i < qd_project_length(change->project); i++) {
        const QdLevel *other = qd_project_entry(change->project, i)->level;
        g_autoptr(QdLevel) level = i != change->index && other != NULL ? qd_level_copy(other) : NULL;
        if (level != NULL && qd_level_drop_copy(level, shared))
            qd_project_set_level(change->project, i, level);
    }
}

// The library's version of one of the level's blocks. `old` is the one that it replaces, or NULL.
static bool fit_block(const Change *change, QdBlock *block, const QdBlock *old, GError **error)
{
    const QdBlockType *type = qd_level_find_block_type(change->library, block->type->name, error);
    if (type == NULL)
        return false;
    qd_block_set_type(block, type);
    block->yields = false;
    if (old != NULL) {
        block->symbol = old->symbol;
        block->file_symbol = old->file_symbol;
    }
    return true;
}

// The same for a prefab. It is looked up again, since sharing its sheets may have changed its tiles.
static QdItem *fit_prefab(const Change *change, uint32_t key)
{
    g_autoptr(QdItem) translated =
        qd_prefab_translate(qd_level_find(change->level, QD_PREFABS, key), change->level, change->library);
    QdPrefab *prefab = qd_item_copy(translated);
    for (size_t i = 0; i < qd_level_count(prefab->body, QD_OBJECTS); i++)
        qd_object_adapt(qd_level_edit(prefab->body, QD_OBJECTS, i), change->library);
    return &prefab->item;
}

// A shared item that has just been given tiles of the level's own sheet follows it. One that had that number
// before means the project's sheet.
static void follow_sheet(const Change *change, const QdSheet *own, const QdSheet *shared)
{
    static const QdKind KINDS[] = {QD_PICTURES, QD_RULESETS, QD_THEMES, QD_PREFABS};
    g_autoptr(QdLevel) renumbered = qd_level_copy(change->level);
    qd_level_renumber_shared_tiles(renumbered, own, shared);
    for (size_t n = 0; n < G_N_ELEMENTS(KINDS); n++) {
        QD_FOR_ITEMS(QdItem, now, renumbered, KINDS[n]) {
            const QdItem *old =
                qd_item_is_shared(now) ? qd_level_find(change->old, now->kind, now->key) : NULL;
            if (old != NULL && !names_sheet(old, own))
                qd_level_replace(change->level, index_in(change->level, now), qd_item_ref(now));
        }
    }
}

static bool lift(const Change *change, const QdItem *own, GError **error)
{
    const QdItem *old = own->kind != QD_SHEETS ? qd_level_namesake(change->library, own) : NULL;
    g_autoptr(QdItem) item = own->kind == QD_PREFABS ? fit_prefab(change, own->key) : qd_item_copy(own);
    if (own->kind == QD_BLOCKS && !fit_block(change, (QdBlock *)item, (const QdBlock *)old, error))
        return false;
    if (own->kind == QD_BLOCKS && old == NULL)
        choose_symbol(change, (const QdBlock *)own, (QdBlock *)item);
    if (own->kind == QD_SHEETS)
        choose_number(change, own, item);
    if (qd_item_has(own, &qd_prop_file)) {
        g_autofree char *folder = qd_entry_folder(qd_project_entry(change->project, change->index));
        g_autofree char *file = qd_path_rebase(qd_item_text(own, &qd_prop_file), folder, ".");
        qd_item_set_text(item, &qd_prop_file, file);
    }
    if (old != NULL) {
        item->key = old->key;
        qd_level_replace(change->library, index_in(change->library, old), qd_item_ref(item));
    } else {
        qd_level_append(change->library, qd_item_ref(item));
    }
    if (own->kind == QD_SHEETS)
        follow_sheet(change, (const QdSheet *)own, (const QdSheet *)item);
    give_up(change->level, own, item);
    drop_copies(change, item);
    return qd_level_check_count(change->library, own->kind, error);
}

static void publish_removals(const Change *change, QdKind kind)
{
    QD_FOR_ITEMS(QdItem, item, change->old, kind) {
        if (qd_item_is_shared(item) && qd_level_find(change->level, kind, item->key) == NULL &&
            qd_level_namesake(change->level, item) == NULL)
            qd_level_remove(change->library, kind, index_in(change->library, item));
    }
}

// Not the old one under another name.
static bool has_new_type(const QdLevel *level, const QdBlock *old, const QdBlock *now)
{
    return strcmp(old->type->name, now->type->name) != 0 &&
           qd_level_find_block_type(level, old->type->name, NULL) != NULL;
}

// The level's new version of a shared item, or NULL. A block that only follows its script has not changed.
static const QdItem *changed_version(const Change *change, const QdItem *old)
{
    const QdItem *now = qd_item_is_shared(old) ? qd_level_find(change->level, old->kind, old->key) : NULL;
    if (now != NULL && old->kind == QD_BLOCKS &&
        has_new_type(change->level, (const QdBlock *)old, (const QdBlock *)now))
        return now;
    return now == NULL || (old->kind == QD_BLOCKS ? qd_item_values_equal : qd_item_equal)(old, now) ? NULL
                                                                                                    : now;
}

// A level's own item of the new name would hide the shared one, and take over its uses.
static bool check_new_name(const Change *change, const QdItem *old, const QdItem *now, GError **error)
{
    if (old->kind == QD_SHEETS || strcmp(name_of(old), name_of(now)) == 0)
        return true;
    QD_FOR_ITEMS(QdEntry, entry, change->library, QD_ENTRIES) {
        if (entry->level == NULL || qd_level_namesake(entry->level, now) == NULL ||
            qd_level_find(entry->level, old->kind, old->key) == NULL)
            continue;
        g_autofree char *title = qd_entry_title(entry);
        return qd_fail(error, _("the level “%s” has its own `%s`; choose another name"), title, name_of(now));
    }
    return true;
}

static bool publish_kind(const Change *change, QdKind kind, GError **error)
{
    QD_FOR_ITEMS(QdItem, old, change->old, kind) {
        const QdItem *now = changed_version(change, old);
        if (now == NULL)
            continue;
        if (!check_new_name(change, old, now, error))
            return false;
        g_autoptr(QdItem) item = kind == QD_PREFABS  ? fit_prefab(change, now->key)
                                 : kind == QD_BLOCKS ? qd_item_copy(now)
                                                     : qd_item_ref(now);
        if (kind == QD_BLOCKS &&
            !fit_block(change, (QdBlock *)item, qd_level_find(change->library, kind, old->key), error))
            return false;
        if (kind == QD_PICTURES && strcmp(name_of(old), name_of(now)) != 0)
            qd_level_redirect_picture(change->library, name_of(old), name_of(now));
        if (kind != QD_PICTURES && strcmp(name_of(old), name_of(now)) != 0)
            qd_level_redirect_art(change->library, kind, name_of(old), name_of(now));
        if (kind == QD_PREFABS && strcmp(name_of(old), name_of(now)) != 0)
            qd_level_redirect_prefab(change->library, name_of(old), name_of(now));
        qd_level_replace(change->library, index_in(change->library, old), g_steal_pointer(&item));
    }
    for (guint i = 0; i < change->lifted->len; i++) {
        const QdItem *wanted = change->lifted->pdata[i];
        // As it is now, since sharing its sheets may have changed its tiles.
        g_autoptr(QdItem) own =
            wanted->kind == kind ? qd_item_ref(qd_level_find(change->level, kind, wanted->key)) : NULL;
        if (own != NULL && !lift(change, own, error))
            return false;
    }
    return true;
}

static void publish_settings(const Change *change)
{
    const QdItem *old = qd_level_settings(change->old);
    const QdItem *now = qd_level_settings(change->level);
    for (size_t i = 0; old != now && qd_item_property(now, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(now, i);
        if (qd_item_value_is_shared(now, property))
            qd_item_set(qd_level_edit(change->library, QD_SETTINGS, 0), property, qd_item_get(now, property));
        else if (qd_item_value_is_shared(old, property) && !qd_item_has(now, property))
            qd_item_unset(qd_level_edit(change->library, QD_SETTINGS, 0), property);
    }
}

static bool has_same_shared_lists(const QdLevel *a, const QdLevel *b)
{
    bool is_same = qd_level_lists_equal(a, b, QD_SETTINGS);
    for (size_t i = 0; i < G_N_ELEMENTS(qd_shared_kinds); i++)
        is_same = is_same && qd_level_lists_equal(a, b, qd_shared_kinds[i]);
    return is_same;
}

static void want_shared_setting(Change *change, const QdProperty *setting, QdKind kind)
{
    const QdItem *settings = qd_level_settings(change->level);
    if (qd_item_value_is_shared(settings, setting))
        want_named(kind, qd_item_text(settings, setting), change);
}

static bool publish(Change *change, GError **error)
{
    g_autoptr(QdLevel) before = qd_level_copy(change->library);
    for (size_t i = 0; i < G_N_ELEMENTS(qd_shared_kinds); i++) {
        QD_FOR_ITEMS(QdItem, old, change->old, qd_shared_kinds[i]) {
            if (changed_version(change, old) != NULL)
                want_needs(change, changed_version(change, old));
        }
        publish_removals(change, qd_shared_kinds[i]);
    }
    want_shared_setting(change, &qd_prop_theme, QD_THEMES);
    want_shared_setting(change, &qd_prop_music, QD_SOUNDS);
    publish_settings(change);
    for (size_t i = 0; i < G_N_ELEMENTS(qd_shared_kinds); i++) {
        if (!publish_kind(change, qd_shared_kinds[i], error) ||
            (qd_shared_kinds[i] == QD_SCRIPTS && !qd_level_lists_equal(change->library, before, QD_SCRIPTS) &&
             !qd_level_schema(before)->declare(change->library, change->level, NULL, error)))
            return false;
    }
    qd_level_budget_pictures(change->library);
    // Even so, an item that the level has deleted may have hidden a shared one.
    const bool is_local = change->lifted->len == 0 && has_same_shared_lists(change->library, before);
    if (is_local && !qd_level_link(change->level, change->library, error))
        return false;
    qd_project_set_level(change->project, change->index, change->level);
    return is_local || qd_project_relink(change->project, error);
}

// `wanted`, which may be NULL, has the items to share.
static bool apply(QdProject *project, size_t index, const QdLevel *level, const GPtrArray *wanted,
                  GError **error)
{
    g_autoptr(QdLevel) old = qd_level_copy(qd_project_entry(project, index)->level);
    g_autoptr(QdLevel) copy = qd_level_copy(level);
    qd_level_leave_prefab(copy);
    g_autoptr(GPtrArray) lifted = g_ptr_array_new_with_free_func(qd_item_unref);
    Change change = {project, qd_project_edit_library(project), index, old, copy, lifted};
    for (guint i = 0; wanted != NULL && i < wanted->len; i++) {
        if (!g_ptr_array_find(lifted, wanted->pdata[i], NULL))
            want_with_needs(&change, wanted->pdata[i]);
        // The level's version of a behaviour goes with that of its block.
        const QdItem *script = script_of_behaviour(copy, wanted->pdata[i]);
        if (script != NULL && !qd_item_is_shared(script) && !g_ptr_array_find(lifted, script, NULL))
            want_with_needs(&change, script);
    }
    return publish(&change, error);
}

bool qd_project_put_level(QdProject *project, size_t index, const QdLevel *level, GError **error)
{
    if (!has_same_shared_lists(level, qd_project_entry(project, index)->level))
        return apply(project, index, level, NULL, error);
    qd_project_set_level(project, index, level);
    return true;
}

bool qd_project_share(QdProject *project, size_t index, QdKind kind, uint32_t key, GError **error)
{
    const QdLevel *level = qd_project_entry(project, index)->level;
    const QdItem *item = qd_level_find(level, kind, key);
    g_return_val_if_fail(item != NULL && qd_item_is_sharable(item) && !qd_item_is_shared(item), false);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    g_ptr_array_add(items, (void *)item);
    return qd_project_share_all(project, index, items, error);
}

bool qd_project_share_all(QdProject *project, size_t index, const GPtrArray *items, GError **error)
{
    return apply(project, index, qd_project_entry(project, index)->level, items, error);
}
