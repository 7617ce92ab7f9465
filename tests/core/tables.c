#include "exchange/csv.h"
#include "exchange/game-table.h"
#include "exchange/obstacle-table.h"
#include "games/list.h"
#include "games/woods/woods.h"
#include "level/level-xml.h"
#include "sim/registry.h"
#include "support.h"

// The table as it is exported again, or else the problems.
static char *import(const char *text)
{
    g_autoptr(QdLevel) level = make_level("toy", "....", "");
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (qd_obstacle_table_append(level, text, problems))
        return qd_obstacle_table_format(level, 0, qd_level_count(level, QD_OBSTACLES), ',');
    assert_int_equal(qd_level_count(level, QD_OBSTACLES), 0);
    return problems_text(problems);
}

TEST(every_way_of_saving_a_table_gives_the_same_rows)
{
    static const char *const TABLES[] = {
        "name,block,x,y,width,height\ngate,wall,1.5,2,3,0.25\n,crumbling,0,0,1,1\n",
        "gate;wall;1,5;2;3;0,25\n;crumbling;0;0;1;1",
        ("Obstacles of the wood\t\t\n\n\tHEIGHT\tWidth (cells)\t "
         "Y\tx\tBlock\tname\n\t0,25\t3\t2\t1,5\tWALL\tgate\n\t\t\t\n\t1\t1\t0\t0\tBramble\n"),
        "My level, 2nd try\n\n\"gate\",\"#\",\"1,5\",2,3.0,\"0,25\",,\n,,,,,\n,x,0,0,1,1\n",
        "sep=|\n1.5|2|3|.25|wall|gate\n0|0|1|1|crumbling\n",
        ("Size,15,13\nHere: name, x, y, width, "
         "height\nname,block,x,y,w,h,\ngate,wall,1.5,2,3,0.25,note\n,x,0,0,1,1"),
        "Walls, crates, holes, and bonuses\ngate,wall,1.5,2,3,0.25\n,x,0,0,1,1",
        "gate,wall,1.5E+00,2e0,0.3E1,2.5E-01\n,x,0E+00,0,1,1",
        "gate;wall;1,500;2,000;3,000;0,250\n;x;0,000;0,000;1,000;1,000",
        "gate,wall,1.500,2.000,3.000,0.250\n,x,0.000,0.000,1.000,1.000",
        "0;0;1;1\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        g_autofree char *table = import(TABLES[i]);
        assert_string_equal(
            table, i + 1 < G_N_ELEMENTS(TABLES) ? TABLES[0] : "name,block,x,y,width,height\n,wall,0,0,1,1\n");
    }
}

TEST(a_bad_row_is_named_and_nothing_is_added)
{
    static const char *const TABLES[][2] = {
        {"wall,0,0,1,1\n\nwal,0,0,1,1", "F:3: error: there is no block `wal`; did you mean `wall`?"},
        {"wall,three,0,1,1\nwall,0,0,1,1", "F:1: error: `x` must be a number, not `three`"},
        {"block,x,y,width,height\nwall,1,5,0,1,1",
         "F:2: error: this row has more cells than the table has columns"},
        {"name,block,x,y,w,h\na,wall,1,0,1,1\nb,x,2,0,1,1\nTotal,,3,0,2,2",
         "F:4: error: this row looks like a row of totals"},
        {"x,y,w,h\n,0,1,1", "F:2: error: `x` is empty, and must be a number"},
        {"a,wall,1\nb,wall,1,1,2,2", "F:1: error: `y` is empty"},
        {"a,wall,,,\nb,wall,1,1,2,2", "F:1: error: `x` is empty"},
        {"wall,1,5,0,1,1", "the columns cannot be told apart"},
        {"block,x,y,width\nwall,1,1,1", "F:1: error: the header has no column `height`"},
        {"x;y;w;h\n1,5;0;1,000;1", "F:2: error: `width` is `1,000`, which could be 1 or 1000"},
        {"x;y;w;h\n1.000;1.000;1.000;1.000", "F:2: error: `x` is `1.000`, which could be 1 or 1000"},
        {"block,x,y,w,h\ncrumbling,0,0,1,1\n,1,0,1,1",
         "F:3: error: `block` is empty, which could mean `crumbling`"},
        {",0,0,1,1\n,1,0,1,1,crumbling", "F:2: error: this row has more cells"},
        {"level,x,y,w,h\n,0,0,1,1", "F:2: error: this row does not say which level"},
        {"level,x,y,w,h\na,1,0,1,1\n,2,0,1,1\n,3,0,2,2", "F:4: error: this row looks like a row of totals"},
        {"x,y,w,h\n0,0,0,1", "F:2: error: `width` must be more than 0"},
        {"x,y,w,h\n0,0,1,1.1", "must be a multiple of 0.0625"},
        {"x,y,w,h,name\n0,0,1,1,\"open", "F:2: error: a quotation mark is opened here and never closed"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        g_autofree char *problems = import(TABLES[i][0]);
        assert_contains(problems, TABLES[i][1]);
    }
}

TEST(a_name_stays_text_in_a_spreadsheet_and_comes_back_unchanged)
{
    static const char *const NAMES[][2] = {{"=1+1", "\n'=1+1,"},
                                           {"+a", "\n'+a,"},
                                           {"-5", "\n'-5,"},
                                           {"@b", "\n'@b,"},
                                           {"'=c", "\n''=c,"},
                                           {"'tis", "\n'tis,"},
                                           {"a;\"b\",\nc", "\n\"a;\"\"b\"\",\nc\","}};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(QdLevel) level = make_level("toy", "....", "");
        qd_item_set_text(&qd_level_add_obstacle(level, QD_WALL, (QdRect){0, 0, 1, 1})->item, &qd_prop_name,
                         NAMES[i][0]);
        g_autofree char *table = qd_obstacle_table_format(level, 0, 1, ',');
        assert_contains(table, NAMES[i][1]);
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_true(qd_obstacle_table_append(level, table, problems));
        assert_string_equal(qd_item_text(qd_level_get(level, QD_OBSTACLES, 1), &qd_prop_name), NAMES[i][0]);
    }
}

