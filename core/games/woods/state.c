#include "games/woods/state.h"

#include "level/query.h"
#include "path/work.h"

enum {
    /// The cells of each field that a tick may settle. A level of 100 x 100 gets its new routes at once.
    CELLS_PER_TICK = 10000,
};

static void read_objects(QdWoodsState *state, const QdLevel *level)
{
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (!qd_rect_contains(qd_level_bounds(level), object->cell))
            continue;
        if (qd_woods_object_kind(object) == QD_WOODS_HERO) {
            state->hero.at = state->hero.previous = qd_woods_centre(object->cell);
        } else if (qd_woods_object_kind(object) == QD_WOODS_ROSE) {
            const int32_t petals = (int32_t)qd_item_number(&object->item, &qd_woods_petals);
            const QdRose rose = {object->cell, petals, petals};
            g_array_append_val(state->roses, rose);
            state->petals += petals;
        } else {
            const QdGate gate = {object->cell, (int32_t)qd_item_number(&object->item, &qd_woods_gate_number),
                                 -QD_WOODS_TICKS_PER_SECOND};
            g_array_append_val(state->gates, gate);
        }
    }
    state->full_petals = state->petals;
}

QdWoodsState *qd_woods_state_new(const QdLevel *level)
{
    QdWoodsState *state = g_new(QdWoodsState, 1);
    *state = (QdWoodsState){
        .shot_speed = qd_level_setting(level, &qd_woods_shot_speed),
        .shot_bounces = (int32_t)qd_level_setting(level, &qd_woods_shot_bounces),
        .wave_gap = (int32_t)qd_level_setting(level, &qd_woods_wave_gap) * QD_WOODS_TICKS_PER_SECOND,
        .growth = (int32_t)qd_level_setting(level, &qd_woods_growth),
        .acorns = (int32_t)qd_level_setting(level, &qd_woods_acorns),
        .terrain = qd_woods_terrain_new(level),
        .enemies = g_array_new(FALSE, FALSE, sizeof(QdEnemy)),
        .allies = g_array_new(FALSE, FALSE, sizeof(QdAlly)),
        .shots = g_array_new(FALSE, FALSE, sizeof(QdShot)),
        .roses = g_array_new(FALSE, FALSE, sizeof(QdRose)),
        .gates = g_array_new(FALSE, FALSE, sizeof(QdGate)),
        .squads = g_array_new(FALSE, FALSE, sizeof(QdSquad)),
    };
    for (int kind = 0; kind < QD_ALLY_KINDS; kind++)
        state->offers[kind] = qd_level_setting(level, &qd_woods_offers[kind]) != 0;
    const QdCosts *costs = &state->terrain.open;
    state->crowd = g_new0(int32_t, qd_woods_crowd_size(state));
    read_objects(state, level);
    qd_woods_read_waves(state, level);
    state->open.field = qd_woods_field_to_roses(state, costs);
    state->siege.field = qd_woods_field_to_roses(state, &state->terrain.siege);
    state->hunt.field = qd_field_new(costs);
    state->hunted_cell = (QdPoint){-1, -1};
    return state;
}

QdWoodsState *qd_woods_state_copy(const QdWoodsState *state)
{
    QdWoodsState *copy = g_memdup2(state, sizeof *state);
    copy->terrain = qd_woods_terrain_copy(&state->terrain);
    copy->open.field = qd_field_copy(state->open.field);
    copy->siege.field = qd_field_copy(state->siege.field);
    copy->hunt.field = qd_field_copy(state->hunt.field);
    copy->crowd = g_memdup2(state->crowd, qd_woods_crowd_size(state) * sizeof *state->crowd);
    GArray **lists[] = {&copy->enemies, &copy->allies, &copy->shots,
                        &copy->roses,   &copy->gates,  &copy->squads};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = g_array_copy(*lists[i]);
    return copy;
}

void qd_woods_state_free(QdWoodsState *state)
{
    qd_woods_terrain_clear(&state->terrain);
    qd_field_free(state->open.field);
    qd_field_free(state->siege.field);
    qd_field_free(state->hunt.field);
    g_free(state->crowd);
    GArray *lists[] = {state->enemies, state->allies, state->shots,
                       state->roses,   state->gates,  state->squads};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_unref(lists[i]);
    g_free(state);
}

void qd_woods_emit(QdWoodsState *state, QdWoodsEvent kind, QdPoint at, int32_t amount)
{
    if (state->n_events < QD_MAX_WOODS_EVENTS)
        state->events[state->n_events++] =
            (QdEvent){.kind = (int32_t)kind,
                      .at = {at.x / QD_WOODS_SIXTEENTH, at.y / QD_WOODS_SIXTEENTH},
                      .amount = amount,
                      .sound = (int32_t)kind};
}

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

static void fire(QdWoodsState *state, QdFixed degrees)
{
    QdHero *hero = &state->hero;
    if (state->tick < hero->ready_at || state->tick < hero->dazed_until)
        return;
    hero->ready_at = state->tick + QD_HERO_RELOAD;
    hero->aim = degrees;
    qd_woods_shoot(state, hero->at, degrees,
                   &(QdAllyStats){.damage = QD_HERO_DAMAGE, .bounces = state->shot_bounces});
    qd_woods_emit(state, QD_WOODS_FIRED, hero->at, 0);
}

static void obey(QdWoodsState *state, const QdCommand *command)
{
    if (command->verb < QD_WOODS_RELEASE)
        state->hero.held |= 1U << command->verb;
    else if (command->verb < QD_WOODS_FIRE)
        state->hero.held &= ~(1U << (command->verb - QD_WOODS_RELEASE));
    else if (command->verb == QD_WOODS_FIRE)
        fire(state, command->arguments[0]);
    else if (command->verb == QD_WOODS_WAVE)
        qd_woods_call_wave(state);
    else
        qd_woods_build(state, command);
}

void qd_woods_step(QdWoodsState *state, const QdCommands *commands)
{
    state->n_events = 0;
    state->refusal = QD_ALLOWED;
    for (size_t i = 0; i < commands->length; i++)
        obey(state, &commands->list[i]);
    qd_woods_move_hero(state);
    qd_woods_work_allies(state);
    qd_woods_move_shots(state);
    qd_woods_send_waves(state);
    qd_woods_update_routes(state, CELLS_PER_TICK);
    qd_woods_move_enemies(state);
    qd_work_add(2 + state->enemies->len + state->shots->len, 100);
    qd_work_add(state->squads->len + state->allies->len + state->roses->len, 4);
    state->tick++;
    state->is_over = state->petals == 0 || (state->enemies->len == 0 && qd_woods_has_sent_all(state));
    if (state->is_over)
        qd_woods_emit(state, state->petals > 0 ? QD_WOODS_WON : QD_WOODS_LOST, state->hero.at, 0);
}
