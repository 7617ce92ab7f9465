#include "minefield.h"
#include "scripted-support.h"

#include "games/blast/hazards.h"
#include "games/woods/allies.h"
#include "sim/analysis.h"
#include "sim/check.h"
#include "sim/registry.h"
#include "sim/solve.h"
#include "sim/trail.h"
#include "sim/worker-pool.h"

// Bots, the solver, Analyse, the trail and the games' checks, on levels with scripts and goals.

#define PLATE "block plate { symbol \"P\"; like empty; on step { signal red } }\n"
#define HATCH "block hatch { symbol \"H\"; like wall; on signal red { become empty } }\n"
#define GEM "block gem { symbol \"G\"; like empty; on step [other is hero] { collect; become empty } }\n"
#define BUTTON "block button { symbol \"P\"; like empty; on step { power on for 2.5 } }\n"
#define DOOR                                                                                                 \
    "block slab { symbol \"H\"; like wall; in rest { on powered -> open }\n"                                 \
    "state open { like empty; on unpowered -> rest } }\n"
#define COLLECT(count) "<goals><goal kind='collect' amount='" #count "'/></goals>"
#define ALONE "<settings goals-win='true' game-time='40' invulnerable-time='0.1'/>"
#define ONE_GRUB "<waves><squad wave='1' enemy='grub' count='1'/></waves>"

// Takes the level. The bot has the first seat.
static QdStatus play_bot(QdLevel *taken, QdWho bot, int32_t seconds)
{
    g_autoptr(QdLevel) level = taken;
    g_autoptr(QdSession) session = checked_session(level, "");
    qd_session_set_seat(session, 1, bot);
    run_until(session, seconds * 60);
    return *qd_session_status(session);
}

static void assert_wins_blast(const char *rows, const char *script, const char *objects, const char *rest)
{
    for (QdWho bot = QD_WHO_NORMAL; bot <= QD_WHO_HARD; bot++) {
        const QdStatus status = play_bot(scripted_level("blast", rows, script, objects, rest), bot, 60);
        if (status.winners != 1)
            fail_msg("%s does not win %s", qd_bot_name(bot), rows);
    }
}

TEST(bots_live_through_mines_and_barrels_however_they_are_worded)
{
    int hits = 0;
    int bangs = 0;
    for (int seed = 0; seed < rounds(8); seed++) {
        const MinefieldRound round =
            play_minefield((uint64_t)seed, seed % 8 < 4 ? QD_WHO_NORMAL : QD_WHO_HARD);
        assert_false(round.was_hurt);
        hits += round.has_hit;
        bangs += round.has_blown_up;
    }
    assert_true(hits >= rounds(8) / 2 && bangs >= rounds(8) / 2);
}

static QdOutcome outcome_of(const char *body, QdOccasion occasion)
{
    g_autofree char *script =
        g_strdup_printf("block a { symbol \"A\"; %s }\nobject judge { on signal foul { lose } }", body);
    g_autoptr(QdLevel) level = scripted_level("blast", "1.A.. ....2", script, "", "");
    g_autoptr(QdBlastState) state = qd_blast_state_new(level, 1);
    QdBlastHazards *hazards = qd_blast_hazards_new(state);
    qd_blast_hazards_survey(hazards, state);
    const QdOutcome outcome = qd_blast_hazard_at(hazards, (QdPoint){2, 0}, occasion);
    qd_blast_hazards_free(hazards);
    return outcome;
}

TEST(a_block_is_known_by_what_its_actions_declare)
{
    assert_int_equal(outcome_of("on step [other is evil] { hurt }", QD_WHEN_TOUCHED).deeds, 0);
    assert_int_equal(
        outcome_of("var on; on step { if on and occupied { hurt } else { heal } }", QD_WHEN_TOUCHED).deeds,
        QD_MAY_HELP);
    assert_int_equal(
        outcome_of("on step { if occupied { give kick } else if wired { hurt } }", QD_WHEN_TOUCHED).deeds,
        QD_MAY_HELP | QD_MAY_HURT);
    assert_int_equal(outcome_of("on step { signal foul }", QD_WHEN_TOUCHED).deeds, QD_MAY_LOSE);
    assert_int_equal(outcome_of("on fire { explode 2 + random(3) }", QD_WHEN_STRUCK).range, 4);
    assert_int_equal(outcome_of("on every 2 { explode 1 }", QD_WHEN_LEFT_ALONE).soonest, 120);
    const QdOutcome fused =
        outcome_of("timer t; on fire { t = 1 }; on timer t { explode 3 }", QD_WHEN_STRUCK);
    assert_true(fused.range == 3 && fused.soonest == 59 && fused.latest == 60);
    assert_int_equal(
        outcome_of("var lit; on fire { lit = 1 }; on tick [lit] { explode 3 }", QD_WHEN_LEFT_ALONE).deeds, 0);
}