TEST(a_merged_level_cell_holds_for_the_rows_under_it)
{
    g_autoptr(QdLevel) model = make_level("toy", "....", "");
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GPtrArray) levels = qd_obstacle_table_to_levels(
        model, "level,x,y,w,h\nA,0,0,1,1\nB,0,0,1,1\n,1,0,1,1\n,2,0,1,1\na,1,0,1,1", problems);
    assert_int_equal(levels->len, 2);
    assert_int_equal(qd_level_count(levels->pdata[0], QD_OBSTACLES), 2);
    assert_int_equal(qd_level_count(levels->pdata[1], QD_OBSTACLES), 3);
}

TEST(a_blank_among_the_waves_is_carried_down_or_named)
{
    static const char *const TABLES[][2] = {
        {"wave\tenemy\tcount\n1\tgrub\t5\n2\tgrub\t9\n\tstag\t1\n", "\n2,0,all,stag,1,1.5\n"},
        {"Waves;May\nwave;enemy\n3;grub\n;stag", "\n3,0,all,stag,5,1.5\n"},
        {"1,4,all,grub,5\n2,,,stag,1", "\n2,0,all,stag,1,1.5\n"},
        {"wave,enemy,count\n,stag,1", "F:2: error: `wave` is empty"},
        {"wave,enemy,count\n1,stag,1\n2,,1", "F:3: error: `enemy` is empty"},
        {"wave,enemy,count\n1,stag,", "F:2: error: `count` is empty"},
        {"1,4,all,grub,5\n,,all,stag,1",
         "F:2: error: `delay` is empty, which could mean `4` as in the row above, or `0`"},
        {"1,0,2,grub,5\n2,0,,stag,1", "F:2: error: `gate` is empty, which could mean `2`"},
        {"wave;count\n1;1.000", "could be 1 or 1000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        g_autoptr(QdLevel) level = make_level("woods", "....", "");
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autofree char *result = qd_game_table_append(level, QD_WOODS_WAVE_ROWS, TABLES[i][0], problems)
                                      ? qd_game_table_format(level, QD_WOODS_WAVE_ROWS, ',')
                                      : problems_text(problems);
        assert_contains(result, TABLES[i][1]);
    }
}

TEST(only_a_file_with_accents_gets_the_mark)
{
    g_autoptr(GBytes) plain = qd_csv_file_contents("a,b\n");
    g_autoptr(GBytes) accented = qd_csv_file_contents("é,b\n");
    assert_int_equal(g_bytes_get_size(plain), 4);
    assert_memory_equal(g_bytes_get_data(accented, NULL), "\xef\xbb\xbfé,b\n", 8);
}

static char *saved_or_problems(const char *game, const char *body)
{
    g_autofree char *xml = level_xml(game, ".", body);
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_level_parse(bytes, problems);
    if (qd_problems_length(problems) > 0)
        return problems_text(problems);
    g_autoptr(GBytes) saved = qd_level_serialise(level, NULL);
    return g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
}

TEST(a_game_has_the_tables_that_its_schema_lists)
{
    static const QdProperty PRICE = {.name = "price", .max = 99};
    const QdTableType shop = {.name = "shop",
                              .element = "offer",
                              .columns = QD_PROPERTIES(&PRICE),
                              .max_rows = 2,
                              .texts = {.too_long = "over %zu offers", .misplaced = "%s has no shop"}};
    QdSchema schema = qd_woods_schema;
    schema.tables[2] = &shop;
    QdGame woods = qd_woods;
    woods.schema = &schema;
    const QdGame *const games[] = {qd_game_find("blast", NULL), &woods, NULL};
    static const char *const CASES[][3] = {
        {"woods", "<shop><offer price='7'/></shop><waves><squad count='2'/></waves>",
         "<squad count=\"2\"/>\n  </waves>\n  <shop>\n    <offer price=\"7\"/>\n  </shop>"},
        {"woods", "<shop><offer/><offer/><offer/></shop>", "over 2 offers"},
        {"woods", "<wavs/>", "`waves`"},
        {"blast", "<shop><offer/></shop>", "Blast has no shop"},
        {"blast", "<waves><squad/></waves>", "Blast has no waves; remove this element"},
        {"blast", "<waves><!--kept--></waves>", "<waves>\n    <!--kept-->\n  </waves>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        qd_games_install(games);
        g_autofree char *result = saved_or_problems(CASES[i][0], CASES[i][1]);
        qd_games_install(qd_all_games());
        assert_contains(result, CASES[i][2]);
    }
}

RUN_TESTS(CASE(a_game_has_the_tables_that_its_schema_lists),
          CASE(a_merged_level_cell_holds_for_the_rows_under_it),
          CASE(a_blank_among_the_waves_is_carried_down_or_named),
          CASE(only_a_file_with_accents_gets_the_mark), CASE(every_way_of_saving_a_table_gives_the_same_rows),
          CASE(a_bad_row_is_named_and_nothing_is_added),
          CASE(a_name_stays_text_in_a_spreadsheet_and_comes_back_unchanged))
