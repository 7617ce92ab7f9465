#include "clockwork-support.h"

#include "games/clockwork/heroes.h"
#include "games/clockwork/lessons.h"
#include "games/clockwork/secrets.h"
#include "level/turning.h"

// The hero's moves, and the terrain that they are for.

#define HERO nth(game, "hero", 0)
#define HEARTS (qd_hero_hearts(game, 1) / QD_PIXELS(1))

static const char SHAFT[] = "#...# #...# #...# #...# #...# #...# #...# #...# #...# #...# #...# #.@.# #####";
static const char HALL[] =
    ".................... .................... .................... .................... "
    ".................... .................... .................... .@.................. "
    "####################";

// Jumps whenever he touches a wall, and returns the top of his climb.
static double climb_shaft(QdClockworkState *game, bool alternates)
{
    double top = y_of(HERO);
    bool goes_right = true;
    for (int jump = 0; jump < 8; jump++) {
        for (int tick = 0; tick < 24; tick++) {
            hold(game, goes_right ? "rj" : "lj", 1);
            top = MIN(top, y_of(HERO));
        }
        hold(game, goes_right ? "r" : "l", 1);
        goes_right = alternates ? !goes_right : goes_right;
    }
    return top;
}

static double rise_in(const char *rows, const char *settings, bool alternates)
{
    g_autoptr(QdClockworkState) game = stage_game(rows, settings, "");
    hold(game, "", 2);
    const double floor = y_of(HERO);
    return (floor - climb_shaft(game, alternates)) / 16;
}

TEST(wall_jumps_climb_a_shaft_but_not_one_wall_and_not_ice)
{
    g_autoptr(GString) icy = g_string_new(SHAFT);
    g_string_replace(icy, "#", "i", 0);
    assert_true(rise_in(SHAFT, "wall-jump='true'", true) > 9);
    assert_true(rise_in(SHAFT, "", true) < 3.5);
    assert_true(rise_in(icy->str, "wall-jump='true'", true) < 3.5);
    g_autoptr(GString) cliff = g_string_new(SHAFT);
    g_string_replace(cliff, "#.", "......", 0);
    g_string_replace(cliff, "#####", "#########", 0);
    const double beside_one = rise_in(cliff->str, "wall-jump='true'", false);
    assert_true(beside_one > 3.5 && beside_one < 7);
}

TEST(a_wall_slows_a_fall_and_can_be_kicked_a_moment_after_it_is_left)
{
    g_autoptr(QdClockworkState) game =
        stage_game("..@# ...# ...# ...# ...# ...# ...# ...# ####", "wall-jump='true'", "");
    hold(game, "r", 25);
    assert_true(game->heroes[0].is_sliding);
    assert_int_equal(HERO->velocity.y, QD_PIXELS(1.3));
    hold(game, "l", 8);
    g_autoptr(QdClockworkState) late = qd_clockwork_state_copy(game);
    hold(game, "lj", 1);
    assert_true(HERO->velocity.y < -QD_PIXELS(4));
    hold(late, "l", 6);
    hold(late, "lj", 1);
    assert_true(nth(late, "hero", 0)->velocity.y >= 0);
}

static QdPoint dash_from_rest(const char *rows, const char *settings, const char *keys)
{
    g_autoptr(QdClockworkState) game = stage_game(rows, settings, "");
    hold(game, "", 5);
    const QdPoint start = qd_actor_feet(HERO);
    hold(game, keys, 18);
    const QdPoint moved = qd_point_sub(qd_actor_feet(HERO), start);
    return (QdPoint){moved.x / QD_CLOCKWORK_CELL, moved.y / QD_CLOCKWORK_CELL};
}

