#include "games/woods/allies.h"

#include "base/i18n.h"
#include "games/woods/aim.h"
#include "games/woods/crowd.h"
#include "games/woods/doors.h"
#include "games/woods/enemies.h"
#include "games/woods/shots.h"

const QdAllyStats qd_ally_stats[QD_ALLY_KINDS][QD_ALLY_RANKS] = {
    [QD_SHOOTER] = {{40, 60, QD_CELLS(4), 8, 48},
                    {35, 90, QD_CELLS(4.5), 13, 44},
                    {60, 120, QD_CELLS(5), 20, 38}},
    [QD_BANKER] = {{60, 60, QD_CELLS(7), 8, 84, 2},
                   {50, 90, QD_CELLS(8), 12, 74, 2},
                   {80, 120, QD_CELLS(9), 17, 64, 3}},
    [QD_SLOWER] = {{30, 60, QD_CELLS(2), .pace = 60},
                   {30, 90, QD_CELLS(2.5), .pace = 48},
                   {45, 120, QD_CELLS(3), .pace = 36}},
    [QD_BLOCKER] = {{10, 200}, {15, 500, QD_CELLS(1.3), 2, 40}, {25, 1000, QD_CELLS(1.3), 5, 40}},
};

enum {
    REFUND_PERCENT = 70,
    BANKER_FAN = 60,
    /// How long an ally that found nothing waits to look again, and how many may look in a tick.
    IDLE_TICKS = 6,
    MAX_SEARCHES = 6,
    MAX_NEAR = 128,
};

QdAlly *qd_woods_ally_at(const QdWoodsState *state, QdPoint cell)
{
    QD_FOR_EACH(QdAlly, ally, state->allies) {
        if (qd_point_equal(ally->cell, cell))
            return ally;
    }
    return NULL;
}

static void remove_ally(QdWoodsState *state, const QdAlly *ally)
{
    qd_woods_terrain_occupy(&state->terrain, ally->cell, QD_VACANT);
    g_array_remove_index(state->allies, (guint)(ally - (const QdAlly *)state->allies->data));
}

void qd_woods_bite_ally(QdWoodsState *state, QdAlly *ally, int32_t damage)
{
    ally->health -= damage;
    ally->acted_at = state->tick;
    qd_woods_emit(state, ally->health > 0 ? QD_WOODS_ALLY_BITTEN : QD_WOODS_ALLY_LOST,
                  qd_woods_centre(ally->cell), 0);
    if (ally->health <= 0)
        remove_ally(state, ally);
}

// A slower's dew, or a blocker's thorns.
static void affect_all_round(QdWoodsState *state, QdAlly *ally, const QdAllyStats *stats)
{
    const QdPoint centre = qd_woods_centre(ally->cell);
    QdEnemy *near[MAX_NEAR];
    const size_t count = qd_woods_enemies_in(state, qd_woods_square(centre, stats->range), near, MAX_NEAR);
    for (size_t i = 0; i < count; i++) {
        if (qd_length(near[i]->at.x - centre.x, near[i]->at.y - centre.y) > stats->range)
            continue;
        ally->acted_at = state->tick;
        ally->ready_at = state->tick + stats->reload;
        if (stats->pace > 0)
            near[i]->pace = MIN(near[i]->pace, stats->pace);
        else if (!qd_enemy_stats[near[i]->kind].is_armoured)
            qd_woods_hurt(state, near[i], stats->damage);
    }
}

static void shoot(QdWoodsState *state, QdAlly *ally, const QdAllyStats *stats)
{
    const QdPoint centre = qd_woods_centre(ally->cell);
    const QdAim aim = qd_woods_aim(state, centre, stats, stats->bounces > 0 ? BANKER_FAN : 0);
    ally->ready_at = state->tick + (aim.worth > 0 ? stats->reload : IDLE_TICKS);
    if (aim.worth == 0)
        return;
    ally->aim = aim.degrees;
    ally->acted_at = state->tick;
    qd_woods_shoot(state, centre, aim.degrees, stats);
    qd_woods_emit(state, QD_WOODS_ALLY_FIRED, centre, 0);
}

