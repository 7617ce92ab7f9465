#include "sim/sync-test.h"

#include "sim/session-private.h"
#include "sim/timeline.h"

// The idea is GGPO's sync test. Only the rules are played again: what the bots decided is among the commands.

/// One step, and the state before it.
typedef struct {
    int32_t tick;
    QdState *state;
    uint64_t checksum;
    QdCommands commands;
} Frame;

struct QdSyncTest {
    QdSession *session;
    guint depth;
    GQueue frames; ///< Of consecutive ticks, the oldest first.
    int32_t desync_tick;
};

void qd_session_start_sync_test(QdSession *session, int32_t depth)
{
    g_return_if_fail(session->sync_test == NULL && depth > 0 && depth <= QD_EVENT_LOG_TICKS);
    session->sync_test = g_new(QdSyncTest, 1);
    *session->sync_test = (QdSyncTest){session, (guint)depth, G_QUEUE_INIT, -1};
    qd_session_log_events(session);
}

int32_t qd_session_desync_tick(const QdSession *session)
{
    return session->sync_test->desync_tick;
}

static void keep_latest(QdSyncTest *test, guint count)
{
    while (test->frames.length > count) {
        Frame *frame = g_queue_pop_head(&test->frames);
        test->session->game->free(frame->state);
        g_free(frame);
    }
}

void qd_sync_test_free(QdSyncTest *test)
{
    keep_latest(test, 0);
    g_free(test);
}

void qd_sync_test_save(QdSyncTest *test, const QdCommands *commands)
{
    const QdSession *session = test->session;
    const Frame *latest = g_queue_peek_tail(&test->frames);
    // After a seek or a restore, the frames no longer lead here.
    keep_latest(test, latest != NULL && latest->tick + 1 == session->status.tick ? test->depth - 1 : 0);
    Frame *frame = g_new(Frame, 1);
    *frame = (Frame){session->status.tick, session->game->copy(session->state), qd_session_checksum(session),
                     *commands};
    g_queue_push_tail(&test->frames, frame);
}

static void compare(QdSyncTest *test, uint64_t expected)
{
    if (test->desync_tick < 0 && qd_session_checksum(test->session) != expected)
        test->desync_tick = test->session->status.tick;
}

void qd_sync_test_replay(QdSyncTest *test)
{
    QdSession *session = test->session;
    const uint64_t expected = qd_session_checksum(session);
    qd_session_assign_state(session, ((const Frame *)g_queue_peek_head(&test->frames))->state);
    for (const GList *link = test->frames.head; link != NULL; link = link->next) {
        const Frame *frame = link->data;
        compare(test, frame->checksum);
        qd_session_apply(session, &frame->commands);
    }
    compare(test, expected);
    // A copy writes to no journal, so the ticks were not entered twice.
    if (session->journal != NULL)
        qd_session_set_journal(session, session->journal);
}
