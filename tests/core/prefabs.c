#include "edit/arrange.h"
#include "edit/asset-move.h"
#include "edit/asset-rename.h"
#include "edit/asset-replace.h"
#include "edit/blocks.h"
#include "edit/census.h"
#include "edit/clashes.h"
#include "edit/lines.h"
#include "edit/new-project.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "edit/tool-prefab.h"
#include "level/expansion.h"
#include "level/in-place.h"
#include "level/overrides.h"
#include "level/prefab.h"
#include "level/standalone.h"
#include "level/types.h"
#include "project-support.h"
#include "sim/check.h"

#define ROOM "......... ......... ......... ......... ........."
#define GATE                                                                                                 \
    "<prefab name='gate'><terrain><row>...</row><row>##x</row></terrain><objects>"                           \
    "<object type='switch' x='0' y='0' id='s' opens='d'/><object type='beetle' x='1' y='0' id='b'/>"         \
    "<object type='door' x='2' y='0' id='d'/></objects>"                                                     \
    "<layers><layer name='Moss'><row>3</row></layer></layers></prefab>"
#define TWO_GATES                                                                                            \
    "<prefabs>" GATE "</prefabs><instances><instance prefab='gate' x='0' y='0' id='a'/>"                     \
    "<instance prefab='gate' x='5' y='3' turn='flip-x' id='z'/></instances>"

static QdWorkbench *bench_new(const char *game, const char *rows, const char *rest)
{
    g_autoptr(QdLevel) level = make_level(game, rows, rest);
    g_autoptr(QdDocument) document = qd_document_new(level);
    return qd_workbench_new(document);
}

static void drag(QdWorkbench *bench, QdTool tool, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    g_object_set(bench, "tool", tool, NULL);
    qd_workbench_press(bench, qd_middle_of((QdPoint){x, y}), QD_PLAIN);
    qd_workbench_drag(bench, qd_middle_of((QdPoint){to_x, to_y}));
    qd_workbench_release(bench);
}

static void click(QdWorkbench *bench, QdTool tool, int32_t x, int32_t y)
{
    drag(bench, tool, x, y, x, y);
}

static void assert_value(const QdLevel *level, const char *id, const char *name, const char *expected)
{
    const QdObject *object = qd_level_object_with_id(level, id);
    assert_non_null(object);
    const QdProperty *property = qd_item_find_property(&object->item, name);
    g_autofree char *found = qd_property_format(property, qd_item_get(&object->item, property));
    assert_string_equal(found, expected);
}

// As a form does. NULL resets.
static bool set_value(QdWorkbench *bench, const char *id, const char *name, const char *text)
{
    QdLevel *level = qd_workbench_begin(bench);
    const uint32_t key = qd_level_object_with_id(level, id)->item.key;
    QdItem *object = qd_level_edit(level, QD_OBJECTS, (size_t)qd_level_index_of(level, QD_OBJECTS, key));
    const QdProperty *property = qd_item_find_property(object, name);
    g_auto(QdValue) value = {0};
    if (text != NULL && qd_property_parse(property, text, &value, NULL))
        qd_item_set(object, property, value);
    else
        qd_item_unset(object, property);
    return qd_document_commit(qd_workbench_document(bench), "edit");
}

static void assert_refused(const char *rest, const char *message)
{
    g_autofree char *xml = level_xml("clockwork", ROOM, rest);
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_null(qd_level_parse(bytes, problems));
    g_autofree char *found = problems_text(problems);
    assert_contains(found, message);
}