void qd_woods_work_allies(QdWoodsState *state)
{
    QD_FOR_EACH(QdEnemy, enemy, state->enemies)
        enemy->pace = 100;
    int32_t searches = 0;
    // The first to be served changes every tick, so that none is starved of searches.
    for (guint i = 0; i < state->allies->len && state->enemies->len > 0; i++) {
        QdAlly *ally = &g_array_index(state->allies, QdAlly,
                                      ((guint)state->tick * MAX_SEARCHES + i) % state->allies->len);
        const QdAllyStats *stats = &qd_ally_stats[ally->kind][ally->rank];
        if (state->tick < ally->ready_at || stats->range == 0)
            continue;
        if (ally->kind == QD_SLOWER || ally->kind == QD_BLOCKER)
            affect_all_round(state, ally, stats);
        else if (ally->kind == QD_SHOOTER || searches++ < MAX_SEARCHES)
            shoot(state, ally, stats);
    }
}

static QdPoint cell_of(const QdCommand *command)
{
    const int32_t *xy = command->arguments + (command->verb == QD_WOODS_PLACE);
    return (QdPoint){xy[0], xy[1]};
}

static bool is_in_the_way(const QdWoodsState *state, QdAllyKind kind, QdPoint cell)
{
    const QdRect ground = qd_rect_scale(qd_rect_of_cell(cell), QD_WOODS_CELL);
    bool found =
        kind == QD_BLOCKER && qd_rect_overlaps(ground, qd_woods_square(state->hero.at, QD_HERO_REACH));
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies)
        found |= qd_rect_overlaps(ground, qd_woods_square(enemy->at, QD_ENEMY_REACH));
    return found;
}

static bool is_free_ground(const QdWoodsState *state, QdPoint cell)
{
    bool is_free = qd_costs_get(&state->terrain.open, cell) != 0;
    QD_FOR_EACH(const QdRose, rose, state->roses)
        is_free &= !qd_point_equal(rose->cell, cell);
    QD_FOR_EACH(const QdGate, gate, state->gates)
        is_free &= !qd_point_equal(gate->cell, cell);
    return is_free;
}

// Whether the free cells round a cell are joined only through it. Most are not, and need no wider look.
static bool may_divide(const QdCosts *costs, QdPoint cell)
{
    const uint8_t *here = &costs->cells[qd_costs_index(costs, cell)];
    int32_t arcs = 0;
    for (int side = 0; side < QD_DIRECTIONS; side++) {
        const bool joins_next = here[qd_costs_offset(costs, side + QD_DIRECTIONS)] != 0 &&
                                here[qd_costs_offset(costs, (side + 1) % QD_DIRECTIONS)] != 0;
        arcs += here[qd_costs_offset(costs, side)] != 0 && !joins_next;
    }
    return arcs > 1;
}

static int32_t count_gates_with_a_way(const QdWoodsState *state, const QdCosts *costs)
{
    g_autofree uint32_t *regions = qd_costs_find_regions(costs);
    g_autoptr(GHashTable) with_rose = g_hash_table_new(NULL, NULL);
    QD_FOR_EACH(const QdRose, rose, state->roses) {
        if (rose->petals > 0)
            g_hash_table_add(with_rose, GUINT_TO_POINTER(regions[qd_costs_index(costs, rose->cell)]));
    }
    int32_t count = 0;
    QD_FOR_EACH(const QdGate, gate, state->gates)
        count +=
            g_hash_table_contains(with_rose, GUINT_TO_POINTER(regions[qd_costs_index(costs, gate->cell)]));
    return count;
}

static bool seals(const QdWoodsState *state, const QdCosts *costs, QdPoint cell)
{
    if (qd_costs_get(costs, cell) == 0 || !may_divide(costs, cell))
        return false;
    g_auto(QdCosts) after = qd_costs_copy(costs);
    after.cells[qd_costs_index(costs, cell)] = 0;
    return count_gates_with_a_way(state, &after) < count_gates_with_a_way(state, costs);
}

// As things are, or once the doors have all closed, or all opened.
static bool would_seal(const QdWoodsState *state, QdPoint cell)
{
    for (int are_open = 0; are_open <= 1 && state->runtime != NULL; are_open++) {
        g_auto(QdCosts) costs = qd_costs_copy(&state->terrain.open);
        if (qd_woods_set_doors(state, &costs, are_open) && seals(state, &costs, cell))
            return true;
    }
    return seals(state, &state->terrain.open, cell);
}

int32_t qd_woods_price(const QdWoodsState *state, const QdCommand *command)
{
    if (command->verb == QD_WOODS_PLACE)
        return qd_ally_stats[command->arguments[0]][0].price;
    const QdAlly *ally = qd_woods_ally_at(state, cell_of(command));
    if (ally == NULL)
        return 0;
    // Before the first wave, trying things out is free.
    if (command->verb == QD_WOODS_SELL)
        return state->wave == 0 ? -ally->spent : -ally->spent * REFUND_PERCENT / 100;
    return ally->rank + 1 < QD_ALLY_RANKS ? qd_ally_stats[ally->kind][ally->rank + 1].price : 0;
}

