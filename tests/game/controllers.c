#include "briscola/scene.h"
#include "clockwork-support.h"
#include "games/blast/state.h"
#include "play-support.h"
#include "woods-support.h"
#include "woods/scene.h"

// Each game's controller, worked through a runner as the window works it.

static QdControls controls_of(const Play *play)
{
    QdControls controls;
    qd_runner_list_controls(play->runner, (QdRect){0, 0, 800, 600}, &controls);
    return controls;
}

// -1 when no control has that key.
static int32_t control_with_key(const Play *play, char key)
{
    const QdControls controls = controls_of(play);
    for (size_t i = 0; i < controls.length; i++) {
        if (controls.list[i].key == key)
            return controls.list[i].id;
    }
    return -1;
}

static void press_key(Play *play, char key)
{
    assert_int_not_equal(control_with_key(play, key), -1);
    assert_true(qd_runner_activate(play->runner, control_with_key(play, key)));
}

static void assert_caption_has(const Play *play, const char *words)
{
    const QdControls controls = controls_of(play);
    assert_contains(controls.caption, words);
}

static const QdBlastPlayer *player_of(const Play *play, int32_t seat)
{
    return &((const QdBlastState *)state_of(play))->players[seat - 1];
}

TEST(blast_walks_by_the_latest_key_and_stops_with_the_last)
{
    g_autoptr(Play) play = play_new(blast_level("...... ...... ......", "", ""), 3);
    qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
    step(play, 2);
    qd_runner_press(play->runner, 1, QD_BUTTON_DOWN);
    step(play, 2);
    assert_int_equal(player_of(play, 1)->queued, QD_SOUTH);
    qd_runner_release(play->runner, 1, QD_BUTTON_DOWN);
    step(play, 1);
    assert_true(player_of(play, 1)->queued == QD_EAST && !player_of(play, 1)->halted);
    assert_true(player_of(play, 2)->halted);
    qd_runner_release(play->runner, 1, QD_BUTTON_RIGHT);
    step(play, 1);
    assert_true(player_of(play, 1)->halted);
}

TEST(blast_carries_a_blocked_turn_on_to_the_next_opening)
{
    g_autoptr(Play) play = play_new(blast_level("...... ##.### ##.###", "", ""), 3);
    qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
    qd_runner_press(play->runner, 1, QD_BUTTON_DOWN);
    step(play, 70);
    assert_true(qd_point_equal(qd_blast_cell_of(player_of(play, 1)->position), (QdPoint){2, 2}));
}

TEST(blast_drops_one_bomb_for_a_tap_between_ticks_and_only_for_that_seat)
{
    g_autoptr(Play) play = play_new(blast_level("...... ......", "", ""), 3);
    tap(play, 2, QD_BUTTON_ACTION);
    step(play, 5);
    assert_int_equal(player_of(play, 1)->bombs_out, 0);
    assert_int_equal(player_of(play, 2)->bombs_out, 1);
    assert_int_equal(qd_session_inputs(qd_runner_session(play->runner))->len, 1);
}

static Play *start_clockwork(const char *script)
{
    return play_new(clockwork_level("............ H..........E ############",
                                    script != NULL ? "<object type='thing' x='5' y='0'/>" : "", script),
                    1);
}

static const QdClockworkState *clockwork_of(const Play *play)
{
    return state_of(play);
}

TEST(clockwork_obeys_the_later_of_left_and_right)
{
    g_autoptr(Play) play = start_clockwork(NULL);
    qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
    qd_runner_press(play->runner, 1, QD_BUTTON_LEFT);
    step(play, 1);
    assert_int_equal(clockwork_of(play)->held, 1U << QD_KEY_LEFT);
    qd_runner_release(play->runner, 1, QD_BUTTON_LEFT);
    step(play, 1);
    assert_int_equal(clockwork_of(play)->held, 1U << QD_KEY_RIGHT);
}

TEST(clockwork_loses_no_press_that_falls_between_ticks)
{
    g_autoptr(Play) play = start_clockwork(NULL);
    tap(play, 1, QD_BUTTON_SECOND);
    qd_runner_press(play->runner, 1, QD_BUTTON_ACTION);
    step(play, 1);
    assert_int_equal(clockwork_of(play)->pressed, 1U << QD_KEY_GRAB | 1U << QD_KEY_JUMP);
    step(play, 1);
    assert_true(clockwork_of(play)->pressed == 0 && clockwork_of(play)->held == 1U << QD_KEY_JUMP);
    qd_runner_release(play->runner, 1, QD_BUTTON_ACTION);
    qd_runner_press(play->runner, 1, QD_BUTTON_ACTION);
    step(play, 1);
    assert_int_equal(clockwork_of(play)->pressed, 1U << QD_KEY_JUMP);
}

