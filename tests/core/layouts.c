#include "art/auto-tiles.h"
#include "art/layout-fit.h"
#include "art/layout-recall.h"
#include "art/layout-rules.h"
#include "edit/rule-edits.h"
#include "level/picture-files.h"
#include "support.h"

enum {
    COLUMNS = 30,
    ROWS = 20,
    TILE = 12,
    SHAPES = 1 << QD_NEIGHBOURS,
};

static const QdPoint MIDDLE = {2, 2};

// A header and an end, since nothing here decodes it.
static QdSheet *sheet_new(int32_t tile)
{
    uint8_t png[45] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    memcpy(png + 37, (uint8_t[]){'I', 'E', 'N', 'D'}, 4);
    memcpy(png + 16, (uint32_t[]){g_htonl(COLUMNS * tile), g_htonl(ROWS * tile)}, 8);
    QdSheet *sheet = qd_item_new(QD_SHEETS);
    qd_picture_set_file(sheet, g_bytes_new(png, sizeof png), NULL);
    qd_item_set_number(&sheet->item, &qd_prop_tile_width, tile);
    qd_item_set_number(&sheet->item, &qd_prop_tile_height, tile);
    qd_item_set_number(&sheet->item, &qd_prop_columns, COLUMNS);
    return sheet;
}

static QdItem *rules_of(const QdLevel *level, const QdPlacement *placement, int32_t tile)
{
    g_autoptr(QdItem) sheet = &sheet_new(tile)->item;
    return qd_layout_make_rules(level, (QdSheet *)sheet, placement, qd_level_block(level, QD_WALL));
}

static GArray *lay(const QdLevel *level, const QdItem *ruleset, QdPoint cell)
{
    const QdRect bounds = qd_level_bounds(level);
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    return qd_auto_tiles_lay(
        &(QdTilingJob){qd_ruleset_of(ruleset), {level, bounds, bounds, symbols}, qd_rect_of_cell(cell)});
}

static QdPoint place_of(const QdPlacement *placement, uint32_t tile)
{
    const int32_t number = (int32_t)qd_tile_unpack(tile).number;
    const QdPoint cell = {number % COLUMNS, number / COLUMNS};
    const QdPoint apart = qd_point_sub(cell, placement->corner);
    const QdPoint place = placement->has_gaps ? (QdPoint){apart.x / 2, apart.y / 2} : apart;
    assert_int_equal(qd_tile_unpack(tile).sheet, 1);
    assert_true(qd_rect_contains(qd_placement_frame(placement), cell));
    assert_true(qd_point_equal(qd_placement_cell(placement, place), cell));
    assert_true(qd_layout_place(placement->layout, place).is_used);
    return place;
}

static void surround(QdLevel *level, int shape, bool is_wall)
{
    qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), MIDDLE, is_wall ? QD_WALL : QD_EMPTY);
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), qd_point_add(MIDDLE, QD_NEIGHBOUR_STEPS[i]),
                    (shape >> i & 1) != 0 ? QD_WALL : QD_EMPTY);
}

static bool has_wall(const QdLevel *level, QdPoint step)
{
    return qd_grid_get(qd_level_grid(level, QD_TERRAIN), qd_point_add(MIDDLE, step)) == QD_WALL;
}

static QdPoint step_of(int quarter)
{
    return (QdPoint){quarter % 2 * 2 - 1, quarter / 2 * 2 - 1};
}

static void check_quarter(const QdLevel *level, const QdPlacement *placement, const GArray *laid, int quarter)
{
    const QdPoint diagonal = step_of(quarter);
    const QdPoint steps[] = {{diagonal.x, 0}, {0, diagonal.y}, diagonal};
    const bool sees_diagonal = placement->layout->matching == QD_MATCH_BLOB && has_wall(level, steps[0]) &&
                               has_wall(level, steps[1]);
    const QdMatching matching = placement->layout->matching;
    const int n_seen = matching == QD_MATCH_NOTHING ? 0 : matching == QD_MATCH_ROW ? 1 : 2 + sees_diagonal;
    int count = 0;
    for (guint i = 0; i < laid->len; i++) {
        const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, i);
        if (tile->part != QD_WHOLE_TILE && tile->part != QD_NORTH_WEST + quarter)
            continue;
        const uint8_t joins = qd_layout_place(placement->layout, place_of(placement, tile->tile)).joins;
        for (int j = 0; j < n_seen; j++)
            assert_int_equal((joins & qd_join_towards(steps[j])) != 0, has_wall(level, steps[j]));
        count++;
    }
    assert_int_equal(count, 1);
}

