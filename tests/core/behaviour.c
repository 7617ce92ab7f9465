#include "scripted-support.h"

#include "level/types.h"
#include "script/fault.h"
#include "script/perform.h"
#include "sim/check.h"
#include "sim/registry.h"
#include "sim/sync-test.h"

// What is alike in every game with scripts. In each, the player starts in cell 1 of row 1 and walks east.

#define PLATE "block plate {\n symbol \"P\"\n like empty\n on step { signal red }\n}\n"
#define HATCH "block hatch {\n symbol \"H\"\n like wall\n on signal red { become empty }\n}\n"
#define BARRIER                                                                                              \
    "block barrier { symbol \"D\"; like wall; on powered -> open\n"                                          \
    "  state open { like empty; on unpowered -> rest } }\n"
#define WIRE_END(x, attributes) "<object type='wire end' x='" #x "' y='1' " attributes "/>"

typedef struct {
    const char *name, *rows, *walk, *stop;
} Game;

static const Game GAMES[] = {
    {"blast", "############ #1%s# ############ #2.........#", "0 1 east\n", "%d 1 stop\n"},
    {"woods", "############ #@%s# ############ #*........>#", "0 1 +east\n", "%d 1 -east\n"},
    {"clockwork", "############ #@%s# ############ #$.........#", "0 1 +right\n", "%d 1 -right\n"},
};

#define FOR_GAMES(game) for (const Game *(game) = GAMES; (game) < GAMES + G_N_ELEMENTS(GAMES); (game)++)

// `lane` has nine cells, from x = 2.
static QdLevel *lane_level(const Game *game, const char *lane, const char *script, const char *objects,
                           const char *rest)
{
    g_autoptr(GString) rows = g_string_new(game->rows);
    g_string_replace(rows, "%s", lane, 1);
    return scripted_level(game->name, rows->str, script, objects, rest);
}

static QdSession *walk(const Game *game, const char *lane, const char *script, const char *objects,
                       const char *rest)
{
    g_autoptr(QdLevel) level = lane_level(game, lane, script, objects, rest);
    return checked_session(level, game->walk);
}

static int32_t player_x(const QdSession *session)
{
    return qd_session_game(session)->debug->locate(qd_session_state(session), 1).at.x / QD_FINE;
}

#define run_while(session, condition)                                                                        \
    while (condition) {                                                                                      \
        assert_true(qd_session_status(session)->tick < 600 && !qd_session_status(session)->over);            \
        run_until(session, qd_session_status(session)->tick + 1);                                            \
    }

static char *findings(const QdLevel *level)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_check(level, problems);
    return problems_text(problems);
}

TEST(a_plate_opens_every_hatch_on_the_next_tick_and_stays)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session = walk(game, ".P..H..H.", PLATE HATCH, "", "");
        run_while(session, qd_session_runtime(session)->signals == 0);
        assert_string_equal(type_at(session, 6, 1), "hatch");
        run_until(session, qd_session_status(session)->tick + 1);
        assert_string_equal(type_at(session, 6, 1), "empty");
        assert_string_equal(type_at(session, 9, 1), "empty");
        run_until(session, 200);
        assert_int_equal(player_x(session), 10);
        assert_string_equal(type_at(session, 3, 1), "plate");

        g_autoptr(QdSession) shut = walk(game, "....H..P.", PLATE HATCH, "", "");
        run_until(shut, 200);
        assert_int_equal(player_x(shut), 5);
    }
}

TEST(step_and_leave_come_once_each_and_a_block_keeps_its_variables)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session = walk(game, ".CC.....C",
                                            "shared steps; shared leaves; shared seen\n"
                                            "block count { symbol \"C\"; like empty; var n\n"
                                            "  on step [other is hero and occupied] { steps += 1; n += 5 }\n"
                                            "  on leave [not occupied] { leaves += 1; seen += n } }",
                                            "", "");
        run_until(session, 200);
        assert_int_equal(shared_value(session, "steps"), 3);
        assert_int_equal(shared_value(session, "leaves"), 2);
        assert_int_equal(shared_value(session, "seen"), 10);
    }
}

TEST(idle_blocks_have_no_actors)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) plain = walk(game, ".........", PLATE HATCH, "", "");
        g_autoptr(QdSession) session =
            walk(game, "PPPP#HHHH",
                 PLATE "block hatch { symbol \"H\"; like wall; on signal red { sound click } }", "", "");
        size_t alive = 0;
        const QdRuntime *runtime = run_until(session, 200);
        QD_FOR_ACTORS(actor, runtime)
            alive += actor->life == QD_ALIVE;
        assert_int_equal(alive, run_until(plain, 1)->n_actors);
    }
}

