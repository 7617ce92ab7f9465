#include "scripted-support.h"

#include "games/blast/state.h"
#include "games/clockwork/state.h"
#include "games/woods/state.h"
#include "script/goals.h"
#include "sim/check.h"

// What scripts do in each game that they do in no other.

#define MINE "block mine {\n symbol \"M\"\n like empty\n on step { explode 2; become empty }\n}\n"
#define ONE_GRUB "<waves><squad wave='1' enemy='grub' count='1'/></waves>"

static QdSession *play(const char *game, const char *rows, const char *script, const char *objects,
                       const char *rest, const char *inputs)
{
    g_autoptr(QdLevel) level = scripted_level(game, rows, script, objects, rest);
    return checked_session(level, inputs);
}

static const QdBlastState *blast_at(QdSession *session, int32_t tick)
{
    run_until(session, tick);
    return (const QdBlastState *)qd_session_state(session);
}

static const QdWoodsState *woods_at(QdSession *session, int32_t tick)
{
    run_until(session, tick);
    return (const QdWoodsState *)qd_session_state(session);
}

static const QdClockworkState *clockwork_at(QdSession *session, int32_t tick)
{
    run_until(session, tick);
    return (const QdClockworkState *)qd_session_state(session);
}

TEST(a_mine_is_a_bomb_under_whoever_steps_on_it)
{
    g_autoptr(QdSession) session = play("blast", "1.Mxx... ..#....2", MINE, "", "", "0 1 east");
    const QdBlastState *state = blast_at(session, 300);
    assert_int_equal(qd_session_status(session)->winners, qd_seat_bit(2));
    assert_string_equal(type_at(session, 2, 0), "empty");
    assert_int_not_equal(qd_blast_cell(state, (QdPoint){3, 0})->kind, QD_BLAST_CRATE);
    assert_int_equal(qd_blast_cell(state, (QdPoint){4, 0})->kind, QD_BLAST_CRATE);
}

TEST(barrels_set_each_other_off_and_crumble_as_crates)
{
    g_autoptr(QdSession) session = play(
        "blast", "..1OOOO.O .#......2",
        "shared bangs\nblock barrel { symbol \"O\"; like empty-crate; on fire { explode 2; bangs += 1 } }",
        "", "", "0 1 bomb\n1 1 west\n40 1 south");
    blast_at(session, 300);
    assert_int_equal(shared_value(session, "bangs"), 4);
    assert_string_equal(type_at(session, 6, 0), "empty");
    assert_string_equal(type_at(session, 8, 0), "barrel");
}

TEST(a_block_gives_heals_pushes_and_hurts_a_player)
{
    g_autoptr(QdSession) session =
        play("blast", "1.A..... ##.##### ##C####2",
             "block a { symbol \"A\"; on step { give kick; heal other by 2; push other to south } }\n"
             "block c { symbol \"C\"; on step [other.seat == 1 and other.health == 3] { hurt } }",
             "", "", "0 1 east\n40 1 south");
    const QdBlastPlayer *player = &blast_at(session, 200)->players[0];
    assert_true(player->can_kick);
    assert_int_equal(qd_blast_cell_of(player->position).y, 2);
    assert_int_equal(player->lives, 2);
}

TEST(each_round_starts_the_scripts_afresh)
{
    g_autoptr(QdSession) session = play("blast", "1.M..... .......2", MINE, "",
                                        "<settings rounds='3' invulnerable-time='0.1'/>", "0 1 east");
    blast_at(session, 100);
    assert_string_equal(type_at(session, 2, 0), "empty");
    assert_int_equal(blast_at(session, 300)->round, 2);
    assert_string_equal(type_at(session, 2, 0), "mine");
}

