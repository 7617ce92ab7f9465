#include "edit/block-design.h"
#include "base/intern.h"
#include "edit/asset-move.h"
#include "edit/asset-rename.h"
#include "edit/asset-replace.h"
#include "edit/census.h"
#include "edit/clashes.h"
#include "edit/picks.h"
#include "edit/stamp.h"
#include "level/link.h"
#include "level/markers.h"
#include "level/standalone.h"
#include "level/types.h"
#include "level/wording.h"
#include "project-support.h"
#include "script/mentions.h"
#include "scripted-support.h"
#include "sim/play-digest.h"

#define BLOCK(name) qd_asset(QD_ASSET_BLOCK, name)
#define MINE(deed)                                                                                           \
    "<script name='mine'>block mine { title(\"Mine\"); hidden; like crumbling; on step { " deed              \
    " } }</script>"
#define MINE_BLOCK                                                                                           \
    "<blocks><block symbol='M' name='Mine' like='mine' picture='dot' hits='7'/></blocks>"                    \
    "<pictures><picture name='dot' colours='#00ff00'><row>00</row></picture></pictures>"
#define A_MINE(deed) "<scripts>" MINE(deed) "</scripts>" MINE_BLOCK
#define A_SEED_TOO                                                                                           \
    "<scripts>" MINE("explode 1") "<script name='seed'>block seed { symbol \"S\"; on step { become mine } }" \
                                  "</script></scripts>" MINE_BLOCK

static const char *const GAMES[] = {"blast", "woods", "clockwork"};

static QdLevel *plain_level(const char *game, const char *rows)
{
    return make_level(game, rows, strcmp(game, "blast") == 0 ? "<settings rules='party'/>" : "");
}

static const QdBlock *named(const QdLevel *level, const char *name)
{
    return qd_asset_block(level, BLOCK(name));
}

static void assert_survives_saving(const QdLevel *level)
{
    g_autofree char *text = level_text(level);
    g_autoptr(QdLevel) again = parse_level(text);
    g_autofree char *second = level_text(again);
    assert_string_equal(text, second);
}

static size_t count_labelled(const QdLevel *level, const char *label)
{
    g_autoptr(GArray) assets = qd_assets_list(level);
    g_autoptr(GArray) picks = qd_picks_list(level);
    size_t count = 0;
    for (guint i = 0; i < assets->len; i++)
        count += g_ascii_strncasecmp(qd_asset_label(level, g_array_index(assets, QdAsset, i)), label,
                                     strlen(label)) == 0;
    for (guint i = 0; i < picks->len; i++)
        count += g_array_index(picks, QdPick, i).piece == NULL &&
                 strcmp(qd_pick_label(&g_array_index(picks, QdPick, i)), label) == 0;
    return count;
}

TEST(any_block_of_any_game_takes_behaviour_and_keeps_the_rest)
{
    for (size_t n = 0; n < G_N_ELEMENTS(GAMES); n++) {
        g_autoptr(QdLevel) plain = plain_level(GAMES[n], "..");
        QD_FOR_ITEMS(QdBlock, base, plain, QD_BLOCKS) {
            g_autoptr(QdLevel) level = qd_level_copy(plain);
            g_autoptr(QdProblems) problems = qd_problems_new();
            const gunichar symbol = qd_level_design_block(level, base->symbol, "Zap", problems);
            QdItem *edited = qd_level_edit_item(level, &qd_level_block(level, symbol)->item);
            const QdProperty *number = base->type->properties != NULL ? base->type->properties[0] : NULL;
            qd_item_set_number(edited, &qd_prop_tint, 0xff0000);
            if (number != NULL)
                qd_item_set_number(edited, number, number->min);
            qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), (QdPoint){1, 0}, symbol);
            if (qd_level_add_behaviour(level, symbol, problems) == NULL || qd_problems_length(problems) > 0)
                fail_msg("%s: %s", base->type->name, problems_text(problems));
            const QdBlock *block = qd_level_block(level, symbol);
            assert_true(qd_block_has_behaviour(block) && block == named(level, "Zap"));
            assert_true(block->type->kind == base->type->kind && block->type->flipped == 0);
            assert_int_equal(qd_item_number(&block->item, &qd_prop_tint), 0xff0000);
            assert_true(number == NULL || qd_item_number(&block->item, number) == number->min);
            assert_rows(level, ".Z");
            // Once in the library, and once in the palette.
            assert_int_equal(count_labelled(level, "Zap"), 2);
            assert_survives_saving(level);
        }
    }
}

