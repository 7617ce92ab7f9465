// Tiles are taken in drawing order, and each goes into the lowest plain layer of its kind that lies over all
// that it overlaps. A tile with a random offset would need a layer of its own, so it becomes a decoration.

#include "art/bake.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/children.h"

enum {
    /// Past this many layers, tiles become decorations.
    MAX_PLANES = 24,
    /// Far more than a level may hold, and still few enough to draw for an export.
    MAX_LOOSE_TILES = 5 * QD_MAX_DECORATIONS,
};

/// What all the tiles of a plain layer share.
typedef struct {
    QdPoint offset; ///< In pixels, and less than a cell.
    int32_t part, opacity;
} Kind;

static const Kind PLAIN = {.part = QD_WHOLE_TILE, .opacity = 100};

typedef struct {
    const QdArtLayer *source;
    QdRect bounds;
    GPtrArray *planes;
    GArray *kinds;
    uint8_t *tops; ///< For each quarter of a cell: how many planes up its topmost tile is.
    size_t n_loose;
} Baker;

static QdFixed in_cells(const Baker *baker, int32_t pixels)
{
    // Rounded down, as a laid tile's shift is when it is drawn.
    return qd_floor_div(pixels * (int32_t)QD_FIXED_ONE, baker->source->ruleset->grid);
}

static void copy_value(QdItem *to, const QdItem *from, const QdProperty *property)
{
    if (qd_item_has(from, property))
        qd_item_set(to, property, qd_item_get(from, property));
}

static void set_unless_default(QdItem *item, const QdProperty *property, int64_t number)
{
    if (number != property->default_value)
        qd_item_set_number(item, property, number);
}

static void add_plane(Baker *baker, Kind kind)
{
    const QdItem *source = baker->source->item;
    QdLayer *plane = qd_item_new(QD_LAYERS);
    plane->cells = qd_grid_new(baker->bounds.width, baker->bounds.height, QD_NO_TILE);
    const char *name = qd_item_text(source, &qd_prop_name);
    g_autofree char *numbered = g_strdup_printf("%s %u", name, baker->planes->len + 1);
    qd_item_set_text(&plane->item, &qd_prop_name, numbered);
    qd_item_set_text(&plane->item, &qd_prop_covers, baker->source->covers);
    for (QdPropertyList at = QD_PROPERTIES(&qd_prop_depth, &qd_prop_tint, &qd_prop_visible, &qd_prop_hidden);
         *at != NULL; at++)
        copy_value(&plane->item, source, *at);
    set_unless_default(&plane->item, &qd_prop_offset_x,
                       qd_item_number(source, &qd_prop_offset_x) + in_cells(baker, kind.offset.x));
    set_unless_default(&plane->item, &qd_prop_offset_y,
                       qd_item_number(source, &qd_prop_offset_y) + in_cells(baker, kind.offset.y));
    set_unless_default(&plane->item, &qd_prop_opacity,
                       qd_item_number(source, &qd_prop_opacity) * kind.opacity / 100);
    set_unless_default(&plane->item, &qd_prop_layer_part, kind.part);
    g_ptr_array_add(baker->planes, plane);
    g_array_append_val(baker->kinds, kind);
}

// The index of the first plane of a kind from an index on; their count when there is none.
static guint find_plane(const Baker *baker, Kind kind, guint first)
{
    for (guint i = first; i < baker->kinds->len; i++) {
        const Kind *other = &g_array_index(baker->kinds, Kind, i);
        if (qd_point_equal(other->offset, kind.offset) && other->part == kind.part &&
            other->opacity == kind.opacity)
            return i;
    }
    return baker->kinds->len;
}

// The quarters of cells that a tile touches. The game's own scattered things, such as trees, outgrow a cell.
static QdRect footprint(const Baker *baker, const QdLaidTile *laid, bool is_scattered)
{
    const int32_t grid = baker->source->ruleset->grid;
    const int32_t index = laid->part - QD_NORTH_WEST;
    // In half pixels.
    QdRect box = laid->part == QD_WHOLE_TILE ? (QdRect){0, 0, 2 * grid, 2 * grid}
                                             : (QdRect){index % 2 * grid, index / 2 * grid, grid, grid};
    box = qd_rect_shift(box, (QdPoint){2 * (laid->cell.x * grid + laid->offset.x),
                                       2 * (laid->cell.y * grid + laid->offset.y)});
    if (is_scattered && qd_tile_unpack(laid->tile).sheet == 0)
        box = qd_rect_grow(box, grid);
    return qd_rect_intersect(qd_rect_coarsen(box, grid), qd_rect_scale(baker->bounds, 2));
}

