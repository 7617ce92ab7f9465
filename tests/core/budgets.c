#include "base/work.h"
#include "clockwork-support.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "level/types.h"
#include "sim/analysis.h"
#include "sim/check.h"
#include "sim/trail.h"

static char *repeated(const char *before, const char *text, int count, const char *after)
{
    GString *all = g_string_new(before);
    for (int i = 0; i < count; i++)
        g_string_append(all, text);
    return g_string_free(g_string_append(all, after), FALSE);
}

TEST(seeking_visits_just_the_filled_cells_in_order)
{
    QdRandom random = qd_random_new(1, 0);
    for (int round = 0; round < rounds(200); round++) {
        const QdRect bounds = {0, 0, random_between(&random, 1, 70), random_between(&random, 1, 70)};
        g_autoptr(QdGrid) grid = qd_grid_new(bounds.width, bounds.height, (uint32_t)(round % 5 == 0));
        for (int i = round % 9; i > 0; i--)
            qd_grid_set(&grid, (QdPoint){qd_random_below(&random, 70), qd_random_below(&random, 70)},
                        (uint32_t)i % 3);
        const QdRect area = qd_rect_intersect(
            bounds, (QdRect){qd_random_below(&random, 20), qd_random_below(&random, 20), 45, 45});
        QdPoint found = {area.x, area.y};
        QD_FOR_CELLS(cell, area) {
            if (qd_grid_get(grid, cell) == 0)
                continue;
            assert_true(qd_grid_seek(grid, area, 0, &found) && qd_point_equal(found, cell));
            found.x++;
        }
        assert_false(qd_grid_seek(grid, area, 0, &found));
        int32_t length = 0;
        QD_FOR_CELLS(cell, bounds) {
            length = qd_grid_get(grid, cell) != 0 ? cell.x + 1 : cell.x == 0 ? 0 : length;
            assert_true(cell.x + 1 < bounds.width || qd_grid_row_length(grid, cell.y, 0) == length);
        }
    }
}

static void change_at_random(QdLevel *level, QdRandom *random)
{
    const QdRect area = {qd_random_below(random, 40), qd_random_below(random, 40),
                         random_between(random, 1, 20), 2};
    const size_t layers = qd_level_count(level, QD_LAYERS);
    const size_t obstacles = qd_level_count(level, QD_OBSTACLES);
    const int32_t kind = qd_random_below(random, 10);
    const QdTile tile = {(uint32_t)qd_random_below(random, 2), (uint32_t)qd_random_below(random, 200),
                         (QdTurn)qd_random_below(random, 8)};
    if (kind == 0)
        qd_level_resize(level, (QdRect){-1, 0, area.x + 1, area.y + 1});
    else if (kind == 1)
        qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), area,
                     (const gunichar[]){'&', 0xe9, '.'}[area.x % 3]);
    else if (kind == 2)
        qd_level_add_obstacle(level, '&', qd_rect_scale(area, QD_SIXTEENTHS));
    else if (kind == 3 && obstacles > 0)
        qd_level_remove(level, QD_OBSTACLES, (size_t)area.x % obstacles);
    else if (kind == 4)
        qd_item_set_text(qd_level_edit(level, QD_BLOCKS, qd_level_count(level, QD_BLOCKS) - 1), &qd_prop_name,
                         &"long-name"[area.x % 4]);
    else if (kind == 5)
        qd_level_set_text(level, QD_TEXT_TITLE, "", &"a <title>"[area.x % 10]);
    else if (kind == 6)
        qd_level_reorder(level, QD_LAYERS, 0, layers - 1);
    else
        qd_grid_fill(qd_level_edit_grid(level, area.y % (int32_t)layers), area,
                     kind == 7 ? QD_NO_TILE : qd_tile_pack(tile));
}

TEST(the_size_of_a_file_is_known_exactly_from_what_changed)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "... ...",
                   "<blocks><block symbol='é' name='a' like='wall'/><block symbol='&amp;' name='b' "
                   "like='wall'/></blocks>"
                   "<layers><layer><!-- a --><row>1</row></layer><layer/></layers><solution><input>1 1 "
                   "bomb</input></solution>");
    QdFileSize size = qd_level_file_size(level, NULL, (QdFileSize){0});
    QdRandom random = qd_random_new(1, 0);
    for (int round = 0; round < rounds(600); round++) {
        g_autoptr(QdLevel) before = qd_level_copy(level);
        for (int i = 0; i <= round % 3; i++)
            change_at_random(level, &random);
        size = qd_level_file_size(level, before, size);
        g_autofree char *text = level_text(level);
        assert_int_equal(size.bytes, strlen(text));
        assert_int_equal(size.unknown_nodes, 1);
    }
}

