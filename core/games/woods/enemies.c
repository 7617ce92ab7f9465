#include "games/woods/enemies.h"

#include "base/work.h"
#include "games/woods/allies.h"
#include "games/woods/crowd.h"
#include "games/woods/hero.h"
#include "games/woods/routes.h"
#include "games/woods/scripting.h"

#define SPEED(cells_a_second) (QD_CELLS(cells_a_second) / QD_WOODS_TICKS_PER_SECOND)

const QdEnemyStats qd_enemy_stats[QD_ENEMY_KINDS] = {
    [QD_GRUB] = {30, SPEED(1.3), 3, 1, QD_CELLS(0.38), 8},
    [QD_HOPPER] = {18, SPEED(2.7), 3, 1, QD_CELLS(0.38), 6},
    [QD_SHELLBACK] = {40, SPEED(1.0), 6, 2, QD_CELLS(0.39), 8, .is_armoured = true},
    [QD_MUNCHER] = {50, SPEED(1.1), 5, 2, QD_CELLS(0.39), 24, .breaks_through = true},
    [QD_STALKER] = {30, SPEED(2.1), 5, 1, QD_CELLS(0.38), 8, .hunts = true},
    [QD_STAG] = {700, SPEED(0.6), 50, 10, QD_CELLS(0.6), 60, .breaks_through = true},
};

enum {
    /// How many cells of its route an enemy looks along for a straight line, and how often.
    LOOK_AHEAD = 4,
    PLAN_TICKS = 8,
    BITE_TICKS = 30,
    BRAMBLE_TOUGHNESS = 720,
    SATED_TICKS = 6 * QD_WOODS_TICKS_PER_SECOND,
    /// After these it goes for the rose, or a far hero would keep it turning back for ever.
    MAX_POUNCES = 2,
    TOUCH = QD_CELLS(0.62),
    /// How near two may come: the one that gives way keeps to ELBOW, and the other to SQUEEZE. No step goes
    /// within CRUSH.
    ELBOW = QD_CELLS(0.6),
    SQUEEZE = QD_CELLS(0.2),
    CRUSH = QD_CELLS(0.1),
    MAX_NEAR = 24,
};

void qd_woods_add_enemy(QdWoodsState *state, QdEnemyKind kind, QdPoint at, int32_t wave)
{
    const int32_t health = qd_enemy_stats[kind].health * (100 + state->growth * (wave - 1)) / 100;
    const QdEnemy enemy = {.id = ++state->last_id,
                           .kind = kind,
                           .at = at,
                           .previous = at,
                           .waypoint = qd_woods_cell(at),
                           .distance = QD_UNREACHED,
                           .health = health,
                           .full_health = health,
                           .pace = 100,
                           .wave = wave,
                           .origin = at,
                           .hurt_at = -QD_WOODS_TICKS_PER_SECOND};
    g_array_append_val(state->enemies, enemy);
}

void qd_woods_hurt(QdWoodsState *state, QdEnemy *enemy, int32_t damage)
{
    enemy->health -= damage;
    enemy->hurt_at = state->tick;
    if (enemy->health > 0)
        return;
    // Scripts can summon and beat creatures without end.
    state->acorns = MIN(state->acorns + qd_enemy_stats[enemy->kind].reward, INT32_MAX / 2);
    qd_woods_emit(state, QD_WOODS_BEATEN, enemy->at, qd_enemy_stats[enemy->kind].reward);
}

void qd_woods_wear(QdWoodsState *state, QdPoint cell)
{
    qd_woods_terrain_wear(&state->terrain, cell);
    if (state->runtime != NULL)
        qd_woods_note_worn(state, cell);
    qd_woods_emit(state,
                  qd_woods_terrain_cell(&state->terrain, cell)->hits > 0 ? QD_WOODS_BRAMBLE_WORN
                                                                         : QD_WOODS_BRAMBLE_GONE,
                  qd_woods_centre(cell), 0);
}

