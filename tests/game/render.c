#include "art/built-in.h"
#include "cairo/backend.h"
#include "cairo/level-cache.h"
#include "games/blast/blast.h"
#include "level-looks.h"
#include "level/art-properties.h"
#include "list.h"
#include "support.h"
#include "toy/toy.h"

static QdLevel *arena(void)
{
    const QdRecipe recipe = {41, 33, 1, {60, 100}};
    return qd_blast.generators->generate(&recipe);
}

static const uint32_t *pixels_of(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    return (const uint32_t *)cairo_image_surface_get_data(surface);
}

TEST(no_zoom_leaves_a_seam)
{
    static const double CELLS[] = {0.3, 1, 2, 7, 8, 11, 23, 64, 131};
    g_autoptr(QdLevel) level = arena();
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(QdLevelCache) cache = qd_level_cache_new(sprites);
    const QdRect view = {0, 0, 600, 400};
    for (size_t i = 0; i < G_N_ELEMENTS(CELLS); i++) {
        const QdCamera camera = {CELLS[i], {-3, -5}};
        g_autoptr(cairo_surface_t) surface =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
        g_autoptr(cairo_t) cr = cairo_create(surface);
        qd_level_cache_draw(cache, cr, level, &camera, view, &(QdLevelView){0}, 1);
        const QdRect covered = qd_rect_intersect(qd_camera_pixels(&camera, qd_level_bounds(level)), view);
        const uint32_t *pixels = pixels_of(surface);
        QD_FOR_CELLS(pixel, covered)
            assert_int_equal(pixels[qd_rect_index(view, pixel)] >> 24, 0xff);
    }
}

TEST(the_cache_shows_every_edit_as_a_fresh_drawing_would)
{
    QdRandom random = qd_random_new(6, 0);
    g_autoptr(QdLevel) level = arena();
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(QdLevelCache) cache = qd_level_cache_new(sprites);
    const QdRect view = {0, 0, 420, 340};
    for (int round = 0; round < rounds(60); round++) {
        const QdCamera camera = {round / 30 % 2 == 0 ? 10 : 3, {qd_random_below(&random, 9), 0}};
        const QdPoint cell = {qd_random_below(&random, 41), qd_random_below(&random, 33)};
        if (round % 3 == 0)
            qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell, QD_WALL);
        else if (round % 3 == 1)
            ((QdObject *)qd_level_edit(level, QD_OBJECTS, (size_t)round % 4))->cell = cell;
        else
            qd_level_add_obstacle(level, QD_EMPTY,
                                  qd_rect_scale((QdRect){cell.x, cell.y, 3, 2}, QD_SIXTEENTHS));
        g_autoptr(cairo_surface_t) cached =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
        g_autoptr(cairo_surface_t) fresh =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
        g_autoptr(cairo_t) to_cached = cairo_create(cached);
        g_autoptr(cairo_t) to_fresh = cairo_create(fresh);
        qd_level_cache_draw(cache, to_cached, level, &camera, view, &(QdLevelView){0}, 1);
        qd_paint_level(to_fresh, sprites, level, &camera, view);
        assert_int_equal(memcmp(pixels_of(cached), pixels_of(fresh), qd_rect_area(view) * sizeof(uint32_t)),
                         0);
    }
}

TEST(a_backdrop_shows_at_any_zoom_and_in_the_swatch_of_air)
{
    static const double CELLS[] = {0.5, 3, 8};
    g_autoptr(QdLevel) level =
        make_level("clockwork", "................ ................ ................ ................",
                   "<pictures><picture name='red' colours='#ff0000'><row>0</row></picture></pictures>"
                   "<themes><theme name='own' sky='#0000ff'><layer repeat-x='true' every-x='8'>"
                   "<decoration picture='red' x='4' y='8' size='8'/></layer></theme></themes>");
    qd_item_set_text(qd_level_edit(level, QD_SETTINGS, 0), &qd_prop_theme, "own");
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    for (size_t i = 0; i < G_N_ELEMENTS(CELLS); i++) {
        const QdCamera camera = {CELLS[i], {-(int32_t)(12 * CELLS[i]), -1}};
        g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
        g_autoptr(cairo_t) cr = cairo_create(surface);
        qd_paint_level(cr, sprites, level, &camera, (QdRect){0, 0, 1, 1});
        assert_int_equal(*pixels_of(surface), 0xffff0000);
    }
    const QdLook air = qd_block_palette_look(level, qd_level_block(level, QD_EMPTY));
    assert_int_equal(qd_sprites_average(sprites, &air, 0), 0xffff0000);
}

