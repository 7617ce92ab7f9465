#include "base/intern.h"
#include "edit/asset-move.h"
#include "edit/asset-rename.h"
#include "edit/asset-replace.h"
#include "edit/census.h"
#include "edit/clashes.h"
#include "edit/stamp.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "level/types.h"
#include "project-support.h"

#define TOUGH(hits) "<blocks><block symbol='t' name='tough' like='crumbling' hits='" #hits "'/></blocks>"
#define A_TOAD "<objects><object type='toad' x='1' y='0' rest='3'/></objects>"
#define SCRIPT(name, text) "<script name='" name ".clock'>" text "</script>"
#define POND SCRIPT("pond", "object pond { state idle { on after 1 { spawn toad } } } // a toad")
#define GREEN "<pictures><picture name='toad' colours='#00ff00'><row>00</row></picture></pictures>"
#define RED_TOAD                                                                                             \
    "<scripts>" SCRIPT("toad", "object toad { body 4 4; limb skin \"toad\" }")                               \
        SCRIPT("hero", "object beetle { body 2 2 }") "</scripts>"                                            \
                                                     "<pictures><picture name='toad' "                       \
                                                     "colours='#ff0000'><row>00</row></picture></pictures>"

#define BLOCK(name) qd_asset(QD_ASSET_BLOCK, name)
#define TYPE(name) qd_asset(QD_ASSET_OBJECT_TYPE, name)
#define NOTHING ((QdAsset){0})

static QdDocument *open_project(const Folder *folder)
{
    g_autoptr(QdProjectFiles) files = read_project(folder);
    return qd_document_new_project(files->project, 0);
}

static const QdLevel *level_of(QdDocument *document, size_t index)
{
    return level_at(qd_document_project(document), index);
}

static QdHome shared_home(QdDocument *document, QdAsset asset)
{
    return qd_asset_home(qd_project_library(qd_document_project(document)), asset);
}

static size_t count_uses(QdDocument *document, QdAsset asset)
{
    g_autoptr(QdCensus) census = qd_census_of(document);
    return qd_census_count(census, asset);
}

static QdMove move(QdDocument *document, QdAsset asset)
{
    return qd_asset_move(document, &asset, NULL);
}

static void rename_to(QdDocument *document, QdAsset asset, const char *name)
{
    g_autoptr(GError) error = NULL;
    if (!qd_asset_rename(document, &asset, name, &error))
        fail_msg("%s", error->message);
}

// How each cell and object plays, whatever it is called and wherever it lives.
static char *behaviour(const QdLevel *level)
{
    g_autofree uint32_t *symbols = qd_level_flatten(level, qd_level_bounds(level));
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < qd_rect_area(qd_level_bounds(level)); i++) {
        const QdBlock *block = qd_level_block(level, symbols[i]);
        const QdProperty *hits = qd_item_find_property(&block->item, "hits");
        if (hits != NULL && !qd_block_is_built_in(block))
            g_string_append_printf(text, "%d", (int)qd_item_number(&block->item, hits));
        else
            g_string_append_unichar(text, block->type->symbol);
    }
    QD_FOR_ITEMS(QdItem, object, level, QD_OBJECTS) {
        const QdDefinition *definition = qd_asset_definition(level, qd_asset_of(object));
        const QdName name = definition->rest.limbs[0].picture;
        const QdPicture *picture = name != NULL ? qd_level_picture(level, name, NULL) : NULL;
        g_string_append_printf(text, " %d%s", definition->size.x / QD_PIXELS(1),
                               picture != NULL ? qd_item_text(&picture->item, &qd_prop_colours) : "");
    }
    return g_string_free(text, FALSE);
}

static void assert_behaves(const QdLevel *level, const char *expected)
{
    g_autofree char *found = behaviour(level);
    assert_string_equal(found, expected);
}

