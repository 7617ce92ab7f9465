#include "draw.h"

#include "actors.h"
#include "light.h"
#include "paper.h"
#include "renderer.h"

#include <math.h>

enum {
    /// The rows that a window shows, unless the level has fewer.
    SHOWN_ROWS = 13,
};

static const QdBlock *block_at(const QdClockworkScene *scene, QdPoint cell)
{
    const QdPoint inside = qd_rect_clamp(qd_level_bounds(scene->level), cell);
    return qd_level_get(scene->level, QD_BLOCKS,
                        qd_grid_get(scene->state->runtime.cells, inside) & QD_CELL_BLOCK);
}

// A block that has given up its shape, as a floor that crumbles does, is no longer there to its neighbours.
static bool has_left(const QdClockworkState *state, uint32_t value)
{
    return qd_cell_shape(value) == QD_SHAPE_NONE &&
           qd_tile_type(&state->runtime, value)->shape != QD_SHAPE_NONE;
}

static void read_terrain(QdRect area, uint32_t *symbols, const void *data)
{
    const QdClockworkScene *scene = data;
    QD_FOR_CELLS(cell, area)
        *symbols++ = has_left(scene->state, qd_grid_get(scene->state->runtime.cells, cell))
                         ? QD_EMPTY
                         : block_at(scene, cell)->symbol;
}

// A skin, or the art that covers a block, goes where the block's first limb does.
static QdLook follow_limb(QdLook look, const QdLevel *level, const QdAnimationFrame *pose,
                          const QdDefinition *block)
{
    const QdLook limbs = qd_limbs_look(level, pose, false, 0);
    const QdLook resting = qd_limbs_look(
        level, qd_definition_frame(block, qd_definition_idle_animation(block), 0, &(int32_t){0}), false, 0);
    if (qd_sprite_is_blank(&limbs.sprites[0]) && !qd_sprite_is_blank(&resting.sprites[0]))
        return limbs;
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++)
        look.shifts[i] = qd_point_add(look.shifts[i], qd_point_sub(limbs.shifts[0], resting.shifts[0]));
    return look;
}

static QdLook own_look(const QdClockworkScene *scene, QdPoint cell, const QdAnimationFrame *pose,
                       const QdDefinition *block)
{
    QdSurroundings at = {scene->level, cell, block_at(scene, cell)};
    const QdSprite skin = qd_sprite_of_block((QdSprite){0}, scene->level, at.block);
    if (!qd_sprite_is_blank(&skin))
        return follow_limb((QdLook){{skin}}, scene->level, pose, block);
    if (qd_has_trait(block, QD_TRAIT_INVISIBLE) ||
        (block->n_limbs == 0 && !qd_has_trait(block, QD_TRAIT_JOINED)))
        return (QdLook){0};
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        at.beside[i] = block_at(scene, qd_point_add(cell, QD_NEIGHBOUR_STEPS[i]));
    return qd_clockwork_block_look(&at, pose);
}

static void draw_look(const QdScenery *scenery, QdLook look, QdPoint cell)
{
    qd_draw_look(scenery->list, &look, qd_camera_to_pixel(&scenery->camera, (QdVector){cell.x, cell.y}),
                 (int32_t)scenery->camera.cell, 1);
}

static void draw_busy_block(const QdClockworkScene *scene, const QdScenery *scenery, const QdActor *actor)
{
    const QdPoint cell = qd_actor_cell(actor);
    const QdAnimationFrame *pose =
        qd_definition_frame(actor->definition, actor->animation, actor->animation_ticks, &(int32_t){0});
    const bool is_covered = qd_dressing_covers(scenery->dressing, cell);
    const QdLook first = is_covered || has_left(scene->state, qd_grid_get(scene->state->runtime.cells, cell))
                             ? qd_scenery_first_look(scenery, cell)
                             : (QdLook){0};
    if (!qd_sprite_is_blank(&first.sprites[0]))
        draw_look(scenery, follow_limb(first, scene->level, pose, actor->definition), cell);
    else if (!is_covered)
        draw_look(scenery, own_look(scene, cell, pose, actor->definition), cell);
}

static void draw_blocks(const QdClockworkScene *scene, QdScenery *scenery)
{
    const QdClockworkState *state = scene->state;
    const QdDressing *dressing = qd_scenery_dressing(scenery);
    QD_FOR_CELLS(cell, dressing->cells) {
        const uint32_t value = qd_grid_get(state->runtime.cells, cell);
        const QdDefinition *block = qd_tile_type(&state->runtime, value)->definition;
        if ((value & QD_CELL_BUSY) == 0 && !qd_dressing_covers(dressing, cell))
            draw_look(scenery,
                      own_look(scene, cell,
                               qd_definition_frame(block, qd_definition_idle_animation(block),
                                                   state->runtime.tick, &(int32_t){0}),
                               block),
                      cell);
    }
    QD_FOR_ACTORS(actor, &state->runtime) {
        if (actor->life == QD_ALIVE && actor->definition->is_block &&
            qd_rect_contains(dressing->cells, qd_actor_cell(actor)))
            draw_busy_block(scene, scenery, actor);
    }
}

static void draw_light(const QdClockworkScene *scene, const QdScenery *scenery, const QdFrame *frame)
{
    g_auto(QdLight) light = qd_light_begin(scenery, frame->calm);
    QD_FOR_ACTORS(actor, &scene->state->runtime) {
        if (!qd_light_is_dark(&light) || actor->life != QD_ALIVE || actor->definition->is_block)
            continue;
        const QdVector feet = qd_clockwork_feet_at(actor, frame->blend);
        qd_light_add(&light, actor->definition->name,
                     (QdVector){feet.x, feet.y - actor->body.height / 2.0 / QD_CLOCKWORK_CELL});
    }
    qd_light_draw(&light);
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
    g_auto(QdScenery) scenery = qd_scenery_begin_frame(
        &frame, scene->level, &(QdTerrainSource){read_terrain, scene}, &camera, frame.view);
    // A shake brings the edge of the level into the view.
    if (!qd_rect_encloses(qd_camera_pixels(&camera, bounds), frame.view))
        qd_draw_box(frame.list, frame.view, QD_INK, 1);
    if (!qd_scenery_draw_sky(&scenery)) {
        qd_draw_box(frame.list, frame.view, QD_RGB(0x533d38), 1);
        qd_scenery_draw_floor(&scenery);
    }
    qd_scenery_draw_layers(&scenery, QD_BEHIND);
    draw_blocks(scene, &scenery);
    qd_clockwork_draw_actors(scene, &frame, &camera);
    qd_effects_draw(scene->effects, &frame, &camera);
    qd_scenery_draw_layers(&scenery, QD_IN_FRONT);
    draw_light(scene, &scenery, &frame);
    qd_draw_pop(frame.list);
    return camera;
}
