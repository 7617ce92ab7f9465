#include "art-support.h"
#include "art/bake.h"
#include "art/built-in.h"
#include "cairo/backend.h"
#include "cairo/level-cache.h"
#include "cairo/level-picture.h"
#include "level/children.h"
#include "level/picture.h"
#include "sim/check.h"

enum {
    CELL = RANDOM_SHEET_TILE
};

#define BARE_THEME "<themes><theme name='bare' sky='#000080'/></themes>"
#define BARE "<settings theme='bare'/>" BARE_THEME

static uint32_t pixel_at(cairo_surface_t *surface, int32_t x, int32_t y)
{
    cairo_surface_flush(surface);
    return ((const uint32_t *)cairo_image_surface_get_data(
        surface))[y * cairo_image_surface_get_width(surface) + x];
}

static bool are_alike(cairo_surface_t *a, QdRect area, cairo_surface_t *b, QdPoint shift)
{
    QD_FOR_CELLS(at, area) {
        if (pixel_at(a, at.x, at.y) != pixel_at(b, at.x + shift.x, at.y + shift.y))
            return false;
    }
    return true;
}

static QdRect pixels_of(QdRect cells)
{
    return qd_rect_scale(cells, CELL);
}

static QdLevel *with_sheet(const char *game, const char *rows, const char *rest)
{
    QdLevel *level = make_level(game, rows, rest);
    add_random_sheet(level);
    return level;
}

static cairo_surface_t *paint(const QdLevel *level, QdCamera camera, QdRect pixels, QdLevelView view)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    qd_paint_level_view(cr, sprites, level, &camera, pixels, &view);
    return surface;
}

static cairo_surface_t *paint_all(const QdLevel *level, QdLevelView view)
{
    return paint(level, (QdCamera){CELL}, pixels_of(qd_level_bounds(level)), view);
}

static void edit_at_random(QdRandom *random, QdLevel *level)
{
    static const gunichar SYMBOLS[] = {QD_WALL, QD_EMPTY, QD_CRUMBLING};
    const int32_t x = qd_random_below(random, qd_level_bounds(level).width);
    const QdPoint cell = {x, qd_random_below(random, qd_level_bounds(level).height)};
    const gunichar symbol = SYMBOLS[qd_random_below(random, 3)];
    const int32_t grain = qd_level_schema(level)->obstacle_grain;
    const int32_t kind = qd_random_below(random, 6);
    QdItem *layer = qd_level_edit(level, QD_LAYERS, 0);
    if (kind == 0) {
        qd_grid_set(qd_level_edit_grid(level, 0), cell, qd_tile_pack((QdTile){1, 5}));
    } else if (kind == 1) {
        qd_level_add_obstacle(level, symbol,
                              (QdRect){cell.x * QD_SIXTEENTHS + 5 / grain * grain, cell.y * QD_SIXTEENTHS,
                                       40 / grain * grain, 32});
    } else if (kind == 2) {
        QdItem *decoration = qd_item_add_child(layer, qd_item_new(QD_DECORATIONS));
        qd_item_set_text(decoration, &qd_prop_tile, "1:3");
        qd_item_set_number(decoration, &qd_prop_foot[0], cell.x * QD_FIXED(0.97));
        qd_item_set_number(decoration, &qd_prop_foot[1], cell.y * QD_FIXED_ONE);
        qd_item_set_number(decoration, &qd_prop_decoration_size, QD_FIXED(2.5));
    } else {
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell, symbol);
    }
}

TEST(after_any_edits_the_kept_picture_equals_a_fresh_one)
{
    static const char *const GAMES[] = {"blast", "woods", "clockwork"};
    QdRandom random = qd_random_new(22, 0);
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    for (int round = 0; round < rounds(9); round++) {
        g_autoptr(QdLevel) level = random_auto_level(&random, GAMES[round % 3], (QdPoint){36, 30}, 14);
        g_autoptr(QdLevelCache) cache = qd_level_cache_new(sprites);
        const QdCamera camera = {round % 2 == 0 ? 9 : 5, {-3, 2}};
        const QdRect view = {0, 0, 330, 280};
        for (int step = 0; step < 10; step++) {
            edit_at_random(&random, level);
            g_autoptr(cairo_surface_t) kept =
                cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
            g_autoptr(cairo_surface_t) fresh =
                cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
            g_autoptr(cairo_t) to_kept = cairo_create(kept);
            g_autoptr(cairo_t) to_fresh = cairo_create(fresh);
            qd_level_cache_draw(cache, to_kept, level, &camera, view, &(QdLevelView){0}, 1);
            qd_paint_level(to_fresh, sprites, level, &camera, view);
            assert_true(are_alike(kept, view, fresh, (QdPoint){0, 0}));
        }
    }
}