TEST(a_move_to_the_level_leaves_the_project_what_others_use)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", "<settings acorns='7'/>" TOUGH(5), "tt", "", ".t", "", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    assert_int_equal(count_uses(document, BLOCK("tough")), 3);
    assert_int_equal(move(document, BLOCK("tough")), QD_COPIED_TO_LEVEL);
    assert_true(qd_asset_hides_shared(document, BLOCK("tough")));
    assert_int_equal(count_uses(document, BLOCK("tough")), 2);
    assert_int_equal(move(document, qd_asset(QD_ASSET_SETTING, "acorns")), QD_COPIED_TO_LEVEL);
    assert_level_has(level_of(document, 0), "acorns=\"7\"");

    qd_document_show(document, qd_project_entry(qd_document_project(document), 1)->item.key);
    assert_int_equal(move(document, BLOCK("tough")), QD_MOVED_TO_LEVEL);
    assert_int_equal(shared_home(document, BLOCK("tough")), QD_HOME_NOWHERE);
    assert_int_equal(move(document, qd_asset(QD_ASSET_SETTING, "acorns")), QD_MOVED_TO_LEVEL);
    assert_int_equal(move(document, qd_asset(QD_ASSET_SETTING, "acorns")), QD_MOVED_TO_PROJECT);
    assert_int_equal(count_uses(document, qd_asset(QD_ASSET_SETTING, "acorns")), 2);
    assert_int_equal(qd_document_position(document), 5);
}

TEST(a_renamed_type_is_followed_in_every_level_and_script)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "clockwork", TOAD_XML, "..", "", "..", "<scripts>" POND "</scripts>" A_TOAD, "..",
                  RED_TOAD "<objects><object type='toad' x='0' y='0'/></objects>", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    assert_int_equal(count_uses(document, TYPE("toad")), 2);
    g_autoptr(GError) error = NULL;
    assert_false(
        qd_asset_rename(document, &(QdAsset){QD_ASSET_OBJECT_TYPE, qd_intern("toad")}, "Pond", &error));
    assert_contains(error->message, "in “1”, the name `pond` is taken");

    rename_to(document, TYPE("toad"), "Big Frog");
    assert_int_equal(qd_document_position(document), 1);
    assert_string_equal(qd_asset_label(level_of(document, 0), TYPE("big-frog")), "Big Frog");
    assert_level_has(level_of(document, 1), "{ spawn big-frog } } } // a toad");
    assert_level_has(level_of(document, 1), "<object type=\"big-frog\" x=\"1\" y=\"0\" rest=\"3\"/>");
    assert_level_has(level_of(document, 2), "<object type=\"big-frog\"");
    assert_behaves(level_of(document, 2), ".. 4#ff0000");
}

TEST(a_shared_script_is_a_use_of_the_levels_own_picture)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "clockwork", TOAD_XML, "..", GREEN, NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    QdAsset picture = qd_asset(QD_ASSET_PICTURE, "toad");
    assert_int_equal(count_uses(document, picture), 1);
    assert_false(qd_asset_rename(document, &picture, "frog", NULL));
}

TEST(a_copy_of_a_built_in_type_changes_only_its_title_and_falls_back)
{
    g_autoptr(QdLevel) level =
        make_level("clockwork", "..", RED_TOAD "<objects><object type='beetle' x='0' y='0'/></objects>");
    g_autoptr(QdDocument) document = qd_document_new(level);
    rename_to(document, TYPE("beetle"), "Bug");
    assert_string_equal(qd_asset_label(qd_document_level(document), TYPE("beetle")), "Bug");
    assert_int_equal(qd_asset_fallback(document, TYPE("beetle")), QD_HOME_BUILT_IN);
    assert_true(qd_asset_delete(document, TYPE("beetle"), NOTHING, NULL));
    assert_int_equal(count_uses(document, TYPE("beetle")), 1);
    assert_int_equal(qd_level_count(qd_document_level(document), QD_SCRIPTS), 1);
}