TEST(a_spring_gets_a_copy_of_its_script_and_classic_rules_refuse)
{
    g_autoptr(QdLevel) level = plain_level("clockwork", "..");
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_add_behaviour(level, qd_level_design_block(level, 's', NULL, problems), problems);
    assert_level_has(level, "block my-spring {\n  hidden\n  title(\"My Spring\")\n  property power");
    g_autoptr(QdLevel) classic = make_level("blast", "..", "<settings rules='classic'/>");
    assert_null(
        qd_level_add_behaviour(classic, qd_level_design_block(classic, 'x', NULL, problems), problems));
    assert_contains(qd_problems_get(problems, 0)->message, "party rules");
    assert_int_equal(qd_level_count(classic, QD_SCRIPTS), 0);
}

TEST(a_script_that_becomes_it_gets_the_designers_block)
{
    g_autoptr(QdLevel) level = scripted_level(
        "woods", "@S..*..>",
        "block mine { hidden; like crumbling }; block seed { symbol \"S\"; on enter { become mine } }", "",
        MINE_BLOCK);
    g_autoptr(QdSession) session = checked_session(level, "");
    const uint32_t cell = qd_grid_get(run_until(session, 3)->cells, (QdPoint){1, 0});
    assert_ptr_equal(qd_level_get(level, QD_BLOCKS, cell & QD_CELL_BLOCK), named(level, "Mine"));
}

TEST(renaming_and_duplicating_carry_the_behaviour)
{
    g_autoptr(QdLevel) start = make_level("woods", "MS", A_SEED_TOO);
    g_autoptr(QdDocument) document = qd_document_new(start);
    assert_true(qd_asset_rename(document, &(QdAsset){QD_ASSET_BLOCK, qd_intern("Mine")}, "Big Trap", NULL));
    g_autoptr(QdLevel) level = qd_level_copy(qd_document_committed(document));
    assert_level_has(level, "block big-trap { title(\"Big Trap\")");
    assert_level_has(level, "become big-trap");
    assert_non_null(qd_level_script(level, "big-trap.woods", false));
    assert_rows(level, "MS");
    g_autofree char *worded = qd_level_reword(level, "`big-trap` waits", NULL);
    assert_contains(worded, "Big Trap");
    g_autoptr(QdProblems) problems = qd_problems_new();
    const gunichar twin = qd_level_design_block(level, 'M', NULL, problems);
    assert_string_equal(qd_level_block(level, twin)->type->name, "big-trap-2");
    assert_level_has(level, "name=\"Big Trap 2\" like=\"big-trap-2\"");
    assert_contains(qd_item_text(&qd_level_script(level, "big-trap-2.woods", false)->item, &qd_prop_content),
                    "explode 1");
    assert_survives_saving(level);
}

TEST(deleting_the_block_takes_its_script_and_deleting_the_script_leaves_the_block)
{
    g_autoptr(QdLevel) start = make_level("woods", "MS", A_SEED_TOO);
    g_autoptr(QdDocument) document = qd_document_new(start);
    g_autoptr(QdCensus) census = qd_census_of(document);
    assert_int_equal(qd_census_count(census, BLOCK("Mine")), 2);
    assert_true(qd_asset_delete(document, BLOCK("Mine"), qd_asset(QD_ASSET_BLOCK_TYPE, "mud"), NULL));
    assert_rows(qd_document_committed(document), ",S");
    assert_level_has(qd_document_committed(document), "become mud");
    assert_int_equal(qd_level_count(qd_document_committed(document), QD_SCRIPTS), 1);
    assert_true(qd_document_undo(document) && !qd_document_undo(document));
    assert_true(qd_asset_delete(document, qd_asset(QD_ASSET_SCRIPT, "mine"), (QdAsset){0}, NULL));
    assert_level_has(qd_document_committed(document), "name=\"Mine\" like=\"crumbling\"");
    assert_level_has(qd_document_committed(document), "hits=\"7\"");
}

static void paste_cell(QdLevel *level, const QdLevel *source, int32_t x, QdVerdict verdict)
{
    g_auto(QdMask) mask = qd_mask_of_rect((QdRect){x, 0, 1, 1});
    g_autoptr(QdLevel) stamp = qd_stamp_capture(source, &mask, QD_TERRAIN);
    g_autoptr(QdLevel) settled = qd_clashes_settle(level, stamp, verdict, NULL);
    qd_stamp_paste(level, settled, (QdPoint){0, 0}, QD_TERRAIN);
    assert_survives_saving(level);
}

static const QdBlock *first_cell(const QdLevel *level)
{
    return qd_level_block(level, qd_grid_get(qd_level_grid(level, QD_TERRAIN), (QdPoint){0, 0}));
}

