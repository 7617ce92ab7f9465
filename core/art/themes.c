#include "art/themes.h"

#include "art/built-in.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/overrides.h"
#include "level/query.h"
#include "level/references.h"
#include "level/tile-lists.h"

#include <string.h>

static const QdItem *built_in_theme(const QdSchema *schema, size_t index)
{
    return qd_level_get(qd_game_theme_sample(schema, index), QD_THEMES, 0);
}

const QdItem *qd_level_find_theme(const QdLevel *level, const char *name)
{
    const QdItem *own = qd_level_find_named(level, QD_THEMES, name);
    const ptrdiff_t index = own == NULL ? qd_game_find_theme(qd_level_schema(level), name, strlen(name)) : -1;
    return index >= 0 ? built_in_theme(qd_level_schema(level), (size_t)index) : own;
}

const QdItem *qd_level_find_ruleset(const QdLevel *level, const char *name)
{
    const QdItem *own = qd_level_find_named(level, QD_RULESETS, name);
    const ptrdiff_t index =
        own == NULL ? qd_game_find_theme(qd_level_schema(level), name, strcspn(name, "/")) : -1;
    return index >= 0 ? qd_level_find_named(qd_game_theme_sample(qd_level_schema(level), (size_t)index),
                                            QD_RULESETS, name)
                      : own;
}

const QdItem *qd_level_theme(const QdLevel *level)
{
    const QdSchema *schema = qd_level_schema(level);
    const char *name = qd_item_text(qd_level_settings(level), &qd_prop_theme);
    const QdItem *chosen = *name != '\0' ? qd_level_find_theme(level, name) : NULL;
    if (chosen != NULL || qd_game_count_themes(schema) == 0)
        return chosen;
    return built_in_theme(schema, 0);
}

// A theme's skins and lamps, by what they are for. The later of two wins.
typedef struct {
    GHashTable *block_skins, *drawing_skins, *block_lamps, *object_lamps, *tile_lamps;
} Index;

static guint hash_name(const void *name)
{
    guint hash = 0;
    for (const char *at = name; *at != '\0'; at++)
        hash = hash * 33 + (guchar)g_ascii_tolower(*at);
    return hash;
}

static gboolean names_equal(const void *a, const void *b)
{
    return g_ascii_strcasecmp(a, b) == 0;
}

static GHashTable *index_by(const QdItem *theme, QdKind kind, const QdProperty *property)
{
    GHashTable *table = g_hash_table_new(hash_name, names_equal);
    QD_FOR_CHILDREN(item, theme, kind)
    {
        if (qd_item_has(item, property))
            g_hash_table_insert(table, (char *)qd_item_text(item, property), (void *)item);
    }
    return table;
}

static void *make_index(const QdItem *theme)
{
    const Index index = {index_by(theme, QD_SKINS, &qd_prop_block),
                         index_by(theme, QD_SKINS, &qd_prop_drawing),
                         index_by(theme, QD_LAMPS, &qd_prop_block),
                         index_by(theme, QD_LAMPS, &qd_prop_object), g_hash_table_new(NULL, NULL)};
    QD_FOR_CHILDREN(lamp, theme, QD_LAMPS)
    {
        const uint32_t tile = qd_tile_list_first(qd_item_text(lamp, &qd_prop_tile));
        if (tile != QD_NO_TILE)
            g_hash_table_insert(index.tile_lamps, GUINT_TO_POINTER(qd_tile_unturned(tile)), (void *)lamp);
    }
    return g_memdup2(&index, sizeof index);
}

static void free_index(void *data)
{
    Index *index = data;
    g_hash_table_unref(index->block_skins);
    g_hash_table_unref(index->drawing_skins);
    g_hash_table_unref(index->block_lamps);
    g_hash_table_unref(index->object_lamps);
    g_hash_table_unref(index->tile_lamps);
    g_free(index);
}

static const Index *index_of(const QdItem *theme)
{
    return qd_item_derive(theme, make_index, free_index);
}

static const QdItem *find_for_block(GHashTable *table, const QdBlock *block)
{
    if (g_hash_table_size(table) == 0)
        return NULL;
    const char *const names[] = {qd_block_name(block), block->type->name, block->type->disguise};
    const QdItem *found = NULL;
    for (size_t i = 0; found == NULL && i < G_N_ELEMENTS(names) && names[i] != NULL; i++)
        found = g_hash_table_lookup(table, names[i]);
    return found;
}

const QdItem *qd_theme_block_skin(const QdItem *theme, const QdBlock *block)
{
    return find_for_block(index_of(theme)->block_skins, block);
}

const QdItem *qd_theme_floor_skin(const QdItem *theme, const QdLevel *level)
{
    const QdBlock *empty = theme != NULL ? qd_level_block(level, QD_EMPTY) : NULL;
    return empty != NULL ? qd_theme_block_skin(theme, empty) : NULL;
}

bool qd_theme_has_drawing_skins(const QdItem *theme)
{
    return g_hash_table_size(index_of(theme)->drawing_skins) > 0;
}

const QdItem *qd_theme_drawing_skin(const QdItem *theme, const char *drawing, int32_t *frame)
{
    char name[128];
    g_strlcpy(name, drawing, sizeof name);
    const char *last = strrchr(drawing, '-');
    *frame = -1;
    for (;;) {
        const QdItem *skin = g_hash_table_lookup(index_of(theme)->drawing_skins, name);
        char *hyphen = strrchr(name, '-');
        if (skin != NULL || hyphen == NULL)
            return skin;
        *hyphen = '\0';
        *frame = g_ascii_isdigit(last[1]) ? g_ascii_digit_value(last[1]) : -1;
    }
}

const QdItem *qd_theme_block_lamp(const QdItem *theme, const QdBlock *block)
{
    return find_for_block(index_of(theme)->block_lamps, block);
}

const QdItem *qd_theme_object_lamp(const QdItem *theme, const char *type)
{
    return g_hash_table_lookup(index_of(theme)->object_lamps, type);
}

const QdItem *qd_theme_tile_lamp(const QdItem *theme, uint32_t tile)
{
    return g_hash_table_lookup(index_of(theme)->tile_lamps, GUINT_TO_POINTER(qd_tile_unturned(tile)));
}
