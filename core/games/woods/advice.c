#include "games/woods/advice.h"

#include "base/work.h"
#include "games/woods/aim.h"
#include "games/woods/allies.h"
#include "games/woods/doors.h"
#include "games/woods/enemies.h"
#include "games/woods/routes.h"
#include "script/runtime.h"

// Where allies pay: each candidate is scored by the traffic that it would cover, for its price.

enum {
    /// Only the end of a long route is defended, and only the first few gates are looked at.
    LONGEST_ROUTE = 64,
    MAX_GATES = 8,
    SPREAD = 2,
    MAX_CANDIDATES = 160,
};

typedef struct {
    QdPoint cell;
    int32_t soft, armoured; ///< The health that is still to pass through.
} Stop;

static void add_traffic(GArray *stops, QdPoint cell, QdEnemyKind kind, int32_t health)
{
    Stop *stop = NULL;
    QD_FOR_EACH(Stop, known, stops)
        stop = qd_point_equal(known->cell, cell) ? known : stop;
    if (stop == NULL) {
        g_array_append_val(stops, ((Stop){cell}));
        stop = &g_array_index(stops, Stop, stops->len - 1);
    }
    *(qd_enemy_stats[kind].is_armoured ? &stop->armoured : &stop->soft) += health;
}

// The next waves count for most.
static int32_t health_to_come(const QdWoodsState *state, const QdGate *gate, QdEnemyKind kind)
{
    int64_t health = 0;
    QD_FOR_EACH(const QdSquad, squad, state->squads) {
        const int32_t ahead = MAX(squad->wave - state->wave, 1);
        if (squad->kind == kind && squad->wave >= state->wave &&
            (squad->gate == QD_EVERY_GATE || squad->gate == gate->number))
            health += (int64_t)squad->count * qd_enemy_stats[kind].health / ahead / ahead /
                      (squad->gate == QD_EVERY_GATE ? state->gates->len : 1);
    }
    return (int32_t)MIN(health, 1000000);
}

// The way that creatures will come once the doors are open. NULL when none is closed.
static QdField *field_through_doors(const QdWoodsState *state)
{
    if (state->runtime == NULL)
        return NULL;
    g_auto(QdCosts) costs = qd_costs_copy(&state->terrain.siege);
    return qd_woods_set_doors(state, &costs, true) ? qd_woods_field_to_roses(state, &costs) : NULL;
}

static GArray *find_traffic(const QdWoodsState *state)
{
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    g_autoptr(QdField) later = field_through_doors(state);
    for (guint i = 0; i < MIN(state->gates->len, MAX_GATES) * QD_ENEMY_KINDS; i++) {
        const QdGate *gate = &g_array_index(state->gates, QdGate, i / QD_ENEMY_KINDS);
        const QdEnemyKind kind = (QdEnemyKind)(i % QD_ENEMY_KINDS);
        const QdField *field = qd_woods_field_for(state, kind, gate->cell);
        field = later != NULL && qd_field_distance(field, gate->cell) == QD_UNREACHED ? later : field;
        const int32_t health = health_to_come(state, gate, kind);
        for (QdPoint cell = gate->cell; health > 0 && !qd_point_equal(cell, qd_field_next(field, cell));
             cell = qd_field_next(field, cell)) {
            qd_work_add(1, 15);
            if (qd_field_distance(field, cell) < LONGEST_ROUTE * QD_FIELD_STRAIGHT)
                add_traffic(stops, cell, kind, health * MAX(qd_costs_get(&state->terrain.open, cell), 1));
        }
    }
    return stops;
}

static int32_t count_allies_near(const QdWoodsState *state, QdPoint cell, bool slowers)
{
    int32_t count = 0;
    QD_FOR_EACH(const QdAlly, ally, state->allies)
        count += (ally->kind == QD_SLOWER) == slowers && qd_point_distance(ally->cell, cell) <= 4
                     ? ally->rank + 1
                     : 0;
    return count;
}