TEST(a_paste_brings_the_behaviour_that_it_needs_and_no_other)
{
    g_autoptr(QdLevel) source = make_level("woods", "MS#", A_SEED_TOO);
    for (int32_t x = 0; x < 3; x++) {
        g_autoptr(QdLevel) level =
            make_level("woods", ".M", "<blocks><block symbol='M' name='Mound' like='wall'/></blocks>");
        paste_cell(level, source, x, QD_KEEP_OURS);
        assert_int_equal(qd_level_count(level, QD_SCRIPTS), (x + 1) % 3);
        assert_int_equal(count_labelled(level, "Mine"), x < 2 ? 2 : 0);
        assert_int_equal(qd_level_count(level, QD_PICTURES), x < 2);
        assert_true((first_cell(level) == named(level, "Mine")) == (x == 0));
    }
    for (QdVerdict verdict = QD_KEEP_OURS; verdict <= QD_KEEP_BOTH; verdict++) {
        g_autoptr(QdLevel) level = make_level("woods", ".M", A_MINE("heal"));
        paste_cell(level, source, 0, verdict);
        const QdItem *script =
            qd_asset_item(level, qd_asset_behaviour(level, qd_asset_of(&first_cell(level)->item)));
        assert_contains(qd_item_text(script, &qd_prop_content), verdict == QD_KEEP_OURS ? "heal" : "explode");
        assert_string_equal(qd_block_name(first_cell(level)), verdict == QD_KEEP_BOTH ? "Mine 2" : "Mine");
        assert_int_equal(qd_level_count(level, QD_SCRIPTS), verdict == QD_KEEP_BOTH ? 2 : 1);
    }
}

TEST(a_prefab_brings_the_behaviour_of_its_blocks)
{
    g_autoptr(QdLevel) source = make_level(
        "woods", "..",
        A_MINE("heal") "<prefabs><prefab name='field'><terrain><row>MM</row></terrain></prefab></prefabs>");
    g_autoptr(QdLevel) stamp = qd_stamp_of_prefab(source, "field");
    g_autoptr(QdLevel) level = make_level("woods", "...", "");
    g_autoptr(QdLevel) settled = qd_clashes_settle(level, stamp, QD_KEEP_OURS, NULL);
    qd_stamp_paste(level, settled, (QdPoint){1, 0}, QD_TERRAIN);
    assert_rows(level, ".MM");
    assert_level_has(level, "name=\"Mine\" like=\"mine\"");
    assert_int_equal(count_labelled(level, "Mine"), 2);
    assert_survives_saving(level);
}

TEST(a_paste_into_another_game_changes_nothing)
{
    g_autoptr(QdLevel) source = make_level("woods", "MS#", A_SEED_TOO);
    g_auto(QdMask) all = qd_mask_of_rect(qd_level_bounds(source));
    g_autoptr(QdLevel) stamp = qd_stamp_capture(source, &all, QD_TERRAIN);
    g_autoptr(QdLevel) level = plain_level("blast", "....");
    g_autoptr(QdDocument) document = qd_document_new(level);
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    g_autoptr(QdLevel) settled = qd_clashes_settle(level, stamp, QD_KEEP_OURS, NULL);
    qd_workbench_paste_over(bench, level, settled, (QdPoint){1, 0});
    assert_int_equal(qd_document_length(document), 1);
    assert_int_equal(qd_level_count(level, QD_SCRIPTS), 0);
}

TEST(the_library_offers_no_marker_and_no_native_type_to_change)
{
    g_autoptr(QdLevel) level = make_level("woods", "M", A_MINE("heal"));
    g_autoptr(GArray) assets = qd_assets_list(level);
    for (size_t i = 0; i < QD_MARKERS; i++)
        assert_int_equal(qd_assets_find(assets, qd_asset(QD_ASSET_OBJECT_TYPE, qd_marker_types[i].name)), -1);
    const QdAsset natives[] = {qd_asset(QD_ASSET_OBJECT_TYPE, "rose"), qd_asset(QD_ASSET_BLOCK_TYPE, "mud")};
    for (size_t i = 0; i < G_N_ELEMENTS(natives); i++)
        assert_false(qd_asset_can_delete(level, natives[i]) || qd_asset_can_rename(level, natives[i]));
}

static QdDocument *open_project(const Folder *folder)
{
    g_autoptr(QdProjectFiles) files = read_project(folder);
    return qd_document_new_project(files->project, 0);
}

static QdMove move(QdDocument *document, const char *block)
{
    QdAsset asset = BLOCK(block);
    return qd_asset_move(document, &asset, NULL);
}

TEST(a_behaviour_moves_to_the_project_and_back_with_its_block)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", "", "M.", A_MINE("heal"), "..", "", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    assert_int_equal(move(document, "Mine"), QD_MOVED_TO_PROJECT);
    assert_true(qd_block_has_behaviour(named(level_at(qd_document_project(document), 1), "Mine")));
    assert_true(qd_asset_rename(document, &(QdAsset){QD_ASSET_BLOCK, qd_intern("Mine")}, "Trap", NULL));
    assert_int_equal(count_labelled(level_at(qd_document_project(document), 1), "Trap"), 2);
    assert_int_equal(move(document, "Trap"), QD_MOVED_TO_LEVEL);
    assert_int_equal(qd_level_count(level_at(qd_document_project(document), 1), QD_SCRIPTS), 0);
    assert_true(qd_block_has_behaviour(named(qd_document_committed(document), "Trap")));
    assert_true(qd_document_undo(document));
    assert_true(qd_asset_delete(document, BLOCK("Trap"), (QdAsset){0}, NULL));
    assert_int_equal(qd_level_count(qd_project_library(qd_document_project(document)), QD_SCRIPTS), 0);
}

