#include "games/woods/routes.h"

#include "games/woods/enemies.h"

static void begin_from_roses(const QdWoodsState *state, QdField *field)
{
    qd_field_begin(field, QD_UNREACHED);
    QD_FOR_EACH(const QdRose, rose, state->roses) {
        if (rose->petals > 0)
            qd_field_add_goal(field, rose->cell);
    }
}

QdField *qd_woods_field_to_roses(const QdWoodsState *state, const QdCosts *costs)
{
    QdField *field = qd_field_new(costs);
    begin_from_roses(state, field);
    qd_field_work(field, costs, SIZE_MAX);
    return field;
}

// A pass that is under way is finished first, or constant change would starve it.
static void update(QdWoodsState *state, QdRoutes *routes, const QdCosts *costs, size_t budget)
{
    if (routes->version != state->terrain.version && !qd_field_is_working(routes->field)) {
        routes->version = state->terrain.version;
        begin_from_roses(state, routes->field);
    }
    qd_field_work(routes->field, costs, budget);
}

static bool has_hunters(const QdWoodsState *state)
{
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        if (qd_enemy_stats[enemy->kind].hunts)
            return true;
    }
    return false;
}

void qd_woods_update_routes(QdWoodsState *state, size_t budget)
{
    update(state, &state->open, &state->terrain.open, budget);
    update(state, &state->siege, &state->terrain.siege, budget);
    const QdPoint hero = qd_woods_cell(state->hero.at);
    if ((qd_point_equal(hero, state->hunted_cell) && state->hunt.version == state->terrain.version) ||
        !has_hunters(state))
        return;
    state->hunted_cell = hero;
    state->hunt.version = state->terrain.version;
    qd_field_begin(state->hunt.field, QD_HUNT_CELLS * QD_FIELD_STRAIGHT);
    if (qd_costs_get(&state->terrain.open, hero) != 0)
        qd_field_add_goal(state->hunt.field, hero);
    qd_field_work(state->hunt.field, &state->terrain.open, SIZE_MAX);
}

const QdField *qd_woods_field_for(const QdWoodsState *state, QdEnemyKind kind, QdPoint cell)
{
    const bool walks =
        !qd_enemy_stats[kind].breaks_through && qd_field_distance(state->open.field, cell) != QD_UNREACHED;
    return walks ? state->open.field : state->siege.field;
}
