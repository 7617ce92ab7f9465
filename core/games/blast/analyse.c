#include "base/i18n.h"
#include "base/json.h"
#include "edit/stamp.h"
#include "games/blast/match.h"
#include "games/blast/state.h"
#include "games/blast/vocabulary.h"
#include "level/query.h"
#include "script/compiler.h"
#include "script/goals.h"
#include "sim/analysis.h"
#include "sim/chance.h"
#include "sim/goal-analysis.h"

#include <math.h>

// Equal bots play single rounds. A bot has habits, such as trying north first, so the games are spread over
// the level's eight mirror images with the seats' numbers shuffled: any difference that is left is the
// level's own.

enum {
    DEFAULT_GAMES = 600,
    SAMPLE_TICKS = 4,
    IMAGES = 8,
};

/// How often a fair level is called unfair.
static const double FALSE_ALARMS = 0.002;

typedef struct {
    QdLevel *level;
    QdRect bounds;
    QdHeat *visits, *deaths;
    int32_t games, decided, wins[QD_MAX_SEATS];
    int64_t ticks;
    QdLevel *images[IMAGES];
    bool is_fixed; ///< Its scripts would not play the same in a mirror, or with other seats.
    uint32_t goals_met;
} Tally;

typedef struct {
    GArray *visits, *deaths;
    int32_t lives[QD_MAX_SEATS];
} Game;

static void watch(const QdState *opaque, void *data)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    Game *game = data;
    for (int i = 0; state->seats >> i != 0; i++) {
        const QdBlastPlayer *player = &state->players[i];
        const QdPoint cell = qd_blast_cell_of(player->position);
        if (player->lives > 0 && state->tick % SAMPLE_TICKS == 0)
            g_array_append_val(game->visits, cell);
        if (player->lives < game->lives[i])
            g_array_append_val(game->deaths, cell);
        game->lives[i] = player->lives;
    }
}

// Gives the seat that each start had before, by the one that it has now.
static void shuffle_seats(QdLevel *level, uint64_t seed, bool is_fixed, int32_t origins[QD_MAX_SEATS])
{
    QdRandom random = qd_random_new(seed, QD_STREAM_GENERATOR);
    size_t starts[QD_MAX_SEATS];
    size_t count = 0;
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        if (qd_object_seat(qd_level_get(level, QD_OBJECTS, i)) != 0)
            starts[count++] = i;
    }
    int32_t seats[QD_MAX_SEATS] = {0};
    for (size_t i = 0; i < count; i++) {
        const int32_t other = is_fixed ? (int32_t)i : qd_random_below(&random, (int32_t)i + 1);
        seats[i] = seats[other];
        seats[other] = qd_object_seat(qd_level_get(level, QD_OBJECTS, starts[i]));
    }
    for (size_t i = 0; i < count; i++) {
        QdObject *start = qd_level_edit(level, QD_OBJECTS, starts[i]);
        origins[seats[i] - 1] = qd_object_seat(start);
        qd_item_set_number(&start->item, &qd_blast_seat, seats[i]);
    }
}

static void turn_back(GArray *cells, QdTurn turn, QdRect image)
{
    const QdTurn back = turn == QD_TURN_LEFT || turn == QD_TURN_RIGHT ? turn ^ QD_HALF_TURN : turn;
    for (guint i = 0; i < cells->len; i++) {
        const QdRect cell = qd_turn_rect(back, qd_rect_of_cell(g_array_index(cells, QdPoint, i)), image);
        g_array_index(cells, QdPoint, i) = (QdPoint){cell.x, cell.y};
    }
}

