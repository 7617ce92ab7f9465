#include "games/woods/waves.h"

#include "base/work.h"
#include "games/woods/crowd.h"
#include "games/woods/enemies.h"
#include "script/power.h"

enum {
    /// A gate holds its next creature back while another is this near.
    GATE_ROOM = QD_WOODS_CELL / 2,
    MAX_NEAR = 16,
};

void qd_woods_add_default_waves(QdLevel *level)
{
    static const struct {
        int32_t wave, delay;
        QdEnemyKind kind;
        int32_t count;
        QdFixed spacing;
    } ROWS[] = {
        {1, 0, QD_GRUB, 6, QD_FIXED(2)},      {2, 0, QD_GRUB, 6, QD_FIXED(1.5)},
        {2, 6, QD_HOPPER, 5, QD_FIXED(1.5)},  {3, 0, QD_SHELLBACK, 3, QD_FIXED(4)},
        {3, 2, QD_GRUB, 8, QD_FIXED(1.5)},    {4, 0, QD_MUNCHER, 4, QD_FIXED(3)},
        {4, 5, QD_STALKER, 3, QD_FIXED(3)},   {5, 0, QD_HOPPER, 10, QD_FIXED(1)},
        {5, 3, QD_SHELLBACK, 4, QD_FIXED(3)}, {6, 0, QD_GRUB, 10, QD_FIXED(1.5)},
        {6, 6, QD_STAG, 1, QD_FIXED(1)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        QdItem *row = qd_level_append(level, qd_row_new(&qd_woods_schema, QD_WOODS_WAVE_ROWS));
        qd_item_set_number(row, &qd_wave_number, ROWS[i].wave);
        qd_item_set_number(row, &qd_wave_delay, ROWS[i].delay * QD_FIXED_ONE);
        qd_item_set_number(row, &qd_wave_enemy, ROWS[i].kind);
        qd_item_set_number(row, &qd_wave_count, ROWS[i].count);
        qd_item_set_number(row, &qd_wave_spacing, ROWS[i].spacing);
    }
}

static int compare_waves(const void *a, const void *b)
{
    return ((const QdSquad *)a)->wave - ((const QdSquad *)b)->wave;
}

void qd_woods_read_waves(QdWoodsState *state, const QdLevel *level)
{
    g_autoptr(QdLevel) table = qd_level_copy(level);
    if (qd_level_count(table, QD_WOODS_WAVE_ROWS) == 0)
        qd_woods_add_default_waves(table);
    QD_FOR_ITEMS(QdItem, row, table, QD_WOODS_WAVE_ROWS) {
        const QdSquad squad = {
            .wave = (int32_t)qd_item_number(row, &qd_wave_number),
            .delay = (int32_t)qd_fixed_scale(qd_item_number(row, &qd_wave_delay), QD_WOODS_TICKS_PER_SECOND),
            .gate = (int32_t)qd_item_number(row, &qd_wave_gate),
            .kind = (QdEnemyKind)qd_item_number(row, &qd_wave_enemy),
            .count = (int32_t)qd_item_number(row, &qd_wave_count),
            .spacing =
                (int32_t)qd_fixed_scale(qd_item_number(row, &qd_wave_spacing), QD_WOODS_TICKS_PER_SECOND),
        };
        g_array_append_val(state->squads, squad);
    }
    g_array_sort(state->squads, compare_waves);
    int32_t written = 0;
    QD_FOR_EACH(QdSquad, squad, state->squads) {
        state->waves += squad->wave != written;
        written = squad->wave;
        squad->wave = state->waves;
    }
}

int32_t qd_woods_early_reward(const QdWoodsState *state)
{
    if (state->wave == 0 || state->wave == state->waves)
        return 0;
    return CLAMP(state->next_wave_at - state->tick, 0, state->wave_gap) / QD_WOODS_TICKS_PER_SECOND;
}

void qd_woods_call_wave(QdWoodsState *state)
{
    if (state->wave == state->waves)
        return;
    const int32_t reward = qd_woods_early_reward(state);
    state->acorns += reward;
    state->wave++;
    int32_t length = 0;
    QD_FOR_EACH(QdSquad, squad, state->squads) {
        if (squad->wave == state->wave) {
            squad->due = state->tick + squad->delay;
            length = MAX(length, squad->delay + (squad->count - 1) * squad->spacing);
        }
    }
    state->next_wave_at = state->tick + length + state->wave_gap;
    qd_woods_emit(state, QD_WOODS_WAVE_BEGAN, state->hero.at, reward);
}

static bool has_room(const QdWoodsState *state, const QdGate *gate)
{
    const QdPoint centre = qd_woods_centre(gate->cell);
    QdEnemy *near[MAX_NEAR];
    const size_t count = qd_woods_enemies_in(state, qd_woods_square(centre, GATE_ROOM), near, MAX_NEAR);
    for (size_t i = 0; i < count; i++) {
        if (qd_length(near[i]->at.x - centre.x, near[i]->at.y - centre.y) < GATE_ROOM - QD_WOODS_SIXTEENTH)
            return false;
    }
    // A script may have walled it up.
    return gate->opened_at != state->tick && qd_costs_get(&state->terrain.open, gate->cell) != 0;
}

// The squad's gates take turns. One that is crowded loses its turn, and the creature tries the next a tick
// later.
static void send(QdWoodsState *state, QdSquad *squad)
{
    for (guint tries = 0; tries < state->gates->len; tries++) {
        QdGate *gate = &g_array_index(state->gates, QdGate, squad->next_gate++ % state->gates->len);
        qd_work_add(1, 4);
        if (squad->gate != QD_EVERY_GATE && squad->gate != gate->number)
            continue;
        if (qd_object_works(state->runtime, gate->object) && has_room(state, gate)) {
            qd_woods_add_enemy(state, squad->kind, qd_woods_centre(gate->cell), squad->wave);
            gate->opened_at = state->tick;
            squad->sent++;
            squad->due = state->tick + squad->spacing;
        }
        return;
    }
}

void qd_woods_send_waves(QdWoodsState *state)
{
    if (state->wave > 0 && state->tick >= state->next_wave_at)
        qd_woods_call_wave(state);
    QD_FOR_EACH(QdSquad, squad, state->squads) {
        if (squad->wave <= state->wave && squad->sent < squad->count && squad->due <= state->tick)
            send(state, squad);
    }
}

bool qd_woods_has_sent_all(const QdWoodsState *state)
{
    QD_FOR_EACH(const QdSquad, squad, state->squads) {
        if (squad->sent < squad->count)
            return false;
    }
    return true;
}
