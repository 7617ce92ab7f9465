#include "base/error.h"
#include "edit/blocks.h"
#include "edit/new-project.h"
#include "edit/sharing.h"
#include "level/picture.h"
#include "level/standalone.h"
#include "level/types.h"
#include "project-support.h"

#define TOUGH "<blocks><block symbol='t' name='tough' like='crumbling' hits='5'/></blocks>"
#define A_TOAD "<objects><object type='toad' x='0' y='0' rest='3'/></objects>"

static int64_t number_of(const QdItem *item, const char *name)
{
    return qd_item_number(item, qd_item_find_property(item, name));
}

static void set_number(QdItem *item, const char *name, int64_t number)
{
    qd_item_set_number(item, qd_item_find_property(item, name), number);
}

// What each cell plays as, whatever its symbol.
static char *describe(const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < qd_rect_area(bounds); i++) {
        const QdBlock *block = qd_level_block(level, symbols[i]);
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", qd_block_name(block));
        if (!qd_block_is_built_in(block) && qd_item_find_property(&block->item, "hits") != NULL)
            g_string_append_printf(text, ":%d", (int)number_of(&block->item, "hits"));
    }
    return g_string_free(text, FALSE);
}

static void assert_plays(const QdLevel *level, const char *expected)
{
    g_autofree char *found = describe(level);
    assert_string_equal(found, expected);
}

static QdItem *edit_block(QdLevel *level, const char *name)
{
    const uint32_t key = qd_level_find_block(level, name, NULL)->item.key;
    return qd_level_edit(level, QD_BLOCKS, (size_t)qd_level_index_of(level, QD_BLOCKS, key));
}

static void show(QdDocument *document, size_t index)
{
    qd_document_show(document, qd_project_entry(qd_document_project(document), index)->item.key);
}

static void save(QdProjectFiles *files, const QdProject *project)
{
    g_autoptr(QdProject) copy = qd_project_copy(project);
    g_autoptr(GError) error = NULL;
    if (!qd_project_files_write(files, copy, false, NULL, &error))
        fail_msg("%s", error->message);
}

TEST(a_levels_own_name_or_symbol_wins)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", "<settings acorns='7' growth='3'/>" TOUGH, "t#", "<settings acorns='2'/>",
                  "tu", "<blocks><block symbol='u' name='Tough' like='crumbling' hits='2'/></blocks>", "t.",
                  "<blocks><block symbol='t' name='mine' like='crumbling' hits='4'/></blocks>"
                  "<obstacles><obstacle x='1' y='0' width='1' height='1' block='tough'/></obstacles>",
                  NULL);
    static const char *const EXPECTED[] = {"tough:5 wall", "Tough:2 Tough:2", "mine:4 tough:5"};
    g_autoptr(QdProjectFiles) files = read_project(folder);
    for (size_t i = 0; i < G_N_ELEMENTS(EXPECTED); i++) {
        g_autoptr(QdLevel) level = read_member(folder, i);
        assert_plays(level, EXPECTED[i]);
        assert_plays(level_at(files->project, i), EXPECTED[i]);
        assert_int_equal(number_of(qd_level_settings(level), "acorns"), i == 0 ? 2 : 7);
        g_autofree char *text = level_text(level);
        assert_null(strstr(text, "growth"));
        assert_null(strstr(text, "hits=\"5\""));
    }
}

TEST(format_2_lets_a_level_take_a_built_in_symbol_and_name)
{
    g_autoptr(QdLevel) level =
        parse_level("<level format='2' game='woods'><blocks><block symbol='#' name='wall' like='crumbling' "
                    "hits='2'/></blocks><terrain><row>#...</row></terrain></level>");
    assert_plays(level, "wall:2 empty empty empty");
    assert_level_has(level, "<row>#...</row>");
    qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), (QdPoint){1, 0}, QD_WALL);
    qd_level_add_obstacle(level, QD_WALL, (QdRect){32, 0, 16, 16});
    g_autofree char *text = level_text(level);
    g_autoptr(QdLevel) again = parse_level(text);
    assert_plays(again, "wall:2 wall wall empty");

    g_autoptr(QdLevel) scripted = make_level(
        "clockwork", "x.", "<scripts><script name='a.clock'>block mine { symbol \"x\" }</script></scripts>");
    qd_grid_set(qd_level_edit_grid(scripted, QD_TERRAIN), (QdPoint){1, 0}, QD_CRUMBLING);
    g_autofree char *scripted_text = level_text(scripted);
    g_autoptr(QdLevel) scripted_again = parse_level(scripted_text);
    assert_contains(scripted_text, "<row>x");
    assert_plays(scripted_again, "mine crumbling");
}

