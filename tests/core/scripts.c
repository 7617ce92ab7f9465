#include "clockwork-support.h"

#include "edit/stamp.h"
#include "games/blast/blast.h"
#include "level/types.h"
#include "script/compiler.h"
#include "sim/check.h"

#define THING "<object type='thing' x='3' y='0'/>"
#define ROOM "H....... ########"

static char *complaints_about(const char *script)
{
    g_autoptr(QdLevel) level = qd_level_new(&qd_clockwork_schema, 1, 1);
    g_autoptr(QdProblems) problems = qd_problems_new();
    const bool was_taken = qd_level_set_script(level, "own.clock", script, problems);
    assert_int_equal(qd_level_count(level, QD_SCRIPTS), was_taken);
    return problems_text(problems);
}

TEST(a_mistake_gets_its_line_its_column_and_a_suggestion)
{
    static const char *const CASES[][3] = {
        {"object a {\n  control gravty\n}", "F:2:11: error", "`gravity`"},
        {"object a {\n state up { on tick -> dwon }\n state down {}\n}", "F:2:24: error", "`down`"},
        {"object a { var lives = 1\n on tick { livse = 2 } }", "F:2:12: error", "`lives`"},
        {"object a { on tick { spawn beetel } }", "F:1:28: error", "`beetle`"},
        {"object a { control walker(sped: 1) }", "F:1:27: error", "`speed`"},
        {"object a { active b (0 0 1 1) finds stompabel }", "F:1:37: error", "`stompable`"},
        {"object a { limb b moth-bdy }", "F:1:19: error", "`moth-body`"},
        {"object a { on tick { width = 1 } }", "F:1:22: error", "can be read but not set"},
        {"\n\nobjcet a {}", "F:3:1: error", "`object`"},
        {"object a {\n", "error", "`}`"},
        {"object a { var n\n on tick { n = n-1 } }", "F:2:16: error", "spaces round the minus"},
        {"object a { on tick { vx = hero.x-x } }", "F:1:32: error", "spaces round the minus"},
        {"object a { state b {\n}\nobject c {}", "F:3:1: error", "a `}` is missing"},
        {"object a { property p = 9 from 0 to 5 }", "F:1:25: error", "from 0 to 5"},
        {"object a { on tick [x = 1] { turn } }", "F:1:23: error", "`==`"},
        {"object a { on tick [x && y] { turn } }", "F:1:23: error", "`and`"},
        {"object a { on tick { turn }\n on tick { win } }", "F:2: warning", "never taken"},
        {"object a { on tick { if x > 1 { turn }\n else { repel x } } }", "F:2: warning", "needs a contact"},
        {"block a { symbol \"*\"; on tick { win } }", "F:1:7: warning", "answers only `on hit`"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = complaints_about(CASES[i][0]);
        assert_contains(text, CASES[i][1]);
        assert_contains(text, CASES[i][2]);
    }
}

TEST(very_deep_nesting_ends_in_a_message)
{
    static const char *const STEPS[] = {"(", "-", "not ", "abs(", "1 + (", "1 { if "};
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        g_autoptr(GString) script = g_string_new("object a { on tick { if ");
        for (int n = 0; n < 20000; n++)
            g_string_append(script, STEPS[i]);
        g_autofree char *text = complaints_about(script->str);
        assert_contains(text, "deep");
    }
}

