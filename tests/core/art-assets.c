// Art names sheets, pictures, blocks, rule sets and themes. Those names must follow whatever happens to them.

#include "art/check.h"
#include "art/dressing.h"
#include "art/themes.h"
#include "base/intern.h"
#include "edit/asset-move.h"
#include "edit/asset-rename.h"
#include "edit/asset-replace.h"
#include "edit/census.h"
#include "edit/clashes.h"
#include "edit/map-edits.h"
#include "edit/new-project.h"
#include "edit/stamp.h"
#include "edit/theme-edits.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/picture.h"
#include "level/sheets.h"
#include "level/standalone.h"
#include "project-support.h"
#include "sim/play-digest.h"

#define SHEET(file)                                                                                          \
    "<sheets><sheet number='1' file='" file                                                                  \
    "' columns='4'><animation tile='5' frames='5 6'/></sheet></sheets>"
#define ART                                                                                                  \
    "<blocks><block symbol='m' name='moss' like='wall'/></blocks>"                                           \
    "<pictures><picture name='tree' tiles='1:4' down='2'/></pictures>"                                       \
    "<rulesets><ruleset name='rock' covers='moss'><key symbol='M' blocks='wall, moss'/><group><rule "        \
    "pattern='M' tiles='1:1*2 3+1:5'/></group></ruleset></rulesets>"                                         \
    "<themes><theme name='cave'><layer rules='rock'><decoration picture='tree'/></layer><skin block='moss' " \
    "tile='1:2'/><lamp object='player'/></theme></themes>"
#define IN_CAVE "<settings theme='cave'/>"

#define THEME(name) qd_asset(QD_ASSET_THEME, name)
#define RULESET(name) qd_asset(QD_ASSET_RULESET, name)

static QdDocument *open_project(const Folder *folder)
{
    g_autoptr(QdProjectFiles) files = read_project(folder);
    return qd_document_new_project(files->project, 0);
}

static char *text_alone(QdDocument *document, size_t index)
{
    g_autoptr(QdLevel) alone =
        qd_level_standalone(level_at(qd_document_project(document), index), QD_KEEP_USED);
    return level_text(alone);
}

static void rename_to(QdDocument *document, QdAsset asset, const char *name)
{
    g_autoptr(GError) error = NULL;
    if (!qd_asset_rename(document, &asset, name, &error))
        fail_msg("%s", error->message);
}

TEST(art_is_saved_as_it_was_read_with_its_comments_and_never_changes_play)
{
    g_autoptr(QdLevel) level = make_level(
        "blast", ".#",
        IN_CAVE SHEET("a.png") ART
        "<layers><layer><!-- sun --><decoration tile='3h' x='0,5' y='1'/><row>1</row></layer></layers>");
    g_autofree char *text = level_text(level);
    g_autoptr(QdLevel) again = parse_level(text);
    g_autofree char *same = level_text(again);
    assert_string_equal(text, same);
    assert_contains(text,
                    "<row>1</row>\n      <!-- sun -->\n      <decoration tile=\"3h\" x=\"0.5\" y=\"1\"/>");
    g_autoptr(QdLevel) bare = make_level("blast", ".#", "<settings/>");
    g_autofree char *dressed = qd_level_play_digest(level);
    g_autofree char *plain = qd_level_play_digest(bare);
    assert_string_equal(dressed, plain);
}

