#include "edit/covering.h"

#include "art/dressing.h"
#include "edit/rule-keys.h"
#include "level/changes.h"
#include "level/layer.h"

const QdBlock *qd_layer_find_hider(const QdLevel *before, const QdLevel *after, size_t layer)
{
    const QdLayer *now = qd_level_get(after, QD_LAYERS, layer);
    const ptrdiff_t earlier = qd_level_index_of(before, QD_LAYERS, now->item.key);
    const QdArtLayer art = qd_art_layer_of(after, &now->item);
    if (earlier < 0 || art.depth != QD_BEHIND || qd_layer_moves(&now->item) || qd_art_layer_shift(&art) > 0 ||
        !qd_rect_equal(qd_level_bounds(before), qd_level_bounds(after)))
        return NULL;
    const QdGrid *old = qd_level_grid(before, (int32_t)earlier);
    const QdRect area = qd_grid_difference(old, now->cells);
    if (qd_rect_is_empty(area))
        return NULL;
    g_autofree uint32_t *symbols = qd_level_flatten(after, area);
    const QdBlock *hider = NULL;
    QD_FOR_FILLED(cell, now->cells, area, QD_NO_TILE) {
        const uint32_t symbol = symbols[qd_rect_index(area, cell)];
        if (qd_grid_get(old, cell) == qd_grid_get(now->cells, cell) ||
            (hider != NULL && hider->symbol == symbol))
            continue;
        hider = qd_level_block(after, symbol);
        if (symbol == QD_EMPTY || qd_art_layer_covers(&art, hider))
            return NULL;
    }
    return hider;
}

void qd_layer_cover(QdLevel *level, size_t layer, const QdBlock *block)
{
    g_autofree char *covers = qd_block_list_with(
        level, qd_art_layer_of(level, qd_level_get(level, QD_LAYERS, layer)).covers, block, true);
    qd_item_set_text(qd_level_edit(level, QD_LAYERS, layer), &qd_prop_covers, covers);
}