TEST(a_belt_and_a_teleporter_wait_for_their_wires)
{
    static const char LEVER[] = "object lever { on after 2 { power on } }";
    static const char WIRES[] =
        "<object type='lever' x='0' y='1' wire.to='a'/><object type='wire end' id='a' x='1' y='0'/>";
    g_autoptr(QdSession) belt = play("blast", "1EEE.... .......2", LEVER, WIRES, "", "0 1 east\n10 1 stop");
    assert_int_equal(qd_blast_cell_of(blast_at(belt, 119)->players[0].position).x, 1);
    assert_int_equal(qd_blast_cell_of(blast_at(belt, 300)->players[0].position).x, 4);
    g_autoptr(QdSession) portal =
        play("blast", "1T.#.T.. .......2", LEVER, WIRES, "", "0 1 east\n130 1 west");
    assert_int_equal(qd_blast_cell_of(blast_at(portal, 119)->players[0].position).x, 2);
    assert_int_equal(qd_blast_cell_of(blast_at(portal, 300)->players[0].position).x, 4);
}

TEST(a_creature_chases_and_fire_defeats_it)
{
    g_autoptr(QdSession) session =
        play("blast", "..1#.... .#......", "object slime { cast evil; control chase(speed: 0.65) }",
             "<object type='slime' x='7' y='0'/>", "<goals><goal kind='defeat'/></goals>",
             "0 1 bomb\n1 1 west\n40 1 south");
    assert_false(qd_goals_are_met(blast_at(session, 140)->runtime, 1));
    assert_false(qd_session_status(session)->over);
    run_until(session, 300);
    assert_int_equal(qd_session_status(session)->winners, 1);
}

TEST(a_round_is_drawn_when_the_fallen_took_what_the_last_side_needs)
{
    for (int amount = 1; amount <= 3; amount++) {
        g_autofree char *goal = g_strdup_printf("<goals><goal kind='collect' amount='%d'/></goals>", amount);
        g_autoptr(QdLevel) level = scripted_level(
            "blast", "1gM#g..2",
            MINE "block gem { symbol \"g\"; like empty; on step { collect; become empty } }", "", goal);
        g_autoptr(QdSession) session = checked_session(level, "0 1 east");
        assert_int_equal(blast_at(session, 300)->players[0].lives, 0);
        assert_int_equal(qd_session_status(session)->over, amount == 2);
        assert_int_equal(qd_session_status(session)->winners, 0);
    }
}

TEST(classic_rules_refuse_a_scripted_block_but_not_an_idle_script)
{
    for (int is_painted = 0; is_painted < 2; is_painted++) {
        g_autoptr(QdLevel) level =
            scripted_level("blast", is_painted ? "1.M..... .......2" : "1....... .......2", MINE, "",
                           "<settings rules='classic'/>");
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_int_equal(qd_level_check(level, problems), !is_painted);
    }
}

TEST(a_shot_reaches_a_solid_block_and_one_that_it_flies_over_once_each)
{
    g_autoptr(QdSession) session =
        play("woods", "@..A..C. *......>",
             "shared over; shared struck\n"
             "block a { symbol \"A\"; like empty; on shot [other is shot] { over += 1 } }\n"
             "block c { symbol \"C\"; like moss; on shot { struck += 1 } }",
             "", "", "0 1 fire 0");
    woods_at(session, 100);
    assert_int_equal(shared_value(session, "over"), 1);
    assert_int_equal(shared_value(session, "struck"), 1);
}

TEST(a_block_turns_a_shot_and_a_bramble_hears_of_the_shot_that_ends_it)
{
    g_autoptr(QdSession) session =
        play("woods", "@..A.... ........ ...C.... *......>",
             "block a { symbol \"A\"; on shot { turn other to south } }\n"
             "block c { symbol \"C\"; like crumbling; on shot { give acorns 7 } }",
             "", "<settings shot-bounces='0'/>", "0 1 fire 0\n40 1 fire 0\n80 1 fire 0\n120 1 fire 0");
    assert_int_equal(woods_at(session, 200)->acorns, 121);
    assert_string_equal(type_at(session, 3, 2), "empty");
}

