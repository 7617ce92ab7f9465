#include "clockwork-support.h"

#include "base/intern.h"
#include "games/clockwork/actions.h"
#include "sim/check.h"

#include <math.h>

// The built-in scripts, played on small levels.

#define GAME(rows, objects) g_autoptr(QdClockworkState) game = clockwork_game(rows, objects, NULL)
#define HERO nth(game, "hero", 0)
#define BEETLE nth(game, "beetle", 0)
#define KETTLE nth(game, "kettle", 0)
#define HEARTS (game->runtime.shared[QD_SHARED_HEARTS] / QD_PIXELS(1))
#define OBJECT(type, x, y, rest) "<object type='" type "' x='" #x "' y='" #y "' " rest "/>"
#define STILL_BEETLE(x, y) OBJECT("beetle", x, y, "speed='0'")
#define SKY "............ ............ ............ "

static double jump_height(int held)
{
    GAME(SKY SKY ".H.......... ############", "");
    hold(game, "", 2);
    double top = y_of(HERO);
    for (int tick = 0; tick < 60; tick++) {
        hold(game, tick < held ? "j" : "", 1);
        top = MIN(top, y_of(HERO));
    }
    return y_of(HERO) - top;
}

static void put(QdClockworkState *game, const QdActor *actor, QdPoint feet)
{
    game->runtime.host->put(&game->runtime, actor->handle, feet);
}

TEST(the_hero_runs_and_jumps_higher_while_the_button_is_held)
{
    assert_true(jump_height(2) < 24 && jump_height(8) > jump_height(2) + 10);
    assert_in_range(jump_height(60), 3 * 16 + 2, 4 * 16 - 4);
    GAME(".H.......... ############", "");
    hold(game, "r", 20);
    assert_int_equal(HERO->velocity.x, QD_PIXELS(2));
    hold(game, "", 10);
    assert_int_equal(HERO->velocity.x, 0);
}

TEST(the_hero_may_jump_a_tenth_of_a_second_late_or_a_little_early)
{
    for (int late = 0; late < 10; late++) {
        GAME(SKY ".H.......... ##.......... " SKY "############", "");
        hold(game, "", 2);
        hold_until(game, "r", !HERO->is_grounded);
        hold(game, "r", late);
        hold(game, "rj", 1);
        assert_int_equal(HERO->velocity.y < 0, late < 6);
    }
    GAME(".H.......... " SKY "############", "");
    g_autoptr(QdClockworkState) start = qd_clockwork_state_copy(game);
    hold_until(game, "", HERO->is_grounded);
    for (int early = 0; early < 10; early++) {
        g_autoptr(QdClockworkState) again = qd_clockwork_state_copy(start);
        hold(again, "", game->runtime.tick - early);
        hold(again, "j", early + 1);
        assert_int_equal(nth(again, "hero", 0)->velocity.y < 0, early <= 5);
    }
}

TEST(the_hero_slips_round_a_ceiling_corner_and_floats_at_the_top)
{
    for (int overlap = 1; overlap <= 7; overlap += 3) {
        GAME(SKY "..#......... ............ .H.......... ############", "");
        hold(game, "", 2);
        HERO->body.x = QD_PIXELS(32 + overlap) - HERO->body.width;
        hold(game, "j", 16);
        assert_int_equal(y_of(HERO) < 64, overlap <= 4);
    }
    GAME(SKY SKY ".H.......... ############", "");
    hold(game, "", 2);
    hold(game, "j", 2);
    const int32_t early = HERO->velocity.y;
    hold(game, "j", 1);
    const int32_t pull = HERO->velocity.y - early;
    hold_until(game, "j", HERO->velocity.y >= 0);
    const int32_t top = HERO->velocity.y;
    hold(game, "j", 1);
    assert_int_equal(HERO->velocity.y - top, pull / 2);
}

