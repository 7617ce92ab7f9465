#include "sim/wire-marks.h"

#include "base/trig.h"
#include "script/power.h"
#include "sim/script-things.h"

enum {
    /// More than this could not be told apart.
    MAX_MARKS = 4000,
    MAX_PULSES_A_WIRE = 32,
    PULSE_SPACING = QD_FINE * 3 / 2,
    PULSE_CELLS_A_SECOND = 4,
    /// Power and signals may last only one tick, so each is shown for this long.
    AFTERGLOW_MILLISECONDS = 700,
    IDLE_STRENGTH = 60,
};

bool qd_session_has_wires_or_signals(const QdSession *session)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    return runtime != NULL &&
           (runtime->setting->outputs->len > 0 || runtime->setting->program->signals->len > 0);
}

// In per cent of the afterglow.
static int32_t age_of(const QdRuntime *runtime, int32_t tick)
{
    const int64_t milliseconds = (int64_t)(runtime->tick - tick) * 1000 / qd_runtime_rate(runtime);
    return (int32_t)MIN(milliseconds * 100 / AFTERGLOW_MILLISECONDS, 100);
}

static QdPoint place_of(const QdRuntime *runtime, int32_t terminal)
{
    const QdActor *actor = qd_living_actor(runtime, qd_terminal(runtime, terminal)->actor);
    return actor != NULL ? qd_fine_point(qd_box_anchor(actor->body), QD_SCRIPT_CELL)
                         : qd_fine_centre(qd_terminal_cell(runtime, terminal));
}

static void mark_pulses(const QdRuntime *runtime, QdPoint from, QdPoint to, int32_t sent_at, QdMarks *marks)
{
    const QdPoint span = qd_point_sub(to, from);
    const int64_t length = qd_length(span.x, span.y);
    const int64_t spacing = MAX(PULSE_SPACING, length / MAX_PULSES_A_WIRE);
    const int64_t travelled =
        (int64_t)(runtime->tick - sent_at) * PULSE_CELLS_A_SECOND * QD_FINE / qd_runtime_rate(runtime);
    for (int64_t along = travelled % spacing; along < length; along += spacing)
        qd_mark_spot(marks, QD_MARK_DOT, QD_HUE_WARM,
                     (QdPoint){from.x + (int32_t)(span.x * along / length),
                               from.y + (int32_t)(span.y * along / length)},
                     QD_FINE / 10);
}

static void mark_wires_from(const QdRuntime *runtime, int32_t sender, QdRect view, QdMarks *marks)
{
    const QdTerminal *terminal = qd_terminal(runtime, sender);
    const QdCircuit *circuit = &runtime->circuits[sender];
    const bool glows = circuit->is_on || (circuit->sent_at > 0 && age_of(runtime, circuit->sent_at) < 100);
    const QdPoint from = place_of(runtime, sender);
    for (guint i = 0; i < terminal->n_outputs && marks->len < MAX_MARKS; i++) {
        const QdPoint to = place_of(
            runtime, (int32_t)g_array_index(runtime->setting->outputs, guint, terminal->first_output + i));
        if (!qd_rect_overlaps(qd_rect_between(from, to), view))
            continue;
        qd_mark(marks, circuit->is_on ? QD_MARK_LINE : QD_MARK_DASHED_LINE,
                glows ? QD_HUE_WARM : QD_HUE_PLAIN, from, to)
            ->strength = glows ? QD_FULL_STRENGTH : IDLE_STRENGTH;
        if (glows)
            mark_pulses(runtime, from, to, circuit->sent_at, marks);
    }
}

static void mark_ring(QdPoint centre, int32_t radius, int32_t age, QdMarks *marks)
{
    if (marks->len < MAX_MARKS)
        qd_mark_spot(marks, QD_MARK_RING, QD_HUE_COOL, centre, radius)->strength = QD_FULL_STRENGTH - age / 2;
}

// A ring spreads from the sender, and one closes on each listener.
static void mark_sending(const QdRuntime *runtime, const QdSending *sending, QdRect cells, QdMarks *marks)
{
    const int32_t age = age_of(runtime, sending->tick);
    if (age == 100)
        return;
    const QdPoint from = qd_fine_point(sending->from, QD_SCRIPT_CELL);
    const int32_t closing = QD_FINE / 2 - QD_FINE * age / 300;
    mark_ring(from, QD_FINE / 3 + QD_FINE * age / 100, age, marks);
    qd_mark_label(marks, QD_HUE_COOL, (QdPoint){from.x, from.y + QD_FINE * 3 / 4}, "%s",
                  (QdName)runtime->setting->program->signals->pdata[sending->signal]);
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life == QD_ALIVE && !actor->definition->is_block &&
            (actor->definition->hears >> sending->signal & 1) != 0)
            mark_ring(qd_fine_point(qd_box_anchor(actor->body), QD_SCRIPT_CELL), closing, age, marks);
    }
    QD_FOR_FILLED(cell, runtime->residents, cells, 0) {
        const QdDefinition *block = qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->definition;
        if ((block->hears >> sending->signal & 1) != 0)
            mark_ring(qd_fine_centre(cell), closing, age, marks);
    }
}

void qd_mark_wires(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    if (runtime == NULL)
        return;
    for (guint i = 0; i < runtime->setting->terminals->len; i++)
        mark_wires_from(runtime, (int32_t)i, qd_rect_scale(cells, QD_FINE), marks);
    for (int32_t i = 0; i < runtime->n_sendings; i++)
        mark_sending(runtime, &runtime->sendings[i], cells, marks);
}