TEST(a_dash_goes_where_it_is_pointed_and_only_where_it_is_allowed)
{
    assert_true(qd_point_equal(dash_from_rest(HALL, "dash='true'", "x"), (QdPoint){4, 0}));
    assert_true(qd_point_equal(dash_from_rest(HALL, "dash='true'", "ux"), (QdPoint){0, -4}));
    assert_true(qd_point_equal(dash_from_rest(HALL, "dash='true'", "rux"), (QdPoint){3, -3}));
    assert_true(qd_point_equal(dash_from_rest(HALL, "", "x"), (QdPoint){0, 0}));
}

TEST(there_is_one_dash_between_landings_unless_a_winder_gives_another)
{
    for (int has_winder = 0; has_winder < 2; has_winder++) {
        g_autoptr(QdClockworkState) game =
            stage_game(has_winder ? "... ... ... ... ... ... ... .*. ... ... .@. ###"
                                  : "... ... ... ... ... ... ... ... ... ... .@. ###",
                       "dash='true'", "");
        hold(game, "", 5);
        hold(game, "ux", 20);
        hold(game, "u", 1);
        hold(game, "ux", 8);
        assert_int_equal(is_in(HERO, "dashing"), has_winder);
        hold_until(game, "", HERO->is_grounded);
        hold(game, "", 2);
        hold(game, "ux", 8);
        assert_true(is_in(HERO, "dashing"));
    }
}

TEST(pick_ups_give_the_moves_and_a_dash_breaks_brittle_blocks)
{
    g_autoptr(QdClockworkState) game = stage_game("......#.... @.J.D.%.... ###########", "", "");
    assert_int_equal(game->moves, 0);
    hold(game, "r", 90);
    assert_int_equal(game->moves, QD_MOVE_WALL_JUMP | QD_MOVE_DASH);
    assert_true(x_of(HERO) < 6 * 16);
    hold(game, "rx", 40);
    assert_true(x_of(HERO) > 7 * 16);
}

TEST(a_ladder_is_climbed_held_and_stood_on)
{
    g_autoptr(QdClockworkState) game = stage_game("... ... #H# .H. .H. .H. @H. ###", "", "");
    hold_until(game, "r", x_of(HERO) > 18);
    hold(game, "u", 20);
    const double held = y_of(HERO);
    hold(game, "", 30);
    assert_true(is_in(HERO, "climbing") && held < 100 && y_of(HERO) == held);
    hold(game, "u", 90);
    assert_true(HERO->is_grounded && y_of(HERO) == 32);
    hold(game, "d", 90);
    assert_true(HERO->is_grounded && y_of(HERO) == 112);
}

TEST(a_swimmer_floats_dives_and_leaps_out)
{
    g_autoptr(QdClockworkState) game =
        stage_game("....... ....... .@...## #~~~~## #~~~~## #~~~~## #~~~~## #######", "", "");
    hold(game, "", 200);
    assert_true(is_in(HERO, "swimming") && y_of(HERO) < 64);
    hold(game, "d", 80);
    assert_true(y_of(HERO) == 112);
    hold(game, "ru", 120);
    assert_true(is_in(HERO, "swimming"));
    hold(game, "rj", 50);
    assert_true(HERO->is_grounded && y_of(HERO) == 32 && HEARTS == 3);
}

static double slide_on(char floor)
{
    g_autofree char *row = g_strnfill(30, floor);
    g_autofree char *rows = g_strconcat("@............................. ", row, NULL);
    g_autoptr(QdClockworkState) game = stage_game(rows, "", "");
    hold(game, "r", 100);
    const double before = x_of(HERO);
    hold(game, "", 120);
    return x_of(HERO) - before;
}

TEST(ice_is_slippery_and_wind_pushes)
{
    assert_true(slide_on('#') < 10 && slide_on('i') > 32);
    g_autoptr(QdClockworkState) game =
        stage_game("...... ]]]].. ######", "", "<object type='hero' x='0' y='1'/>");
    hold(game, "", 120);
    assert_true(x_of(HERO) > 60);
    g_autoptr(QdClockworkState) lifted =
        stage_game("... ... .W. .W. .W. .W. ###", "", "<object type='hero' x='1' y='5'/>");
    hold_until(lifted, "", y_of(nth(lifted, "hero", 0)) < 48);
}

