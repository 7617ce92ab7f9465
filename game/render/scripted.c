#include "scripted.h"

#include "level-looks.h"
#include "script/cells.h"

#include <math.h>

enum {
    /// How far limbs may reach from their body, in cells.
    LIMB_REACH = 3
};

static const QdDefinition *definition_in(const QdRuntime *runtime, QdPoint cell)
{
    return qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->definition;
}

static const QdBlock *own_block(const QdLevel *level, const QdRuntime *runtime, QdPoint cell)
{
    return qd_level_get(level, QD_BLOCKS, qd_grid_get(runtime->cells, cell) & QD_CELL_BLOCK);
}

bool qd_cell_is_faint(const QdRuntime *runtime, QdPoint cell)
{
    const QdActor *actor = qd_cell_resident(runtime, cell);
    return actor != NULL && actor->definition->n_limbs == 0 && (actor->is_faint || actor->is_closing);
}

bool qd_cell_is_drawn_apart(const QdRuntime *runtime, QdPoint cell)
{
    const QdDefinition *definition = definition_in(runtime, cell);
    return definition != NULL && (definition->n_limbs > 0 || qd_cell_is_faint(runtime, cell));
}

const QdBlock *qd_cell_shown_block(const QdLevel *level, const QdRuntime *runtime, QdPoint cell)
{
    const uint32_t value = qd_grid_get(runtime->cells, cell);
    if ((value & QD_CELL_BUSY) == 0 || qd_tile_type(runtime, value)->definition->n_limbs > 0)
        return qd_level_get(level, QD_BLOCKS, value & QD_CELL_BLOCK);
    return qd_cell_is_faint(runtime, cell)
               ? qd_level_block(level, QD_EMPTY)
               : qd_level_get(level, QD_BLOCKS, qd_cell_acting_block(runtime, cell));
}

static QdLook limbs_in(const QdLevel *level, const QdRuntime *runtime, QdPoint cell)
{
    const QdDefinition *definition = definition_in(runtime, cell);
    const QdActor *actor = qd_cell_resident(runtime, cell);
    const QdBlock *block = own_block(level, runtime, cell);
    const bool is_idle =
        actor == NULL || (actor->animation < 0 && actor->state == qd_definition_rest(definition));
    const QdAnimationFrame *pose =
        qd_definition_frame(definition, is_idle ? qd_definition_idle_animation(definition) : actor->animation,
                            is_idle ? runtime->tick : actor->animation_ticks, &(int32_t){0});
    const bool faces_left = actor != NULL && actor->facing < 0;
    const QdSprite skin =
        qd_sprite_of_block((QdSprite){.turn = faces_left ? QD_FLIP_X : QD_UNTURNED}, level, block);
    return !qd_sprite_is_blank(&skin)
               ? qd_look_follow_limb((QdLook){{skin}}, level, pose, definition)
               : qd_limbs_look(level, pose, faces_left,
                               qd_colour_option(qd_item_number(&block->item, &qd_prop_tint)));
}

void qd_draw_block_apart(const QdScenery *scenery, const QdRuntime *runtime, QdPoint cell, bool is_covered,
                         double alpha)
{
    const QdLevel *level = scenery->level;
    const QdActor *actor = qd_cell_resident(runtime, cell);
    QdLook look = {0};
    if (qd_cell_is_faint(runtime, cell)) {
        const QdSurroundings alone =
            qd_surroundings_alone(level, qd_level_get(level, QD_BLOCKS, qd_cell_acting_block(runtime, cell)));
        look = qd_block_dressed_look(&alone);
    } else if (!is_covered) {
        look = limbs_in(level, runtime, cell);
    }
    qd_draw_look(scenery->list, &look, qd_camera_to_pixel(&scenery->camera, (QdVector){cell.x, cell.y}),
                 (int32_t)scenery->camera.cell,
                 actor != NULL && (actor->is_faint || actor->is_closing) ? alpha * QD_FAINT : alpha);
}

QdSprite qd_sprite_switched_off(QdSprite sprite)
{
    sprite.filter = QD_RGB(0x8e8c9c);
    sprite.playing_tile = QD_NO_TILE;
    sprite.playing_picture = NULL;
    return sprite;
}

void qd_draw_power_off_badge(QdDrawList *list, const QdCamera *camera, QdPoint cell)
{
    qd_draw_sprite(list, &(QdSprite){.name = "common/power-off"},
                   qd_camera_to_pixel(camera, (QdVector){cell.x, cell.y}), (int32_t)camera->cell, 1);
}