TEST(a_declared_block_is_renamed_and_replaced_with_what_is_made_from_it)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "clockwork",
                  "<scripts>" SCRIPT("ice", "block ice { symbol \"q\"; limb top \"q\" }\n"
                                            "block slush { symbol \"z\"; state wet { on after 1 { become ice "
                                            "} } }") "</scripts><blocks><block symbol='1' name='blue' "
                                                     "like='ice'/></blocks>"
                                                     "<pictures><picture name='q' "
                                                     "colours='#00ff00'><row>0</row></picture></pictures>",
                  "..", "", "q1", "", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    rename_to(document, qd_asset(QD_ASSET_PICTURE, "q"), "frost");
    rename_to(document, qd_asset(QD_ASSET_BLOCK_TYPE, "ice"), "Glass");
    const QdAsset glass = qd_asset(QD_ASSET_BLOCK_TYPE, "glass");
    assert_int_equal(count_uses(document, glass), 3);
    assert_behaves(level_of(document, 1), "qq");
    assert_true(qd_asset_delete(document, glass, qd_asset(QD_ASSET_BLOCK_TYPE, "slush"), NULL));
    assert_behaves(level_of(document, 1), "zz");
    assert_string_equal(qd_item_text(qd_level_get(level_of(document, 1), QD_SCRIPTS, 0), &qd_prop_content),
                        "block slush { symbol \"z\"; state wet { on after 1 { become slush } } }");
}

TEST(a_deletion_that_would_break_a_script_needs_a_replacement)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "clockwork", TOAD_XML, "..",
                  "<scripts>" SCRIPT("newt", "object newt { }") "</scripts>", "..",
                  "<scripts>" POND "</scripts>" A_TOAD, NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    g_autoptr(GError) error = NULL;
    assert_false(qd_asset_delete(document, qd_asset(QD_ASSET_SCRIPT, "toad.clock"), NOTHING, &error));
    assert_contains(error->message, "in “1”, the script `pond.clock` would stop working");
    assert_int_equal(qd_document_length(document), 1);

    assert_true(qd_asset_delete(document, TYPE("toad"), TYPE("newt"), NULL));
    assert_int_equal(shared_home(document, TYPE("newt")), QD_HOME_PROJECT);
    assert_int_equal(shared_home(document, qd_asset(QD_ASSET_SCRIPT, "toad.clock")), QD_HOME_NOWHERE);
    assert_level_has(level_of(document, 1), "spawn newt");
    assert_level_has(level_of(document, 1), "<object type=\"newt\" x=\"1\" y=\"0\"/>");
    assert_int_equal(qd_document_length(document), 2);
}

TEST(a_use_is_shown_in_its_level_and_replaced_there_alone)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", TOUGH(5), "t..", "", ".tt", "", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    g_autoptr(QdCensus) census = qd_census_of(document);
    qd_use_select(&g_array_index(qd_census_uses(census, BLOCK("tough")), QdUse, 1), bench);
    assert_int_equal(qd_document_entry_index(document), 1);
    assert_true(qd_rect_equal(qd_workbench_selection(bench)->bounds, (QdRect){1, 0, 2, 1}));
    assert_true(
        qd_asset_replace(document, BLOCK("tough"), qd_asset(QD_ASSET_BLOCK_TYPE, "wall"), true, NULL));
    assert_behaves(level_of(document, 0), "5..");
    assert_behaves(level_of(document, 1), ".##");
}

TEST(typing_another_levels_name_does_not_merge_two_blocks)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", TOUGH(5), "t.", "", "tu",
                  "<blocks><block symbol='u' name='mine' like='crumbling' hits='2'/></blocks>", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    QdLevel *level = qd_document_begin(document);
    qd_item_set_text(qd_level_edit_item(level, qd_asset_item(level, BLOCK("tough"))), &qd_prop_name, "mine");
    assert_false(qd_document_commit(document, "rename"));
    assert_behaves(level_of(document, 1), "52");
}