TEST(every_quarter_of_every_shape_gets_one_tile_with_its_edges)
{
    g_autoptr(QdLevel) level = make_level("clockwork", "..... ..... ..... ..... .....", "");
    for (size_t i = 0; i < 2 * (size_t)QD_LAYOUTS; i++) {
        const QdPlacement placement = {&qd_layouts[i / 2], {3, 2}, i % 2 == 1};
        if (placement.layout->matching == QD_MATCH_CORNERS)
            continue;
        g_autoptr(QdItem) ruleset = rules_of(level, &placement, TILE);
        for (int shape = 0; shape < SHAPES; shape++) {
            surround(level, shape, true);
            g_autoptr(GArray) laid = lay(level, ruleset, MIDDLE);
            for (int quarter = 0; quarter < 4; quarter++)
                check_quarter(level, &placement, laid, quarter);
            // Those with a tile for every shape never cut one up.
            if (g_str_has_prefix(placement.layout->label, "Blob") ||
                g_str_has_prefix(placement.layout->label, "16"))
                assert_int_equal(laid->len, 1);
            surround(level, shape, false);
            g_autoptr(GArray) bare = lay(level, ruleset, MIDDLE);
            assert_int_equal(bare->len, 0);
        }
    }
}

static const QdLayout *layout_named(const char *label)
{
    const QdLayout *layout = qd_layouts;
    while (strcmp(layout->label, label) != 0)
        layout++;
    return layout;
}

static void check_corner(const QdLevel *level, const QdPlacement *placement, const GArray *laid, int32_t grid,
                         int quarter)
{
    const QdPoint step = step_of(quarter);
    const QdRect meeting = qd_rect_between((QdPoint){0, 0}, step);
    uint8_t walls = 0;
    QD_FOR_CELLS(cell, meeting) {
        if (has_wall(level, cell))
            walls |= qd_join_towards((QdPoint){cell.x == meeting.x ? -1 : 1, cell.y == meeting.y ? -1 : 1});
    }
    int count = 0;
    for (guint i = 0; i < laid->len; i++) {
        const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, i);
        if (2 * tile->offset.x != step.x * grid || 2 * tile->offset.y != step.y * grid)
            continue;
        assert_true(qd_point_equal(step_of(tile->part - QD_NORTH_WEST), (QdPoint){-step.x, -step.y}));
        assert_int_equal(qd_layout_place(placement->layout, place_of(placement, tile->tile)).joins, walls);
        count++;
    }
    assert_int_equal(count, walls != 0);
}

TEST(corner_tiles_are_laid_half_a_cell_away_even_when_their_size_is_odd)
{
    g_autoptr(QdLevel) level = make_level("blast", "..... ..... ..... ..... .....", "");
    const QdPlacement placement = {layout_named("16 corners"), {1, 4}};
    g_autoptr(QdItem) ruleset = rules_of(level, &placement, 15);
    for (int shape = 0; shape < 2 * SHAPES; shape++) {
        surround(level, shape, shape >= SHAPES);
        g_autoptr(GArray) laid = lay(level, ruleset, MIDDLE);
        for (int quarter = 0; quarter < 4; quarter++)
            check_corner(level, &placement, laid, qd_ruleset_of(ruleset)->grid, quarter);
    }
}

static void assert_laid(const QdLevel *level, const QdPlacement *placement, QdPoint cell, QdPoint place)
{
    g_autoptr(QdItem) ruleset = rules_of(level, placement, TILE);
    g_autoptr(GArray) laid = lay(level, ruleset, cell);
    assert_int_equal(laid->len, 1);
    assert_true(qd_point_equal(place_of(placement, g_array_index(laid, QdLaidTile, 0).tile), place));
}

