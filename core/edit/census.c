#include "edit/census.h"

#include "base/intern.h"
#include "edit/tool-prefab.h"
#include "level/art-properties.h"
#include "level/in-place.h"
#include "level/link.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sound.h"

struct QdCensus {
    GHashTable *uses[QD_ASSET_SETTING + 1]; ///< From a name to its QdUse.
    GArray *none;
};

/// What a name means in the level that is being read.
typedef struct {
    GArray *uses, *script_uses; ///< NULL where it is another thing than in the level of the census.
    const char *script;
} Meaning;

typedef struct {
    QdCensus *census;
    const QdLevel *subject, *level;
    uint32_t entry;
    bool is_for_own_only;
    GHashTable *meanings[QD_ASSET_SETTING + 1];
    const char *prefab; ///< The one that is being read, interned; or NULL.
} Reading;

static void begin_reading(Reading *reading)
{
    for (size_t i = 0; i < G_N_ELEMENTS(reading->meanings); i++)
        reading->meanings[i] = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

static void end_reading(Reading *reading)
{
    for (size_t i = 0; i < G_N_ELEMENTS(reading->meanings); i++)
        g_hash_table_unref(reading->meanings[i]);
}

static GArray *list_for(const Reading *reading, QdAsset asset)
{
    const QdHome home = qd_asset_home(reading->subject, asset);
    if (home == QD_HOME_NOWHERE || (reading->is_for_own_only && home != QD_HOME_LEVEL) ||
        (reading->level != reading->subject &&
         (home == QD_HOME_LEVEL || qd_asset_home(reading->level, asset) != home)))
        return NULL;
    GHashTable *lists = reading->census->uses[asset.kind];
    if (!g_hash_table_contains(lists, asset.name))
        g_hash_table_insert(lists, (char *)asset.name, g_array_new(FALSE, FALSE, sizeof(QdUse)));
    return g_hash_table_lookup(lists, asset.name);
}

static void append_use(GArray *uses, QdUse use)
{
    QdUse *last = uses->len > 0 ? &g_array_index(uses, QdUse, uses->len - 1) : NULL;
    if (use.kind == QD_USE_PREFAB && last != NULL && last->kind == use.kind && last->name == use.name &&
        last->entry == use.entry)
        last->count += use.count;
    else
        g_array_append_val(uses, use);
}

static void note(const Reading *reading, QdUse use)
{
    Meaning *meaning = g_hash_table_lookup(reading->meanings[use.asset.kind], use.asset.name);
    if (meaning == NULL) {
        const QdItem *script = qd_asset_is_type(use.asset) ? qd_asset_item(reading->level, use.asset) : NULL;
        meaning = g_new0(Meaning, 1);
        meaning->uses = list_for(reading, use.asset);
        meaning->script = script != NULL ? qd_asset_of(script).name : NULL;
        meaning->script_uses = script != NULL ? list_for(reading, qd_asset_of(script)) : NULL;
        g_hash_table_insert(reading->meanings[use.asset.kind], (char *)use.asset.name, meaning);
    }
    use.entry = reading->entry;
    use.count = MAX(use.count, 1);
    if (reading->prefab != NULL)
        use = (QdUse){QD_USE_PREFAB, use.asset, use.entry, use.count, .name = reading->prefab};
    if (meaning->uses != NULL)
        append_use(meaning->uses, use);
    if (meaning->script_uses != NULL && (use.kind != QD_USE_SCRIPT || use.name != meaning->script))
        append_use(meaning->script_uses, use);
}

static void read_terrain(const Reading *reading, const QdLevel *content)
{
    const QdRect bounds = qd_level_bounds(content);
    g_autoptr(GHashTable) found = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    uint32_t cells[QD_MAX_SIDE];
    for (int32_t y = 0; y < bounds.height; y++) {
        qd_grid_read(qd_level_grid(content, QD_TERRAIN), (QdRect){0, y, bounds.width, 1}, cells);
        for (int32_t x = 0, end = 0; x < bounds.width; x = end) {
            while (end < bounds.width && cells[end] == cells[x])
                end++;
            QdUse *use = g_hash_table_lookup(found, GUINT_TO_POINTER(cells[x]));
            if (use == NULL) {
                use = g_memdup2(&(QdUse){QD_USE_CELLS, .cell = {x, y}}, sizeof *use);
                g_hash_table_insert(found, GUINT_TO_POINTER(cells[x]), use);
            }
            use->count += (size_t)(end - x);
        }
    }
    QD_FOR_ITEMS(QdBlock, block, reading->level, QD_BLOCKS) {
        QdUse *use = g_hash_table_lookup(found, GUINT_TO_POINTER(block->symbol));
        if (use != NULL && (reading->prefab == NULL || block->symbol != QD_EMPTY)) {
            use->asset = qd_asset_of(&block->item);
            note(reading, *use);
        }
    }
}

static void read_layer(const Reading *reading, const QdLayer *layer)
{
    const QdRect bounds = qd_grid_bounds(layer->cells);
    size_t counts[QD_MAX_SHEETS + 1] = {0};
    QdPoint firsts[QD_MAX_SHEETS + 1];
    QD_FOR_FILLED(cell, layer->cells, bounds, QD_NO_TILE) {
        const uint32_t sheet = qd_tile_unpack(qd_grid_get(layer->cells, cell)).sheet;
        if (counts[sheet]++ == 0)
            firsts[sheet] = cell;
    }
    for (uint32_t sheet = 1; sheet <= QD_MAX_SHEETS; sheet++) {
        if (counts[sheet] > 0)
            note(reading, (QdUse){QD_USE_TILES, qd_asset_of_sheet(sheet), 0, counts[sheet], firsts[sheet],
                                  layer->item.key, qd_intern(qd_item_text(&layer->item, &qd_prop_name))});
    }
}

typedef struct {
    const Reading *reading;
    QdUse use;
    GArray *noted; ///< QdAsset: one item is one use of each.
} ArtReading;

static void note_art(ArtReading *art, QdAsset asset)
{
    if (qd_assets_find(art->noted, asset) >= 0 || qd_asset_item(art->reading->level, asset) == NULL)
        return;
    g_array_append_val(art->noted, asset);
    art->use.asset = asset;
    note(art->reading, art->use);
}

static uint32_t read_art_tile(uint32_t tile, void *art)
{
    if (qd_tile_unpack(tile).sheet != 0)
        note_art(art, qd_asset_of_sheet(qd_tile_unpack(tile).sheet));
    return tile;
}

static char *read_art_name(QdKind kind, const char *name, void *art)
{
    note_art(art, qd_asset_of_reference(kind, name));
    return NULL;
}

static void read_art(const Reading *reading, const QdItem *item, QdUseKind kind)
{
    g_autoptr(GArray) noted = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    ArtReading art = {
        reading, {kind, .key = item->key, .name = qd_intern(qd_item_text(item, &qd_prop_name))}, noted};
    qd_art_visit(item, &(QdRewriter){read_art_tile, read_art_name, &art});
}

// Those that the level's file holds, or else those that it shares.
static void read_art_items(const Reading *reading, bool of_own)
{
    static const struct {
        QdKind kind;
        QdUseKind use;
    } KINDS[] = {{QD_PICTURES, QD_USE_PICTURE}, {QD_RULESETS, QD_USE_RULESET}, {QD_THEMES, QD_USE_THEME}};
    for (size_t n = 0; n < G_N_ELEMENTS(KINDS); n++) {
        QD_FOR_ITEMS(QdItem, item, reading->level, KINDS[n].kind) {
            if (qd_level_owns(reading->level, item) == of_own)
                read_art(reading, item, KINDS[n].use);
        }
    }
}

static void read_picture(const Reading *reading, const QdItem *item, QdUse use)
{
    const char *reference = qd_item_text(item, &qd_prop_picture);
    g_autofree char *name = g_strndup(reference, strcspn(reference, ":"));
    use.asset = qd_asset(QD_ASSET_PICTURE, name);
    if (*name != '\0')
        note(reading, use);
}

static void read_block(const Reading *reading, const QdBlock *block)
{
    const QdUse use = {QD_USE_BLOCK, qd_asset(QD_ASSET_BLOCK_TYPE, block->type->name),
                       .name = qd_asset_of(&block->item).name};
    if (qd_asset_item(reading->level, use.asset) != NULL)
        note(reading, use);
    read_picture(reading, &block->item, use);
}

static void read_script(const Reading *reading, const QdItem *script)
{
    g_autoptr(GArray) namings = qd_script_namings(qd_level_schema(reading->level)->vocabulary,
                                                  qd_item_text(script, &qd_prop_content));
    const char *name = qd_asset_of(script).name;
    for (guint i = 0; i < namings->len; i++) {
        const QdNaming *naming = &g_array_index(namings, QdNaming, i);
        if (naming->is_definition)
            continue;
        QdUse use = {QD_USE_SCRIPT, qd_asset_of_naming(naming), .name = name, .line = naming->line};
        note(reading, use);
        use.asset = qd_asset_as_shown(reading->level, use.asset);
        if (use.asset.kind == QD_ASSET_BLOCK)
            note(reading, use);
    }
}

static void read_contents(const Reading *reading, const QdLevel *content)
{
    const QdLevel *level = reading->level;
    read_terrain(reading, content);
    QD_FOR_ITEMS(QdObstacle, obstacle, content, QD_OBSTACLES) {
        const QdRect cells = qd_obstacle_cells(obstacle);
        // An instance's cells are obstacles only to the rules.
        const QdUseKind kind = qd_item_is_part(&obstacle->item) ? QD_USE_INSTANCE : QD_USE_OBSTACLE;
        note(reading, (QdUse){kind, qd_asset_of(&qd_level_block(level, obstacle->symbol)->item),
                              .cell = {cells.x, cells.y}, .key = obstacle->item.key});
    }
    QD_FOR_ITEMS(QdObject, object, content, QD_OBJECTS)
        note(reading, (QdUse){QD_USE_OBJECT, qd_asset_of(&object->item), .cell = object->cell,
                              .key = object->item.key});
    QD_FOR_ITEMS(QdInstance, instance, content, QD_INSTANCES)
        note(reading, (QdUse){QD_USE_INSTANCE, qd_asset(QD_ASSET_PREFAB, qd_instance_prefab(instance)),
                              .cell = qd_instance_corner(instance), .key = instance->item.key});
    QD_FOR_ITEMS(QdLayer, layer, content, QD_LAYERS) {
        read_layer(reading, layer);
        read_art(reading, &layer->item, QD_USE_LAYER);
    }
}

static void read_settings(const Reading *reading)
{
    const QdLevel *level = reading->level;
    for (QdPropertyList at = qd_level_schema(level)->settings; at != NULL && *at != NULL; at++) {
        if (qd_item_has(qd_level_settings(level), *at))
            note(reading, (QdUse){QD_USE_SETTING, qd_asset(QD_ASSET_SETTING, (*at)->name)});
    }
}

static void read_sounds(const Reading *reading)
{
    const QdLevel *level = reading->level;
    QD_FOR_ITEMS(QdItem, sound, level, QD_SOUNDS) {
        if (qd_level_owns(level, sound) && qd_item_has(sound, &qd_prop_effects))
            note(reading, (QdUse){QD_USE_EFFECT, qd_asset_of(sound),
                                  .name = qd_intern(qd_item_text(sound, &qd_prop_effects))});
    }
}

static void read_level(QdCensus *census, const QdLevel *subject, const QdLevel *level, uint32_t entry)
{
    Reading reading = {census, subject, level, entry};
    begin_reading(&reading);
    if (!qd_level_is_library(level)) {
        read_contents(&reading, level);
        read_settings(&reading);
        read_art(&reading, qd_level_settings(level), QD_USE_SETTING);
    }
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        reading.prefab = qd_intern(qd_prefab_name(prefab));
        if (qd_level_owns(level, &prefab->item))
            read_contents(&reading, prefab->body);
    }
    reading.prefab = NULL;
    QD_FOR_ITEMS(QdItem, block, level, QD_BLOCKS) {
        if (qd_level_owns(level, block) && qd_item_is_sharable(block))
            read_block(&reading, (const QdBlock *)block);
    }
    QD_FOR_ITEMS(QdItem, script, level, QD_SCRIPTS) {
        if (qd_level_owns(level, script) && qd_item_is_sharable(script))
            read_script(&reading, script);
    }
    read_picture(&reading, &qd_level_header(level)->item, (QdUse){QD_USE_COVER});
    read_sounds(&reading);
    read_art_items(&reading, true);
    end_reading(&reading);
}

