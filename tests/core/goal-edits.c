#include "edit/goal-edits.h"

#include "exchange/game-table.h"
#include "scripted-support.h"
#include "sim/check.h"
#include "sim/goal-check.h"
#include "sim/goal-words.h"

#define GOALS(rows) "<goals>" rows "</goals>"
#define EIGHT "<goal/><goal/><goal/><goal/><goal/><goal/><goal/><goal/>"
#define COIN(actions) "block coin { symbol \"c\"; like empty; on step { " actions " } }"

TEST(problems_names_a_goal_that_the_numbers_rule_out)
{
    static const char *const SHORT = "level holds only";
    static const struct {
        const char *game, *rows, *script, *goals, *warning;
        bool is_given;
    } CASES[] = {
        {"clockwork", "@oo$ ####", "", "<goal amount='3'/>", "collecting 3, but the level holds only 2",
         true},
        {"clockwork", "@oo$ ####", "", "<goal amount='2'/>", SHORT, false},
        {"blast", "1cc2", COIN("collect 2; become empty"), "<goal amount='5'/>", "holds only 4", true},
        {"woods", ">c@*", COIN("collect; become empty"), "<goal amount='2'/>", "holds only 1", true},
        {"blast", "1cc2", COIN("collect"), "<goal amount='5'/>", SHORT, false},
        {"blast", "1cc2", COIN("collect random(9); become empty"), "<goal amount='5'/>", SHORT, false},
        {"blast", "1cc2",
         COIN("collect; become bud") "\nblock bud { symbol \"b\"; like empty; on leave { become coin } }",
         "<goal amount='5'/>", SHORT, false},
        {"blast", "1..2", "", "<goal kind='defeat'/>", "defeating all foes", true},
        {"clockwork", "@..$ ####", "", "<goal kind='defeat'/>", "defeating all foes", true},
        {"blast", "1c.2", COIN("spawn imp") "\nobject imp { cast evil }", "<goal kind='defeat'/>",
         "defeating all foes", false},
        {"woods", ">.@*", "", "<goal kind='defeat'/>", "defeating all foes", false},
        {"woods", ">.@*", "", "<goal kind='survive' amount='30'/><goal kind='time' amount='29'/>",
         "the time to beat, 29 s, is shorter than the time to survive, 30 s", true},
        {"woods", ">.@*", "", "<goal kind='survive' amount='30'/><goal kind='time' amount='31'/>", "shorter",
         false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *goals = g_strconcat("<goals>", CASES[i].goals, "</goals>", NULL);
        g_autoptr(QdLevel) level = scripted_level(CASES[i].game, CASES[i].rows, CASES[i].script, "", goals);
        g_autoptr(QdProblems) problems = qd_problems_new();
        const bool is_sound = qd_level_check(level, problems);
        g_autofree char *text = problems_text(problems);
        if (!is_sound || (strstr(text, CASES[i].warning) != NULL) != CASES[i].is_given)
            fail_msg("case %zu: %s", i, text);
    }
}

TEST(the_ninth_goal_is_refused_in_a_file_a_table_and_the_panel)
{
    g_autoptr(QdLevel) level = make_level("woods", "....", GOALS(EIGHT));
    g_autoptr(GError) error = NULL;
    assert_false(qd_goals_add(level, QD_GOAL_DEFEAT, &error));
    assert_contains(error->message, "no more than 8 goals");
    g_autoptr(QdProblems) of_table = qd_problems_new();
    assert_false(qd_game_table_append(level, QD_GOAL_ROWS, "kind,amount\ntime,5\n", of_table));
    assert_int_equal(qd_level_count(level, QD_GOAL_ROWS), QD_MAX_GOALS);
    g_autofree char *xml = level_xml("woods", "....", GOALS(EIGHT "<goal/>"));
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(QdProblems) of_file = qd_problems_new();
    assert_null(qd_level_parse(bytes, of_file));
    assert_contains(qd_problems_get(of_table, 0)->message, "more goals than the limit of 8");
    assert_contains(qd_problems_get(of_file, 0)->message, "more goals than the limit of 8");
}

TEST(goals_go_through_a_spreadsheet_with_their_words)
{
    g_autoptr(QdLevel) level = make_level("blast", "....",
                                          GOALS("<goal kind='time' amount='5' text='=Run, &quot;now&quot;'/>"
                                                "<goal kind='reach' amount='10' name='top'/>"));
    for (const char *separator = ",\t"; *separator != '\0'; separator++) {
        g_autofree char *table = qd_game_table_format(level, QD_GOAL_ROWS, *separator);
        g_autoptr(QdLevel) again = make_level("blast", "....", "");
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_true(qd_game_table_append(again, QD_GOAL_ROWS, table, problems));
        assert_true(qd_level_lists_equal(level, again, QD_GOAL_ROWS));
        assert_true(
            qd_game_table_append(again, QD_GOAL_ROWS, "kind,amount,name\ncollect,3,\ndefeat,,\n", problems));
    }
}

TEST(a_goal_is_offered_the_signals_and_the_areas_of_its_level)
{
    g_autoptr(QdLevel) level =
        scripted_level("blast", "1c.2", COIN("signal red"), "<object type='goal area' x='2' y='0'/>", "");
    assert_true(qd_goals_add(level, QD_GOAL_SIGNAL, NULL));
    assert_level_has(level, "<goal kind=\"signal\" name=\"red\"/>");
    qd_goal_set_kind(level, 0, QD_GOAL_REACH);
    guint chosen = 9;
    g_autoptr(GArray) targets = qd_goal_list_targets(level, qd_level_get(level, QD_GOAL_ROWS, 0), &chosen);
    assert_int_equal(chosen, 0);
    assert_int_equal(targets->len, 2);
    qd_goal_set_target(level, 0, &g_array_index(targets, QdGoalTarget, 1));
    assert_level_has(level, "<goal kind=\"reach\" name=\"goal-1\"/>");
    assert_level_has(level, "x=\"2\" y=\"0\" id=\"goal-1\"");
}

TEST(a_new_goal_of_collecting_suits_its_level)
{
    static const struct {
        const char *game, *rows, *script, *words;
        bool wins_alone;
    } CASES[] = {
        {"clockwork", "@ooo$ #####", "", "Collect 3 gears", false},
        {"woods", ">cc@*", COIN("collect; become empty"), "Collect 2 things", false},
        {"woods", ">cc@*", COIN("collect"), "Collect 10 things", false},
        {"blast", "1ggggg2",
         "block gem { title(\"Gem\"); symbol \"g\"; like empty; on step { collect; become empty } }",
         "Collect 3 gems", true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(QdLevel) level = scripted_level(CASES[i].game, CASES[i].rows, CASES[i].script, "", "");
        assert_true(qd_goals_add(level, QD_GOAL_COLLECT, NULL));
        g_autofree char *words = qd_goal_words(level, qd_level_get(level, QD_GOAL_ROWS, 0));
        assert_string_equal(words, CASES[i].words);
        assert_int_equal(qd_level_setting(level, &qd_prop_goals_win), CASES[i].wins_alone);
    }
}

TEST(classic_blast_offers_goals_only_to_a_level_that_has_some)
{
    g_autoptr(QdLevel) bare = make_level("blast", "....", "<settings rules='classic'/>");
    g_autoptr(QdLevel) given = make_level("blast", "....", "<settings rules='classic'/>" GOALS("<goal/>"));
    g_autoptr(QdLevel) party = make_level("blast", "....", "<settings rules='party'/>");
    assert_false(qd_level_offers_goals(bare));
    assert_true(qd_level_offers_goals(given));
    assert_true(qd_level_offers_goals(party));
}

RUN_TESTS(CASE(problems_names_a_goal_that_the_numbers_rule_out),
          CASE(the_ninth_goal_is_refused_in_a_file_a_table_and_the_panel),
          CASE(goals_go_through_a_spreadsheet_with_their_words),
          CASE(a_goal_is_offered_the_signals_and_the_areas_of_its_level),
          CASE(a_new_goal_of_collecting_suits_its_level),
          CASE(classic_blast_offers_goals_only_to_a_level_that_has_some))