static void play(QdWorkerPool *pool, int32_t number, void *data)
{
    Tally *tally = data;
    const QdTurn turn = tally->is_fixed ? QD_UNTURNED : (QdTurn)(number % IMAGES);
    g_autoptr(QdLevel) level = qd_level_copy(tally->images[turn]);
    int32_t origins[QD_MAX_SEATS] = {0};
    shuffle_seats(level, (uint64_t)number, tally->is_fixed, origins);
    g_autoptr(QdSession) session = qd_session_new(level, (uint64_t)number + 1);
    g_autoptr(GArray) visits = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    g_autoptr(GArray) deaths = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(session, seat, QD_WHO_NORMAL);
    if (!qd_worker_pool_play(pool, number, session, watch, &(Game){visits, deaths}))
        return;

    turn_back(visits, turn, qd_level_bounds(level));
    turn_back(deaths, turn, qd_level_bounds(level));
    const QdStatus *status = qd_session_status(session);
    GMutexLocker *lock = qd_worker_pool_lock(pool);
    qd_heat_add(tally->visits, tally->bounds, visits);
    qd_heat_add(tally->deaths, tally->bounds, deaths);
    tally->games++;
    const QdBlastState *state = (const QdBlastState *)qd_session_state(session);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        tally->goals_met |= qd_blast_is_present(state, seat)
                                ? qd_goals_met_by(state->runtime, qd_blast_side(state, seat))
                                : 0;
    tally->decided += status->winners != 0;
    tally->ticks += status->tick;
    for (int i = 0; i < QD_MAX_SEATS; i++) {
        if (((status->winners & status->seats) >> i & 1) != 0)
            tally->wins[origins[i] - 1]++;
    }
    g_mutex_locker_free(lock);
}

static bool leads_side(const QdBlastState *state, int32_t seat)
{
    return qd_blast_is_present(state, seat) &&
           g_bit_nth_lsf(qd_blast_side(state, seat) & state->seats, -1) + 1 == seat;
}

static int32_t count_sides(const QdBlastState *state)
{
    int32_t sides = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        sides += leads_side(state, seat);
    return sides;
}

static QdPoint start_of(const Tally *tally, int32_t seat)
{
    return ((const QdObject *)qd_level_get(tally->level, QD_OBJECTS, qd_blast_find_start(tally->level, seat)))
        ->cell;
}

static void warn_of_seat(QdAnalysis *analysis, const Tally *tally, const QdBlastState *state, int32_t seat,
                         int32_t sides)
{
    const bool is_ahead = tally->wins[seat - 1] * sides > tally->decided;
    const int32_t team = state->players[seat - 1].team;
    const int32_t share = qd_percent(tally->wins[seat - 1], tally->decided);
    const char *const messages[2][2] = {{_("Seat %d is at a disadvantage beyond chance: it won %d%% of the "
                                           "decided games, where %d%% would be fair."),
                                         _("Seat %d has an advantage beyond chance: it won %d%% of the "
                                           "decided games, where %d%% would be fair.")},
                                        {_("Team %d is at a disadvantage beyond chance: it won %d%% of the "
                                           "decided games, where %d%% would be fair."),
                                         _("Team %d has an advantage beyond chance: it won %d%% of the "
                                           "decided games, where %d%% would be fair.")}};
    QdFinding *finding =
        qd_analysis_find(analysis, is_ahead ? "unfair-seat" : "weak-seat", QD_FINDING_WARNING,
                         messages[team != 0][is_ahead], team != 0 ? team : seat, share, qd_percent(1, sides));
    finding->seat = seat;
    finding->place = qd_rect_of_cell(start_of(tally, seat));
}

// One strong seat makes all the others look weak, so weak ones are named only when none is strong.
static bool judge_seats(QdAnalysis *analysis, const Tally *tally, const QdBlastState *state)
{
    const int32_t sides = count_sides(state);
    bool is_fair = true;
    for (int is_ahead = 1; is_ahead >= 0 && is_fair && sides > 1; is_ahead--) {
        for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
            const int32_t wins = tally->wins[seat - 1];
            if (!leads_side(state, seat) || (wins * sides > tally->decided) != is_ahead ||
                qd_chance_of_tail(wins, tally->decided, 1.0 / sides) * 2 * sides >= FALSE_ALARMS)
                continue;
            warn_of_seat(analysis, tally, state, seat, sides);
            is_fair = false;
        }
    }
    return is_fair;
}

