#include "sim/pace.h"

#include "base/i18n.h"
#include "base/work.h"
#include "sim/session.h"

enum {
    /// One slow tick is only a stutter, so ticks are averaged over this many.
    WINDOW = 4,
    /// Ticks count as getting dearer for this long after they have grown by a tenth.
    RISING_SECONDS = 2,
};

/// Half a frame.
static const int64_t MAX_TICK_WORK = 8 * QD_WORK_MILLISECOND;
/// What a rehearsal may cost, and what it may while the ticks keep getting dearer.
static const int64_t BUDGET = 40 * QD_WORK_MILLISECOND;
static const int64_t RISING_BUDGET = 400 * QD_WORK_MILLISECOND;

void qd_pace_check_tick(int64_t work, QdProblems *problems)
{
    if (work > MAX_TICK_WORK)
        qd_problems_warn(
            problems, 0,
            _("the level is too slow to play: it needs about %d%% of the time that a frame allows; have "
              "fewer things moving, touching or running scripts at once"),
            (int)MIN(work * 100 / MAX_TICK_WORK, INT32_MAX));
}

// The mean work of the next few ticks. It stops short when they are sure to be too slow.
static int64_t play_window(QdSession *session)
{
    const int64_t began = qd_session_work(session);
    int64_t ticks = 0;
    while (ticks < WINDOW && qd_session_work(session) - began <= WINDOW * MAX_TICK_WORK &&
           qd_session_step(session, NULL))
        ticks++;
    return (qd_session_work(session) - began) / MAX(ticks, 1);
}

void qd_pace_rehearse(const QdLevel *level, int32_t seconds, QdProblems *problems)
{
    if (!qd_problems_wants_warnings(problems))
        return;
    g_autoptr(QdSession) session = qd_session_new(level, 1);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(session, seat, qd_game_default_bot(qd_session_game(session)));
    const QdStatus *status = qd_session_status(session);
    const int64_t began = qd_session_work(session);
    int64_t peak = 0;
    int64_t risen_to = 0;
    int32_t rising_until = 0;
    while (!status->over && status->tick < seconds * status->ticks_per_second && peak <= MAX_TICK_WORK &&
           qd_session_work(session) - began < (status->tick < rising_until ? RISING_BUDGET : BUDGET)) {
        const int64_t work = play_window(session);
        if (work > risen_to + risen_to / 10) {
            rising_until = risen_to > 0 ? status->tick + RISING_SECONDS * status->ticks_per_second : 0;
            risen_to = work;
        }
        peak = MAX(peak, work);
    }
    // Ticks that have grown steadily, and were still growing, are taken to go on so.
    const int64_t spent = qd_session_work(session) - began;
    if (peak <= MAX_TICK_WORK && spent >= RISING_BUDGET && 2 * peak * status->tick > 3 * spent)
        peak = peak * seconds * status->ticks_per_second / status->tick;
    qd_pace_check_tick(peak, problems);
}
