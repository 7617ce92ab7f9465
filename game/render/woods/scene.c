#include "scene.h"

#include "level/query.h"
#include "scripted.h"

#define BURST(drawing, ...)                                                                                  \
    &(const QdBurst)                                                                                         \
    {                                                                                                        \
        {.name = "woods/" drawing}, __VA_ARGS__                                                              \
    }

static const QdBurst *const BURSTS[QD_WOODS_EVENT_KINDS] = {
    [QD_WOODS_BOUNCED] = BURST("spark", 3, 2.2, 0, 0, 0.2, 0.28),
    [QD_WOODS_SHOT_ENDED] = BURST("puff", 2, 0.8, 0, 0, 0.22, 0.26),
    [QD_WOODS_SWALLOWED] = BURST("leaf", 2, 0.7, 0.4, 1, 0.4, 0.24),
    [QD_WOODS_SPLIT] = BURST("spark", 8, 3, 0, 0, 0.3, 0.34),
    [QD_WOODS_HIT] = BURST("spark", 3, 2, 0, 0, 0.18, 0.3),
    [QD_WOODS_BANK_HIT] = BURST("spark", 7, 3.2, 0, 0, 0.28, 0.4),
    [QD_WOODS_DEFLECTED] = BURST("seed", 1, 2.5, 2.5, 14, 0.4, 0.26),
    [QD_WOODS_BEATEN] = BURST("puff", 6, 1.6, 0.2, 0, 0.4, 0.5),
    [QD_WOODS_BRAMBLE_WORN] = BURST("thorn", 3, 2, 1.5, 9, 0.4, 0.3, true),
    [QD_WOODS_BRAMBLE_GONE] = BURST("thorn", 10, 2.6, 2, 9, 0.55, 0.34, true),
    [QD_WOODS_PETAL_LOST] = BURST("petal", 7, 1.6, 1.6, 3, 1.1, 0.4, true),
    [QD_WOODS_DAZED] = BURST("spark", 8, 2, 0.6, 0, 0.5, 0.4),
    [QD_WOODS_PLACED] = BURST("leaf", 8, 2, 1, 4, 0.55, 0.32, true),
    [QD_WOODS_SOLD] = BURST("acorn", 5, 1.5, 3, 10, 0.55, 0.36),
    [QD_WOODS_ALLY_BITTEN] = BURST("leaf", 2, 1.5, 1, 5, 0.35, 0.26, true),
    [QD_WOODS_ALLY_LOST] = BURST("puff", 9, 2, 0.3, 0, 0.55, 0.6),
    [QD_WOODS_WON] = BURST("firefly", 30, 5, 1, 0, 1.5, 0.8),
};

static void clear_cut_bramble(QdWoodsScene *scene, QdPoint cell)
{
    const QdWoodsTerrain *terrain = &scene->state->terrain;
    const QdRect area = qd_rect_scale(qd_rect_of_cell(cell), QD_SIXTEENTHS);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const int32_t first = x;
            while (x < area.x + area.width &&
                   terrain->block_kinds[qd_mosaic_block(terrain->mosaic, (QdPoint){x, y})] ==
                       QD_WOODS_BRAMBLE)
                x++;
            if (x > first)
                qd_level_add_obstacle(qd_backdrop_level(scene->backdrop), QD_EMPTY,
                                      (QdRect){first, y, x - first, 1});
        }
    }
}

// A whole cell of bramble leaves the backdrop at its first hit, and is drawn as it wears. Part of one stays
// until it is gone. With a runtime, whole cells are left to follow_cell().
static void note_wear(QdWoodsScene *scene, QdPoint cell)
{
    const QdWoodsTerrain *terrain = &scene->state->terrain;
    const QdMosaicCell piece = qd_mosaic_cell(terrain->mosaic, cell);
    void *key = GINT_TO_POINTER(qd_costs_index(&terrain->open, cell));
    if (piece.is_cut && qd_woods_terrain_cell(terrain, cell)->hits == 0) {
        clear_cut_bramble(scene, cell);
    } else if (!piece.is_cut && scene->state->runtime == NULL && !g_hash_table_contains(scene->worn, key)) {
        g_hash_table_insert(scene->worn, key, (void *)qd_level_get(scene->level, QD_BLOCKS, piece.index));
        qd_level_add_obstacle(qd_backdrop_level(scene->backdrop), QD_EMPTY,
                              qd_rect_scale(qd_rect_of_cell(cell), QD_SIXTEENTHS));
    }
}

static void follow_cell(QdWoodsScene *scene, QdPoint cell)
{
    const QdWoodsTerrain *terrain = &scene->state->terrain;
    const QdWoodsCell *ground = qd_woods_terrain_cell(terrain, cell);
    const QdMosaicCell piece = qd_mosaic_cell(terrain->mosaic, cell);
    if (piece.is_cut && ground->replaced == 0)
        return;
    const QdBlock *block = qd_cell_shown_block(scene->level, scene->state->runtime, cell);
    const bool is_worn = qd_block_shown_kind(block) == QD_WOODS_BRAMBLE &&
                         ground->hits < qd_item_number(&block->item, &qd_woods_hits);
    void *key = GINT_TO_POINTER(qd_costs_index(&terrain->open, cell));
    if (is_worn)
        g_hash_table_insert(scene->worn, key, (void *)block);
    else if (g_hash_table_size(scene->worn) > 0)
        g_hash_table_remove(scene->worn, key);
    gunichar shown = qd_grid_get(scene->shown, cell);
    if (shown == 0 && !piece.is_cut)
        shown = ((const QdBlock *)qd_level_get(scene->level, QD_BLOCKS, piece.index))->symbol;
    const gunichar wanted = is_worn ? QD_EMPTY : block->symbol;
    if (wanted == shown)
        return;
    qd_grid_set(&scene->shown, cell, wanted);
    qd_backdrop_put(scene->backdrop, cell, wanted);
}