TEST(hurt_the_hero_is_knocked_away_and_is_safe_a_while_but_solids_stay_solid)
{
    GAME(SKY "P..H.B...... ############", "");
    hold_until(game, "r", HEARTS == 2);
    assert_true(HERO->velocity.x < 0 && HERO->velocity.y < 0);
    for (int tick = 0; tick < 80; tick++) {
        hold(game, "l", 1);
        assert_true(HEARTS == 2 && HERO->is_faint &&
                    !qd_rect_overlaps(HERO->body, nth(game, "pot", 0)->body));
    }
    hold_until(game, "", HEARTS == 1);
}

TEST(death_restarts_at_the_last_checkpoint_with_gears_kept)
{
    GAME("Hc.o.c.o.... #########...", "");
    hold_until(game, "r", is_in(HERO, "broken"));
    hold_until(game, "", is_in(HERO, "free"));
    assert_true(x_of(HERO) == 88 && y_of(HERO) == 16 && HEARTS == 3);
    assert_int_equal(game->runtime.shared[QD_SHARED_GEARS], QD_PIXELS(2));
}

static void stomp(QdClockworkState *game)
{
    hold_until(game, "", is_in(BEETLE, "stunned"));
    assert_true(HERO->velocity.y < 0 && HEARTS == 3);
}

TEST(a_beetle_turns_at_walls_ledges_pots_and_turn_backs)
{
    static const char *const LEVELS[] = {"H#.B..#. ########", "H..B.... #.####..", "HP.B..P. ########",
                                         "H|.B..|. ########"};
    for (size_t i = 0; i < G_N_ELEMENTS(LEVELS); i++) {
        GAME(LEVELS[i], "");
        int turns = 0;
        for (int tick = 0; tick < 700; tick++) {
            const int facing = (int)BEETLE->facing;
            hold(game, "", 1);
            turns += BEETLE->facing != facing;
            assert_true(x_of(BEETLE) > 32 && x_of(BEETLE) < 96 && y_of(BEETLE) == 16);
        }
        assert_in_range(turns, 5, 8);
    }
}

TEST(a_stomped_beetle_loses_two_feet_and_recovers_when_both_are_back)
{
    static const char *const LEVELS[] = {
        SKY ".....H...... ............ ............ ############ ............ ............ ############",
        SKY "....#H...... ....#....... ....#....... ############ ............ ............ ############",
        SKY ".....H...... ............ ............ .....=...... ............ ............ ############",
        SKY ".....H...... ............ ....#.#..... ############ ............ ............ ############",
        SKY ".....H...... ............ ............ ====.#.===== ............ ............ ############",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LEVELS); i++) {
        GAME(LEVELS[i], STILL_BEETLE(5, 5));
        stomp(game);
        assert_int_equal(count_of(game, "foot"), 2);
        put(game, HERO, qd_feet_in_cell((QdPoint){0, 8}));
        hold(game, "", 60);
        assert_true(nth(game, "foot", 0) != NULL && is_in(BEETLE, "stunned"));
        hold_until(game, "", count_of(game, "foot") == 0);
        hold(game, "", 2);
        assert_true(is_in(BEETLE, "walk"));
    }
}

TEST(a_foot_jumps_higher_each_time_that_a_wall_stops_it)
{
    GAME(SKY "..H......... ......#..... ......#..... ############", STILL_BEETLE(2, 5));
    stomp(game);
    put(game, nth(game, "foot", 1), qd_feet_in_cell((QdPoint){8, 5}));
    const QdHandle foot = nth(game, "foot", 1)->handle;
    hold_until(game, "l", is_in(qd_actor(&game->runtime, foot), "returning"));
    int32_t fastest = 0;
    int jumps = 0;
    for (int tick = 0; tick < 600 && qd_living_actor(&game->runtime, foot) != NULL; tick++) {
        const QdActor *actor = qd_actor(&game->runtime, foot);
        if (actor->is_grounded && actor->velocity.y < 0) {
            assert_true(actor->velocity.y < fastest);
            fastest = actor->velocity.y;
            jumps++;
        }
        hold(game, "", 1);
    }
    assert_true(jumps >= 2 && qd_living_actor(&game->runtime, foot) == NULL);
}