TEST(a_baked_layer_looks_the_same)
{
    QdRandom random = qd_random_new(23, 0);
    for (int round = 0; round < rounds(25); round++) {
        g_autoptr(QdLevel) level = random_auto_level(&random, "blast", (QdPoint){14, 10}, 8);
        qd_item_set_text(qd_level_edit(level, QD_LAYERS, 0), &qd_prop_covers,
                         round % 2 == 0 ? "wall" : "ice");
        qd_grid_set(qd_level_edit_grid(level, 0), (QdPoint){3, 3}, qd_tile_pack((QdTile){1, 7}));
        qd_item_set_number(qd_level_edit(level, QD_LAYERS, 0), &qd_prop_depth, QD_IN_FRONT);
        g_autoptr(cairo_surface_t) before = paint_all(level, (QdLevelView){0});
        assert_true(qd_layer_bake(level, 0, NULL));
        qd_level_clear(level, QD_RULESETS);
        g_autoptr(cairo_surface_t) after = paint_all(level, (QdLevelView){0});
        assert_true(are_alike(before, pixels_of(qd_level_bounds(level)), after, (QdPoint){0, 0}));
    }
}

TEST(pixel_art_has_only_its_own_colours_at_every_zoom)
{
    g_autoptr(QdLevel) level =
        with_sheet("blast", "..", BARE "<layers><layer><row>1:0 1:2</row></layer></layers>");
    g_autoptr(cairo_surface_t) whole = paint_all(level, (QdLevelView){0});
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    const QdRect all = pixels_of(qd_level_bounds(level));
    QD_FOR_CELLS(at, all)
        g_hash_table_add(colours, GUINT_TO_POINTER(pixel_at(whole, at.x, at.y)));
    for (int32_t cell = 4; cell < 40; cell++) {
        const QdRect area = {0, 0, 2 * cell, cell};
        g_autoptr(cairo_surface_t) zoomed = paint(level, (QdCamera){cell}, area, (QdLevelView){0});
        g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
        QD_FOR_CELLS(at, area) {
            assert_true(g_hash_table_contains(colours, GUINT_TO_POINTER(pixel_at(zoomed, at.x, at.y))));
            g_hash_table_add(shown, GUINT_TO_POINTER(pixel_at(zoomed, at.x, at.y)));
        }
        assert_int_equal(g_hash_table_size(shown), g_hash_table_size(colours));
    }
}

TEST(animated_tiles_and_skins_show_their_frames_in_turn_even_from_the_cache)
{
    g_autoptr(QdLevel) level =
        with_sheet("blast", "..a..",
                   BARE "<blocks><block symbol='a' name='a' like='wall' "
                        "picture='p'/></blocks><pictures><picture name='p' tiles='1:2 1:4' milliseconds='100 "
                        "300'/></pictures><layers><layer><row>1:2 1:4 . 1:0</row></layer></layers>");
    QdItem *animation = qd_item_add_child(qd_level_edit(level, QD_SHEETS, 0), qd_item_new(QD_ANIMATIONS));
    qd_item_set_text(animation, &qd_prop_animation_frames, "2 4");
    qd_item_set_text(animation, &qd_prop_milliseconds, "100 300");
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(QdLevelCache) cache = qd_level_cache_new(sprites);
    static const int64_t MOMENTS[][3] = {
        {0, 0, 100}, {99, 0, 100}, {100, 1, 400}, {400, 0, 500}, {250, 1, 400}};
    for (size_t i = 0; i < G_N_ELEMENTS(MOMENTS); i++) {
        g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 5 * CELL, CELL);
        g_autoptr(cairo_t) cr = cairo_create(surface);
        assert_int_equal(qd_level_cache_draw(cache, cr, level, &(QdCamera){CELL},
                                             (QdRect){0, 0, 5 * CELL, CELL}, &(QdLevelView){MOMENTS[i][0]},
                                             1),
                         MOMENTS[i][2]);
        for (int32_t x = 2; x <= 3; x++)
            assert_true(are_alike(surface, pixels_of((QdRect){x, 0, 1, 1}), surface,
                                  (QdPoint){((int32_t)MOMENTS[i][1] - x) * CELL, 0}));
    }
}