static void add_decoration(const Baker *baker, QdItem *plane, const QdLaidTile *laid, Kind kind)
{
    QdItem *decoration = qd_item_add_child(plane, qd_item_new(QD_DECORATIONS));
    g_autofree char *tile = qd_tile_list_format(&laid->tile, 1);
    qd_item_set_text(decoration, &qd_prop_tile, tile);
    qd_item_set_number(decoration, &qd_prop_foot[0],
                       laid->cell.x * QD_FIXED_ONE + QD_FIXED_ONE / 2 + in_cells(baker, laid->offset.x));
    qd_item_set_number(decoration, &qd_prop_foot[1],
                       (laid->cell.y + 1) * QD_FIXED_ONE + in_cells(baker, laid->offset.y));
    set_unless_default(decoration, &qd_prop_opacity, kind.opacity);
    set_unless_default(decoration, &qd_prop_layer_part, kind.part);
}

static void place(Baker *baker, const QdLaidTile *laid)
{
    const QdRuleset *ruleset = baker->source->ruleset;
    const QdRule *rule = qd_ruleset_rule(ruleset, laid->rule);
    const bool is_scattered = !qd_point_equal(rule->min_shift, rule->max_shift);
    const QdRect quarters = footprint(baker, laid, is_scattered);
    const QdRect all = qd_rect_scale(baker->bounds, 2);
    if (qd_rect_is_empty(quarters))
        return;
    guint top = 0;
    QD_FOR_CELLS(quarter, quarters)
        top = MAX(top, baker->tops[qd_rect_index(all, quarter)]);
    const QdPoint cell = {laid->cell.x + laid->offset.x / ruleset->grid,
                          laid->cell.y + laid->offset.y / ruleset->grid};
    const Kind kind = {
        {laid->offset.x % ruleset->grid, laid->offset.y % ruleset->grid}, laid->part, rule->opacity};
    guint index = find_plane(baker, kind, top);
    const bool is_loose = is_scattered || !qd_rect_contains(baker->bounds, cell) || index >= MAX_PLANES;
    if (is_loose && ++baker->n_loose > MAX_LOOSE_TILES)
        return;
    // A layer's decorations lie over its own tiles.
    if (is_loose)
        index = find_plane(baker, PLAIN, MAX(top, 1) - 1);
    if (index == baker->planes->len)
        add_plane(baker, is_loose ? PLAIN : kind);
    QdLayer *plane = baker->planes->pdata[index];
    if (is_loose)
        add_decoration(baker, &plane->item, laid, kind);
    else
        qd_grid_set(&plane->cells, cell, laid->tile);
    QD_FOR_CELLS(quarter, quarters)
        baker->tops[qd_rect_index(all, quarter)] = (uint8_t)(index + 1);
}

GPtrArray *qd_art_layer_bake(const QdLevel *level, const QdArtLayer *layer)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autoptr(GArray) kinds = g_array_new(FALSE, FALSE, sizeof(Kind));
    Baker baker = {layer, bounds, g_ptr_array_new_with_free_func(qd_item_unref), kinds,
                   g_malloc0(4 * qd_rect_area(bounds))};
    for (guint i = 0; layer->laid != NULL && i < layer->laid->len; i++)
        place(&baker, &g_array_index(layer->laid, QdLaidTile, i));
    g_free(baker.tops);
    return baker.planes;
}

// Where it looks the same, the topmost plane goes into the layer itself, which is then often all there is.
static bool merge(QdLayer *layer, const QdLayer *plane)
{
    if (strcmp(qd_item_text(&layer->item, &qd_prop_covers), qd_item_text(&plane->item, &qd_prop_covers)) != 0)
        return false;
    for (QdPropertyList at = QD_PROPERTIES(&qd_prop_offset_x, &qd_prop_offset_y, &qd_prop_opacity,
                                           &qd_prop_layer_part, &qd_prop_parallax[0], &qd_prop_parallax[1],
                                           &qd_prop_repeat[0], &qd_prop_repeat[1]);
         *at != NULL; at++) {
        if (qd_item_number(&layer->item, *at) != qd_item_number(&plane->item, *at))
            return false;
    }
    g_autoptr(QdGrid) cells = qd_grid_ref(plane->cells);
    const QdRect bounds = qd_grid_bounds(cells);
    QD_FOR_FILLED(cell, layer->cells, bounds, QD_NO_TILE) {
        if (qd_grid_get(cells, cell) != QD_NO_TILE || qd_item_count_children(&plane->item) > 0)
            return false;
        qd_grid_set(&cells, cell, qd_grid_get(layer->cells, cell));
    }
    qd_grid_unref(layer->cells);
    layer->cells = g_steal_pointer(&cells);
    for (size_t i = 0; i < qd_item_count_children(&plane->item); i++)
        qd_item_insert_child(&layer->item, i, qd_item_ref(qd_item_children(&plane->item)[i]));
    return true;
}

// A tile that rules lay covers the cell where they matched, and a plain one the cell that it is in. Returns a
// tile on each cell that the rules cover.
static QdGrid *mark_covered(const QdDressing *dressing, const QdArtLayer *layer, GHashTable *symbols)
{
    QdGrid *marks = qd_grid_new(dressing->cells.width, dressing->cells.height, QD_NO_TILE);
    for (guint i = 0; i < layer->laid->len; i++) {
        const QdLaidTile *laid = &g_array_index(layer->laid, QdLaidTile, i);
        if (g_hash_table_contains(symbols, GUINT_TO_POINTER(qd_dressing_symbol(dressing, laid->cell))))
            qd_grid_set(&marks, laid->cell, laid->tile);
    }
    return marks;
}

