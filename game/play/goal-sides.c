#include "goal-sides.h"

#include "renderers.h"
#include "script/goals.h"
#include "sim/script-things.h"

uint32_t qd_session_side(const QdSession *session, int32_t seat)
{
    const QdHud *hud = &qd_renderer_of(qd_session_level(session))->hud;
    return hud->side != NULL ? hud->side(qd_session_state(session), seat) : qd_seat_bit(seat);
}

uint32_t qd_session_goals_met(const QdSession *session, uint32_t seats)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    const uint32_t asked = seats != 0 ? seats : qd_session_status(session)->seats;
    uint32_t met = 0;
    for (size_t goal = 0; goal < qd_goals_count(runtime); goal++) {
        for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
            if ((asked & qd_seat_bit(seat)) == 0)
                continue;
            const QdGoalProgress progress = qd_goal_progress(runtime, goal, qd_session_side(session, seat));
            met |= (uint32_t)(progress.is_met && progress.kind != QD_GOAL_TIME) << goal;
        }
    }
    return met;
}