TEST(one_foot_never_counts_for_two_beetles)
{
    GAME(SKY ".....H...... ............ ............ ############", STILL_BEETLE(5, 5) STILL_BEETLE(5, 5));
    stomp(game);
    hold(game, "", 20);
    put(game, HERO, (QdPoint){QD_PIXELS(88), QD_PIXELS(85)});
    hold_until(game, "", count_of(game, "foot") == 4);
    const int32_t feet = qd_definition_variable(BEETLE->definition, qd_intern("feet"));
    for (int tick = 0; tick < 500; tick++) {
        hold(game, "l", 1);
        assert_int_equal((BEETLE->variables[feet] + nth(game, "beetle", 1)->variables[feet]) / QD_PIXELS(1),
                         4 - count_of(game, "foot"));
    }
    assert_true(is_in(BEETLE, "walk") && is_in(nth(game, "beetle", 1), "walk"));
}

TEST(a_stunned_beetle_is_stood_on_and_walked_through)
{
    GAME(SKY ".....H...... ............ ............ ############", STILL_BEETLE(5, 5));
    stomp(game);
    hold_until(game, "", HERO->is_grounded);
    assert_int_equal(HERO->ground, BEETLE->handle);
    hold_until(game, "l", y_of(HERO) == 96);
    hold_until(game, "r", x_of(HERO) > 110);
    assert_true(x_of(BEETLE) == 88 && HEARTS == 3);
}

// Its feet are taken away, so that it stays stunned.
static void pick_up(QdClockworkState *game)
{
    while (nth(game, "foot", 0) != NULL)
        qd_actor_remove(&game->runtime, nth(game, "foot", 0));
    hold_until(game, "", HERO->is_grounded && BEETLE->is_grounded && BEETLE->velocity.x == 0);
    put(game, HERO, qd_actor_feet(BEETLE));
    hold(game, "g", 1);
    hold_until(game, "", is_in(BEETLE, "carried"));
}

TEST(a_beetle_is_thrown_either_way_and_put_down_again_and_again)
{
    GAME(SKY ".....H...... ............ ............ ############", STILL_BEETLE(5, 5));
    stomp(game);
    for (int round = 0; round < 9; round++) {
        pick_up(game);
        assert_true(BEETLE->layer < HERO->layer && BEETLE->parent == HERO->handle);
        const int way = x_of(HERO) < 96 ? 1 : -1;
        hold(game, way > 0 ? "r" : "l", 1);
        hold(game, round % 3 == 2 ? "dg" : "g", 1);
        hold_until(game, "", is_in(BEETLE, "stunned") && BEETLE->is_grounded);
        const double flown = (x_of(BEETLE) - x_of(HERO)) * way;
        assert_true(round % 3 == 2 ? flown > 0 && flown < 24 : flown > 40);
    }
}

TEST(a_thrown_or_falling_beetle_stuns_another)
{
    GAME(SKY ".H.......... ............ ............ ############",
         STILL_BEETLE(1, 5) STILL_BEETLE(4, 5) STILL_BEETLE(10, 5));
    stomp(game);
    pick_up(game);
    hold(game, "g", 30);
    assert_true(is_in(nth(game, "beetle", 1), "stunned") && is_in(nth(game, "beetle", 2), "walk"));
    hold(game, "", 30);
    put(game, BEETLE, qd_feet_in_cell((QdPoint){10, 2}));
    hold_until(game, "", is_in(nth(game, "beetle", 2), "stunned"));
}

