#include "sim/snapshot.h"

#include "sim/session-private.h"
#include "sim/timeline.h"

struct QdSnapshot {
    const QdGame *game;
    QdState *state;
    QdBot *bots[QD_MAX_SEATS]; ///< NULL for a person, and for a bot that cannot be copied.
};

QdSnapshot *qd_snapshot_new(QdSession *session)
{
    const QdGame *game = session->game;
    QdSnapshot *snapshot = g_new(QdSnapshot, 1);
    *snapshot = (QdSnapshot){game, game->copy(session->state)};
    for (int i = 0; i < QD_MAX_SEATS; i++) {
        if (session->bots[i] != NULL && game->bots->copy != NULL)
            snapshot->bots[i] = game->bots->copy(session->bots[i]);
    }
    qd_session_log_events(session);
    return snapshot;
}

void qd_snapshot_free(QdSnapshot *snapshot)
{
    snapshot->game->free(snapshot->state);
    for (int i = 0; i < QD_MAX_SEATS; i++) {
        if (snapshot->bots[i] != NULL)
            snapshot->game->bots->free(snapshot->bots[i]);
    }
    g_free(snapshot);
}

void qd_snapshot_restore(const QdSnapshot *snapshot, QdSession *session)
{
    const QdGame *game = session->game;
    g_assert(snapshot->game == game);
    qd_session_assign_state(session, snapshot->state);
    g_assert(session->hashes == NULL || (guint)session->status.tick <= session->hashes->len);
    qd_session_drop_pending(session);
    if (session->journal != NULL) {
        qd_session_set_journal(session, session->journal);
        qd_journal_forget_after(session->journal, session->status.tick);
    }
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (snapshot->bots[seat - 1] == NULL) {
            qd_session_set_seat(session, seat, session->who[seat - 1]);
        } else if (session->bots[seat - 1] != NULL) {
            game->bots->free(session->bots[seat - 1]);
            session->bots[seat - 1] = game->bots->copy(snapshot->bots[seat - 1]);
        }
    }
}
