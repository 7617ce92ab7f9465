#include "base/file.h"
#include "exchange/file-kind.h"
#include "exchange/pack-read.h"
#include "exchange/pack-write.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "level/standalone.h"
#include "support.h"

static GFile *sample(const char *name)
{
    return g_file_new_build_filename(g_getenv("QD_SOURCE"), "tests/samples", name, NULL);
}

static GString *sample_text(void)
{
    g_autoptr(GFile) file = sample("format-1.pack.xml");
    g_autofree char *text = qd_file_read_text(file, NULL);
    return g_string_new(text);
}

static QdPack *parse(const GString *text, QdProblems *problems)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    return qd_pack_parse(bytes, problems);
}

TEST(the_first_format_opens_whole_and_is_written_with_nothing_lost)
{
    g_autoptr(GString) text = sample_text();
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdPack) pack = parse(text, problems);
    assert_string_equal(pack->title, "Two <small> rooms");
    assert_int_equal(pack->levels->len, 2);
    assert_int_equal(qd_png_size(qd_level_sheet(pack->levels->pdata[0], 1)->picture).x, 1);
    assert_string_equal(qd_level_text(pack->levels->pdata[1], QD_TEXT_TITLE), "Duel");
    g_autoptr(GBytes) written = qd_pack_serialise(pack, NULL);
    g_autofree char *again = g_strndup(g_bytes_get_data(written, NULL), g_bytes_get_size(written));
    g_autoptr(GRegex) added = g_regex_new(" id=\"[0-9a-f]{16}\"| columns=\"\\d+\"", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(added, again, -1, 0, "", 0, NULL);
    g_string_replace(text, "format=\"1\"", "format=\"2\"", 0);
    assert_string_equal(plain, text->str);
}

TEST(a_bad_pack_is_refused_with_its_cause)
{
    static const char *const CASES[][3] = {
        {"art/dot.png", "../dot.png", "F:20: error: the file name `../dot.png` leads out"},
        {"art/dot.png", "/etc/dot.png", "leads out of the pack"},
        {"art/dot.png", "a\\..\\..\\dot.png", "leads out of the pack"},
        {"name=\"art/dot.png\"", "name=\"other.png\"",
         "F:6: error: the level’s picture `art/dot.png` is missing"},
        {"name=\"art/dot.png\"", "", "`file` needs the attribute `name`"},
        {"IQAAAA", "IQ?AAA", "are not Base64"},
        {"<pack format=\"1\"", "<pack format=\"3\"", "newer"},
        {"<object type=\"hero\" x=\"0\" y=\"0\"/>", "", "F:6: error:"},
        {"entry>", "other>", "the pack has no levels"},
        {"</pack>", "<entry/></pack>", "has no `level`"},
        {"pack", "level", "this is not a level pack"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GString) text = sample_text();
        g_string_replace(text, CASES[i][0], CASES[i][1], 0);
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_null(parse(text, problems));
        g_autofree char *found = problems_text(problems);
        assert_contains(found, CASES[i][2]);
    }
}

TEST(a_full_pack_of_shipped_levels_comes_back_and_one_more_is_refused)
{
    g_autoptr(GFile) file = g_file_new_build_filename(g_getenv("QD_SOURCE"),
                                                      "data/levels/clockwork/08-the-attic.level.xml", NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) member = qd_level_load(file, problems);
    g_autoptr(QdLevel) scripted = qd_level_standalone(member, QD_KEEP_USED);
    g_autoptr(GString) text = sample_text();
    g_autoptr(QdPack) pack = parse(text, problems);
    g_ptr_array_add(pack->levels, qd_level_copy(scripted));
    while (pack->levels->len < QD_MAX_PACK_LEVELS)
        g_ptr_array_add(pack->levels, qd_level_copy(pack->levels->pdata[1]));
    g_autoptr(GBytes) bytes = qd_pack_serialise(pack, NULL);
    g_autoptr(QdPack) again = qd_pack_parse(bytes, problems);
    assert_int_equal(again->levels->len, QD_MAX_PACK_LEVELS);
    g_autofree char *before = level_text(scripted);
    g_autofree char *after = level_text(again->levels->pdata[2]);
    assert_string_equal(after, before);
    g_ptr_array_add(pack->levels, qd_level_copy(scripted));
    g_autoptr(GError) error = NULL;
    assert_null(qd_pack_serialise(pack, &error));
    assert_contains(error->message, "limit of 2000");
}

TEST(a_file_is_known_by_its_root)
{
    static const char *const NAMES[] = {"format-1.level.xml", "format-1.replay.xml", "format-1.pack.xml",
                                        "missing"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(GFile) file = sample(NAMES[i]);
        assert_int_equal(qd_file_kind(file), i % 3);
    }
}

RUN_TESTS(CASE(the_first_format_opens_whole_and_is_written_with_nothing_lost),
          CASE(a_bad_pack_is_refused_with_its_cause),
          CASE(a_full_pack_of_shipped_levels_comes_back_and_one_more_is_refused),
          CASE(a_file_is_known_by_its_root))