TEST(a_runaway_script_ends_in_a_fault_with_its_line_and_play_goes_on)
{
    static const struct {
        const char *body;
        QdFaultKind fault;
    } CASES[] = {
        {"on tick { spawn thing; spawn thing }", QD_TOO_MANY_SPAWNS},
        {"on enter { spawn thing }", QD_ENDLESS_CHAIN},
        {"state a { on enter -> b }; state b { on enter -> a }", QD_ENDLESS_CHAIN},
        {"on tick { send self again }; on event again { send self again; send self again; send self again }",
         QD_ENDLESS_CHAIN},
        {"on tick { attach self }", QD_ATTACHMENT_CYCLE},
        {"on after 0.1 [not exists(owner)] { spawn thing attached; attach child }", QD_ATTACHMENT_CYCLE},
        {"on tick { vx = 1 / vy }", QD_DIVIDED_BY_ZERO},
        {"on tick { vx = other.vx }", QD_NO_PARTNER},
        {"on tick { vx = contact.dx }", QD_NO_CONTACT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *script = g_strdup_printf("object thing {\n%s\n}", CASES[i].body);
        g_autoptr(QdClockworkState) game = clockwork_game(ROOM, THING, script);
        hold(game, "r", 50);
        assert_true(game->runtime.n_faults > 0 && game->runtime.n_actors <= QD_MAX_SPAWNED + 2);
        assert_int_equal(game->runtime.faults[0].kind, CASES[i].fault);
        assert_int_equal(game->runtime.faults[0].line, game->runtime.faults[0].definition->line + 1);
        assert_true(x_of(nth(game, "hero", 0)) > 60);
    }
}

TEST(the_first_transition_that_holds_is_taken_and_a_states_own_come_first)
{
    g_autoptr(QdClockworkState) game =
        clockwork_game(ROOM, THING,
                       "object thing { var n = 0\n on tick -> c\n in a { on tick [n < 20] { n += 10 } }\n"
                       " state a { on tick [n > 99] { n = 0 }; on tick [n < 2] { n += 1 } }\n state c {} }");
    static const int32_t EXPECTED[] = {1, 2, 12, 22, 22};
    for (size_t i = 0; i < G_N_ELEMENTS(EXPECTED); i++) {
        assert_true(is_in(nth(game, "thing", 0), "a"));
        hold(game, "", 1);
        assert_int_equal(nth(game, "thing", 0)->variables[0], QD_PIXELS(EXPECTED[i]));
    }
    assert_true(is_in(nth(game, "thing", 0), "c"));
}

TEST(contacts_move_bodies_without_changing_speed_and_never_into_a_wall)
{
    // The thing spans 48 to 64, and the mark 59 to 69.
    static const struct {
        const char *action, *rows;
        double thing, mark;
    } CASES[] = {
        {"repel x", ROOM, 56, 69},
        {"solid", ROOM, 56, 69},
        {"line up", ROOM, 51, 64},
        {"centre x", ROOM, 64, 64},
        {"repel x; repel x; repel x; repel x", "H....#.. ########", 56, 75},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *script = g_strdup_printf(
            "object thing { body 16 16; active a (0 0 16 16) finds marked once; on found a { %s } }\n"
            "object mark { body 10 16; var squished = 0; passive p (0 0 10 16) is marked; on enter { x = 64 "
            "}\n"
            " on event squish { squished = 1 } }",
            CASES[i].action);
        g_autoptr(QdClockworkState) game =
            clockwork_game(CASES[i].rows, THING "<object type='mark' x='4' y='0'/>", script);
        hold(game, "", 3);
        assert_true(x_of(nth(game, "thing", 0)) == CASES[i].thing &&
                    x_of(nth(game, "mark", 0)) == CASES[i].mark);
        assert_int_equal(nth(game, "mark", 0)->velocity.x, 0);
        assert_int_equal(nth(game, "mark", 0)->variables[0] != 0, CASES[i].mark == 75);
    }
}

TEST(a_script_replaces_a_built_in_type_and_survives_a_round_trip)
{
    g_autoptr(QdLevel) level = clockwork_level("H.B.o #####", "", NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_set_script(level, "a&b.clock",
                                    "// <]]> &\nobject beetle { property legs = 6 from 0 to 8; body 3 3 }",
                                    problems));
    g_autofree char *text = level_text(level);
    g_autoptr(QdLevel) again = parse_level(text);
    assert_true(qd_level_equal(level, again));
    assert_non_null(qd_item_find_property(qd_level_get(again, QD_OBJECTS, 1), "legs"));
    g_autoptr(QdClockworkState) game = qd_clockwork_state_new(again, 1);
    assert_int_equal(nth(game, "beetle", 0)->body.width, QD_PIXELS(3));
}

TEST(a_script_in_use_stays_and_goes_along_with_what_is_copied)
{
    g_autoptr(QdLevel) level =
        clockwork_level("H%...... ########", THING, "object thing {}\nblock odd { symbol \"%\" }");
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_false(qd_level_set_script(level, "own.clock", NULL, problems));
    for (int32_t x = 1; x <= 3; x += 2) {
        g_auto(QdMask) mask = qd_mask_of_rect((QdRect){x, 0, 1, 1});
        g_autoptr(QdLevel) stamp = qd_stamp_capture(level, &mask, QD_TERRAIN);
        g_autoptr(QdLevel) other = clockwork_level("H. ##", "", NULL);
        assert_int_equal(qd_stamp_paste(other, stamp, (QdPoint){1, 0}, QD_TERRAIN), 0);
        g_autofree char *text = level_text(other);
        g_autoptr(QdLevel) again = parse_level(text);
        assert_level_has(again, x == 1 ? "<row>.%</row>" : "type=\"thing\"");
    }
}

static char *source_file(const char *name)
{
    g_autofree char *path = g_build_filename(g_getenv("QD_SOURCE"), name, NULL);
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

TEST(a_damaged_script_is_refused_or_runs_without_a_crash)
{
    static const char *const FILES[] = {"data/scripts/beetle.clock", "data/scripts/hero.clock",
                                        "data/scripts/blocks.clock", "data/scripts/kettle.clock"};
    QdRandom random = {4};
    int accepted = 0;
    for (int round = 0; round < rounds(240); round++) {
        g_autofree char *text = source_file(FILES[round % 4]);
        g_auto(GStrv) words = g_strsplit(text, " ", -1);
        const int32_t count = (int32_t)g_strv_length(words);
        char *borrowed = g_strdup(round % 3 == 0 ? "30000" : words[qd_random_below(&random, count)]);
        char **victim = &words[qd_random_below(&random, count)];
        g_free(*victim);
        *victim = borrowed;
        g_autofree char *damaged = g_strjoinv(" ", words);
        g_autoptr(QdLevel) level = clockwork_level(".H...... ........ .B.os.K. #xx#}}##", "", NULL);
        g_autoptr(QdProblems) problems = qd_problems_new();
        if (!qd_level_set_script(level, "own.clock", damaged, problems) || !qd_level_check(level, problems)) {
            assert_true(qd_problems_length(problems) > 0);
            continue;
        }
        g_autoptr(QdClockworkState) game = qd_clockwork_state_new(level, 1);
        hold(game, "", 40);
        hold(game, "rg", 100);
        accepted++;
    }
    assert_true(accepted > 0);
}

static char *tutorial_script(void)
{
    g_autofree char *page = source_file("docs/script-tutorial.md");
    g_auto(GStrv) parts = g_strsplit(page, "```clock\n", -1);
    GString *script = g_string_new(NULL);
    for (char **part = parts + 1; *part != NULL; part++)
        g_string_append_len(script, *part, strstr(*part, "```") - *part);
    return g_string_free(script, FALSE);
}

TEST(the_tutorials_hopper_hops_hurts_and_is_stomped_and_its_fan_blows)
{
    g_autofree char *script = tutorial_script();
    g_autoptr(QdClockworkState) game = clockwork_game("........ ........ ........ H....... ########",
                                                      "<object type='hopper' x='4' y='3'/>", script);
    hold_until(game, "", y_of(nth(game, "hopper", 0)) < 50);
    hold_until(game, "", game->runtime.shared[QD_SHARED_HEARTS] < QD_PIXELS(3));
    g_autoptr(QdClockworkState) stomped =
        clockwork_game("....H... ........ ........ ########", "<object type='hopper' x='4' y='2'/>", script);
    hold_until(stomped, "", nth(stomped, "hopper", 0) == NULL);
    assert_true(stomped->runtime.shared[QD_SHARED_HEARTS] == QD_PIXELS(3) &&
                stomped->runtime.shared[QD_SHARED_GEARS] == QD_PIXELS(1));
    g_autofree char *parts =
        g_strdup_printf("<scripts><script name='own.clock'><![CDATA[%s]]></script></scripts>"
                        "<blocks><block symbol='U' name='Updraught' like='updraught'/></blocks>"
                        "<objects><object type='hero' x='0' y='5'/></objects>",
                        script);
    g_autoptr(QdLevel) shaft = make_level("clockwork", "... ... .U. .U. .U. .U. ###", parts);
    g_autoptr(QdClockworkState) blown = qd_clockwork_state_new(shaft, 1);
    hold(blown, "r", 8);
    hold_until(blown, "", y_of(nth(blown, "hero", 0)) < 32);
}

static QdLevel *level_with(const char *script)
{
    QdLevel *level = clockwork_level("H... ####", "", NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_set_script(level, "own.clock", script, problems));
    return level;
}

TEST(copies_and_stamps_share_their_levels_program_whatever_else_is_compiled)
{
    g_autoptr(QdLevel) level = level_with("object thing {}");
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    // Compiling something else in between must not matter.
    qd_level_free(level_with("object other-thing {}"));
    g_autoptr(QdLevel) copy = qd_level_copy(level);
    g_autoptr(QdLevel) stamp = qd_level_new_like(level, 1, 1);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProgram) of_copy = qd_level_program(copy, problems);
    g_autoptr(QdProgram) of_stamp = qd_level_program(stamp, problems);
    assert_ptr_equal(of_copy, program);
    assert_ptr_equal(of_stamp, program);
}

TEST(a_type_changes_only_with_its_declaration_and_lasts_while_an_item_has_it)
{
    g_autoptr(QdLevel) level = level_with("object thing { property size = 2 }");
    g_autoptr(QdProblems) problems = qd_problems_new();
    const QdObjectType *type = qd_level_find_object_type(level, "thing", NULL);
    g_autoptr(QdItem) item = qd_item_copy(&qd_level_add_object(level, type, (QdPoint){2, 0})->item);
    assert_true(qd_level_set_script(level, "own.clock",
                                    "object thing { property size = 2; on tick { turn } }", problems));
    assert_ptr_equal(qd_level_find_object_type(level, "thing", NULL), type);
    g_autoptr(QdLevel) twin = level_with("object thing { property size = 2 }");
    assert_true(qd_object_types_equal(qd_level_find_object_type(twin, "thing", NULL), type));
    assert_true(qd_level_set_script(level, "own.clock", "object thing { property size = 3 }", problems));
    assert_false(qd_object_types_equal(qd_level_find_object_type(level, "thing", NULL), type));
    g_clear_pointer(&level, qd_level_free);
    assert_int_equal(qd_item_number(item, qd_item_find_property(item, "size")), QD_FIXED(2));
}

TEST(the_tools_follow_a_script_that_changes_the_type_in_hand)
{
    g_autoptr(QdLevel) level = level_with("object thing { property route = path }");
    g_autoptr(QdDocument) document = qd_document_new(level);
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    QdToolOptions options = *qd_workbench_options(bench);
    options.object = qd_level_find_object_type(qd_workbench_level(bench), "thing", NULL);
    options.pointing = options.object->properties[0];
    qd_workbench_set_options(bench, options);
    assert_ptr_equal(qd_workbench_options(bench)->pointing, options.pointing);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_set_script(qd_workbench_begin(bench), "own.clock", "object thing {}", problems));
    qd_document_commit(document, "Change");
    assert_ptr_equal(qd_workbench_options(bench)->object,
                     qd_level_find_object_type(qd_workbench_level(bench), "thing", NULL));
    assert_null(qd_workbench_options(bench)->pointing);
}

