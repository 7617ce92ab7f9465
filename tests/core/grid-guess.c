#include "edit/grid-guess.h"
#include "base/hash.h"
#include "support.h"

typedef enum {
    TEXTURES, ///< Each tile is filled with a colour of its own, and some grain.
    FLAT,     ///< The same with no grain.
    SPRITES,  ///< Each is a blob, which may reach the tile's edges.
} Art;

typedef enum {
    CLEAR,
    RULED,
    EXTRUDED,
} Gutter;

typedef struct {
    QdSheetGrid grid;
    QdPoint count;
    Art art;
    Gutter gutter;
    int32_t enlargement;
    uint64_t seed;
} Recipe;

static uint32_t art_at(const Recipe *recipe, QdPoint place, QdPoint at)
{
    const uint64_t own = qd_hash_add(qd_hash_add(recipe->seed, place.x), place.y);
    const QdPoint tile = {recipe->grid.tile.x / recipe->enlargement,
                          recipe->grid.tile.y / recipe->enlargement};
    at = (QdPoint){at.x / recipe->enlargement, at.y / recipe->enlargement};
    const QdPoint off = {2 * at.x + 1 - tile.x, 2 * at.y + 1 - tile.y};
    const int32_t radius = tile.x - (int32_t)((own >> 40) % (uint64_t)(tile.x / 3));
    if (recipe->art == SPRITES && off.x * off.x + off.y * off.y > radius * radius)
        return 0;
    const uint32_t grain = (uint32_t)qd_hash_add(qd_hash_add(own, at.x), at.y) & 0x0f0f0f;
    return 0xff000000 | ((uint32_t)own & 0xf0f0f0) | (recipe->art != FLAT ? grain : 0);
}

static uint32_t pixel_at(const Recipe *recipe, QdPoint pixel)
{
    const QdSheetGrid *grid = &recipe->grid;
    const QdPoint pitch = {grid->tile.x + grid->spacing, grid->tile.y + grid->spacing};
    const int32_t start = grid->margin - grid->spacing / 2;
    const QdPoint place = qd_rect_clamp((QdRect){0, 0, recipe->count.x, recipe->count.y},
                                        (QdPoint){(pixel.x - start) / pitch.x, (pixel.y - start) / pitch.y});
    const QdPoint at = {pixel.x - grid->margin - place.x * pitch.x,
                        pixel.y - grid->margin - place.y * pitch.y};
    const QdRect tile = {0, 0, grid->tile.x, grid->tile.y};
    if (qd_rect_contains(tile, at) || recipe->gutter == EXTRUDED)
        return art_at(recipe, place, qd_rect_clamp(tile, at));
    return recipe->gutter == RULED ? 0xffff00ff : 0;
}

static uint32_t *draw(const Recipe *recipe, QdRect *bounds)
{
    const QdSheetGrid *grid = &recipe->grid;
    const int32_t ends = 2 * grid->margin - grid->spacing;
    *bounds = (QdRect){0, 0, ends + recipe->count.x * (grid->tile.x + grid->spacing),
                       ends + recipe->count.y * (grid->tile.y + grid->spacing)};
    uint32_t *pixels = g_new(uint32_t, qd_rect_area(*bounds));
    QD_FOR_CELLS(pixel, *bounds)
        pixels[qd_rect_index(*bounds, pixel)] = pixel_at(recipe, pixel);
    return pixels;
}

static void assert_grid(QdSheetGrid found, QdSheetGrid wanted)
{
    if (!qd_point_equal(found.tile, wanted.tile) || found.margin != wanted.margin ||
        found.spacing != wanted.spacing)
        fail_msg("found %d x %d, %d, %d for %d x %d, %d, %d", found.tile.x, found.tile.y, found.margin,
                 found.spacing, wanted.tile.x, wanted.tile.y, wanted.margin, wanted.spacing);
}