TEST(what_chance_has_set_stays_a_secret)
{
    assert_int_equal(
        outcome_of("var live; on enter { live = random(2) > 5 }; on step [live] { hurt }", QD_WHEN_TOUCHED)
            .deeds,
        QD_MAY_HURT);
}

TEST(a_bot_that_is_walled_in_tries_plates_and_burns_through_what_fire_opens)
{
    assert_wins_blast("P...#... .#1.H... ....#..2", PLATE HATCH, "", "");
    assert_wins_blast(
        "..P.#... .#1.H... D...#..2", BUTTON DOOR "block dud { symbol \"D\"; on step { signal no } }",
        "<object type='wire end' x='2' y='0' wire.to='d'/><object type='wire end' id='d' x='4' y='1'/>", "");
    assert_wins_blast(
        "....#... .#1.H... ....#..2",
        "block oak { symbol \"H\"; like wall; var n; on fire { n += 1; if n > 1 { become empty } } }", "",
        "");
}

TEST(a_bot_stands_and_bombs_on_a_belt_that_is_off)
{
    assert_wins_blast(
        "1EEE#... E#EEx... EEEE#..2", "object lever { on after 500 { power on } }",
        "<object type='lever' x='7' y='0' wire.to='a'/><object type='wire end' id='a' x='1' y='0'/>", "");
}

TEST(a_bot_alone_meets_its_goals)
{
    assert_wins_blast("1...#G.. .#..x... G...#..C",
                      GEM "block chest { symbol \"C\"; like wall; on fire { become gem } }", "",
                      ALONE COLLECT(3));
    assert_wins_blast("P...#... .#1.H... ....#...", PLATE HATCH, "<object type='goal area' x='7' y='2'/>",
                      ALONE "<goals><goal kind='reach'/></goals>");
    assert_wins_blast("1...... .#.#.#. .......",
                      "object imp { cast evil; control wander; on step [other is player] { hurt } }",
                      "<object type='imp' x='6' y='2'/>", ALONE "<goals><goal kind='defeat'/></goals>");
}

TEST(a_bot_keeps_away_from_what_flies_and_roams)
{
    static const char PERILS[] =
        "object imp { cast evil; control chase(speed: 0.4); on step [other is player] { lose } }\n"
        "object bolt { hidden; control fly(speed: 1); on step [other is player] { lose }; on fail { remove } "
        "}\n"
        "object bow { property aim = west; on every 2 { spawn bolt } }";
    assert_wins_blast("1........ .#.#.#.#. ......... .#.#.#.#. .........", PERILS,
                      "<object type='imp' x='8' y='4'/><object type='bow' x='8' y='0'/>",
                      ALONE "<goals><goal kind='survive' amount='20'/></goals>");
}

TEST(the_woods_bot_runs_errands_and_keeps_off_traps)
{
    static const char SCRIPT[] =
        GEM PLATE HATCH "block pitfall { symbol \"X\"; on step [other is hero] { lose } }\n"
                        "block bell { symbol \"B\"; like wall; on shot { collect; become wall } }";
    QdLevel *level = scripted_level("woods", ">.........* .@X.G...... ..X....B... ###H####x## P.#.G.##G##",
                                    SCRIPT, "", COLLECT(3) ONE_GRUB);
    assert_int_equal(play_bot(level, QD_WHO_HARD, 60).winners, 1);
    level = scripted_level("woods", "###......... >.H........* ###..@.....P", PLATE HATCH, "", ONE_GRUB);
    assert_int_equal(play_bot(level, QD_WHO_HARD, 60).winners, 1);
}

