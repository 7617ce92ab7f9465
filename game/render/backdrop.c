#include "backdrop.h"

#include "level-draw.h"
#include "level/query.h"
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

void qd_backdrop_put(QdBackdrop *backdrop, QdPoint cell, gunichar symbol)
{
    QdLevel *level = backdrop->level;
    const QdRect area = qd_rect_scale(qd_rect_of_cell(cell), QD_SIXTEENTHS);
    const ptrdiff_t top = qd_level_obstacle_at(level, cell);
    if (top < 0)
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell, symbol);
    else if (qd_rect_equal(((const QdObstacle *)qd_level_get(level, QD_OBSTACLES, (size_t)top))->area, area))
        ((QdObstacle *)qd_level_edit(level, QD_OBSTACLES, (size_t)top))->symbol = symbol;
    else
        qd_level_add_obstacle(level, symbol, area);
}

void qd_backdrop_draw(QdBackdrop *backdrop, const QdFrame *frame, const QdCamera *camera)
{
    QdLevelView view = qd_frame_level_view(frame, backdrop->level, camera);
    view.is_under_play = view.omits_limbs = true;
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