TEST(a_tile_that_cannot_be_found_is_a_placeholder)
{
    g_autoptr(QdLevel) level =
        make_level("blast", ".", "<sheets><sheet number='1' file='gone.png'/></sheets>");
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    assert_string_equal(qd_tile_sprite(level, qd_tile_pack((QdTile){.sheet = 1})).name, "common/missing");
    assert_string_equal(qd_tile_sprite(level, qd_tile_pack((QdTile){.number = 999})).name, "common/missing");
    for (uint32_t number = 0; number < qd_game_count_tiles(qd_level_schema(level)); number++) {
        const QdSprite sprite = qd_tile_sprite(level, qd_tile_pack((QdTile){.number = number}));
        assert_int_not_equal(qd_sprites_average(sprites, &(QdLook){{sprite}}, 0), 0);
    }
}

TEST(a_turned_drawing_is_all_there)
{
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(QdLevel) level = arena();
    for (uint32_t number = 0; number <= qd_game_count_tiles(qd_level_schema(level)); number++) {
        const QdGameTile *tile = qd_game_tile(qd_level_schema(level), number);
        const char *drawing = tile != NULL ? tile->drawings[0] : "blast/player-east";
        for (int turn = 1; turn < 8; turn++)
            assert_int_equal(
                qd_sprites_average(sprites, &(QdLook){{{.name = drawing, .turn = (QdTurn)turn}}}, 0),
                qd_sprites_average(sprites, &(QdLook){{{.name = drawing}}}, 0));
    }
}

TEST(every_game_has_a_cover_lessons_and_a_loop_of_music)
{
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    for (const QdRenderer *const *renderer = qd_all_renderers(); *renderer != NULL; renderer++) {
        // The toy shows how little a game needs, and is not shipped.
        if ((*renderer)->schema == &toy_schema)
            continue;
        assert_non_null((*renderer)->soundtrack->tunes);
        g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 50, 60);
        g_autoptr(cairo_t) cr = cairo_create(surface);
        g_autoptr(QdDrawList) list = qd_draw_list_new();
        (*renderer)->introduction.draw_cover(&(QdFrame){list, {0, 0, 50, 60}});
        qd_draw_list_paint(list, cr, sprites);
        cairo_surface_flush(surface);
        const QdColour *pixels = (const QdColour *)cairo_image_surface_get_data(surface);
        assert_true(pixels[0] >> 24 == 0xff && pixels[50 * 60 - 1] >> 24 == 0xff);
        assert_non_null((*renderer)->introduction.lessons);
        // Clockwork teaches each move where it is needed.
        assert_int_equal((*renderer)->introduction.tutorial == NULL,
                         strcmp((*renderer)->schema->name, "clockwork") == 0);

        static QdSynth synth;
        static float samples[QD_SAMPLE_RATE];
        assert_true(qd_synth_set_tune(&synth, (*renderer)->soundtrack->tunes));
        assert_in_range(synth.steps * synth.samples_per_step / QD_SAMPLE_RATE, 20, 60);
        for (int volume = 0; volume <= 1; volume++) {
            synth.music_volume = volume;
            qd_synth_fill(&synth, samples, G_N_ELEMENTS(samples));
            float peak = 0;
            for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
                peak = MAX(peak, samples[i]);
            assert_true(volume == 0 ? peak == 0 : peak > 0.1 && peak < 0.9);
        }
    }
}

TEST(a_kept_tilt_looks_like_one_drawn_afresh)
{
    const QdSprite sprite = {.name = "briscola/back"};
    const QdRect view = {0, 0, 160, 160};
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    for (int tenths = -3; tenths < 20; tenths += 4) {
        g_autoptr(cairo_surface_t) kept =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
        g_autoptr(cairo_surface_t) fresh =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
        g_autoptr(cairo_t) plain = cairo_create(kept);
        g_autoptr(cairo_t) turned = cairo_create(fresh);
        qd_sprites_draw_tilted(sprites, plain, &sprite, (QdPoint){80, 80}, 64, tenths / 10.0);
        cairo_translate(turned, 80, 80);
        cairo_rotate(turned, tenths / 10.0);
        qd_sprites_draw(sprites, turned, &sprite, (QdPoint){-32, -52}, 64, 1);
        assert_int_equal(pixels_of(kept)[qd_rect_index(view, (QdPoint){80, 80})] >> 24, 0xff);
        // Two filterings may round a channel differently.
        for (int i = 0; i < view.width * view.height; i++)
            assert_true(abs((int)(pixels_of(kept)[i] & 0xff) - (int)(pixels_of(fresh)[i] & 0xff)) <= 4);
    }
}

RUN_TESTS(CASE(a_backdrop_shows_at_any_zoom_and_in_the_swatch_of_air),
          CASE(a_kept_tilt_looks_like_one_drawn_afresh),
          CASE(every_game_has_a_cover_lessons_and_a_loop_of_music), CASE(a_turned_drawing_is_all_there),
          CASE(no_zoom_leaves_a_seam), CASE(the_cache_shows_every_edit_as_a_fresh_drawing_would),
          CASE(a_tile_that_cannot_be_found_is_a_placeholder))