TEST(a_mine_in_the_woods_hurts_creatures_in_range_and_sets_off_barrels)
{
    g_autoptr(QdSession) session =
        play("woods", "@...O..O ######## *...M..>",
             MINE "block barrel { symbol \"O\"; like wall; on blast { explode 2; become water } }", "",
             ONE_GRUB, "0 1 wave");
    const QdWoodsState *state = woods_at(session, 200);
    assert_int_equal(qd_session_status(session)->winners, 1);
    assert_int_equal(state->petals, state->full_petals);
    assert_int_equal(qd_woods_terrain_cell(&state->terrain, (QdPoint){4, 0})->kind, QD_WOODS_WATER);
    assert_string_equal(type_at(session, 7, 0), "barrel");
}

TEST(a_gate_waits_for_its_wire_and_creatures_for_a_hatch)
{
    g_autoptr(QdSession) session =
        play("woods", "@....... ######## *..H....",
             "object lever { on after 1 { power on }; on after 9 { signal red } }\n"
             "block hatch { symbol \"H\"; like wall; on signal red { become empty } }",
             "<object type='gate' id='g' x='7' y='2'/><object type='lever' x='3' y='0' wire.to='g'/>",
             ONE_GRUB, "0 1 wave");
    assert_int_equal(woods_at(session, 59)->enemies->len, 0);
    assert_int_equal(woods_at(session, 62)->enemies->len, 1);
    assert_int_equal(woods_at(session, 530)->petals, 10);
    assert_int_equal(woods_at(session, 1000)->petals, 9);
}

TEST(a_block_summons_a_creature_and_healing_the_hero_mends_the_rose)
{
    g_autoptr(QdSession) session =
        play("woods", "@....... ######## *....... ........ >......D",
             "block nest { symbol \"D\"; like wall; on after 0.1 { summon hopper } }\n"
             "object mender { on tick [game.petals < 10] { heal hero; signal done } }",
             "<object type='mender' x='4' y='0'/>",
             "<goals><goal kind='signal' name='done'/></goals><settings goals-win='true'/>", "");
    assert_int_equal(woods_at(session, 10)->enemies->len, 1);
    assert_int_equal(woods_at(session, 600)->petals, 10);
    assert_int_equal(qd_session_status(session)->winners, 1);
}

TEST(an_exit_waits_for_the_goals)
{
    g_autoptr(QdSession) session =
        play("clockwork", "@..$..o. ########", "", "", "<goals><goal kind='collect' amount='1'/></goals>",
             "0 1 +right\n100 1 -right\n100 1 +left");
    assert_false(clockwork_at(session, 100)->has_won);
    assert_true(clockwork_at(session, 200)->has_won);
    assert_int_equal(qd_session_status(session)->door, 2);
}

TEST(a_win_that_was_refused_does_not_choose_the_door)
{
    g_autoptr(QdSession) session =
        play("clockwork", "@...o.. #######", "object hatch { on after 0.05 { win } }",
             "<object type='hatch' x='6' y='0'/>",
             "<goals><goal kind='collect' amount='1'/></goals><settings goals-win='true'/>", "20 1 +right");
    assert_false(clockwork_at(session, 20)->has_won);
    assert_true(clockwork_at(session, 200)->has_won);
    assert_int_equal(qd_session_status(session)->door, 0);
}

TEST(a_door_a_lift_and_a_conveyor_wait_for_their_wires)
{
    g_autoptr(QdSession) session = play(
        "clockwork", "........ @......$ }}######", "object lever { on after 1 { power on } }",
        "<object type='lever' x='6' y='0' wire.to='d,l,c'/><object type='door' id='d' x='5' y='1'/>"
        "<object type='lift' id='l' x='3' y='0' route='1,0'/><object type='wire end' id='c' x='1' y='2'/>",
        "", "");
    const QdActor *actors = clockwork_at(session, 59)->runtime.actors;
    assert_int_equal(qd_actor_feet(&actors[0]).x, actors[0].home.x);
    assert_string_equal(actors[3].state->name, "shut");
    assert_int_equal(qd_actor_feet(&actors[4]).x, actors[4].home.x);
    actors = clockwork_at(session, 75)->runtime.actors;
    assert_true(qd_actor_feet(&actors[0]).x > actors[0].home.x);
    assert_string_equal(actors[3].state->name, "open");
    assert_true(qd_actor_feet(&actors[4]).x > actors[4].home.x);
}

