#include "draw.h"

#include "actors.h"
#include "joined.h"
#include "paper.h"
#include "renderer.h"

#include <math.h>

enum {
    /// The rows that a window shows, unless the level has fewer.
    SHOWN_ROWS = 13,
};

/// Things on the far wall, one at most to a square of `spacing` cells, which slide by at a share of the
/// speed.
typedef struct {
    double share, size, alpha;
    QdPoint spacing;
    const char *pictures[5];
} Parallax;

static void draw_parallax(const Parallax *layer, const QdFrame *frame, const QdCamera *camera, QdRect bounds)
{
    // At the level's bottom left corner every layer is in its own place.
    const double rest = frame->view.y + frame->view.height - bounds.height * camera->cell;
    const QdCamera slower = {camera->cell,
                             {(int32_t)(frame->view.x + (camera->origin.x - frame->view.x) * layer->share),
                              (int32_t)(rest + (camera->origin.y - rest) * layer->share)}};
    const QdRect cells = qd_camera_cells(&slower, frame->view);
    const QdRect squares =
        qd_rect_between((QdPoint){qd_floor_div(cells.x, layer->spacing.x),
                                  qd_floor_div(bounds.height - cells.y - cells.height, layer->spacing.y)},
                        (QdPoint){qd_floor_div(cells.x + cells.width, layer->spacing.x),
                                  qd_floor_div(bounds.height - cells.y, layer->spacing.y)});
    QD_FOR_CELLS(square, squares) {
        const double scatter = qd_variety((QdPoint){square.y, square.x}, 100) / 100.0;
        const QdVector centre = {
            square.x * layer->spacing.x + layer->size / 2 + scatter * (layer->spacing.x - layer->size),
            bounds.height - (square.y + 1) * layer->spacing.y + layer->size / 2 + fmod(scatter * 7, 1) * 1.5};
        qd_draw_centred(
            frame, &slower,
            &(QdSprite){
                .name = layer->pictures[(uint32_t)(square.x + 2 * square.y) % G_N_ELEMENTS(layer->pictures)]},
            centre, layer->size, layer->alpha);
    }
}

static void draw_far_wall(const QdFrame *frame, const QdCamera *camera, QdRect bounds)
{
    static const Parallax LAYERS[] = {
        {0.25,
         6,
         1,
         {9, 11},
         {"clockwork/far-window", "clockwork/far-gear", "clockwork/far-shelf", "clockwork/far-clock",
          "clockwork/far-gear"}},
        {0.55,
         3,
         1,
         {11, 9},
         {NULL, "clockwork/near-shelf-1", "clockwork/near-tools", NULL, "clockwork/near-shelf-2"}},
    };
    qd_draw_box(frame->list, frame->view, QD_RGB(0x533d38), 1);
    for (size_t i = 0; i < G_N_ELEMENTS(LAYERS); i++)
        draw_parallax(&LAYERS[i], frame, camera, bounds);
}

static const QdBlock *block_at(const QdClockworkScene *scene, QdPoint cell)
{
    const QdPoint inside = qd_rect_clamp(qd_level_bounds(scene->level), cell);
    return qd_level_get(scene->level, QD_BLOCKS, qd_grid_get(scene->state->cells, inside) & QD_CELL_BLOCK);
}

static void draw_block(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera,
                       QdPoint cell, const QdAnimationFrame *pose)
{
    QdSurroundings at = {scene->level, cell, block_at(scene, cell)};
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        at.beside[i] = block_at(scene, qd_point_add(cell, QD_NEIGHBOUR_STEPS[i]));
    const QdLook look = qd_clockwork_block_look(&at, pose);
    qd_draw_look(frame->list, &look, qd_camera_to_pixel(camera, (QdVector){cell.x, cell.y}),
                 (int32_t)camera->cell, 1);
}

static void draw_blocks(const QdClockworkScene *scene, const QdFrame *frame, const QdCamera *camera)
{
    const QdClockworkState *state = scene->state;
    const QdRect cells =
        qd_rect_intersect(qd_rect_grow(qd_camera_cells(camera, frame->view), 1), state->setting->bounds);
    int32_t since = 0;
    QD_FOR_CELLS(cell, cells) {
        const uint32_t value = qd_grid_get(state->cells, cell);
        const QdDefinition *block = qd_tile_type(state, value)->definition;
        const bool is_seen = (!qd_has_trait(block, QD_TRAIT_INVISIBLE) &&
                              (block->n_limbs > 0 || qd_has_trait(block, QD_TRAIT_JOINED))) ||
                             qd_item_has(&block_at(scene, cell)->item, &qd_prop_picture);
        if ((value & QD_CELL_BUSY) == 0 && is_seen)
            draw_block(scene, frame, camera, cell,
                       qd_definition_frame(block, qd_definition_idle_animation(block), state->tick, &since));
    }
    QD_FOR_ACTORS(actor, state) {
        if (actor->life == QD_ALIVE && actor->definition->is_block &&
            !qd_has_trait(actor->definition, QD_TRAIT_INVISIBLE) &&
            qd_rect_contains(cells, qd_cell_of_block(actor)))
            draw_block(
                scene, frame, camera, qd_cell_of_block(actor),
                qd_definition_frame(actor->definition, actor->animation, actor->animation_ticks, &since));
    }
}

QdCamera qd_clockwork_scene_draw(QdScene *opaque, const QdFrame *whole)
{
    const QdClockworkScene *scene = (const QdClockworkScene *)opaque;
    const QdRect bounds = qd_level_bounds(scene->level);
    const QdVector focus = {
        scene->previous_focus.x + (scene->focus.x - scene->previous_focus.x) * whole->blend,
        scene->previous_focus.y + (scene->focus.y - scene->previous_focus.y) * whole->blend - 0.5};
    const double min_cell =
        whole->scale > 0 ? MAX(whole->min_cell, (double)whole->view.height / SHOWN_ROWS) : 0;
    QdCamera camera = qd_camera_follow(bounds, whole->view, min_cell, focus);
    QdFrame frame = *whole;
    frame.view = qd_rect_intersect(whole->view, qd_camera_pixels(&camera, bounds));
    camera.origin = qd_point_add(camera.origin, qd_effects_shake_offset(scene->effects, &frame, camera.cell));

    qd_draw_paper_round(&frame, frame.view);
    qd_draw_push_clip(frame.list, frame.view);
    draw_far_wall(&frame, &camera, bounds);
    qd_draw_tiles(frame.list, scene->level, QD_TILES_ART_BEHIND, &camera, frame.view);
    draw_blocks(scene, &frame, &camera);
    qd_clockwork_draw_actors(scene, &frame, &camera);
    qd_effects_draw(scene->effects, &frame, &camera);
    qd_draw_tiles(frame.list, scene->level, QD_TILES_ART_IN_FRONT, &camera, frame.view);
    qd_draw_pop(frame.list);
    return camera;
}