TEST(a_sheet_keeps_its_file_through_a_move_and_a_new_name)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", "<sheets><sheet number='1' file='a.png'/></sheets>", "..",
                  "<layers><layer name='art'><row>1:0 .</row></layer></layers>", "..", "", NULL);
    g_autoptr(GFile) sample = g_file_new_build_filename(g_getenv("QD_SOURCE"), "tests/samples/old.png", NULL);
    g_autoptr(GFile) copy = g_file_new_build_filename(folder, "a.png", NULL);
    assert_true(g_file_copy(sample, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
    assert_int_equal(count_uses(document, qd_asset_of_sheet(1)), 1);
    assert_int_equal(move(document, qd_asset_of_sheet(1)), QD_MOVED_TO_LEVEL);
    rename_to(document, qd_asset_of_sheet(1), "moss");
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
    assert_true(qd_project_files_write(files, project, false, NULL, NULL));
    g_autoptr(QdLevel) read = read_member(folder, 0);
    assert_string_equal(qd_asset_label(read, qd_asset_of_sheet(1)), "moss.png");
    assert_true(qd_picture_is_drawable(qd_level_sheet(read, 1)));
    assert_true(qd_asset_delete(document, qd_asset_of_sheet(1), NOTHING, NULL));
    assert_int_equal(qd_grid_get(qd_level_grid(level_of(document, 0), 0), (QdPoint){0, 0}), QD_NO_TILE);
}

static void change_at_random(QdDocument *document, QdRandom *random)
{
    static const char *const NAMES[] = {"tough", "toad", "pond", "rock", "newt", "wall"};
    const size_t index = (size_t)qd_random_below(random, 3);
    qd_document_show(document, qd_project_entry(qd_document_project(document), index)->item.key);
    g_autoptr(QdProject) before = qd_project_copy(qd_document_project(document));
    const QdLevel *level = level_at(before, index);
    g_autoptr(GArray) assets = qd_assets_list(level);
    int32_t count = 0;
    while (qd_asset_can_delete(level, g_array_index(assets, QdAsset, count)))
        count++;
    if (count == 0)
        return;
    QdAsset asset = g_array_index(assets, QdAsset, qd_random_below(random, count));
    g_autoptr(GArray) others = qd_asset_replacements(level, asset);
    const int32_t other = qd_random_below(random, (int32_t)MIN(others->len, 3) + 1) - 1;
    const QdAsset replacement = other >= 0 ? g_array_index(others, QdAsset, other) : NOTHING;
    const size_t position = qd_document_position(document);
    const bool hides = qd_asset_hides_shared(document, asset);
    const bool is_shared = qd_asset_home(level, asset) == QD_HOME_PROJECT;
    const int32_t choice = qd_random_below(random, 8);
    bool plays_alike = !hides;
    if (choice < 3) {
        // What moves to the project may replace a built-in type, or a version that others had.
        plays_alike = is_shared;
        move(document, asset);
        g_autofree char *expected = behaviour(level);
        assert_behaves(level_of(document, index), expected);
    } else if (choice < 6 && qd_asset_can_rename(level, asset)) {
        qd_asset_rename(document, &asset, NAMES[qd_random_below(random, G_N_ELEMENTS(NAMES))], NULL);
    } else if (choice == 6 && other >= 0) {
        plays_alike = false;
        if (qd_asset_replace(document, asset, replacement, false, NULL) && is_shared)
            assert_int_equal(count_uses(document, asset), 0);
    } else if (choice == 7) {
        plays_alike = false;
        qd_asset_delete(document, asset, replacement, NULL);
    }
    assert_in_range(qd_document_position(document), position, position + 1);
    for (size_t i = 0; plays_alike && i < qd_project_length(before); i++) {
        g_autofree char *expected = behaviour(level_at(before, i));
        assert_behaves(level_of(document, i), expected);
    }
}

TEST(moves_and_new_names_change_no_play_and_everything_comes_back_from_the_disk)
{
    for (int seed = 0; seed < rounds(16); seed++) {
        g_autoptr(Folder) folder = folder_new();
        if (seed % 2 == 0)
            write_project(folder, "woods", "<settings acorns='7'/>" TOUGH(5), "tt.#", "", "t#u.",
                          "<blocks><block symbol='u' name='mine' like='crumbling' hits='3'/></blocks>"
                          "<obstacles><obstacle x='3' y='0' width='1' height='1' block='tough'/></obstacles>",
                          "#t..", TOUGH(2), NULL);
        else
            write_project(folder, "clockwork", TOAD_XML, "..", A_TOAD, "..",
                          "<scripts>" POND "</scripts>" A_TOAD, "..",
                          RED_TOAD "<objects><object type='toad' x='0' y='0'/></objects>", NULL);
        g_autoptr(QdProjectFiles) files = read_project(folder);
        g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
        QdRandom random = qd_random_new((uint64_t)seed, 0);
        for (int step = 1; step <= 24; step++) {
            change_at_random(document, &random);
            if (step % 8 != 0)
                continue;
            g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
            assert_true(qd_project_files_write(files, project, false, NULL, NULL));
            for (size_t i = 0; i < qd_project_length(project); i++) {
                g_autofree char *expected = behaviour(level_at(project, i));
                g_autoptr(QdLevel) read = read_member(folder, i);
                assert_behaves(read, expected);
            }
            qd_document_go_to(document, qd_document_position(document) / 2);
        }
    }
}

// Pastes the second cell of `source` twice, into the first two cells.
static void paste(QdDocument *document, const QdLevel *source, QdVerdict verdict, guint clashes)
{
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    g_auto(QdMask) mask = qd_mask_of_rect((QdRect){1, 0, 1, 1});
    g_autoptr(QdLevel) stamp = qd_stamp_capture(source, &mask, QD_TERRAIN);
    g_autoptr(GArray) found = qd_clashes_find(qd_document_level(document), stamp);
    assert_int_equal(found->len, clashes);
    assert_true(qd_clashes_allow_both(qd_document_level(document), stamp));
    for (int32_t x = 0; x < 2; x++) {
        g_autoptr(QdLevel) level = qd_level_copy(qd_document_level(document));
        g_autoptr(QdLevel) settled = qd_clashes_settle(level, stamp, verdict, NULL);
        qd_workbench_paste_over(bench, level, settled, (QdPoint){x, 0});
    }
    assert_int_equal(qd_document_position(document), 2);
}

TEST(a_pasted_definition_is_dropped_taken_or_kept_beside_the_levels)
{
    static const struct {
        const char *blocks, *other_blocks, *toads, *other_toads;
    } EXPECTED[] = {
        [QD_KEEP_OURS] = {"555", "5", ".. 16#00ff00 16#00ff00", ".. 16#00ff00"},
        [QD_TAKE_THEIRS] = {"222", "2", ".. 4#ff0000 4#ff0000", ".. 4#ff0000"},
        [QD_KEEP_BOTH] = {"225", "5", ".. 4#ff0000 4#ff0000", ".. 16#00ff00"},
    };
    g_autoptr(QdLevel) soft = make_level("woods", ".t", TOUGH(2));
    g_autoptr(QdLevel) red =
        make_level("clockwork", "..", RED_TOAD "<objects><object type='toad' x='1' y='0'/></objects>");
    for (QdVerdict verdict = QD_KEEP_OURS; verdict <= QD_KEEP_BOTH; verdict++) {
        g_autoptr(Folder) folder = folder_new();
        write_project(folder, "woods", TOUGH(5), "..t", "", "t", "", NULL);
        g_autoptr(QdDocument) woods = open_project(folder);
        paste(woods, soft, verdict, 1);
        assert_behaves(level_of(woods, 0), EXPECTED[verdict].blocks);
        assert_behaves(level_of(woods, 1), EXPECTED[verdict].other_blocks);

        write_project(folder, "clockwork", TOAD_XML, "..", "", "..", A_TOAD, NULL);
        g_autoptr(QdDocument) document = open_project(folder);
        paste(document, red, verdict, 2);
        assert_behaves(level_of(document, 0), EXPECTED[verdict].toads);
        assert_behaves(level_of(document, 1), EXPECTED[verdict].other_toads);
        assert_int_equal(qd_level_count(level_of(document, 0), QD_SCRIPTS), verdict == QD_KEEP_BOTH ? 2 : 1);
    }
}

RUN_TESTS(CASE(a_move_to_the_level_leaves_the_project_what_others_use),
          CASE(a_renamed_type_is_followed_in_every_level_and_script),
          CASE(a_shared_script_is_a_use_of_the_levels_own_picture),
          CASE(a_copy_of_a_built_in_type_changes_only_its_title_and_falls_back),
          CASE(a_declared_block_is_renamed_and_replaced_with_what_is_made_from_it),
          CASE(a_deletion_that_would_break_a_script_needs_a_replacement),
          CASE(a_use_is_shown_in_its_level_and_replaced_there_alone),
          CASE(typing_another_levels_name_does_not_merge_two_blocks),
          CASE(a_sheet_keeps_its_file_through_a_move_and_a_new_name),
          CASE(moves_and_new_names_change_no_play_and_everything_comes_back_from_the_disk),
          CASE(a_pasted_definition_is_dropped_taken_or_kept_beside_the_levels))
