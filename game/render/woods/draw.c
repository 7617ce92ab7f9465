#include "draw.h"

#include "actors.h"
#include "forecast.h"
#include "games/woods/allies.h"
#include "games/woods/routes.h"
#include "joined.h"
#include "level-looks.h"
#include "light.h"
#include "lines.h"
#include "paper.h"
#include "scripted.h"
#include "speech.h"

#include <math.h>

enum {
    STRIP = 34,
    STREAK_TICKS = 7,
    FIGURE_TICKS = 45,
    AIMED_BOUNCES = 2,
    AIM_REACH = QD_CELLS(16),
    /// On a larger level, working out the routes for each hovered cell would stall the game.
    LARGEST_PREVIEW = 400 * 400,
    FIREFLY_PATCH = 6,
};

static const double MIN_CELL_FACTOR = 1.5;

// The game's own bramble has pictures of its wear, and any other fades.
static void draw_worn_bramble(const QdScenery *scenery, const QdBlock *block, QdPoint cell, bool is_thin)
{
    const QdSprite worn = {.name = is_thin ? "woods/bramble-worn-2" : "woods/bramble-worn-1",
                           .dye = qd_colour_option(qd_item_number(&block->item, &qd_prop_tint))};
    const QdSurroundings alone = qd_surroundings_alone(scenery->level, block);
    QdLook look = qd_block_covering_look(&alone);
    if (qd_sprite_is_blank(&look.sprites[0]))
        look.sprites[0] = qd_sprite_of_block(worn, scenery->level, block);
    qd_draw_look(scenery->list, &look, qd_camera_to_pixel(&scenery->camera, (QdVector){cell.x, cell.y}),
                 (int32_t)scenery->camera.cell, look.sprites[0].name != worn.name ? 0.8 - 0.3 * is_thin : 1);
}

static void draw_worn_brambles(const QdWoodsScene *scene, const QdScenery *scenery)
{
    const QdRect seen = qd_rect_grow(qd_camera_cells(&scenery->camera, scenery->pixels), 1);
    const QdWoodsTerrain *terrain = &scene->state->terrain;
    GHashTableIter each;
    void *index = NULL;
    const QdBlock *block = NULL;
    g_hash_table_iter_init(&each, scene->worn);
    while (g_hash_table_iter_next(&each, &index, (void **)&block)) {
        const int64_t hits = terrain->cells[GPOINTER_TO_INT(index)].hits;
        const QdPoint cell = qd_costs_cell(&terrain->open, GPOINTER_TO_INT(index));
        if (hits > 0 && qd_rect_contains(seen, cell))
            draw_worn_bramble(scenery, block, cell, hits * 2 <= qd_item_number(&block->item, &qd_woods_hits));
    }
}

// Finding the covered cells means laying every tile again, so it is done only if a layer may cover the block.
static void draw_blocks_apart(const QdRuntime *runtime, QdScenery *scenery, QdRect cells)
{
    g_autoptr(GArray) layers = qd_level_art_layers(scenery->level, false);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    QD_FOR_CELLS(cell, cells) {
        if (!qd_cell_is_drawn_apart(runtime, cell))
            continue;
        const QdBlock *block = qd_cell_shown_block(scenery->level, runtime, cell);
        const bool is_new = g_hash_table_add(seen, (void *)block);
        for (guint i = 0; is_new && i < layers->len; i++) {
            if (qd_art_layer_covers(&g_array_index(layers, QdArtLayer, i), block))
                qd_scenery_dressing(scenery);
        }
        qd_draw_block_apart(scenery, runtime, cell,
                            scenery->dressing != NULL && qd_dressing_covers(scenery->dressing, cell), 1);
    }
}

static const QdField *routes_with_ally(QdWoodsScene *scene, QdPoint cell)
{
    const QdWoodsTerrain *terrain = &scene->state->terrain;
    if (qd_rect_area(terrain->open.bounds) > LARGEST_PREVIEW)
        return NULL;
    if (scene->new_routes == NULL || !qd_point_equal(scene->new_routes_cell, cell) ||
        scene->new_routes_version != terrain->version) {
        g_auto(QdCosts) costs = qd_costs_copy(&terrain->open);
        costs.cells[qd_costs_index(&costs, cell)] = 0;
        g_clear_pointer(&scene->new_routes, qd_field_free);
        scene->new_routes = qd_woods_field_to_roses(scene->state, &costs);
        scene->new_routes_cell = cell;
        scene->new_routes_version = terrain->version;
    }
    return scene->new_routes;
}

