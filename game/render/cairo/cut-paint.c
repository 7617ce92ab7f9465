#include "cut-paint.h"

#include "renderers.h"

typedef struct {
    cairo_t *cr;
    QdSprites *sprites;
    const QdLevel *level;
    const QdMosaic *mosaic;
    const QdCamera *camera;
} Job;

static QdFacing facing_of(const Job *job, uint32_t block)
{
    return qd_renderer_of(job->level)->looks.facing(job->level, qd_level_get(job->level, QD_BLOCKS, block));
}

static QdPoint pixel_of(const Job *job, QdPoint sixteenths)
{
    return qd_camera_to_pixel(
        job->camera, (QdVector){(double)sixteenths.x / QD_SIXTEENTHS, (double)sixteenths.y / QD_SIXTEENTHS});
}

static void add_box(const Job *job, QdPoint first, QdPoint end, int32_t margin)
{
    const QdPoint a = pixel_of(job, first);
    const QdPoint b = pixel_of(job, end);
    const int32_t half = margin / 2;
    cairo_rectangle(job->cr, a.x - half, a.y - half, b.x - a.x + margin, b.y - a.y + margin);
}

static void fill_block(const Job *job, QdRect cell, uint32_t block)
{
    const QdFacing facing = facing_of(job, block);
    if (facing.look.sprites[0].name == NULL)
        return;
    for (int32_t y = cell.y; y < cell.y + cell.height; y++) {
        for (int32_t x = cell.x; x < cell.x + cell.width; x++) {
            const int32_t first = x;
            while (x < cell.x + cell.width && qd_mosaic_block(job->mosaic, (QdPoint){x, y}) == block)
                x++;
            if (x > first)
                add_box(job, (QdPoint){first, y}, (QdPoint){x, y + 1}, 0);
        }
    }
    cairo_save(job->cr);
    cairo_clip(job->cr);
    qd_sprites_draw_look(job->sprites, job->cr, &facing.look, pixel_of(job, (QdPoint){cell.x, cell.y}),
                         (int32_t)job->camera->cell, 1);
    cairo_restore(job->cr);
}

static void edge_block(const Job *job, QdRect cell, uint32_t block)
{
    const QdColour colour = facing_of(job, block).edge;
    const QdRect known = qd_rect_scale(job->mosaic->area, QD_SIXTEENTHS);
    if (colour == 0)
        return;
    QD_FOR_CELLS(at, cell) {
        for (int side = 0; side < QD_DIRECTIONS && qd_mosaic_block(job->mosaic, at) == block; side++) {
            const QdPoint beside = qd_point_step(at, (QdDirection)side);
            if (qd_rect_contains(known, beside) && qd_mosaic_block(job->mosaic, beside) != block)
                add_box(job, (QdPoint){at.x + (side == QD_EAST), at.y + (side == QD_SOUTH)},
                        (QdPoint){at.x + (side != QD_WEST), at.y + (side != QD_NORTH)},
                        MAX((int32_t)(job->camera->cell / 20), 1));
        }
    }
    qd_set_colour(job->cr, colour, 1);
    cairo_fill(job->cr);
}

static void each_block(const Job *job, void (*draw)(const Job *job, QdRect cell, uint32_t block))
{
    QD_FOR_CELLS(at, job->mosaic->area) {
        if (!qd_mosaic_cell(job->mosaic, at).is_cut)
            continue;
        const QdRect cell = qd_rect_scale(qd_rect_of_cell(at), QD_SIXTEENTHS);
        bool is_drawn[2 * QD_MAX_OWN_BLOCKS] = {0};
        QD_FOR_CELLS(spot, cell) {
            const uint32_t block = qd_mosaic_block(job->mosaic, spot);
            if (!is_drawn[block])
                draw(job, cell, block);
            is_drawn[block] = true;
        }
    }
}

void qd_paint_cuts(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdMosaic *mosaic,
                   const QdCamera *camera)
{
    const Job job = {cr, sprites, level, mosaic, camera};
    each_block(&job, fill_block);
    each_block(&job, edge_block);
}
