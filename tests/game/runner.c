#include "base/intern.h"
#include "clockwork-support.h"
#include "play-support.h"

// The runner is given the time, so none of this sleeps. Clockwork has 60 ticks a second.

#define FLOOR "H..................E ####################"

static Play *start(const char *rows)
{
    Play *play = play_new(clockwork_level(rows, "", NULL), 1);
    assert_int_equal(frame(play, 0), QD_RUNNER_MOVING);
    return play;
}

static void run(Play *play, int frames, int milliseconds)
{
    for (int i = 0; i < frames; i++)
        assert_int_equal(frame(play, milliseconds), QD_RUNNER_MOVING);
}

static uint64_t hash_of(const Play *play)
{
    return qd_session_hash(qd_runner_session(play->runner));
}

TEST(every_frame_rate_plays_the_same_ticks)
{
    static const int MILLISECONDS[] = {1, 5, 15, 67, 201};
    uint64_t first = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(MILLISECONDS); i++) {
        g_autoptr(Play) play = start(FLOOR);
        qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
        run(play, 1005 / MILLISECONDS[i], MILLISECONDS[i]);
        assert_int_equal(status_of(play)->tick, 61);
        first = i == 0 ? hash_of(play) : first;
        assert_int_equal(hash_of(play), first);
    }
}

TEST(a_frame_is_placed_between_two_ticks)
{
    g_autoptr(Play) play = start(FLOOR);
    run(play, 1, 20);
    assert_int_equal(status_of(play)->tick, 2);
    assert_float_equal(qd_runner_blend(play->runner), 0.2, 1e-4);
    run(play, 1, 10);
    assert_int_equal(status_of(play)->tick, 2);
    assert_float_equal(qd_runner_blend(play->runner), 0.8, 1e-4);
    assert_float_equal(qd_runner_seconds(play->runner), 0.03, 1e-6);
}

TEST(a_pause_plays_nothing_and_is_not_made_up_for)
{
    g_autoptr(Play) play = start(FLOOR);
    run(play, 1, 105);
    qd_runner_set_running(play->runner, false);
    assert_int_equal(frame(play, 200), QD_RUNNER_WAITING);
    qd_runner_set_running(play->runner, true);
    run(play, 1, 200);
    assert_int_equal(status_of(play)->tick, 7);
    run(play, 1, 100);
    assert_int_equal(status_of(play)->tick, 13);
}

TEST(a_tap_in_a_pause_is_forgotten_but_a_held_key_counts)
{
    g_autoptr(Play) play = start(FLOOR);
    qd_runner_set_running(play->runner, false);
    tap(play, 1, QD_BUTTON_ACTION);
    qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
    qd_runner_set_running(play->runner, true);
    step(play, 1);
    assert_int_equal(((const QdClockworkState *)state_of(play))->held, 1U << QD_KEY_RIGHT);
    qd_runner_release_all(play->runner);
    step(play, 1);
    assert_int_equal(((const QdClockworkState *)state_of(play))->held, 0);
}

TEST(speed_scales_the_ticks_and_outlasts_a_session)
{
    g_autoptr(Play) play = start(FLOOR);
    qd_runner_set_speed(play->runner, 0.25);
    run(play, 5, 201);
    assert_int_equal(status_of(play)->tick, 16);
    qd_runner_set_speed(play->runner, 4);
    g_autoptr(QdLevel) level = clockwork_level(FLOOR, "", NULL);
    qd_runner_set_session(play->runner, qd_session_new(level, 2), &(QdAudience){.people = 1});
    assert_int_equal(frame(play, 100), QD_RUNNER_WAITING);
    qd_runner_set_running(play->runner, true);
    run(play, 2, 101);
    assert_int_equal(status_of(play)->tick, 25);
}

TEST(after_a_stall_only_a_quarter_of_a_second_is_caught_up)
{
    g_autoptr(Play) play = start(FLOOR);
    run(play, 1, 5);
    run(play, 1, 10000);
    assert_int_equal(status_of(play)->tick, 16);
    run(play, 1, 5);
    assert_int_equal(status_of(play)->tick, 16);
}