static void draw_plans(QdWoodsScene *scene, const QdFrame *frame, const QdCamera *camera)
{
    const QdWoodsState *state = scene->state;
    const QdCommand order = qd_woods_hand_order(scene->hand, scene->state, &scene->camera);
    const QdPoint cell = qd_woods_hand_cell(scene->hand, scene->state, &scene->camera);
    const QdAlly *ally = qd_woods_ally_at(state, cell);
    const QdRefusal refusal = qd_woods_judge(state, &order);
    const bool could_place =
        order.verb == QD_WOODS_PLACE && (refusal == QD_ALLOWED || refusal == QD_TOO_DEAR);
    if (could_place)
        qd_woods_draw_field_of_fire(state, (QdAllyKind)scene->hand->holding, 0, cell, frame, camera);
    else if (ally != NULL && scene->hand->holding != QD_HOLDING_SLING)
        qd_woods_draw_field_of_fire(state, ally->kind,
                                    MIN(ally->rank + (order.verb == QD_WOODS_UPGRADE), QD_ALLY_RANKS - 1),
                                    cell, frame, camera);
    if (order.verb == QD_WOODS_PLACE || state->enemies->len == 0)
        qd_woods_draw_routes(state, could_place ? routes_with_ally(scene, cell) : NULL, frame, camera,
                             order.verb == QD_WOODS_PLACE ? 0.9 : 0.45);
}

static void draw_cursor(const QdWoodsScene *scene, const QdFrame *frame, const QdCamera *camera)
{
    const QdCommand order = qd_woods_hand_order(scene->hand, scene->state, &scene->camera);
    const QdVector middle = qd_cell_middle(qd_woods_hand_cell(scene->hand, scene->state, &scene->camera));
    const QdPoint pixel = qd_camera_to_pixel(camera, middle);
    const bool is_allowed = qd_woods_judge(scene->state, &order) == QD_ALLOWED;
    qd_outline_rounded(frame->list, (QdVector){pixel.x, pixel.y}, (QdVector){camera->cell, camera->cell},
                       camera->cell / 6);
    const QdColour colour = is_allowed ? QD_CREAM : QD_RGB(0xff4a3d);
    qd_draw_fill(frame->list, colour, 0.3);
    qd_outline_again(frame->list);
    qd_draw_stroke(frame->list, colour, 1, (QdPen){camera->cell / 14});
    if (order.verb == QD_WOODS_PLACE)
        qd_draw_centred(frame, camera,
                        &(QdSprite){.name = qd_ally_sprite((QdAllyKind)scene->hand->holding, 0, false)},
                        middle, 1, is_allowed ? 0.9 : 0.45);
    else
        qd_draw_centred(frame, camera,
                        &(QdSprite){.name = order.verb == QD_WOODS_SELL ? "woods/sell" : "woods/upgrade"},
                        (QdVector){middle.x + 0.45, middle.y - 0.45}, 0.6, 1);
}

static void draw_shots(const QdWoodsScene *scene, const QdFrame *frame, const QdCamera *camera)
{
    for (size_t i = 0; i < MIN(scene->n_streaks, QD_MAX_STREAKS); i++) {
        const QdStreak *streak = &scene->streaks[i];
        const double age = frame->seconds * QD_WOODS_TICKS_PER_SECOND - streak->tick;
        if (age >= STREAK_TICKS)
            continue;
        const bool is_head = streak->tick == scene->state->tick && !scene->state->is_over;
        const double part = is_head ? frame->blend : 1;
        const QdVector tip = {streak->from.x + (streak->to.x - streak->from.x) * part,
                              streak->from.y + (streak->to.y - streak->from.y) * part};
        const QdPoint a = qd_camera_to_pixel(camera, streak->from);
        const QdPoint b = qd_camera_to_pixel(camera, tip);
        const double freshness = MIN(1 - age / STREAK_TICKS, 1);
        qd_outline_move(frame->list, (QdVector){a.x, a.y});
        qd_outline_line(frame->list, (QdVector){b.x, b.y});
        qd_draw_stroke(frame->list, streak->bounces > 0 ? QD_RGB(0xff9d5c) : QD_RGB(0xffeeb0),
                       0.7 * freshness, (QdPen){camera->cell * 0.16 * freshness});
        if (is_head)
            qd_draw_centred(frame, camera,
                            &(QdSprite){.name = streak->bounces > 0 ? "woods/seed-hot" : "woods/seed"}, tip,
                            0.36 + 0.06 * MIN(streak->bounces, 3), 1);
    }
}

