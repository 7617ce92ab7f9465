#include "games/woods/errands.h"

#include "base/work.h"
#include "games/woods/aim.h"
#include "games/woods/crowd.h"
#include "games/woods/vocabulary.h"
#include "script/actor.h"
#include "script/cells.h"
#include "script/goals.h"

#include <string.h>

enum {
    /// In cells.
    SHOOTING_RANGE = 8,
    FLIGHT_FOLLOWED = 40,
    MAX_RAYS = 12,
    /// An explosion is worth a shot if it takes this much health.
    WORTHWHILE_HEALTH = 40,
    MAX_VICTIMS = 8,
    /// Explosions leave him unhurt.
    HARMS_HIM = QD_MAY_HURT | QD_MAY_LOSE | QD_MAY_UNLEASH,
};

QdOutlook *qd_woods_outlook_new(const QdWoodsState *state)
{
    static const QdViewpoint HERO = {.casts = QD_CAST_HERO | QD_WOODS_CAST_PLAYER,
                                     .blows = 1U << QD_ON_SHOT,
                                     .blow_casts = QD_WOODS_CAST_SHOT,
                                     .hinders = 1U << QD_WOODS_ACT_SLOW};
    return qd_outlook_new(state->runtime, &HERO);
}

static bool any_block_may(const QdRuntime *runtime, QdOutlook *outlook, QdOccasion occasion, uint32_t deeds)
{
    for (uint32_t block = 0; block < runtime->setting->blocks->len; block++) {
        if ((qd_outlook_block(outlook, block)->when[occasion].deeds & deeds) != 0)
            return true;
    }
    return false;
}

// A mine is better left for the creatures, so he keeps off that too.
QdCosts qd_woods_safe_costs(const QdWoodsState *state, QdOutlook *outlook, const QdCosts *costs)
{
    const QdRuntime *runtime = state->runtime;
    QdCosts safe = qd_costs_copy(costs);
    const QdRect scanned =
        any_block_may(runtime, outlook, QD_WHEN_TOUCHED, QD_MAY_HARM) ? safe.bounds : (QdRect){0};
    qd_work_add((int64_t)qd_costs_size(&safe) / 8 + 5 * (int64_t)qd_rect_area(scanned), 1);
    QD_FOR_FILLED(cell, runtime->cells, scanned, qd_cell_at_rest(runtime, 0)) {
        const uint32_t value = qd_grid_get(runtime->cells, cell);
        if ((value & QD_CELL_BUSY) == 0 &&
            (qd_outlook_block(outlook, value & QD_CELL_BLOCK)->when[QD_WHEN_TOUCHED].deeds & QD_MAY_HARM) !=
                0)
            safe.cells[qd_costs_index(&safe, cell)] = 0;
    }
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life != QD_ALIVE ||
            (qd_outlook_actor(outlook, actor, QD_WHEN_TOUCHED).deeds & QD_MAY_HARM) == 0)
            continue;
        const QdRect ground = qd_actor_ground(runtime, actor);
        qd_work_add((int64_t)qd_rect_area(ground), 1);
        for (int32_t y = ground.y; y < ground.y + ground.height; y++)
            memset(&safe.cells[qd_costs_index(&safe, (QdPoint){ground.x, y})], 0, (size_t)ground.width);
    }
    const int32_t here = qd_costs_index(&safe, qd_woods_cell(state->hero.at));
    safe.cells[here] = MAX(safe.cells[here], 1);
    return safe;
}

static bool find_way(const QdWoodsState *state, const QdCosts *costs, const GArray *errands, GArray *path,
                     QdErrand *errand)
{
    g_autoptr(QdField) field = qd_field_new(costs);
    qd_field_begin(field, QD_UNREACHED);
    for (guint i = 0; i < errands->len; i++) {
        const QdErrand *each = &g_array_index(errands, QdErrand, i);
        if (each->needs_blow || qd_costs_get(costs, each->cell) != 0)
            qd_field_add_goal(field, each->cell);
    }
    qd_field_work(field, costs, SIZE_MAX);
    QdPoint cell = qd_woods_cell(state->hero.at);
    if (qd_field_distance(field, cell) == QD_UNREACHED)
        return false;
    g_array_set_size(path, 0);
    while (!qd_point_equal(cell, qd_field_next(field, cell))) {
        cell = qd_field_next(field, cell);
        g_array_append_val(path, cell);
    }
    *errand = *qd_errand_at(errands, cell);
    return true;
}

bool qd_woods_plan_errand(const QdWoodsState *state, QdOutlook *outlook, QdAgenda *agenda, bool is_stalled,
                          GArray *path, QdErrand *errand)
{
    qd_agenda_update(agenda, outlook, state->runtime, QD_EVERY_SEAT, qd_woods_cell(state->hero.at),
                     state->tick);
    const bool tries_switches = agenda->switches->len > 0 && (agenda->is_pending || is_stalled);
    if (agenda->goals->len > 0 || tries_switches) {
        g_auto(QdCosts) costs = qd_woods_safe_costs(state, outlook, &state->terrain.siege);
        if ((agenda->goals->len > 0 && find_way(state, &costs, agenda->goals, path, errand)) ||
            (tries_switches && find_way(state, &costs, agenda->switches, path, errand)))
            return true;
    }
    qd_agenda_forget(agenda);
    return false;
}