static QdRefusal judge_placement(const QdWoodsState *state, QdAllyKind kind, QdPoint cell)
{
    if (!state->offers[kind])
        return QD_NOT_OFFERED;
    if (!is_free_ground(state, cell))
        return QD_NO_GROUND;
    if (would_seal(state, cell))
        return QD_WOULD_SEAL;
    return is_in_the_way(state, kind, cell) ? QD_IN_THE_WAY : QD_ALLOWED;
}

QdRefusal qd_woods_judge(const QdWoodsState *state, const QdCommand *command)
{
    if (command->verb != QD_WOODS_PLACE && command->verb != QD_WOODS_UPGRADE &&
        command->verb != QD_WOODS_SELL)
        return QD_ALLOWED;
    const QdAlly *ally = qd_woods_ally_at(state, cell_of(command));
    QdRefusal refusal = QD_ALLOWED;
    if (command->verb == QD_WOODS_PLACE)
        refusal = judge_placement(state, (QdAllyKind)command->arguments[0], cell_of(command));
    else if (ally == NULL)
        refusal = QD_NO_ALLY;
    else if (command->verb == QD_WOODS_UPGRADE && ally->rank + 1 == QD_ALLY_RANKS)
        refusal = QD_TOP_RANK;
    return refusal == QD_ALLOWED && qd_woods_price(state, command) > state->acorns ? QD_TOO_DEAR : refusal;
}

const char *qd_refusal_message(QdRefusal refusal)
{
    static const char *const MESSAGES[] = {
        [QD_NOT_OFFERED] = N_("this level does not offer that ally"),
        [QD_NO_GROUND] = N_("an ally needs a free cell of grass or mud"),
        [QD_IN_THE_WAY] = N_("somebody is standing there"),
        [QD_TOO_DEAR] = N_("there are not enough acorns"),
        [QD_WOULD_SEAL] = N_("an ally there would seal off a gate from the roses"),
        [QD_NO_ALLY] = N_("there is no ally in that cell"),
        [QD_TOP_RANK] = N_("that ally is fully upgraded"),
    };
    return refusal == QD_ALLOWED ? NULL : _(MESSAGES[refusal]);
}

// No shot may be left inside a wall, or on its face.
static void catch_shots(QdWoodsState *state, QdPoint cell)
{
    const QdRect ground = qd_rect_grow(qd_rect_scale(qd_rect_of_cell(cell), QD_WOODS_CELL), 1);
    for (guint i = state->shots->len; i-- > 0;) {
        if (qd_rect_contains(ground, qd_missile_place(g_array_index(state->shots, QdShot, i).missile.at)))
            g_array_remove_index(state->shots, i);
    }
}

static QdAlly *place(QdWoodsState *state, QdAllyKind kind, QdPoint cell)
{
    const QdAlly ally = {
        .id = ++state->last_id, .kind = kind, .cell = cell, .acted_at = -QD_WOODS_TICKS_PER_SECOND};
    g_array_append_val(state->allies, ally);
    qd_woods_terrain_occupy(&state->terrain, cell, kind == QD_BLOCKER ? QD_WALLED : QD_OCCUPIED);
    if (kind == QD_BLOCKER)
        catch_shots(state, cell);
    return &g_array_index(state->allies, QdAlly, state->allies->len - 1);
}

void qd_woods_build(QdWoodsState *state, const QdCommand *command)
{
    const QdRefusal refusal = qd_woods_judge(state, command);
    if (refusal != QD_ALLOWED) {
        state->refusal = refusal;
        return;
    }
    const QdPoint cell = cell_of(command);
    const int32_t price = qd_woods_price(state, command);
    state->acorns -= price;
    qd_woods_emit(state, command->verb == QD_WOODS_SELL ? QD_WOODS_SOLD : QD_WOODS_PLACED,
                  qd_woods_centre(cell), -price);
    QdAlly *ally = command->verb == QD_WOODS_PLACE ? place(state, (QdAllyKind)command->arguments[0], cell)
                                                   : qd_woods_ally_at(state, cell);
    if (command->verb == QD_WOODS_SELL) {
        remove_ally(state, ally);
        return;
    }
    ally->rank += command->verb == QD_WOODS_UPGRADE;
    ally->spent += price;
    ally->health = qd_ally_stats[ally->kind][ally->rank].health;
}
