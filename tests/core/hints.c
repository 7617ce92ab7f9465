#include "level/hints.h"

#include "level/id.h"
#include "level/phrases.h"
#include "sim/play-digest.h"
#include "support.h"

static char *file_of(const char *game, int format, const char *hints)
{
    return g_strdup_printf(
        "<level format='%d' game='%s'>%s<terrain><row>..........</row><row>##########</row>"
        "</terrain><objects><object type='hero' x='0' y='0'/></objects></level>",
        format, game, hints);
}

static QdLevel *read_hints(int format, const char *hints)
{
    g_autofree char *xml = file_of("clockwork", format, hints);
    return parse_level(xml);
}

TEST(each_line_becomes_an_area_with_its_translations)
{
    g_autoptr(QdLevel) level = read_hints(2, "<hint>A\n B\nC</hint><hint xml:lang='de'>a\nb\nc</hint>");
    assert_level_has(level, "<object type=\"hint area\" x=\"0\" y=\"0\" text=\"A\" corner=\"2,1\"/>");
    assert_level_has(level, "<object type=\"hint area\" x=\"3\" y=\"0\" text=\"B\" corner=\"3,1\"/>");
    assert_level_has(level, "<object type=\"hint area\" x=\"7\" y=\"0\" text=\"C\" corner=\"2,1\"/>");
    assert_level_has(level, "<phrase source=\"B\" text=\"b\"/>");
    assert_int_equal(qd_level_count(level, QD_TEXTS), 0);
}

TEST(one_line_stays_in_format_2_and_woods_keeps_its_lines)
{
    g_autoptr(QdLevel) old = read_hints(1, "<hint>A</hint>");
    assert_level_has(old, "x=\"0\" y=\"0\" text=\"A\" corner=\"9,1\"");
    g_autoptr(QdLevel) new = read_hints(2, "<hint>A</hint>");
    assert_level_has(new, "<hint>A</hint>");
    g_autofree char *xml = file_of("woods", 1, "<hint>A\nB</hint>");
    g_autoptr(QdLevel) woods = parse_level(xml);
    assert_level_has(woods, "<hint>A\nB</hint>");
}

TEST(lines_that_do_not_pair_off_are_kept_for_review)
{
    g_autoptr(QdLevel) level = read_hints(
        1, "<!-- mine --><hint>A\nB</hint><hint xml:lang='de'>a\nb\nc\nd</hint><hint xml:lang='fr'>x</hint>");
    assert_level_has(level, "<phrase source=\"A\" text=\"a b\" review=\"true\"/>");
    assert_level_has(level, "<phrase source=\"B\" text=\"c d\" review=\"true\"/>");
    assert_level_has(level, "<phrase source=\"A\" text=\"x\" review=\"true\"/>");
    assert_level_has(level, "<phrase source=\"B\" text=\"x\" review=\"true\"/>");
    assert_level_has(level, "<!-- mine -->");
}

// Lines are blank now and then, and the original's repeat.
static void append_hint(GString *hints, QdRandom *random, const char *language, GPtrArray *words)
{
    g_string_append_printf(hints, "<hint xml:lang='%s'>", language);
    for (int32_t i = random_between(random, 1, 14); i > 0; i--) {
        char *word = g_strdup_printf("[%s%d]", language, *language == '\0' ? i % 5 : i);
        g_string_append_printf(hints, "%s\n%s", word, random_between(random, 0, 3) == 0 ? "\n" : "");
        g_ptr_array_add(words, word);
    }
    g_string_append(hints, "</hint>");
}

TEST(no_word_is_lost_and_the_level_is_still_known_after_saving)
{
    QdRandom random = qd_random_new(7, 0);
    for (int round = 0; round < rounds(40); round++) {
        g_autoptr(GString) hints = g_string_new(NULL);
        g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
        static const char *const LANGUAGES[] = {"de", "", "fr"};
        for (int32_t i = random_between(&random, 1, 3); i-- > 0;)
            append_hint(hints, &random, LANGUAGES[i], words);
        g_autofree char *xml = file_of("clockwork", 1, hints->str);
        g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) old = qd_level_parse_unmigrated(bytes, problems);
        g_autoptr(QdLevel) read = parse_level(xml);
        g_autofree char *saved = level_text(read);
        g_autoptr(QdLevel) level = parse_level(saved);
        assert_true(qd_level_equal(read, level));
        assert_null(qd_level_text(level, QD_TEXT_HINT));
        for (guint i = 0; i < words->len; i++)
            assert_contains(saved, words->pdata[i]);
        char *(*const marks[])(const QdLevel *) = {qd_level_id, qd_level_play_digest};
        for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
            g_autofree char *before = marks[i](old);
            g_autofree char *after = marks[i](level);
            assert_string_equal(before, after);
        }
        assert_true(qd_level_is_unedited(level));
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), (QdPoint){4, 0}, QD_WALL);
        assert_false(qd_level_is_unedited(level));
    }
}

TEST(a_level_that_was_edited_before_does_not_pass_for_unedited)
{
    g_autoptr(QdLevel) level = parse_level("<level format='2' game='clockwork' id='0123456789abcdef'>"
                                           "<hint>A\nB</hint><terrain><row>....</row></terrain></level>");
    assert_false(qd_level_is_unedited(level));
    assert_level_has(level, "id=\"0123456789abcdef\">");
}

// Best times are filed under these.
TEST(the_first_releases_races_keep_their_digests)
{
    static const char *const DIGESTS[][2] = {
        {"01-wound-up", "1-4666e52effce6302"},          {"02-pins-and-springs", "1-780068d49cfae1a9"},
        {"03-beetles", "1-bdae813afbb0e19c"},           {"04-pots-and-switches", "1-f5c240e2b9a10ec6"},
        {"05-tea-time", "1-761df37adfb96c56"},          {"06-lamplight", "1-7b7a85a88f8fc65d"},
        {"07-the-assembly-line", "1-f4c0b62a6b039ee0"}, {"08-the-attic", "1-a549adb9565f8930"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(DIGESTS); i++) {
        g_autofree char *name = g_strconcat(DIGESTS[i][0], QD_LEVEL_SUFFIX, NULL);
        g_autoptr(GFile) file =
            g_file_new_build_filename(g_getenv("QD_SOURCE"), "tests/released/0.1/races", name, NULL);
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) level = qd_level_load(file, problems);
        g_autofree char *digest = qd_level_play_digest(level);
        assert_string_equal(digest, DIGESTS[i][1]);
    }
}

RUN_TESTS(CASE(the_first_releases_races_keep_their_digests),
          CASE(each_line_becomes_an_area_with_its_translations),
          CASE(one_line_stays_in_format_2_and_woods_keeps_its_lines),
          CASE(lines_that_do_not_pair_off_are_kept_for_review),
          CASE(no_word_is_lost_and_the_level_is_still_known_after_saving),
          CASE(a_level_that_was_edited_before_does_not_pass_for_unedited))
