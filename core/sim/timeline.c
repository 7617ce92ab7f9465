#include "sim/timeline.h"

#include "script/power.h"
#include "sim/debug-interface.h"
#include "sim/session-private.h"
#include "sim/snapshot.h"

enum {
    FIRST_INTERVAL = 32,
    RECALLED_SECONDS = 10,
};

typedef struct {
    QdSnapshot *snapshot;
    size_t bytes;
} Keyframe;

typedef struct {
    int32_t tick;
    QdProd prod;
} PastProd;

/// Keyframe N is the game at tick N times the interval.
struct QdTimeline {
    GArray *keyframes;
    int32_t interval;
    size_t bytes;
    GArray *prods;
};

static void drop(QdTimeline *timeline, const Keyframe *keyframe)
{
    qd_snapshot_free(keyframe->snapshot);
    timeline->bytes -= keyframe->bytes;
}

static void keep_first(QdTimeline *timeline, guint count)
{
    GArray *keyframes = timeline->keyframes;
    for (guint i = count; i < keyframes->len; i++)
        drop(timeline, &g_array_index(keyframes, Keyframe, i));
    g_array_set_size(keyframes, MIN(count, keyframes->len));
}

static void thin_out(QdTimeline *timeline)
{
    GArray *keyframes = timeline->keyframes;
    for (guint i = 0; i < keyframes->len; i++) {
        if (i % 2 == 0)
            g_array_index(keyframes, Keyframe, i / 2) = g_array_index(keyframes, Keyframe, i);
        else
            drop(timeline, &g_array_index(keyframes, Keyframe, i));
    }
    g_array_set_size(keyframes, (keyframes->len + 1) / 2);
    timeline->interval *= 2;
}

void qd_timeline_note(QdSession *session)
{
    QdTimeline *timeline = session->timeline;
    const QdGame *game = session->game;
    if (session->status.tick % timeline->interval != 0)
        return;
    g_assert(timeline->keyframes->len == (guint)(session->status.tick / timeline->interval));
    const Keyframe keyframe = {qd_snapshot_new(session),
                               game->debug != NULL ? game->debug->weigh(session->state) : 0};
    g_array_append_val(timeline->keyframes, keyframe);
    timeline->bytes += keyframe.bytes;
    while (timeline->keyframes->len > QD_MAX_KEYFRAMES ||
           (timeline->bytes > QD_TIMELINE_BYTES && timeline->keyframes->len > 1))
        thin_out(timeline);
}

void qd_session_keep_timeline(QdSession *session)
{
    qd_session_record(session);
    session->timeline = g_new(QdTimeline, 1);
    *session->timeline = (QdTimeline){g_array_new(FALSE, FALSE, sizeof(Keyframe)), FIRST_INTERVAL,
                                      .prods = g_array_new(FALSE, FALSE, sizeof(PastProd))};
    qd_timeline_note(session);
}

void qd_timeline_free(QdTimeline *timeline)
{
    keep_first(timeline, 0);
    g_array_unref(timeline->keyframes);
    g_array_unref(timeline->prods);
    g_free(timeline);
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
    keep_first(session->timeline, (guint)(session->status.tick / session->timeline->interval) + 1);
    GArray *prods = session->timeline->prods;
    for (guint i = prods->len; i-- > 0;) {
        if (g_array_index(prods, PastProd, i).tick > session->status.tick)
            g_array_remove_index(prods, i);
    }
}

void qd_session_prod(QdSession *session, QdProd prod)
{
    const PastProd past = {session->status.tick, prod};
    g_array_append_val(session->timeline->prods, past);
}

void qd_timeline_apply_prods(QdSession *session)
{
    const GArray *prods = session->timeline->prods;
    for (guint i = 0; i < prods->len; i++) {
        const PastProd *past = &g_array_index(prods, PastProd, i);
        if (past->tick != session->status.tick)
            continue;
        QdRuntime *runtime = session->game->runtime(session->state);
        runtime->signals |= past->prod.signals;
        qd_terminal_switch(runtime, past->prod.terminal, past->prod.is_on, QD_NO_AMOUNT);
    }
}

// Fills in the recorded commands of the present tick.
static void recall_commands(QdSession *session)
{
    // The bots think again, so that they are as they were. What they decide is in the recording already.
    qd_session_ask_bots(session);
    session->pending.length = 0;
    const int32_t tick = session->status.tick;
    const QdInputs *inputs = session->inputs;
    for (guint i = qd_inputs_count_before(inputs, tick);
         i < inputs->len && g_array_index(inputs, QdInput, i).tick == tick; i++)
        qd_commands_add(&session->pending, g_array_index(inputs, QdInput, i).command);
}

bool qd_session_redo(QdSession *session)
{
    if (session->status.tick == qd_session_length(session))
        return false;
    qd_session_drop_pending(session);
    recall_commands(session);
    qd_session_apply(session, &session->pending);
    session->pending.length = 0;
    return true;
}

static void restore_keyframe_before(QdSession *session, int32_t tick)
{
    const QdTimeline *timeline = session->timeline;
    qd_snapshot_restore(g_array_index(timeline->keyframes, Keyframe, tick / timeline->interval).snapshot,
                        session);
}

// The ticks on the way raise nothing. Those after it are new to whoever watches them, even a second time,
// which is how a seek differs from a rollback.
static void fast_forward(QdSession *session, int32_t tick)
{
    g_clear_pointer(&session->event_log, qd_event_log_free);
    while (session->status.tick < tick)
        qd_session_redo(session);
    session->event_log = qd_event_log_new(tick);
    qd_session_drop_pending(session);
    qd_session_take_pause(session);
}

void qd_session_seek(QdSession *session, int32_t tick)
{
    const int32_t length = qd_session_length(session);
    tick = CLAMP(tick, 0, length);
    if (session->status.tick > tick || session->status.tick < tick - tick % session->timeline->interval)
        restore_keyframe_before(session, tick);
    fast_forward(session, tick);
}

void qd_session_set_journal(QdSession *session, QdJournal *journal)
{
    QdRuntime *runtime = session->game->runtime != NULL ? session->game->runtime(session->state) : NULL;
    session->journal = runtime != NULL ? journal : NULL;
    if (runtime != NULL)
        runtime->journal = journal;
}

void qd_session_rewrite_journal(QdSession *session)
{
    const int32_t tick = session->status.tick;
    if (session->journal == NULL)
        return;
    const int32_t first = MAX(tick - RECALLED_SECONDS * session->status.ticks_per_second, 0);
    restore_keyframe_before(session, first);
    qd_journal_forget_after(session->journal, -1);
    fast_forward(session, tick);
}

bool qd_session_take_pause(QdSession *session)
{
    const bool wants = session->journal != NULL && session->journal->wants_pause;
    if (wants)
        session->journal->wants_pause = false;
    return wants;
}
