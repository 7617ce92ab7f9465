#include "backdrop.h"

#include "level-draw.h"
#include "scenery.h"

#include <math.h>

struct QdBackdrop {
    QdLevel *level;
    QdTileCache cache;
};

QdBackdrop *qd_backdrop_new(const QdLevel *level)
{
    QdBackdrop *backdrop = g_new0(QdBackdrop, 1);
    backdrop->level = qd_level_copy(level);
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
    QdLevelView view = qd_frame_level_view(frame, backdrop->level, camera);
    view.is_under_play = true;
    if (camera->cell >= 1 && qd_level_has_moving_layers(backdrop->level, QD_BEHIND)) {
        qd_draw_level(frame->list, backdrop->level, camera, frame->view, &view);
        return;
    }
    view.window = (QdRect){0};
    qd_draw_cached_tiles(frame->list, &backdrop->cache, backdrop->level, camera, frame->view, &view);
}

void qd_draw_centred(const QdFrame *frame, const QdCamera *camera, const QdSprite *sprite, QdVector centre,
                     double size, double alpha)
{
    const QdPoint corner = qd_camera_to_pixel(camera, (QdVector){centre.x - size / 2, centre.y - size / 2});
    const int32_t side = (int32_t)lround(size * camera->cell);
    if (qd_rect_overlaps(qd_rect_grow((QdRect){corner.x, corner.y, side, side}, side), frame->view))
        qd_draw_sprite(frame->list, sprite, corner, side, alpha);
}