TEST(a_game_that_cannot_keep_up_drops_time_and_owes_none)
{
    g_autoptr(Play) play = start(FLOOR);
    qd_runner_set_speed(play->runner, 8);
    play->work_a_reading = 20000;
    run(play, 1, 100);
    assert_int_equal(status_of(play)->tick, 4);
    play->work_a_reading = 0;
    run(play, 1, 0);
    assert_int_equal(status_of(play)->tick, 4);
}

TEST(the_end_comes_a_moment_after_the_last_tick)
{
    g_autoptr(Play) play = start("H..E ####");
    qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
    assert_int_equal(run_until_still(play), QD_RUNNER_ENDED);
    assert_true(status_of(play)->over && status_of(play)->winners == 1);
    assert_float_equal(qd_runner_seconds(play->runner) - status_of(play)->tick / 60.0, 1.61, 0.011);
    const int32_t last = status_of(play)->tick;
    assert_int_equal(frame(play, 100), QD_RUNNER_ENDED);
    assert_int_equal(status_of(play)->tick, last);
}

TEST(the_bots_hurry_once_every_person_is_out)
{
    g_autoptr(Play) play = play_new(blast_level(".#.#.", "", "<object type='player' x='2' y='0'/>"), 1);
    for (int ticks = 0; status_of(play)->out == 0; ticks++) {
        assert_true(ticks < 2000);
        tap(play, 1, QD_BUTTON_ACTION);
        step(play, 1);
    }
    assert_false(status_of(play)->over);
    const int32_t before = status_of(play)->tick;
    run(play, 1, 0);
    run(play, 1, 250);
    assert_int_equal(status_of(play)->tick - before, status_of(play)->ticks_per_second);
}

TEST(a_sound_is_played_once_in_a_tick_and_not_by_a_seek_or_a_step_along_the_recording)
{
    g_autoptr(Play) play =
        play_new(clockwork_level(FLOOR, "<object type='bell' x='5' y='0'/>",
                                 "object bell { on after 0.5 { sound chime; sound chime; sound click } }"),
                 1);
    step(play, 20);
    play->tones = 0;
    step(play, 20);
    assert_int_equal(play->tones, 2);
    qd_runner_seek(play->runner, 20);
    step(play, 20);
    qd_runner_seek(play->runner, 35);
    assert_int_equal(play->tones, 2);
}

TEST(a_seek_restores_a_tick_and_time_goes_on_from_there)
{
    g_autoptr(Play) play = start(FLOOR);
    qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
    step(play, 30);
    const uint64_t middle = hash_of(play);
    step(play, 30);
    qd_runner_seek(play->runner, 30);
    assert_int_equal(hash_of(play), middle);
    assert_float_equal(qd_runner_blend(play->runner), 1, 0.01);
    run(play, 1, 0);
    assert_int_equal(status_of(play)->tick, 30);
    run(play, 1, 100);
    assert_int_equal(status_of(play)->tick, 36);
    assert_int_equal(qd_session_length(qd_runner_session(play->runner)), 36);
}

TEST(a_step_follows_the_recording_and_then_plays_on)
{
    g_autoptr(Play) play = start(FLOOR);
    qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
    step(play, 10);
    const uint64_t recorded = hash_of(play);
    qd_runner_release(play->runner, 1, QD_BUTTON_RIGHT);
    qd_runner_seek(play->runner, 0);
    step(play, 10);
    assert_int_equal(hash_of(play), recorded);
    step(play, 1);
    assert_int_equal(qd_session_length(qd_runner_session(play->runner)), 11);
    assert_int_equal(((const QdClockworkState *)state_of(play))->held, 0);
}

TEST(watching_ignores_the_pad_and_ends_with_the_recording)
{
    g_autoptr(Play) play = start(FLOOR);
    step(play, 30);
    const uint64_t recorded = hash_of(play);
    qd_runner_seek(play->runner, 0);
    qd_runner_set_watching(play->runner, true);
    qd_runner_press(play->runner, 1, QD_BUTTON_RIGHT);
    assert_int_equal(run_until_still(play), QD_RUNNER_ENDED);
    assert_int_equal(status_of(play)->tick, 30);
    assert_int_equal(hash_of(play), recorded);
}