static void keep_notice(QdWorkbench *bench, const char *text, GString *notices)
{
    g_string_append(notices, text);
}

static void assert_refused(const QdLevel *level, void (*edit)(QdLevel *level), const char *limit)
{
    g_autoptr(QdDocument) document = qd_document_new(level);
    g_autoptr(QdWorkbench) bench = qd_workbench_new(document);
    g_autoptr(GString) notices = g_string_new(NULL);
    g_signal_connect(bench, "notice", G_CALLBACK(keep_notice), notices);
    edit(qd_document_begin(document));
    assert_false(qd_document_commit(document, "Edit"));
    assert_contains(notices->str, limit);
    assert_true(qd_level_equal(qd_document_level(document), level) && qd_document_length(document) == 1);
}

static void paint_all(QdLevel *level)
{
    qd_level_resize(level, (QdRect){0, 0, QD_MAX_SIDE, QD_MAX_SIDE});
    for (int32_t layer = 0; layer < 2; layer++)
        qd_grid_fill(qd_level_edit_grid(level, layer), qd_level_bounds(level),
                     qd_tile_pack((QdTile){100, 100000}));
}

static void paste_a_layer(QdLevel *level)
{
    g_autoptr(QdLevel) stamp =
        make_level("clockwork", "#", "<layers><layer name='new'><row>1</row></layer></layers>");
    qd_stamp_paste(level, stamp, (QdPoint){0, 0}, QD_TERRAIN);
}

static void widen(QdLevel *level)
{
    qd_level_resize(level, (QdRect){0, 0, QD_MAX_SIDE + 1, 1});
}

static void store_long_solution(QdLevel *level)
{
    g_autofree char *lines = repeated("", "1 1 +up\n", QD_MAX_INPUT_LINES, "2 1 -up");
    qd_item_set_text(qd_level_append(level, qd_item_new(QD_SOLUTIONS)), &qd_prop_content, lines);
}

static void store_long_script(QdLevel *level)
{
    g_autofree char *text = g_strnfill((QD_MAX_SCRIPT_KIB << 10) + 1, 'a');
    qd_item_set_text(qd_level_append(level, qd_item_new(QD_SCRIPTS)), &qd_prop_content, text);
}

static void name_at_length(QdLevel *level)
{
    g_autofree char *text = g_strnfill(2 << 20, 'a');
    qd_item_set_text(qd_level_edit(level, QD_LAYERS, 0), &qd_prop_name, text);
}

static void move_far_away(QdLevel *level)
{
    qd_level_add_obstacle(level, QD_WALL, qd_rect_scale((QdRect){QD_FARTHEST + 1, 0, 1, 1}, QD_SIXTEENTHS));
}

TEST(an_edit_that_could_not_be_saved_is_refused_by_name)
{
    g_autofree char *layers = repeated("<layers>", "<layer/>", QD_MAX_LAYERS, "</layers>");
    g_autoptr(QdLevel) level = make_level("clockwork", ".. ..", layers);
    assert_refused(level, paint_all, "limit of 64 MiB");
    assert_refused(level, paste_a_layer, "art layers than the limit of 64");
    assert_refused(level, widen, "limit of 2048 cells");
    assert_refused(level, store_long_solution, "input lines than the limit of 500000");
    assert_refused(level, store_long_script, "limit of 256 KiB");
    assert_refused(level, name_at_length, "limit of 1 MiB");
    assert_refused(level, move_far_away, "limit of 100000 cells");
}

#define COURSE "............ ............ H..#......E. ############"

static QdTrail *trail_among_beetles(int beetles, const char *object, const char *script)
{
    g_autofree char *objects = repeated(object, "<object type='beetle' x='6' y='2'/>", beetles, "");
    g_autoptr(QdLevel) level = clockwork_level(COURSE, objects, script);
    g_autoptr(QdInputs) inputs = qd_inputs_new();
    return qd_trail_new(level, &(QdRun){1, inputs, .followed = 1}, NULL);
}

TEST(a_costly_run_that_stands_still_is_left_undecided_and_a_cheap_one_is_played_out)
{
    g_autoptr(QdTrail) costly = trail_among_beetles(100, "", NULL);
    assert_true(costly->is_cut_short && !costly->has_won && costly->status.tick < 20000);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_trail_report_failure(costly, NULL, problems);
    assert_contains(qd_problems_get(problems, 0)->message, "was not followed further");

    g_autofree char *biters = repeated("", "<object type='beetle' x='2' y='2'/>", 100, "");
    g_autoptr(QdTrail) dying = trail_among_beetles(0, biters, NULL);
    assert_true(dying->is_cut_short && dying->deaths > 1 && dying->status.tick < 20000);

    g_autoptr(QdTrail) late = trail_among_beetles(0, "<object type='clock' x='1' y='0'/>",
                                                  "object clock {\n on after 600 { win }\n}");
    assert_true(late->has_won && !late->is_cut_short);
}

