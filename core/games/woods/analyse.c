#include "games/woods/analyse.h"

#include "base/i18n.h"
#include "base/json.h"
#include "games/woods/allies.h"
#include "games/woods/cover.h"
#include "games/woods/doors.h"
#include "games/woods/routes.h"
#include "script/forms.h"
#include "script/goals.h"
#include "sim/goal-analysis.h"

// The three bots take turns, so the figures are those of weak and strong players together.

enum {
    DEFAULT_GAMES = 30,
    SKILLS = QD_WHO_HARD + 1,
    SAMPLE_TICKS = 15,
    /// A route with fewer cells in sight leaves no time to stop anything.
    MIN_EXPOSED = 3,
    MAX_GATE_WARNINGS = 8,
};

typedef struct {
    const QdLevel *level;
    QdRect bounds;
    QdHeat *walks, *deaths;
    QdHeat *sent, *through; ///< At the cell of each gate.
    int64_t *leaks;         ///< The creatures of each wave that reached a rose.
    int32_t games[SKILLS], wins[SKILLS], unended;
    int32_t begun; ///< With the games that the budget cut short, whose creatures are counted all the same.
    QdInputs *solution;
    int32_t solution_number;
    uint32_t goals_met;
} Tally;

typedef struct {
    QdWorkerPool *pool;
    Tally *tally;
    int32_t last_id;
} Game;

static void count_at(const Tally *tally, QdHeat *heat, QdPoint cell)
{
    heat[qd_rect_index(tally->bounds, qd_rect_clamp(tally->bounds, cell))]++;
}

static void watch(const QdState *opaque, void *data)
{
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    Game *game = data;
    Tally *tally = game->tally;
    if (state->n_events == 0 && state->last_id == game->last_id && state->tick % SAMPLE_TICKS != 0)
        return;
    GMutexLocker *lock = qd_worker_pool_lock(game->pool);
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        if (state->tick % SAMPLE_TICKS == 0)
            count_at(tally, tally->walks, qd_woods_cell(enemy->at));
    }
    QD_FOR_EACH(const QdGate, gate, state->gates) {
        if (gate->opened_at == state->tick - 1)
            count_at(tally, tally->sent, gate->cell);
    }
    for (const QdEvent *event = state->events; event < state->events + state->n_events; event++) {
        const QdPoint cell = {event->at.x / QD_SIXTEENTHS, event->at.y / QD_SIXTEENTHS};
        if (event->kind == QD_WOODS_BEATEN)
            count_at(tally, tally->deaths, cell);
        if (event->kind == QD_WOODS_GOT_THROUGH) {
            count_at(tally, tally->through, cell);
            tally->leaks[event->amount]++;
        }
    }
    game->last_id = state->last_id;
    g_mutex_locker_free(lock);
}

static void play(QdWorkerPool *pool, int32_t number, void *data)
{
    Tally *tally = data;
    const QdWho who = (QdWho)(QD_WHO_HARD - number % SKILLS);
    g_autoptr(QdSession) session = qd_session_new(tally->level, (uint64_t)number + 1);
    qd_session_set_seat(session, 1, who);
    qd_session_record(session);
    const bool is_whole = qd_worker_pool_play(pool, number, session, watch, &(Game){pool, tally});

    const QdStatus *status = qd_session_status(session);
    GMutexLocker *lock = qd_worker_pool_lock(pool);
    tally->begun++;
    tally->goals_met |=
        qd_goals_met_by(((const QdWoodsState *)qd_session_state(session))->runtime, QD_EVERY_SEAT);
    tally->games[who] += is_whole;
    tally->wins[who] += status->winners != 0;
    tally->unended += is_whole && !status->over;
    if (status->winners != 0 && (tally->solution == NULL || number < tally->solution_number)) {
        g_clear_pointer(&tally->solution, g_array_unref);
        tally->solution = g_array_ref((QdInputs *)qd_session_inputs(session));
        tally->solution_number = number;
    }
    g_mutex_locker_free(lock);
}