// Whether a body can go straight to a cell's centre without touching a cell that is blocked, or dearer than
// the route that it cuts short.
static bool is_straight(const QdCosts *costs, QdPoint from, QdPoint cell, uint8_t dearest)
{
    const QdPoint to = qd_woods_centre(cell);
    const QdPoint span = qd_point_sub(to, from);
    const int64_t clearance = (int64_t)(QD_WOODS_CELL / 2 + QD_ENEMY_REACH) * (ABS(span.x) + ABS(span.y));
    const QdRect cells = qd_rect_coarsen(
        qd_rect_union(qd_woods_square(from, QD_ENEMY_REACH), qd_woods_square(to, QD_ENEMY_REACH)),
        QD_WOODS_CELL);
    QD_FOR_CELLS(other, cells) {
        const uint8_t cost = costs->cells[qd_costs_index(costs, other)];
        if (cost != 0 && cost <= dearest)
            continue;
        const QdPoint offset = qd_point_sub(qd_woods_centre(other), from);
        if (ABS((int64_t)offset.x * span.y - (int64_t)offset.y * span.x) < clearance)
            return false;
    }
    return true;
}

static bool is_hunting(const QdWoodsState *state, const QdEnemy *enemy, QdPoint cell)
{
    return qd_enemy_stats[enemy->kind].hunts && enemy->pounces < MAX_POUNCES &&
           state->tick >= enemy->sated_until &&
           qd_point_distance(cell, state->hunted_cell) <= 2 * QD_HUNT_CELLS &&
           qd_field_distance(state->hunt.field, cell) != QD_UNREACHED;
}

static void plan(const QdWoodsState *state, QdEnemy *enemy, QdPoint cell)
{
    const QdCosts *costs = &state->terrain.open;
    enemy->is_hunting = is_hunting(state, enemy, cell);
    const QdField *field =
        enemy->is_hunting ? state->hunt.field : qd_woods_field_for(state, enemy->kind, cell);
    enemy->distance = qd_field_distance(field, cell);
    enemy->waypoint = qd_field_next(field, cell);
    uint8_t dearest = MAX(qd_costs_get(costs, cell), qd_costs_get(costs, enemy->waypoint));
    for (int32_t i = 1; i < LOOK_AHEAD && qd_costs_get(costs, enemy->waypoint) != 0; i++) {
        const QdPoint further = qd_field_next(field, enemy->waypoint);
        dearest = MAX(dearest, qd_costs_get(costs, further));
        if (qd_point_equal(further, enemy->waypoint) || !is_straight(costs, enemy->at, further, dearest))
            break;
        enemy->waypoint = further;
    }
}

static void bite(QdWoodsState *state, QdEnemy *enemy)
{
    const int32_t strength = qd_enemy_stats[enemy->kind].bite;
    const QdWoodsCell *cell = qd_woods_terrain_cell(&state->terrain, enemy->waypoint);
    enemy->bites++;
    if (cell->hits > 0 && enemy->bites % (BRAMBLE_TOUGHNESS / strength) == 0)
        qd_woods_wear(state, enemy->waypoint);
    else if (cell->occupant != QD_VACANT && enemy->bites % BITE_TICKS == 0)
        qd_woods_bite_ally(state, qd_woods_ally_at(state, enemy->waypoint), strength);
}

static void take_petals(QdWoodsState *state, QdEnemy *enemy, QdPoint cell)
{
    qd_work_add(state->roses->len, 1);
    QD_FOR_EACH(QdRose, rose, state->roses) {
        if (rose->petals == 0 || !qd_point_equal(rose->cell, cell))
            continue;
        const int32_t taken = MIN(rose->petals, qd_enemy_stats[enemy->kind].petals);
        rose->petals -= taken;
        state->petals -= taken;
        state->terrain.version += rose->petals == 0;
        enemy->health = 0;
        qd_woods_emit(state, QD_WOODS_PETAL_LOST, qd_woods_centre(cell), taken);
        qd_woods_emit(state, QD_WOODS_GOT_THROUGH, enemy->origin, enemy->wave);
        return;
    }
}

