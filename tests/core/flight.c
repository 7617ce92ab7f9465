#include "woods-support.h"

#include "edit/structure.h"
#include "path/region.h"

#include <math.h>

// Where the first `count` contacts are, in cells.
static char *contacts(const char *rows, const char *obstacles, double degrees, int speed, int count)
{
    g_autofree char *rest = g_strdup_printf("<obstacles>%s</obstacles>", obstacles);
    g_autoptr(QdLevel) level = woods_level(rows, rest);
    g_autoptr(QdWoodsState) state = qd_woods_state_new(level);
    QdMissile missile = qd_missile_new(state->hero.at, QD_FIXED(degrees), speed * QD_FIXED_ONE, count - 1);
    GString *text = g_string_new(NULL);
    for (QdLeg leg = {0}; leg.end < QD_LEG_SPLIT;) {
        leg = qd_missile_fly(&missile, &state->terrain);
        if (leg.end != QD_LEG_RESTED)
            g_string_append_printf(text, "%s%g,%g", text->len > 0 ? " " : "",
                                   (double)leg.to.x / QD_WOODS_CELL, (double)leg.to.y / QD_WOODS_CELL);
    }
    return g_string_free(text, FALSE);
}

static void assert_contacts(const char *rows, const char *obstacles, double degrees, const char *expected)
{
    g_auto(GStrv) each = g_strsplit(expected, " ", -1);
    for (int speed = 1; speed <= 600; speed += speed < 4 ? 1 : 149) {
        g_autofree char *found = contacts(rows, obstacles, degrees, speed, (int)g_strv_length(each));
        assert_string_equal(found, expected);
    }
}

TEST(a_shot_at_a_corner_rebounds)
{
    assert_contacts("H.. ... ...", "", 45, "3,3 0,0");
    assert_contacts("H.. ... ..#", "", 45, "2,2 0,0");
    assert_contacts("H.. ..# .#.", "", 45, "2,2 0,0");
    assert_contacts("H... ..#. .... ....", "", 45, "2,2 0,4");
    assert_contacts("H...", "<obstacle x='3' y='0.5' width='1' height='0.25'/>", 0, "3,0.5 0,0.5");
    assert_contacts("H...", "<obstacle x='3' y='0.25' width='1' height='0.25'/>", 0, "3,0.5 0,0.5");
}

TEST(a_seam_is_a_flat_wall)
{
    assert_contacts("H.... ..... #####", "", 45, "2,2 4,0 5,1");
    assert_contacts("H.... ..... ##xx#", "", 45, "2,2 4,0 5,1");
}

TEST(the_thinnest_wall_stops_the_fastest_shot_and_water_stops_none)
{
    assert_contacts("H~,.....", "<obstacle x='5.3125' y='0' width='0.0625' height='1'/>", 0,
                    "5.3125,0.5 0,0.5 5.3125,0.5");
    assert_contacts("H.#.", "<obstacle x='2' y='0.25' width='1' height='0.5' block='empty'/>", 0, "4,0.5");
}

TEST(mirrors_turn_a_shot_also_where_two_meet_and_moss_swallows_it)
{
    assert_contacts("H.\\ ... ../", "", 0, "2.5,0.5 2.5,2.5 0,2.5");
    assert_contacts("H../ ../. ./.. /...", "", 45, "2,2 0,0");
    assert_contacts("H... .\\.. ....", "", 45, "1,1 0,0");
    g_autofree char *swallowed = contacts("H.m.", "", 0, 16, 5);
    assert_string_equal(swallowed, "2,0.5");
}

typedef struct {
    QdRect all;
    uint8_t *kinds;
    uint8_t *room; ///< 2 in the sixteenths that are joined, side to side, to the start.
} Truth;

static Truth truth_for(const QdLevel *level, QdPoint cell)
{
    Truth truth = {qd_rect_scale(qd_level_bounds(level), QD_SIXTEENTHS), paint_sixteenths(level),
                   paint_sixteenths(level)};
    for (size_t i = 0; i < qd_rect_area(truth.all); i++)
        truth.room[i] = truth.kinds[i] >= QD_WOODS_WALL;
    qd_region_flood(truth.room, truth.all, qd_middle_of(cell), 2);
    return truth;
}

// Counts the sixteenths round a place that are the shot's room, or that can turn it.
static int count_round(const Truth *truth, QdPoint at, bool turning)
{
    const QdRect near = qd_rect_coarsen(qd_woods_square(at, 2), QD_WOODS_SIXTEENTH);
    int count = 0;
    QD_FOR_CELLS(spot, near) {
        if (!qd_rect_contains(truth->all, spot))
            count += turning;
        else
            count += turning ? truth->kinds[qd_rect_index(truth->all, spot)] > QD_WOODS_WATER
                             : truth->room[qd_rect_index(truth->all, spot)] == 2;
    }
    return count;
}

static void assert_leg_is_true(const Truth *truth, const QdLeg *leg, bool thoroughly)
{
    const QdPoint span = qd_point_sub(leg->to, leg->from);
    const int64_t samples = thoroughly ? 1 + qd_length(span.x, span.y) / (QD_WOODS_SIXTEENTH / 2) : 1;
    for (int64_t i = 1; i <= samples; i++) {
        if (count_round(truth,
                        (QdPoint){leg->from.x + (int32_t)(span.x * i / samples),
                                  leg->from.y + (int32_t)(span.y * i / samples)},
                        false) == 0)
            fail_msg("a shot left its room near %d, %d", leg->to.x / QD_WOODS_CELL,
                     leg->to.y / QD_WOODS_CELL);
    }
    if (leg->end != QD_LEG_RESTED && count_round(truth, leg->to, true) == 0)
        fail_msg("a shot bounced off nothing");
}

