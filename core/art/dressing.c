#include "art/dressing.h"

#include "art/themes.h"
#include "level/children.h"
#include "level/name-list.h"

QdArtLayer qd_art_layer_of(const QdLevel *level, const QdItem *item)
{
    const char *rules = qd_item_text(item, &qd_prop_rules);
    const QdItem *ruleset = *rules != '\0' ? qd_level_find_ruleset(level, rules) : NULL;
    const QdItem *coverer = ruleset == NULL || qd_item_has(item, &qd_prop_covers) ? item : ruleset;
    const char *covers = qd_item_text(coverer, &qd_prop_covers);
    return (QdArtLayer){
        .item = item,
        .cells = item->kind == QD_LAYERS ? ((const QdLayer *)item)->cells : NULL,
        .ruleset = ruleset != NULL ? qd_ruleset_of(ruleset) : NULL,
        .covers = qd_name_list_is_empty(covers) ? "" : covers,
        .depth = (QdDepth)qd_item_number(item, &qd_prop_depth),
    };
}

static bool covers_block(const GArray *covers, const QdBlock *block)
{
    return qd_name_list_has_block(covers, block,
                                  !qd_item_has(&block->item, &qd_prop_picture) &&
                                      !qd_item_has(&block->item, &qd_prop_tint));
}

bool qd_art_layer_covers(const QdArtLayer *layer, const QdBlock *block)
{
    g_autoptr(GArray) covers = qd_name_list_parse(layer->covers);
    return covers_block(covers, block) &&
           (layer->skins == NULL || qd_theme_block_skin(layer->skins, block) == NULL);
}

static bool meets_skins(const QdArtLayer *layer, const QdItem *theme, const QdLevel *level)
{
    if (layer->ruleset == NULL)
        return false;
    if (*layer->covers == '\0')
        return layer->depth == QD_BEHIND && qd_theme_floor_skin(theme, level) != NULL;
    g_autoptr(GArray) covers = qd_name_list_parse(layer->covers);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (qd_theme_block_skin(theme, block) != NULL && covers_block(covers, block))
            return true;
    }
    return false;
}

// A skin on the floor replaces what is laid anywhere at all, and leaves the shadows and edges round blocks.
static bool lays_floor(const QdRule *rule)
{
    return rule->needs == 0 && rule->tests->len == 0;
}

void qd_art_layer_give_way(const QdArtLayer *layer, const QdTerrainPatch *terrain, GArray *laid)
{
    if (layer->skins == NULL)
        return;
    g_autoptr(GArray) covers = qd_name_list_parse(layer->covers);
    guint kept = 0;
    for (guint i = 0; i < laid->len; i++) {
        const QdLaidTile tile = g_array_index(laid, QdLaidTile, i);
        const QdBlock *block =
            qd_level_block(terrain->level, terrain->symbols[qd_rect_index(terrain->area, tile.cell)]);
        if (covers->len == 0
                ? !lays_floor(qd_ruleset_rule(layer->ruleset, tile.rule))
                : covers_block(covers, block) && qd_theme_block_skin(layer->skins, block) == NULL)
            g_array_index(laid, QdLaidTile, kept++) = tile;
    }
    g_array_set_size(laid, kept);
}

// The blocks that some layers cover between them.
static GPtrArray *list_covered(const GArray *layers, const QdLevel *level)
{
    GPtrArray *blocks = g_ptr_array_new();
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < layers->len; i++) {
        const char *list = g_array_index(layers, QdArtLayer, i).covers;
        // The space keeps a final backslash from taking the comma.
        if (*list != '\0' && (i == 0 || list != g_array_index(layers, QdArtLayer, i - 1).covers))
            g_string_append(g_string_append(all, list), " ,");
    }
    g_autoptr(GArray) covers = qd_name_list_parse(all->str);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (covers->len > 0 && covers_block(covers, block))
            g_ptr_array_add(blocks, (void *)block);
    }
    return blocks;
}

// Whether the level's layers have taken over a block that a theme's layer dresses.
static bool is_replaced(const QdArtLayer *backdrop, const GPtrArray *taken)
{
    g_autoptr(GArray) covers = taken->len > 0 ? qd_name_list_parse(backdrop->covers) : NULL;
    for (guint i = 0; i < taken->len; i++) {
        if (qd_name_list_has_block(covers, taken->pdata[i], false))
            return true;
    }
    return false;
}

typedef enum {
    THEME_BEHIND,
    OWN_BEHIND,
    THEME_TERRAIN,
    THEME_IN_FRONT,
    OWN_IN_FRONT,
} Band;

static Band band_of(const QdArtLayer *layer)
{
    if (layer->depth == QD_IN_FRONT)
        return layer->cells != NULL ? OWN_IN_FRONT : THEME_IN_FRONT;
    if (layer->cells != NULL)
        return OWN_BEHIND;
    return *layer->covers != '\0' ? THEME_TERRAIN : THEME_BEHIND;
}