static void pounce(QdWoodsState *state, QdEnemy *enemy)
{
    const QdHero *hero = &state->hero;
    if (qd_length(hero->at.x - enemy->at.x, hero->at.y - enemy->at.y) > TOUCH)
        return;
    enemy->sated_until = state->tick + SATED_TICKS;
    enemy->pounces++;
    enemy->is_hunting = false;
    enemy->distance = QD_UNREACHED;
    qd_woods_daze_hero(state);
}

// Once the last rose that it could reach has fallen, waiting would leave the level with no end.
static bool has_nothing_left(const QdWoodsState *state, QdPoint cell)
{
    if (state->siege.version != state->terrain.version || qd_field_is_working(state->siege.field) ||
        qd_field_distance(state->siege.field, cell) != QD_UNREACHED)
        return false;
    qd_work_add(state->roses->len, 1);
    QD_FOR_EACH(const QdRose, rose, state->roses) {
        if (rose->petals == 0)
            return true;
    }
    return false;
}

static bool is_due_to_plan(const QdWoodsState *state, const QdEnemy *enemy)
{
    return (state->tick + enemy->id) % PLAN_TICKS == 0 ||
           qd_point_equal(qd_woods_cell(enemy->at), enemy->waypoint);
}

// Sets the step that it would take alone, and does whatever it has arrived at.
static void act(QdWoodsState *state, QdEnemy *enemy, int32_t speed)
{
    const QdPoint cell = qd_woods_cell(enemy->at);
    if (is_due_to_plan(state, enemy))
        plan(state, enemy, cell);
    const bool hunts = enemy->is_hunting;
    const bool is_on_hero = hunts && qd_point_equal(enemy->waypoint, state->hunted_cell);
    const QdPoint way =
        qd_point_sub(is_on_hero ? state->hero.at : qd_woods_centre(enemy->waypoint), enemy->at);
    const int64_t length = qd_length(way.x, way.y);
    const bool waits = enemy->distance == QD_UNREACHED || length <= speed;
    enemy->heading = waits ? (QdPoint){0, 0}
                           : (QdPoint){(int32_t)((int64_t)way.x * speed / length),
                                       (int32_t)((int64_t)way.y * speed / length)};
    if (qd_costs_get(&state->terrain.open, enemy->waypoint) == 0 &&
        length < QD_WOODS_CELL + QD_WOODS_SIXTEENTH)
        bite(state, enemy);
    else
        enemy->bites = 0;
    if (hunts)
        pounce(state, enemy);
    else if (enemy->distance == 0)
        take_petals(state, enemy, cell);
    else if (enemy->distance == QD_UNREACHED && has_nothing_left(state, cell))
        enemy->health = 0;
}

// Right of way follows one order over all enemies, so the first in that order always gets through.
static bool gives_way(const QdEnemy *enemy, const QdEnemy *other)
{
    return other->distance != enemy->distance ? other->distance < enemy->distance : other->id < enemy->id;
}

// It edges past whoever is in front, on the side that it is on already, where there is room.
static QdPoint sidestep(QdPoint heading, QdPoint away)
{
    const int32_t side = (int64_t)heading.x * away.y - (int64_t)heading.y * away.x >= 0 ? 1 : -1;
    return (QdPoint){-heading.y * side / 2, heading.x * side / 2};
}

static QdPoint step_in_crowd(const QdEnemy *enemy, int32_t speed, QdEnemy *const *near, size_t count)
{
    qd_work_add((int64_t)count, 25);
    QdLongPoint push = {0, 0};
    QdPoint step = enemy->heading;
    for (size_t i = 0; i < count; i++) {
        if (near[i] == enemy)
            continue;
        // The nudge parts two that are on one point.
        const QdPoint away =
            qd_point_add(qd_point_sub(enemy->at, near[i]->at), QD_NEIGHBOUR_STEPS[enemy->id % QD_NEIGHBOURS]);
        const int64_t gap = MAX(qd_length(away.x, away.y), 1);
        const bool yields = gives_way(enemy, near[i]);
        const int64_t overlap = MAX((yields ? ELBOW : SQUEEZE) - gap, 0);
        push = (QdLongPoint){push.x + away.x * overlap / gap / 4, push.y + away.y * overlap / gap / 4};
        if (yields && gap < ELBOW &&
            (int64_t)away.x * enemy->heading.x + (int64_t)away.y * enemy->heading.y < 0)
            step = sidestep(enemy->heading, away);
    }
    const int64_t max = speed * 3 / 2;
    const int64_t force = MAX(qd_length(push.x, push.y), MAX(max, 1));
    return (QdPoint){step.x + (int32_t)(push.x * max / force), step.y + (int32_t)(push.y * max / force)};
}