TEST(a_block_turns_solid_only_once_its_cell_is_clear)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session = walk(
            game, "..C......", "block trap { symbol \"C\"; like empty; on step { become wall } }", "", "");
        run_while(session, player_x(session) < 4);
        run_until(session, qd_session_status(session)->tick + 2);
        assert_string_equal(type_at(session, 4, 1), "trap");
        run_until(session, 200);
        assert_string_equal(type_at(session, 4, 1), "wall");
        assert_int_equal(player_x(session), 10);
    }
}

TEST(a_wire_powers_several_listeners_for_a_time_and_a_patch_of_like_blocks_as_one)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session =
            walk(game, "P#DD.D.D.",
                 "block plate { symbol \"P\"; like empty; on step { power on for 0.5 } }\n" BARRIER,
                 WIRE_END(2, "wire.to='a, b,c'") WIRE_END(4, "id='a'") WIRE_END(7, "id='b'")
                     WIRE_END(9, "id='c' wire.inverted='true'"),
                 "");
        run_while(session, strcmp(state_at(session, 4, 1), "rest") == 0);
        const int32_t opened = qd_session_status(session)->tick;
        assert_string_equal(state_at(session, 5, 1), "open");
        assert_string_equal(state_at(session, 7, 1), "open");
        assert_string_equal(state_at(session, 9, 1), "rest");
        run_while(session, strcmp(state_at(session, 4, 1), "open") == 0);
        assert_int_equal(qd_session_status(session)->tick - opened, 30);
        assert_string_equal(state_at(session, 9, 1), "open");
    }
}

TEST(a_counter_counts_each_sender_that_goes_on)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session = walk(
            game, ".........",
            "shared count; shared most\n"
            "object plate { on step { power on } }\n"
            "object counter { on powered { count += 1; most = inputs } }",
            "<object type='plate' x='3' y='1' wire.to='c'/><object type='plate' x='5' y='1' wire.to='c'/>"
            "<object type='counter' id='c' x='5' y='3'/>",
            "");
        run_until(session, 200);
        assert_int_equal(shared_value(session, "count"), 2);
        assert_int_equal(shared_value(session, "most"), 2);
    }
}

TEST(an_area_is_stepped_into_once_and_a_sign_says_its_own_text)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session = walk(game, ".........",
                                            "shared steps\n"
                                            "object sign { property words = \"Hello\"; property reach = "
                                            "area; on step { say words; steps += 1 } }",
                                            "<object type='sign' x='3' y='1' reach='3,-1' words='Mind the "
                                            "\"gap\"'/><object type='sign' x='9' y='1'/>",
                                            "");
        const QdRuntime *runtime = run_until(session, 150);
        assert_int_equal(shared_value(session, "steps"), 2);
        assert_string_equal(runtime->speeches[0].text, "Mind the \"gap\"");
        assert_string_equal(runtime->speeches[1].text, "Hello");
        runtime = run_until(session, 400);
        assert_false(qd_speech_is_shown(runtime, &runtime->speeches[0]));
    }
}

TEST(a_teleporter_sends_along_its_wire)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session =
            walk(game, "C#.......", "block pad { symbol \"C\"; like empty; on step { teleport } }",
                 WIRE_END(2, "wire.to='a'") WIRE_END(6, "id='a'"), "");
        run_until(session, 200);
        assert_int_equal(player_x(session), 10);
    }
}

TEST(a_ring_of_signals_and_blocks_that_become_each_other_take_a_turn_a_tick)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session =
            walk(game, "#AAC.....",
                 "shared heard; shared turns\n"
                 "block a { symbol \"A\"; like wall; on enter { signal go }; on signal go { heard += 1; "
                 "signal go } }\n"
                 "block c { symbol \"C\"; like empty; on enter { turns += 1; become d } }\n"
                 "block d { symbol \"D\"; like empty; on enter { turns += 1; become c } }",
                 "", "");
        run_until(session, 50);
        assert_int_equal(shared_value(session, "heard"), 100);
        assert_int_equal(shared_value(session, "turns"), 51);
    }
}

TEST(a_fault_names_its_line_and_play_goes_on)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session =
            walk(game, ".C.......", "block c { symbol \"C\"; like empty; var n\n\n on step { n = 1 / n } }",
                 "", "");
        play_until(session, 200);
        g_autofree char *fault = qd_runtime_first_fault(qd_session_runtime(session));
        g_autofree char *line =
            g_strdup_printf("on line %d,", qd_session_runtime(session)->faults[0].definition->line + 2);
        assert_contains(fault, line);
        assert_contains(fault, "divided by zero");
        assert_int_equal(player_x(session), 10);
    }
}