static void report_wins(QdAnalysis *analysis, const Tally *tally, const QdBlastState *state, QdMarks *marks)
{
    qd_json_open(analysis->figures, "seats", '[');
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (!qd_blast_is_present(state, seat))
            continue;
        const int32_t wins = tally->wins[seat - 1];
        const QdInterval interval = qd_share_interval(wins, tally->decided);
        qd_json_open(analysis->figures, NULL, '{');
        qd_json_int(analysis->figures, "seat", seat);
        qd_json_int(analysis->figures, "wins", wins);
        qd_json_ratio(analysis->figures, "share", wins, MAX(tally->decided, 1));
        qd_json_ratio(analysis->figures, "low", lround(interval.low * QD_FIXED_ONE), QD_FIXED_ONE);
        qd_json_ratio(analysis->figures, "high", lround(interval.high * QD_FIXED_ONE), QD_FIXED_ONE);
        qd_json_close(analysis->figures, '}');
        if (tally->decided == 0 || count_sides(state) == 1)
            continue;
        QdFinding *finding = qd_analysis_find(
            analysis, "seat-wins", QD_FINDING_NOTE, _("Seat %d won %d%% (likely %d to %d%%)."), seat,
            qd_percent(wins, tally->decided), (int)lround(interval.low * 100),
            (int)lround(interval.high * 100));
        finding->seat = seat;
        // Translators: a share of the games and its uncertainty.
        qd_mark_label(marks, (QdHue)seat,
                      qd_point_add(qd_fine_centre(start_of(tally, seat)), (QdPoint){0, QD_FINE * 5 / 8}),
                      _("%d%% ±%d"), qd_percent(wins, tally->decided),
                      (int)lround((interval.high - interval.low) * 50));
    }
    qd_json_close(analysis->figures, ']');
}

static void report_deaths(QdAnalysis *analysis, const Tally *tally)
{
    QdPoint worst = {0, 0};
    QdHeat all = 0;
    QD_FOR_CELLS(cell, tally->bounds) {
        all += tally->deaths[qd_rect_index(tally->bounds, cell)];
        if (tally->deaths[qd_rect_index(tally->bounds, cell)] >
            tally->deaths[qd_rect_index(tally->bounds, worst)])
            worst = cell;
    }
    if (all > 0)
        qd_analysis_find(
            analysis, "deadliest-cell", QD_FINDING_NOTE,
            _("The deadliest cell is %d, %d, with %d%% of the lives lost."), worst.x, worst.y,
            qd_percent((int64_t)tally->deaths[qd_rect_index(tally->bounds, worst)], (int64_t)all))
            ->place = qd_rect_of_cell(worst);
}

static void report_contest(QdAnalysis *analysis, const Tally *tally, const QdBlastState *state,
                           int32_t seconds)
{
    const int32_t draws = tally->games - tally->decided;
    qd_analysis_find(analysis, "summary", QD_FINDING_NOTE,
                     qd_plural("Equal bots played %d round, of %d:%02d on average, and %d%% were drawn.",
                               "Equal bots played %d rounds, of %d:%02d on average, and %d%% were drawn.",
                               tally->games),
                     tally->games, seconds / 60, seconds % 60, qd_percent(draws, tally->games));
    if (tally->games > 0 && qd_share_interval(draws, tally->games).low > 0.5)
        qd_analysis_find(
            analysis, "many-draws", QD_FINDING_WARNING, "%s",
            _("Most rounds end in a draw. Bring the players closer, or give them fewer lives or more time."));
    if (judge_seats(analysis, tally, state) && tally->decided > 0)
        qd_analysis_find(analysis, "even-seats", QD_FINDING_NOTE, "%s",
                         _("The differences between the seats are within chance."));
}

static void report_one_side(QdAnalysis *analysis, const Tally *tally, int32_t seconds)
{
    qd_analysis_find(analysis, "summary", QD_FINDING_NOTE,
                     qd_plural("Bots played %d round, of %d:%02d on average, and won %d%%.",
                               "Bots played %d rounds, of %d:%02d on average, and won %d%%.", tally->games),
                     tally->games, seconds / 60, seconds % 60, qd_percent(tally->decided, tally->games));
    if (tally->games > 0 && tally->decided == 0)
        qd_analysis_find(analysis, "never-won", QD_FINDING_WARNING, "%s",
                         _("No bot won a game, so the level may be too hard."));
}