static bool is_too_slow(QdLevel *taken)
{
    g_autoptr(QdLevel) level = taken;
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_check(level, problems));
    g_autofree char *text = problems_text(problems);
    return strstr(text, "too slow to play") != NULL;
}

static QdLevel *heap_of(int count)
{
    g_autofree char *seeds = repeated("", "<object type='seed' x='6' y='1'/>", count, "");
    return clockwork_level(COURSE, seeds,
                           "object seed {\n passive a (0 0 16 16) is stunnable\n active b (0 0 16 16) finds "
                           "stunnable\n on hit a { vx = 0 }\n}");
}

static QdLevel *wood_with(int gates)
{
    g_autofree char *row = repeated("", ".", 200, " ");
    g_autofree char *rows = repeated("", row, 200, "");
    g_autofree char *objects =
        repeated("<objects><object type='hero' x='9' y='9'/><object type='rose' x='199' y='9'/>",
                 "<object type='gate' x='0' y='0'/>", gates, "</objects><waves>");
    g_autofree char *rest = repeated(objects, "<squad count='500'/>", 200, "</waves>");
    return make_level("woods", g_strchomp(rows), rest);
}

TEST(check_warns_of_a_level_that_is_too_slow_to_play)
{
    assert_true(is_too_slow(heap_of(10000)));
    assert_false(is_too_slow(heap_of(100)));
    assert_true(is_too_slow(clockwork_level(COURSE, "<object type='seed' x='6' y='1'/>",
                                            "object seed {\n passive a (0 0 16 16) is stunnable\n active b "
                                            "(0 0 16 16) finds stunnable\n on every 1 { spawn seed }\n}")));
    assert_true(is_too_slow(wood_with(200)));
    assert_false(is_too_slow(wood_with(2)));
}

TEST(a_game_stops_by_name_at_its_limit_of_work)
{
    g_autoptr(QdLevel) level = heap_of(100);
    int32_t ticks[2];
    for (int i = 0; i < 2; i++) {
        g_autoptr(QdSession) session = qd_session_new(level, 1);
        g_autoptr(GError) error = NULL;
        qd_session_limit_work(session, 10 * QD_WORK_MILLISECOND);
        while (qd_session_step(session, &error))
            continue;
        assert_contains(error->message, "limit of work");
        ticks[i] = qd_session_status(session)->tick;
    }
    assert_true(ticks[0] > 0 && ticks[0] == ticks[1]);
}

enum {
    JOBS = 600
};

static void spend(QdWorkerPool *pool, int32_t number, void *data)
{
    const int64_t spent = MIN((number * 7 % 11 + 1) * QD_WORK_SECOND / 50, qd_worker_pool_allowance(pool));
    ((int64_t *)data)[number] = spent;
    qd_work_add(1, spent);
}

TEST(a_budget_leaves_out_the_same_jobs_on_any_number_of_threads)
{
    int64_t spent[2][JOBS] = {0};
    for (int i = 0; i < 2; i++) {
        g_autoptr(QdWorkerPool) pool = qd_worker_pool_new(1 + 4 * i, 100, &(QdProgress){0});
        qd_worker_pool_run(pool, JOBS, spend, spent[i]);
    }
    assert_memory_equal(spent[0], spent[1], sizeof spent[0]);
    int64_t total = 0;
    for (int i = 0; i < JOBS; i++)
        total += spent[0][i];
    assert_true(spent[0][JOBS - 1] == 0 && total > 15 * QD_WORK_SECOND && total <= 20 * QD_WORK_SECOND);
}

RUN_TESTS(CASE(seeking_visits_just_the_filled_cells_in_order),
          CASE(the_size_of_a_file_is_known_exactly_from_what_changed),
          CASE(an_edit_that_could_not_be_saved_is_refused_by_name),
          CASE(a_costly_run_that_stands_still_is_left_undecided_and_a_cheap_one_is_played_out),
          CASE(check_warns_of_a_level_that_is_too_slow_to_play),
          CASE(a_game_stops_by_name_at_its_limit_of_work),
          CASE(a_budget_leaves_out_the_same_jobs_on_any_number_of_threads))