static void report_games(QdAnalysis *analysis, const Tally *tally, int32_t planned)
{
    const int32_t finished = tally->games[0] + tally->games[1] + tally->games[2];
    qd_analysis_note_games(analysis, finished, planned);
    qd_json_open(analysis->figures, "bots", '[');
    for (int who = 0; who < SKILLS; who++) {
        qd_json_open(analysis->figures, NULL, '{');
        qd_json_string(analysis->figures, "bot", qd_bot_name((QdWho)who));
        qd_json_int(analysis->figures, "games", tally->games[who]);
        qd_json_int(analysis->figures, "wins", tally->wins[who]);
        qd_json_close(analysis->figures, '}');
    }
    qd_json_close(analysis->figures, ']');
    qd_analysis_find(
        analysis, "summary", QD_FINDING_NOTE,
        _("The easy bot won %d of %d games, the normal bot %d of %d, and the hard bot %d of %d."),
        tally->wins[0], tally->games[0], tally->wins[1], tally->games[1], tally->wins[2], tally->games[2]);
    if (finished > 0)
        qd_analysis_note_goals(analysis, tally->level, tally->goals_met);
    if (tally->unended > 0 && qd_level_has_goals(tally->level))
        qd_analysis_find(
            analysis, "endless", QD_FINDING_WARNING, "%s",
            _("Some games had not ended after an hour. The bots may have been unable to meet the goals."));
    else if (tally->unended > 0)
        qd_analysis_find(analysis, "endless", QD_FINDING_WARNING, "%s",
                         _("Some games had not ended after an hour. There may be creatures that cannot reach "
                           "a rose or be shot."));
    else if (tally->solution == NULL && finished > 0)
        qd_analysis_find(analysis, "never-won", QD_FINDING_WARNING, "%s",
                         _("No bot won a game, so the level may be too hard."));
}

static void report_waves(QdAnalysis *analysis, const Tally *tally, const QdWoodsState *state)
{
    int64_t all = 0;
    int32_t first = 0;
    int32_t worst = 0;
    qd_json_open(analysis->figures, "waves", '[');
    for (int32_t wave = 1; wave <= state->waves; wave++) {
        all += tally->leaks[wave];
        first = first == 0 && tally->leaks[wave] > 0 ? wave : first;
        worst = tally->leaks[wave] > tally->leaks[worst] ? wave : worst;
        qd_json_open(analysis->figures, NULL, '{');
        qd_json_int(analysis->figures, "wave", wave);
        qd_json_ratio(analysis->figures, "through", tally->leaks[wave], MAX(tally->begun, 1));
        qd_json_close(analysis->figures, '}');
    }
    qd_json_close(analysis->figures, ']');
    if (all == 0 && tally->games[0] + tally->games[1] + tally->games[2] == 0)
        return;
    if (all == 0)
        qd_analysis_find(analysis, "no-wave-through", QD_FINDING_NOTE, "%s",
                         _("No wave got through in any game."));
    else if (first == worst)
        qd_analysis_find(analysis, "wave-through", QD_FINDING_NOTE,
                         _("Wave %d is the first to get through, and has %d%% of the creatures that do."),
                         worst, qd_percent(tally->leaks[worst], all));
    else
        qd_analysis_find(analysis, "wave-through", QD_FINDING_NOTE,
                         _("Wave %d is the first to get through. Wave %d is the worst, with %d%% of the "
                           "creatures that do."),
                         first, worst, qd_percent(tally->leaks[worst], all));
}

// A gate is at fault when most of its creatures get through, and either its route gives no chance to stop
// them or those of the other gates are stopped.
static void report_gates(QdAnalysis *analysis, const Tally *tally, const QdWoodsState *state,
                         const GArray *exposed, QdMarks *marks)
{
    QdHeat all_sent = 0;
    QdHeat all_through = 0;
    for (size_t i = 0; i < qd_rect_area(tally->bounds); i++) {
        all_sent += tally->sent[i];
        // What a script summons comes from no gate.
        all_through += tally->sent[i] > 0 ? tally->through[i] : 0;
    }
    int32_t warnings = 0;
    QD_FOR_EACH(const QdGate, gate, state->gates) {
        const QdHeat sent = tally->sent[qd_rect_index(tally->bounds, gate->cell)];
        const QdHeat through = tally->through[qd_rect_index(tally->bounds, gate->cell)];
        const int32_t in_sight = g_array_index(exposed, int32_t, gate - gate_first);
        const int32_t share = qd_percent((int64_t)through, (int64_t)sent);
        const bool is_hidden = in_sight >= 0 && in_sight < MIN_EXPOSED && (sent == 0 || share >= 25);
        const bool is_outlier = share >= 50 && sent < all_sent &&
                                qd_percent((int64_t)(all_through - through), (int64_t)(all_sent - sent)) < 15;
        if (sent > 0)
            qd_mark_label(marks, is_hidden || is_outlier ? QD_HUE_BAD : QD_HUE_PLAIN,
                          qd_fine_centre(gate->cell), _("%d%%"), share);
        if ((!is_hidden && !is_outlier) || warnings++ >= MAX_GATE_WARNINGS)
            continue;
        QdFinding *finding =
            is_hidden ? qd_analysis_find(analysis, "uncovered-gate", QD_FINDING_WARNING,
                                         _("Nobody can cover the gate at %d, %d: its route is too short, or "
                                           "out of sight of the hero and of every place for an ally."),
                                         gate->cell.x, gate->cell.y)
                      : qd_analysis_find(analysis, "uncovered-gate", QD_FINDING_WARNING,
                                         _("The bots could not cover the gate at %d, %d: %d%% of its "
                                           "creatures got through, far more than from the others."),
                                         gate->cell.x, gate->cell.y, share);
        finding->place = qd_rect_of_cell(gate->cell);
    }
}