static void assert_guessed(Recipe recipe)
{
    QdRect bounds;
    g_autofree uint32_t *pixels = draw(&recipe, &bounds);
    assert_grid(qd_guess_grid(pixels, (QdPoint){bounds.width, bounds.height}), recipe.grid);
}

TEST(packed_tiles_of_any_size_are_found)
{
    QdRandom random = qd_random_new(1, 0);
    for (int i = 0; i < rounds(40); i++) {
        const int32_t side = random_between(&random, 8, 72);
        assert_guessed((Recipe){{{side, side}},
                                {random_between(&random, 4, 9), random_between(&random, 4, 9)},
                                TEXTURES,
                                CLEAR,
                                1,
                                (uint64_t)i});
    }
}

TEST(clear_ruled_and_extruded_gutters_are_found)
{
    static const int32_t SIDES[] = {8, 16, 24, 32, 48};
    QdRandom random = qd_random_new(2, 0);
    for (int i = 0; i < rounds(45); i++) {
        const int32_t side = SIDES[i % 5];
        const Gutter gutter = (Gutter)(i % 3);
        const int32_t margin = random_between(&random, gutter == EXTRUDED, gutter == EXTRUDED ? 1 : 3);
        const int32_t spacing = gutter == EXTRUDED ? 2 : random_between(&random, 1, 3);
        assert_guessed((Recipe){{{side, side}, margin, spacing},
                                {7, 6},
                                gutter != EXTRUDED && i % 2 == 0 ? FLAT : TEXTURES,
                                gutter,
                                1,
                                (uint64_t)i});
    }
}

TEST(sprites_oblong_tiles_strips_and_enlarged_pixels_are_found)
{
    assert_guessed((Recipe){{{16, 16}}, {12, 10}, SPRITES, CLEAR, 1});
    assert_guessed((Recipe){{{32, 32}}, {10, 8}, SPRITES, CLEAR, 1});
    assert_guessed((Recipe){{{16, 24}}, {9, 8}, TEXTURES, CLEAR, 1});
    assert_guessed((Recipe){{{24, 24}}, {8, 1}, TEXTURES, CLEAR, 1});
    assert_guessed((Recipe){{{32, 32}}, {6, 6}, TEXTURES, CLEAR, 2});
    assert_guessed((Recipe){{{48, 48}}, {6, 6}, TEXTURES, CLEAR, 3});
}

TEST(a_stray_pixel_does_not_hide_a_gutter)
{
    const Recipe recipe = {{{16, 16}, 0, 2}, {10, 10}, TEXTURES, CLEAR, 1};
    QdRect bounds;
    g_autofree uint32_t *pixels = draw(&recipe, &bounds);
    pixels[qd_rect_index(bounds, (QdPoint){16, 5})] = 0xffffffff;
    assert_grid(qd_guess_grid(pixels, (QdPoint){bounds.width, bounds.height}), recipe.grid);
}

TEST(a_picture_with_no_grid_gets_a_customary_one_that_fits)
{
    static const QdPoint CASES[][2] = {{{1, 1}, {1, 1}},     {{48, 48}, {48, 48}},  {{256, 128}, {32, 32}},
                                       {{80, 48}, {16, 16}}, {{101, 77}, {32, 32}}, {{300, 5}, {5, 5}}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree uint32_t *pixels = g_new0(uint32_t, (size_t)CASES[i][0].x * (size_t)CASES[i][0].y);
        assert_grid(qd_guess_grid(pixels, CASES[i][0]), (QdSheetGrid){CASES[i][1]});
    }
}

RUN_TESTS(CASE(packed_tiles_of_any_size_are_found), CASE(clear_ruled_and_extruded_gutters_are_found),
          CASE(sprites_oblong_tiles_strips_and_enlarged_pixels_are_found),
          CASE(a_stray_pixel_does_not_hide_a_gutter),
          CASE(a_picture_with_no_grid_gets_a_customary_one_that_fits))