TEST(faulty_art_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {
        {"<rulesets><ruleset name='r'><group><rule pattern='. . / . .'/></group></ruleset></rulesets>",
         "must be a square"},
        {"<rulesets><ruleset name='r'><group><rule pattern='#'/></group></ruleset></rulesets>",
         "`#` in the pattern"},
        {"<rulesets><ruleset name='r'><group><rule tiles='1:2*0'/></group></ruleset></rulesets>",
         "`1:2*0` is not a tile"},
        {"<rulesets><ruleset name='r'><group><rule tiles='1+1+1+1+1+1+1+1+1'/></group></ruleset></rulesets>",
         "up to 8 tiles a side"},
        {"<rulesets><ruleset name='r'/><ruleset name='r'/></rulesets>", "`r` is taken"},
        {"<themes><theme name='t'><skin block='wall'/></theme></themes>",
         "exactly one of these attributes: `picture`, `tile`"},
        {"<sheets><sheet number='1' file='a.png'><animation tile='1' frames='1 2' "
         "milliseconds='0.1'/></sheet></sheets>",
         "from 10 to 60000"},
        {"<pictures><picture name='p' tiles='1:1' file='a.png'/></pictures>", "no file, rows or frames"},
        {"<pictures><picture name='p' tiles=','/></pictures>", "must be written like"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *xml = level_xml("blast", ".", CASES[i][0]);
        g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_null(qd_level_parse(bytes, problems));
        g_autofree char *said = problems_text(problems);
        assert_contains(said, CASES[i][1]);
    }
}

TEST(art_that_names_what_is_not_there_gets_a_warning_each)
{
    g_autoptr(QdLevel) level =
        make_level("blast", ".",
                   "<settings theme='frots'/><rulesets><ruleset name='r' covers='lava'><group><rule "
                   "pattern='Q' tiles='7:1 7:2'/></group></ruleset></rulesets><layers><layer "
                   "rules='gone'><decoration picture='oak'/></layer></layers>");
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_check_art(level, problems);
    g_autofree char *said = problems_text(problems);
    static const char *const PARTS[] = {"`frost`",       "block `lava`",    "no sheet 7",
                                        "rule 1 of `r`", "rule set `gone`", "picture `oak`"};
    assert_int_equal(qd_problems_count(problems, QD_SEVERITY_WARNING), G_N_ELEMENTS(PARTS));
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        assert_contains(said, PARTS[i]);
}

TEST(sharing_a_theme_takes_what_it_needs_under_free_numbers)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "blast", SHEET("taken.png"), "m.", IN_CAVE SHEET("own.png") ART, "..", "", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    QdAsset setting = qd_asset(QD_ASSET_SETTING, "theme");
    assert_int_equal(qd_asset_move(document, &setting, NULL), QD_MOVED_TO_PROJECT);
    g_autofree char *other = text_alone(document, 1);
    assert_contains(other, "<sheet number=\"2\" file=\"levels/own.png\"");
    assert_contains(other, "tiles=\"2:4\"");
    assert_contains(other, "tiles=\"2:1*2 3+2:5\"");
    assert_contains(other, "<skin block=\"moss\" tile=\"2:2\"/>");
    assert_null(strstr(other, "taken.png"));
}

TEST(a_level_alone_takes_only_the_art_that_it_uses)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "blast", SHEET("a.png") ART, "..", IN_CAVE, "..", "", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    g_autofree char *themed = text_alone(document, 0);
    g_autofree char *plain = text_alone(document, 1);
    static const char *const PARTS[] = {"<sheet ", "<picture ", "<ruleset ", "<theme ", "<block "};
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        assert_contains(themed, PARTS[i]);
        assert_null(strstr(plain, PARTS[i]));
    }
}

TEST(renames_reach_every_level_and_what_the_project_shares)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(
        folder, "blast", SHEET("a.png") ART, "..", IN_CAVE, "..",
        IN_CAVE "<layers><layer rules='rock' covers='MOSS*'><decoration picture='tree:1'/></layer></layers>",
        NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    g_autoptr(QdCensus) census = qd_census_of(document);
    assert_int_equal(qd_census_count(census, THEME("cave")), 2);
    assert_int_equal(qd_census_count(census, RULESET("rock")), 2);
    assert_int_equal(qd_census_count(census, qd_asset_of_sheet(1)), 3);
    assert_false(qd_asset_rename(document, &(QdAsset){QD_ASSET_THEME, qd_intern("cave")}, "frost", NULL));
    rename_to(document, THEME("cave"), "grotto");
    rename_to(document, RULESET("rock"), "stone");
    rename_to(document, qd_asset(QD_ASSET_PICTURE, "tree"), "oak");
    // As the form does it.
    QdLevel *draft = qd_document_begin(document);
    qd_item_set_text(qd_level_edit_item(draft, &qd_level_block(draft, 'm')->item), &qd_prop_name,
                     "fern, wet");
    qd_document_commit(document, "Rename");
    g_autofree char *other = text_alone(document, 1);
    static const char *const OLD[] = {"cave", "rock", "tree", "moss", "MOSS"};
    for (size_t i = 0; i < G_N_ELEMENTS(OLD); i++)
        assert_null(strstr(other, OLD[i]));
    assert_contains(other, "rules=\"stone\" covers=\"fern\\, wet*\"");
    assert_contains(other, "<skin block=\"fern, wet\"");
    assert_contains(other, "picture=\"oak:1\"");
}

