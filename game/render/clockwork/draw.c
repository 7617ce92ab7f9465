#include "draw.h"

#include "actors.h"
#include "base/intern.h"
#include "boss-bar.h"
#include "framing.h"
#include "games/clockwork/secrets.h"
#include "light.h"
#include "paper.h"
#include "renderer.h"
#include "script/cells.h"
#include "script/power.h"
#include "scripted.h"
#include "speech.h"
#include "water.h"

static const QdBlock *block_at(const QdClockworkScene *scene, QdPoint cell)
{
    if (qd_cell_is_hidden(scene->state, cell))
        return qd_level_block(scene->level, QD_WALL);
    return qd_cell_shown_block(scene->level, &scene->state->runtime,
                               qd_rect_clamp(qd_level_bounds(scene->level), cell));
}

// The definition whose limbs a cell shows: its block's, or those of the one that it is `like` just now.
static const QdDefinition *model_in(const QdRuntime *runtime, QdPoint cell, uint32_t value)
{
    const QdDefinition *own = qd_tile_type(runtime, value)->definition;
    if (own->n_limbs > 0 || !own->is_lasting)
        return own;
    const QdDefinition *acting = qd_tile_type(runtime, qd_cell_acting_block(runtime, cell))->definition;
    const QdName like = acting->n_limbs == 0 ? qd_definition_rest(acting)->like : NULL;
    return like != NULL ? qd_program_find(runtime->setting->program, like, true) : acting;
}

// A block that has given up its shape, as a floor that crumbles does, is no longer there to its neighbours.
static bool has_left(const QdClockworkState *state, QdPoint cell)
{
    const uint32_t value = qd_grid_get(state->runtime.cells, cell);
    const QdTileType *tile = qd_tile_type(&state->runtime, value);
    return qd_cell_shape(value) == QD_SHAPE_NONE && tile->shape != QD_SHAPE_NONE &&
           (tile->definition->n_limbs > 0 ||
            qd_cell_acting_block(&state->runtime, cell) == (value & QD_CELL_BLOCK));
}

static void read_terrain(QdRect area, uint32_t *symbols, const void *data)
{
    const QdClockworkScene *scene = data;
    QD_FOR_CELLS(cell, area)
        *symbols++ = has_left(scene->state, cell) && !qd_cell_is_hidden(scene->state, cell)
                         ? QD_EMPTY
                         : block_at(scene, cell)->symbol;
}

static QdLook own_look(const QdClockworkScene *scene, QdPoint cell, const QdAnimationFrame *pose,
                       const QdDefinition *block)
{
    QdSurroundings at = {scene->level, cell, block_at(scene, cell)};
    const QdSprite skin = qd_sprite_of_block((QdSprite){0}, scene->level, at.block);
    if (!qd_sprite_is_blank(&skin))
        return qd_clockwork_turn_look(&at, qd_look_follow_limb((QdLook){{skin}}, scene->level, pose, block));
    if (qd_has_trait(block, QD_TRAIT_INVISIBLE) ||
        (block->n_limbs == 0 && (qd_block_portrait(at.block->type)->traits & QD_TRAIT_JOINED) == 0))
        return (QdLook){0};
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        at.beside[i] = block_at(scene, qd_point_add(cell, QD_NEIGHBOUR_STEPS[i]));
    return qd_clockwork_block_look(&at, pose);
}

static void draw_look(const QdScenery *scenery, QdLook look, QdPoint cell, double alpha)
{
    qd_draw_look(scenery->list, &look, qd_camera_to_pixel(&scenery->camera, (QdVector){cell.x, cell.y}),
                 (int32_t)scenery->camera.cell, alpha);
}

static void draw_busy_block(const QdClockworkScene *scene, const QdScenery *scenery, const QdActor *actor)
{
    const QdPoint cell = qd_actor_cell(actor);
    const QdAnimationFrame *pose =
        qd_definition_frame(actor->definition, actor->animation, actor->animation_ticks, &(int32_t){0});
    const bool is_covered = qd_dressing_covers(scenery->dressing, cell);
    const QdLook first =
        is_covered || has_left(scene->state, cell) ? qd_scenery_first_look(scenery, cell) : (QdLook){0};
    const double alpha = actor->is_faint || actor->is_closing ? QD_FAINT : 1;
    if (!qd_sprite_is_blank(&first.sprites[0]))
        draw_look(scenery, qd_look_follow_limb(first, scene->level, pose, actor->definition), cell, alpha);
    else if (!is_covered)
        draw_look(scenery, own_look(scene, cell, pose, actor->definition), cell, alpha);
}

