#include "edit/blocks.h"
#include "edit/structure.h"
#include "edit/tool-decoration.h"
#include "games/blast/blast.h"
#include "level/decorations.h"
#include "support.h"
#include "toy/toy.h"

static void retitle(QdDocument *document, const char *title, const char *topic)
{
    qd_level_set_text(qd_document_begin(document), QD_TEXT_TITLE, "", title);
    qd_document_commit_joining(document, "Title", topic);
}

TEST(modified_follows_the_history)
{
    g_autoptr(QdLevel) level = qd_level_new(&toy_schema, 2, 2);
    g_autoptr(QdDocument) document = qd_document_new(level);
    retitle(document, "", NULL);
    assert_false(qd_document_is_modified(document));
    retitle(document, "a", "typing");
    retitle(document, "ab", "typing");
    assert_int_equal(qd_document_length(document), 2);
    qd_document_mark_saved(document);
    retitle(document, "abc", "typing");
    assert_true(qd_document_is_modified(document));
    qd_document_undo(document);
    assert_false(qd_document_is_modified(document));
    qd_document_undo(document);
    retitle(document, "other", NULL);
    assert_true(qd_document_is_modified(document));
    assert_false(qd_document_redo(document));
}

#define ROLL(bound) qd_random_below(random, (int32_t)(bound))

static const QdBlock *any_block(const QdLevel *level, QdRandom *random)
{
    return qd_level_get(level, QD_BLOCKS, (size_t)ROLL(qd_level_count(level, QD_BLOCKS)));
}

static QdPoint any_place(const QdLevel *level, QdRandom *random)
{
    const QdRect around = qd_rect_scale(qd_rect_grow(qd_level_bounds(level), 2), QD_SIXTEENTHS);
    return (QdPoint){around.x + ROLL(around.width), around.y + ROLL(around.height)};
}

static void random_gesture(QdWorkbench *bench, QdRandom *random)
{
    const QdLevel *level = qd_workbench_level(bench);
    const bool is_toy = qd_level_schema(level) == &toy_schema;
    QdToolOptions options = {
        .tool = ROLL(4) == 0 ? QD_TOOL_OBJECT : (QdTool)ROLL(QD_TOOLS),
        .symmetry = (QdSymmetry)ROLL(5),
        .size = 1 + ROLL(3),
        .density = 50,
        .filled = ROLL(2),
        .layer = ROLL(3) == 0 ? ROLL(qd_level_count(level, QD_LAYERS) + 1) - 1 : QD_TERRAIN,
        .block = any_block(level, random)->symbol,
        .tile = qd_tile_pack((QdTile){.number = (uint32_t)ROLL(30)}),
        .object = &qd_level_schema(level)->objects[is_toy ? ROLL(4) : 0],
    };
    if (is_toy && ROLL(6) == 0)
        options.pointing = ROLL(2) == 0 ? &toy_opens : &toy_route;
    qd_workbench_set_options(bench, options);
    qd_level_free(qd_workbench_preview(bench, any_place(level, random), QD_PLAIN));
    qd_workbench_press(bench, any_place(level, random), ROLL(3) == 0 ? (QdModifiers)ROLL(8) : QD_PLAIN);
    for (int32_t moves = ROLL(3); moves > 0; moves--)
        qd_workbench_drag(bench, any_place(qd_workbench_level(bench), random));
    if (ROLL(10) == 0)
        qd_workbench_cancel(bench);
    qd_workbench_release(bench);
}

static void random_change(QdWorkbench *bench, QdRandom *random)
{
    static const char *const WORDS[] = {"", " a & <b> ", "\"quoted\"\ttab\nline", "ünï 🐟 \x1b[31m", "]]>"};
    const char *word = WORDS[ROLL(G_N_ELEMENTS(WORDS))];
    QdLevel *level = qd_workbench_begin(bench);
    const QdBlock *block = any_block(level, random);
    const size_t n_obstacles = qd_level_count(level, QD_OBSTACLES);
    const int32_t choice = ROLL(8);
    if (choice == 0)
        qd_level_set_text(level, (QdTextRole)ROLL(QD_TEXT_ROLES), ROLL(2) == 0 ? "fr" : "", word);
    else if (choice == 1 && qd_level_count(level, QD_LAYERS) < 3)
        qd_layers_add(level, word, (QdDepth)ROLL(2));
    else if (choice == 2)
        qd_blocks_add(level, block, "mine & \"yours\"");
    else if (choice == 3 && !qd_block_is_built_in(block))
        remove_block(level, block->symbol, QD_WALL);
    else if (choice == 4)
        qd_level_resize(
            level, qd_level_anchored_area(level, 3 + ROLL(18), 3 + ROLL(18), (QdPoint){ROLL(3), ROLL(3)}));
    else if (choice == 5)
        qd_obstacles_from_cells(level, qd_workbench_selection(bench));
    else if (choice == 6 && n_obstacles > 0)
        qd_obstacles_to_cells(level, (size_t)ROLL(n_obstacles));
    else if (n_obstacles > 0)
        qd_item_set_text(qd_level_edit(level, QD_OBSTACLES, (size_t)ROLL(n_obstacles)), &qd_prop_name, word);
    qd_document_commit(qd_workbench_document(bench), "Change");
}

