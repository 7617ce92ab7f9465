#include "cairo/level-picture.h"
#include "level-looks.h"
#include "support.h"

#define GREEN 0xff00ff00
#define SKINS(attributes, skins)                                                                             \
    "<settings theme='t'/><pictures><picture name='green' colours='#00ff00'><row>0</row></picture>"          \
    "<picture name='red' colours='#ff0000'><row>0</row></picture></pictures>"                                \
    "<themes><theme name='t' " attributes ">" skins "</theme></themes>"
#define FLOOR "<skin block='empty' picture='green'/>"
#define RED_ON_SECOND "<layers><layer><decoration picture='red' x='1.5' y='1'/></layer></layers>"

enum {
    CELL = 32
};

static uint32_t pixel_at(cairo_surface_t *picture, int x, int y)
{
    cairo_surface_flush(picture);
    return ((const uint32_t *)cairo_image_surface_get_data(
        picture))[y * cairo_image_surface_get_width(picture) + x];
}

TEST(a_floor_skin_lies_under_the_layers_and_under_other_blocks)
{
    static const char *const RESTS[] = {SKINS("", FLOOR) RED_ON_SECOND,
                                        SKINS("sky='#0000ff'", FLOOR) RED_ON_SECOND};
    for (size_t i = 0; i < G_N_ELEMENTS(RESTS); i++) {
        g_autoptr(QdLevel) level = make_level("woods", "../", RESTS[i]);
        g_autoptr(cairo_surface_t) picture = qd_picture_new(level, CELL, NULL, 0, NULL);
        assert_int_equal(pixel_at(picture, CELL / 2, CELL - 2), GREEN);
        assert_int_equal(pixel_at(picture, CELL + CELL / 2, CELL - 2), 0xffff0000);
        assert_int_equal(pixel_at(picture, 3 * CELL - 2, CELL - 2), GREEN);
    }
}

TEST(a_skinned_player_wears_no_hat)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "..", SKINS("", "<skin drawing='blast/player' picture='green'/>"));
    const QdLook look = qd_avatar_look(level, 1);
    assert_non_null(look.sprites[0].sheet);
    assert_true(qd_sprite_is_blank(&look.sprites[1]));
}

TEST(the_bombs_skin_leaves_the_bonus_alone)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "..", SKINS("", "<skin drawing='blast/bomb' picture='red'/>"));
    const QdLook look =
        qd_look_skinned((QdLook){{{.name = "blast/bomb-hot"}, {.name = "blast/bomb-bonus"}}}, level);
    assert_non_null(look.sprites[0].sheet);
    assert_string_equal(look.sprites[1].name, "blast/bomb-bonus");
}

TEST(the_top_of_a_lifts_skin_is_where_its_riders_stand)
{
    g_autoptr(QdLevel) level = make_level(
        "clockwork", "... ...",
        "<settings theme='t'/><objects><object type='lift' x='1' y='0'/></objects>"
        "<pictures><picture name='plank' size='2' colours='#00ff00'><row>00000000</row></picture></pictures>"
        "<themes><theme name='t' sky='#0000ff'><skin drawing='clockwork/lift' "
        "picture='plank'/></theme></themes>");
    g_autoptr(cairo_surface_t) picture = qd_picture_new(level, CELL, NULL, 0, NULL);
    const int deck = CELL * 10 / 16;
    assert_int_equal(pixel_at(picture, CELL + CELL / 2, deck), GREEN);
    assert_int_equal(pixel_at(picture, CELL + CELL / 2, deck - 1), 0xff0000ff);
}

TEST(art_on_the_crate_does_not_give_away_what_a_crate_hides)
{
    static const char *const RESTS[] = {
        SKINS("", "<skin block='crumbling' picture='green'/>"),
        SKINS("", "") "<rulesets><ruleset name='r' covers='crumbling*'><key symbol='C' blocks='crumbling*'/>"
                      "<group name='g'><rule pattern='C' tiles='0:1'/></group></ruleset></rulesets>"
                      "<layers><layer rules='r'/></layers>"};
    for (size_t i = 0; i < G_N_ELEMENTS(RESTS); i++) {
        g_autoptr(QdLevel) level = make_level("blast", "..", RESTS[i]);
        const QdSprite crate = qd_block_look(level, qd_level_block(level, QD_CRUMBLING)).sprites[0];
        assert_int_not_equal(g_strcmp0(crate.name, "blast/crate"), 0);
        for (const char *symbol = "BRX"; *symbol != '\0'; symbol++) {
            const QdSprite other = qd_block_look(level, qd_level_block(level, (gunichar)*symbol)).sprites[0];
            assert_true(other.sheet == crate.sheet && other.name == crate.name);
        }
    }
}

RUN_TESTS(CASE(art_on_the_crate_does_not_give_away_what_a_crate_hides),
          CASE(a_floor_skin_lies_under_the_layers_and_under_other_blocks),
          CASE(a_skinned_player_wears_no_hat), CASE(the_bombs_skin_leaves_the_bonus_alone),
          CASE(the_top_of_a_lifts_skin_is_where_its_riders_stand))