TEST(another_game_has_its_own_words_and_none_of_clockworks)
{
    static const char *const FOREIGN[] = {"on hit { explode 2 }",
                                          "on step { repel x }",
                                          "on step { explode vx }",
                                          "on step { explode input.x }",
                                          "on step { gears += 1 }",
                                          "shape solid",
                                          "stays"};
    g_autoptr(QdLevel) level = qd_level_new(&qd_blast_schema, 1, 1);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_set_script(level, "mine", "block mine { symbol \"M\"; on step { explode 1 + 1 } }",
                                    problems));
    assert_int_equal(qd_problems_length(problems), 0);
    assert_string_equal(qd_level_block(level, 'M')->type->name, "mine");
    assert_null(qd_level_find_object_type(level, "beetle", NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(FOREIGN); i++) {
        g_autofree char *text = g_strdup_printf("block mine { symbol \"M\"; %s }", FOREIGN[i]);
        assert_false(qd_level_set_script(level, "mine", text, problems));
    }
}

RUN_TESTS(CASE(copies_and_stamps_share_their_levels_program_whatever_else_is_compiled),
          CASE(a_type_changes_only_with_its_declaration_and_lasts_while_an_item_has_it),
          CASE(the_tools_follow_a_script_that_changes_the_type_in_hand),
          CASE(another_game_has_its_own_words_and_none_of_clockworks),
          CASE(a_mistake_gets_its_line_its_column_and_a_suggestion),
          CASE(very_deep_nesting_ends_in_a_message),
          CASE(a_runaway_script_ends_in_a_fault_with_its_line_and_play_goes_on),
          CASE(the_first_transition_that_holds_is_taken_and_a_states_own_come_first),
          CASE(contacts_move_bodies_without_changing_speed_and_never_into_a_wall),
          CASE(a_script_replaces_a_built_in_type_and_survives_a_round_trip),
          CASE(a_script_in_use_stays_and_goes_along_with_what_is_copied),
          CASE(a_damaged_script_is_refused_or_runs_without_a_crash),
          CASE(the_tutorials_hopper_hops_hurts_and_is_stomped_and_its_fan_blows))
