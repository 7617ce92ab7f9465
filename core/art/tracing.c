#include "art/tracing.h"

#include "art/dressing.h"
#include "level/children.h"

static int32_t offset_of(const QdArtLayer *layer, const QdProperty *offset, int32_t grid)
{
    return (int32_t)(qd_item_number(layer->item, offset) * grid / QD_FIXED_ONE);
}

// In halves of the rule set's pixels, so that a quarter is whole.
static bool shows_in(const QdArtLayer *layer, const QdLaidTile *laid, QdPoint cell)
{
    const int32_t grid = layer->ruleset->grid;
    const QdPoint apart = qd_point_sub(laid->cell, cell);
    QdRect area = {2 * (apart.x * grid + laid->offset.x + offset_of(layer, &qd_prop_offset_x, grid)),
                   2 * (apart.y * grid + laid->offset.y + offset_of(layer, &qd_prop_offset_y, grid)),
                   2 * grid, 2 * grid};
    if (laid->part != QD_WHOLE_TILE) {
        const int32_t quarter = laid->part - QD_NORTH_WEST;
        area = (QdRect){area.x + quarter % 2 * grid, area.y + quarter / 2 * grid, grid, grid};
    }
    return qd_rect_overlaps(area, (QdRect){0, 0, 2 * grid, 2 * grid});
}

static void trace_layer(const QdArtLayer *layer, QdPoint cell, GArray *traced)
{
    const QdPoint own = {cell.x - offset_of(layer, &qd_prop_offset_x, 1),
                         cell.y - offset_of(layer, &qd_prop_offset_y, 1)};
    if (layer->cells != NULL && qd_rect_contains(qd_grid_bounds(layer->cells), own) &&
        qd_grid_get(layer->cells, own) != QD_NO_TILE) {
        const QdTracedTile tile = {layer->item, NULL, NULL, qd_grid_get(layer->cells, own)};
        g_array_append_val(traced, tile);
    }
    const QdRule *previous = NULL;
    for (guint i = layer->ruleset != NULL ? layer->laid->len : 0; i-- > 0;) {
        const QdLaidTile *laid = &g_array_index(layer->laid, QdLaidTile, i);
        const QdTracedTile tile = {layer->item, layer->ruleset->item,
                                   qd_ruleset_rule(layer->ruleset, laid->rule), laid->tile,
                                   (QdTilePart)laid->part};
        if (tile.rule != previous && shows_in(layer, laid, cell)) {
            g_array_append_val(traced, tile);
            previous = tile.rule;
        }
    }
}

GArray *qd_level_trace_cell(const QdLevel *level, QdPoint cell)
{
    GArray *traced = g_array_new(FALSE, FALSE, sizeof(QdTracedTile));
    if (!qd_rect_contains(qd_level_bounds(level), cell))
        return traced;
    g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, qd_rect_of_cell(cell), true);
    for (guint i = dressing->layers->len; i-- > 0;)
        trace_layer(&g_array_index(dressing->layers, QdArtLayer, i), cell, traced);
    return traced;
}

// A rule set with the same keys, whose only rule lays a tile wherever the pattern of `rule` matches.
static QdItem *isolate(const QdItem *ruleset, const QdItem *rule)
{
    QdItem *alone = qd_item_new(QD_RULESETS);
    QD_FOR_CHILDREN(key, ruleset, QD_RULE_KEYS)
    qd_item_add_child(alone, qd_item_ref(key));
    QdItem *bare = qd_item_add_child(qd_item_add_child(alone, qd_item_new(QD_GROUPS)), qd_item_new(QD_RULES));
    for (QdPropertyList kept = QD_PROPERTIES(&qd_prop_pattern, &qd_prop_outside, &qd_prop_part,
                                             &qd_prop_turns, &qd_prop_mirror[0], &qd_prop_mirror[1]);
         *kept != NULL; kept++)
        qd_item_set(bare, *kept, qd_item_get(rule, *kept));
    qd_item_set_text(bare, &qd_prop_outputs, "0");
    return alone;
}

static void note_matches(const QdLevel *level, const QdItem *ruleset, const QdItem *rule, QdRect cells,
                         uint8_t *outcomes)
{
    g_autoptr(QdItem) alone = isolate(ruleset, rule);
    const QdRect bounds = qd_level_bounds(level);
    const QdRect area = qd_rect_intersect(qd_rect_grow(cells, qd_ruleset_of(alone)->reach), bounds);
    g_autofree uint32_t *symbols = qd_level_flatten(level, area);
    g_autoptr(GArray) laid =
        qd_auto_tiles_lay(&(QdTilingJob){qd_ruleset_of(alone), {level, bounds, area, symbols}, cells});
    for (guint i = 0; i < laid->len; i++)
        outcomes[qd_rect_index(cells, g_array_index(laid, QdLaidTile, i).cell)] = QD_RULE_MATCHES;
}

uint8_t *qd_level_trace_rule(const QdLevel *level, const QdItem *ruleset, const QdItem *rule, QdRect cells)
{
    uint8_t *outcomes = g_malloc0(MAX(qd_rect_area(cells), 1));
    if (qd_rect_is_empty(cells))
        return outcomes;
    note_matches(level, ruleset, rule, cells, outcomes);
    g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, cells, true);
    for (guint i = 0; i < dressing->layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(dressing->layers, QdArtLayer, i);
        for (guint j = 0; layer->laid != NULL && layer->ruleset->item == ruleset && j < layer->laid->len;
             j++) {
            const QdLaidTile *laid = &g_array_index(layer->laid, QdLaidTile, j);
            if (qd_ruleset_rule(layer->ruleset, laid->rule)->item == rule &&
                qd_rect_contains(cells, laid->cell))
                outcomes[qd_rect_index(cells, laid->cell)] = QD_RULE_LAYS;
        }
    }
    return outcomes;
}