// What the project shares may name one of the level's own things. The library's reading cannot know that.
static void read_shared_users(QdCensus *census, const QdLevel *level, uint32_t entry)
{
    Reading reading = {census, level, level, entry, .is_for_own_only = true};
    begin_reading(&reading);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (qd_item_is_shared(&block->item))
            read_block(&reading, block);
    }
    QD_FOR_ITEMS(QdItem, script, level, QD_SCRIPTS) {
        if (qd_item_is_shared(script))
            read_script(&reading, script);
    }
    read_art_items(&reading, false);
    end_reading(&reading);
}

QdCensus *qd_census_take(const QdProject *project, uint32_t entry, const QdLevel *shown)
{
    g_autoptr(QdLevel) level = qd_level_copy(shown);
    qd_level_leave_prefab(level);
    QdCensus *census = g_new(QdCensus, 1);
    census->none = g_array_new(FALSE, FALSE, sizeof(QdUse));
    for (size_t i = 0; i < G_N_ELEMENTS(census->uses); i++)
        census->uses[i] = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    read_level(census, level, project != NULL ? qd_project_library(project) : level, 0);
    for (size_t i = 0; project != NULL && i < qd_project_length(project); i++) {
        const QdEntry *each = qd_project_entry(project, i);
        if (each->level != NULL)
            read_level(census, level, each->item.key == entry ? level : each->level, each->item.key);
    }
    read_shared_users(census, level, entry);
    return census;
}

