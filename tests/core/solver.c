#include "clockwork-support.h"

#include "sim/analysis.h"
#include "sim/ghost.h"
#include "sim/medals.h"
#include "sim/solve.h"
#include "sim/worker-pool.h"

// Clockwork's solver and analysis, and the medals and ghosts of a race.

static bool goes_on(double done, void *data)
{
    return true;
}

// NULL when it finds no way.
static QdSession *solve(QdLevel *level, QdSolveRequest request)
{
    if (!qd_level_solve(level, &request, &(QdProgress){goes_on}))
        return NULL;
    QdSession *session =
        scripted_session(level, qd_item_text(qd_level_get(level, QD_SOLUTIONS, 0), &qd_prop_content));
    while (qd_session_step(session, NULL))
        assert_true(qd_session_status(session)->tick < 5000);
    assert_true(qd_session_status(session)->winners != 0);
    return session;
}

TEST(the_solver_uses_each_move_where_it_is_needed)
{
    static const char SHAFT[] = "#...$ #...# #...# #...# #...# #...# #...# #...# #.@.# #####";
    static const char GAP[] =
        "............... ............... ............... ............... @.............$ ###........####";
    static const struct {
        const char *rows, *with, *without;
    } LEVELS[] = {
        {SHAFT, "wall-jump='true'", ""},
        {GAP, "dash='true'", ""},
        {"....$ ..H## ..H## ..H## ..H## ..H## @.H## #####", ""},
        {"@..#..$ #~~#~~# #~~#~~# #~~~~~# #######", ""},
        {"..... ....$ ...## ...## ...## @..## #####", "heroes='2'", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LEVELS); i++) {
        g_autoptr(QdLevel) level = stage_level(LEVELS[i].rows, LEVELS[i].with, "");
        g_autoptr(QdSession) won = solve(level, (QdSolveRequest){10});
        g_autoptr(QdLevel) bare =
            LEVELS[i].without != NULL ? stage_level(LEVELS[i].rows, LEVELS[i].without, "") : NULL;
        if (won == NULL ||
            (bare != NULL && qd_level_solve(bare, &(QdSolveRequest){1}, &(QdProgress){goes_on})))
            fail_msg("level %zu", i);
    }
}

TEST(a_tidied_route_is_nearly_the_quickest_and_can_take_every_gear)
{
    g_autoptr(QdLevel) level = stage_level(
        "..........o......... .................... o..@...............$ ####################", "", "");
    g_autoptr(QdSession) straight = scripted_session(level, "0 1 +right");
    while (qd_session_step(straight, NULL))
        assert_true(qd_session_status(straight)->tick < 500);
    g_autoptr(QdSession) quick = solve(level, (QdSolveRequest){10});
    g_autoptr(QdSession) thorough = solve(level, (QdSolveRequest){10, .takes_all = true});
    assert_true(qd_status_time(qd_session_status(quick)) <= qd_session_status(straight)->tick * 105 / 100);
    assert_int_equal(qd_session_status(thorough)->scores[0], 2);
    assert_int_equal(qd_session_status(thorough)->top_score, 2);
}

static QdAnalysis *analyse(const char *rows)
{
    g_autoptr(QdLevel) level = stage_level(rows, "", "");
    g_autoptr(QdWorkerPool) pool = qd_worker_pool_new(1, 10, &(QdProgress){goes_on});
    return qd_level_analyse(level, pool);
}

static const QdFinding *finding(const QdAnalysis *analysis, const char *kind)
{
    for (guint i = 0; i < analysis->findings->len; i++) {
        if (strcmp(g_array_index(analysis->findings, QdFinding, i).kind, kind) == 0)
            return &g_array_index(analysis->findings, QdFinding, i);
    }
    return NULL;
}

TEST(analysis_warns_of_a_cheap_win_only_where_there_is_one)
{
    g_autoptr(QdAnalysis) hurdles =
        analyse("............ ............ ............ @...#...#..$ ############");
    g_autoptr(QdAnalysis) hairpin =
        analyse("............ ....$....... ..######.... ..#......... ..#@.....### ############");
    assert_non_null(finding(hurdles, "cheap-win"));
    assert_non_null(hairpin->solution);
    assert_null(finding(hairpin, "cheap-win"));
}