TEST(a_picture_cut_from_a_sheet_is_those_tiles)
{
    g_autoptr(QdLevel) level =
        with_sheet("blast", ".... .... ....",
                   BARE "<pictures><picture name='tree' tiles='1:2' across='2' down='3'/></pictures>"
                        "<layers><layer><row>1:2 1:3</row><row>1:10 1:11</row><row>1:18 "
                        "1:19</row><decoration picture='tree' x='3' y='3' size='3'/></layer></layers>");
    g_autoptr(cairo_surface_t) surface = paint_all(level, (QdLevelView){0});
    assert_true(are_alike(surface, pixels_of((QdRect){0, 0, 2, 3}), surface, (QdPoint){2 * CELL, 0}));
}

TEST(a_layer_slides_at_its_share_of_the_camera_and_repeats)
{
    g_autoptr(QdLevel) level = with_sheet(
        "clockwork", "....................",
        BARE
        "<layers><layer parallax-x='25' repeat-x='true' every-x='3'><row>1:0 1:2</row></layer></layers>");
    const QdRect window = {0, 0, 8 * CELL, CELL};
    g_autoptr(cairo_surface_t) rest = paint(level, (QdCamera){CELL}, window, (QdLevelView){.window = window});
    g_autoptr(cairo_surface_t) moved =
        paint(level, (QdCamera){CELL, {-40, 0}}, window, (QdLevelView){.window = window});
    assert_true(are_alike(rest, pixels_of((QdRect){0, 0, 5, 1}), rest, (QdPoint){3 * CELL, 0}));
    assert_int_equal(pixel_at(rest, 2 * CELL, 0), 0xff000080);
    assert_true(are_alike(moved, pixels_of((QdRect){0, 0, 7, 1}), rest, (QdPoint){10, 0}));
}

TEST(a_layer_that_is_hidden_in_the_editor_still_plays)
{
    g_autoptr(QdLevel) level = with_sheet("blast", "..",
                                          BARE "<layers><layer hidden='true'><row>1:0</row></layer><layer "
                                               "visible='false'><row>. 1:0</row></layer></layers>");
    g_autoptr(cairo_surface_t) edited = paint_all(level, (QdLevelView){.is_editing = true});
    g_autoptr(cairo_surface_t) played = paint_all(level, (QdLevelView){0});
    assert_int_equal(pixel_at(edited, 0, 0), 0xff000080);
    assert_int_not_equal(pixel_at(played, 0, 0), 0xff000080);
    assert_int_equal(pixel_at(played, CELL, 0), 0xff000080);
}

TEST(a_lamp_lifts_the_dark_round_it)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "x.........",
                   "<settings theme='t'/><themes><theme name='t' sky='#ffffff' darkness='100' "
                   "shade='#000000'><lamp block='crumbling' radius='5'/></theme></themes>");
    g_autoptr(cairo_surface_t) picture = qd_picture_new(level, 32, NULL, 0, NULL);
    assert_int_equal(pixel_at(picture, 48, 16), 0xffffffff);
    assert_in_range(pixel_at(picture, 4 * 32, 16) & 0xff, 40, 215);
    assert_int_equal(pixel_at(picture, 7 * 32, 16), 0xff000000);
}

TEST(every_repeat_of_a_glowing_decoration_shines)
{
    g_autoptr(QdLevel) level = make_level(
        "blast", "....................",
        "<settings theme='t'/><themes><theme name='t' sky='#ffffff' darkness='100' shade='#000000'/>"
        "</themes><layers><layer repeat-x='true' every-x='10'>"
        "<decoration x='1' y='1' tile='0:1' opacity='0' glow='3'/></layer></layers>");
    g_autoptr(cairo_surface_t) picture = qd_picture_new(level, 32, NULL, 0, NULL);
    assert_int_equal(pixel_at(picture, 32, 16), 0xffffffff);
    assert_int_equal(pixel_at(picture, 6 * 32, 16), 0xff000000);
    assert_int_equal(pixel_at(picture, 11 * 32, 16), 0xffffffff);
}

#define EDGES                                                                                                \
    "<rulesets><ruleset name='r' covers='crumbling'><key symbol='X' blocks='crumbling'/><group><rule "       \
    "pattern='. . . / X X . / . . .' tiles='1:0' outside='.'/><rule pattern='X' "                            \
    "tiles='1:2'/></group></ruleset></rulesets><layers><layer rules='r'/><layer depth='front'><row>. . . . " \
    ". . . . 1:0 1:2</row></layer></layers>"