static void append_values(GString *text, const QdItem *item)
{
    for (size_t i = 0; qd_item_property(item, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(item, i);
        g_autofree char *value = qd_property_format(property, qd_item_get(item, property));
        g_string_append_printf(text, "%s,", value);
    }
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// All that plays and shows, whatever its symbols and its order.
static char *describe(const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    QD_FOR_CELLS(cell, bounds) {
        const QdBlock *block = qd_level_block(level, symbols[qd_rect_index(bounds, cell)]);
        GString *line = g_string_new(NULL);
        g_string_printf(line, "%d,%d %d ", cell.x, cell.y, block->type->kind);
        g_autoptr(QdItem) nameless = qd_item_copy(&block->item);
        qd_item_unset(nameless, &qd_prop_name);
        append_values(line, nameless);
        uint32_t tile = QD_NO_TILE;
        QD_FOR_ITEMS(QdLayer, layer, level, QD_LAYERS)
            tile = qd_grid_get(layer->cells, cell) != QD_NO_TILE ? qd_grid_get(layer->cells, cell) : tile;
        g_string_append_printf(line, " %u", tile);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    }
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        GString *line = g_string_new(object->type->name);
        g_string_append_printf(line, " %d,%d ", object->cell.x, object->cell.y);
        append_values(line, &object->item);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    }
    g_ptr_array_sort(lines, compare_lines);
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void assert_alike(const QdLevel *a, const QdLevel *b)
{
    g_autofree char *ours = describe(a);
    g_autofree char *theirs = describe(b);
    assert_string_equal(ours, theirs);
}

static void assert_survives_a_file(const QdLevel *level)
{
    g_autofree char *text = level_text(level);
    g_autoptr(QdLevel) read = parse_level(text);
    g_autofree char *again = level_text(read);
    assert_alike(level, read);
    assert_string_equal(text, again);
}

TEST(an_instance_is_expanded_turned_and_never_written)
{
    g_autoptr(QdLevel) level = make_level("clockwork", ROOM, TWO_GATES);
    assert_rows(level, "......... ##x...... ......... ......... .....x##.");
    assert_value(level, "a/s", "opens", "a/d");
    assert_value(level, "z/s", "opens", "z/d");
    assert_value(level, "a/b", "direction", "west");
    assert_value(level, "z/b", "direction", "east");
    assert_int_equal(qd_level_object_with_id(level, "z/s")->cell.x, 7);
    assert_int_equal(qd_grid_get(qd_level_grid(level, 0), (QdPoint){7, 3}),
                     qd_tile_pack((QdTile){0, 3, QD_FLIP_X}));
    g_autofree char *text = level_text(level);
    assert_null(strstr(text, "a/s"));
    assert_null(strstr(text, "<obstacle"));
    assert_survives_a_file(level);
    g_autoptr(QdLevel) baked = qd_level_standalone(level, QD_KEEP_RULES);
    assert_int_equal(qd_level_count(baked, QD_INSTANCES), 0);
    assert_survives_a_file(baked);
    assert_alike(baked, level);
}

static char *nested_prefabs(int depth, int copies)
{
    GString *xml = g_string_new("<prefabs><prefab name='p0'><terrain><row>#</row></terrain></prefab>");
    for (int i = 1; i < depth; i++) {
        g_string_append_printf(xml, "<prefab name='p%d'><terrain><row>.</row></terrain><instances>", i);
        for (int n = 0; n < copies; n++)
            g_string_append_printf(xml, "<instance prefab='p%d' x='0' y='0'/>", i - 1);
        g_string_append(xml, "</instances></prefab>");
    }
    g_string_append_printf(xml, "</prefabs><instances><instance prefab='p%d' x='1' y='0'/></instances>",
                           depth - 1);
    return g_string_free(xml, FALSE);
}

TEST(a_cycle_and_too_much_are_refused)
{
    assert_refused("<prefabs><prefab name='a'><terrain><row>.</row></terrain><instances><instance prefab='b' "
                   "x='0' y='0'/></instances></prefab><prefab name='b'><terrain><row>.</row></terrain>"
                   "<instances><instance prefab='a' x='0' y='0'/></instances></prefab></prefabs>",
                   "contain itself: a → b → a");
    assert_refused("<prefabs>" GATE "</prefabs><instances><instance prefab='gaet' x='0' y='0'/></instances>",
                   "there is no prefab `gaet`");
    assert_refused("<prefabs>" GATE GATE "</prefabs>", "a name of its own");
    g_autofree char *deepest = nested_prefabs(8, 1);
    g_autofree char *too_deep = nested_prefabs(9, 1);
    g_autofree char *too_many = nested_prefabs(8, 100);
    g_autoptr(QdLevel) level = make_level("blast", "...", deepest);
    assert_rows(level, ".#.");
    assert_refused(too_deep, "deeper than the limit of 8");
    assert_refused(too_many, "more instances of prefabs than the limit of 10000");
}

TEST(an_edit_of_an_instances_object_is_an_override_that_turns_with_it)
{
    g_autoptr(QdWorkbench) bench = bench_new("clockwork", ROOM, TWO_GATES);
    click(bench, QD_TOOL_OBJECT, 6, 3);
    assert_true(set_value(bench, "z/b", "direction", "west"));
    assert_level_has(qd_workbench_level(bench),
                     "<override object=\"b\" property=\"direction\" value=\"east\"/>");
    assert_value(qd_workbench_level(bench), "z/b", "direction", "west");
    assert_true(qd_workbench_is_selected(bench, qd_level_object_with_id(qd_workbench_level(bench), "z/b")));
    const QdItem *beetle = &qd_level_object_with_id(qd_workbench_level(bench), "z/b")->item;
    assert_true(qd_part_is_overridden(beetle, qd_item_find_property(beetle, "direction")));
    qd_workbench_turn(bench, QD_FLIP_X);
    assert_value(qd_workbench_level(bench), "z/b", "direction", "east");
    assert_true(set_value(bench, "z/b", "direction", NULL));
    assert_value(qd_workbench_level(bench), "z/b", "direction", "west");
    assert_int_equal(qd_instance_count_overrides(qd_workbench_instance(bench)), 0);
    drag(bench, QD_TOOL_OBJECT, 6, 3, 7, 2);
    assert_rows(qd_workbench_level(bench), "......... ##x...... ......... ......##x .........");

    g_autoptr(QdLevel) stale =
        make_level("clockwork", ROOM,
                   "<prefabs>" GATE "</prefabs><instances><instance prefab='gate' x='0' y='0'>"
                   "<override object='b' property='direction' value='sideways'/></instance></instances>");
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_check(stale, problems);
    g_autofree char *found = problems_text(problems);
    assert_contains(found, "the override of `direction` for `b` has no effect");
}

TEST(links_in_and_out_survive_making_a_prefab_and_pasting_it)
{
    g_autoptr(QdWorkbench) bench =
        bench_new("clockwork", "......... ##....... ......... .........",
                  "<objects><object type='switch' x='0' y='0' id='in' opens='far'/>"
                  "<object type='door' x='1' y='0' id='near'/><object type='door' x='2' y='0' id='far'/>"
                  "<object type='switch' x='3' y='0' id='out' opens='near'/></objects>");
    drag(bench, QD_TOOL_SELECT, 0, 0, 1, 1);
    qd_workbench_make_prefab(bench, "gate");
    assert_int_equal(qd_document_length(qd_workbench_document(bench)), 2);
    assert_rows(qd_workbench_level(bench), "......... ##....... ......... .........");
    assert_value(qd_workbench_level(bench), "gate-1/in", "opens", "far");
    assert_value(qd_workbench_level(bench), "out", "opens", "gate-1/near");
    drag(bench, QD_TOOL_SELECT, 3, 1, 0, 0);
    g_autoptr(QdLevel) stamp = qd_workbench_copy(bench);
    qd_workbench_paste(bench, stamp, (QdPoint){5, 2});
    qd_workbench_nudge(bench, (QdPoint){1, 0});
    assert_rows(qd_workbench_level(bench), "......... ##....... ......... .....##..");
    assert_value(qd_workbench_level(bench), "gate-2/in", "opens", "door-1");
    assert_value(qd_workbench_level(bench), "switch-1", "opens", "gate-2/near");

    g_autoptr(QdWorkbench) other = bench_new("clockwork", ".... ....", "");
    qd_workbench_paste(other, stamp, (QdPoint){0, 0});
    assert_value(qd_workbench_level(other), "gate-1/in", "opens", "far");
    assert_survives_a_file(qd_workbench_level(other));
}

TEST(instances_follow_symmetry_inserted_lines_and_resizing)
{
    g_autoptr(QdWorkbench) bench = bench_new("clockwork", ROOM, "<prefabs>" GATE "</prefabs>");
    g_object_set(bench, "symmetry", QD_SYMMETRY_LEFT_RIGHT, NULL);
    qd_workbench_choose_prefab(bench, "gate");
    click(bench, QD_TOOL_BRUSH, 1, 1);
    click(bench, QD_TOOL_BRUSH, 1, 1);
    g_autoptr(QdLevel) level = qd_level_copy(qd_workbench_level(bench));
    assert_int_equal(qd_level_count(level, QD_INSTANCES), 2);
    assert_rows(level, "......... ......... ##x...x## ......... .........");
    qd_level_insert_lines(level, QD_LINES_COLUMNS, 1, 1);
    qd_level_insert_lines(level, QD_LINES_ROWS, 0, 1);
    qd_level_resize(level, (QdRect){1, 2, 9, 2});
    assert_rows(level, "......... #x....x##");
    assert_int_equal(qd_level_count(level, QD_OBJECTS), 5);
    qd_level_delete_lines(level, QD_LINES_COLUMNS, (const bool[9]){true, true});
    assert_rows(level, "....... ....x##");
    assert_int_equal(qd_level_count(level, QD_INSTANCES), 1);
}

TEST(the_original_is_edited_in_place_and_the_level_is_what_is_written)
{
    g_autoptr(QdWorkbench) bench =
        bench_new("clockwork", "x........ ......... ......... ......... .........", TWO_GATES);
    QdDocument *document = qd_workbench_document(bench);
    click(bench, QD_TOOL_SELECT, 1, 1);
    qd_workbench_edit_prefab(bench, (QdPoint){0, 0});
    assert_false(qd_document_is_modified(document));
    assert_rows(qd_workbench_level(bench), "......... ##x...... ......... ......... .....x##.");
    qd_workbench_choose_block(bench, QD_WALL);
    drag(bench, QD_TOOL_BRUSH, 2, 1, 4, 1);
    assert_rows(qd_workbench_level(bench), "......... ###...... ......... ......... .....###.");
    click(bench, QD_TOOL_BRUSH, 8, 0);
    drag(bench, QD_TOOL_OBJECT, 1, 0, 6, 0);
    qd_workbench_choose_prefab(bench, "gate");
    click(bench, QD_TOOL_BRUSH, 1, 0);
    assert_false(set_value(bench, "s", "opens", "/z/d"));
    assert_int_equal(qd_document_length(document), 2);
    assert_true(set_value(bench, "s", "latches", "false"));
    qd_workbench_resize_prefab(bench, 4, 2);
    g_autofree char *text = level_text(qd_workbench_level(bench));
    g_autoptr(QdLevel) written = parse_level(text);
    qd_document_close_prefab(document);
    assert_alike(written, qd_workbench_level(bench));
    assert_rows(written, "x........ ###...... ......... ......... ......###");
    assert_value(written, "z/s", "latches", "false");
}

TEST(a_turned_block_follows_its_original_and_starts_take_free_seats)
{
    g_autoptr(QdWorkbench) bench = bench_new(
        "blast", "....",
        "<blocks><block symbol='q' name='fast' like='conveyor-east' tint='#ff0000'/></blocks><prefabs>"
        "<prefab name='p'><terrain><row>.q</row></terrain><objects><object type='player' x='0' y='0'/>"
        "</objects></prefab></prefabs><instances><instance prefab='p' x='0' y='0'/>"
        "<instance prefab='p' x='2' y='0' turn='flip-x'/></instances>");
    assert_int_equal(qd_level_seats(qd_workbench_level(bench)), 3);
    const size_t blocks = qd_level_count(qd_workbench_level(bench), QD_BLOCKS);
    qd_item_set_number(qd_level_edit(qd_workbench_begin(bench), QD_BLOCKS, blocks - 2), &qd_prop_tint, 0xff);
    assert_true(qd_document_commit(qd_workbench_document(bench), "tint"));
    const QdLevel *level = qd_workbench_level(bench);
    assert_int_equal(qd_level_count(level, QD_BLOCKS), blocks);
    assert_int_equal(qd_item_number(&qd_level_find_block(level, "fast-west", NULL)->item, &qd_prop_tint),
                     0xff);
    assert_survives_a_file(level);
}

static void show(QdDocument *document, size_t index)
{
    qd_document_show(document, qd_project_entry(qd_document_project(document), index)->item.key);
}

static void assert_comes_back(const Folder *folder, QdProjectFiles *files, const QdProject *project)
{
    g_autoptr(QdProject) copy = qd_project_copy(project);
    assert_true(qd_project_files_write(files, copy, false, NULL, NULL));
    for (size_t i = 0; i < qd_project_length(project); i++) {
        g_autoptr(QdLevel) read = read_member(folder, i);
        assert_alike(read, level_at(project, i));
        for (QdKeep keep = QD_KEEP_USED; keep <= QD_KEEP_RULES; keep++) {
            g_autoptr(QdLevel) alone = qd_level_standalone(read, keep);
            assert_alike(alone, read);
            assert_survives_a_file(alone);
        }
    }
}

TEST(a_projects_prefab_takes_along_what_it_needs_and_reaches_every_level)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "clockwork", "", "t.. ...",
                  TOAD_XML "<blocks><block symbol='t' name='red' like='wall' tint='#ff0000'/></blocks>"
                           "<objects><object type='toad' x='1' y='0' rest='3' id='toad'/></objects>",
                  "t.. ...", "<blocks><block symbol='t' name='other' like='crumbling'/></blocks>", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    drag(bench, QD_TOOL_SELECT, 0, 0, 1, 0);
    qd_workbench_make_prefab(bench, "nest");
    assert_int_equal(qd_document_length(document), 2);
    show(document, 1);
    qd_workbench_choose_prefab(bench, "nest");
    click(bench, QD_TOOL_BRUSH, 1, 1);
    g_autofree uint32_t *symbol = qd_level_flatten(qd_workbench_level(bench), (QdRect){1, 1, 1, 1});
    assert_string_equal(qd_block_name(qd_level_block(qd_workbench_level(bench), *symbol)), "red");
    qd_workbench_edit_prefab(bench, (QdPoint){0, 0});
    assert_true(set_value(bench, "toad", "rest", "7"));
    assert_value(level_at(qd_document_project(document), 0), "nest-1/toad", "rest", "7");
    QdAsset asset = qd_asset(QD_ASSET_PREFAB, "nest");
    assert_true(qd_asset_rename(document, &asset, "den", NULL));
    assert_level_has(level_at(qd_document_project(document), 0), "prefab=\"den\"");
    assert_comes_back(folder, files, qd_document_project(document));
    g_autoptr(QdCensus) while_open =
        qd_census_take(qd_document_project(document), qd_document_entry(document), qd_workbench_level(bench));
    assert_int_equal(qd_census_count(while_open, asset), 2);

    show(document, 0);
    assert_null(qd_level_editing(qd_workbench_level(bench)));
    g_autoptr(QdCensus) census = qd_census_of(document);
    assert_int_equal(qd_census_count(census, asset), 2);
    const GArray *reds = qd_census_uses(census, qd_asset(QD_ASSET_BLOCK, "red"));
    assert_int_equal(g_array_index(reds, QdUse, reds->len - 1).kind, QD_USE_INSTANCE);
    qd_level_clear(qd_workbench_begin(bench), QD_INSTANCES);
    qd_level_clear(qd_document_draft(document), QD_PREFABS);
    assert_false(qd_document_commit(document, "the other level uses it"));
    assert_true(qd_asset_delete(document, qd_asset(QD_ASSET_OBJECT_TYPE, "toad"), (QdAsset){0}, NULL));
    assert_int_equal(qd_level_count(level_at(qd_document_project(document), 1), QD_OBJECTS), 0);
    assert_comes_back(folder, files, qd_document_project(document));
    qd_document_undo(document);
    assert_true(qd_asset_delete(document, asset, (QdAsset){0}, NULL));
    assert_int_equal(qd_level_count(level_at(qd_document_project(document), 1), QD_INSTANCES), 0);
    assert_value(level_at(qd_document_project(document), 1), "nest-1/toad", "rest", "7");
    qd_document_undo(document);
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_false(qd_level_set_script(qd_workbench_begin(bench), "toad.clock", NULL, problems));
}

TEST(pasting_another_version_of_a_prefab_keeps_either_or_both)
{
    static const char *const ROWS[] = {
        [QD_KEEP_OURS] = "#.#.", [QD_TAKE_THEIRS] = "x.x.", [QD_KEEP_BOTH] = "#.x."};
    g_autoptr(QdLevel) source = make_level(
        "blast", "..", "<prefabs><prefab name='p'><terrain><row>x</row></terrain></prefab></prefabs>");
    g_autoptr(QdLevel) stamp = qd_stamp_of_prefab(source, "p");
    g_autoptr(GArray) none = qd_clashes_find(source, stamp);
    assert_int_equal(none->len, 0);
    for (QdVerdict verdict = QD_KEEP_OURS; verdict <= QD_KEEP_BOTH; verdict++) {
        g_autoptr(QdLevel) level =
            make_level("blast", "....",
                       "<prefabs><prefab name='p'><terrain><row>#</row></terrain></prefab></prefabs>"
                       "<instances><instance prefab='p' x='0' y='0'/></instances>");
        g_autoptr(GArray) found = qd_clashes_find(level, stamp);
        assert_int_equal(found->len, 1);
        g_autoptr(QdLevel) settled = qd_clashes_settle(level, stamp, verdict, NULL);
        qd_stamp_paste(level, settled, (QdPoint){2, 0}, QD_TERRAIN);
        assert_rows(level, ROWS[verdict]);
    }
}

static void change_lines(QdWorkbench *bench, QdRandom *random)
{
    QdLevel *level = qd_workbench_begin(bench);
    const QdRect bounds = qd_level_bounds(level);
    bool unwanted[QD_MAX_SIDE] = {0};
    unwanted[qd_random_below(random, bounds.width)] = bounds.width > 5;
    if (qd_random_below(random, 3) == 0)
        qd_level_insert_lines(level, QD_LINES_ROWS, qd_random_below(random, bounds.height), 1);
    else if (qd_random_below(random, 2) == 0)
        qd_level_delete_lines(level, QD_LINES_COLUMNS, unwanted);
    else
        qd_level_resize(level, (QdRect){random_between(random, -1, 1), random_between(random, -1, 1), 9, 5});
    qd_document_commit(qd_workbench_document(bench), "lines");
}

static void change_a_block(QdWorkbench *bench, QdRandom *random)
{
    QdLevel *level = qd_workbench_begin(bench);
    const size_t index = qd_level_count(level, QD_BLOCKS) - 1 - (size_t)qd_random_below(random, 4);
    const QdBlock *block = qd_level_get(level, QD_BLOCKS, index);
    const gunichar symbol = block->symbol;
    const int32_t choice = qd_random_below(random, 5);
    if (qd_block_is_built_in(block))
        qd_blocks_add(level, block, "mine");
    else if (choice == 0)
        remove_block(level, symbol, QD_WALL);
    else if (choice == 1)
        qd_item_set_number(qd_level_edit(level, QD_BLOCKS, index), &qd_prop_tint, qd_random_below(random, 9));
    qd_document_commit(qd_workbench_document(bench), "block");
    if (qd_level_block(qd_workbench_level(bench), symbol) != NULL)
        qd_workbench_choose_block(bench, symbol);
}

// Neither of these may change how the level plays, unless things lie over each other.
static void detach_alone(QdWorkbench *bench)
{
    g_autoptr(QdLevel) before = qd_level_copy(qd_workbench_level(bench));
    qd_workbench_detach(bench);
    if (qd_level_count(before, QD_INSTANCES) == 1 && qd_level_editing(before) == NULL)
        assert_alike(before, qd_workbench_level(bench));
}

static void use_the_library(QdDocument *document, QdAsset prefab, QdRandom *random)
{
    const QdLevel *level = qd_document_committed(document);
    g_autoptr(GArray) others = qd_asset_replacements(level, prefab);
    const int32_t choice = qd_random_below(random, 4);
    if (choice < 2 && qd_asset_can_move(document, prefab))
        qd_asset_move(document, &prefab, NULL);
    else if (choice == 2 && others->len > 0)
        qd_asset_replace(document, prefab, g_array_index(others, QdAsset, 0), false, NULL);
    else
        qd_asset_delete(document, prefab, (QdAsset){0}, NULL);
}

static void decorate(QdWorkbench *bench, QdPoint cell)
{
    if (qd_level_count_own(qd_workbench_level(bench), QD_LAYERS) == 0) {
        qd_layers_add(qd_workbench_begin(bench), "Art", QD_BEHIND);
        qd_document_commit(qd_workbench_document(bench), "Add a layer");
    }
    g_object_set(bench, "layer", 0, NULL);
    qd_workbench_choose_tile(bench, qd_tile_pack((QdTile){0}));
    click(bench, QD_TOOL_DECORATION, cell.x, cell.y);
    g_object_set(bench, "layer", QD_TERRAIN, NULL);
}

static void edit_at_random(QdWorkbench *bench, QdRandom *random)
{
    static const QdTool TOOLS[] = {QD_TOOL_BRUSH,  QD_TOOL_ERASER, QD_TOOL_SELECT,
                                   QD_TOOL_SELECT, QD_TOOL_OBJECT, QD_TOOL_OBSTACLE};
    QdDocument *document = qd_workbench_document(bench);
    const QdLevel *level = qd_workbench_level(bench);
    const QdPoint at = {qd_random_below(random, 8), qd_random_below(random, 5)};
    const size_t prefabs = qd_level_count_own(level, QD_PREFABS);
    g_autofree char *some =
        prefabs > 0 ? g_strdup(qd_prefab_name(
                          qd_level_get(level, QD_PREFABS, (size_t)qd_random_below(random, (int32_t)prefabs))))
                    : NULL;
    QdAsset asset = qd_asset(QD_ASSET_PREFAB, some);
    g_autofree char *fresh = g_strdup_printf("p%d", qd_random_below(random, 6));
    const bool is_free = qd_workbench_check_prefab_name(bench, NULL, fresh, NULL);
    g_autoptr(QdLevel) copy = qd_workbench_copy(bench);
    const int32_t choice = qd_random_below(random, 27);
    if (choice < 6) {
        drag(bench, TOOLS[choice], at.x, at.y, qd_random_below(random, 8), qd_random_below(random, 5));
    } else if (choice < 9 && some != NULL) {
        qd_workbench_choose_prefab(bench, some);
        qd_workbench_turn(bench, (QdTurn)qd_random_below(random, 8));
        click(bench, QD_TOOL_BRUSH, at.x, at.y);
        click(bench, QD_TOOL_SELECT, at.x, at.y);
    } else if (choice == 9 && is_free) {
        qd_workbench_make_prefab(bench, fresh);
    } else if (choice == 10) {
        qd_workbench_turn(bench, (QdTurn)qd_random_below(random, 8));
    } else if (choice == 11 && copy != NULL) {
        qd_workbench_paste(bench, copy, at);
    } else if (choice == 12) {
        qd_workbench_delete(bench, "delete");
    } else if (choice == 13) {
        detach_alone(bench);
    } else if (choice == 14) {
        qd_workbench_edit_prefab(bench, at);
    } else if (choice == 15) {
        qd_document_close_prefab(document);
    } else if (choice == 16) {
        change_lines(bench, random);
    } else if (choice == 17) {
        qd_document_undo(document);
    } else if (choice == 18 && some != NULL && is_free) {
        qd_asset_rename(document, &asset, fresh, NULL);
    } else if (choice == 19 && some != NULL) {
        use_the_library(document, asset, random);
    } else if (choice == 20 && qd_document_project(document) != NULL) {
        show(document, (size_t)qd_random_below(random, 2));
    } else if (choice == 21) {
        qd_workbench_choose_object(bench, qd_level_object_type(level, (size_t)qd_random_below(random, 2)));
        click(bench, QD_TOOL_OBJECT, at.x, at.y);
    } else if (choice >= 24) {
        decorate(bench, at);
    } else {
        change_a_block(bench, random);
    }
}

TEST(whatever_is_done_with_prefabs_comes_back_from_the_disk)
{
    static const char BELT[] =
        "<blocks><block symbol='q' name='fast' like='conveyor-east' tint='#ff0000'/></blocks><prefabs>"
        "<prefab name='p0'><terrain><row>#q</row><row>.x</row></terrain></prefab></prefabs>";
    for (int seed = 0; seed < rounds(12); seed++) {
        g_autoptr(Folder) folder = folder_new();
        const bool is_blast = seed % 3 != 0;
        write_project(folder, is_blast ? "blast" : "clockwork",
                      is_blast ? BELT : "<prefabs>" GATE "</prefabs>", ROOM, "", "q........ " ROOM,
                      "<blocks><block symbol='q' name='own' like='wall'/></blocks>", NULL);
        g_autoptr(QdProjectFiles) files = read_project(folder);
        g_autoptr(QdLevel) lone = make_level("clockwork", ROOM, TWO_GATES);
        g_autoptr(QdDocument) document =
            seed % 4 != 3 ? qd_document_new_project(files->project, 0) : qd_document_new(lone);
        g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
        QdRandom random = qd_random_new((uint64_t)seed, 0);
        for (int step = 1; step <= 150; step++) {
            edit_at_random(bench, &random);
            if (qd_document_project(document) == NULL)
                assert_survives_a_file(qd_document_stored(document));
            else if (step % 30 == 0)
                assert_comes_back(folder, files, qd_document_project(document));
        }
    }
}

TEST(a_replay_holds_what_its_instances_came_to)
{
    g_autoptr(QdLevel) level =
        make_level("clockwork", "......... ......... ......... ......... #########",
                   "<prefabs>" GATE
                   "</prefabs><instances><instance prefab='gate' x='5' y='2' turn='flip-x'/></instances>"
                   "<objects><object type='hero' x='2' y='3'/><object type='exit' x='0' y='3'/></objects>");
    g_autoptr(QdSession) session = scripted_session(level, "");
    qd_session_record(session);
    play_until(session, 90);
    g_autoptr(GBytes) bytes = replay_file(session, NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdReplay) replay = qd_replay_parse(bytes, problems);
    g_autofree char *found = problems_text(problems);
    assert_string_equal(found, "");
    g_autoptr(GError) error = NULL;
    qd_session_free(qd_replay_verify(replay, 100, &error));
    assert_null(error);
    assert_alike(replay->level, level);
}

RUN_TESTS(CASE(an_instance_is_expanded_turned_and_never_written), CASE(a_cycle_and_too_much_are_refused),
          CASE(an_edit_of_an_instances_object_is_an_override_that_turns_with_it),
          CASE(links_in_and_out_survive_making_a_prefab_and_pasting_it),
          CASE(instances_follow_symmetry_inserted_lines_and_resizing),
          CASE(the_original_is_edited_in_place_and_the_level_is_what_is_written),
          CASE(a_turned_block_follows_its_original_and_starts_take_free_seats),
          CASE(a_projects_prefab_takes_along_what_it_needs_and_reaches_every_level),
          CASE(pasting_another_version_of_a_prefab_keeps_either_or_both),
          CASE(whatever_is_done_with_prefabs_comes_back_from_the_disk),
          CASE(a_replay_holds_what_its_instances_came_to))
