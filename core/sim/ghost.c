#include "sim/ghost.h"

struct QdGhost {
    QdSession *session;
    int32_t length;
};

QdGhost *qd_ghost_new(const QdReplay *replay)
{
    QdGhost *ghost = g_new(QdGhost, 1);
    *ghost = (QdGhost){qd_session_new(replay->level, replay->seed), (int32_t)replay->hashes->len};
    qd_session_set_script(ghost->session, replay->inputs);
    qd_session_limit_work(ghost->session, QD_MAX_UNATTENDED_WORK);
    const int32_t first = replay->inputs->len > 0 ? g_array_index(replay->inputs, QdInput, 0).tick : 0;
    while (qd_session_status(ghost->session)->tick < MIN(first, ghost->length) &&
           qd_session_step(ghost->session, NULL))
        continue;
    return ghost;
}

void qd_ghost_free(QdGhost *ghost)
{
    qd_session_free(ghost->session);
    g_free(ghost);
}

const QdSession *qd_ghost_session(const QdGhost *ghost)
{
    return ghost->session;
}

void qd_ghost_follow(QdGhost *ghost, const QdStatus *live)
{
    const QdStatus *own = qd_session_status(ghost->session);
    while (qd_status_time(own) < qd_status_time(live) && own->tick < ghost->length &&
           qd_session_step(ghost->session, NULL))
        continue;
}

int32_t qd_ghost_time(const QdGhost *ghost)
{
    return ghost->length - qd_session_status(ghost->session)->idle_ticks;
}