TEST(a_mine_hurts_the_hero_and_breaks_a_beetle_and_a_mushroom_heals)
{
    g_autoptr(QdSession) session =
        play("clockwork", "@.M....C...$ ############ ############",
             MINE "block cap { symbol \"C\"; like empty; on step { heal; become empty } }",
             "<object type='beetle' x='3' y='0' speed='0'/>", "<goals><goal kind='defeat'/></goals>",
             "0 1 +right");
    assert_int_equal(clockwork_at(session, 30)->runtime.shared[QD_SHARED_HEARTS], QD_PIXELS(2));
    assert_int_equal(clockwork_at(session, 300)->runtime.shared[QD_SHARED_HEARTS], QD_PIXELS(3));
    assert_int_equal(qd_session_status(session)->winners, 1);
}

TEST(a_stomped_beetle_counts_as_defeated_and_a_blast_takes_its_feet_too)
{
    g_autoptr(QdSession) session = play("clockwork", ".@......$ ......... ......... #########",
                                        "object bomb { on after 2 { explode 1 } }",
                                        "<object type='beetle' x='1' y='2' speed='0'/><object type='kettle' "
                                        "x='6' y='1'/><object type='bomb' x='1' y='2'/>",
                                        "<goals><goal kind='defeat'/></goals>", "");
    assert_int_equal(qd_goal_progress(run_until(session, 1), 0, 1).wanted, 1);
    assert_false(qd_goals_are_met(run_until(session, 1), 1));
    assert_true(qd_goals_are_met(run_until(session, 60), 1));
    const QdRuntime *runtime = run_until(session, 400);
    QD_FOR_ACTORS(actor, runtime)
        assert_false(actor->life == QD_ALIVE && strcmp(actor->definition->name, "foot") == 0);
}

TEST(a_spawned_object_has_its_defaults_in_a_top_down_game)
{
    g_autoptr(QdSession) session = play("blast", "1....... .......2",
                                        "shared sum\nobject nest { on enter { spawn egg(given: 100) } }\n"
                                        "object egg { property size = 3; property way = south; property "
                                        "given = 7; on enter { sum = size + way + given } }",
                                        "<object type='nest' x='3' y='0'/>", "", "");
    assert_int_equal(shared_value(session, "sum"), 193);
}

RUN_TESTS(CASE(a_spawned_object_has_its_defaults_in_a_top_down_game),
          CASE(a_stomped_beetle_counts_as_defeated_and_a_blast_takes_its_feet_too),
          CASE(a_mine_is_a_bomb_under_whoever_steps_on_it),
          CASE(barrels_set_each_other_off_and_crumble_as_crates),
          CASE(a_block_gives_heals_pushes_and_hurts_a_player), CASE(each_round_starts_the_scripts_afresh),
          CASE(a_belt_and_a_teleporter_wait_for_their_wires), CASE(a_creature_chases_and_fire_defeats_it),
          CASE(a_round_is_drawn_when_the_fallen_took_what_the_last_side_needs),
          CASE(classic_rules_refuse_a_scripted_block_but_not_an_idle_script),
          CASE(a_shot_reaches_a_solid_block_and_one_that_it_flies_over_once_each),
          CASE(a_block_turns_a_shot_and_a_bramble_hears_of_the_shot_that_ends_it),
          CASE(a_mine_in_the_woods_hurts_creatures_in_range_and_sets_off_barrels),
          CASE(a_gate_waits_for_its_wire_and_creatures_for_a_hatch),
          CASE(a_block_summons_a_creature_and_healing_the_hero_mends_the_rose),
          CASE(an_exit_waits_for_the_goals), CASE(a_win_that_was_refused_does_not_choose_the_door),
          CASE(a_door_a_lift_and_a_conveyor_wait_for_their_wires),
          CASE(a_mine_hurts_the_hero_and_breaks_a_beetle_and_a_mushroom_heals))