TEST(a_carried_beetle_holds_the_hero_back_and_stops_his_jump)
{
    GAME("............ .H..######## ........#### ........#### ............ ############", STILL_BEETLE(1, 4));
    stomp(game);
    pick_up(game);
    for (int tick = 0; tick < 120; tick++) {
        const double before = x_of(BEETLE);
        hold(game, "r", 1);
        assert_true(fabs(x_of(BEETLE) - before) <= 2 && qd_body_fits(game, BEETLE, BEETLE->body));
    }
    assert_true(is_in(BEETLE, "carried") && x_of(BEETLE) == 128 - 7 && x_of(HERO) - x_of(BEETLE) == 3);
    hold(game, "l", 15);
    hold_until(game, "j", BEETLE->body.y == QD_PIXELS(32));
    hold(game, "j", 1);
    assert_true(HERO->velocity.y >= 0 && is_in(BEETLE, "carried"));
}

TEST(a_kettle_reverses_smoothly_and_carries_a_rider_exactly)
{
    GAME("....H....... .|......|... ............ ############", OBJECT("kettle", 4, 1, "pause='60'"));
    hold_until(game, "", HERO->is_grounded);
    const int32_t offset = HERO->body.x - KETTLE->body.x;
    int reversals = 0;
    for (int tick = 0; tick < 600; tick++) {
        const int32_t before = KETTLE->velocity.x;
        hold(game, "", 1);
        reversals += before >= 0 && KETTLE->velocity.x < 0;
        assert_true(ABS(KETTLE->velocity.x - before) <= QD_PIXELS(0.031) && x_of(KETTLE) > 24 &&
                    x_of(KETTLE) < 136);
        assert_int_equal(HERO->body.x - KETTLE->body.x, offset);
    }
    assert_true(reversals >= 2);
    hold_until(game, "r", !HERO->is_grounded);
    assert_true(HERO->velocity.y <= QD_PIXELS(0.29));
}

TEST(a_rider_jumps_from_a_kettle)
{
    GAME(SKY "....H....... ............ ############", OBJECT("kettle", 4, 4, "pause='60'"));
    hold_until(game, "", HERO->is_grounded);
    hold(game, "j", 15);
    assert_true(y_of(HERO) < y_of(KETTLE) - 50);
}

TEST(a_kettle_pushes_without_flipping_and_squishes_against_a_wall)
{
    GAME("K.H..#...... ############", OBJECT("kettle", 6, 0, "pause='60'") STILL_BEETLE(8, 0));
    for (int tick = 0; tick < 200; tick++) {
        hold(game, "", 1);
        assert_true(x_of(HERO) > x_of(KETTLE) && x_of(BEETLE) > x_of(nth(game, "kettle", 1)));
        assert_true(qd_body_fits(game, HERO, HERO->body) && !qd_rect_overlaps(HERO->body, KETTLE->body));
    }
    assert_true(HEARTS == 2 && x_of(BEETLE) > 180);
}

TEST(a_kettle_throws_its_rider_and_spits_only_without_one)
{
    GAME(SKY SKY ".H.......... ............ ############", OBJECT("kettle", 1, 7, "speed='0' pause='1'"));
    hold_until(game, "", HERO->velocity.y < QD_PIXELS(-6));
    assert_int_equal(count_of(game, "drop"), 0);
    put(game, HERO, (QdPoint){QD_PIXELS(74), QD_PIXELS(128)});
    HERO->velocity.y = 0;
    hold_until(game, "", count_of(game, "drop") == 2);
    hold_until(game, "", count_of(game, "drop") == 0);
    assert_int_equal(HEARTS, 2);
}

TEST(the_hero_pushes_a_pot_onto_a_switch_which_holds_its_door_open)
{
    GAME("............ ............ HP..#....... ############",
         OBJECT("switch", 3, 2, "opens='d' latches='false'") OBJECT("door", 8, 2, "id='d'"));
    hold(game, "r", 120);
    assert_true(x_of(nth(game, "pot", 0)) == 64 - 7 && is_in(nth(game, "door", 0), "open"));
    qd_actor_remove(&game->runtime, nth(game, "pot", 0));
    hold(game, "l", 60);
    assert_true(is_in(nth(game, "door", 0), "shut"));
}