static int compare_bands(const void *a, const void *b)
{
    return (int)band_of(a) - (int)band_of(b);
}

static void apply_limits(GArray *layers)
{
    size_t n_layers = 0;
    size_t n_rules = 0;
    for (guint i = 0; i < layers->len; i++) {
        QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->ruleset == NULL)
            continue;
        n_rules += layer->ruleset->rules->len;
        layer->is_over_limit = ++n_layers > QD_MAX_AUTO_LAYERS || n_rules > QD_MAX_RULES;
        layer->ruleset = layer->is_over_limit ? NULL : layer->ruleset;
    }
}

static void clear_layer(void *layer)
{
    g_clear_pointer(&((QdArtLayer *)layer)->laid, g_array_unref);
}

GArray *qd_level_art_layers(const QdLevel *level, bool is_editing)
{
    GArray *layers = g_array_new(FALSE, FALSE, sizeof(QdArtLayer));
    g_array_set_clear_func(layers, clear_layer);
    QD_FOR_ITEMS(QdItem, item, level, QD_LAYERS) {
        const QdArtLayer layer = qd_art_layer_of(level, item);
        if (qd_item_number(item, &qd_prop_visible) && !(is_editing && qd_item_number(item, &qd_prop_hidden)))
            g_array_append_val(layers, layer);
    }
    const QdItem *theme = qd_level_theme(level);
    g_autoptr(GArray) backdrops = g_array_new(FALSE, FALSE, sizeof(QdArtLayer));
    if (theme != NULL) {
        g_autoptr(GPtrArray) taken = list_covered(layers, level);
        QD_FOR_CHILDREN(item, theme, QD_BACKDROPS)
        {
            QdArtLayer layer = qd_art_layer_of(level, item);
            layer.skins = meets_skins(&layer, theme, level) ? theme : NULL;
            if (!is_replaced(&layer, taken))
                g_array_append_val(backdrops, layer);
        }
    }
    g_array_append_vals(layers, backdrops->data, backdrops->len);
    apply_limits(layers);
    // The sort is stable.
    g_array_sort(layers, compare_bands);
    return layers;
}

static int32_t whole_cells(QdFixed length)
{
    return (int32_t)((ABS(length) + QD_FIXED_ONE - 1) / QD_FIXED_ONE);
}

int32_t qd_art_layer_shift(const QdArtLayer *layer)
{
    return MAX(whole_cells(qd_item_number(layer->item, &qd_prop_offset_x)),
               whole_cells(qd_item_number(layer->item, &qd_prop_offset_y)));
}

// How far from its cell a tile of the layer's rules may show.
static int32_t spill_of(const QdArtLayer *layer)
{
    return layer->ruleset->spill + qd_art_layer_shift(layer);
}

GArray *qd_art_layer_lay(const QdArtLayer *layer, QdTerrainPatch terrain, QdRect cells)
{
    return qd_auto_tiles_lay(&(QdTilingJob){
        .ruleset = layer->ruleset,
        .terrain = terrain,
        .cells = cells,
        .seed = (int32_t)qd_item_number(layer->item, &qd_prop_seed),
        .groups = qd_item_text(layer->item, &qd_prop_groups),
        .own_tiles = layer->cells,
    });
}

static int32_t reach_of(const GArray *layers)
{
    int32_t reach = 1;
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->ruleset != NULL)
            reach = MAX(reach, layer->ruleset->reach + spill_of(layer));
    }
    return reach;
}

int32_t qd_level_picture_reach(const QdLevel *level)
{
    int32_t reach = 1;
    QD_FOR_ITEMS(QdItem, picture, level, QD_PICTURES)
        reach = MAX(reach, whole_cells(qd_item_number(picture, &qd_prop_size)) - 1);
    return reach;
}

int32_t qd_level_art_reach(const QdLevel *level)
{
    g_autoptr(GArray) layers = qd_level_art_layers(level, false);
    // A cut cell counts as a block that goes on into it from the next.
    return MAX(reach_of(layers), qd_level_picture_reach(level) + 1) +
           (qd_level_schema(level)->obstacle_grain < QD_SIXTEENTHS);
}

typedef struct {
    QdDressing *dressing;
    GArray *covers;
    uint32_t symbol; ///< The latest, since runs of one block are common.
    bool is_covered;
} Coverer;

static void cover(Coverer *coverer, QdPoint cell)
{
    QdDressing *dressing = coverer->dressing;
    if (!qd_rect_contains(dressing->cells, cell))
        return;
    if (qd_dressing_symbol(dressing, cell) != coverer->symbol) {
        coverer->symbol = qd_dressing_symbol(dressing, cell);
        coverer->is_covered =
            covers_block(coverer->covers, qd_level_block(dressing->terrain.level, coverer->symbol));
    }
    dressing->covered[qd_rect_index(dressing->cells, cell)] |= coverer->is_covered;
}