TEST(a_shared_change_reaches_every_level_and_is_undone_everywhere)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", "<settings acorns='7'/>" TOUGH, "t.", "", ".t", "", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
    QdLevel *draft = qd_document_begin(document);
    set_number(edit_block(draft, "tough"), "hits", 9);
    qd_item_set_text(edit_block(draft, "tough"), &qd_prop_name, "hard");
    set_number(qd_level_edit(draft, QD_SETTINGS, 0), "acorns", 8);
    assert_true(qd_document_commit(document, "change"));
    show(document, 1);
    assert_plays(qd_document_level(document), "empty hard:9");
    assert_int_equal(number_of(qd_level_settings(qd_document_level(document)), "acorns"), 8);

    g_autofree char *typed = folder_read(folder, "levels/1.level.xml");
    save(files, qd_document_project(document));
    g_autofree char *after = folder_read(folder, "levels/1.level.xml");
    assert_string_equal(after, typed);
    g_autoptr(QdLevel) saved = read_member(folder, 1);
    assert_plays(saved, "empty hard:9");

    qd_document_undo(document);
    assert_int_equal(qd_document_entry_index(document), 0);
    assert_plays(level_at(qd_document_project(document), 1), "empty tough:5");
}

static void keep_text(QdDocument *document, const char *text, GString *kept)
{
    g_string_assign(kept, text);
}

TEST(what_another_level_uses_cannot_be_deleted_but_can_be_renamed)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "clockwork", TOAD_XML, "..", "", "..", "<title>Pond</title>" A_TOAD, NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
    g_autoptr(GString) refusal = g_string_new(NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_signal_connect(document, "refused", G_CALLBACK(keep_text), refusal);
    assert_true(qd_level_set_script(qd_document_begin(document), "toad.clock", NULL, problems));
    assert_false(qd_document_commit(document, "remove"));
    assert_contains(refusal->str, "in “Pond”, the level still uses `toad`");

    assert_true(qd_level_set_script(qd_document_begin(document), "toad.clock",
                                    "object frog { property rest = 1 from 0 to 9 }", problems));
    assert_true(qd_document_commit(document, "rename"));
    assert_level_has(level_at(qd_document_project(document), 1),
                     "<object type=\"frog\" x=\"0\" y=\"0\" rest=\"3\"/>");
}

TEST(sharing_takes_along_what_a_script_needs_and_standing_alone_leaves_the_rest)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "clockwork", "", "..",
                  "<scripts><script name='toad.clock'>" TOAD_SCRIPT "</script><script name='pond.clock'>"
                  "object pond { state idle { on after 1 { spawn toad } } }</script></scripts>"
                  "<pictures><picture name='toad' colours='#00ff00'><row>00</row></picture></pictures>",
                  "..", "", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdProject) project = qd_project_copy(files->project);
    const uint32_t pond = qd_level_script(level_at(project, 0), "pond.clock", false)->item.key;
    assert_true(qd_project_share(project, 0, QD_SCRIPTS, pond, NULL));
    assert_int_equal(qd_level_count(qd_project_library(project), QD_SCRIPTS), 2);
    assert_non_null(qd_level_picture(level_at(project, 1), "toad", NULL));

    g_autoptr(QdLevel) level = qd_level_copy(level_at(project, 1));
    g_autoptr(QdLevel) bare = qd_level_standalone(level, QD_KEEP_USED);
    assert_int_equal(qd_level_count(bare, QD_SCRIPTS) + qd_level_count(bare, QD_PICTURES), 0);
    qd_level_add_object(level, qd_level_find_object_type(level, "pond", NULL), (QdPoint){0, 0});
    g_autoptr(QdLevel) alone = qd_level_standalone(level, QD_KEEP_USED);
    assert_level_has(alone, "object toad");
    assert_level_has(alone, "<picture name=\"toad\"");
    assert_string_equal(qd_level_header(alone)->id, qd_level_header(level)->id);
}

TEST(a_project_of_levels_shares_only_what_changes_nothing)
{
    const char *const own_hero =
        "<scripts><script name='h.clock'>object beetle { body 4 4 }</script></scripts>";
    const char *const rests[] = {TOAD_XML A_TOAD, TOAD_XML, own_hero, own_hero};
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_free);
    for (size_t i = 0; i < G_N_ELEMENTS(rests); i++)
        g_ptr_array_add(levels, make_level("clockwork", "..", rests[i]));
    g_autoptr(QdProject) project = qd_project_of_levels("T", levels, NULL);
    const QdLevel *library = qd_project_library(project);
    assert_non_null(qd_level_script(library, "toad.clock", false));
    assert_null(qd_level_script(library, "h.clock", false));
    assert_true(qd_item_is_shared(qd_level_get(level_at(project, 1), QD_PICTURES, 0)));
    assert_string_not_equal(qd_level_header(level_at(project, 2))->id,
                            qd_level_header(level_at(project, 3))->id);
}