// The damage that it would deal in a second, times the traffic in its sight.
static int64_t worth_at(const QdWoodsState *state, const GArray *stops, QdAllyKind kind, int32_t rank,
                        QdPoint cell)
{
    const QdAllyStats *stats = &qd_ally_stats[kind][rank];
    const bool banks = stats->bounces > 0 && state->shot_bounces > 0;
    const QdPoint centre = qd_woods_centre(cell);
    int64_t traffic = 0;
    QD_FOR_EACH(const Stop, stop, stops) {
        const QdPoint offset = qd_point_sub(qd_woods_centre(stop->cell), centre);
        const int32_t distance = (int32_t)qd_length(offset.x, offset.y);
        if (distance <= (banks ? stats->range * 3 / 5 : stats->range) &&
            (kind == QD_SLOWER || qd_woods_sees(state, centre, offset, distance)))
            traffic += stop->soft + (kind == QD_SHOOTER ? 0 : 3 * stop->armoured);
    }
    if (kind == QD_SLOWER)
        return traffic * (100 - stats->pace) * count_allies_near(state, cell, false) /
               (8 + 60 * (int64_t)MAX(count_allies_near(state, cell, true) - 1, 0));
    return traffic * stats->damage * (banks ? 2 : 1) * QD_WOODS_TICKS_PER_SECOND / stats->reload;
}

static bool is_on_route(const GArray *stops, QdPoint cell)
{
    QD_FOR_EACH(const Stop, stop, stops) {
        if (qd_point_equal(stop->cell, cell))
            return true;
    }
    return false;
}

// An ally would hold a door open, or keep creatures off a trap.
static bool is_scripted(const QdWoodsState *state, QdPoint cell)
{
    return state->runtime != NULL &&
           qd_tile_type(state->runtime, qd_grid_get(state->runtime->cells, cell))->definition != NULL;
}

typedef struct {
    QdCommand command;
    int64_t value;
} Offer;

static void weigh(const QdWoodsState *state, QdCommand command, int64_t worth, QdRandom *random, Offer *best)
{
    const int64_t value =
        worth * (85 + qd_random_below(random, 30)) / MAX(qd_woods_price(state, &command), 1);
    if (value <= best->value)
        return;
    const QdRefusal refusal = qd_woods_judge(state, &command);
    if (refusal == QD_ALLOWED || refusal == QD_TOO_DEAR)
        *best = (Offer){command, value};
}

bool qd_woods_advise(const QdWoodsState *state, QdRandom *random, QdCommand *purchase)
{
    g_autoptr(GArray) stops = find_traffic(state);
    Offer best = {0};
    for (int32_t i = 0; i < MAX_CANDIDATES && stops->len > 0; i++) {
        QdPoint cell = g_array_index(stops, Stop, qd_random_below(random, (int32_t)stops->len)).cell;
        cell.x += qd_random_below(random, 2 * SPREAD + 1) - SPREAD;
        cell.y += qd_random_below(random, 2 * SPREAD + 1) - SPREAD;
        const QdAllyKind kind = (QdAllyKind)(i % QD_BLOCKER);
        if (state->offers[kind] && qd_costs_get(&state->terrain.open, cell) != 0 &&
            !is_on_route(stops, cell) && !is_scripted(state, cell))
            weigh(state, (QdCommand){1, QD_WOODS_PLACE, {(int32_t)kind, cell.x, cell.y}},
                  worth_at(state, stops, kind, 0, cell), random, &best);
    }
    QD_FOR_EACH(const QdAlly, ally, state->allies) {
        if (ally->rank + 1 < QD_ALLY_RANKS && ally->kind != QD_BLOCKER)
            weigh(state, (QdCommand){1, QD_WOODS_UPGRADE, {ally->cell.x, ally->cell.y}},
                  worth_at(state, stops, ally->kind, ally->rank + 1, ally->cell) -
                      worth_at(state, stops, ally->kind, ally->rank, ally->cell),
                  random, &best);
    }
    *purchase = best.command;
    return best.value > 0;
}
