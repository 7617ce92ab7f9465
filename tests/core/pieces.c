#include "project-support.h"

#include "base/intern.h"
#include "edit/picks.h"
#include "edit/piece-hand.h"
#include "edit/sharing.h"
#include "edit/tool-prefab.h"
#include "level/types.h"

static const char *const GAMES[] = {"blast", "woods", "clockwork"};

#define BLANK "..... ..... ....."

static const char *rules_of(const char *game)
{
    return strcmp(game, "blast") == 0 ? "<settings rules='party'/>" : "";
}

static QdWorkbench *bench_of(const char *game, const char *rest)
{
    g_autoptr(QdLevel) level = make_level(game, BLANK, rest);
    g_autoptr(QdDocument) document = qd_document_new(level);
    return qd_workbench_new(document);
}

static void take(QdWorkbench *bench, const char *id)
{
    g_autoptr(GArray) picks = qd_picks_list(qd_workbench_level(bench));
    qd_pick_take(qd_picks_find(picks, qd_intern(id)), bench);
}

static void click(QdWorkbench *bench, int32_t x, int32_t y)
{
    qd_workbench_press(bench, qd_middle_of((QdPoint){x, y}), QD_PLAIN);
    qd_workbench_release(bench);
}

static char *list_ids(QdWorkbench *bench)
{
    g_autoptr(GArray) picks = qd_picks_list(qd_workbench_level(bench));
    GString *ids = g_string_new(NULL);
    for (guint i = 0; i < picks->len; i++)
        g_string_append_printf(ids, "%s,", g_array_index(picks, QdPick, i).id);
    return g_string_free(ids, FALSE);
}

static void assert_reads_back(const QdLevel *level)
{
    g_autofree char *text = level_text(level);
    g_autoptr(QdLevel) again = parse_level(text);
    g_autofree char *rows = level_rows(level);
    assert_rows(again, rows);
    assert_int_equal(qd_level_count(again, QD_OBJECTS), qd_level_count(level, QD_OBJECTS));
}

static void place_undo_and_place(const char *game, const QdPiece *piece)
{
    g_autoptr(QdWorkbench) bench = bench_of(game, rules_of(game));
    QdDocument *document = qd_workbench_document(bench);
    g_autofree char *before = list_ids(bench);
    take(bench, piece->id);
    g_autoptr(QdLevel) preview = qd_workbench_preview(bench, qd_middle_of((QdPoint){1, 1}), QD_PLAIN);
    assert_non_null(qd_level_piece_definition(preview, piece));
    click(bench, -3, -3);
    assert_int_equal(qd_document_length(document), 1);
    for (int turn = 0; turn < 2; turn++) {
        qd_document_undo(document);
        assert_ptr_equal(qd_workbench_new_piece(bench), piece);
        click(bench, 1, 1);
        assert_int_equal(qd_document_position(document), 1);
        assert_ptr_equal(qd_pick_in_hand(bench), piece->id);
    }
    click(bench, 2, 1);
    const QdLevel *level = qd_workbench_level(bench);
    assert_int_equal(qd_level_count(level, QD_SCRIPTS), 1);
    assert_int_equal(qd_level_count(level, QD_OBJECTS), piece->definition->is_block ? 0 : 2);
    assert_int_equal(qd_grid_get(qd_level_grid(level, QD_TERRAIN), (QdPoint){1, 1}),
                     piece->definition->is_block ? piece->definition->symbol : QD_EMPTY);
    g_autofree char *after = list_ids(bench);
    assert_string_equal(after, before);
    assert_reads_back(level);
}

TEST(placing_a_piece_adds_its_script_in_the_same_step_and_leaves_the_palette_as_it_was)
{
    for (size_t game = 0; game < G_N_ELEMENTS(GAMES); game++) {
        g_autoptr(QdLevel) level = make_level(GAMES[game], BLANK, rules_of(GAMES[game]));
        size_t count = 0;
        const QdPiece *pieces = qd_level_pieces(level, &count);
        assert_int_equal(count, strcmp(GAMES[game], "clockwork") == 0 ? 34 : 16);
        for (size_t i = 0; i < count; i++) {
            assert_non_null(pieces[i].definition->about);
            place_undo_and_place(GAMES[game], &pieces[i]);
        }
    }
}

TEST(classic_blast_has_no_pieces)
{
    g_autoptr(QdWorkbench) bench = bench_of("blast", "<settings rules='classic'/>");
    g_autofree char *ids = list_ids(bench);
    assert_null(strstr(ids, "piece"));
}

TEST(a_piece_gives_way_to_the_levels_own_names_and_symbols)
{
    g_autoptr(QdWorkbench) bench = bench_of(
        "blast", "<settings rules='party'/>"
                 "<blocks><block symbol='Q' name='Barrel' like='wall'/></blocks><scripts><script name='own'>"
                 "object imp { hidden }\nobject spawner { }\nblock mine { symbol \"A\" }</script></scripts>");
    static const char *const IDS[] = {"piece barrel", "piece mine", "piece spawner"};
    for (size_t i = 0; i < G_N_ELEMENTS(IDS); i++) {
        take(bench, IDS[i]);
        click(bench, (int32_t)i, 0);
        assert_string_equal(qd_pick_in_hand(bench), IDS[i]);
    }
    const QdLevel *level = qd_workbench_level(bench);
    assert_rows(level, "C!... ..... .....");
    assert_level_has(level, "block barrel-2 {");
    assert_level_has(level, "block mine-2 {");
    assert_level_has(level, "spawn imp-2;");
    assert_level_has(level, "<object type=\"spawner-2\"");
    assert_reads_back(level);
}