TEST(a_wall_goes_on_past_the_edge_of_the_level)
{
    g_autoptr(QdLevel) level = make_level("blast", "... ... ###", "");
    assert_laid(level, &(QdPlacement){layout_named("3 × 3")}, (QdPoint){0, 2}, (QdPoint){1, 0});
}

TEST(slopes_join_the_ground_under_them_and_beside_their_high_ends)
{
    g_autoptr(QdLevel) level = make_level("clockwork", "......... ../#\\.ab# #########", "");
    const QdPlacement placement = {layout_named("Platform with half slopes")};
    assert_laid(level, &placement, (QdPoint){2, 1}, (QdPoint){3, 0});
    assert_laid(level, &placement, (QdPoint){2, 2}, (QdPoint){3, 1});
    assert_laid(level, &placement, (QdPoint){3, 1}, (QdPoint){1, 0});
    assert_laid(level, &placement, (QdPoint){4, 1}, (QdPoint){4, 0});
    assert_laid(level, &placement, (QdPoint){7, 1}, (QdPoint){6, 0});
    assert_laid(level, &placement, (QdPoint){8, 1}, (QdPoint){1, 0});
    assert_true(qd_layout_suits(placement.layout, level));
    g_autoptr(QdLevel) flat = make_level("blast", "...", "");
    assert_false(qd_layout_suits(placement.layout, flat));
}

TEST(a_wall_goes_on_into_slopes_that_its_layout_lacks)
{
    g_autoptr(QdLevel) level = make_level("clockwork", "..... ../## ##### #####", "");
    const QdPlacement box = {layout_named("3 × 3")};
    assert_laid(level, &box, (QdPoint){2, 2}, (QdPoint){1, 1});
    assert_laid(level, &box, (QdPoint){3, 1}, (QdPoint){1, 0});
    assert_laid(level, &(QdPlacement){layout_named("3 × 3 and inner corners")}, (QdPoint){3, 2},
                (QdPoint){1, 1});
}

TEST(each_layout_is_recalled_from_its_rules_even_after_some_edits)
{
    g_autoptr(QdLevel) level = make_level("clockwork", "...", "");
    const QdSheet *sheet = qd_level_append(level, &sheet_new(TILE)->item);
    const QdBlock *wall = qd_level_block(level, QD_WALL);
    QdPlacement found;
    for (size_t i = 0; i < 2 * (size_t)QD_LAYOUTS; i++) {
        const QdPlacement made = {&qd_layouts[i / 2], {3, (int32_t)i % 5}, i % 2 == 1};
        g_autoptr(QdItem) ruleset = rules_of(level, &made, TILE);
        if (made.layout->size.y > 1)
            qd_item_set_text(qd_ruleset_edit_at(ruleset, (QdRulePlace){0, 0}), &qd_prop_outputs, "1:599");
        qd_item_set_text(qd_ruleset_edit_at(ruleset, qd_ruleset_add_rule(ruleset, QD_NOWHERE, "B")),
                         &qd_prop_outputs, "1:598");
        assert_ptr_equal(qd_layout_recall(level, ruleset, wall, &found), sheet);
        assert_string_equal(found.layout->label, made.layout->label);
        assert_true(qd_rect_equal(qd_placement_frame(&found), qd_placement_frame(&made)));
    }
    assert_null(qd_layout_recall(level, qd_rulesets_add(level, "empty"), wall, &found));
}

static bool is_inside(const QdLayout *layout, QdLayoutPlace place, QdPoint pixel)
{
    if (place.slope != NULL)
        return 2 * (TILE - pixel.y) <= place.slope->left * (TILE - pixel.x) + place.slope->right * pixel.x;
    const int32_t band = layout->matching == QD_MATCH_CORNERS ? TILE / 2 : TILE / 4;
    const QdPoint step = {(pixel.x >= TILE - band) - (pixel.x < band),
                          (pixel.y >= TILE - band) - (pixel.y < band)};
    return (place.joins & qd_join_towards(step)) == qd_join_towards(step);
}