TEST(one_script_that_must_stay_keeps_no_other_from_being_shared)
{
    const char *const both = "<scripts><script name='h.clock'>object beetle { body 4 4 }</script>"
                             "<script name='a.clock'>object ant { body 4 4 }</script>"
                             "<script name='b.clock'>object bee { body 4 4 }</script></scripts>";
    const char *const rests[] = {both, both, ""};
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_free);
    for (size_t i = 0; i < G_N_ELEMENTS(rests); i++)
        g_ptr_array_add(levels, make_level("clockwork", "..", rests[i]));
    g_autoptr(QdProject) project = qd_project_of_levels("T", levels, NULL);
    assert_int_equal(qd_level_count(qd_project_library(project), QD_SCRIPTS), 2);
    assert_null(qd_level_script(qd_project_library(project), "h.clock", false));
}

TEST(a_block_that_took_a_built_in_symbol_is_shared_under_one_that_can_be_typed)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", "", "#.",
                  "<blocks><block symbol='#' name='mine' like='crumbling' hits='2'/></blocks>", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdProject) project = qd_project_copy(files->project);
    assert_true(qd_project_share(project, 0, QD_BLOCKS,
                                 qd_level_find_block(level_at(project, 0), "mine", NULL)->item.key, NULL));
    assert_true(g_unichar_isdigit(qd_level_find_block(qd_project_library(project), "mine", NULL)->symbol));
    save(files, project);
    g_autoptr(QdLevel) level = read_member(folder, 0);
    assert_plays(level, "mine:2 empty");
}

TEST(a_save_replaces_nothing_unless_it_can_replace_everything)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", TOUGH, "t.", "", ".t", "", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdProject) project = qd_project_copy(files->project);
    for (size_t i = 0; i < 2; i++) {
        g_autoptr(QdLevel) level = qd_level_copy(level_at(project, i));
        qd_level_set_text(level, QD_TEXT_TITLE, "", "New");
        assert_true(qd_project_put_level(project, i, level, NULL));
    }
    g_autofree char *first = folder_read(folder, "levels/0.level.xml");
    folder_write(folder, "levels/1.level.xml", "theirs");
    g_autoptr(GError) error = NULL;
    assert_false(qd_project_files_write(files, project, false, NULL, &error));
    assert_true(g_error_matches(error, QD_ERROR, QD_ERROR_CHANGED));
    g_autofree char *still = folder_read(folder, "levels/0.level.xml");
    assert_string_equal(still, first);
    assert_true(qd_project_files_write(files, project, true, NULL, NULL));

    qd_project_remove(project, 1);
    save(files, project);
    g_autofree char *left = folder_read(folder, "levels/1.level.xml");
    g_autoptr(QdLevel) leaver = parse_level(left);
    assert_plays(leaver, "empty tough:5");
}

TEST(a_reloaded_level_leaves_the_project_as_it_was_reloaded)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", TOUGH, "t.", "", ".t", "", NULL);
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdProject) project = qd_project_copy(files->project);
    g_autoptr(QdProblems) problems = qd_problems_new();
    write_project(folder, "woods", TOUGH, "t.", "", "#t", "", NULL);
    assert_true(qd_project_files_reread(files, project, 1, problems));
    qd_project_remove(project, 1);
    save(files, project);
    g_autofree char *left = folder_read(folder, "levels/1.level.xml");
    g_autoptr(QdLevel) leaver = parse_level(left);
    assert_plays(leaver, "wall tough:5");
}

TEST(a_typed_level_is_rewritten_only_when_it_would_lose_its_meaning)
{
    static const char *const OWN =
        "<blocks><block symbol='u' name='tough' like='crumbling' hits='2'/></blocks>";
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, "woods", TOUGH, "t.", OWN, "u.", OWN, NULL);
    g_autofree char *typed = folder_read(folder, "levels/1.level.xml");
    g_autoptr(QdProjectFiles) files = read_project(folder);
    g_autoptr(QdProject) project = qd_project_copy(files->project);
    QdLevel *library = qd_project_edit_library(project);
    qd_level_remove(library, QD_BLOCKS, qd_level_count(library, QD_BLOCKS) - 1);
    assert_true(qd_project_relink(project, NULL));
    save(files, project);
    g_autoptr(QdLevel) level = read_member(folder, 0);
    assert_plays(level, "tough:2 empty");
    g_autofree char *still = folder_read(folder, "levels/1.level.xml");
    assert_string_equal(still, typed);
}