static void draw_figures(const QdWoodsScene *scene, const QdFrame *frame, const QdCamera *camera)
{
    for (size_t i = 0; i < MIN(scene->n_figures, QD_MAX_FIGURES); i++) {
        const QdFigure *figure = &scene->figures[i];
        const double age = (frame->seconds * QD_WOODS_TICKS_PER_SECOND - figure->tick) / FIGURE_TICKS;
        const bool is_reward = figure->colour == QD_GOLD;
        const QdPoint at = qd_camera_to_pixel(
            camera, (QdVector){figure->at.x, figure->at.y - (is_reward ? 0.1 : 0.65) - age * 0.6});
        if (age < 1)
            qd_draw_number(
                frame->list, is_reward ? "+" : "", figure->number, (QdVector){at.x, at.y},
                &(QdLettering){camera->cell * 0.34, figure->colour, 0xb0000000 | (QD_INK & 0xffffff)});
    }
}

// One to each patch of the level, each on a slow loop of its own.
static void draw_fireflies(const QdFrame *frame, const QdCamera *camera, QdRect bounds)
{
    const QdRect patches =
        qd_rect_coarsen(qd_rect_intersect(qd_camera_cells(camera, frame->view), bounds), FIREFLY_PATCH);
    QD_FOR_CELLS(patch, patches) {
        const double phase = qd_variety(patch, 1000) + (frame->calm ? 0 : frame->seconds);
        qd_draw_centred(frame, camera, &(QdSprite){.name = "woods/firefly"},
                        (QdVector){(patch.x + 0.5 + 0.45 * sin(phase * 0.21)) * FIREFLY_PATCH,
                                   (patch.y + 0.5 + 0.45 * sin(phase * 0.34)) * FIREFLY_PATCH},
                        0.45, 0.45 + 0.4 * sin(phase * 1.7));
    }
}

static QdVector hero_place(const QdWoodsState *state, const QdFrame *frame)
{
    const QdVector a = qd_woods_vector(state->hero.previous);
    const QdVector b = qd_woods_vector(state->hero.at);
    return (QdVector){a.x + (b.x - a.x) * frame->blend, a.y + (b.y - a.y) * frame->blend};
}

static void draw_light(const QdWoodsState *state, const QdScenery *scenery, const QdFrame *frame)
{
    g_auto(QdLight) light = qd_light_begin(scenery, frame->calm);
    qd_light_add(&light, "hero", hero_place(state, frame));
    QD_FOR_EACH(const QdRose, rose, state->roses)
        qd_light_add(&light, "rose", qd_cell_middle(rose->cell));
    QD_FOR_EACH(const QdGate, gate, state->gates)
        qd_light_add(&light, "gate", qd_cell_middle(gate->cell));
    QD_FOR_EACH(const QdAlly, ally, state->allies)
        qd_light_add(&light, "ally", qd_cell_middle(ally->cell));
    QD_FOR_EACH(const QdShot, shot, state->shots)
        qd_light_add(&light, "shot", qd_woods_vector(shot->previous));
    qd_light_add_objects(&light, state->runtime, frame->blend);
    qd_light_draw(&light);
}

static QdVector focus_of(const QdWoodsScene *scene, const QdFrame *frame)
{
    if (scene->hand != NULL && qd_woods_hand_moves_cursor(scene->hand))
        return qd_cell_middle(scene->hand->cursor);
    return hero_place(scene->state, frame);
}

// What is out of sight shows as a small picture at the edge of the view.
static void mark_offstage(const QdFrame *frame, const QdCamera *camera, QdVector place, const char *sprite,
                          QdColour colour)
{
    const int32_t size = (int32_t)(camera->cell * 0.7);
    const QdPoint pixel = qd_camera_to_pixel(camera, place);
    if (qd_rect_contains(frame->view, pixel))
        return;
    const QdPoint at = qd_rect_clamp(qd_rect_grow(frame->view, -size * 2 / 3), pixel);
    qd_outline_circle(frame->list, (QdVector){at.x, at.y}, size * 0.58);
    qd_draw_fill(frame->list, colour, 0.85);
    qd_draw_sprite(frame->list, &(QdSprite){.name = sprite}, (QdPoint){at.x - size / 2, at.y - size / 2},
                   size, 1);
}

// A bit for the number of each gate that this wave or the next has yet to use.
static uint32_t coming_gates(const QdWoodsState *state)
{
    uint32_t gates = 0;
    QD_FOR_EACH(const QdSquad, squad, state->squads) {
        if (squad->wave <= state->wave + 1 && squad->sent < squad->count)
            gates |= 1U << squad->gate;
    }
    return gates;
}