static void draw_goal_area(const QdFrame *frame, const QdCamera *camera, QdRect cells)
{
    const QdRect pixels = qd_camera_pixels(camera, cells);
    const QdVector centre = {pixels.x + pixels.width / 2.0, pixels.y + pixels.height / 2.0};
    const double inset = camera->cell / 8;
    const double glow = frame->calm ? 0 : sin(frame->seconds * 2.5);
    const int32_t size = (int32_t)(camera->cell * 0.8);
    qd_outline_rounded(frame->list, centre, (QdVector){pixels.width - inset, pixels.height - inset},
                       camera->cell / 4);
    qd_draw_fill(frame->list, QD_RGB(0xfff3b0), 0.24 + 0.06 * glow);
    qd_outline_again(frame->list);
    qd_draw_stroke(frame->list, QD_CREAM, 0.8,
                   (QdPen){camera->cell / 18, true, camera->cell / 6, camera->cell / 6});
    qd_draw_sprite(frame->list, &(QdSprite){.name = "common/goal-area"},
                   (QdPoint){(int32_t)centre.x - size / 2, (int32_t)centre.y - size / 2}, size, 1);
}

void qd_draw_goal_areas(const QdRuntime *runtime, const QdFrame *frame, const QdCamera *camera)
{
    enum {
        /// Any more in view could only lie over one another.
        MAX_SHOWN = 64
    };
    int32_t shown = 0;
    for (size_t goal = 0; runtime != NULL && goal < runtime->setting->n_goals; goal++) {
        const GArray *areas = runtime->setting->goals[goal].areas;
        const QdRect seen = qd_rect_intersect(qd_rect_grow(qd_camera_cells(camera, frame->view), 1),
                                              runtime->setting->bounds);
        for (guint i = 0; i < areas->len && shown < MAX_SHOWN; i++) {
            const QdRect cells = qd_rect_intersect(g_array_index(areas, QdRect, i), runtime->setting->bounds);
            if (!qd_rect_overlaps(cells, seen))
                continue;
            draw_goal_area(frame, camera, cells);
            shown++;
        }
    }
}

QdVector qd_actor_feet_at(const QdActor *actor, double blend)
{
    const QdPoint feet = qd_actor_feet(actor);
    const QdPoint back = qd_point_sub(actor->previous, (QdPoint){actor->body.x, actor->body.y});
    return (QdVector){(feet.x + back.x * (1 - blend)) / QD_SCRIPT_CELL,
                      (feet.y + back.y * (1 - blend)) / QD_SCRIPT_CELL};
}

void qd_light_add_objects(QdLight *light, const QdRuntime *runtime, double blend)
{
    if (runtime == NULL || !qd_light_is_dark(light))
        return;
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life != QD_ALIVE || actor->definition->is_block)
            continue;
        const QdVector feet = qd_actor_feet_at(actor, blend);
        qd_light_add(light, actor->definition->name,
                     (QdVector){feet.x, feet.y - actor->body.height / 2.0 / QD_SCRIPT_CELL});
    }
}

static int compare_depths(const void *a, const void *b)
{
    const QdActor *ours = *(const QdActor *const *)a;
    const QdActor *theirs = *(const QdActor *const *)b;
    const int32_t y[] = {qd_actor_feet(ours).y, qd_actor_feet(theirs).y};
    return ours->layer != theirs->layer ? ours->layer - theirs->layer : (y[0] > y[1]) - (y[0] < y[1]);
}

QdObjectQueue qd_object_queue_new(const QdScenery *scenery, const QdRuntime *runtime, double blend)
{
    if (runtime == NULL)
        return (QdObjectQueue){0};
    const QdRect seen = qd_rect_grow(qd_camera_cells(&scenery->camera, scenery->pixels), LIMB_REACH);
    GPtrArray *actors = g_ptr_array_new();
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life == QD_ALIVE && !actor->definition->is_block &&
            qd_rect_overlaps(seen, qd_rect_coarsen(actor->body, QD_SCRIPT_CELL)))
            g_ptr_array_add(actors, actor);
    }
    g_ptr_array_sort(actors, compare_depths);
    return (QdObjectQueue){scenery, blend, actors};
}

static void draw_next(QdObjectQueue *queue)
{
    const QdScenery *scenery = queue->scenery;
    const QdActor *actor = queue->actors->pdata[queue->next++];
    const QdVector feet = qd_actor_feet_at(actor, queue->blend);
    const QdLook look = qd_limbs_look(
        scenery->level,
        qd_definition_frame(actor->definition, actor->animation, actor->animation_ticks, &(int32_t){0}),
        actor->facing < 0, 0);
    qd_draw_look(scenery->list, &look,
                 qd_camera_to_pixel(&scenery->camera, (QdVector){feet.x - 0.5, feet.y - 1}),
                 (int32_t)scenery->camera.cell, actor->is_faint ? QD_FAINT : 1);
}

void qd_object_queue_draw_behind(QdObjectQueue *queue, double y)
{
    while (queue->actors != NULL && queue->next < queue->actors->len) {
        const QdActor *actor = queue->actors->pdata[queue->next];
        if (actor->layer > 0 || (actor->layer == 0 && qd_actor_feet_at(actor, queue->blend).y - 0.5 > y))
            return;
        draw_next(queue);
    }
}

void qd_object_queue_finish(QdObjectQueue *queue)
{
    while (queue->actors != NULL && queue->next < queue->actors->len)
        draw_next(queue);
    g_clear_pointer(&queue->actors, g_ptr_array_unref);
}