TEST(the_woods_bot_shoots_a_barrel_beside_a_pack_and_never_what_loses)
{
    g_autoptr(QdLevel) level =
        scripted_level("woods", "....O......E. >.........@.* .............",
                       "shared bangs\nblock keg { symbol \"O\"; like moss; on shot { explode 3; bangs += 1; "
                       "become empty } }\n"
                       "block egg { symbol \"E\"; like moss; on shot { lose } }",
                       "", "<settings acorns='0'/><waves><squad enemy='stag' count='1'/></waves>");
    g_autoptr(QdSession) session = checked_session(level, "");
    qd_session_set_seat(session, 1, QD_WHO_HARD);
    run_until(session, 1500);
    assert_int_equal(shared_value(session, "bangs"), 1);
    assert_int_equal(qd_session_status(session)->winners, 1);
}

static QdRefusal refusal_at(const char *rows, int32_t x, int32_t y)
{
    g_autoptr(QdLevel) level = scripted_level(
        "woods", rows, HATCH "block trap { symbol \"T\"; on signal red { become wall } }", "", ONE_GRUB);
    g_autoptr(QdSession) session = checked_session(level, "");
    return qd_woods_judge((const QdWoodsState *)qd_session_state(session),
                          &(QdCommand){1, QD_WOODS_PLACE, {QD_SHOOTER, x, y}});
}

TEST(no_ally_may_seal_the_way_that_doors_will_leave)
{
    assert_int_equal(refusal_at(">.H...* #####.@", 3, 0), QD_WOULD_SEAL);
    assert_int_equal(refusal_at(">..T..* .####.. ......@", 3, 2), QD_WOULD_SEAL);
    assert_int_equal(refusal_at(">.....* .####.. ......@", 3, 2), QD_ALLOWED);
}

static bool goes_on(double done, void *data)
{
    return true;
}

static void assert_solved(const char *rows, const char *script, const char *objects, const char *rest)
{
    g_autoptr(QdLevel) level = scripted_level("clockwork", rows, script, objects, rest);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_auto(QdRun) run = {0};
    assert_true(qd_level_check(level, problems));
    if (!qd_level_solve(level, &(QdSolveRequest){3}, &(QdProgress){goes_on}))
        fail_msg("%s is not solved", rows);
    assert_true(qd_run_of_solution(level, &run, problems));
    g_autoptr(QdTrail) trail = qd_trail_new(level, &run, NULL);
    assert_true(trail->has_won);
}

#define CORRIDOR(middle)                                                                                     \
    "############################## ........................H..... " middle " #############################" \
    "#"

TEST(the_solver_wins_with_plates_timed_doors_and_goals)
{
    assert_solved(CORRIDOR("P...................@...H...$."), PLATE HATCH, "", "");
    assert_solved(
        CORRIDOR("..........P.........@...H...$."), BUTTON DOOR,
        "<object type='wire end' x='10' y='2' wire.to='d'/><object type='wire end' id='d' x='24' y='2'/>",
        "");
    assert_solved(CORRIDOR("o...G...o.......@$....o.H....."), GEM HATCH, "", COLLECT(4));
    assert_solved(
        CORRIDOR("..............P.....@...H....."), PLATE HATCH, "<object type='goal area' x='28' y='2'/>",
        "<settings goals-win='true'/><goals><goal kind='reach'/><goal kind='survive' amount='12'/></goals>");
}

// The kinds of the warnings, each with a space after it.
static char *warnings_of(QdLevel *taken, int32_t effort)
{
    g_autoptr(QdLevel) level = taken;
    g_autoptr(QdWorkerPool) pool = qd_worker_pool_new(1, effort, &(QdProgress){0});
    g_autoptr(QdAnalysis) analysis = qd_level_analyse(level, pool);
    GString *kinds = g_string_new(NULL);
    for (guint i = 0; i < analysis->findings->len; i++) {
        const QdFinding *finding = &g_array_index(analysis->findings, QdFinding, i);
        if (finding->weight == QD_FINDING_WARNING)
            g_string_append_printf(kinds, "%s ", finding->kind);
    }
    return g_string_free(kinds, FALSE);
}

#define assert_warnings(level, effort, expected)                                                             \
    do {                                                                                                     \
        g_autofree char *kinds = warnings_of(level, effort);                                                 \
        assert_string_equal(kinds, expected);                                                                \
    } while (0)

