#include "sim/timeline.h"

#include "sim/debug-interface.h"
#include "sim/session-private.h"

enum {
    FIRST_INTERVAL = 32,
    RECALLED_SECONDS = 10,
};

typedef struct {
    QdState *state;
    QdBot *bots[QD_MAX_SEATS];
    size_t bytes;
} Moment;

/// Moment N is the game at tick N times the interval.
struct QdTimeline {
    GArray *moments;
    int32_t interval;
    size_t bytes;
};

static void drop(QdSession *session, const Moment *moment)
{
    session->game->free(moment->state);
    for (int i = 0; i < QD_MAX_SEATS; i++) {
        if (moment->bots[i] != NULL)
            session->game->bots->free(moment->bots[i]);
    }
    session->timeline->bytes -= moment->bytes;
}

static void keep_first(QdSession *session, guint count)
{
    GArray *moments = session->timeline->moments;
    for (guint i = count; i < moments->len; i++)
        drop(session, &g_array_index(moments, Moment, i));
    g_array_set_size(moments, MIN(count, moments->len));
}

static void thin_out(QdSession *session)
{
    GArray *moments = session->timeline->moments;
    for (guint i = 0; i < moments->len; i++) {
        if (i % 2 == 0)
            g_array_index(moments, Moment, i / 2) = g_array_index(moments, Moment, i);
        else
            drop(session, &g_array_index(moments, Moment, i));
    }
    g_array_set_size(moments, (moments->len + 1) / 2);
    session->timeline->interval *= 2;
}

void qd_timeline_note(QdSession *session)
{
    QdTimeline *timeline = session->timeline;
    const QdGame *game = session->game;
    if (session->status.tick % timeline->interval != 0)
        return;
    Moment moment = {game->copy(session->state),
                     .bytes = game->debug != NULL ? game->debug->weigh(session->state) : 0};
    for (int i = 0; i < QD_MAX_SEATS; i++) {
        if (session->bots[i] != NULL && game->bots->copy != NULL)
            moment.bots[i] = game->bots->copy(session->bots[i]);
    }
    g_array_append_val(timeline->moments, moment);
    timeline->bytes += moment.bytes;
    while (timeline->moments->len > QD_MAX_MOMENTS ||
           (timeline->bytes > QD_TIMELINE_BYTES && timeline->moments->len > 1))
        thin_out(session);
}

void qd_session_keep_timeline(QdSession *session)
{
    qd_session_record(session);
    session->timeline = g_new(QdTimeline, 1);
    *session->timeline = (QdTimeline){g_array_new(FALSE, FALSE, sizeof(Moment)), FIRST_INTERVAL};
    qd_timeline_note(session);
}

void qd_timeline_free(QdSession *session)
{
    keep_first(session, 0);
    g_array_unref(session->timeline->moments);
    g_clear_pointer(&session->timeline, g_free);
}

int32_t qd_session_length(const QdSession *session)
{
    return (int32_t)session->hashes->len;
}

size_t qd_session_timeline_size(const QdSession *session)
{
    return session->timeline->bytes;
}

void qd_timeline_branch(QdSession *session)
{
    const int32_t tick = session->status.tick;
    if (tick == qd_session_length(session))
        return;
    g_array_set_size(session->inputs, qd_inputs_count_before(session->inputs, tick));
    g_array_set_size(session->hashes, (guint)tick);
    keep_first(session, (guint)(tick / session->timeline->interval) + 1);
}

bool qd_session_redo(QdSession *session)
{
    const int32_t tick = session->status.tick;
    if (tick == qd_session_length(session))
        return false;
    // The bots think again, so that they are as they were. What they decide is in the recording already.
    qd_session_ask_bots(session);
    session->pending.length = 0;
    const QdInputs *inputs = session->inputs;
    for (guint i = qd_inputs_count_before(inputs, tick);
         i < inputs->len && g_array_index(inputs, QdInput, i).tick == tick; i++)
        qd_commands_add(&session->pending, g_array_index(inputs, QdInput, i).command);
    session->game->step(session->state, &session->pending);
    session->pending.length = 0;
    session->status = session->game->status(session->state);
    return true;
}

static void restore(QdSession *session, const Moment *moment)
{
    const QdGame *game = session->game;
    game->free(session->state);
    session->state = game->copy(moment->state);
    session->status = game->status(session->state);
    if (session->journal != NULL) {
        qd_session_set_journal(session, session->journal);
        qd_journal_forget_after(session->journal, session->status.tick);
    }
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (moment->bots[seat - 1] == NULL) {
            qd_session_set_seat(session, seat, session->who[seat - 1]);
        } else if (session->bots[seat - 1] != NULL) {
            game->bots->free(session->bots[seat - 1]);
            session->bots[seat - 1] = game->bots->copy(moment->bots[seat - 1]);
        }
    }
}

void qd_session_seek(QdSession *session, int32_t tick)
{
    const QdTimeline *timeline = session->timeline;
    const int32_t length = qd_session_length(session);
    tick = CLAMP(tick, 0, length);
    const int32_t index = tick / timeline->interval;
    if (session->status.tick > tick || session->status.tick < index * timeline->interval)
        restore(session, &g_array_index(timeline->moments, Moment, index));
    session->pending.length = 0;
    session->script_position = 0;
    while (session->status.tick < tick)
        qd_session_redo(session);
    qd_session_take_pause(session);
}

void qd_session_set_journal(QdSession *session, QdJournal *journal)
{
    const QdDebugInterface *debug = session->game->debug;
    session->journal = debug != NULL && debug->keep_journal != NULL ? journal : NULL;
    if (debug != NULL && debug->keep_journal != NULL)
        debug->keep_journal(session->state, journal);
}

void qd_session_rewrite_journal(QdSession *session)
{
    const int32_t tick = session->status.tick;
    if (session->journal == NULL)
        return;
    const int32_t first = MAX(tick - RECALLED_SECONDS * session->status.ticks_per_second, 0);
    restore(session, &g_array_index(session->timeline->moments, Moment, first / session->timeline->interval));
    qd_journal_forget_after(session->journal, -1);
    while (session->status.tick < tick)
        qd_session_redo(session);
    qd_session_take_pause(session);
}

bool qd_session_take_pause(QdSession *session)
{
    const bool wants = session->journal != NULL && session->journal->wants_pause;
    if (wants)
        session->journal->wants_pause = false;
    return wants;
}