// The last two cells of the top row show the tile of a block that goes on to the left, and of an end.
static void check_edge(const char *game, const char *rows, const char *rest, const char *inputs, QdPoint cell,
                       int32_t tick)
{
    g_autoptr(QdLevel) level = with_sheet(game, rows, rest);
    g_autoptr(QdSession) session = scripted_session(level, inputs);
    QdScene *scene = qd_renderer_of(level)->scene.create(session, &(QdAudience){0});
    for (int32_t model = 8; model <= 9; model++) {
        g_autoptr(cairo_surface_t) picture = qd_picture_new(level, CELL, scene, 0, NULL);
        assert_true(are_alike(picture, pixels_of(qd_rect_of_cell(cell)), picture,
                              (QdPoint){(model - cell.x) * CELL, -cell.y * CELL}));
        play_until(session, tick);
    }
    qd_renderer_of(level)->scene.free(scene);
}

TEST(in_play_the_neighbour_of_a_block_that_goes_gets_an_edge)
{
    check_edge("blast", ".......... ..xx...... .......... ..........",
               BARE_THEME "<settings rules='classic' theme='bare'/><objects><object type='player' x='1' "
                          "y='1'/><object type='player' x='9' y='3'/></objects>" EDGES,
               "0 1 bomb", (QdPoint){3, 1}, 150);
    check_edge("clockwork", ".......... .......... ..xx...... .......... .......... ##########",
               BARE
               "<objects><object type='hero' x='2' y='1'/><object type='exit' x='9' y='4'/></objects>" EDGES,
               "", (QdPoint){3, 2}, 90);
}

TEST(an_obstacle_off_the_grid_keeps_its_blocks_look)
{
    static const char *const OBSTACLES[] = {
        "<obstacles><obstacle x='1' y='1' width='1.5' height='2'/></obstacles>",
        "<obstacles><obstacle x='1' y='1' width='2' height='2'/></obstacles>"};
    cairo_surface_t *pictures[2];
    for (size_t i = 0; i < 2; i++) {
        g_autoptr(QdLevel) level = make_level("woods", ".... .... .... ....", OBSTACLES[i]);
        pictures[i] = paint(level, (QdCamera){64}, (QdRect){0, 0, 256, 256}, (QdLevelView){0});
    }
    assert_true(are_alike(pictures[0], (QdRect){64, 80, 56, 96}, pictures[1], (QdPoint){0, 0}));
    // The half cell is the same green, squeezed, and ends where the obstacle does.
    for (int channel = 0; channel < 3; channel++)
        assert_in_range(qd_colour_channel(pixel_at(pictures[0], 140, 112), channel) + 12,
                        qd_colour_channel(pixel_at(pictures[1], 152, 112), channel),
                        qd_colour_channel(pixel_at(pictures[1], 152, 112), channel) + 24);
    assert_false(are_alike(pictures[0], (QdRect){166, 100, 10, 10}, pictures[1], (QdPoint){0, 0}));
    cairo_surface_destroy(pictures[0]);
    cairo_surface_destroy(pictures[1]);
}

TEST(a_sliver_of_a_dressed_block_shows_the_middle_tile)
{
    g_autoptr(QdLevel) level = with_sheet(
        "woods", "... ... ...",
        "<obstacles><obstacle x='1' y='0' width='0.5' height='3'/></obstacles><rulesets>"
        "<ruleset name='r' covers='wall'><key symbol='W' blocks='wall'/><group name='g'>"
        "<rule pattern='. . . / !W W . / . . .' outside='=' part='nw' tiles='1:1'/>"
        "<rule pattern='W' tiles='1:0'/></group></ruleset></rulesets><layers><layer rules='r'/></layers>");
    g_autoptr(cairo_surface_t) sliver = paint_all(level, (QdLevelView){0});
    qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), qd_level_bounds(level), QD_WALL);
    g_autoptr(cairo_surface_t) solid = paint_all(level, (QdLevelView){0});
    assert_int_equal(pixel_at(sliver, CELL + 1, CELL + 2), pixel_at(solid, CELL + 2, CELL + 2));
}

static void check_theme(const QdSchema *schema, size_t index)
{
    const QdLevel *sample = qd_game_theme_sample(schema, index);
    const QdItem *theme = qd_level_get(sample, QD_THEMES, 0);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_check(sample, problems);
    g_autofree char *said = problems_text(problems);
    assert_string_equal(said, "");
    assert_string_equal(qd_item_text(theme, &qd_prop_name), qd_game_theme_name(schema, index));
    g_autoptr(GArray) decorations = qd_tile_list_parse(qd_item_text(theme, &qd_prop_palette));
    assert_true(decorations->len >= 20);
    assert_true(qd_level_count(sample, QD_RULESETS) > 0);
    // Any level may choose it, and has none of the sample's own things.
    assert_int_equal(qd_level_count(sample, QD_PICTURES) + qd_level_count(sample, QD_SHEETS), 0);
    g_autofree char *prefix = g_strconcat(qd_game_theme_name(schema, index), "/", NULL);
    QD_FOR_ITEMS(QdItem, ruleset, sample, QD_RULESETS)
        assert_true(g_str_has_prefix(qd_item_text(ruleset, &qd_prop_name), prefix));
}