TEST(clockwork_shows_a_hint_until_a_script_goes_wrong)
{
    g_autoptr(Play) play = start_clockwork("object thing { on after 0.1 { vx = 1 / 0 } }");
    assert_caption_has(play, "Run with {left} and {right}.");
    step(play, 10);
    assert_caption_has(play, "divided by zero");
}

enum {
    CELL_PIXELS = 10
};

// What drawing a frame tells the scene.
static void place_camera(Play *play)
{
    ((QdWoodsScene *)qd_runner_scene(play->runner))->camera = (QdCamera){CELL_PIXELS};
}

static Play *start_woods(uint32_t people)
{
    Play *play = play_new(woods_level("G........ ......... ....H.... ......... ........R", ""), people);
    place_camera(play);
    return play;
}

static const QdWoodsState *woods_of(const Play *play)
{
    return state_of(play);
}

// As the scene has it, which is what gets drawn.
static const QdWoodsHand *hand_of(const Play *play)
{
    return ((const QdWoodsScene *)qd_runner_scene(play->runner))->hand;
}

static void click(Play *play, QdPoint cell)
{
    const QdVector pixel = {(cell.x + 0.5) * CELL_PIXELS, (cell.y + 0.5) * CELL_PIXELS};
    qd_runner_point(play->runner, QD_POINTER_PRESSED, pixel);
    qd_runner_point(play->runner, QD_POINTER_RELEASED, pixel);
}

static int count_shots(const Play *play)
{
    const QdInputs *inputs = qd_session_inputs(qd_runner_session(play->runner));
    int count = 0;
    for (guint i = 0; i < inputs->len; i++)
        count += g_array_index(inputs, QdInput, i).command.verb == QD_WOODS_FIRE;
    return count;
}

TEST(woods_fires_once_for_a_click_and_towards_it)
{
    g_autoptr(Play) play = start_woods(1);
    click(play, (QdPoint){4, 4});
    step(play, 100);
    assert_int_equal(count_shots(play), 1);
    assert_int_equal(woods_of(play)->hero.aim, QD_FIXED(90));
}

TEST(woods_keeps_firing_until_the_button_is_let_go_even_in_a_pause)
{
    g_autoptr(Play) play = start_woods(1);
    qd_runner_point(play->runner, QD_POINTER_PRESSED, (QdVector){5, 5});
    step(play, 100);
    const int shots = count_shots(play);
    assert_true(shots > 1);
    qd_runner_set_running(play->runner, false);
    qd_runner_point(play->runner, QD_POINTER_RELEASED, (QdVector){5, 5});
    click(play, (QdPoint){4, 4});
    qd_runner_set_running(play->runner, true);
    step(play, 100);
    assert_int_equal(count_shots(play), shots);
}

TEST(woods_aims_by_stick_and_keys_until_the_pointer_really_moves)
{
    g_autoptr(Play) play = start_woods(1);
    assert_true(qd_runner_aim(play->runner, 1, 30));
    tap(play, 1, QD_BUTTON_SECOND);
    step(play, 2);
    assert_float_equal(hand_of(play)->degrees, 30.5, 0.1);
    qd_runner_press(play->runner, 1, QD_BUTTON_SECOND);
    step(play, 30);
    assert_true(hand_of(play)->degrees > 100);
    qd_runner_point(play->runner, QD_POINTER_MOVED, (QdVector){5, 5});
    qd_runner_point(play->runner, QD_POINTER_MOVED, (QdVector){5, 5});
    assert_false(hand_of(play)->aims_by_pointer);
    qd_runner_point(play->runner, QD_POINTER_MOVED, (QdVector){6, 5});
    assert_true(hand_of(play)->aims_by_pointer);
}

TEST(woods_places_an_ally_by_keys_without_walking_or_shooting)
{
    g_autoptr(Play) play = start_woods(1);
    const QdPoint hero = woods_of(play)->hero.at;
    press_key(play, '1');
    tap(play, 1, QD_BUTTON_RIGHT);
    tap(play, 1, QD_BUTTON_RIGHT);
    step(play, 1);
    qd_runner_press(play->runner, 1, QD_BUTTON_ACTION);
    step(play, 30);
    assert_int_equal(woods_of(play)->allies->len, 1);
    assert_true(qd_point_equal(g_array_index(woods_of(play)->allies, QdAlly, 0).cell, (QdPoint){6, 2}));
    assert_true(qd_point_equal(woods_of(play)->hero.at, hero));
    assert_int_equal(hand_of(play)->holding, QD_HOLDING_SLING);
    assert_int_equal(count_shots(play), 0);
}