TEST(the_hero_hangs_from_a_lantern_and_leaves_with_its_momentum)
{
    GAME(SKY SKY ".....A...... .....H...... " SKY "############", "");
    hold_until(game, "u", is_in(HERO, "hanging"));
    hold(game, "", 30);
    for (int tick = 0; tick < 144; tick++) {
        hold(game, "", 1);
        assert_true(x_of(HERO) == x_of(nth(game, "lantern", 0)));
    }
    const int32_t swing = nth(game, "lantern", 0)->velocity.x;
    hold(game, "j", 2);
    assert_true(swing > QD_PIXELS(1.5) && HERO->velocity.x >= swing && HERO->velocity.y < 0);
}

TEST(the_hero_stands_on_a_lantern_and_leaves_with_its_momentum)
{
    GAME(SKY ".....H...... .....A...... " SKY "############", "");
    hold_until(game, "", HERO->is_grounded);
    const int32_t offset = HERO->body.x - nth(game, "lantern", 0)->body.x;
    hold(game, "", 178 - game->runtime.tick);
    assert_int_equal(HERO->body.x - nth(game, "lantern", 0)->body.x, offset);
    hold(game, "j", 2);
    assert_true(HERO->velocity.x > QD_PIXELS(1.5));
}

TEST(a_lift_follows_its_path_and_may_vanish_under_a_rider)
{
    GAME(SKY ".H.......... ............ ############", OBJECT("lift", 1, 4, "route='4,0 4,-2'"));
    hold_until(game, "", x_of(nth(game, "lift", 0)) == 88 && y_of(nth(game, "lift", 0)) == 48);
    assert_true(y_of(HERO) == 42);
    hold_until(game, "", x_of(nth(game, "lift", 0)) == 24);
    g_autoptr(QdClockworkState) other =
        clockwork_game(".H.. .... .... ####", OBJECT("lift", 1, 1, "vanishes='true'"), NULL);
    hold(other, "", 60);
    assert_true(y_of(nth(other, "hero", 0)) == 26);
    hold(other, "", 60);
    assert_true(y_of(nth(other, "hero", 0)) == 48);
    hold_until(other, "", is_in(nth(other, "lift", 0), "moving"));
}

TEST(a_moth_flies_at_the_hero_is_stopped_by_walls_and_recoils)
{
    GAME("....M.#..... ......#..... .H....#M.... ############", "");
    hold_until(game, "", HEARTS == 2);
    const double near = fabs(x_of(nth(game, "moth", 0)) - 24);
    hold(game, "", 30);
    assert_true(fabs(x_of(nth(game, "moth", 0)) - 24) > near + 20);
    assert_int_equal(nth(game, "moth", 1)->body.x, QD_PIXELS(112));
}

TEST(each_cell_of_a_floor_crumbles_on_its_own_clock_and_comes_back)
{
    GAME("H........... #xxxx#######", "");
    hold_until(game, "r", x_of(HERO) > 90);
    const int32_t first = nth(game, "crumbling", 0)->ticks;
    assert_true(is_in(nth(game, "crumbling", 0), "gone") && is_in(nth(game, "crumbling", 3), "shaking") &&
                first > 0);
    assert_int_equal(qd_cell_shape(qd_grid_get(game->runtime.cells, (QdPoint){1, 1})), QD_SHAPE_NONE);
    hold_until(game, "", count_of(game, "crumbling") == 0);
    assert_int_equal(qd_cell_shape(qd_grid_get(game->runtime.cells, (QdPoint){1, 1})), QD_SHAPE_SOLID);
}