QdCensus *qd_census_of(QdDocument *document)
{
    return qd_census_take(qd_document_project(document), qd_document_entry(document),
                          qd_document_stored(document));
}

void qd_census_free(QdCensus *census)
{
    for (size_t i = 0; i < G_N_ELEMENTS(census->uses); i++)
        g_hash_table_unref(census->uses[i]);
    g_array_unref(census->none);
    g_free(census);
}

const GArray *qd_census_uses(const QdCensus *census, QdAsset asset)
{
    const GArray *uses = g_hash_table_lookup(census->uses[asset.kind], asset.name);
    return uses != NULL ? uses : census->none;
}

size_t qd_census_count(const QdCensus *census, QdAsset asset)
{
    const GArray *uses = qd_census_uses(census, asset);
    size_t count = 0;
    for (guint i = 0; i < uses->len; i++)
        count += g_array_index(uses, QdUse, i).count;
    return count;
}

bool qd_census_is_used_elsewhere(const QdCensus *census, QdAsset asset, uint32_t entry)
{
    const GArray *uses = qd_census_uses(census, asset);
    for (guint i = 0; i < uses->len; i++) {
        if (g_array_index(uses, QdUse, i).entry != entry)
            return true;
    }
    return false;
}

static void select_cells(const QdUse *use, QdWorkbench *bench, int32_t layer)
{
    const QdLevel *level = qd_workbench_level(bench);
    const QdRect bounds = qd_level_bounds(level);
    const QdGrid *grid = qd_level_grid(level, layer);
    const uint32_t first = qd_grid_get(grid, use->cell);
    g_auto(QdMask) mask = qd_mask_of_rect(bounds);
    QD_FOR_CELLS(cell, bounds) {
        const uint32_t value = qd_grid_get(grid, cell);
        mask.cells[qd_rect_index(bounds, cell)] =
            layer == QD_TERRAIN ? value == first : qd_tile_unpack(value).sheet == qd_tile_unpack(first).sheet;
    }
    qd_mask_trim(&mask, bounds);
    QdToolOptions options = *qd_workbench_options(bench);
    options.layer = layer;
    options.tool = QD_TOOL_SELECT;
    qd_workbench_set_options(bench, options);
    qd_workbench_select_cells(bench, &mask, QD_MASK_REPLACE);
}

