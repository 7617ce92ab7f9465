#include "level-draw.h"

#include "cut-cells.h"
#include "level-looks.h"
#include "limbs.h"
#include "scenery.h"

enum {
    SMALLEST_OBJECT = 3
};

typedef struct {
    QdScenery *scenery;
    const QdDressing *dressing;
    const QdMosaic *mosaic; ///< NULL when no obstacle can cut a cell.
    double alpha;
} Job;

static const QdBlock *block_at(const QdTerrainPatch *terrain, QdPoint cell)
{
    const bool is_inside = qd_rect_contains(terrain->area, cell);
    return qd_level_block(terrain->level,
                          is_inside ? terrain->symbols[qd_rect_index(terrain->area, cell)] : QD_WALL);
}

static QdSurroundings surroundings_of(const QdTerrainPatch *terrain, QdPoint cell)
{
    QdSurroundings at = {terrain->level, cell, block_at(terrain, cell)};
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        at.beside[i] = block_at(terrain, qd_point_add(cell, QD_NEIGHBOUR_STEPS[i]));
    return at;
}

static void draw_look(const QdScenery *scenery, QdLook look, QdPoint cell, int32_t size, double alpha)
{
    qd_draw_look(scenery->list, &look, qd_camera_to_pixel(&scenery->camera, (QdVector){cell.x, cell.y}), size,
                 alpha);
}

// Under a sky the ground shows only for a block that is nothing but tinted ground.
static void draw_ground(const Job *job, bool has_sky)
{
    const QdScenery *scenery = job->scenery;
    const QdLevelLooks *looks = &qd_renderer_of(scenery->level)->looks;
    const QdRect cells =
        qd_rect_intersect(qd_camera_cells(&scenery->camera, scenery->pixels), job->dressing->cells);
    const QdSprite floor = qd_floor_sprite(scenery->level);
    QD_FOR_CELLS(cell, cells) {
        const QdBlock *block = block_at(&job->dressing->ground, cell);
        if (has_sky && (block->type->symbol != QD_EMPTY || !qd_item_has(&block->item, &qd_prop_tint)))
            continue;
        const QdSurroundings at = surroundings_of(&job->dressing->ground, cell);
        const QdLook look = qd_ground_with_floor(looks->ground(&at), floor);
        if (!has_sky || look.sprites[0].dye != 0)
            draw_look(scenery, look, cell, (int32_t)scenery->camera.cell, 1);
    }
}

static bool is_cut(const QdMosaic *mosaic, QdPoint cell)
{
    const QdMosaicCell piece = mosaic != NULL ? qd_mosaic_cell(mosaic, cell) : (QdMosaicCell){0};
    return piece.is_patch;
}

static void draw_blocks(const Job *job)
{
    const QdScenery *scenery = job->scenery;
    QD_FOR_CELLS(cell, job->dressing->cells) {
        if (is_cut(job->mosaic, cell))
            continue;
        const QdSurroundings at = surroundings_of(&job->dressing->terrain, cell);
        if (scenery->view.omits_limbs && qd_block_has_limbs(at.block))
            continue;
        draw_look(scenery,
                  scenery->view.sees_through
                      ? qd_renderer_of(at.level)->looks.block(&at)
                      : qd_block_own_look(&at, qd_dressing_covers(job->dressing, cell)),
                  cell, (int32_t)scenery->camera.cell, job->alpha);
    }
    if (job->mosaic != NULL)
        qd_cut_cells_draw(scenery, job->mosaic, job->alpha);
}

static void draw_script_badges(const Job *job)
{
    const QdScenery *scenery = job->scenery;
    QD_FOR_CELLS(cell, job->dressing->cells) {
        const QdSprite badge = qd_block_script_badge(block_at(&job->dressing->terrain, cell));
        if (!qd_sprite_is_blank(&badge))
            draw_look(scenery, (QdLook){{badge}}, cell, (int32_t)scenery->camera.cell, job->alpha);
    }
}

static void draw_objects(const QdScenery *scenery, double alpha)
{
    const QdRect reach =
        qd_rect_grow(qd_camera_cells(&scenery->camera, qd_rect_grow(scenery->pixels, SMALLEST_OBJECT)),
                     qd_level_picture_reach(scenery->level));
    QD_FOR_ITEMS(QdObject, object, scenery->level, QD_OBJECTS) {
        if (qd_rect_contains(reach, object->cell) &&
            (scenery->view.is_editing || !qd_object_is_unseen(object)))
            draw_look(scenery, qd_object_own_look(scenery->level, object), object->cell,
                      MAX((int32_t)scenery->camera.cell, SMALLEST_OBJECT), alpha);
    }
}

void qd_draw_objects(QdDrawList *list, const QdLevel *level, const QdCamera *camera, QdRect pixels)
{
    g_auto(QdScenery) scenery = qd_scenery_begin(list, level, NULL, camera, pixels, &(QdLevelView){0});
    draw_objects(&scenery, 1);
}

// A cut cell is drawn in pieces, so the tiles that would cover all of it go.
static void uncover_cut_cells(const QdDressing *dressing, const QdMosaic *mosaic)
{
    for (guint n = 0; n < dressing->layers->len; n++) {
        const QdArtLayer *layer = &g_array_index(dressing->layers, QdArtLayer, n);
        if (layer->laid == NULL || *layer->covers == '\0')
            continue;
        guint kept = 0;
        for (guint i = 0; i < layer->laid->len; i++) {
            const QdLaidTile laid = g_array_index(layer->laid, QdLaidTile, i);
            if (!is_cut(mosaic, laid.cell) || qd_dressing_symbol(dressing, laid.cell) == QD_EMPTY)
                g_array_index(layer->laid, QdLaidTile, kept++) = laid;
        }
        g_array_set_size(layer->laid, kept);
    }
}

void qd_draw_level(QdDrawList *list, const QdLevel *level, const QdCamera *camera, QdRect pixels,
                   const QdLevelView *view)
{
    const bool may_cut =
        qd_level_schema(level)->obstacle_grain < QD_SIXTEENTHS && qd_level_count(level, QD_OBSTACLES) > 0;
    const QdTerrainSource cut = qd_cut_cells_source(level);
    g_auto(QdScenery) scenery = qd_scenery_begin(list, level, may_cut ? &cut : NULL, camera, pixels, view);
    const QdDressing *dressing = qd_scenery_dressing(&scenery);
    g_autoptr(QdMosaic) mosaic = may_cut ? qd_mosaic_new(level, dressing->terrain.area) : NULL;
    if (mosaic != NULL)
        uncover_cut_cells(dressing, mosaic);
    const Job job = {&scenery, dressing, mosaic,
                     view->has_focus && view->focus != QD_TERRAIN && !view->sees_through ? QD_DIMMED : 1};
    const bool has_sky = qd_scenery_draw_sky(&scenery);
    if (!has_sky)
        draw_ground(&job, false);
    qd_scenery_draw_layers(&scenery, QD_BEHIND);
    if (has_sky)
        draw_ground(&job, true);
    if (view->sees_through)
        qd_scenery_draw_layers(&scenery, QD_IN_FRONT);
    draw_blocks(&job);
    if (view->is_under_play)
        return;
    draw_objects(&scenery, job.alpha);
    if (!view->sees_through)
        qd_scenery_draw_layers(&scenery, QD_IN_FRONT);
    if (view->is_editing && qd_level_count(level, QD_SCRIPTS) > 0)
        draw_script_badges(&job);
}