static void draw_offstage(const QdWoodsState *state, const QdFrame *frame, const QdCamera *camera)
{
    const uint32_t gates = coming_gates(state);
    QD_FOR_EACH(const QdGate, gate, state->gates) {
        if ((gates & (1U << gate->number | 1U << QD_EVERY_GATE)) != 0)
            mark_offstage(frame, camera, qd_cell_middle(gate->cell), "woods/gate", QD_GOLD);
    }
    QD_FOR_EACH(const QdRose, rose, state->roses) {
        if (rose->petals > 0)
            mark_offstage(frame, camera, qd_cell_middle(rose->cell), "woods/rose", QD_CREAM);
    }
    for (guint i = 0; i < MIN(state->enemies->len, QD_MAX_FIGURES); i++) {
        const QdEnemy *enemy = &g_array_index(state->enemies, QdEnemy, i);
        mark_offstage(frame, camera, qd_woods_vector(enemy->at), qd_enemy_sprite(enemy->kind, QD_SOUTH, 0),
                      QD_RGB(0xff6b5c));
    }
}

QdCamera qd_woods_scene_draw(QdScene *opaque, const QdFrame *whole)
{
    QdWoodsScene *scene = (QdWoodsScene *)opaque;
    const QdWoodsState *state = scene->state;
    const QdRect bounds = qd_level_bounds(scene->level);
    const int32_t strip = STRIP * whole->scale;
    QdFrame frame = *whole;
    frame.view.y += strip;
    frame.view.height -= strip;
    scene->camera =
        qd_camera_follow(bounds, frame.view, frame.min_cell * MIN_CELL_FACTOR, focus_of(scene, &frame));
    QdCamera camera = scene->camera;
    camera.origin = qd_point_add(camera.origin, qd_effects_shake_offset(scene->effects, &frame, camera.cell));
    const QdRect shown = qd_rect_intersect(frame.view, qd_camera_pixels(&scene->camera, bounds));
    const bool is_in_hand = scene->hand != NULL && !state->is_over;

    qd_draw_paper_round(&frame, qd_rect_intersect(shown, qd_camera_pixels(&camera, bounds)));
    qd_draw_push_clip(frame.list, shown);
    const QdRect scripted =
        state->runtime != NULL
            ? qd_rect_intersect(
                  qd_rect_grow(qd_camera_cells(&camera, shown), qd_level_art_reach(scene->level)), bounds)
            : (QdRect){0};
    qd_woods_scene_follow_scripts(scene, scripted);
    qd_backdrop_draw(scene->backdrop, &frame, &camera);
    g_auto(QdScenery) scenery =
        qd_scenery_begin_frame(&frame, qd_backdrop_level(scene->backdrop), NULL, &camera, shown);
    draw_worn_brambles(scene, &scenery);
    if (state->runtime != NULL)
        draw_blocks_apart(state->runtime, &scenery, scripted);
    qd_draw_goal_areas(state->runtime, &frame, &camera);
    if (is_in_hand)
        draw_plans(scene, &frame, &camera);
    if (is_in_hand && scene->hand->holding == QD_HOLDING_SLING && state->tick >= state->hero.dazed_until)
        qd_woods_draw_flight(&state->terrain,
                             qd_missile_new(state->hero.at,
                                            qd_woods_hand_aim(scene->hand, scene->state, &scene->camera),
                                            state->shot_speed, MIN(state->shot_bounces, AIMED_BOUNCES)),
                             AIM_REACH, &frame, &camera);
    qd_woods_draw_actors(scene, &scenery, &frame);
    draw_shots(scene, &frame, &camera);
    qd_effects_draw(scene->effects, &frame, &camera);
    qd_scenery_draw_layers(&scenery, QD_IN_FRONT);
    draw_light(state, &scenery, &frame);
    draw_fireflies(&frame, &camera, bounds);
    draw_figures(scene, &frame, &camera);
    draw_offstage(state, &frame, &camera);
    if (is_in_hand && scene->hand->holding != QD_HOLDING_SLING)
        draw_cursor(scene, &frame, &camera);
    qd_draw_pop(frame.list);
    qd_draw_speeches(&frame, &camera, scene->session);
    if (strip > 0)
        qd_woods_draw_forecast(state, &frame, (QdRect){shown.x, shown.y - strip, shown.width, strip});
    return camera;
}
