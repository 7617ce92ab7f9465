#include "art/changes.h"

#include "art/dressing.h"

enum {
    /// Past this, drawing a few more cells costs less than laying tiles twice.
    LARGEST_COMPARED = 16 * 16
};

static QdRect cells_of(const QdArtLayer *layer, const QdLaidTile *laid)
{
    const int32_t grid = layer->ruleset->grid;
    const QdRect pixels = {laid->cell.x * grid + laid->offset.x, laid->cell.y * grid + laid->offset.y, grid,
                           grid};
    // A built-in drawing may reach into the next cell. The block of the tile's own cell may be covered.
    const QdRect cells = qd_rect_grow(qd_rect_coarsen(pixels, grid),
                                      (qd_tile_unpack(laid->tile).sheet == 0) + qd_art_layer_shift(layer));
    return qd_rect_union(cells, qd_rect_of_cell(laid->cell));
}

// By rule and then by cell, as they are listed.
static int64_t order_of(const GArray *laid, guint index)
{
    const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, index);
    return ((int64_t)(QD_MAX_RULES - tile->rule) * QD_MAX_SIDE + tile->cell.y) * QD_MAX_SIDE + tile->cell.x;
}

static QdRect compare(const QdArtLayer *layer, const GArray *old, const GArray *now)
{
    QdRect cells = {0};
    for (guint i = 0, n = 0; i < old->len || n < now->len;) {
        const int64_t a = i < old->len ? order_of(old, i) : INT64_MAX;
        const int64_t b = n < now->len ? order_of(now, n) : INT64_MAX;
        const QdLaidTile *gone = a <= b ? &g_array_index(old, QdLaidTile, i++) : NULL;
        const QdLaidTile *come = b <= a ? &g_array_index(now, QdLaidTile, n++) : NULL;
        if (a == b && gone->tile == come->tile && gone->part == come->part &&
            qd_point_equal(gone->offset, come->offset))
            continue;
        cells = qd_rect_union(cells, gone != NULL ? cells_of(layer, gone) : (QdRect){0});
        cells = qd_rect_union(cells, come != NULL ? cells_of(layer, come) : (QdRect){0});
    }
    return cells;
}

static GArray *lay(const QdLevel *level, const QdArtLayer *layer, QdRect cells)
{
    const QdRect bounds = qd_level_bounds(level);
    const QdRect area = qd_rect_intersect(qd_rect_grow(cells, layer->ruleset->reach), bounds);
    g_autofree uint32_t *symbols = qd_level_flatten(level, area);
    const QdTerrainPatch terrain = {level, bounds, area, symbols};
    GArray *laid = qd_art_layer_lay(layer, terrain, cells);
    qd_art_layer_give_way(layer, &terrain, laid);
    return laid;
}

QdRect qd_level_changed_art(const QdLevel *before, const QdLevel *after, QdRect changed)
{
    if (qd_rect_is_empty(changed))
        return changed;
    // A cell that an obstacle cuts is not what the flat terrain says.
    const bool may_cut = qd_level_schema(after)->obstacle_grain < QD_SIXTEENTHS &&
                         qd_level_count(before, QD_OBSTACLES) + qd_level_count(after, QD_OBSTACLES) > 0;
    if (may_cut || qd_rect_area(changed) > LARGEST_COMPARED)
        return qd_rect_grow(changed, qd_level_art_reach(after));
    g_autoptr(GArray) old_layers = qd_level_art_layers(before, false);
    g_autoptr(GArray) layers = qd_level_art_layers(after, false);
    g_assert(old_layers->len == layers->len);
    QdRect cells = qd_rect_grow(changed, 1);
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->ruleset == NULL)
            continue;
        const QdRect near = qd_rect_grow(changed, layer->ruleset->reach);
        g_autoptr(GArray) old = lay(before, &g_array_index(old_layers, QdArtLayer, i), near);
        g_autoptr(GArray) now = lay(after, layer, near);
        cells = qd_rect_union(cells, compare(layer, old, now));
    }
    // A block's picture may be larger than its cell.
    return qd_rect_grow(cells, qd_level_count(after, QD_PICTURES) > 0 ? qd_level_picture_reach(after) : 0);
}
