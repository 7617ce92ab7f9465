#pragma once

#include "art/dressing.h"
#include "random-art.h"
#include "support.h"

/// A dressing's layer for one of the level's own.
static inline const QdArtLayer *own_art_layer(const QdDressing *dressing, size_t index)
{
    const QdArtLayer *layer = &g_array_index(dressing->layers, QdArtLayer, 0);
    while (layer->item != qd_level_get(dressing->terrain.level, QD_LAYERS, index))
        layer++;
    return layer;
}

/// What a layer's rules lay, in drawing order. Each is `X,Y[+OFFSET]=TILE[/PART]`.
static inline char *laid_text(const QdLevel *level, size_t index)
{
    g_autoptr(QdDressing) dressing = qd_dressing_new(level, NULL, qd_level_bounds(level), false);
    const GArray *laid = own_art_layer(dressing, index)->laid;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < laid->len; i++) {
        const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, i);
        g_autofree char *word = qd_tile_list_format(&tile->tile, 1);
        g_string_append_printf(text, "%s%d,%d", i > 0 ? " " : "", tile->cell.x, tile->cell.y);
        if (tile->offset.x != 0 || tile->offset.y != 0)
            g_string_append_printf(text, "+%d,%d", tile->offset.x, tile->offset.y);
        g_string_append_printf(text, "=%s", word);
        if (tile->part != QD_WHOLE_TILE)
            g_string_append_printf(text, "/%d", tile->part);
    }
    return g_string_free(text, FALSE);
}