TEST(deleting_leaves_no_name_dangling)
{
    const QdAsset assets[] = {qd_asset_of_sheet(1), RULESET("rock"), THEME("cave"),
                              qd_asset(QD_ASSET_PICTURE, "tree"), qd_asset(QD_ASSET_BLOCK, "moss")};
    for (size_t i = 0; i < G_N_ELEMENTS(assets); i++) {
        g_autoptr(Folder) folder = folder_new();
        write_project(folder, "blast", SHEET("a.png") ART, "..", "", "m.",
                      IN_CAVE "<layers><layer rules='rock' covers='moss'><decoration "
                              "picture='tree'/><decoration tile='1:1'/></layer></layers>",
                      NULL);
        g_autoptr(QdDocument) document = open_project(folder);
        g_autoptr(GError) error = NULL;
        if (!qd_asset_delete(document, assets[i], (QdAsset){0}, &error))
            fail_msg("%s", error->message);
        g_autofree char *text = text_alone(document, 1);
        g_autoptr(QdLevel) saved = parse_level(text);
        g_autoptr(QdProblems) problems = qd_problems_new();
        qd_level_check_art(saved, problems);
        g_autofree char *said = problems_text(problems);
        assert_string_equal(said, "");
        assert_int_equal(qd_asset_home(level_at(qd_document_project(document), 1), assets[i]),
                         QD_HOME_NOWHERE);
    }
}

TEST(a_pasted_block_brings_the_sheet_that_its_picture_is_cut_from)
{
    g_autoptr(QdLevel) from =
        make_level("blast", "t",
                   SHEET("trees.png") "<pictures><picture name='tree' tiles='1:4'/></pictures><blocks><block "
                                      "symbol='t' name='t' like='wall' picture='tree'/></blocks>");
    g_autoptr(QdLevel) to = make_level(
        "blast", ".", SHEET("rocks.png") "<pictures><picture name='tree' tiles='1:4'/></pictures>");
    g_auto(QdMask) all = qd_mask_of_rect(qd_level_bounds(from));
    g_autoptr(QdLevel) stamp = qd_stamp_capture(from, &all, QD_TERRAIN);
    qd_stamp_paste(to, stamp, (QdPoint){0, 0}, QD_TERRAIN);
    assert_level_has(to, "<picture name=\"tree-2\" tiles=\"2:4\"/>");
    assert_level_has(to, "<sheet number=\"2\" file=\"trees.png\"");
}

static QdLevel *capture_all(const QdLevel *level)
{
    g_auto(QdMask) all = qd_mask_of_rect(qd_level_bounds(level));
    return qd_stamp_capture(level, &all, QD_TERRAIN);
}

#define TREE_BLOCK(tile)                                                                                     \
    "<pictures><picture name='tree' tiles='" tile                                                            \
    "'/></pictures><blocks><block symbol='t' name='t' like='wall' picture='tree'/></blocks>"

TEST(a_cut_picture_clashes_by_its_sheet_and_not_by_that_sheets_number)
{
    static const char *const PICTURES[] = {
        [QD_KEEP_OURS] = "<pictures>\n    <picture name=\"tree\" tiles=\"1:4\"/>\n  </pictures>",
        [QD_TAKE_THEIRS] = "<pictures>\n    <picture name=\"tree\" tiles=\"2:4\"/>\n  </pictures>",
        [QD_KEEP_BOTH] = ("<picture name=\"tree\" tiles=\"1:4\"/>\n    <picture name=\"tree-2\" "
                          "tiles=\"2:4\"/>\n  </pictures>"),
    };
    g_autoptr(QdLevel) from = make_level("blast", "t", SHEET("trees.png") TREE_BLOCK("1:4"));
    g_autoptr(QdLevel) stamp = capture_all(from);
    for (QdVerdict verdict = QD_KEEP_OURS; verdict <= QD_KEEP_BOTH; verdict++) {
        g_autoptr(QdLevel) to = make_level("blast", ".", SHEET("rocks.png") TREE_BLOCK("1:4"));
        g_autoptr(GArray) found = qd_clashes_find(to, stamp);
        assert_int_equal(found->len, 1);
        g_autoptr(QdLevel) settled = qd_clashes_settle(to, stamp, verdict, NULL);
        qd_stamp_paste(to, settled, (QdPoint){0, 0}, QD_TERRAIN);
        assert_level_has(to, PICTURES[verdict]);
    }
    g_autoptr(QdLevel) twin = make_level(
        "blast", ".", "<sheets><sheet number='3' file='trees.png' columns='4'/></sheets>" TREE_BLOCK("3:4"));
    g_autoptr(GArray) none = qd_clashes_find(twin, stamp);
    assert_int_equal(none->len, 0);
}

