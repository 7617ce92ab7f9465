#include "games/woods/state.h"

#include "games/woods/crowd.h"
#include "games/woods/routes.h"
#include "games/woods/waves.h"
#include "level/query.h"
#include "script/runtime.h"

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
        } else if (qd_woods_object_kind(object) == QD_WOODS_GATE) {
            const QdGate gate = {
                object->cell, (int32_t)qd_item_number(&object->item, &qd_woods_gate_number),
                -QD_WOODS_TICKS_PER_SECOND,
                (size_t)(object_at - (const QdObject *const *)qd_level_items(level, QD_OBJECTS))};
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
    copy->runtime = qd_runtime_copy(state->runtime);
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
    qd_runtime_free(state->runtime);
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