TEST(taking_up_something_else_puts_a_piece_down)
{
    g_autoptr(QdWorkbench) bench = bench_of("woods", "");
    take(bench, "piece barrier");
    qd_workbench_choose_block(bench, QD_WALL);
    click(bench, 0, 0);
    take(bench, "piece lever");
    take(bench, "rose");
    click(bench, 1, 0);
    assert_rows(qd_workbench_level(bench), "#.... ..... .....");
    assert_int_equal(qd_level_count(qd_workbench_level(bench), QD_SCRIPTS), 0);
}

static void note(QdWorkbench *bench, const char *text, GString *notices)
{
    g_string_append(notices, text);
}

TEST(a_level_with_no_room_for_the_script_says_so_and_stays_as_it_was)
{
    g_autoptr(GString) scripts = g_string_new("<scripts>");
    for (int i = 0; i < QD_MAX_SCRIPTS; i++)
        g_string_append_printf(scripts, "<script name='s%d'>// %d</script>", i, i);
    g_autoptr(QdWorkbench) bench = bench_of("woods", g_string_append(scripts, "</scripts>")->str);
    g_autoptr(GString) notices = g_string_new(NULL);
    g_signal_connect(bench, "notice", G_CALLBACK(note), notices);
    take(bench, "piece barrier");
    assert_null(qd_workbench_preview(bench, (QdPoint){1, 1}, QD_PLAIN));
    click(bench, 0, 0);
    assert_contains(notices->str, "“Barrier” cannot be added: the level has more scripts");
    assert_int_equal(qd_document_length(qd_workbench_document(bench)), 1);
}

TEST(a_project_shares_one_copy_of_a_piece)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", "", BLANK, "", "I.... ..... .....",
                  "<blocks><block symbol='I' name='ivy' like='wall'/></blocks>", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    take(bench, "piece barrier");
    click(bench, 1, 1);
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
    const QdItem *script = qd_level_get(level_at(project, 0), QD_SCRIPTS, 0);
    assert_true(qd_project_share(project, 0, QD_SCRIPTS, script->key, NULL));
    assert_true(
        qd_document_commit_project(document, project, qd_project_entry(project, 1)->item.key, "", NULL));
    assert_null(qd_workbench_new_piece(bench));
    click(bench, 2, 2);
    const QdLevel *level = qd_workbench_level(bench);
    const QdGrid *terrain = qd_level_grid(level, QD_TERRAIN);
    assert_int_equal(qd_level_count(level, QD_SCRIPTS), 1);
    assert_string_equal(qd_block_name(qd_level_block(level, qd_grid_get(terrain, (QdPoint){0, 0}))), "ivy");
    assert_string_equal(qd_block_name(qd_level_block(level, qd_grid_get(terrain, (QdPoint){2, 2}))),
                        "barrier");
}

static void select_all(QdWorkbench *bench)
{
    g_auto(QdMask) cells = qd_mask_of_rect((QdRect){0, 0, 3, 2});
    qd_workbench_select_cells(bench, &cells, QD_MASK_REPLACE);
}

TEST(the_first_of_a_piece_may_go_into_an_open_prefab)
{
    g_autoptr(QdWorkbench) bench = bench_of("woods", "");
    QdDocument *document = qd_workbench_document(bench);
    click(bench, 0, 0);
    select_all(bench);
    qd_workbench_make_prefab(bench, "hut");
    qd_workbench_edit_prefab(bench, (QdPoint){1, 1});
    assert_ptr_not_equal(qd_document_stored(document), qd_document_committed(document));
    take(bench, "piece barrier");
    click(bench, 1, 0);
    take(bench, "piece lever");
    click(bench, 1, 1);
    qd_document_close_prefab(document);
    assert_rows(qd_workbench_level(bench), "#I... ..... .....");
    assert_level_has(qd_workbench_level(bench), "<object type=\"lever\"");
    assert_reads_back(qd_workbench_level(bench));
}

TEST(a_pasted_piece_is_still_the_palettes)
{
    g_autoptr(QdWorkbench) from = bench_of("woods", "");
    g_autoptr(QdWorkbench) to = bench_of("woods", "");
    g_autofree char *before = list_ids(to);
    take(from, "piece barrier");
    click(from, 0, 0);
    select_all(from);
    g_autoptr(QdLevel) stamp = qd_workbench_copy(from);
    qd_workbench_paste(to, stamp, (QdPoint){1, 0});
    g_autofree char *after = list_ids(to);
    assert_rows(qd_workbench_level(to), "I.... ..... .....");
    assert_string_equal(after, before);
}

RUN_TESTS(CASE(the_first_of_a_piece_may_go_into_an_open_prefab), CASE(a_pasted_piece_is_still_the_palettes),
          CASE(placing_a_piece_adds_its_script_in_the_same_step_and_leaves_the_palette_as_it_was),
          CASE(classic_blast_has_no_pieces), CASE(a_piece_gives_way_to_the_levels_own_names_and_symbols),
          CASE(taking_up_something_else_puts_a_piece_down),
          CASE(a_level_with_no_room_for_the_script_says_so_and_stays_as_it_was),
          CASE(a_project_shares_one_copy_of_a_piece))
