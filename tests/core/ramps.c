#include "clockwork-support.h"

#include "edit/ramp.h"
#include "level/types.h"

TEST(a_drag_makes_one_ramp)
{
    static const char BLANK[] = "...... ...... ...... ...... ######";
    static const struct {
        QdPoint from, to;
        bool grounds;
        const char *rows;
    } RAMPS[] = {
        {{1, 3}, {3, 1}, true, "...... .../.. ../#.. ./##.. ######"},
        {{3, 1}, {1, 3}, true, "...... .../.. ../#.. ./##.. ######"},
        {{1, 3}, {4, 1}, true, "...... ..../. .../#. .ab##. ######"},
        {{0, 3}, {4, 2}, true, "...... ...... ..ab#. ab###. ######"},
        {{1, 3}, {2, 0}, true, "...... ...... ../... ./#... ######"},
        {{1, 1}, {4, 2}, true, "...... .de... .##de. .####. ######"},
        {{4, 2}, {3, 1}, false, "...... ...\\.. ...#\\. ...... ######"},
        {{4, 1}, {9, -4}, false, "...../ ..../# ...... ...... ######"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(RAMPS); i++) {
        g_autoptr(QdLevel) level = clockwork_level(BLANK, "", NULL);
        qd_level_draw_ramp(level, RAMPS[i].from, RAMPS[i].to, RAMPS[i].grounds);
        assert_rows(level, RAMPS[i].rows);
    }
    g_autoptr(QdLevel) arena = make_level("blast", "...", "");
    assert_false(qd_level_has_ramps(arena));
}

TEST(any_ramp_can_be_run_up_without_a_jump)
{
    QdRandom random = {3};
    for (int round = 0; round < rounds(40); round++) {
        g_autoptr(QdLevel) hill = qd_level_new(&qd_clockwork_schema, 30, 12);
        qd_grid_fill(qd_level_edit_grid(hill, QD_TERRAIN), (QdRect){0, 11, 30, 1}, QD_WALL);
        qd_level_add_object(hill, qd_level_find_object_type(hill, "hero", NULL), (QdPoint){0, 10});
        const QdPoint top = {random_between(&random, 10, 25), random_between(&random, 2, 10)};
        qd_level_draw_ramp(hill, (QdPoint){2, 10}, top, true);
        g_autoptr(QdClockworkState) game = qd_clockwork_state_new(hill, 1);
        hold_until(game, "r", y_of(nth(game, "hero", 0)) == top.y * 16);
    }
}

RUN_TESTS(CASE(a_drag_makes_one_ramp), CASE(any_ramp_can_be_run_up_without_a_jump))