TEST(a_scripts_own_names_win_over_the_newer_words)
{
    g_autoptr(QdSession) session = walk(
        &GAMES[2], ".........",
        "shared signal; shared out\n"
        "object a { var say = 2; var explode; timer step; property power = 3; var distance = 4; var powered\n"
        "  var hurt; var lose; var heal; var collect; var teleport; var working; var wires\n"
        "  limb like pot; state leave { on enter { explode = say * power; signal += explode } }\n"
        "}\n"
        "object b { property it = link; on after 0.1 { it.powered = 7; it.powered += 1; out = it.distance + "
        "it.powered } }",
        "<object type='a' id='a' x='5' y='3'/><object type='b' it='a' x='7' y='3'/>", "");
    run_until(session, 20);
    assert_int_equal(shared_value(session, "signal"), 6);
    assert_int_equal(shared_value(session, "out"), 12);
}

TEST(a_mistake_in_the_newer_words_gets_a_message)
{
    static const char *const CASES[][3] = {
        {"blast", "block a { symbol \"A\"; like wal }", "`wall`"},
        {"clockwork", "block a { symbol \"A\"; like b }; block b { symbol \"C\" }", "declared above"},
        {"woods", "object a { like wall }", "only a block"},
        {"blast", "block wall { symbol \"A\" }", "already has a meaning"},
        {"woods", "block a { symbol \"A\"; like crumbling; var hits }", "`hits` already has a meaning"},
        {"woods", "block a { symbol \"A\"; on fire { win } }", "`fire` means nothing here"},
        {"blast", "block a { symbol \"A\"; shape solid }", "use `like`"},
        {"blast", "block a { symbol \"A\"; on step { say 3 } }", "a text in quotation marks"},
        {"blast", "block a { symbol \"A\"; on step { explode } }", "a number"},
        {"blast", "block a { symbol \"A\"; on step { powered = 1 } }", "can be read but not set"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(QdLevel) level = qd_level_new(qd_game_find(CASES[i][0], NULL)->schema, 3, 3);
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_false(qd_level_set_script(level, "own", CASES[i][1], problems));
        g_autofree char *text = problems_text(problems);
        assert_contains(text, CASES[i][2]);
    }
}

TEST(problems_names_a_signal_that_nobody_sends_or_hears_and_a_wire_that_does_nothing)
{
    FOR_GAMES(game)
    {
        static const char *const CASES[][3] = {
            {".P.......", "", "`plate` sends the signal `red`, but nothing in the level hears it"},
            {".H.......", "", "`hatch` waits for the signal `red`, but nothing in the level sends it"},
            {"P.D......", WIRE_END(2, "wire.to='a'") WIRE_END(4, "id='a'"),
             "starts at this `plate`, which never powers it"},
            {"P.H......", WIRE_END(2, "wire.to='a'") WIRE_END(4, "id='a'"),
             "ends at this `hatch`, which takes no notice"},
            {"P.H......", WIRE_END(2, "wire.to='gone'"), "leads to `gone`, but no object has that id"},
        };
        for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
            g_autoptr(QdLevel) level = lane_level(game, CASES[i][0], PLATE HATCH BARRIER, CASES[i][1], "");
            g_autofree char *text = findings(level);
            assert_contains(text, CASES[i][2]);
        }
        g_autoptr(QdLevel) sound = lane_level(game, ".P.H.....", PLATE HATCH, "", "");
        g_autofree char *text = findings(sound);
        assert_null(strstr(text, "signal"));
    }
}

#define GEM "block gem { symbol \"G\"; like empty; on step { collect; become empty } }\n"
#define ALONE "<settings goals-win='true'/>"

TEST(goals_alone_win_once_all_are_met)
{
    static const char *const GOALS[] = {
        "<goal kind='collect' amount='2'/>",
        "<goal kind='reach'/>",
        "<goal kind='signal' name='Red'/><goal kind='time' amount='9'/>",
        "<goal kind='collect' amount='1'/><goal kind='reach' name='far'/>",
    };
    FOR_GAMES(game)
    {
        for (size_t i = 0; i < G_N_ELEMENTS(GOALS); i++) {
            g_autofree char *rest = g_strdup_printf(ALONE "<goals>%s</goals>", GOALS[i]);
            g_autoptr(QdSession) session =
                walk(game, i == 2 ? ".....P..." : ".G...G...", GEM PLATE,
                     "<object type='goal area' id='far' x='8' y='0' corner='-1,1'/>", rest);
            run_until(session, 300);
            // Rivals hear a signal together, and draw.
            assert_true(qd_session_status(session)->over);
            assert_int_equal(qd_session_status(session)->winners, i != 2 || game != &GAMES[0]);
            assert_in_range(player_x(session), 6, 7);
        }
    }
}

