#include "level/link.h"

#include "level/expansion.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sheets.h"
#include "level/symbols.h"
#include "level/types.h"

const QdKind qd_shared_kinds[] = {QD_SHEETS, QD_PICTURES, QD_SOUNDS, QD_SCRIPTS,
                                  QD_BLOCKS, QD_RULESETS, QD_THEMES, QD_PREFABS};

static const char *name_of(const QdItem *item)
{
    return qd_item_text(item, &qd_prop_name);
}

bool qd_item_is_sharable(const QdItem *item)
{
    if (qd_item_is_part(item))
        return false;
    if (item->kind == QD_BLOCKS)
        return !qd_block_is_built_in((const QdBlock *)item);
    return item->kind == QD_SCRIPTS ? !qd_item_number(item, &qd_prop_unfinished)
                                    : qd_kind_has_files(item->kind) || item->kind == QD_RULESETS ||
                                          item->kind == QD_THEMES || item->kind == QD_PREFABS;
}

static bool have_one_name(const QdItem *a, const QdItem *b)
{
    if (a->kind == QD_SHEETS)
        return qd_item_number(a, &qd_prop_sheet_number) == qd_item_number(b, &qd_prop_sheet_number);
    return (a->kind == QD_BLOCKS ? g_ascii_strcasecmp : strcmp)(name_of(a), name_of(b)) == 0;
}

const QdItem *qd_level_namesake(const QdLevel *level, const QdItem *item)
{
    // A level's own come last.
    for (size_t i = qd_level_count(level, item->kind); i-- > 0;) {
        const QdItem *own = qd_level_get(level, item->kind, i);
        if (qd_level_owns(level, own) && qd_item_is_sharable(own) && have_one_name(own, item))
            return own;
    }
    return NULL;
}

static bool is_shared(const QdItem *item, const void *data)
{
    return qd_item_is_shared(item);
}

// Puts `items` after the built-in blocks, in the place of the shared ones. A list that would stay the same is
// left alone, since views tell a change by its address.
static void set_shared(QdLevel *level, QdKind kind, const GPtrArray *items)
{
    const QdItem *const *old = qd_level_items(level, kind);
    size_t first = 0;
    while (kind == QD_BLOCKS && old[first] != NULL && !qd_item_is_sharable(old[first]))
        first++;
    size_t count = 0;
    bool is_same = true;
    for (size_t i = 0; old[i] != NULL; i++) {
        if (!qd_item_is_shared(old[i]))
            continue;
        is_same = is_same && count < items->len && i == first + count && old[i] == items->pdata[count];
        count++;
    }
    if (is_same && count == items->len)
        return;
    qd_level_remove_if(level, kind, is_shared, NULL);
    for (guint i = 0; i < items->len; i++)
        qd_level_hold(level, first + i, qd_item_ref(items->pdata[i]));
}

void qd_level_link_list(QdLevel *level, const QdLevel *library, QdKind kind)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    QD_FOR_ITEMS(QdItem, item, library, kind) {
        // A level's own translation hides the project's a phrase at a time.
        if (kind == QD_TRANSLATIONS || (qd_item_is_sharable(item) && qd_level_namesake(level, item) == NULL))
            g_ptr_array_add(items, (void *)item);
    }
    set_shared(level, kind, items);
}

void qd_level_link_prefabs(QdLevel *level, const QdLevel *library)
{
    g_autoptr(GPtrArray) prefabs = g_ptr_array_new_with_free_func(qd_item_unref);
    const bool translates =
        qd_level_count(library, QD_PREFABS) > 0 && qd_prefabs_need_translating(library, level);
    QD_FOR_ITEMS(QdPrefab, prefab, library, QD_PREFABS) {
        if (qd_level_namesake(level, &prefab->item) == NULL)
            g_ptr_array_add(prefabs, translates ? qd_prefab_translate(prefab, library, level)
                                                : qd_item_ref(&prefab->item));
    }
    set_shared(level, QD_PREFABS, prefabs);
}

