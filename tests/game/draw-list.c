#include "cairo/backend.h"
#include "draw-items.h"
#include "games/list.h"
#include "renderers.h"
#include "sim/registry.h"
#include "support.h"

enum {
    SIDE = 32
};

#define RED QD_RGB(0xff0000)
#define BLUE QD_RGB(0x0000ff)

static QdColour colour_at(const QdDrawList *list, QdPoint pixel)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    qd_draw_list_paint(list, cr, sprites);
    cairo_surface_flush(surface);
    return ((const QdColour *)cairo_image_surface_get_data(surface))[pixel.y * SIDE + pixel.x];
}

TEST(a_clip_and_a_transform_last_until_their_pop)
{
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    qd_draw_push_clip(list, (QdRect){0, 0, 12, SIDE});
    qd_draw_push_transform(list, (QdTransform){{10, 10}, 0, {4, 4}});
    qd_draw_box(list, (QdRect){0, 0, 1, 1}, RED, 1);
    qd_draw_pop(list);
    qd_draw_pop(list);
    qd_draw_box(list, (QdRect){20, 0, 1, 1}, BLUE, 1);
    assert_int_equal(colour_at(list, (QdPoint){11, 13}), RED);
    assert_int_equal(colour_at(list, (QdPoint){12, 13}), 0);
    assert_int_equal(colour_at(list, (QdPoint){9, 10}), 0);
    assert_int_equal(colour_at(list, (QdPoint){20, 0}), BLUE);
}

TEST(a_ring_has_a_hole_and_a_later_fill_has_none)
{
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    for (int x = 0; x <= 16; x += 16) {
        qd_outline_rect(list, (QdVector){x, 0}, (QdVector){12, 12});
        qd_outline_rect(list, (QdVector){x + 4, 4}, (QdVector){4, 4});
        (x == 0 ? qd_draw_ring : qd_draw_fill)(list, RED, 1);
    }
    assert_int_equal(colour_at(list, (QdPoint){1, 1}), RED);
    assert_int_equal(colour_at(list, (QdPoint){5, 5}), 0);
    assert_int_equal(colour_at(list, (QdPoint){21, 5}), RED);
}

TEST(an_outline_can_be_filled_and_then_edged)
{
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    qd_outline_rect(list, (QdVector){8, 8}, (QdVector){16, 16});
    qd_draw_fill(list, RED, 1);
    qd_outline_again(list);
    qd_draw_stroke(list, BLUE, 1, (QdPen){.width = 2});
    assert_int_equal(colour_at(list, (QdPoint){16, 16}), RED);
    assert_int_equal(colour_at(list, (QdPoint){7, 16}), BLUE);
}

TEST(a_list_keeps_the_level_as_it_was_when_drawn)
{
    QdLevel *level = qd_game_default_level(&qd_blast);
    const QdCamera camera = {.cell = SIDE};
    const QdRect view = {0, 0, SIDE, SIDE};
    g_autoptr(QdDrawList) before = qd_draw_list_new();
    g_autoptr(QdDrawList) after = qd_draw_list_new();
    qd_draw_tiles(before, level, &camera, view);
    const QdColour wall = colour_at(before, (QdPoint){16, 16});
    qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), (QdPoint){0, 0}, QD_CRUMBLING);
    qd_draw_tiles(after, level, &camera, view);
    qd_level_free(level);
    assert_int_equal(colour_at(before, (QdPoint){16, 16}), wall);
    assert_int_not_equal(colour_at(after, (QdPoint){16, 16}), wall);
}

TEST(every_scene_fills_a_list_without_a_back_end)
{
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        g_autoptr(QdLevel) level = qd_game_default_level(*game);
        g_autoptr(QdSession) session = scripted_session(level, "");
        const QdSceneRenderer *renderer = &qd_renderer_of(level)->scene;
        QdScene *scene = renderer->create(session, &(QdAudience){0});
        g_autoptr(QdDrawList) list = qd_draw_list_new();
        renderer->draw(scene, &(QdFrame){list, {0, 0, 800, 600}, .scale = 1, .blend = 1});
        assert_true(list->items->len > 0);
        assert_int_equal(list->depth, 0);
        assert_int_equal(list->outline, list->parts->len);
        renderer->free(scene);
    }
}

RUN_TESTS(CASE(a_clip_and_a_transform_last_until_their_pop),
          CASE(a_ring_has_a_hole_and_a_later_fill_has_none), CASE(an_outline_can_be_filled_and_then_edged),
          CASE(a_list_keeps_the_level_as_it_was_when_drawn),
          CASE(every_scene_fills_a_list_without_a_back_end))