TEST(spikes_and_springs_work_on_every_side)
{
    static const struct {
        const char *rows, *keys;
        int hearts;
    } SPIKES[] = {{"#### .v.. .... .@.. ####", "j", 2},
                  {"#### .... .... .@.( ####", "r", 2},
                  {"#### .... .... ).@. ####", "l", 2},
                  {"#### .... ..v. @... ####", "r", 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(SPIKES); i++) {
        g_autoptr(QdClockworkState) game = stage_game(SPIKES[i].rows, "", "");
        hold(game, "", 2);
        hold(game, SPIKES[i].keys, 45);
        assert_int_equal(HEARTS, SPIKES[i].hearts);
    }
    g_autoptr(QdClockworkState) game =
        stage_game("............ ............ ........@.l# ############", "", "");
    hold_until(game, "r", HERO->velocity.x < -QD_PIXELS(3));
}

TEST(spikes_and_springs_turn_with_a_level)
{
    g_autoptr(QdLevel) level = stage_level("@. ##", "", "");
    assert_int_equal(qd_blocks_turn(level, '^', QD_FLIP_Y), 'v');
    assert_int_equal(qd_blocks_turn(level, '^', QD_TURN_RIGHT), ')');
    assert_int_equal(qd_blocks_turn(level, '^', QD_FLIP_X), '^');
    assert_int_equal(qd_blocks_turn(level, 'r', QD_FLIP_X), 'l');
    assert_int_equal(qd_blocks_turn(level, 'r', QD_TURN_LEFT), 's');
    const gunichar down = qd_blocks_turn(level, 'r', QD_TURN_RIGHT);
    assert_string_equal(qd_block_name(qd_level_block(level, down)), "spring-south");
}

TEST(a_secret_wall_hides_its_room_until_it_is_entered)
{
    g_autoptr(QdClockworkState) game = stage_game("...##### ...#..## @..?.o## ########", "", "");
    hold(game, "r", 15);
    assert_true(qd_cell_is_hidden(game, (QdPoint){5, 2}) && qd_cell_is_hidden(game, (QdPoint){4, 1}));
    assert_false(qd_cell_is_hidden(game, (QdPoint){2, 2}));
    hold(game, "r", 20);
    hold(game, "l", 40);
    assert_false(qd_cell_is_hidden(game, (QdPoint){5, 2}));
}

TEST(a_tall_checkpoint_is_taken_from_above_but_not_through_a_floor)
{
    static const char *const ROWS[] = {"@....... ======== ........ ...c.... ########",
                                       "@....... ######## ........ ...c.... ########"};
    for (int i = 0; i < 4; i++) {
        g_autoptr(QdClockworkState) game =
            stage_game(ROWS[i / 2], i % 2 ? "tall-checkpoints='true'" : "", "");
        hold(game, "r", 60);
        assert_int_equal(game->runtime.shared[QD_SHARED_START_X] == QD_PIXELS(56), i == 1);
    }
}

TEST(a_hero_who_is_walled_in_starts_again)
{
    g_autoptr(QdClockworkState) game = stage_game(
        "..+++. @.+++. ######", "",
        "<object type='plate' x='3' y='1' wire.to='end'/><object type='wire end' id='end' x='2' y='0'/>");
    game->runtime.host->put(&game->runtime, HERO->handle, qd_feet_in_cell((QdPoint){3, 1}));
    hold(game, "", 150);
    assert_int_equal(HEARTS, 3);
    hold_until(game, "", x_of(HERO) < 16);
}

TEST(assists_add_hearts_and_forgive_a_fall)
{
    g_autoptr(QdClockworkState) game =
        stage_game("@......... ####......", "extra-hearts='2' no-falls='true'", "");
    hold_until(game, "r", y_of(HERO) > 30);
    hold_until(game, "", HERO->is_grounded);
    assert_true(x_of(HERO) == 56 && HEARTS == 5);
}

TEST(the_clock_starts_at_the_first_input)
{
    g_autoptr(QdLevel) level = stage_level("@...$ #####", "", "");
    g_autoptr(QdSession) prompt = scripted_session(level, "0 1 +right");
    g_autoptr(QdSession) late = scripted_session(level, "100 1 +right");
    while (qd_session_step(prompt, NULL) || qd_session_step(late, NULL))
        assert_true(qd_session_status(late)->tick < 300);
    assert_int_equal(qd_session_status(late)->idle_ticks, 100);
    assert_in_range(qd_status_time(qd_session_status(late)) - qd_session_status(prompt)->tick + 2, 0, 4);
}

// The lessons that showed meanwhile, a bit each.
static uint32_t teach(QdClockworkState *game, QdPupil *pupil, const char *keys, int ticks)
{
    uint32_t shown = 0;
    for (int tick = 0; tick < ticks; tick++) {
        hold(game, keys, 1);
        qd_pupil_observe(pupil, game, 1);
        shown |= qd_pupil_lesson(pupil, game) != NULL ? 1U << pupil->shown : 0;
    }
    return shown;
}

TEST(a_lesson_shows_only_at_its_subject_and_goes_away)
{
    g_autoptr(QdClockworkState) game =
        stage_game("............ ...........H ...........H @..........H ############", "",
                   "<object type='pot' x='1' y='0'/>");
    QdPupil pupil = {0};
    assert_int_equal(teach(game, &pupil, "", 900), 1 << QD_LESSON_RUN);
    teach(game, &pupil, "rj", 30);
    assert_int_equal(teach(game, &pupil, "r", 20), 0);
    assert_int_equal(teach(game, &pupil, "r", 90), 1 << QD_LESSON_CLIMB);
    teach(game, &pupil, "u", 5);
    assert_int_equal(teach(game, &pupil, "d", 60), 0);
}

TEST(grabbing_is_taught_only_beside_what_can_be_grabbed)
{
    g_autoptr(QdClockworkState) game =
        stage_game(".@. ... ... ... ###", "", "<object type='beetle' x='1' y='3' speed='0'/>");
    QdPupil pupil = {0};
    assert_int_equal(teach(game, &pupil, "", 8), 1 << QD_LESSON_RUN);
    assert_true(teach(game, &pupil, "", 60) & 1 << QD_LESSON_GRAB);
}

RUN_TESTS(CASE(wall_jumps_climb_a_shaft_but_not_one_wall_and_not_ice),
          CASE(a_wall_slows_a_fall_and_can_be_kicked_a_moment_after_it_is_left),
          CASE(a_dash_goes_where_it_is_pointed_and_only_where_it_is_allowed),
          CASE(there_is_one_dash_between_landings_unless_a_winder_gives_another),
          CASE(pick_ups_give_the_moves_and_a_dash_breaks_brittle_blocks),
          CASE(a_ladder_is_climbed_held_and_stood_on), CASE(a_swimmer_floats_dives_and_leaps_out),
          CASE(ice_is_slippery_and_wind_pushes), CASE(spikes_and_springs_work_on_every_side),
          CASE(spikes_and_springs_turn_with_a_level), CASE(a_secret_wall_hides_its_room_until_it_is_entered),
          CASE(a_tall_checkpoint_is_taken_from_above_but_not_through_a_floor),
          CASE(a_hero_who_is_walled_in_starts_again), CASE(assists_add_hearts_and_forgive_a_fall),
          CASE(the_clock_starts_at_the_first_input), CASE(a_lesson_shows_only_at_its_subject_and_goes_away),
          CASE(grabbing_is_taught_only_beside_what_can_be_grabbed))
