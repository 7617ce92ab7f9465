#include "backend.h"

#include "item-paint.h"
#include "level-cache.h"
#include "level-paint.h"
#include "paper.h"

static QdLevelCache *patches_of(QdTileCache *cache, QdSprites *sprites)
{
    if (cache->patches == NULL || qd_level_cache_sprites(cache->patches) != sprites) {
        qd_tile_cache_clear(cache);
        *cache = (QdTileCache){qd_level_cache_new(sprites), (GDestroyNotify)qd_level_cache_free};
    }
    return cache->patches;
}

static void paint_tiles(cairo_t *cr, QdSprites *sprites, const QdTilesItem *tiles)
{
    if (tiles->cache != NULL)
        qd_level_cache_draw(patches_of(tiles->cache, sprites), cr, tiles->level, &tiles->camera,
                            tiles->pixels, &tiles->view, 1);
    else
        qd_paint_level(cr, sprites, tiles->level, &tiles->camera, tiles->pixels);
}

void qd_draw_list_paint(const QdDrawList *list, cairo_t *cr, QdSprites *sprites)
{
    g_assert(list->depth == 0);
    cairo_save(cr);
    cairo_new_path(cr);
    for (guint i = 0; i < list->items->len; i++) {
        const QdDrawItem *item = &g_array_index(list->items, QdDrawItem, i);
        if (item->kind == QD_DRAW_TILES)
            paint_tiles(cr, sprites, &item->tiles);
        else
            qd_paint_item(cr, sprites, list, item);
    }
    cairo_restore(cr);
}

void qd_paint_paper(cairo_t *cr, QdRect pixels, QdPoint origin, int32_t square, bool dark)
{
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    qd_draw_paper(list, pixels, origin, square, dark);
    qd_draw_list_paint(list, cr, NULL);
}
