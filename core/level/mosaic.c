#include "level/mosaic.h"

#include "level/cover.h"

enum {
    UNSET = UINT16_MAX
};

typedef struct {
    QdMosaic *mosaic;
    const QdLevel *level;
    uint16_t ascii[128];
    size_t cuts;
} Builder;

static uint16_t index_of(const Builder *builder, gunichar symbol)
{
    if (symbol < G_N_ELEMENTS(builder->ascii))
        return builder->ascii[symbol];
    const QdItem *const *blocks = qd_level_items(builder->level, QD_BLOCKS);
    uint16_t index = 0;
    while (((const QdBlock *)blocks[index])->symbol != symbol)
        index++;
    return index;
}

// Obstacles are laid from the top one down, so each fills only what is still unset.
static void fill_unset(const QdMosaic *mosaic, QdMosaicCell cell, QdRect part, uint16_t block)
{
    uint16_t *patch = (uint16_t *)qd_mosaic_patch(mosaic, cell);
    QD_FOR_CELLS(at, part) {
        uint16_t *spot = &patch[at.y * QD_SIXTEENTHS + at.x];
        *spot = *spot == UNSET ? block : *spot;
    }
}

static void finish_cell(const QdMosaic *mosaic, QdMosaicCell *cell, uint16_t block, bool is_cut)
{
    if (!cell->is_patch) {
        *cell = (QdMosaicCell){block, false, is_cut};
        return;
    }
    fill_unset(mosaic, *cell, (QdRect){0, 0, QD_SIXTEENTHS, QD_SIXTEENTHS}, block);
    const uint16_t *patch = qd_mosaic_patch(mosaic, *cell);
    if (memcmp(patch, patch + 1, (QD_PATCH_SIZE - 1) * sizeof *patch) == 0)
        *cell = (QdMosaicCell){patch[0], false, is_cut || patch[0] != block};
}

static bool lay(const QdObstacle *obstacle, QdPoint at, void *data)
{
    Builder *builder = data;
    QdMosaic *mosaic = builder->mosaic;
    QdMosaicCell *cell = &mosaic->cells[qd_rect_index(mosaic->area, at)];
    const QdRect whole = qd_rect_scale(qd_rect_of_cell(at), QD_SIXTEENTHS);
    const uint16_t block = index_of(builder, obstacle->symbol);
    const bool covers = qd_rect_encloses(obstacle->area, whole);
    mosaic->is_over_limit |= !covers && ++builder->cuts > QD_MAX_CUTS;
    if (covers || mosaic->is_over_limit) {
        finish_cell(mosaic, cell, block, !qd_obstacle_is_on_grid(obstacle));
        return true;
    }
    if (!cell->is_patch) {
        *cell = (QdMosaicCell){mosaic->patches->len / QD_PATCH_SIZE, true, true};
        g_array_set_size(mosaic->patches, mosaic->patches->len + QD_PATCH_SIZE);
        memset((uint16_t *)qd_mosaic_patch(mosaic, *cell), 0xff, QD_PATCH_SIZE * sizeof(uint16_t));
    }
    fill_unset(mosaic, *cell,
               qd_rect_shift(qd_rect_intersect(obstacle->area, whole), (QdPoint){-whole.x, -whole.y}), block);
    return false;
}

QdMosaic *qd_mosaic_new(const QdLevel *level, QdRect area)
{
    QdMosaic *mosaic = g_atomic_rc_box_new0(QdMosaic);
    *mosaic = (QdMosaic){area, g_new(QdMosaicCell, MAX(qd_rect_area(area), 1)),
                         g_array_new(FALSE, FALSE, sizeof(uint16_t))};
    Builder builder = {mosaic, level};
    for (size_t i = 0; i < qd_level_count(level, QD_BLOCKS); i++) {
        const QdBlock *block = qd_level_get(level, QD_BLOCKS, i);
        if (block->symbol < G_N_ELEMENTS(builder.ascii))
            builder.ascii[block->symbol] = (uint16_t)i;
    }
    for (size_t i = 0; i < qd_rect_area(area); i++)
        mosaic->cells[i] = (QdMosaicCell){UNSET};
    qd_level_cover(level, area, lay, &builder);
    g_autofree uint32_t *terrain = g_new(uint32_t, MAX(qd_rect_area(area), 1));
    qd_grid_read(qd_level_grid(level, QD_TERRAIN), area, terrain);
    for (size_t i = 0; i < qd_rect_area(area); i++) {
        if (mosaic->cells[i].is_patch || mosaic->cells[i].index == UNSET)
            finish_cell(mosaic, &mosaic->cells[i], index_of(&builder, terrain[i]), false);
    }
    return mosaic;
}

QdMosaic *qd_mosaic_ref(const QdMosaic *mosaic)
{
    return g_atomic_rc_box_acquire((QdMosaic *)mosaic);
}

static void clear(void *data)
{
    g_free(((QdMosaic *)data)->cells);
    g_array_unref(((QdMosaic *)data)->patches);
}

void qd_mosaic_unref(QdMosaic *mosaic)
{
    g_atomic_rc_box_release_full(mosaic, clear);
}