TEST(analyse_plays_to_the_goals_and_names_one_that_is_never_met)
{
    static const char AREA[] = "<object type='goal area' x='5' y='0'/>";
    assert_warnings(scripted_level("blast", "P..#.. .1.H..", PLATE HATCH, AREA,
                                   ALONE "<goals><goal kind='reach'/></goals>"),
                    2, "");
    assert_warnings(scripted_level("blast", "...#.. .1.#..", "", AREA,
                                   ALONE "<goals><goal kind='reach'/><goal kind='time' amount='2'/></goals>"),
                    2, "never-won unmet-goal unmet-goal ");
    assert_warnings(
        scripted_level("woods", "###......... >.H........* ###..@.....P", PLATE HATCH, "", ONE_GRUB), 10, "");
    assert_warnings(scripted_level("clockwork", "P.@.H... ########", PLATE HATCH, AREA,
                                   "<settings goals-win='true'/><goals><goal kind='reach'/></goals>"),
                    1, "");
}

TEST(a_trail_that_a_script_ends_fails_there_and_not_at_an_earlier_wound)
{
    g_autoptr(QdLevel) level = scripted_level("clockwork", "@.^......X.$ ############",
                                              "block line { symbol \"X\"; on step { lose } }", "", "");
    g_autoptr(QdInputs) inputs = qd_inputs_parse(qd_game_of(level), 1, "0 1 +right", 1, NULL);
    g_autoptr(QdTrail) trail = qd_trail_new(level, &(QdRun){1, inputs, .followed = 1}, NULL);
    const QdFootstep failure = qd_trail_find_failure(trail, NULL);
    assert_true(trail->status.over && !trail->has_won && failure.where.health < 3);
    assert_int_equal(failure.tick, trail->status.tick);
    assert_int_equal(qd_fine_cell(failure.where.at).x, 8);
}

static void assert_problems(QdLevel *taken, const char *expected)
{
    g_autoptr(QdLevel) level = taken;
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_check(level, problems);
    g_autofree char *text = problems_text(problems);
    if (*expected == '\0')
        assert_string_equal(text, "");
    assert_contains(text, expected);
}

TEST(checks_allow_for_what_a_script_may_open_and_for_nothing_else)
{
    static const char STONE[] = "block stone { symbol \"H\"; like wall; on fire { sound thud } }";
    assert_problems(scripted_level("blast", "1PH... #H#..2", PLATE HATCH, "", ""), "");
    assert_problems(scripted_level("blast", "1..H... ...H..2", STONE, "", ""), "from ever reaching");
    assert_problems(scripted_level("blast", "1.T#A.. ...#..2",
                                   "block bud { symbol \"A\"; on after 1 { become teleporter } }", "", ""),
                    "");
    assert_problems(scripted_level("blast", "1...#. ...2#.", "object clock { on every 1 { sound click } }",
                                   "<object type='clock' x='5' y='0'/>", ""),
                    "");
    assert_problems(scripted_level("blast", "G.. ...", GEM, "", COLLECT(1)), "needs a start for a player");
    assert_problems(
        scripted_level("blast", "1.. ...", "", "", "<goals><goal kind='time' amount='9'/></goals>"),
        "at least two players");
    assert_problems(scripted_level("woods", ">.H.P@*", PLATE HATCH, "", ONE_GRUB), "");
    assert_problems(scripted_level("woods", ">.H..@*", STONE, "", ONE_GRUB), "no way to a rose");
    assert_problems(scripted_level("clockwork", "....H..... @P.......$ ##########", PLATE HATCH,
                                   "<object type='lift' x='2' y='0' route='5,0'/>", ""),
                    "");
}

RUN_TESTS(CASE(bots_live_through_mines_and_barrels_however_they_are_worded),
          CASE(a_block_is_known_by_what_its_actions_declare), CASE(what_chance_has_set_stays_a_secret),
          CASE(a_bot_that_is_walled_in_tries_plates_and_burns_through_what_fire_opens),
          CASE(a_bot_stands_and_bombs_on_a_belt_that_is_off), CASE(a_bot_alone_meets_its_goals),
          CASE(a_bot_keeps_away_from_what_flies_and_roams),
          CASE(the_woods_bot_runs_errands_and_keeps_off_traps),
          CASE(the_woods_bot_shoots_a_barrel_beside_a_pack_and_never_what_loses),
          CASE(no_ally_may_seal_the_way_that_doors_will_leave),
          CASE(the_solver_wins_with_plates_timed_doors_and_goals),
          CASE(analyse_plays_to_the_goals_and_names_one_that_is_never_met),
          CASE(a_trail_that_a_script_ends_fails_there_and_not_at_an_earlier_wound),
          CASE(checks_allow_for_what_a_script_may_open_and_for_nothing_else))
