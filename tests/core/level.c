#include "level/picture-files.h"
#include "sim/check.h"
#include "support.h"

#define TWO_PLAYERS                                                                                          \
    "<objects><object type='player' x='0' y='0'/><object type='player' x='3' y='1'/></objects>"

static char *read_problems(const char *xml)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_level_parse(bytes, problems);
    if (level != NULL)
        qd_level_check(level, problems);
    return problems_text(problems);
}

TEST(the_stored_sample_comes_back_with_only_a_new_format_and_an_id)
{
    g_autofree char *path = g_build_filename(g_getenv("QD_SOURCE"), "tests/samples/format-1.level.xml", NULL);
    g_autofree char *original = NULL;
    assert_true(g_file_get_contents(path, &original, NULL, NULL));
    g_autoptr(QdLevel) level = parse_level(original);
    g_autofree char *written = level_text(level);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, original, -1);
    g_autofree char *header = g_strdup_printf("format=\"2\" game=\"blast\" id=\"%.16s\"", checksum);
    g_autoptr(GString) migrated = g_string_new(original);
    g_string_replace(migrated, "format=\"1\" game=\"blast\"", header, 1);
    assert_string_equal(written, migrated->str);
    assert_string_equal(qd_level_text_in(level, QD_TEXT_TITLE, ""), "Fish & <chips> \"100%s\" 🐟");
    assert_rows(level, "####### #.....# #.ééB.# #######");
}

TEST(a_level_reads_the_same_however_it_was_saved)
{
    const char *const untidy =
        "\r\n\r\n<?xml version='1.0'?>\r\n<Level Format='1.0' game=' TOY '><objects><object type='Lift' X=' "
        "1,0 ' y='0' loops='TRUE'/></objects>"
        "<obstacles><obstacle x='0,5' y='0' width='1' height='0,25' block='WALL'/></obstacles>"
        "<terrain><row>\r\n\t.#x </row></terrain><title> Forêt </title></Level>";
    g_autoptr(QdLevel) clean =
        make_level("toy", ".#x",
                   "<title>Forêt</title><obstacles><obstacle x='0.5' y='0' width='1' height='0.25' "
                   "block='wall'/></obstacles>"
                   "<objects><object type='lift' x='1' y='0' loops='true'/></objects>");
    g_autofree char *expected = level_text(clean);
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    g_autofree char *marked = g_strconcat(QD_TEXT_MARK, untidy, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(ENCODINGS); i++) {
        size_t size = 0;
        char *data = g_convert(marked, -1, ENCODINGS[i], "UTF-8", NULL, &size, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) level = qd_level_parse(bytes, problems);
        assert_int_equal(qd_problems_length(problems), 0);
        g_autofree char *written = level_text(level);
        assert_string_equal(written, expected);
    }
}