TEST(springs_conveyors_spikes_keys_and_the_exit_do_their_jobs)
{
    GAME(SKY SKY "Hs.......... ############", "");
    hold_until(game, "r", HERO->velocity.y < 0);
    hold_until(game, "", y_of(HERO) < 20);
    g_autoptr(QdClockworkState) belt = clockwork_game("H.k.L.^.E }}}######", "", NULL);
    hold_until(belt, "", belt->runtime.shared[QD_SHARED_KEYS] > 0);
    hold_until(belt, "r", belt->has_won);
    assert_true(belt->runtime.shared[QD_SHARED_KEYS] == 0 &&
                belt->runtime.shared[QD_SHARED_HEARTS] == QD_PIXELS(2));
    g_autoptr(QdClockworkState) locked = clockwork_game("H.L.E #####", "", NULL);
    hold(locked, "r", 100);
    assert_false(locked->has_won);
}

TEST(a_one_way_platform_is_jumped_through_and_dropped_through)
{
    GAME(SKY "============ .H.......... ############", "");
    hold(game, "", 2);
    hold(game, "j", 60);
    assert_true(y_of(HERO) == 48);
    hold(game, "d", 1);
    hold(game, "dj", 40);
    assert_true(y_of(HERO) == 80);
}

TEST(a_kettle_turns_at_a_turn_back_block_at_any_speed)
{
    for (int tenths = 3; tenths <= 30; tenths += 3) {
        g_autofree char *kettle = g_strdup_printf(
            "<object type='kettle' x='7' y='0' pause='60' speed='%d.%d'/>", tenths / 10, tenths % 10);
        GAME("....|.......|.... ................. H................ #################", kettle);
        for (int tick = 0; tick < 900; tick++) {
            hold(game, "", 1);
            assert_in_range(x_of(KETTLE), 4 * 16, 13 * 16);
        }
    }
}

static char *warnings_of(const char *rows, const char *objects)
{
    g_autoptr(QdLevel) level = clockwork_level(rows, objects, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_check(level, problems));
    return problems_text(problems);
}

TEST(a_lift_turns_back_at_a_wall_and_the_check_warns_of_it)
{
    static const char *const LIFTS[] = {OBJECT("lift", 2, 0, "route='6,0'"),
                                        OBJECT("lift", 2, 0, "route='6,0 6,1 0,0'")};
    for (size_t i = 0; i < G_N_ELEMENTS(LIFTS); i++) {
        GAME(".......#.. .......... H........E ##########", LIFTS[i]);
        for (int trip = 0; trip < 2; trip++) {
            hold_until(game, "", x_of(nth(game, "lift", 0)) > 95);
            hold_until(game, "", x_of(nth(game, "lift", 0)) < 42);
        }
        g_autofree char *text = warnings_of(".......#.. .......... H........E ##########", LIFTS[i]);
        assert_contains(text, "runs into a wall");
    }
}

TEST(a_switch_that_opens_nothing_is_warned_of)
{
    g_autofree char *loose = warnings_of("H...E #####", OBJECT("switch", 2, 0, ""));
    g_autofree char *deaf =
        warnings_of("H...E #####", OBJECT("switch", 2, 0, "opens='b'") OBJECT("beetle", 3, 0, "id='b'"));
    g_autofree char *sound =
        warnings_of("..... H...E #####", OBJECT("switch", 2, 1, "opens='b'") OBJECT("door", 3, 1, "id='b'"));
    assert_contains(loose, "not linked");
    assert_contains(deaf, "takes no notice");
    assert_string_equal(sound, "");
}

TEST(a_pot_goes_up_a_steep_slope_and_waits_for_its_place_to_be_clear)
{
    GAME("........... ........... H.P../##### ###########", "");
    hold_until(game, "r", x_of(nth(game, "pot", 0)) > 8 * 16);
    g_autoptr(QdClockworkState) pit = clockwork_game("..... .HP.. ###..", "", NULL);
    hold_until(pit, "r", x_of(nth(pit, "hero", 0)) > 40);
    for (int tick = 0; tick < 200; tick++) {
        hold(pit, "", 1);
        assert_false(qd_rect_overlaps(nth(pit, "hero", 0)->body, nth(pit, "pot", 0)->body));
    }
}

