#include "sim/solve.h"

#include "sim/registry.h"
#include "sim/replay.h"

enum {
    DEFAULT_GAMES = 12
};

void qd_level_set_solution(QdLevel *level, uint64_t seed, const QdInputs *inputs)
{
    if (qd_level_count(level, QD_SOLUTIONS) == 0)
        qd_level_append(level, qd_item_new(QD_SOLUTIONS));
    QdSolution *solution = qd_level_edit(level, QD_SOLUTIONS, 0);
    g_autofree char *text = qd_inputs_format(qd_game_of(level), inputs);
    solution->seed = seed;
    qd_item_set_text(&solution->item, &qd_prop_content, text);
}

// The best bot takes the first seat, and the weakest the others.
static QdSession *play_with_bots(const QdLevel *level, uint64_t seed, int64_t budget)
{
    QdSession *session = qd_session_new(level, seed);
    qd_session_limit_work(session, budget);
    const QdStatus *status = qd_session_status(session);
    qd_session_record(session);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(
            session, seat, qd_seat_bit(seat) == (status->seats & -status->seats) ? QD_WHO_HARD : QD_WHO_EASY);
    while (status->tick < qd_status_ticks_in_an_hour(status) && qd_session_step(session, NULL))
        continue;
    return session;
}

static bool solve_with_bots(QdLevel *level, int32_t effort, const QdProgress *progress)
{
    const int32_t games = MAX(DEFAULT_GAMES * effort / 100, 1);
    int32_t best_stars = -1;
    int64_t budget = QD_MAX_UNATTENDED_WORK * MAX(effort, 100) / 100;
    for (int32_t game = 0; game < games && progress->report((double)game / games, progress->data); game++) {
        g_autoptr(QdSession) session = play_with_bots(level, (uint64_t)game + 1, budget);
        budget -= qd_session_work(session);
        const QdStatus *status = qd_session_status(session);
        // Another seed will not end a game that an hour, or the rest of the budget, did not.
        if (!status->over)
            break;
        if ((status->winners & status->seats & -status->seats) == 0 || status->stars <= best_stars)
            continue;
        best_stars = status->stars;
        qd_level_set_solution(level, qd_session_seed(session), qd_session_inputs(session));
        if (best_stars == 0 || best_stars == QD_MAX_STARS)
            break;
    }
    return best_stars >= 0;
}

bool qd_level_solve(QdLevel *level, const QdSolveRequest *request, const QdProgress *progress)
{
    const QdGame *game = qd_game_of(level);
    if (game->solve == NULL)
        return qd_game_has_bot(game, QD_WHO_HARD) && solve_with_bots(level, request->effort, progress);
    g_autoptr(QdInputs) inputs = game->solve(level, request, progress);
    if (inputs != NULL)
        qd_level_set_solution(level, 1, inputs);
    return inputs != NULL;
}