QdRect qd_use_select(const QdUse *use, QdWorkbench *bench)
{
    qd_document_close_prefab(qd_workbench_document(bench));
    if (use->entry != 0)
        qd_document_show(qd_workbench_document(bench), use->entry);
    const QdLevel *level = qd_workbench_level(bench);
    const QdBlock *block = qd_asset_block(level, (QdAsset){QD_ASSET_BLOCK, use->name});
    QdToolOptions options = *qd_workbench_options(bench);
    const QdItem *item = qd_level_find(level, use->kind == QD_USE_TILES ? QD_LAYERS : QD_OBSTACLES, use->key);
    const QdInstance *instance = item != NULL && qd_item_is_part(item)
                                     ? qd_level_instance_at(level, use->cell)
                                     : qd_level_find(level, QD_INSTANCES, use->key);
    if (instance != NULL) {
        options.layer = QD_TERRAIN;
        options.tool = QD_TOOL_SELECT;
        qd_workbench_set_options(bench, options);
        qd_workbench_select_item(bench, instance->item.key);
        return qd_instance_area(instance, level);
    }
    switch (use->kind) {
    case QD_USE_CELLS:
    case QD_USE_TILES:
        select_cells(use, bench,
                     use->kind == QD_USE_CELLS ? QD_TERRAIN
                                               : (int32_t)qd_level_index_of(level, QD_LAYERS, use->key));
        return qd_rect_of_cell(use->cell);
    case QD_USE_OBSTACLE:
    case QD_USE_OBJECT:
        options.layer = QD_TERRAIN;
        options.tool = use->kind == QD_USE_OBJECT ? QD_TOOL_OBJECT : QD_TOOL_OBSTACLE;
        options.object = NULL;
        options.pointing = NULL;
        qd_workbench_set_options(bench, options);
        qd_workbench_select_item(bench, use->key);
        return qd_item_cells(
            qd_level_find(level, use->kind == QD_USE_OBJECT ? QD_OBJECTS : QD_OBSTACLES, use->key));
    case QD_USE_LAYER:
        options.layer = (int32_t)MAX(qd_level_index_of(level, QD_LAYERS, use->key), QD_TERRAIN);
        qd_workbench_set_options(bench, options);
        return (QdRect){0};
    case QD_USE_PREFAB:
        if (qd_level_prefab(level, use->name) != NULL)
            qd_workbench_choose_prefab(bench, use->name);
        return (QdRect){0};
    default:
        if (use->kind == QD_USE_BLOCK && block != NULL) {
            qd_workbench_select_item(bench, 0);
            qd_workbench_choose_block(bench, block->symbol);
        }
        return (QdRect){0};
    }
}