TEST(a_shared_block_gains_behaviour_in_every_level_and_a_pack_keeps_what_is_needed)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(
        folder, "blast",
        "<settings rules='party'/><blocks><block symbol='t' name='Tough' like='crumbling'/></blocks>", "..",
        "", "t.", "", NULL);
    g_autoptr(QdDocument) document = open_project(folder);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_non_null(qd_level_add_behaviour(qd_document_begin(document), 't', problems));
    assert_true(qd_document_commit(document, "Add"));
    for (size_t i = 0; i < 2; i++) {
        g_autoptr(QdLevel) alone =
            qd_level_standalone(level_at(qd_document_project(document), i), QD_KEEP_USED);
        assert_int_equal(qd_level_count(alone, QD_SCRIPTS), i);
        assert_true(i == 0 || qd_block_has_behaviour(named(alone, "Tough")));
        assert_survives_saving(alone);
    }
    static const char *const SEEDS[] = {
        A_SEED_TOO, "<scripts><script name='both'>block mine { hidden; like crumbling }\n"
                    "block seed { symbol \"S\"; on step { Become  Mine } }</script></scripts>" MINE_BLOCK};
    for (size_t i = 0; i < G_N_ELEMENTS(SEEDS); i++) {
        g_autoptr(Folder) other = folder_new();
        write_project(other, "woods", SEEDS[i], "S.", "", NULL);
        g_autoptr(QdLevel) member = read_member(other, 0);
        g_autoptr(QdLevel) alone = qd_level_standalone(member, QD_KEEP_USED);
        assert_true(qd_block_has_behaviour(named(alone, "Mine")));
    }
}

TEST(a_block_that_is_only_ever_become_counts_in_the_play_digest)
{
    g_autoptr(QdLevel) level = make_level("woods", "S.", A_SEED_TOO);
    g_autofree char *before = qd_level_play_digest(level);
    qd_level_remove(level, QD_BLOCKS, qd_level_count(level, QD_BLOCKS) - 1);
    assert_null(qd_level_block_behaving_as(level, "mine"));
    g_autofree char *after = qd_level_play_digest(level);
    assert_string_not_equal(before, after);
}

TEST(a_speech_names_no_picture_but_a_limb_called_say_does)
{
    static const struct {
        bool is_picture;
        const char *body;
    } CASES[] = {
        {false, "on step { say \"dot\" }"},
        {false, "on step { say \"Shout \\\"dot:1\\\"dot\" }"},
        {true, "limb  say \"dot\""},
        {true, "limb say \"other\"; animation talk { say \"dot\" }"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *script = g_strdup_printf("object owl { %s }", CASES[i].body);
        g_autoptr(QdLevel) level = make_level("clockwork", "..", "");
        qd_item_set_text(qd_level_append(level, qd_item_new(QD_SCRIPTS)), &qd_prop_content, script);
        assert_int_equal(qd_level_uses_picture(level, "dot", true), CASES[i].is_picture);
        g_autoptr(GArray) namings = qd_script_namings(qd_level_schema(level)->vocabulary, script);
        const QdNaming *last = &g_array_index(namings, QdNaming, namings->len - 1);
        assert_int_equal(strcmp(last->name, "dot") == 0, CASES[i].is_picture);
    }
}

RUN_TESTS(CASE(any_block_of_any_game_takes_behaviour_and_keeps_the_rest),
          CASE(a_spring_gets_a_copy_of_its_script_and_classic_rules_refuse),
          CASE(a_script_that_becomes_it_gets_the_designers_block),
          CASE(renaming_and_duplicating_carry_the_behaviour),
          CASE(deleting_the_block_takes_its_script_and_deleting_the_script_leaves_the_block),
          CASE(a_paste_brings_the_behaviour_that_it_needs_and_no_other),
          CASE(a_prefab_brings_the_behaviour_of_its_blocks), CASE(a_paste_into_another_game_changes_nothing),
          CASE(the_library_offers_no_marker_and_no_native_type_to_change),
          CASE(a_behaviour_moves_to_the_project_and_back_with_its_block),
          CASE(a_shared_block_gains_behaviour_in_every_level_and_a_pack_keeps_what_is_needed),
          CASE(a_block_that_is_only_ever_become_counts_in_the_play_digest),
          CASE(a_speech_names_no_picture_but_a_limb_called_say_does))