TEST(a_broken_file_gets_its_line_and_its_cause)
{
    static const char *const FILES[][2] = {
        {" \n", "F: error: the file is empty"},
        {"<!DOCTYPE level [<!ENTITY a 'b'>]><level/>", "F:1: error: a level may not have a DOCTYPE"},
        {"\n<level format='99' game='blast'/>", "F:2: error: format 99 needs a newer Quadrille"},
        {"<level format='1' game='blsat'/>", "there is no game `blsat`; did you mean `blast`?"},
        {"<level format='1' game='blast'><terrain><row>..</row>", "the file ends before `terrain` is closed"},
        {"<level format='1' "
         "game='blast'><terrain>\n<row>..</row>\n<row>...</row>\n<row>...</row></terrain></level>",
         "F:2: error: this row has 2 cells and the others 3"},
        {"<level format='1' game='blast'><title>R & D</title></level>", "write `&amp;` for `&`"},
        {"<level format='1' game='blast'/>", "the level has no `terrain`"},
        {"<map/>", "this is not a Quadrille level"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autofree char *text = read_problems(FILES[i][0]);
        assert_contains(text, FILES[i][1]);
    }
}

TEST(a_faulty_part_is_named)
{
    static const char *const LEVELS[][4] = {
        {"blast", ".§..", "", "`§` in column 2 is not a Blast block"},
        {"blast", "....", "<objects><object type='player' x='three' y='0'/></objects>",
         "`x` must be a number, not `three`"},
        {"blast", "....", "<objects><object type='player' x='0' y='0' lives='100'/></objects>",
         "`lives` must be from 0 to 99"},
        {"blast", "....", "<objects><object type='player' x='0' y='0' live='1'/></objects>",
         "warning: the unknown attribute `live` is kept, but has no effect; did you mean `lives`?"},
        {"blast", "....", "<obstacles><obstacle x='0.5' y='0' width='1' height='1'/></obstacles>",
         "whole number of cells in Blast"},
        {"blast", "....", "<blocks><block symbol='x' name='a' like='wall'/></blocks>",
         "the symbol `x` already stands for `crumbling`"},
        {"blast", "....", TWO_PLAYERS, "the player is outside the 4 x 1 level"},
        {"blast", "....", "<layers><layer><row>1 q</row></layer></layers>",
         "cell 2 of this row is not a tile"},
        {"toy", "....", "<objects><object type='switch' x='0' y='0' opens='gone'/></objects>",
         "`opens` points to `gone`, but no object has that id"},
        {"toy", "....", "<title>\xc2\x9b</title><objects><object type='a\xc2\x9b' x='0' y='0'/></objects>",
         "no object type `a\\x9b`"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LEVELS); i++) {
        g_autofree char *xml = level_xml(LEVELS[i][0], LEVELS[i][1], LEVELS[i][2]);
        g_autofree char *text = read_problems(xml);
        assert_contains(text, LEVELS[i][3]);
    }
}

TEST(each_limit_is_refused_by_name)
{
    static const struct {
        const char *opening, *piece;
        int count;
        const char *closing, *message;
    } LIMITS[] = {
        {"<terrain><row>", ".", 2049, "</row></terrain>", "wider than the limit of 2048"},
        {"<terrain>", "<row>.</row>", 2049, "</terrain>", "taller than the limit of 2048"},
        {"<objects>", "<object/>", 100001, "</objects>", "more objects than the limit of 100000"},
        {"<obstacles>", "<obstacle/>", 100001, "</obstacles>", "more obstacles than the limit of 100000"},
        {"", "<!---->", 10001, "", "unknown elements and comments than the limit of 10000"},
        {"", "<a>", 200, "", "nested deeper than the limit"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LIMITS); i++) {
        g_autoptr(GString) xml =
            g_string_append(g_string_new("<level format='1' game='toy'>"), LIMITS[i].opening);
        for (int n = 0; n < LIMITS[i].count; n++)
            g_string_append(xml, LIMITS[i].piece);
        g_string_append_printf(xml, "%s</level>", LIMITS[i].closing);
        g_autofree char *text = read_problems(xml->str);
        assert_contains(text, LIMITS[i].message);
    }
}

TEST(later_obstacles_replace_what_is_under_them)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "xxxxx xxxxx",
                   "<obstacles><obstacle x='-1' y='0' width='5' height='1' block='wall'/>"
                   "<obstacle x='1' y='0' width='2' height='9' block='empty'/></obstacles>");
    assert_rows(level, "#..#x x..xx");
}

TEST(each_obvious_fix_mends_its_problem)
{
    static const char *const LEVELS[][3] = {
        {"..... ..... .....", "", "needs starts for at least two players"},
        {"#... ....", TWO_PLAYERS, "player 1 starts inside a wall"},
        {".... ....",
         TWO_PLAYERS "<obstacles><obstacle x='0' y='0' width='1' height='1' block='crumbling'/></obstacles>",
         "player 1 starts inside a crate"},
        {"..x. xx..", TWO_PLAYERS, "player 1 has nowhere to hide"},
        {"..... ..... ..#.. .#.#. ..#..", TWO_PLAYERS, "walls seal off 1 cell at 2, 3"},
        {"... ... ...", TWO_PLAYERS, "outside the 3 x 3 level"},
        {".... ....",
         "<objects><object type='player' x='0' y='0' seat='1'/><object type='player' x='3' y='1' "
         "seat='1'/></objects>",
         "seat 1 has two starts"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LEVELS); i++) {
        g_autoptr(QdLevel) level = make_level("blast", LEVELS[i][0], LEVELS[i][1]);
        g_autoptr(QdProblems) before = qd_problems_new();
        g_autoptr(QdProblems) after = qd_problems_new();
        qd_level_check(level, before);
        assert_int_equal(qd_problems_length(before), 1);
        assert_contains(qd_problems_get(before, 0)->message, LEVELS[i][2]);
        qd_problems_get(before, 0)->fix(level, qd_problems_get(before, 0));
        assert_true(qd_level_check(level, after));
        assert_int_equal(qd_problems_length(after), 0);
    }
}

TEST(a_sheet_is_read_only_from_the_levels_folder)
{
    g_autofree char *path = g_build_filename(g_getenv("QD_SOURCE"), "tests/samples", NULL);
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_autoptr(QdLevel) level = make_level("toy", ".",
                                          "<sheets><sheet number='1' file='format-1.level.xml'/><sheet "
                                          "number='2' file='../support.h'/></sheets>");
    qd_level_load_pictures(level, folder);
    assert_non_null(qd_level_sheet(level, 1)->picture);
    assert_null(qd_level_sheet(level, 2)->picture);
}

RUN_TESTS(CASE(the_stored_sample_comes_back_with_only_a_new_format_and_an_id),
          CASE(a_level_reads_the_same_however_it_was_saved), CASE(a_broken_file_gets_its_line_and_its_cause),
          CASE(a_faulty_part_is_named), CASE(each_limit_is_refused_by_name),
          CASE(later_obstacles_replace_what_is_under_them), CASE(each_obvious_fix_mends_its_problem),
          CASE(a_sheet_is_read_only_from_the_levels_folder))
