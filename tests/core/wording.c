#include "level/wording.h"
#include "base/message.h"
#include "sim/check.h"
#include "support.h"

static void assert_sentence(const char *message, const char *expected)
{
    g_autofree char *sentence = qd_message_sentence(message);
    assert_string_equal(sentence, expected);
}

TEST(backticks_become_quotation_marks)
{
    assert_sentence("there is no `a b`; try `c`", "There is no “a b”; try “c”");
    assert_sentence("`` is empty", "“” is empty");
    assert_sentence("the symbol ``` is taken", "The symbol “`” is taken");
    assert_sentence("not `it`s` here", "Not “it`s” here");
    assert_sentence("saved a`b`c and `d\n`e`", "Saved a`b`c and `d\n“e”");
}

static void assert_reworded(const QdLevel *level, const char *message, const char *expected)
{
    g_autofree char *wording = qd_level_reword(level, message, NULL);
    assert_string_equal(wording, expected);
}

TEST(names_become_labels_and_typed_values_stay)
{
    g_autoptr(QdLevel) level = make_level("woods", "...", "");
    assert_reworded(level, "`width` must be a number, not `x`", "“Width” must be a number, not “x”");
    assert_reworded(level, "`count` must be a number, not `hero`", "“Count” must be a number, not “hero”");
    assert_reworded(level, "`enemy` cannot be `hoper`; did you mean `hopper`?",
                    "“Enemy” cannot be “hoper”; did you mean “Hopper”?");
    assert_reworded(level, "there is no `nonsense`", "there is no “nonsense”");
}

TEST(a_check_words_its_problems_for_a_window_and_for_a_terminal)
{
    g_autoptr(QdLevel) level = make_level("clockwork", "... .#. ###",
                                          "<objects><object type='beetle' x='1' y='1'/>"
                                          "<object type='switch' x='0' y='1'/>"
                                          "<object type='hero' x='7' y='0'/></objects>");
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_false(qd_level_check(level, problems));
    g_autofree char *printed = problems_text(problems);
    assert_contains(printed, "the hero is outside the 3 x 3 level");
    assert_contains(printed, "this `switch` is not linked to anything; set its `opens`");
    g_autofree char *summary = qd_problems_summarise(problems);
    assert_contains(summary, "this `beetle` starts inside a wall");

    g_autoptr(GString) shown = g_string_new(NULL);
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        g_autofree char *sentence = qd_problem_sentence(qd_problems_get(problems, i));
        g_string_append(shown, sentence);
    }
    assert_contains(shown->str, "The “Hero” is outside the 3 x 3 level");
    assert_contains(shown->str, "This “Switch” is not linked to anything; set its “Opens”");
    g_autofree char *description = qd_problems_describe(problems);
    assert_contains(description, "this “Beetle” starts inside a wall");
}

RUN_TESTS(CASE(backticks_become_quotation_marks), CASE(names_become_labels_and_typed_values_stay),
          CASE(a_check_words_its_problems_for_a_window_and_for_a_terminal))