static void note_covers(QdDressing *dressing, const QdArtLayer *layer)
{
    g_autoptr(GArray) covers = qd_name_list_parse(layer->covers);
    Coverer coverer = {dressing, covers};
    for (guint i = 0; layer->laid != NULL && i < layer->laid->len; i++)
        cover(&coverer, g_array_index(layer->laid, QdLaidTile, i).cell);
    if (layer->cells != NULL) {
        QD_FOR_FILLED(cell, layer->cells, dressing->cells, QD_NO_TILE)
            cover(&coverer, cell);
    }
}

static uint32_t *read_terrain(const QdLevel *level, const QdTerrainSource *source, QdRect area)
{
    if (source == NULL)
        return qd_level_flatten(level, area);
    uint32_t *symbols = g_new(uint32_t, MAX(qd_rect_area(area), 1));
    source->read(area, symbols, source->data);
    return symbols;
}

QdDressing *qd_dressing_new(const QdLevel *level, const QdTerrainSource *source, QdRect cells,
                            bool is_editing)
{
    const QdRect bounds = qd_level_bounds(level);
    QdDressing *dressing = g_new0(QdDressing, 1);
    dressing->cells = qd_rect_intersect(cells, bounds);
    dressing->layers = qd_level_art_layers(level, is_editing);
    dressing->covered = g_malloc0(MAX(qd_rect_area(dressing->cells), 1));
    const QdRect area = qd_rect_intersect(qd_rect_grow(cells, reach_of(dressing->layers)), bounds);
    dressing->terrain = (QdTerrainPatch){level, bounds, area, read_terrain(level, source, area)};
    dressing->ground = dressing->terrain;
    if (source != NULL && source->read_ground != NULL)
        dressing->ground.symbols =
            read_terrain(level, &(QdTerrainSource){source->read_ground, source->data}, area);
    for (guint i = 0; i < dressing->layers->len; i++) {
        QdArtLayer *layer = &g_array_index(dressing->layers, QdArtLayer, i);
        if (layer->ruleset != NULL)
            layer->laid =
                qd_art_layer_lay(layer, *layer->covers != '\0' ? dressing->terrain : dressing->ground,
                                 qd_rect_grow(cells, spill_of(layer)));
        if (layer->laid != NULL)
            qd_art_layer_give_way(layer, &dressing->terrain, layer->laid);
        if (*layer->covers != '\0')
            note_covers(dressing, layer);
    }
    return dressing;
}

// The most that trying a layer's rules on one cell may take, in tests of a neighbour.
static int64_t effort_of(const QdArtLayer *layer)
{
    enum {
        OCTAVE_EFFORT = 8
    };
    int64_t effort = 0;
    for (guint i = 0; layer->ruleset != NULL && i < layer->ruleset->rules->len; i++) {
        const QdRule *rule = qd_ruleset_rule(layer->ruleset, i);
        if (rule->is_active)
            effort += (int64_t)rule->n_images * (1 + rule->tests->len) +
                      (rule->noise != 0 ? (int64_t)rule->octaves * OCTAVE_EFFORT : 0);
    }
    return effort;
}

// A band of rows at a time, so that counting takes little memory.
static bool lays_few_enough(const QdLevel *level, const GArray *layers)
{
    enum {
        BAND_ROWS = 16
    };
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    size_t count = 0;
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        for (int32_t y = 0; layer->ruleset != NULL && y < bounds.height && count <= QD_MAX_WHOLE_TILES;
             y += BAND_ROWS) {
            g_autoptr(GArray) laid = qd_art_layer_lay(layer, (QdTerrainPatch){level, bounds, bounds, symbols},
                                                      (QdRect){0, y, bounds.width, BAND_ROWS});
            count += laid->len;
        }
    }
    return count <= QD_MAX_WHOLE_TILES;
}

QdDressing *qd_dressing_of_whole(const QdLevel *level)
{
    const int64_t area = (int64_t)qd_rect_area(qd_level_bounds(level));
    g_autoptr(GArray) layers = qd_level_art_layers(level, false);
    int64_t effort = 0;
    int64_t most_tiles = 0;
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        effort += area * effort_of(layer);
        most_tiles += layer->ruleset != NULL ? area * QD_MAX_TILES_A_CELL : 0;
    }
    if (effort > QD_MAX_WHOLE_EFFORT || (most_tiles > QD_MAX_WHOLE_TILES && !lays_few_enough(level, layers)))
        return NULL;
    return qd_dressing_new(level, NULL, qd_level_bounds(level), false);
}

void qd_dressing_free(QdDressing *dressing)
{
    if (dressing->ground.symbols != dressing->terrain.symbols)
        g_free((uint32_t *)dressing->ground.symbols);
    g_free((uint32_t *)dressing->terrain.symbols);
    g_array_unref(dressing->layers);
    g_free(dressing->covered);
    g_free(dressing);
}