// A block that is not lasting, such as a belt, can use power only to work or not.
static void draw_still_block(const QdClockworkScene *scene, const QdScenery *scenery, QdPoint cell,
                             const QdDefinition *model)
{
    const QdRuntime *runtime = &scene->state->runtime;
    const bool is_off = model->takes_power && !model->is_lasting && !qd_cell_works(runtime, cell);
    if (qd_dressing_covers(scenery->dressing, cell)) {
        if (is_off)
            qd_draw_power_off_badge(scenery->list, &scenery->camera, cell);
        return;
    }
    QdLook look = own_look(scene, cell,
                           qd_definition_frame(model, qd_definition_idle_animation(model),
                                               is_off ? 0 : runtime->tick, &(int32_t){0}),
                           model);
    for (size_t i = 0; is_off && i < QD_LOOK_SPRITES; i++)
        look.sprites[i] = qd_sprite_switched_off(look.sprites[i]);
    draw_look(scenery, look, cell, 1);
}

static void draw_blocks(const QdClockworkScene *scene, QdScenery *scenery)
{
    const QdRuntime *runtime = &scene->state->runtime;
    const QdDressing *dressing = qd_scenery_dressing(scenery);
    const QdDefinition *wall = qd_program_find(runtime->setting->program, qd_intern("wall"), true);
    QD_FOR_CELLS(cell, dressing->cells) {
        const uint32_t value = qd_grid_get(runtime->cells, cell);
        if (qd_cell_is_hidden(scene->state, cell))
            draw_still_block(scene, scenery, cell, wall);
        else if ((value & QD_CELL_BUSY) == 0 &&
                 !qd_has_trait(qd_tile_type(runtime, value)->definition, QD_TRAIT_WATER))
            draw_still_block(scene, scenery, cell, model_in(runtime, cell, value));
    }
    QD_FOR_ACTORS(actor, runtime) {
        const QdPoint cell = qd_actor_cell(actor);
        if (actor->life != QD_ALIVE || !actor->definition->is_block ||
            !qd_rect_contains(dressing->cells, cell) || qd_cell_is_hidden(scene->state, cell))
            continue;
        const QdDefinition *model = model_in(runtime, cell, qd_grid_get(runtime->cells, cell));
        if (qd_cell_is_faint(runtime, cell))
            qd_draw_block_apart(scenery, runtime, cell, false, 1);
        else if (model == actor->definition || !actor->definition->is_lasting)
            draw_busy_block(scene, scenery, actor);
        else if (!has_left(scene->state, cell))
            draw_still_block(scene, scenery, cell, model);
    }
}

static bool is_hidden(QdPoint cell, const void *state)
{
    return qd_cell_is_hidden(state, cell);
}

static void draw_light(const QdClockworkScene *scene, const QdScenery *scenery, const QdFrame *frame)
{
    g_auto(QdLight) light = qd_light_begin(scenery, frame->calm);
    qd_light_add_objects(&light, &scene->state->runtime, frame->blend);
    qd_light_put_out(&light, is_hidden, scene->state);
    qd_light_draw(&light);
}

QdCamera qd_clockwork_scene_draw(QdScene *opaque, const QdFrame *whole)
{
    const QdClockworkScene *scene = (const QdClockworkScene *)opaque;
    const QdRect bounds = qd_level_bounds(scene->level);
    QdCamera camera = qd_clockwork_frame_view(scene, whole);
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
    qd_clockwork_draw_water(scene, &frame, &camera);
    draw_blocks(scene, &scenery);
    qd_draw_goal_areas(&scene->state->runtime, &frame, &camera);
    qd_clockwork_draw_actors(scene, &frame, &camera);
    qd_effects_draw(scene->effects, &frame, &camera);
    qd_scenery_draw_layers(&scenery, QD_IN_FRONT);
    draw_light(scene, &scenery, &frame);
    qd_clockwork_draw_trailing_edge(scene, &frame, &camera);
    qd_clockwork_draw_boss_bars(scene, &frame);
    qd_draw_pop(frame.list);
    qd_draw_speeches(whole, &camera, scene->session);
    return camera;
}