void qd_level_link_settings(QdLevel *level, const QdLevel *library)
{
    const QdItem *shared = qd_level_settings(library);
    g_autoptr(QdItem) settings = qd_item_copy(qd_level_settings(level));
    for (size_t i = 0; qd_item_property(shared, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(shared, i);
        if (qd_item_value_is_shared(settings, property))
            qd_item_unset(settings, property);
        if (qd_item_has(shared, property) && !qd_item_has(settings, property)) {
            qd_item_set(settings, property, qd_item_get(shared, property));
            qd_item_mark_value(settings, property, true);
        }
    }
    if (!qd_item_values_equal(settings, qd_level_settings(level)))
        qd_level_replace(level, 0, g_steal_pointer(&settings));
}

// A library's block as the level must hold it: with the level's type, and a symbol that is free there.
static QdBlock *adapt_block(const QdBlock *shared, const QdLevel *level, GError **error)
{
    const QdBlockType *type = qd_level_find_block_type(level, shared->type->name, error);
    if (type == NULL)
        return NULL;
    const QdBlock *held = qd_level_find(level, QD_BLOCKS, shared->item.key);
    const gunichar symbol = qd_block_file_symbol(shared);
    QdBlock *block = qd_item_copy(&shared->item);
    qd_block_set_type(block, type);
    qd_block_claim_symbol(block, level, symbol);
    if (held != NULL) {
        block->symbol = held->symbol;
        block->file_symbol = held->symbol != symbol ? symbol : 0;
    }
    return block;
}

static bool yields_to_script(const QdBlock *block, const QdLevel *level, const QdLevel *library)
{
    const QdBlock *ours = qd_level_block(level, block->file_symbol);
    const QdBlock *theirs = qd_level_block(library, block->file_symbol);
    return ours != NULL && qd_block_is_built_in(ours) && (theirs == NULL || !qd_block_is_built_in(theirs));
}

bool qd_level_link_blocks(QdLevel *level, const QdLevel *library, GError **error)
{
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(qd_item_unref);
    QD_FOR_ITEMS(QdBlock, shared, library, QD_BLOCKS) {
        if (qd_block_is_built_in(shared) || qd_level_namesake(level, &shared->item) != NULL)
            continue;
        QdBlock *block = adapt_block(shared, level, error);
        if (block == NULL)
            return false;
        block->yields = yields_to_script(block, level, library);
        const QdItem *held = qd_level_find(level, QD_BLOCKS, shared->item.key);
        const QdItem *same = qd_item_equal(&shared->item, &block->item) ? &shared->item : &block->item;
        g_ptr_array_add(blocks, qd_item_ref(held != NULL && qd_item_equal(held, same) ? held : same));
        // At once, so that the next block finds the symbol taken.
        if (held == NULL)
            qd_level_hold(level, qd_level_count(level, QD_BLOCKS), qd_item_ref(same));
        qd_item_unref(block);
    }
    set_shared(level, QD_BLOCKS, blocks);
    return true;
}

// Before the scripts change, since a block that has gone may have been like one of theirs.
static bool drop_lost_blocks(QdLevel *level, const QdLevel *library, GError **error)
{
    for (size_t i = qd_level_count(level, QD_BLOCKS); i-- > 0;) {
        const QdBlock *block = qd_level_get(level, QD_BLOCKS, i);
        if (!qd_item_is_shared(&block->item))
            continue;
        const QdItem *now = qd_level_find(library, QD_BLOCKS, block->item.key);
        const QdBlock *own = (const QdBlock *)qd_level_namesake(level, now != NULL ? now : &block->item);
        if (own != NULL)
            qd_level_replace_symbol(level, block->symbol, own->symbol);
        else if (now != NULL)
            continue;
        else if (qd_level_uses_symbol(level, block->symbol))
            return qd_fail_in_use(qd_block_name(block), error);
        qd_level_remove(level, QD_BLOCKS, i);
    }
    return true;
}

typedef struct {
    const char *old, *name;
    bool is_found;
} Redirection;

static char *redirect(const char *reference, void *data)
{
    Redirection *redirection = data;
    const size_t length = strcspn(reference, ":");
    if (strncmp(reference, redirection->old, length) != 0 || redirection->old[length] != '\0')
        return NULL;
    redirection->is_found = true;
    return g_strconcat(redirection->name, reference + length, NULL);
}

bool qd_level_uses_picture(const QdLevel *level, const char *name, bool or_shared)
{
    static const QdKind KINDS[] = {QD_SCRIPTS, QD_BLOCKS, QD_HEADERS};
    Redirection search = {name, name};
    for (size_t n = 0; n < G_N_ELEMENTS(KINDS); n++) {
        QD_FOR_ITEMS(QdItem, item, level, KINDS[n]) {
            if (!search.is_found && (or_shared || qd_level_owns(level, item)))
                g_free(qd_item_change_references(item, redirect, &search));
        }
    }
    return search.is_found || qd_level_art_names(level, QD_PICTURES, name, or_shared);
}

void qd_level_redirect_picture(QdLevel *level, const char *old, const char *name)
{
    static const QdKind KINDS[] = {QD_SCRIPTS, QD_BLOCKS, QD_HEADERS};
    for (size_t n = 0; n < G_N_ELEMENTS(KINDS); n++) {
        for (size_t i = 0; i < qd_level_count(level, KINDS[n]); i++) {
            const QdItem *item = qd_level_get(level, KINDS[n], i);
            const QdProperty *property = qd_item_references(item);
            Redirection redirection = {old, name};
            g_autofree char *text =
                qd_level_owns(level, item) ? qd_item_change_references(item, redirect, &redirection) : NULL;
            if (redirection.is_found)
                qd_item_set_text(qd_level_edit(level, KINDS[n], i), property, text);
        }
    }
    qd_level_redirect_art(level, QD_PICTURES, old, name);
}

// `old` is the level as it was, which keeps its items alive.
static bool follow_pictures(QdLevel *level, const QdLevel *old, const QdLevel *library, GError **error)
{
    QD_FOR_ITEMS(QdItem, picture, old, QD_PICTURES) {
        const QdItem *now = qd_level_find(library, QD_PICTURES, picture->key);
        if (!qd_item_is_shared(picture) || (now != NULL && have_one_name(now, picture)))
            continue;
        if (now != NULL)
            qd_level_redirect_picture(level, name_of(picture), name_of(now));
        else if (qd_level_uses_picture(old, name_of(picture), false))
            return qd_fail_in_use(name_of(picture), error);
    }
    return true;
}

static bool follow_names(QdLevel *level, const QdLevel *old, const QdLevel *library, GError **error)
{
    static const QdKind KINDS[] = {QD_SOUNDS, QD_RULESETS, QD_THEMES, QD_BLOCKS};
    for (size_t n = 0; n < G_N_ELEMENTS(KINDS); n++) {
        QD_FOR_ITEMS(QdItem, item, old, KINDS[n]) {
            const QdItem *now = qd_item_is_shared(item) ? qd_level_find(library, KINDS[n], item->key) : item;
            if (now != NULL && !have_one_name(now, item))
                qd_level_redirect_art(level, KINDS[n], name_of(item), name_of(now));
            // The others may have a built-in one of the same name to fall back on.
            else if (now == NULL && KINDS[n] == QD_SOUNDS &&
                     qd_level_art_names(old, QD_SOUNDS, name_of(item), false))
                return qd_fail_in_use(name_of(item), error);
        }
    }
    return true;
}

static bool follow_sheets(QdLevel *level, const QdLevel *old, const QdLevel *library, GError **error)
{
    QD_FOR_ITEMS(QdSheet, sheet, old, QD_SHEETS) {
        if (!qd_item_is_shared(&sheet->item))
            continue;
        const QdSheet *now = qd_level_find(library, QD_SHEETS, sheet->item.key);
        const uint32_t number = (uint32_t)qd_item_number(&sheet->item, &qd_prop_sheet_number);
        if (now == NULL &&
            (qd_level_has_tiles_of(old, number) || qd_level_art_uses_sheet(old, number, false)))
            return qd_fail_in_use(qd_item_text(&sheet->item, &qd_prop_file), error);
        if (now != NULL && qd_sheets_cut_alike(sheet, now) && qd_item_has(&sheet->item, &qd_prop_columns) &&
            qd_sheet_columns(now) > qd_sheet_columns(sheet))
            qd_level_renumber_tiles(level, sheet, now);
    }
    return true;
}

// Takes the shared prefabs and all parts away, since what they use is no longer the level's affair.
static bool drop_prefabs(QdLevel *level, const QdLevel *library, GError **error)
{
    g_autoptr(QdLevel) old = qd_level_copy(level);
    qd_level_fold(level);
    qd_level_remove_if(level, QD_PREFABS, is_shared, NULL);
    QD_FOR_ITEMS(QdItem, prefab, old, QD_PREFABS) {
        const QdItem *now = qd_level_find(library, QD_PREFABS, prefab->key);
        if (!qd_item_is_shared(prefab) || qd_level_namesake(level, prefab) != NULL)
            continue;
        if (now != NULL && !have_one_name(now, prefab))
            qd_level_redirect_prefab(level, name_of(prefab), name_of(now));
        else if (now == NULL && qd_level_uses_prefab(level, name_of(prefab)))
            return qd_fail_in_use(name_of(prefab), error);
    }
    return true;
}

bool qd_level_link(QdLevel *level, const QdLevel *library, GError **error)
{
    g_autoptr(QdLevel) bare = qd_level_copy(level);
    if (!drop_prefabs(bare, library, error))
        return false;
    g_autoptr(QdLevel) linked = qd_level_copy(bare);
    if (!follow_pictures(linked, bare, library, error) || !follow_sheets(linked, bare, library, error) ||
        !follow_names(linked, bare, library, error) || !drop_lost_blocks(linked, library, error))
        return false;
    qd_level_link_settings(linked, library);
    qd_level_link_list(linked, library, QD_PICTURES);
    qd_level_link_list(linked, library, QD_SHEETS);
    qd_level_link_list(linked, library, QD_SOUNDS);
    qd_level_link_list(linked, library, QD_RULESETS);
    qd_level_link_list(linked, library, QD_THEMES);
    qd_level_link_list(linked, library, QD_TRANSLATIONS);
    qd_level_link_list(linked, library, QD_SCRIPTS);
    if (qd_level_items(linked, QD_SCRIPTS) != qd_level_items(level, QD_SCRIPTS) &&
        !qd_level_schema(level)->declare(linked, library, NULL, error))
        return false;
    if (!qd_level_link_blocks(linked, library, error))
        return false;
    qd_level_link_prefabs(linked, library);
    if (!qd_level_expand_like(linked, level, error))
        return false;
    qd_level_budget_pictures(linked);
    qd_level_assign(level, linked);
    return true;
}