TEST(woods_repeats_a_held_cursor_key_as_far_as_the_edge)
{
    g_autoptr(Play) play = start_woods(1);
    press_key(play, '1');
    qd_runner_press(play->runner, 1, QD_BUTTON_LEFT);
    step(play, 10);
    assert_int_equal(hand_of(play)->cursor.x, 3);
    step(play, 60);
    assert_int_equal(hand_of(play)->cursor.x, 0);
}

TEST(woods_keeps_a_refused_ally_in_hand_and_says_why_for_a_while)
{
    g_autoptr(Play) play = start_woods(1);
    press_key(play, '1');
    step(play, 10);
    click(play, (QdPoint){8, 4});
    frame(play, 0);
    assert_int_equal(play->tones, 1);
    assert_ptr_equal(play->last_tone, &qd_renderer_of(qd_session_level(qd_runner_session(play->runner)))
                                           ->soundtrack->effects[QD_SOUND_REFUSED]
                                           .tone);
    assert_int_equal(hand_of(play)->holding, QD_SHOOTER);
    const QdControls refused = controls_of(play);
    assert_null(strstr(refused.caption, "The shooter fires"));
    step(play, 4 * QD_WOODS_TICKS_PER_SECOND);
    assert_caption_has(play, "The shooter fires");
    assert_int_equal(woods_of(play)->allies->len, 0);
    click(play, (QdPoint){8, 4});
    qd_runner_seek(play->runner, 0);
    assert_caption_has(play, "The shooter fires");
    qd_runner_point(play->runner, QD_POINTER_CANCELLED, (QdVector){0, 0});
    assert_int_equal(hand_of(play)->holding, QD_HOLDING_SLING);
}

TEST(woods_calls_a_wave_and_doubles_the_speed)
{
    g_autoptr(Play) play = start_woods(1);
    press_key(play, 'N');
    press_key(play, 'F');
    frame(play, 0);
    frame(play, 101);
    assert_int_equal(status_of(play)->tick, 13);
    assert_int_equal(woods_of(play)->wave, 1);
}

TEST(woods_offers_a_spectator_only_speed)
{
    g_autoptr(Play) play = start_woods(0);
    assert_int_equal(controls_of(play).length, 1);
    press_key(play, 'F');
    assert_true(qd_runner_controller(play->runner)->is_fast);
    assert_null(hand_of(play));
}

TEST(a_seek_keeps_what_a_woods_player_has_in_hand_and_drops_their_orders)
{
    g_autoptr(Play) play = start_woods(1);
    step(play, 30);
    qd_runner_aim(play->runner, 1, 45);
    press_key(play, 'N');
    press_key(play, 'F');
    press_key(play, '3');
    tap(play, 1, QD_BUTTON_DOWN);
    qd_runner_seek(play->runner, 10);
    assert_int_equal(hand_of(play)->holding, QD_SLOWER);
    assert_float_equal(hand_of(play)->degrees, 45, 1e-6);
    assert_true(qd_point_equal(hand_of(play)->cursor, (QdPoint){4, 3}));
    assert_true(qd_runner_controller(play->runner)->is_fast);
    frame(play, 0);
    frame(play, 20);
    assert_true(status_of(play)->tick > 10);
    assert_int_equal(woods_of(play)->wave, 0);
}

// A tick comes before its frame, so the new scene has not been drawn.
TEST(a_seek_keeps_a_woods_players_aim_by_pointer)
{
    g_autoptr(Play) play = start_woods(1);
    step(play, 30);
    qd_runner_point(play->runner, QD_POINTER_PRESSED, (QdVector){4.5 * CELL_PIXELS, 4.5 * CELL_PIXELS});
    qd_runner_seek(play->runner, 10);
    frame(play, 0);
    frame(play, 20);
    assert_int_equal(count_shots(play), 1);
    assert_int_equal(woods_of(play)->hero.aim, QD_FIXED(90));
}

static const QdTableScene *table_of(const Play *play)
{
    return (const QdTableScene *)qd_runner_scene(play->runner);
}

