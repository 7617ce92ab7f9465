#include "controllers/blast.h"
#include "games/blast/state.h"
#include "support.h"

// Returns the tick's first verb, or -1.
static int steer_once(QdSession *game, QdSeatController *controller)
{
    QdCommands commands;
    qd_seat_controller_take_commands(controller, &commands);
    assert_true(qd_session_send(game, &commands, NULL));
    assert_true(qd_session_step(game, NULL));
    return commands.length > 0 ? commands.list[0].verb : -1;
}

TEST(keys_fall_back_to_a_held_one_and_a_short_tap_counts)
{
    g_autoptr(QdLevel) level = make_level(
        "blast", "... ...",
        "<objects><object type='player' x='0' y='0'/><object type='player' x='2' y='1'/></objects>");
    g_autoptr(QdSession) game = qd_session_new(level, 1);
    QdSeatController *controller = qd_seat_controller_new(&qd_blast_controller, game, 1);
    qd_pad_press(&controller->pad, QD_BUTTON_RIGHT);
    assert_int_equal(steer_once(game, controller), QD_EAST);
    assert_int_equal(steer_once(game, controller), -1);
    qd_pad_press(&controller->pad, QD_BUTTON_DOWN);
    qd_pad_release(&controller->pad, QD_BUTTON_DOWN);
    assert_int_equal(steer_once(game, controller), QD_SOUTH);
    assert_int_equal(steer_once(game, controller), QD_EAST);
    qd_pad_release(&controller->pad, QD_BUTTON_RIGHT);
    assert_int_equal(steer_once(game, controller), QD_BLAST_STOP);
    qd_seat_controller_free(controller);
}

RUN_TESTS(CASE(keys_fall_back_to_a_held_one_and_a_short_tap_counts))
