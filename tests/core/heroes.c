#include "clockwork-support.h"

#include "games/clockwork/heroes.h"
#include "sim/registry.h"
#include "sim/trail.h"

// Two to four heroes at once.

#define FIRST qd_hero_actor(game, 1)
#define SECOND qd_hero_actor(game, 2)

static const char YARD[] = ".............. .............. .............. .............. .............. "
                           "..@........... ##############";

TEST(each_hero_has_keys_and_hearts_of_his_own)
{
    g_autoptr(QdClockworkState) game = stage_game("......... ^...@..o. #########", "heroes='3'", "");
    const double start = x_of(qd_hero_actor(game, 3));
    hold(game, "r|l", 45);
    assert_int_equal(count_of(game, "hero"), 3);
    assert_true(x_of(qd_hero_actor(game, 3)) == start);
    assert_int_equal(qd_hero_hearts(game, 1), QD_PIXELS(3));
    assert_int_equal(qd_hero_hearts(game, 2), QD_PIXELS(2));
    assert_int_equal(game->runtime.shared[QD_SHARED_GEARS], QD_PIXELS(1));
}

TEST(one_stands_on_the_other_and_is_carried_along)
{
    g_autoptr(QdClockworkState) game = stage_game(YARD, "heroes='2'", "");
    hold(game, "", 3);
    hold_until(game, "l", x_of(FIRST) < x_of(SECOND) + 8);
    hold(game, "|j", 60);
    assert_int_equal(SECOND->ground, FIRST->handle);
    const double apart = x_of(SECOND) - x_of(FIRST);
    hold(game, "r", 40);
    assert_true(x_of(FIRST) > 100 && x_of(SECOND) - x_of(FIRST) == apart && y_of(SECOND) == y_of(FIRST) - 14);
}

TEST(one_lifts_the_other_and_throws_him)
{
    g_autoptr(QdClockworkState) game = stage_game(YARD, "heroes='2'", "");
    hold(game, "", 3);
    hold(game, "g", 1);
    hold(game, "", 20);
    assert_true(is_in(SECOND, "held") && SECOND->parent == FIRST->handle);
    hold(game, "g", 3);
    hold_until(game, "", SECOND->is_grounded);
    assert_true(x_of(SECOND) - x_of(FIRST) > 4 * 16);
    assert_int_equal(qd_hero_hearts(game, 2), QD_PIXELS(3));
}

TEST(one_who_falls_comes_back_at_his_partner)
{
    g_autoptr(QdClockworkState) game = stage_game("............ ..@......... .###########", "heroes='2'", "");
    hold(game, "r|l", 50);
    hold_until(game, "", qd_hero_is_down(game, SECOND));
    hold_until(game, "", !qd_hero_is_down(game, SECOND));
    assert_true(x_of(FIRST) > 100 && ABS(x_of(SECOND) - x_of(FIRST)) < 8);
}

TEST(one_who_is_left_behind_is_fetched)
{
    g_autofree char *air = g_strnfill(79, '.');
    g_autofree char *floor = g_strnfill(80, '#');
    g_autofree char *rows = g_strdup_printf("@%s %s", air, floor);
    g_autoptr(QdClockworkState) game = stage_game(rows, "heroes='2'", "");
    hold(game, "|r", 250);
    assert_true(x_of(FIRST) < 16);
    hold(game, "|r", 100);
    assert_true(x_of(FIRST) > 36 * 16);
}

TEST(a_script_means_the_nearest_hero_and_a_heavy_plate_needs_two)
{
    g_autoptr(QdClockworkState) game = stage_game(
        "...................... ...................... ...................... .@.................... "
        "######################",
        "heroes='2'", "<object type='moth' x='20' y='1' sight='5'/><object type='heavy-plate' x='3' y='3'/>");
    hold_until(game, "|r", is_in(nth(game, "moth", 0), "chasing"));
    assert_true(x_of(FIRST) < 32);
    assert_true(is_in(nth(game, "heavy-plate", 0), "up"));
    g_autoptr(QdClockworkState) both =
        stage_game("........ .@...... ########", "heroes='2'", "<object type='heavy-plate' x='3' y='1'/>");
    hold(both, "r|r", 30);
    assert_true(is_in(nth(both, "heavy-plate", 0), "down"));
}

TEST(a_team_wins_together_and_players_can_bring_more_than_a_level_needs)
{
    g_autoptr(QdLevel) level = stage_level("@...$ #####", "heroes='2'", "");
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) few = qd_run_stage(&(QdRun){.team = 1}, level, problems);
    g_autoptr(QdLevel) many = qd_run_stage(&(QdRun){.team = 4}, level, problems);
    assert_int_equal(qd_game_seats(few), 3);
    assert_false(qd_run_is_whole(&(QdRun){.followed = 15, .team = 4}, level));
    g_autoptr(QdSession) session = scripted_session(many, "0 4 +right");
    while (qd_session_step(session, NULL))
        assert_true(qd_session_status(session)->tick < 300);
    assert_int_equal(qd_session_status(session)->winners, 15);
}

RUN_TESTS(CASE(each_hero_has_keys_and_hearts_of_his_own), CASE(one_stands_on_the_other_and_is_carried_along),
          CASE(one_lifts_the_other_and_throws_him), CASE(one_who_falls_comes_back_at_his_partner),
          CASE(one_who_is_left_behind_is_fetched),
          CASE(a_script_means_the_nearest_hero_and_a_heavy_plate_needs_two),
          CASE(a_team_wins_together_and_players_can_bring_more_than_a_level_needs))