static Play *start_briscola(uint32_t people)
{
    Play *play = play_new(card_table(), people);
    assert_int_equal(run_until_still(play), QD_RUNNER_WAITING);
    return play;
}

static void assert_plays(Play *play, QdCard card)
{
    const int32_t moves = status_of(play)->tick;
    frame(play, 20);
    assert_int_equal(status_of(play)->tick, moves + 1);
    assert_int_equal(table_of(play)->view.last_card, card);
}

TEST(briscola_lifts_a_card_by_arrows_or_hover_and_plays_it)
{
    g_autoptr(Play) play = start_briscola(1);
    const QdTableHand *hand = qd_table_scene_hand(table_of(play));
    tap(play, 1, QD_BUTTON_LEFT);
    assert_int_equal(hand->cursor, 2);
    tap(play, 1, QD_BUTTON_RIGHT);
    assert_int_equal(hand->cursor, 0);
    qd_runner_hover(play->runner, control_with_key(play, '2'));
    tap(play, 1, QD_BUTTON_ACTION);
    assert_plays(play, table_of(play)->shown.hands[0].cards[1]);
}

TEST(briscola_plays_only_the_later_of_two_choices)
{
    g_autoptr(Play) play = start_briscola(1);
    press_key(play, '1');
    press_key(play, '3');
    assert_plays(play, table_of(play)->shown.hands[0].cards[2]);
    assert_int_equal(control_with_key(play, '1'), -1);
}

TEST(briscola_lifts_the_hinted_card_and_forgets_the_hint_after_the_move)
{
    g_autoptr(Play) play = start_briscola(1);
    const QdTableHand *hand = qd_table_scene_hand(table_of(play));
    press_key(play, 'H');
    assert_caption_has(play, qd_card_label(hand->hinted));
    tap(play, 1, QD_BUTTON_ACTION);
    assert_plays(play, hand->hinted);
    assert_int_equal(hand->hinted, QD_NO_CARD);
}

TEST(briscola_names_no_hand_until_its_owner_is_ready_and_plays_no_card_unseen)
{
    g_autoptr(Play) play = start_briscola(3);
    const int32_t seat = table_of(play)->shown.open.turn;
    assert_int_equal(qd_runner_controller(play->runner)->seat, seat);
    assert_caption_has(play, "should look now");
    assert_int_equal(control_with_key(play, '1'), -1);
    // People who take turns share their devices.
    tap(play, 3 - seat, QD_BUTTON_ACTION);
    tap(play, 3 - seat, QD_BUTTON_ACTION);
    assert_int_equal(run_until_still(play), QD_RUNNER_WAITING);
    assert_int_equal(status_of(play)->tick, 0);
    press_key(play, '1');
    assert_plays(play, table_of(play)->shown.hands[seat - 1].cards[0]);
    assert_int_equal(qd_runner_controller(play->runner)->seat, 3 - seat);
}

RUN_TESTS(CASE(blast_walks_by_the_latest_key_and_stops_with_the_last),
          CASE(blast_carries_a_blocked_turn_on_to_the_next_opening),
          CASE(blast_drops_one_bomb_for_a_tap_between_ticks_and_only_for_that_seat),
          CASE(clockwork_obeys_the_later_of_left_and_right),
          CASE(clockwork_loses_no_press_that_falls_between_ticks),
          CASE(clockwork_shows_a_hint_until_a_script_goes_wrong),
          CASE(woods_fires_once_for_a_click_and_towards_it),
          CASE(woods_keeps_firing_until_the_button_is_let_go_even_in_a_pause),
          CASE(woods_aims_by_stick_and_keys_until_the_pointer_really_moves),
          CASE(woods_places_an_ally_by_keys_without_walking_or_shooting),
          CASE(woods_repeats_a_held_cursor_key_as_far_as_the_edge),
          CASE(woods_keeps_a_refused_ally_in_hand_and_says_why_for_a_while),
          CASE(woods_calls_a_wave_and_doubles_the_speed), CASE(woods_offers_a_spectator_only_speed),
          CASE(a_seek_keeps_what_a_woods_player_has_in_hand_and_drops_their_orders),
          CASE(a_seek_keeps_a_woods_players_aim_by_pointer),
          CASE(briscola_lifts_a_card_by_arrows_or_hover_and_plays_it),
          CASE(briscola_plays_only_the_later_of_two_choices),
          CASE(briscola_lifts_the_hinted_card_and_forgets_the_hint_after_the_move),
          CASE(briscola_names_no_hand_until_its_owner_is_ready_and_plays_no_card_unseen))