static void report_spots(QdAnalysis *analysis, const QdWoodsCover *cover, QdMarks *marks)
{
    int32_t covered = 0;
    qd_json_open(analysis->figures, "spots", '[');
    for (int i = 0; i < QD_BEST_SPOTS && cover->spots[i].gain > 0; i++) {
        const QdPoint cell = cover->spots[i].cell;
        covered += cover->spots[i].gain;
        qd_json_open(analysis->figures, NULL, '{');
        qd_json_int(analysis->figures, "x", cell.x);
        qd_json_int(analysis->figures, "y", cell.y);
        qd_json_ratio(analysis->figures, "share", cover->spots[i].gain, cover->route_cells);
        qd_json_close(analysis->figures, '}');
        qd_mark_spot(marks, QD_MARK_RING, QD_HUE_PLAIN, qd_fine_centre(cell),
                     qd_ally_stats[QD_SHOOTER][0].range / (QD_WOODS_CELL / QD_FINE));
        qd_mark_label(marks, QD_HUE_GOOD, qd_fine_centre(cell), "%d", i + 1);
    }
    qd_json_close(analysis->figures, ']');
    if (covered > 0)
        qd_analysis_find(analysis, "best-spot", QD_FINDING_NOTE,
                         _("The best spot to shoot from is %d, %d, which covers %d%% of the routes. With the "
                           "next best it makes %d%%."),
                         cover->spots[0].cell.x, cover->spots[0].cell.y,
                         qd_percent(cover->spots[0].gain, cover->route_cells),
                         qd_percent(cover->spots[0].gain + cover->spots[1].gain, cover->route_cells))
            ->place = qd_rect_of_cell(cover->spots[0].cell);
}

// A gate with no way yet is judged by the one that it will have.
static void open_doors_for_gates(QdWoodsState *state, const QdLevel *level)
{
    bool is_shut_in = false;
    QD_FOR_EACH(const QdGate, gate, state->gates)
        is_shut_in |= qd_field_distance(state->siege.field, gate->cell) == QD_UNREACHED;
    g_autofree uint16_t *forms = is_shut_in ? qd_level_forms(level) : NULL;
    if (forms == NULL)
        return;
    QD_FOR_CELLS(cell, state->terrain.open.bounds) {
        if (qd_costs_get(&state->terrain.siege, cell) == 0 &&
            qd_woods_may_open(forms[qd_rect_index(state->terrain.open.bounds, cell)]))
            qd_woods_terrain_replace(&state->terrain, cell, 0);
    }
    qd_woods_update_routes(state, SIZE_MAX);
}

void qd_woods_analyse(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis)
{
    const QdRect bounds = analysis->bounds;
    g_autoptr(QdWoodsState) state = qd_woods_state_new(level);
    g_autofree QdHeat *sent = qd_heat_new(bounds);
    g_autofree QdHeat *through = qd_heat_new(bounds);
    g_autofree int64_t *leaks = g_new0(int64_t, state->waves + 1);
    Tally tally = {level, bounds, qd_heat_new(bounds), qd_heat_new(bounds), sent, through, leaks};
    open_doors_for_gates(state, level);
    const QdWoodsCover cover = qd_woods_survey_cover(state, pool);
    QdChart *walks = qd_analysis_add_chart(analysis, _("Where creatures walk"),
                                           _("Brighter cells were walked on longer. Each gate shows the "
                                             "share of its creatures that got through."),
                                           tally.walks);
    qd_analysis_add_chart(analysis, _("Where creatures fall"), _("More were beaten on the brighter cells."),
                          tally.deaths);
    QdChart *spots = qd_analysis_add_chart(
        analysis, _("Where to shoot from"),
        _("A shooter on a brighter cell covers more of the routes. The numbers are the best spots together."),
        cover.cover);
    const int32_t planned = (int32_t)qd_worker_pool_scale(pool, DEFAULT_GAMES / SKILLS) * SKILLS;
    qd_worker_pool_run(pool, planned, play, &tally);

    analysis->solution = tally.solution;
    analysis->solution_seed = (uint64_t)tally.solution_number + 1;
    report_gates(analysis, &tally, state, cover.exposed, walks->marks);
    report_games(analysis, &tally, planned);
    report_waves(analysis, &tally, state);
    report_spots(analysis, &cover, spots->marks);
    if (cover.is_partial)
        qd_analysis_find(analysis, "over-budget", QD_FINDING_WARNING, "%s",
                         _("The analysis reached its limit of work, so some sight lines and spots to shoot "
                           "from were left out."));
    g_array_unref(cover.exposed);
}