TEST(a_win_waits_for_the_goals_and_a_time_that_passes_loses)
{
    FOR_GAMES(game)
    {
        g_autoptr(QdSession) session =
            walk(game, "F.G.G.F..", GEM "block flag { symbol \"F\"; like empty; on step { win } }", "",
                 "<goals><goal kind='collect' amount='2'/></goals>");
        run_until(session, 300);
        assert_int_equal(qd_session_status(session)->winners, 1);
        assert_in_range(player_x(session), 7, 8);

        g_autoptr(QdSession) slow =
            walk(game, ".........", "", "", "<goals><goal kind='time' amount='2'/></goals>");
        run_until(slow, 300);
        assert_true(qd_session_status(slow)->over);
        assert_int_equal(qd_session_status(slow)->tick, 121);
        assert_int_equal(qd_session_status(slow)->winners, 0);
    }
}

// Pieces put together at random, which rollback plays twice.
TEST(any_script_plays_alike_after_a_rollback)
{
    static const char *const TRIGGERS[] = {"step",     "leave",   "enter",     "every 0.2", "signal a",
                                           "signal b", "powered", "unpowered", "timer t"};
    static const char *const ACTIONS[] = {
        "signal a",         "signal b",         "explode 2",  "become a", "become b", "become wall",
        "become crumbling", "power on for 0.3", "power off",  "n += 1",   "t = 0.1",  "hurt hero",
        "heal hero",        "teleport hero",    "spawn mite", "collect",  "remove",   "say \"x\""};
    static const char *const LIKES[] = {"empty", "wall", "crumbling"};
    QdRandom random = qd_random_new(22, QD_STREAM_RULES);
#define ANY(list) (list)[qd_random_below(&random, G_N_ELEMENTS(list))]
    for (int round = 0; round < rounds(30); round++) {
        const Game *game = &GAMES[round % G_N_ELEMENTS(GAMES)];
        g_autoptr(GString) script = g_string_new(NULL);
        g_string_printf(script, "object mite { cast evil; control %s; on after 1 { explode 1; remove } }\n",
                        game == &GAMES[2] ? "walker, gravity" : "wander");
        for (int block = 0; block < 2; block++) {
            g_string_append_printf(script, "block %c { symbol \"%c\"; like %s; var n; timer t\n", "ab"[block],
                                   "AC"[block], ANY(LIKES));
            for (int i = 0; i < 4; i++)
                g_string_append_printf(script, "on %s %s { %s; %s }\n", ANY(TRIGGERS),
                                       i == 0 ? "-> other-way" : "", ANY(ACTIONS), ANY(ACTIONS));
            g_string_append_printf(script, "state other-way { like %s; on %s -> rest } }\n", ANY(LIKES),
                                   ANY(TRIGGERS));
        }
        g_autoptr(QdSession) session = walk(
            game, ".AC.AAC.C", script->str,
            WIRE_END(3, "id='b' wire.to='a'") WIRE_END(4, "id='a' wire.to='b,c'") WIRE_END(6, "id='c'"), "");
        while (qd_session_status(session)->tick < 120 && qd_session_step(session, NULL))
            assert_int_equal(qd_session_desync_tick(session), -1);
    }
}

RUN_TESTS(CASE(a_plate_opens_every_hatch_on_the_next_tick_and_stays),
          CASE(step_and_leave_come_once_each_and_a_block_keeps_its_variables),
          CASE(idle_blocks_have_no_actors), CASE(a_block_turns_solid_only_once_its_cell_is_clear),
          CASE(a_wire_powers_several_listeners_for_a_time_and_a_patch_of_like_blocks_as_one),
          CASE(a_counter_counts_each_sender_that_goes_on),
          CASE(an_area_is_stepped_into_once_and_a_sign_says_its_own_text),
          CASE(a_teleporter_sends_along_its_wire),
          CASE(a_ring_of_signals_and_blocks_that_become_each_other_take_a_turn_a_tick),
          CASE(a_fault_names_its_line_and_play_goes_on), CASE(a_scripts_own_names_win_over_the_newer_words),
          CASE(a_mistake_in_the_newer_words_gets_a_message),
          CASE(problems_names_a_signal_that_nobody_sends_or_hears_and_a_wire_that_does_nothing),
          CASE(goals_alone_win_once_all_are_met),
          CASE(a_win_waits_for_the_goals_and_a_time_that_passes_loses),
          CASE(any_script_plays_alike_after_a_rollback))
