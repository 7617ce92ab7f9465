#include "backdrop.h"

#include <math.h>

struct QdBackdrop {
    QdLevel *level;
    QdTileCache cache;
};

static bool is_no_backdrop(const QdItem *item, const void *data)
{
    return item->kind == QD_OBJECTS || qd_item_number(item, &qd_prop_depth) == QD_IN_FRONT;
}

QdBackdrop *qd_backdrop_new(const QdLevel *level)
{
    QdBackdrop *backdrop = g_new0(QdBackdrop, 1);
    backdrop->level = qd_level_copy(level);
    qd_level_remove_if(backdrop->level, QD_OBJECTS, is_no_backdrop, NULL);
    qd_level_remove_if(backdrop->level, QD_LAYERS, is_no_backdrop, NULL);
    return backdrop;
}

void qd_backdrop_free(QdBackdrop *backdrop)
{
    qd_tile_cache_clear(&backdrop->cache);
    qd_level_free(backdrop->level);
    g_free(backdrop);
}

QdLevel *qd_backdrop_level(QdBackdrop *backdrop)
{
    return backdrop->level;
}

void qd_backdrop_draw(QdBackdrop *backdrop, const QdFrame *frame, const QdCamera *camera)
{
    qd_draw_cached_tiles(frame->list, &backdrop->cache, backdrop->level, camera, frame->view);
}

void qd_draw_centred(const QdFrame *frame, const QdCamera *camera, const QdSprite *sprite, QdVector centre,
                     double size, double alpha)
{
    const QdPoint corner = qd_camera_to_pixel(camera, (QdVector){centre.x - size / 2, centre.y - size / 2});
    const int32_t side = (int32_t)lround(size * camera->cell);
    if (qd_rect_overlaps(qd_rect_grow((QdRect){corner.x, corner.y, side, side}, side), frame->view))
        qd_draw_sprite(frame->list, sprite, corner, side, alpha);
}