static void random_decorating(QdWorkbench *bench, QdRandom *random)
{
    const size_t n_layers = qd_level_count(qd_workbench_level(bench), QD_LAYERS);
    if (n_layers == 0)
        return;
    if (qd_workbench_options(bench)->tool != QD_TOOL_DECORATION)
        g_object_set(bench, "layer", ROLL(n_layers), "tool", QD_TOOL_DECORATION, NULL);
    if (ROLL(4) == 0)
        qd_workbench_choose_picture(bench, "blast/crate");
    qd_workbench_press(bench, any_place(qd_workbench_level(bench), random), (QdModifiers)ROLL(4));
    qd_workbench_drag(bench, any_place(qd_workbench_level(bench), random));
    qd_workbench_release(bench);
    const int32_t choice = ROLL(5);
    const int sign = 2 * ROLL(2) - 1;
    if (choice == 0)
        qd_workbench_resize_decoration(bench, sign * ROLL(20));
    else if (choice == 1)
        qd_workbench_reorder_decoration(bench, sign);
    else if (choice == 2)
        qd_workbench_duplicate_decoration(bench);
    else if (choice == 3)
        qd_workbench_step_decoration(bench, sign);
}

static void random_edit(QdWorkbench *bench, QdRandom *random)
{
    const int32_t choice = ROLL(23);
    g_autoptr(QdLevel) copied = choice == 0 ? qd_workbench_copy(bench) : NULL;
    if (copied != NULL)
        qd_workbench_paste(bench, copied, qd_cell_at(any_place(qd_workbench_level(bench), random)));
    else if (choice == 1)
        qd_workbench_nudge(bench, qd_direction_step((QdDirection)ROLL(4)));
    else if (choice == 2)
        qd_workbench_turn(bench, (QdTurn)ROLL(8));
    else if (choice == 3)
        qd_workbench_delete(bench, "Delete");
    else if (choice == 4)
        qd_document_undo(qd_workbench_document(bench));
    else if (choice == 5)
        qd_workbench_choose_stamp(bench, NULL);
    else if (choice < 9)
        random_change(bench, random);
    else if (choice < 12)
        random_decorating(bench, random);
    else
        random_gesture(bench, random);
}

static void assert_document_is(QdDocument *document, const char *expected)
{
    g_autofree char *text = level_text(qd_document_level(document));
    assert_string_equal(text, expected);
}

TEST(random_edits_undo_redo_save_and_load_exactly)
{
    for (int round = 0; round < rounds(12); round++) {
        QdRandom random = qd_random_new((uint64_t)round, 0);
        const QdGenerator *generator = round % 2 == 0 ? toy_game.generators : qd_blast.generators;
        const QdRecipe recipe = qd_generator_recipe(generator, (uint64_t)round);
        g_autoptr(QdLevel) level = generator->generate(&recipe);
        g_autofree char *first = level_text(level);
        g_autoptr(QdDocument) document = qd_document_new(level);
        g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
        size_t most_decorations = 0;
        for (int i = 0; i < 600; i++) {
            random_edit(bench, &random);
            most_decorations = MAX(most_decorations, qd_level_count_decorations(qd_document_level(document)));
            if (i % 20 != 0)
                continue;
            g_autofree char *saved = level_text(qd_document_level(document));
            g_autoptr(QdLevel) loaded = parse_level(saved);
            g_autofree char *again = level_text(loaded);
            assert_string_equal(again, saved);
        }
        qd_document_go_to(document, qd_document_length(document) - 1);
        assert_true(qd_document_length(document) > 100);
        assert_true(most_decorations > 0);
        g_autofree char *last = level_text(qd_document_level(document));
        while (qd_document_undo(document)) {
        }
        assert_document_is(document, first);
        assert_false(qd_document_is_modified(document));
        while (qd_document_redo(document)) {
        }
        assert_document_is(document, last);
    }
}

RUN_TESTS(CASE(modified_follows_the_history), CASE(random_edits_undo_redo_save_and_load_exactly))
