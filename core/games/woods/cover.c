#include "games/woods/cover.h"

#include "base/work.h"
#include "games/woods/aim.h"
#include "games/woods/allies.h"
#include "games/woods/enemies.h"
#include "games/woods/routes.h"

enum {
    /// In cells: as far as he can be expected to hit something.
    HERO_RANGE = 8,
};

typedef struct {
    const QdWoodsState *state;
    QdRect bounds;
    uint8_t *is_route;
    GArray *route;
    QdField *from_hero;
    int64_t deadline; ///< A reading of qd_work_done().
} Survey;

static const int64_t BUDGET = 3 * QD_WORK_SECOND;

static bool is_over_budget(const Survey *survey)
{
    return qd_work_done() >= survey->deadline;
}

static bool sends(const QdWoodsState *state, const QdGate *gate, bool breakers)
{
    qd_work_add(state->squads->len, 2);
    QD_FOR_EACH(const QdSquad, squad, state->squads) {
        if (qd_enemy_stats[squad->kind].breaks_through == breakers &&
            (squad->gate == QD_EVERY_GATE || squad->gate == gate->number))
            return true;
    }
    return false;
}

static bool covers(const Survey *survey, QdPoint from, QdPoint target, int32_t range)
{
    const QdPoint offset = qd_point_sub(qd_woods_centre(target), qd_woods_centre(from));
    const int32_t distance = (int32_t)qd_length(offset.x, offset.y);
    qd_work_add(1, 30);
    return distance <= range && qd_woods_sees(survey->state, qd_woods_centre(from), offset, distance);
}

static bool is_buildable(const Survey *survey, QdPoint cell)
{
    return qd_costs_get(&survey->state->terrain.open, cell) != 0 &&
           !survey->is_route[qd_rect_index(survey->bounds, cell)];
}

static QdRect round_about(const Survey *survey, QdPoint cell, int32_t reach)
{
    return qd_rect_intersect(qd_rect_grow(qd_rect_of_cell(cell), reach), survey->bounds);
}

static bool is_exposed(const Survey *survey, QdPoint target)
{
    const QdWoodsState *state = survey->state;
    if (qd_field_distance(survey->from_hero, target) != QD_UNREACHED)
        return true;
    const QdAllyKind kind = state->offers[QD_BANKER] ? QD_BANKER : QD_SHOOTER;
    const QdRect near = round_about(survey, target, HERO_RANGE);
    QD_FOR_CELLS(cell, near) {
        const bool hero_can = qd_field_distance(survey->from_hero, cell) != QD_UNREACHED;
        if ((hero_can || (state->offers[kind] && is_buildable(survey, cell))) &&
            covers(survey, cell, target, hero_can ? QD_CELLS(HERO_RANGE) : qd_ally_stats[kind][0].range))
            return true;
    }
    return false;
}

// Without the gate's own cell and the rose's. Returns false for a gate that sends nothing.
static bool trace_routes(const QdWoodsState *state, const QdGate *gate, GArray *cells)
{
    g_array_set_size(cells, 0);
    const QdField *traced = NULL;
    for (int breakers = 0; breakers <= 1; breakers++) {
        const QdField *field = qd_woods_field_for(state, breakers ? QD_MUNCHER : QD_GRUB, gate->cell);
        if (!sends(state, gate, breakers) || field == traced)
            continue;
        traced = field;
        for (QdPoint cell = qd_field_next(field, gate->cell);
             !qd_point_equal(cell, qd_field_next(field, cell)); cell = qd_field_next(field, cell))
            g_array_append_val(cells, cell);
    }
    qd_work_add(cells->len, 20);
    return traced != NULL;
}

static void add_cover(const Survey *survey, QdPoint target, QdHeat *cover)
{
    const int32_t range = qd_ally_stats[QD_SHOOTER][0].range;
    const QdRect near = round_about(survey, target, range / QD_WOODS_CELL);
    QD_FOR_CELLS(cell, near)
        cover[qd_rect_index(survey->bounds, cell)] +=
            is_buildable(survey, cell) && covers(survey, cell, target, range);
}

static QdHeat *find_cover(const Survey *survey, QdWorkerPool *pool)
{
    QdHeat *cover = qd_heat_new(survey->bounds);
    for (guint i = 0; i < survey->route->len && !is_over_budget(survey) && qd_worker_pool_goes_on(pool, 0, 0);
         i++)
        add_cover(survey, g_array_index(survey->route, QdPoint, i), cover);
    return cover;
}

static void choose_spots(const Survey *survey, QdWorkerPool *pool, QdWoodsCover *found)
{
    for (int spot = 0; spot < QD_BEST_SPOTS; spot++) {
        g_autofree QdHeat *cover = find_cover(survey, pool);
        if (is_over_budget(survey))
            return;
        QD_FOR_CELLS(cell, survey->bounds) {
            if ((int32_t)cover[qd_rect_index(survey->bounds, cell)] > found->spots[spot].gain) {
                found->spots[spot].cell = cell;
                found->spots[spot].gain = (int32_t)cover[qd_rect_index(survey->bounds, cell)];
            }
        }
        for (guint i = survey->route->len; found->spots[spot].gain > 0 && i-- > 0;) {
            if (covers(survey, found->spots[spot].cell, g_array_index(survey->route, QdPoint, i),
                       qd_ally_stats[QD_SHOOTER][0].range))
                g_array_remove_index_fast(survey->route, i);
        }
        if (spot == 0)
            found->cover = g_steal_pointer(&cover);
    }
}

QdWoodsCover qd_woods_survey_cover(const QdWoodsState *state, QdWorkerPool *pool)
{
    const QdCosts *costs = &state->terrain.open;
    uint8_t *is_route = g_malloc0(qd_rect_area(costs->bounds) + 1);
    g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    g_autoptr(QdField) from_hero = qd_field_new(costs);
    qd_field_begin(from_hero, QD_UNREACHED);
    qd_field_add_goal(from_hero, qd_woods_cell(state->hero.at));
    // He can shoot his way through brambles.
    qd_field_work(from_hero, &state->terrain.siege, SIZE_MAX);
    const Survey survey = {state,     costs->bounds,
                           is_route,  route,
                           from_hero, qd_work_done() + MAX(qd_worker_pool_scale(pool, BUDGET), BUDGET)};
    QD_FOR_EACH(const QdGate, gate, state->gates) {
        if (is_over_budget(&survey))
            break;
        trace_routes(state, gate, cells);
        QD_FOR_EACH(const QdPoint, cell, cells) {
            if (!is_route[qd_rect_index(survey.bounds, *cell)])
                g_array_append_val(route, *cell);
            is_route[qd_rect_index(survey.bounds, *cell)] = true;
        }
    }
    QdWoodsCover found = {(int32_t)route->len, .exposed = g_array_new(FALSE, FALSE, sizeof(int32_t))};
    QD_FOR_EACH(const QdGate, gate, state->gates) {
        int32_t count = !is_over_budget(&survey) && trace_routes(state, gate, cells) ? 0 : -1;
        for (guint i = 0; i < cells->len && !is_over_budget(&survey) && qd_worker_pool_goes_on(pool, 0, 0);
             i++)
            count += is_exposed(&survey, g_array_index(cells, QdPoint, i));
        count = is_over_budget(&survey) ? -1 : count;
        g_array_append_val(found.exposed, count);
    }
    choose_spots(&survey, pool, &found);
    found.is_partial = is_over_budget(&survey);
    g_free(is_route);
    return found;
}
