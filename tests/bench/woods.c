#include "base/random.h"
#include "games/woods/enemies.h"
#include "games/woods/shots.h"
#include "games/woods/state.h"
#include "games/woods/step.h"
#include "level/query.h"
#include "report.h"

enum {
    WARM_TICKS = 20,
    TICKS = 300,
};

static QdPoint free_place(const QdWoodsState *state, QdRandom *random)
{
    for (;;) {
        QdPoint cell = {qd_random_below(random, state->terrain.open.bounds.width), 0};
        cell.y = qd_random_below(random, state->terrain.open.bounds.height);
        if (qd_field_distance(state->open.field, cell) != QD_UNREACHED)
            return qd_woods_centre(cell);
    }
}

// What is beaten, spent or arrives is replaced before the next tick, off the clock.
static double time_tick(QdWoodsState *state, guint count, QdRandom *random)
{
    while (state->enemies->len < count)
        qd_woods_add_enemy(state, (QdEnemyKind)qd_random_below(random, QD_STAG), free_place(state, random),
                           1);
    while (state->shots->len < count)
        qd_woods_shoot(state, free_place(state, random), qd_random_below(random, QD_FULL_TURN),
                       &(QdAllyStats){.damage = 1, .bounces = 1000});
    const double start = now_ms();
    qd_woods_step(state, &(QdCommands){0});
    return now_ms() - start;
}

// Brambles here outlast the run, so that the routes stand still unless one is felled on purpose.
static QdWoodsState *wood_new(int32_t side)
{
    g_autoptr(QdLevel) level = qd_woods_generators->generate(&(QdRecipe){side, side, 1, {4, 28}});
    qd_level_set_setting(level, &qd_woods_shot_bounces, 1000);
    qd_item_set_number(qd_level_edit(level, QD_OBJECTS, 1), &qd_woods_petals, 999);
    qd_item_set_number(qd_level_edit(level, QD_BLOCKS, 2), &qd_woods_hits, 250);
    return qd_woods_state_new(level);
}

static double time_crowd(QdWoodsState *state, guint count)
{
    QdRandom random = {1};
    double total = 0;
    for (int tick = -WARM_TICKS; tick < TICKS; tick++) {
        const double time = time_tick(state, count, &random);
        total += tick >= 0 ? time : 0;
    }
    return total / TICKS;
}

static double time_falling_brambles(QdWoodsState *state, guint count)
{
    QdRandom random = {2};
    double total = 0;
    int32_t felled = 0;
    QD_FOR_CELLS(cell, state->terrain.open.bounds) {
        if (qd_woods_terrain_cell(&state->terrain, cell)->hits == 0 || felled == 30)
            continue;
        while (qd_woods_terrain_cell(&state->terrain, cell)->hits > 0)
            qd_woods_wear(state, cell);
        double slowest = 0;
        do {
            const double time = time_tick(state, count, &random);
            slowest = MAX(slowest, time);
        } while (qd_field_is_working(state->open.field) || qd_field_is_working(state->siege.field));
        total += slowest;
        felled++;
    }
    return total / MAX(felled, 1);
}

void bench_woods(const char *folder)
{
    g_autoptr(QdWoodsState) small = wood_new(256);
    g_autoptr(QdWoodsState) large = wood_new(810);
    const double usual = time_crowd(small, 2000);
    report("Woods: a tick of 2,000 enemies and 2,000 shots, 256 x 256", usual, "ms", AT_MOST, 2);
    report("Woods: ten times as many on ten times the area, times the cost", time_crowd(large, 20000) / usual,
           "x", AT_MOST, 12);
    report("Woods: the slowest tick after a bramble falls, with that crowd",
           time_falling_brambles(small, 2000), "ms", AT_MOST, 4);
}
