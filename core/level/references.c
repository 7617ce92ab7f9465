#include "level/references.h"

#include "level/art-properties.h"
#include "level/children.h"
#include "level/link.h"
#include "level/name-list.h"
#include "level/prefab.h"
#include "level/tile-lists.h"

#include <string.h>

const QdKind qd_art_kinds[] = {QD_SETTINGS, QD_PICTURES, QD_RULESETS, QD_THEMES, QD_LAYERS};

// Each of these returns the new text, or NULL when it stays.

static char *rewrite_tiles(const char *text, QdKind kind, const QdRewriter *rewriter)
{
    g_autoptr(GArray) tiles = rewriter->tile != NULL ? qd_tile_list_parse(text) : NULL;
    bool has_changed = false;
    guint kept = 0;
    for (guint i = 0; tiles != NULL && i < tiles->len; i++) {
        const uint32_t tile = rewriter->tile(g_array_index(tiles, uint32_t, i), rewriter->data);
        has_changed = has_changed || tile != g_array_index(tiles, uint32_t, i);
        if (tile != QD_NO_TILE)
            g_array_index(tiles, uint32_t, kept++) = tile;
    }
    return has_changed ? qd_tile_list_format((const uint32_t *)tiles->data, kept) : NULL;
}

static char *rewrite_outputs(const char *text, QdKind kind, const QdRewriter *rewriter)
{
    g_autoptr(GArray) outputs = rewriter->tile != NULL ? qd_outputs_parse(text, NULL) : NULL;
    bool has_changed = false;
    for (guint i = outputs != NULL ? outputs->len : 0; i-- > 0;) {
        QdRuleOutput *output = &g_array_index(outputs, QdRuleOutput, i);
        const QdRect places = {0, 0, output->size.x, output->size.y};
        bool has_lost = false;
        bool has_any = false;
        QD_FOR_CELLS(place, places) {
            const uint32_t old = output->tiles[place.y][place.x];
            const uint32_t tile = old != QD_NO_TILE ? rewriter->tile(old, rewriter->data) : old;
            output->tiles[place.y][place.x] = tile;
            has_lost = has_lost || tile != old;
            has_any = has_any || tile != QD_NO_TILE;
        }
        has_changed = has_changed || has_lost;
        if (has_lost && !has_any)
            g_array_remove_index(outputs, i);
    }
    return has_changed ? qd_outputs_format((const QdRuleOutput *)outputs->data, outputs->len) : NULL;
}

static char *rewrite_name(const char *text, QdKind kind, const QdRewriter *rewriter)
{
    return rewriter->name != NULL ? rewriter->name(kind, text, rewriter->data) : NULL;
}

static char *rewrite_names(const char *text, QdKind kind, const QdRewriter *rewriter)
{
    g_autoptr(GArray) names = qd_name_list_parse(text);
    bool has_changed = false;
    for (guint i = names->len; i-- > 0;) {
        QdListedName *listed = &g_array_index(names, QdListedName, i);
        char *name = *listed->name != '\0' ? rewrite_name(listed->name, kind, rewriter) : NULL;
        if (name == NULL)
            continue;
        has_changed = true;
        g_free(listed->name);
        listed->name = name;
        if (*name == '\0')
            g_array_remove_index(names, i);
    }
    return has_changed ? qd_name_list_format(names) : NULL;
}

static const struct {
    const QdProperty *property;
    char *(*rewrite)(const char *text, QdKind kind, const QdRewriter *rewriter);
    QdKind kind;
    bool is_needed; ///< A child is nothing without it.
} REFERENCES[] = {
    {&qd_prop_tile, rewrite_tiles, .is_needed = true},
    {&qd_prop_frame_tiles, rewrite_tiles},
    {&qd_prop_palette, rewrite_tiles},
    {&qd_prop_opaque, rewrite_tiles},
    {&qd_prop_outputs, rewrite_outputs},
    {&qd_prop_picture, rewrite_name, QD_PICTURES, true},
    {&qd_prop_block, rewrite_name, QD_BLOCKS, true},
    {&qd_prop_blocks, rewrite_names, QD_BLOCKS},
    {&qd_prop_covers, rewrite_names, QD_BLOCKS},
    {&qd_prop_rules, rewrite_name, QD_RULESETS},
    {&qd_prop_theme, rewrite_name, QD_THEMES},
    {&qd_prop_music, rewrite_name, QD_SOUNDS},
};

static QdItem *rewrite(const QdItem *item, const QdRewriter *rewriter, bool with_shared, bool *is_lost)
{
    QdItem *copy = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(REFERENCES); i++) {
        const QdProperty *property = REFERENCES[i].property;
        // Other kinds have other properties of the same names.
        if (!qd_item_has(item, property) || qd_item_find_property(item, property->name) != property ||
            (!with_shared && qd_item_value_is_shared(item, property)))
            continue;
        g_autofree char *text =
            REFERENCES[i].rewrite(qd_item_text(item, property), REFERENCES[i].kind, rewriter);
        if (text == NULL || strcmp(text, qd_item_text(item, property)) == 0)
            continue;
        copy = copy != NULL ? copy : qd_item_copy(item);
        // With no list of its own, a layer would cover what its rule set does.
        const bool covers_nothing =
            *text == '\0' && property == &qd_prop_covers && qd_item_has(item, &qd_prop_rules);
        qd_item_set_text(copy, property, covers_nothing ? QD_NO_NAMES : text);
        *is_lost = *is_lost || (*text == '\0' && REFERENCES[i].is_needed);
    }
    for (size_t i = qd_item_count_children(item); i-- > 0;) {
        bool is_child_lost = false;
        g_autoptr(QdItem) child = rewrite(qd_item_children(item)[i], rewriter, with_shared, &is_child_lost);
        if (child == NULL)
            continue;
        copy = copy != NULL ? copy : qd_item_copy(item);
        qd_item_remove_child(copy, i);
        if (!is_child_lost)
            qd_item_insert_child(copy, i, g_steal_pointer(&child));
    }
    return copy;
}