TEST(a_jump_from_the_top_of_a_lantern_keeps_its_swing)
{
    GAME(".................. .................. .................. .................. .......H.......... "
         ".......A.......... "
         ".................. .................. ##################",
         "");
    hold(game, "", 180);
    const double start = x_of(HERO);
    hold(game, "j", 30);
    assert_true(x_of(HERO) - start > 40);
}

TEST(a_checkpoint_whose_floor_is_gone_is_given_up)
{
    GAME("...... H..c.. ######", "");
    const QdPoint home = HERO->home;
    hold_until(game, "r", game->runtime.shared[QD_SHARED_START_X] != home.x);
    qd_grid_set(&game->runtime.cells, (QdPoint){3, 2}, qd_cell_at_rest(&game->runtime, 0));
    put(game, HERO, qd_feet_in_cell((QdPoint){3, 1}));
    HERO->velocity.x = 0;
    hold_until(game, "", HERO->is_grounded && x_of(HERO) == 8);
}

RUN_TESTS(CASE(the_hero_runs_and_jumps_higher_while_the_button_is_held),
          CASE(the_hero_may_jump_a_tenth_of_a_second_late_or_a_little_early),
          CASE(the_hero_slips_round_a_ceiling_corner_and_floats_at_the_top),
          CASE(hurt_the_hero_is_knocked_away_and_is_safe_a_while_but_solids_stay_solid),
          CASE(death_restarts_at_the_last_checkpoint_with_gears_kept),
          CASE(a_beetle_turns_at_walls_ledges_pots_and_turn_backs),
          CASE(a_stomped_beetle_loses_two_feet_and_recovers_when_both_are_back),
          CASE(a_foot_jumps_higher_each_time_that_a_wall_stops_it),
          CASE(one_foot_never_counts_for_two_beetles), CASE(a_stunned_beetle_is_stood_on_and_walked_through),
          CASE(a_beetle_is_thrown_either_way_and_put_down_again_and_again),
          CASE(a_thrown_or_falling_beetle_stuns_another),
          CASE(a_carried_beetle_holds_the_hero_back_and_stops_his_jump),
          CASE(a_kettle_reverses_smoothly_and_carries_a_rider_exactly), CASE(a_rider_jumps_from_a_kettle),
          CASE(a_kettle_pushes_without_flipping_and_squishes_against_a_wall),
          CASE(a_kettle_throws_its_rider_and_spits_only_without_one),
          CASE(the_hero_pushes_a_pot_onto_a_switch_which_holds_its_door_open),
          CASE(the_hero_hangs_from_a_lantern_and_leaves_with_its_momentum),
          CASE(the_hero_stands_on_a_lantern_and_leaves_with_its_momentum),
          CASE(a_lift_follows_its_path_and_may_vanish_under_a_rider),
          CASE(a_moth_flies_at_the_hero_is_stopped_by_walls_and_recoils),
          CASE(each_cell_of_a_floor_crumbles_on_its_own_clock_and_comes_back),
          CASE(springs_conveyors_spikes_keys_and_the_exit_do_their_jobs),
          CASE(a_one_way_platform_is_jumped_through_and_dropped_through),
          CASE(a_kettle_turns_at_a_turn_back_block_at_any_speed),
          CASE(a_lift_turns_back_at_a_wall_and_the_check_warns_of_it),
          CASE(a_switch_that_opens_nothing_is_warned_of),
          CASE(a_pot_goes_up_a_steep_slope_and_waits_for_its_place_to_be_clear),
          CASE(a_jump_from_the_top_of_a_lantern_keeps_its_swing),
          CASE(a_checkpoint_whose_floor_is_gone_is_given_up))