static bool cover_alike(const QdDressing *dressing, const QdArtLayer *layer, const GPtrArray *planes,
                        const QdGrid *marks, GHashTable *symbols)
{
    QD_FOR_CELLS(cell, dressing->cells) {
        if (!g_hash_table_contains(symbols, GUINT_TO_POINTER(qd_dressing_symbol(dressing, cell))) ||
            qd_grid_get(layer->cells, cell) != QD_NO_TILE)
            continue;
        bool has_tile = false;
        for (guint i = 0; !has_tile && i < planes->len; i++)
            has_tile = qd_grid_get(((const QdLayer *)planes->pdata[i])->cells, cell) != QD_NO_TILE;
        if (has_tile != (qd_grid_get(marks, cell) != QD_NO_TILE))
            return false;
    }
    return true;
}

// Where tiles have left their cells, a transparent plane does the covering.
static void keep_covers(const QdDressing *dressing, const QdArtLayer *layer, GPtrArray *planes)
{
    g_autoptr(GHashTable) symbols = g_hash_table_new(NULL, NULL);
    QD_FOR_ITEMS(QdBlock, block, dressing->terrain.level, QD_BLOCKS) {
        if (qd_art_layer_covers(layer, block))
            g_hash_table_add(symbols, GUINT_TO_POINTER(block->symbol));
    }
    g_autoptr(QdGrid) marks = mark_covered(dressing, layer, symbols);
    if (cover_alike(dressing, layer, planes, marks, symbols))
        return;
    for (guint i = 0; i < planes->len; i++)
        qd_item_unset(planes->pdata[i], &qd_prop_covers);
    QdLayer *plane = qd_item_new(QD_LAYERS);
    plane->cells = g_steal_pointer(&marks);
    // Translators: the name of a transparent layer that hides blocks. %s is another layer's.
    g_autofree char *name = g_strdup_printf(_("%s, covered cells"), qd_item_text(layer->item, &qd_prop_name));
    qd_item_set_text(&plane->item, &qd_prop_name, name);
    qd_item_set_text(&plane->item, &qd_prop_covers, layer->covers);
    qd_item_set_number(&plane->item, &qd_prop_opacity, 0);
    copy_value(&plane->item, layer->item, &qd_prop_hidden);
    g_ptr_array_insert(planes, 0, plane);
}

// NULL when there is too much to lay.
static GPtrArray *bake_planes(const QdLevel *level, size_t index, char **covers)
{
    // Alone and in play, so that no other layer's rules are worked out or count against the limit.
    g_autoptr(QdLevel) alone = qd_level_copy(level);
    qd_level_clear(alone, QD_LAYERS);
    QdItem *item = qd_level_append(alone, qd_item_copy(qd_level_get(level, QD_LAYERS, index)));
    const bool is_visible = qd_item_number(item, &qd_prop_visible);
    qd_item_unset(item, &qd_prop_visible);
    g_autoptr(QdDressing) dressing = qd_dressing_of_whole(alone);
    if (dressing == NULL)
        return NULL;
    const QdArtLayer *layer = &g_array_index(dressing->layers, QdArtLayer, 0);
    while (layer->item != item)
        layer++;
    *covers = g_strdup(layer->covers);
    GPtrArray *planes = qd_art_layer_bake(level, layer);
    if (planes->len > 0)
        keep_covers(dressing, layer, planes);
    for (guint i = 0; !is_visible && i < planes->len; i++)
        qd_item_set_number(planes->pdata[i], &qd_prop_visible, false);
    return planes;
}

bool qd_layer_bake(QdLevel *level, size_t index, GError **error)
{
    g_autofree char *covers = NULL;
    g_autoptr(GPtrArray) planes = bake_planes(level, index, &covers);
    if (planes == NULL)
        return qd_fail(error,
                       _("there are too many rules or automatic tiles to bake in a level of this size"));
    if (planes->len == 0)
        return qd_fail(error, _("this layer’s rules lay no tiles, so there is nothing to bake"));
    g_autoptr(QdLevel) baked = qd_level_copy(level);
    QdLayer *layer = qd_level_edit(baked, QD_LAYERS, index);
    for (QdPropertyList at = QD_PROPERTIES(&qd_prop_rules, &qd_prop_seed, &qd_prop_groups); *at != NULL; at++)
        qd_item_unset(&layer->item, *at);
    qd_item_set_text(&layer->item, &qd_prop_covers, covers);
    if (merge(layer, planes->pdata[planes->len - 1]))
        g_ptr_array_remove_index(planes, planes->len - 1);
    while (planes->len > 0)
        qd_level_insert(baked, index, g_ptr_array_steal_index(planes, planes->len - 1));
    if (!qd_level_check_count(baked, QD_LAYERS, error))
        return false;
    qd_level_assign(level, baked);
    return true;
}