static bool takes_sides(const QdInstruction *at)
{
    if (at->op == QD_OP_FIELD || at->op == QD_OP_SET_FIELD)
        return at->number == QD_FIELD_X || at->number == QD_FIELD_Y || at->number == QD_FIELD_HOME_X ||
               at->number == QD_FIELD_HOME_Y || at->number == QD_FIELD_HEADING ||
               at->number == QD_BLAST_FIELD_SEAT;
    // A direction that is a property is turned with its block.
    return at->op == QD_OP_ACT_WITH || (at->op == QD_OP_ACT && at[-1].op != QD_OP_VARIABLE &&
                                        (at->number == QD_BLAST_ACT_PUSH ||
                                         (at->number == QD_BLAST_ACT_TURN && at[-1].number != QD_NO_AMOUNT)));
}

// Whether a script names a direction, a place or a seat, or an object sets out the way that it happens to
// head.
static bool is_fixed(const QdLevel *level)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    bool found = false;
    for (guint i = 0; i < program->code->len; i++)
        found |= takes_sides(&g_array_index(program->code, QdInstruction, i));
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        const QdDefinition *definition = qd_program_find(program, object->type->name, false);
        const GArray *controllers = definition != NULL ? qd_definition_rest(definition)->controllers : NULL;
        found |= controllers != NULL && controllers->len > 0 &&
                 g_str_equal(qd_top_down_controllers[g_array_index(controllers, QdController, 0).kind].word,
                             "fly") &&
                 qd_properties_of_type(object->type->properties, QD_TYPE_DIRECTION) == NULL;
    }
    return found;
}

static QdLevel *image_of(const QdLevel *level, QdTurn turn)
{
    QdLevel *image = qd_stamp_turn(level, turn);
    QD_FOR_ITEMS(QdItem, goal, level, QD_GOAL_ROWS)
        qd_level_append(image, qd_item_copy(goal));
    return image;
}

void qd_blast_analyse(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis)
{
    g_autoptr(QdLevel) one_round = qd_level_copy(level);
    qd_level_clear(one_round, QD_LAYERS);
    qd_level_set_setting(one_round, &qd_blast_rounds, 1);
    const QdRect bounds = analysis->bounds;
    Tally tally = {one_round, bounds, qd_heat_new(bounds), qd_heat_new(bounds)};
    const int32_t planned = (int32_t)qd_worker_pool_scale(pool, DEFAULT_GAMES / IMAGES) * IMAGES;
    QdChart *visits = qd_analysis_add_chart(
        analysis, _("Where players go"),
        _("Brighter cells were stood on longer. Each start shows its share of the wins."), tally.visits);
    qd_analysis_add_chart(analysis, _("Where players die"), _("Brighter cells took more lives."),
                          tally.deaths);
    for (int turn = 0; turn < IMAGES; turn++)
        tally.images[turn] = image_of(one_round, (QdTurn)turn);
    tally.is_fixed = is_fixed(one_round);
    qd_worker_pool_run(pool, planned, play, &tally);
    qd_analysis_note_games(analysis, tally.games, planned);
    for (int turn = 0; turn < IMAGES; turn++)
        qd_level_free(tally.images[turn]);

    g_autoptr(QdBlastState) state = qd_blast_state_new(one_round, 1);
    const int32_t draws = tally.games - tally.decided;
    const int32_t seconds = (int32_t)(tally.ticks / MAX(tally.games, 1) / state->timings.ticks_per_second);
    qd_json_int(analysis->figures, "games", tally.games);
    qd_json_int(analysis->figures, "draws", draws);
    qd_json_int(analysis->figures, "seconds", seconds);
    if (count_sides(state) > 1)
        report_contest(analysis, &tally, state, seconds);
    else
        report_one_side(analysis, &tally, seconds);
    if (tally.games > 0)
        qd_analysis_note_goals(analysis, level, tally.goals_met);
    report_wins(analysis, &tally, state, visits->marks);
    report_deaths(analysis, &tally);
}