TEST(a_journal_interrupts_on_the_tick_that_enters_its_state)
{
    g_autoptr(Play) play =
        play_new(clockwork_level(FLOOR, "<object type='egg' x='5' y='0'/>",
                                 "object egg { state whole { on after 0.5 -> broken }; state broken {} }"),
                 1);
    QdJournal *journal = qd_journal_new();
    journal->thing =
        qd_actor_thing(&((const QdClockworkState *)state_of(play))->runtime, nth(state_of(play), "egg", 0));
    journal->pause_in = qd_intern("broken");
    qd_runner_set_journal(play->runner, journal);
    qd_runner_set_speed(play->runner, 7);
    assert_int_equal(run_until_still(play), QD_RUNNER_INTERRUPTED);
    assert_int_equal(status_of(play)->tick, 30);
    run(play, 1, 100);
    assert_int_equal(status_of(play)->tick, 30);
    qd_runner_set_journal(play->runner, NULL);
    qd_journal_free(journal);
}

TEST(a_game_of_turns_waits_for_its_person_and_the_wait_is_not_counted)
{
    g_autoptr(Play) play = play_new(card_table(), 1);
    assert_true(qd_runner_takes_turns(play->runner));
    assert_int_equal(run_until_still(play), QD_RUNNER_WAITING);
    assert_int_equal(status_of(play)->acting, 1);
    const int32_t moves = status_of(play)->tick;
    const double seconds = qd_runner_seconds(play->runner);
    assert_int_equal(frame(play, 60000), QD_RUNNER_WAITING);
    assert_int_equal(status_of(play)->tick, moves);
    tap(play, 1, QD_BUTTON_ACTION);
    run(play, 1, 200);
    assert_int_equal(status_of(play)->tick, moves + 1);
    assert_float_equal(qd_runner_seconds(play->runner), seconds, 1e-6);
    // The bot answers only once the card has been laid.
    run(play, 1, 20);
    assert_int_equal(status_of(play)->tick, moves + 1);
}

TEST(a_game_of_turns_is_played_to_its_end)
{
    g_autoptr(Play) play = play_new(card_table(), 1);
    for (int taps = 0; run_until_still(play) == QD_RUNNER_WAITING; taps++) {
        assert_true(taps < 200);
        tap(play, 1, QD_BUTTON_ACTION);
    }
    assert_true(status_of(play)->over);
    assert_true(play->tones > 0);
}

TEST(a_runner_with_no_session_waits_and_takes_no_input)
{
    g_autoptr(QdRunner) runner = qd_runner_new(&(QdRunnerHost){0});
    qd_runner_set_running(runner, true);
    assert_int_equal(qd_runner_advance(runner, 1), QD_RUNNER_WAITING);
    assert_null(qd_runner_controller(runner));
    assert_false(qd_runner_activate(runner, 0));
    QdControls controls = {.length = 1};
    qd_runner_list_controls(runner, (QdRect){0, 0, 800, 600}, &controls);
    assert_int_equal(controls.length, 0);
}

RUN_TESTS(CASE(every_frame_rate_plays_the_same_ticks), CASE(a_frame_is_placed_between_two_ticks),
          CASE(a_pause_plays_nothing_and_is_not_made_up_for),
          CASE(a_tap_in_a_pause_is_forgotten_but_a_held_key_counts),
          CASE(speed_scales_the_ticks_and_outlasts_a_session),
          CASE(after_a_stall_only_a_quarter_of_a_second_is_caught_up),
          CASE(a_game_that_cannot_keep_up_drops_time_and_owes_none),
          CASE(the_end_comes_a_moment_after_the_last_tick), CASE(the_bots_hurry_once_every_person_is_out),
          CASE(a_sound_is_played_once_in_a_tick_and_not_by_a_seek_or_a_step_along_the_recording),
          CASE(a_seek_restores_a_tick_and_time_goes_on_from_there),
          CASE(a_step_follows_the_recording_and_then_plays_on),
          CASE(watching_ignores_the_pad_and_ends_with_the_recording),
          CASE(a_journal_interrupts_on_the_tick_that_enters_its_state),
          CASE(a_game_of_turns_waits_for_its_person_and_the_wait_is_not_counted),
          CASE(a_game_of_turns_is_played_to_its_end), CASE(a_runner_with_no_session_waits_and_takes_no_input))