// Along one axis, ending flush against a blocked cell. `along` and `across` are the strides of the two axes.
static int32_t slide(const QdCosts *costs, int32_t at, int32_t by, int32_t beside, int32_t along,
                     int32_t across)
{
    const int32_t front = by > 0 ? QD_ENEMY_REACH - 1 : -QD_ENEMY_REACH;
    const int32_t entered = qd_floor_div(at + by + front, QD_WOODS_CELL);
    const uint8_t *line = costs->cells + (ptrdiff_t)(entered + 1) * along + across;
    if (line[(ptrdiff_t)((beside - QD_ENEMY_REACH) / QD_WOODS_CELL) * across] != 0 &&
        line[(ptrdiff_t)((beside + QD_ENEMY_REACH - 1) / QD_WOODS_CELL) * across] != 0)
        return at + by;
    return by > 0 ? entered * QD_WOODS_CELL - QD_ENEMY_REACH : (entered + 1) * QD_WOODS_CELL + QD_ENEMY_REACH;
}

static void move(QdWoodsState *state, QdEnemy *enemy)
{
    const QdCosts *costs = &state->terrain.open;
    const int32_t speed =
        qd_enemy_stats[enemy->kind].speed * enemy->pace /
        (qd_woods_is_mud(&state->terrain, enemy->at) || state->tick < enemy->slow_until ? 200 : 100);
    act(state, enemy, speed);
    QdEnemy *near[MAX_NEAR];
    const size_t count = qd_woods_enemies_in(state, qd_woods_square(enemy->at, ELBOW), near, MAX_NEAR);
    const QdPoint step = step_in_crowd(enemy, speed, near, count);
    QdPoint to = {slide(costs, enemy->at.x, step.x, enemy->at.y, 1, costs->stride), 0};
    to.y = slide(costs, enemy->at.y, step.y, to.x, costs->stride, 1);
    for (size_t i = 0; i < count; i++) {
        if (near[i] != enemy &&
            qd_point_distance(to, near[i]->at) < MIN(qd_point_distance(enemy->at, near[i]->at), CRUSH))
            return;
    }
    enemy->at = to;
}

static void fetch(const QdWoodsState *state, const QdEnemy *enemy)
{
    qd_woods_terrain_fetch(&state->terrain, enemy->at);
    if (is_due_to_plan(state, enemy))
        qd_field_fetch(qd_enemy_stats[enemy->kind].breaks_through ? state->siege.field : state->open.field,
                       qd_woods_cell(enemy->at));
}

void qd_woods_move_enemies(QdWoodsState *state)
{
    QD_FOR_EACH(QdEnemy, enemy, state->enemies)
        enemy->previous = enemy->at;
    QD_FOR_EACH(QdEnemy, enemy, state->enemies) {
        if (enemy + QD_FETCH_AHEAD < enemy_first + state->enemies->len)
            fetch(state, enemy + QD_FETCH_AHEAD);
        if (enemy->health > 0)
            move(state, enemy);
    }
    qd_woods_unfile_crowd(state);
    guint kept = 0;
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        if (enemy->health > 0)
            g_array_index(state->enemies, QdEnemy, kept++) = *enemy;
    }
    g_array_set_size(state->enemies, kept);
    qd_woods_sort_crowd(state);
    qd_woods_file_crowd(state);
}