bool qd_woods_can_hit(const QdWoodsState *state, QdPoint cell, QdFixed *degrees)
{
    const QdPoint offset = qd_point_sub(qd_woods_centre(cell), state->hero.at);
    const int64_t distance = qd_length(offset.x, offset.y);
    const int32_t side = MAX(MAX(ABS(offset.x), ABS(offset.y)), 1);
    // To just short of the cell's edge.
    const int64_t to_edge = distance * (side - QD_WOODS_CELL / 2) / side - QD_WOODS_SIXTEENTH;
    *degrees = qd_angle_of((QdLongPoint){offset.x, offset.y});
    return distance <= QD_CELLS(SHOOTING_RANGE) &&
           (to_edge <= 0 || qd_woods_sees(state, state->hero.at, offset, (int32_t)to_edge));
}

static bool is_worth_setting_off(const QdWoodsState *state, const QdOutcome *struck, QdPoint cell,
                                 QdFixed *degrees)
{
    if (struck->range == 0 || struck->soonest > QD_WOODS_TICKS_PER_SECOND || (struck->deeds & HARMS_HIM) != 0)
        return false;
    const QdPoint centre = qd_woods_centre(cell);
    // They walk on while the shot flies.
    const int32_t reach = QD_CELLS(struck->range) - QD_WOODS_CELL / 2;
    QdEnemy *near[MAX_VICTIMS];
    int32_t health = 0;
    for (size_t i = qd_woods_enemies_in(state, qd_woods_square(centre, reach), near, MAX_VICTIMS); i-- > 0;)
        health +=
            qd_length(near[i]->at.x - centre.x, near[i]->at.y - centre.y) <= reach ? near[i]->health : 0;
    return health >= WORTHWHILE_HEALTH && qd_woods_can_hit(state, cell, degrees);
}

bool qd_woods_find_charge(const QdWoodsState *state, QdOutlook *outlook, QdFixed *degrees)
{
    const QdRuntime *runtime = state->runtime;
    if (state->enemies->len == 0)
        return false;
    const QdRect near =
        qd_rect_intersect(qd_rect_grow(qd_rect_of_cell(qd_woods_cell(state->hero.at)), SHOOTING_RANGE),
                          runtime->setting->bounds);
    qd_work_add((int64_t)(qd_rect_area(near) + runtime->n_actors), 8);
    QD_FOR_FILLED(cell, runtime->cells, near, qd_cell_at_rest(runtime, 0)) {
        const QdOutcome struck = qd_outlook_cell(outlook, runtime, cell, QD_WHEN_STRUCK);
        if (is_worth_setting_off(state, &struck, cell, degrees))
            return true;
    }
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life != QD_ALIVE || actor->definition->is_block ||
            !qd_rect_contains(near, qd_actor_cell(actor)))
            continue;
        const QdOutcome struck = qd_outlook_actor(outlook, actor, QD_WHEN_STRUCK);
        if (is_worth_setting_off(state, &struck, qd_actor_cell(actor), degrees))
            return true;
    }
    return false;
}

// The cells (QdPoint) of whatever must not be shot, within a shot's flight.
static GArray *find_forbidden(const QdWoodsState *state, QdOutlook *outlook)
{
    const uint32_t deeds = QD_MAY_HURT | QD_MAY_LOSE;
    const QdRuntime *runtime = state->runtime;
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    const QdRect near =
        qd_rect_intersect(qd_rect_grow(qd_rect_of_cell(qd_woods_cell(state->hero.at)), FLIGHT_FOLLOWED),
                          runtime->setting->bounds);
    const QdRect scanned = any_block_may(runtime, outlook, QD_WHEN_STRUCK, deeds) ? near : (QdRect){0};
    qd_work_add((int64_t)(qd_rect_area(scanned) + runtime->n_actors), 8);
    QD_FOR_FILLED(cell, runtime->cells, scanned, qd_cell_at_rest(runtime, 0)) {
        if ((qd_outlook_cell(outlook, runtime, cell, QD_WHEN_STRUCK).deeds & deeds) != 0)
            g_array_append_val(cells, cell);
    }
    QD_FOR_ACTORS(actor, runtime) {
        const QdPoint cell = qd_actor_cell(actor);
        if (actor->life == QD_ALIVE && qd_rect_contains(near, cell) &&
            (qd_outlook_actor(outlook, actor, QD_WHEN_STRUCK).deeds & deeds) != 0)
            g_array_append_val(cells, cell);
    }
    return cells;
}

bool qd_woods_shot_backfires(const QdWoodsState *state, QdOutlook *outlook, QdFixed degrees)
{
    g_autoptr(GArray) cells = find_forbidden(state, outlook);
    QdRay rays[MAX_RAYS];
    const size_t count = cells->len > 0
                             ? qd_missile_trace(qd_missile_new(state->hero.at, degrees, state->shot_speed,
                                                               state->shot_bounces),
                                                &state->terrain, QD_CELLS(FLIGHT_FOLLOWED), rays, MAX_RAYS)
                             : 0;
    qd_work_add((int64_t)count * cells->len, 20);
    for (const QdRay *ray = rays; ray < rays + count; ray++) {
        const QdPoint span = qd_point_sub(ray->to, ray->from);
        const int64_t length = MAX(ray->length, 1);
        QD_FOR_EACH(const QdPoint, cell, cells) {
            const QdPoint offset = qd_point_sub(qd_woods_centre(*cell), ray->from);
            const int64_t along =
                CLAMP(((int64_t)offset.x * span.x + (int64_t)offset.y * span.y) / length, 0, length);
            if (qd_length(offset.x - span.x * along / length, offset.y - span.y * along / length) <
                QD_CELLS(0.75))
                return true;
        }
    }
    return false;
}