TEST(each_game_with_terrain_has_three_sound_themes)
{
    static const char *const GAMES[] = {"blast", "woods", "clockwork"};
    for (size_t n = 0; n < G_N_ELEMENTS(GAMES); n++) {
        g_autoptr(QdLevel) level = make_level(GAMES[n], ".", "");
        const QdSchema *schema = qd_level_schema(level);
        assert_true(qd_game_count_themes(schema) >= 3);
        for (size_t i = 0; i < qd_game_count_themes(schema); i++)
            check_theme(schema, i);
        for (uint32_t number = 0; number < qd_game_count_tiles(schema); number++) {
            for (uint32_t frame = 0; frame < qd_game_tile(schema, number)->n_frames; frame++)
                assert_true(qd_drawing_exists(qd_game_tile(schema, number)->drawings[frame]));
        }
    }
}

TEST(baking_keeps_the_blocks_covered_that_were_though_their_tiles_lie_elsewhere)
{
    static const char *const OFFSETS[] = {"offset-x='16'", "offset-y='-20'", "min-x='2' max-x='6'",
                                          "offset-x='4'"};
    for (size_t i = 0; i < G_N_ELEMENTS(OFFSETS); i++) {
        g_autofree char *rest = g_strdup_printf(
            BARE "<rulesets><ruleset name='r' covers='wall'><key symbol='W' blocks='wall'/><group>"
                 "<rule pattern='. . . / !W W . / . . .' tiles='1:2' %s/></group></ruleset></rulesets>"
                 "<layers><layer rules='r'/></layers>",
            OFFSETS[i]);
        g_autoptr(QdLevel) level = with_sheet("blast", ".... .... .##. ....", rest);
        g_autoptr(cairo_surface_t) before = paint_all(level, (QdLevelView){0});
        assert_true(qd_layer_bake(level, 0, NULL));
        g_autoptr(cairo_surface_t) after = paint_all(level, (QdLevelView){0});
        assert_true(are_alike(before, pixels_of(qd_level_bounds(level)), after, (QdPoint){0, 0}));
    }
}

TEST(baked_trees_overhang_their_neighbours_as_before)
{
    g_autoptr(QdLevel) level = make_level(
        "woods", "...... .####. .####. .####. ......",
        "<rulesets><ruleset name='r' grid='32' covers='wall'><key symbol='W' blocks='wall'/><group>"
        "<rule pattern='!W' tiles='67 68' min-x='-3' max-x='0' min-y='-3' max-y='0'/>"
        "<rule pattern='W' tiles='68' stop='false'/><rule pattern='W' tiles='69'/>"
        "</group></ruleset></rulesets><layers><layer rules='r'/></layers>");
    g_autoptr(cairo_surface_t) before = paint_all(level, (QdLevelView){0});
    assert_true(qd_layer_bake(level, 0, NULL));
    g_autoptr(cairo_surface_t) after = paint_all(level, (QdLevelView){0});
    assert_true(are_alike(before, pixels_of(qd_level_bounds(level)), after, (QdPoint){0, 0}));
}

RUN_TESTS(CASE(after_any_edits_the_kept_picture_equals_a_fresh_one), CASE(a_baked_layer_looks_the_same),
          CASE(pixel_art_has_only_its_own_colours_at_every_zoom),
          CASE(animated_tiles_and_skins_show_their_frames_in_turn_even_from_the_cache),
          CASE(a_picture_cut_from_a_sheet_is_those_tiles),
          CASE(a_layer_slides_at_its_share_of_the_camera_and_repeats),
          CASE(a_layer_that_is_hidden_in_the_editor_still_plays), CASE(a_lamp_lifts_the_dark_round_it),
          CASE(every_repeat_of_a_glowing_decoration_shines),
          CASE(in_play_the_neighbour_of_a_block_that_goes_gets_an_edge),
          CASE(an_obstacle_off_the_grid_keeps_its_blocks_look),
          CASE(a_sliver_of_a_dressed_block_shows_the_middle_tile),
          CASE(each_game_with_terrain_has_three_sound_themes),
          CASE(baking_keeps_the_blocks_covered_that_were_though_their_tiles_lie_elsewhere),
          CASE(baked_trees_overhang_their_neighbours_as_before))
