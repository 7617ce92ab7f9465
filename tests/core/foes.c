#include "clockwork-support.h"

#include "games/clockwork/heroes.h"

// Each ready-made enemy asks for its own answer.

#define HERO qd_hero_actor(game, 1)
#define HEARTS (qd_hero_hearts(game, 1) / QD_PIXELS(1))
#define AIR "................ "
#define FLOOR "################"

static const char DROP[] = "........@....... " AIR AIR AIR AIR AIR AIR FLOOR;
static const char LANE[] = AIR AIR AIR AIR AIR AIR ".@.............. " FLOOR;

TEST(a_pincushion_hurts_whoever_stomps_on_it)
{
    g_autoptr(QdClockworkState) game =
        stage_game(DROP, "", "<object type='pincushion' x='8' y='6' speed='0'/>");
    hold(game, "", 40);
    assert_true(HEARTS == 2 && count_of(game, "pincushion") == 1);
}

TEST(a_frog_is_passed_underneath)
{
    g_autoptr(QdClockworkState) game = stage_game(LANE, "", "<object type='frog' x='6' y='6'/>");
    g_autoptr(QdClockworkState) rash = qd_clockwork_state_copy(game);
    hold_until(game, "", is_in(nth(game, "frog", 0), "leaping"));
    hold(game, "r", 80);
    hold(rash, "r", 80);
    assert_true(HEARTS == 3 && x_of(HERO) > x_of(nth(game, "frog", 0)));
    assert_int_equal(qd_hero_hearts(rash, 1), QD_PIXELS(2));
}

TEST(a_spider_is_baited_and_passed_while_it_climbs)
{
    g_autoptr(QdClockworkState) game = stage_game(FLOOR " " AIR AIR AIR AIR ".@.............. " FLOOR, "",
                                                  "<object type='spider' x='8' y='1'/>");
    g_autoptr(QdClockworkState) rash = qd_clockwork_state_copy(game);
    hold_until(game, "r", !is_in(nth(game, "spider", 0), "hanging"));
    hold_until(game, "", is_in(nth(game, "spider", 0), "climbing"));
    hold(game, "", 20);
    hold(game, "r", 60);
    hold(rash, "r", 90);
    assert_true(HEARTS == 3 && x_of(HERO) > 160);
    assert_int_equal(qd_hero_hearts(rash, 1), QD_PIXELS(2));
}

TEST(a_pike_hunts_only_a_swimmer_and_keeps_to_its_water)
{
    g_autoptr(QdClockworkState) game =
        stage_game("@....... #~~~~~~# #~~~~~~# #~~~~~~# ########", "", "<object type='pike' x='4' y='2'/>");
    for (int tick = 0; tick < 300; tick++) {
        hold(game, "", 1);
        assert_false(is_in(nth(game, "pike", 0), "hunting"));
    }
    hold(game, "r", 15);
    hold_until(game, "", HEARTS == 2);
    assert_true(y_of(nth(game, "pike", 0)) > 16);
}

TEST(a_ram_charges_through_brittle_blocks_and_is_dazed_by_a_wall)
{
    g_autoptr(QdClockworkState) game = stage_game("................ ................ #..%.@.......... " FLOOR,
                                                  "", "<object type='ram' x='11' y='2'/>");
    hold_until(game, "", is_in(nth(game, "ram", 0), "charging") && x_of(nth(game, "ram", 0)) < 130);
    hold(game, "j", 30);
    hold_until(game, "", is_in(nth(game, "ram", 0), "dazed"));
    assert_true(HEARTS == 3 && x_of(nth(game, "ram", 0)) < 48);
}

TEST(a_soldier_is_a_spring_to_a_stomp_and_falls_to_a_dash)
{
    static const char SOLDIER[] = "<object type='soldier' x='8' y='6' speed='0' sight='0'/>";
    g_autoptr(QdClockworkState) bounced = stage_game(DROP, "", SOLDIER);
    hold(bounced, "", 120);
    assert_true(count_of(bounced, "soldier") == 1 && qd_hero_hearts(bounced, 1) == QD_PIXELS(3));
    g_autoptr(QdClockworkState) game = stage_game(LANE, "dash='true'", SOLDIER);
    hold_until(game, "r", x_of(HERO) > 84);
    hold(game, "rx", 80);
    assert_true(count_of(game, "soldier") == 0 && HEARTS == 3);
}

RUN_TESTS(CASE(a_pincushion_hurts_whoever_stomps_on_it), CASE(a_frog_is_passed_underneath),
          CASE(a_spider_is_baited_and_passed_while_it_climbs),
          CASE(a_pike_hunts_only_a_swimmer_and_keeps_to_its_water),
          CASE(a_ram_charges_through_brittle_blocks_and_is_dazed_by_a_wall),
          CASE(a_soldier_is_a_spring_to_a_stomp_and_falls_to_a_dash))