static QdFixed random_angle(QdRandom *random)
{
    return qd_random_chance(random, 40) ? QD_FIXED(45) * qd_random_below(random, 8)
                                        : qd_random_below(random, QD_FULL_TURN);
}

TEST(over_millions_of_bounces_no_shot_tunnels_rattles_or_changes_speed)
{
    QdRandom random = {1};
    for (int round = 0; round < rounds(250); round++) {
        g_autoptr(QdLevel) level =
            random_wood(&random, round % 2 == 0 ? ".......##x~" : "........##/\\", round % 9);
        g_auto(QdWoodsTerrain) terrain = qd_woods_terrain_new(level);
        const QdPoint cell = random_free_cell(&terrain.open, &random);
        if (cell.x < 0)
            continue;
        const Truth truth = truth_for(level, cell);
        for (int shot = 0; shot < 10; shot++) {
            const QdFixed degrees = random_angle(&random);
            QdMissile missile =
                qd_missile_new(qd_woods_centre(cell), degrees,
                               QD_FIXED(shot == 0 ? 60 : 600) - (int64_t)shot % 3 * 777777, 1000);
            const QdLongPoint first = missile.velocity;
            QdFraction last_bounce = {-1, 1};
            for (QdLeg leg = {0}; leg.end != QD_LEG_SPENT;) {
                leg = qd_missile_fly(&missile, &terrain);
                assert_leg_is_true(&truth, &leg, missile.bounces < 40);
                // Each bounce is strictly later than the one before, so none can repeat in place.
                if (leg.end == QD_LEG_BOUNCED &&
                    missile.clock.over * last_bounce.under <= last_bounce.over * missile.clock.under)
                    fail_msg("a shot bounced twice at one moment");
                last_bounce = missile.clock;
            }
            assert_int_equal(missile.bounces, 1000);
            assert_int_equal(missile.velocity.x * missile.velocity.x +
                                 missile.velocity.y * missile.velocity.y,
                             first.x * first.x + first.y * first.y);
        }
        g_free(truth.kinds);
        g_free(truth.room);
    }
}

// The walls become rectangles, and a scrap of mud cuts every cell between them into sixteenths.
static QdLevel *as_rectangles(const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    QdLevel *twin = qd_level_copy(level);
    g_auto(QdMask) all = qd_mask_of_rect(bounds);
    qd_obstacles_from_cells(twin, &all);
    QD_FOR_CELLS(cell, bounds) {
        if (qd_grid_get(qd_level_grid(level, QD_TERRAIN), cell) == QD_EMPTY)
            qd_level_add_obstacle(twin, ',',
                                  (QdRect){cell.x * QD_SIXTEENTHS + 3, cell.y * QD_SIXTEENTHS + 5, 4, 2});
    }
    return twin;
}

TEST(a_wall_flies_the_same_as_cells_or_rectangles_and_the_aiming_line_is_the_flight)
{
    QdRandom random = {2};
    for (int round = 0; round < rounds(150); round++) {
        g_autoptr(QdLevel) level = random_wood(&random, "........##/\\", 0);
        g_autoptr(QdLevel) twin = as_rectangles(level);
        g_auto(QdWoodsTerrain) painted = qd_woods_terrain_new(level);
        g_auto(QdWoodsTerrain) tabled = qd_woods_terrain_new(twin);
        const QdPoint from = qd_woods_centre(random_free_cell(&painted.open, &random));
        const QdFixed degrees = random_angle(&random);
        QdMissile missile =
            qd_missile_new(from, degrees, QD_FIXED(3) + qd_random_below(&random, QD_FIXED(200)), 99);
        QdMissile other = missile;
        QdRay rays[100];
        assert_int_equal(qd_missile_trace(missile, &painted, INT32_MAX, rays, 100), 100);
        for (QdLeg leg = {0}; leg.end != QD_LEG_SPENT;) {
            const int32_t bounces = missile.bounces;
            leg = qd_missile_fly(&missile, &painted);
            const QdLeg same = qd_missile_fly(&other, &tabled);
            assert_true(qd_point_equal(leg.to, same.to) && leg.end == same.end);
            assert_true(leg.end == QD_LEG_RESTED || qd_point_equal(leg.to, rays[bounces].to));
        }
    }
}

TEST(angles_are_exact_on_the_diagonals_and_close_everywhere)
{
    for (QdFixed degrees = 0; degrees < QD_FULL_TURN; degrees += QD_FIXED(0.25)) {
        const QdLongPoint vector = qd_rotate((QdLongPoint){1 << 27, 0}, degrees - QD_FULL_TURN);
        assert_true(fabs((double)vector.y - sin((double)degrees * G_PI / QD_FIXED(180)) * (1 << 27)) < 2);
        assert_true(degrees % QD_FIXED(90) != QD_FIXED(45) || ABS(vector.x) == ABS(vector.y));
        assert_true(ABS(qd_angle_of(vector) - degrees) <= 1);
    }
}

RUN_TESTS(CASE(a_shot_at_a_corner_rebounds), CASE(a_seam_is_a_flat_wall),
          CASE(the_thinnest_wall_stops_the_fastest_shot_and_water_stops_none),
          CASE(mirrors_turn_a_shot_also_where_two_meet_and_moss_swallows_it),
          CASE(over_millions_of_bounces_no_shot_tunnels_rattles_or_changes_speed),
          CASE(a_wall_flies_the_same_as_cells_or_rectangles_and_the_aiming_line_is_the_flight),
          CASE(angles_are_exact_on_the_diagonals_and_close_everywhere))
