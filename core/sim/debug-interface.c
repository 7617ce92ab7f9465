#include "sim/debug-interface.h"

#include "base/i18n.h"
#include "sim/registry.h"

enum {
    CLICK_SLACK = QD_FINE / 4
};

const QdObject *qd_level_first_start(const QdLevel *level)
{
    const QdDebugInterface *debug = qd_game_of(level)->debug;
    const uint32_t seats = qd_game_seats(level);
    if (debug == NULL || seats == 0)
        return NULL;
    const size_t index = debug->find_start(level, g_bit_nth_lsf(seats, -1) + 1);
    return index < qd_level_count(level, QD_OBJECTS) ? qd_level_get(level, QD_OBJECTS, index) : NULL;
}

void qd_mark_plans(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdStatus *status = qd_session_status(session);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdPlan plan = qd_session_plan(session, seat);
        if (plan.mode == NULL || (status->out & qd_seat_bit(seat)) != 0)
            continue;
        const QdPoint at = qd_session_game(session)->debug->locate(qd_session_state(session), seat).at;
        // Paths that share cells lie side by side.
        const QdPoint lane = {(seat - 4) * QD_FINE / 24, (seat - 4) * QD_FINE / 24};
        QdPoint from = at;
        for (size_t i = 0; i < plan.length; i++) {
            if (i == 0 && qd_point_distance(plan.path[0], qd_fine_cell(at)) <= 1 && plan.length > 1 &&
                qd_point_distance(qd_fine_centre(plan.path[1]), at) <= QD_FINE)
                continue;
            const QdPoint to = qd_point_add(qd_fine_centre(plan.path[i]), lane);
            from = qd_mark(marks, QD_MARK_LINE, (QdHue)seat, from, to)->to;
        }
        if (plan.length > 0)
            qd_mark_spot(marks, QD_MARK_DOT, (QdHue)seat, from, QD_FINE / 8);
        qd_mark_label(marks, (QdHue)seat, (QdPoint){at.x, at.y - QD_FINE * 3 / 4}, "%s",
                      qd_translate("bot mode", plan.mode));
    }
}

static GArray *things_of(const QdSession *session)
{
    GArray *things = g_array_new(FALSE, FALSE, sizeof(QdThing));
    if (qd_session_game(session)->debug != NULL)
        qd_session_game(session)->debug->list_things(qd_session_state(session), things);
    return things;
}

int64_t qd_thing_at(const QdSession *session, QdPoint place)
{
    g_autoptr(GArray) things = things_of(session);
    for (int32_t slack = 0; slack <= CLICK_SLACK; slack += CLICK_SLACK) {
        const QdThing *found = NULL;
        for (guint i = 0; i < things->len; i++) {
            const QdThing *thing = &g_array_index(things, QdThing, i);
            if (qd_rect_contains(qd_rect_grow(thing->box, slack), place) &&
                (found == NULL || qd_rect_area(thing->box) < qd_rect_area(found->box)))
                found = thing;
        }
        if (found != NULL)
            return found->id;
    }
    return 0;
}

static guint index_of(const GArray *things, int64_t id)
{
    guint index = 0;
    while (index < things->len && g_array_index(things, QdThing, index).id != id)
        index++;
    return index;
}

int64_t qd_thing_after(const QdSession *session, int64_t id)
{
    g_autoptr(GArray) things = things_of(session);
    const guint next = index_of(things, id) + 1;
    return things->len > 0 ? g_array_index(things, QdThing, next < things->len ? next : 0).id : 0;
}

QdRect qd_thing_box(const QdSession *session, int64_t id)
{
    g_autoptr(GArray) things = things_of(session);
    const guint index = index_of(things, id);
    return index < things->len ? g_array_index(things, QdThing, index).box : (QdRect){0};
}

void qd_facts_add(GPtrArray *facts, const char *name, const char *format, ...)
{
    g_ptr_array_add(facts, g_strdup(name));
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(facts, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void qd_facts_add_pair(GPtrArray *facts, const char *name, QdPoint pair, int32_t cell)
{
    qd_facts_add(facts, name, "%.2f  %.2f", (double)pair.x / cell, (double)pair.y / cell);
}

void qd_facts_add_seconds(GPtrArray *facts, const char *name, int32_t ticks, int32_t ticks_per_second)
{
    // Translators: a number of seconds.
    qd_facts_add(facts, name, _("%.2f s"), (double)ticks / ticks_per_second);
}