void qd_woods_scene_follow_scripts(QdWoodsScene *scene, QdRect cells)
{
    QD_FOR_CELLS(cell, cells)
        follow_cell(scene, cell);
}

// For a game that is under way.
static void note_earlier_wear(QdWoodsScene *scene)
{
    const QdWoodsTerrain *terrain = &scene->state->terrain;
    g_auto(QdWoodsTerrain) fresh = qd_woods_terrain_new(scene->level);
    QD_FOR_CELLS(cell, terrain->open.bounds) {
        if (qd_woods_terrain_cell(terrain, cell)->hits != qd_woods_terrain_cell(&fresh, cell)->hits)
            note_wear(scene, cell);
    }
}

QdScene *qd_woods_scene_new(const QdSession *session, const QdAudience *audience)
{
    QdWoodsScene *scene = g_new0(QdWoodsScene, 1);
    scene->session = session;
    scene->level = qd_session_level(session);
    scene->state = (const QdWoodsState *)qd_session_state(session);
    scene->hand = (const QdWoodsHand *)audience->in_hand[0];
    scene->backdrop = qd_backdrop_new(scene->level);
    scene->effects = qd_effects_new(qd_session_seed(session));
    scene->worn = g_hash_table_new(NULL, NULL);
    const QdRect bounds = qd_level_bounds(scene->level);
    scene->shown = scene->state->runtime != NULL ? qd_grid_new(bounds.width, bounds.height, 0) : NULL;
    scene->facing = QD_SOUTH;
    scene->camera.cell = 1;
    if (scene->state->tick > 0)
        note_earlier_wear(scene);
    return (QdScene *)scene;
}

void qd_woods_scene_free(QdScene *opaque)
{
    QdWoodsScene *scene = (QdWoodsScene *)opaque;
    qd_backdrop_free(scene->backdrop);
    qd_effects_free(scene->effects);
    g_hash_table_unref(scene->worn);
    g_clear_pointer(&scene->shown, qd_grid_unref);
    g_clear_pointer(&scene->new_routes, qd_field_free);
    g_free(scene);
}

static void show_event(QdWoodsScene *scene, const QdEvent *event)
{
    static const QdColour FIGURES[QD_WOODS_EVENT_KINDS] = {[QD_WOODS_BANK_HIT] = QD_RGB(0xff9d5c),
                                                           [QD_WOODS_BEATEN] = QD_GOLD,
                                                           [QD_WOODS_SOLD] = QD_GOLD,
                                                           [QD_WOODS_WAVE_BEGAN] = QD_GOLD};
    const int32_t tick = scene->state->tick;
    const double seconds = (tick - 1.0) / QD_WOODS_TICKS_PER_SECOND;
    const QdVector at = {(double)event->at.x / QD_SIXTEENTHS, (double)event->at.y / QD_SIXTEENTHS};
    if (BURSTS[event->kind] != NULL)
        qd_effects_burst(scene->effects, BURSTS[event->kind], at, seconds);
    if (FIGURES[event->kind] != 0 && event->amount > 0)
        scene->figures[scene->n_figures++ % QD_MAX_FIGURES] =
            (QdFigure){at, tick, event->amount, FIGURES[event->kind]};
    if (event->kind == QD_WOODS_PETAL_LOST || event->kind == QD_WOODS_DAZED)
        qd_effects_shake(scene->effects, seconds);
    if (event->kind == QD_WOODS_EXPLODED)
        qd_effects_explode(scene->effects, at, event->amount, seconds);
    if (event->kind == QD_WOODS_SHOWED)
        qd_effects_show(scene->effects, (QdScriptEffect)event->amount, at, seconds);
    if (event->kind == QD_WOODS_BRAMBLE_WORN || event->kind == QD_WOODS_BRAMBLE_GONE)
        note_wear(scene, (QdPoint){event->at.x / QD_SIXTEENTHS, event->at.y / QD_SIXTEENTHS});
}

void qd_woods_scene_observe(QdScene *opaque)
{
    QdWoodsScene *scene = (QdWoodsScene *)opaque;
    const QdWoodsState *state = scene->state;
    size_t count = 0;
    const QdEvent *events = qd_session_new_events(scene->session, &count);
    for (size_t i = 0; i < count; i++)
        show_event(scene, &events[i]);
    QD_FOR_EACH(const QdShot, shot, state->shots)
        scene->streaks[scene->n_streaks++ % QD_MAX_STREAKS] =
            (QdStreak){qd_woods_vector(shot->previous), qd_woods_vector(qd_missile_place(shot->missile.at)),
                       state->tick, shot->missile.bounces};
    const QdLongPoint aim = qd_rotate((QdLongPoint){QD_WOODS_CELL, 0}, state->hero.aim);
    if (state->tick < state->hero.ready_at)
        scene->facing = qd_direction_of((QdPoint){(int32_t)aim.x, (int32_t)aim.y});
    else if (!qd_point_equal(state->hero.at, state->hero.previous))
        scene->facing = qd_direction_of(qd_point_sub(state->hero.at, state->hero.previous));
}
