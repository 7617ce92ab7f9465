#include "sim/event-log.h"

// A ring with a list for each tick. The new events are the multiset difference between this playing of a tick
// and all the earlier ones.

struct QdEventLog {
    int32_t first_tick, end_tick; ///< The ticks that it knows.
    GArray *raised[QD_EVENT_LOG_TICKS];
};

QdEventLog *qd_event_log_new(int32_t tick)
{
    QdEventLog *log = g_new(QdEventLog, 1);
    log->first_tick = log->end_tick = tick;
    for (size_t i = 0; i < QD_EVENT_LOG_TICKS; i++)
        log->raised[i] = g_array_new(FALSE, FALSE, sizeof(QdEvent));
    return log;
}

void qd_event_log_free(QdEventLog *log)
{
    for (size_t i = 0; i < QD_EVENT_LOG_TICKS; i++)
        g_array_unref(log->raised[i]);
    g_free(log);
}

// A corrected input may move an event a little or change its amount, and to a player it is still the same
// event.
static bool are_alike(const QdEvent *a, const QdEvent *b)
{
    return a->kind == b->kind && a->seat == b->seat && a->sound == b->sound;
}

static bool are_equal(const QdEvent *a, const QdEvent *b)
{
    return are_alike(a, b) && qd_point_equal(a->at, b->at) && a->amount == b->amount;
}

// Removes the events that match, in pairs, from both lists. `events` keeps its order.
static void cancel_pairs(GArray *events, GArray *earlier, bool (*match)(const QdEvent *, const QdEvent *))
{
    guint kept = 0;
    for (guint i = 0; i < events->len; i++) {
        const QdEvent event = g_array_index(events, QdEvent, i);
        guint twin = 0;
        while (twin < earlier->len && !match(&event, &g_array_index(earlier, QdEvent, twin)))
            twin++;
        if (twin < earlier->len)
            g_array_remove_index_fast(earlier, twin);
        else
            g_array_index(events, QdEvent, kept++) = event;
    }
    g_array_set_size(events, kept);
}

void qd_event_log_filter(QdEventLog *log, int32_t tick, const QdEvent *events, size_t count, GArray *fresh)
{
    for (; log->end_tick <= tick; log->end_tick++)
        g_array_set_size(log->raised[log->end_tick % QD_EVENT_LOG_TICKS], 0);
    log->first_tick = MAX(log->first_tick, log->end_tick - QD_EVENT_LOG_TICKS);
    if (tick < log->first_tick || count == 0)
        return;
    GArray *raised = log->raised[tick % QD_EVENT_LOG_TICKS];
    g_autoptr(GArray) earlier = g_array_copy(raised);
    g_autoptr(GArray) unmatched = g_array_sized_new(FALSE, FALSE, sizeof(QdEvent), (guint)count);
    g_array_append_vals(unmatched, events, (guint)count);
    cancel_pairs(unmatched, earlier, are_equal);
    cancel_pairs(unmatched, earlier, are_alike);
    g_array_append_vals(raised, unmatched->data, unmatched->len);
    g_array_append_vals(fresh, unmatched->data, unmatched->len);
}