#define ROCK                                                                                                 \
    "<rulesets><ruleset name='rock'><group><rule pattern='*' tiles='1:1'/></group></ruleset></rulesets>"
#define ROCK_LAYER "<layers><layer name='Rock' rules='rock'><row>3</row></layer></layers>"
#define ROCK_PREFAB                                                                                          \
    "<prefabs><prefab name='p'><terrain><row>#</row></terrain>" ROCK_LAYER                                   \
    "</prefab></prefabs><instances><instance prefab='p' x='0' y='0'/></instances>"

TEST(a_pasted_layer_brings_its_rule_set_unless_the_level_has_one_of_that_name)
{
    static const char *const SOURCES[] = {SHEET("rocks.png") ROCK ROCK_LAYER,
                                          SHEET("rocks.png") ROCK ROCK_PREFAB};
    for (size_t i = 0; i < G_N_ELEMENTS(SOURCES); i++) {
        g_autoptr(QdLevel) from = make_level("blast", "#", SOURCES[i]);
        g_autoptr(QdLevel) stamp = capture_all(from);
        g_autoptr(QdLevel) to = make_level("blast", ".", SHEET("trees.png"));
        qd_stamp_paste(to, stamp, (QdPoint){0, 0}, QD_TERRAIN);
        assert_level_has(to, "<rule pattern=\"*\" tiles=\"2:1\"/>");
        assert_level_has(to, "<sheet number=\"2\" file=\"rocks.png\"");
        g_autoptr(QdLevel) rival = make_level("blast", ".", "<rulesets><ruleset name='rock'/></rulesets>");
        qd_stamp_paste(rival, stamp, (QdPoint){0, 0}, QD_TERRAIN);
        assert_level_has(rival, "<rulesets>\n    <ruleset name=\"rock\"/>\n  </rulesets>");
        assert_int_equal(qd_level_count(rival, QD_SHEETS), 0);
    }
}

#define TWO_SHEETS                                                                                           \
    "<sheets><sheet number='1' file='own.png' columns='4'/><sheet number='5' file='b.png' "                  \
    "columns='4'/></sheets>"

TEST(a_sheet_that_hides_the_projects_never_takes_over_the_projects_art)
{
    for (int way = 0; way < 3; way++) {
        g_autoptr(Folder) folder = folder_new();
        write_project(folder, "blast", SHEET("a.png") ART, "..", TWO_SHEETS, "..", IN_CAVE, NULL);
        g_autoptr(QdDocument) document = open_project(folder);
        QdAsset sheet = qd_asset_of_sheet(1);
        if (way == 0) {
            assert_int_not_equal(qd_asset_move(document, &sheet, NULL), 0);
        } else if (way == 1) {
            assert_true(qd_asset_replace(document, sheet, qd_asset_of_sheet(5), false, NULL));
        } else {
            qd_item_set_number(qd_level_edit(qd_document_begin(document), QD_THEMES, 0), &qd_prop_darkness,
                               5);
            assert_true(qd_document_commit(document, "Darken"));
        }
        g_autofree char *other = text_alone(document, 1);
        assert_contains(other, "tiles=\"1:1*2 3+1:5\"");
        assert_contains(other, "<skin block=\"moss\" tile=\"1:2\"/>");
    }
}

TEST(a_level_that_joins_a_project_gives_its_sheet_a_free_number)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "blast", SHEET("a.png") ART IN_CAVE, "..", "", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdLevel) level =
        make_level("blast", ".", SHEET("own.png") "<layers><layer><row>1:3</row></layer></layers>");
    assert_int_not_equal(qd_project_adopt(files->project, 1, level, "levels", NULL), 0);
    assert_level_has(level_at(files->project, 1), "<sheet number=\"2\" file=\"own.png\"");
    assert_level_has(level_at(files->project, 1), "<row>2:3</row>");
}