TEST(analysis_finds_a_hole_in_which_the_hero_can_neither_win_nor_die)
{
    g_autoptr(QdAnalysis) dry =
        analyse("........ @......$ ###..### ###..### ###..### ###..### ###..### ########");
    g_autoptr(QdAnalysis) spiked =
        analyse("........ @......$ ###..### ###..### ###..### ###..### ###^^### ########");
    assert_non_null(finding(dry, "trap"));
    assert_true(qd_rect_encloses((QdRect){3, 2, 2, 5}, finding(dry, "trap")->place));
    assert_null(finding(spiked, "trap"));
}

static int64_t window_of_only_jump(const char *rows)
{
    g_autoptr(QdAnalysis) analysis = analyse(rows);
    const char *ticks = strstr(strstr(analysis->figures->str, "\"jumps\""), "\"ticks\":");
    assert_non_null(ticks);
    return g_ascii_strtoll(ticks + strlen("\"ticks\":"), NULL, 10);
}

TEST(a_wider_gap_needs_a_more_exact_jump)
{
    const int64_t narrow = window_of_only_jump(
        "............... ............... ............... ............... @.............$ #####..########");
    const int64_t wide = window_of_only_jump(
        "............... ............... ............... ............... @.............$ #####.....#####");
    assert_true(narrow >= 12 && wide >= 1 && wide < narrow - 4);
}

TEST(medals_go_by_the_levels_times)
{
    g_autoptr(QdLevel) level = stage_level("@$ ##", "", "");
    assert_int_equal(qd_level_medal(level, 1), QD_NO_MEDAL);
    qd_level_propose_medals(level, 20000);
    static const int32_t LAST[] = {
        [QD_GOLD_MEDAL] = 24000, [QD_SILVER_MEDAL] = 33000, [QD_BRONZE_MEDAL] = 48000};
    for (QdMedal medal = QD_BRONZE_MEDAL; medal <= QD_GOLD_MEDAL; medal++) {
        assert_int_equal(qd_level_medal(level, LAST[medal]), medal);
        assert_int_equal(qd_level_medal(level, LAST[medal] + 1), medal - 1);
    }
}

TEST(a_ghost_sets_off_with_the_players_first_input_and_stops_at_its_end)
{
    g_autoptr(QdLevel) level = stage_level("@........$ ##########", "", "");
    g_autoptr(QdSession) past = scripted_session(level, "200 1 +right");
    qd_session_record(past);
    while (qd_session_step(past, NULL))
        assert_true(qd_session_status(past)->tick < 500);
    g_autoptr(QdReplay) replay = qd_replay_of_session(past, NULL);
    g_autoptr(QdGhost) ghost = qd_ghost_new(replay);
    g_autoptr(QdSession) live = scripted_session(level, "30 1 +right\n60 1 -right");
    for (int32_t tick = 1; tick <= 300; tick++) {
        const QdClockworkState *own = (const QdClockworkState *)play_until(live, tick);
        qd_ghost_follow(ghost, qd_session_status(live));
        const QdClockworkState *other = (const QdClockworkState *)qd_session_state(qd_ghost_session(ghost));
        assert_true(tick > 60 || x_of(nth(own, "hero", 0)) == x_of(nth(other, "hero", 0)));
    }
    assert_int_equal(qd_session_status(qd_ghost_session(ghost))->winners, 1);
    assert_int_equal(qd_ghost_time(ghost), qd_status_time(qd_session_status(past)));
}

RUN_TESTS(CASE(the_solver_uses_each_move_where_it_is_needed),
          CASE(a_tidied_route_is_nearly_the_quickest_and_can_take_every_gear),
          CASE(analysis_warns_of_a_cheap_win_only_where_there_is_one),
          CASE(analysis_finds_a_hole_in_which_the_hero_can_neither_win_nor_die),
          CASE(a_wider_gap_needs_a_more_exact_jump), CASE(medals_go_by_the_levels_times),
          CASE(a_ghost_sets_off_with_the_players_first_input_and_stops_at_its_end))