QdItem *qd_art_rewrite(const QdItem *item, const QdRewriter *rewriter)
{
    return rewrite(item, rewriter, true, &(bool){false});
}

// Returns whether anything changed.
static bool rewrite_level(QdLevel *level, const QdRewriter *rewriter, bool with_shared)
{
    bool has_changed = false;
    for (size_t n = 0; n < G_N_ELEMENTS(qd_art_kinds); n++) {
        for (size_t i = 0; i < qd_level_count(level, qd_art_kinds[n]); i++) {
            const QdItem *item = qd_level_get(level, qd_art_kinds[n], i);
            QdItem *changed = with_shared || !qd_item_is_shared(item) || qd_level_owns(level, item)
                                  ? rewrite(item, rewriter, with_shared, &(bool){false})
                                  : NULL;
            has_changed = has_changed || changed != NULL;
            if (changed != NULL)
                qd_level_replace(level, i, changed);
        }
    }
    for (size_t i = 0; i < qd_level_count(level, QD_PREFABS); i++) {
        const QdPrefab *prefab = qd_level_get(level, QD_PREFABS, i);
        if (qd_level_count(prefab->body, QD_LAYERS) == 0 ||
            (!with_shared && qd_item_is_shared(&prefab->item) && !qd_level_is_library(level)))
            continue;
        g_autoptr(QdLevel) body = qd_level_copy(prefab->body);
        if (rewrite_level(body, rewriter, true)) {
            qd_level_assign(qd_level_edit_body(level, i), body);
            has_changed = true;
        }
    }
    return has_changed;
}

void qd_level_rewrite_art(QdLevel *level, const QdRewriter *rewriter, bool with_shared)
{
    rewrite_level(level, rewriter, with_shared);
}

// What follows the name in a reference to it, or NULL for a reference to another.
static const char *match(QdKind kind, const char *reference, const char *name)
{
    const size_t length = kind == QD_PICTURES ? strcspn(reference, ":") : strlen(reference);
    return (kind == QD_BLOCKS ? g_ascii_strncasecmp(reference, name, length)
                              : strncmp(reference, name, length)) == 0 &&
                   name[length] == '\0'
               ? reference + length
               : NULL;
}

typedef struct {
    QdKind kind;
    const char *old, *name;
    uint32_t sheet;
    bool is_found;
} Search;

static char *find_name(QdKind kind, const char *reference, void *data)
{
    Search *search = data;
    const char *frame = kind == search->kind ? match(kind, reference, search->old) : NULL;
    search->is_found = search->is_found || frame != NULL;
    if (frame == NULL || search->name == NULL)
        return NULL;
    return g_strconcat(search->name, *search->name != '\0' ? frame : "", NULL);
}

static uint32_t find_sheet(uint32_t tile, void *data)
{
    Search *search = data;
    search->is_found = search->is_found || qd_tile_unpack(tile).sheet == search->sheet;
    return tile;
}

bool qd_level_art_names(const QdLevel *level, QdKind kind, const char *name, bool with_shared)
{
    Search search = {kind, name};
    g_autoptr(QdLevel) copy = qd_level_copy(level);
    rewrite_level(copy, &(QdRewriter){NULL, find_name, &search}, with_shared);
    return search.is_found;
}

bool qd_item_art_uses_sheet(const QdItem *item, uint32_t number)
{
    Search search = {.sheet = number};
    qd_art_visit(item, &(QdRewriter){find_sheet, NULL, &search});
    return search.is_found;
}

bool qd_level_art_uses_sheet(const QdLevel *level, uint32_t number, bool with_shared)
{
    Search search = {.sheet = number};
    g_autoptr(QdLevel) copy = qd_level_copy(level);
    rewrite_level(copy, &(QdRewriter){find_sheet, NULL, &search}, with_shared);
    return search.is_found;
}

void qd_level_redirect_art(QdLevel *level, QdKind kind, const char *old, const char *name)
{
    rewrite_level(level, &(QdRewriter){NULL, find_name, &(Search){kind, old, name}}, false);
}

void qd_level_follow_block_names(QdLevel *level, const QdLevel *before)
{
    if (qd_level_items(level, QD_BLOCKS) == qd_level_items(before, QD_BLOCKS))
        return;
    QD_FOR_ITEMS(QdBlock, old, before, QD_BLOCKS) {
        const QdBlock *now =
            qd_block_is_built_in(old) ? NULL : qd_level_find(level, QD_BLOCKS, old->item.key);
        if (now != NULL && *qd_block_name(now) != '\0' && strcmp(qd_block_name(old), qd_block_name(now)) != 0)
            rewrite_level(
                level,
                &(QdRewriter){NULL, find_name, &(Search){QD_BLOCKS, qd_block_name(old), qd_block_name(now)}},
                qd_item_is_shared(&now->item));
    }
}

const QdItem *qd_level_find_named(const QdLevel *level, QdKind kind, const char *reference)
{
    QD_FOR_ITEMS(QdItem, item, level, kind) {
        if (match(kind, reference, qd_item_text(item, &qd_prop_name)) != NULL)
            return item;
    }
    return NULL;
}