TEST(an_old_title_picture_stays_while_art_shows_it)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "blast", "", "..",
                  "<layers><layer><decoration picture='title-picture'/></layer></layers>", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdLevel) source = make_level(
        "blast", ".", "<pictures><picture name='p' colours='#00ff00'><row>0</row></picture></pictures>");
    assert_true(qd_project_set_title_picture(files->project, qd_level_picture(source, "p", NULL), NULL));
    assert_true(qd_project_set_title_picture(files->project, NULL, NULL));
    assert_non_null(qd_level_picture(level_at(files->project, 0), "title-picture", NULL));
}

TEST(a_layer_that_covers_no_blocks_says_so_with_a_comma)
{
    g_autoptr(QdLevel) level =
        make_level("blast", ".",
                   SHEET("a.png") ART IN_CAVE "<layers><layer rules='frost/walls' covers='moss'/></layers>");
    g_autoptr(QdDocument) document = qd_document_new(level);
    assert_true(qd_asset_delete(document, qd_asset(QD_ASSET_BLOCK, "moss"), (QdAsset){0}, NULL));
    assert_level_has(qd_document_committed(document), "rules=\"frost/walls\" covers=\",\"");
    g_autoptr(GArray) layers = qd_level_art_layers(qd_document_committed(document), false);
    for (guint i = 0; i < layers->len; i++)
        assert_string_equal(g_array_index(layers, QdArtLayer, i).covers, "");
}

TEST(a_list_past_the_limit_is_neither_read_nor_made)
{
    g_autoptr(GString) list = g_string_new("wall");
    for (int i = 0; i < 512; i++)
        g_string_append(list, ",ice");
    g_autofree char *layers = g_strdup_printf("<layers><layer covers='%s'/></layers>", list->str);
    g_autofree char *xml = level_xml("blast", ".", layers);
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_null(qd_level_parse(bytes, problems));
    g_autofree char *said = problems_text(problems);
    assert_contains(said, "`covers` is a longer list than the limit of 512");

    g_autoptr(QdLevel) level = make_level("blast", ".", ART);
    g_autoptr(QdDocument) document = qd_document_new(level);
    QdItem *ruleset = qd_level_edit(qd_document_begin(document), QD_RULESETS, 0);
    qd_item_set_text(qd_item_edit_child(ruleset, 0), &qd_prop_blocks, list->str);
    assert_false(qd_document_commit(document, "Lengthen"));
}

TEST(a_layer_of_quarters_stays_quarters_in_a_theme)
{
    g_autoptr(QdLevel) level = make_level("blast", ".",
                                          "<themes><theme name='cave'/></themes>" IN_CAVE
                                          "<layers><layer part='se'><row>3</row></layer></layers>");
    qd_theme_take_layer(qd_level_edit(level, QD_THEMES, 0), level, 0);
    assert_level_has(level, "<decoration tile=\"3\" x=\"0.5\" y=\"0\" part=\"se\"/>");
}

RUN_TESTS(CASE(art_is_saved_as_it_was_read_with_its_comments_and_never_changes_play),
          CASE(faulty_art_is_refused_with_its_cause),
          CASE(art_that_names_what_is_not_there_gets_a_warning_each),
          CASE(sharing_a_theme_takes_what_it_needs_under_free_numbers),
          CASE(a_level_alone_takes_only_the_art_that_it_uses),
          CASE(renames_reach_every_level_and_what_the_project_shares), CASE(deleting_leaves_no_name_dangling),
          CASE(a_pasted_block_brings_the_sheet_that_its_picture_is_cut_from),
          CASE(a_cut_picture_clashes_by_its_sheet_and_not_by_that_sheets_number),
          CASE(a_pasted_layer_brings_its_rule_set_unless_the_level_has_one_of_that_name),
          CASE(a_sheet_that_hides_the_projects_never_takes_over_the_projects_art),
          CASE(a_level_that_joins_a_project_gives_its_sheet_a_free_number),
          CASE(an_old_title_picture_stays_while_art_shows_it),
          CASE(a_layer_that_covers_no_blocks_says_so_with_a_comma),
          CASE(a_list_past_the_limit_is_neither_read_nor_made),
          CASE(a_layer_of_quarters_stays_quarters_in_a_theme))