// Speckled rock on a clear ground, among tiles of random colours.
static uint32_t *paint_sheet(const QdPlacement *placement, QdRandom *random)
{
    const QdRect all = {0, 0, COLUMNS * TILE, ROWS * TILE};
    uint32_t *pixels = g_new0(uint32_t, qd_rect_area(all));
    uint32_t colours[ROWS][COLUMNS];
    for (int i = 0; i < ROWS * COLUMNS; i++)
        colours[i / COLUMNS][i % COLUMNS] = 0xff000000 | (uint32_t)qd_random_below(random, 1 << 24);
    QD_FOR_CELLS(at, all)
        pixels[qd_rect_index(all, at)] = colours[at.y / TILE][at.x / TILE];
    const QdRect drawn = {0, 0, placement->layout->size.x * TILE, placement->layout->size.y * TILE};
    QD_FOR_CELLS(at, drawn) {
        const QdPoint place = {at.x / TILE, at.y / TILE};
        const QdPoint pixel = {at.x % TILE, at.y % TILE};
        const QdPoint cell = qd_placement_cell(placement, place);
        const QdLayoutPlace wanted = qd_layout_place(placement->layout, place);
        pixels[qd_rect_index(all, (QdPoint){cell.x * TILE + pixel.x, cell.y * TILE + pixel.y})] =
            wanted.is_used && is_inside(placement->layout, wanted, pixel)
                ? 0xff605040 + 0x010101 * (uint32_t)qd_random_below(random, 40)
                : 0;
    }
    return pixels;
}

TEST(each_layout_is_found_where_it_was_drawn)
{
    QdRandom random = qd_random_new(5, 0);
    g_autoptr(QdItem) sheet = &sheet_new(TILE)->item;
    for (size_t i = 0; i < QD_LAYOUTS; i++) {
        const QdPlacement drawn = {
            &qd_layouts[i], {random_between(&random, 0, 6), random_between(&random, 0, 6)}, i % 3 == 0};
        g_autofree uint32_t *pixels = paint_sheet(&drawn, &random);
        QdLayoutFit fits[QD_LAYOUTS];
        qd_layouts_fit((QdSheet *)sheet,
                       &(QdSheetImage){pixels, {COLUMNS * TILE, ROWS * TILE}, COLUMNS * TILE}, fits);
        // So few tiles would fit anywhere, and must not be taken for a find.
        if (qd_layouts[i].size.y == 1) {
            assert_true(fits[i].score >= 0 && fits[i].score < QD_FAIR_FIT);
            continue;
        }
        assert_true(qd_point_equal(fits[i].placement.corner, drawn.corner));
        assert_int_equal(fits[i].placement.has_gaps, drawn.has_gaps);
        assert_true(fits[i].score > QD_FAIR_FIT);
        for (size_t j = 0; j < QD_LAYOUTS; j++) {
            if (j != i && fits[j].score >= fits[i].score)
                fail_msg("%s was taken for %s", qd_layouts[i].label, qd_layouts[j].label);
        }
    }
}

TEST(nothing_fits_a_blank_sheet_or_one_that_is_too_small)
{
    g_autoptr(QdItem) sheet = &sheet_new(TILE)->item;
    qd_item_set_number(sheet, &qd_prop_tile_height, ROWS * TILE / 3);
    QdLayoutFit fits[QD_LAYOUTS];
    qd_layouts_fit((QdSheet *)sheet, &(QdSheetImage){0}, fits);
    for (size_t i = 0; i < QD_LAYOUTS; i++) {
        assert_true(fits[i].score < QD_FAIR_FIT);
        assert_int_equal(fits[i].score<0, qd_layouts[i].size.y> 3);
    }
}

RUN_TESTS(CASE(every_quarter_of_every_shape_gets_one_tile_with_its_edges),
          CASE(corner_tiles_are_laid_half_a_cell_away_even_when_their_size_is_odd),
          CASE(a_wall_goes_on_past_the_edge_of_the_level),
          CASE(slopes_join_the_ground_under_them_and_beside_their_high_ends),
          CASE(a_wall_goes_on_into_slopes_that_its_layout_lacks),
          CASE(each_layout_is_recalled_from_its_rules_even_after_some_edits),
          CASE(each_layout_is_found_where_it_was_drawn),
          CASE(nothing_fits_a_blank_sheet_or_one_that_is_too_small))