static void edit_at_random(QdDocument *document, QdRandom *random)
{
    static const char *const NAMES[] = {"tough", "mine", "rock", "thorn", "t"};
    show(document,
         (size_t)qd_random_below(random, (int32_t)qd_project_length(qd_document_project(document))));
    QdLevel *level = qd_document_begin(document);
    const QdBlock *block = qd_level_get(
        level, QD_BLOCKS, (size_t)qd_random_below(random, (int32_t)qd_level_count(level, QD_BLOCKS)));
    const char *name = NAMES[qd_random_below(random, G_N_ELEMENTS(NAMES))];
    const int32_t choice =
        qd_block_is_built_in(block) ? qd_random_below(random, 2) : qd_random_below(random, 7);
    const size_t index = (size_t)qd_level_index_of(level, QD_BLOCKS, block->item.key);
    if (choice == 0 || choice == 2) {
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), (QdPoint){qd_random_below(random, 6), 0},
                    block->symbol);
    } else if (choice == 1) {
        qd_blocks_add(level, qd_level_block(level, QD_CRUMBLING), name);
    } else if (choice == 3) {
        set_number(qd_level_edit(level, QD_BLOCKS, index), "hits", random_between(random, 1, 9));
    } else if (choice == 4 && qd_blocks_check_name(level, block->symbol, name, NULL)) {
        qd_item_set_text(qd_level_edit(level, QD_BLOCKS, index), &qd_prop_name, name);
    } else if (choice == 5) {
        remove_block(level, block->symbol, QD_WALL);
    } else if (!qd_item_is_shared(&block->item)) {
        g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
        assert_true(
            qd_project_share(project, qd_document_entry_index(document), QD_BLOCKS, block->item.key, NULL));
        g_autofree char *before = describe(level);
        assert_true(qd_document_commit_project(document, project, 0, "share", NULL));
        assert_plays(qd_document_level(document), before);
        return;
    }
    qd_document_commit(document, "edit");
}

TEST(whatever_is_edited_comes_back_from_the_disk_and_alone)
{
    for (int seed = 0; seed < rounds(12); seed++) {
        g_autoptr(Folder) folder = folder_new();
        write_project(folder, "woods",
                      "<blocks><block symbol='t' name='tough' like='crumbling' hits='5'/>"
                      "<block symbol='x' name='thorn' like='crumbling' hits='6'/></blocks>",
                      "tx....", "", "t#x...",
                      "<blocks><block symbol='t' name='mine' like='crumbling'/></blocks>", "#t....",
                      "<blocks><block symbol='#' name='tough' like='crumbling' hits='2'/></blocks>", NULL);
        g_autoptr(QdProjectFiles) files = read_project(folder);
        g_autoptr(QdDocument) document = qd_document_new_project(files->project, 0);
        QdRandom random = qd_random_new((uint64_t)seed, 0);
        for (int step = 1; step <= 60; step++) {
            edit_at_random(document, &random);
            if (step % 7 == 0)
                qd_document_go_to(document, qd_document_position(document) / 2);
            if (step % 20 != 0)
                continue;
            const QdProject *project = qd_document_project(document);
            save(files, project);
            for (size_t i = 0; i < qd_project_length(project); i++) {
                g_autofree char *expected = describe(level_at(project, i));
                g_autoptr(QdLevel) read = read_member(folder, i);
                g_autoptr(QdLevel) alone = qd_level_standalone(level_at(project, i), (QdKeep)(seed % 2));
                g_autofree char *text = level_text(alone);
                g_autoptr(QdLevel) parsed = parse_level(text);
                assert_plays(read, expected);
                assert_plays(parsed, expected);
            }
        }
    }
}

RUN_TESTS(CASE(a_levels_own_name_or_symbol_wins), CASE(format_2_lets_a_level_take_a_built_in_symbol_and_name),
          CASE(a_shared_change_reaches_every_level_and_is_undone_everywhere),
          CASE(what_another_level_uses_cannot_be_deleted_but_can_be_renamed),
          CASE(sharing_takes_along_what_a_script_needs_and_standing_alone_leaves_the_rest),
          CASE(a_project_of_levels_shares_only_what_changes_nothing),
          CASE(one_script_that_must_stay_keeps_no_other_from_being_shared),
          CASE(a_block_that_took_a_built_in_symbol_is_shared_under_one_that_can_be_typed),
          CASE(a_save_replaces_nothing_unless_it_can_replace_everything),
          CASE(a_reloaded_level_leaves_the_project_as_it_was_reloaded),
          CASE(a_typed_level_is_rewritten_only_when_it_would_lose_its_meaning),
          CASE(whatever_is_edited_comes_back_from_the_disk_and_alone))
