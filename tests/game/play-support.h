#pragma once

#include "renderers.h"
#include "runner.h"
#include "sim/check.h"
#include "sim/timeline.h"
#include "support.h"

/// A runner with a made-up clock, and a count of the tones that it plays.
typedef struct {
    QdRunner *runner;
    int64_t now;                  ///< What the runner is given, in microseconds.
    int64_t work, work_a_reading; ///< The clock that bounds a frame's work, and how fast it goes.
    int tones;
    const QdTone *last_tone;
} Play;

static inline int64_t play_read_clock(void *data)
{
    Play *play = data;
    return play->work += play->work_a_reading;
}

static inline void play_note_tone(const QdSoundEffect *effect, void *data)
{
    Play *play = data;
    play->tones++;
    play->last_tone = &effect->tone;
}

/// Takes the level. The game is running, and easy bots have the seats that are not in `people`. A real-time
/// one keeps a timeline.
static inline Play *play_new(QdLevel *level, uint32_t people)
{
    g_autoptr(QdLevel) taken = level;
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_check(taken, problems))
        fail_msg("%s", problems_text(problems));
    QdSession *session = qd_session_new(taken, 1);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((qd_session_status(session)->seats & ~people & qd_seat_bit(seat)) != 0)
            qd_session_set_seat(session, seat, QD_WHO_EASY);
    }
    if (!qd_session_game(session)->is_turn_based)
        qd_session_keep_timeline(session);
    Play *play = g_new0(Play, 1);
    play->now = (int64_t)1000 * G_USEC_PER_SEC;
    play->runner = qd_runner_new(&(QdRunnerHost){play_read_clock, play_note_tone, play});
    qd_runner_set_session(play->runner, session, &(QdAudience){.people = people});
    qd_runner_set_running(play->runner, true);
    return play;
}

static inline void play_free(Play *play)
{
    qd_runner_free(play->runner);
    g_free(play);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

static inline const QdStatus *status_of(const Play *play)
{
    return qd_session_status(qd_runner_session(play->runner));
}

static inline const void *state_of(const Play *play)
{
    return qd_session_state(qd_runner_session(play->runner));
}

/// One frame, this long after the last.
static inline QdRunnerState frame(Play *play, int milliseconds)
{
    play->now += (int64_t)milliseconds * 1000;
    return qd_runner_advance(play->runner, play->now);
}

/// Frames of 20 ms until the runner stops moving, which must be within a minute.
static inline QdRunnerState run_until_still(Play *play)
{
    QdRunnerState state = QD_RUNNER_MOVING;
    for (int frames = 0; state == QD_RUNNER_MOVING; frames++) {
        assert_true(frames < 3000);
        state = frame(play, 20);
    }
    return state;
}

static inline void step(Play *play, int ticks)
{
    for (int i = 0; i < ticks; i++)
        qd_runner_step(play->runner);
}

static inline void tap(Play *play, int32_t seat, QdButton button)
{
    qd_runner_press(play->runner, seat, button);
    qd_runner_release(play->runner, seat, button);
}

/// Under the party rules, with a player in each of the top corners.
static inline QdLevel *blast_level(const char *rows, const char *settings, const char *more_objects)
{
    g_autoptr(GString) terrain = g_string_new(rows);
    g_string_replace(terrain, " ", "</row><row>", 0);
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' game='blast'><settings %s/><terrain><row>%s</row></terrain><objects>"
        "<object type='player' x='0' y='0' lives='1'/><object type='player' x='%zu' "
        "y='0'/>%s</objects></level>",
        settings, terrain->str, strcspn(rows, " ") - 1, more_objects);
    return parse_level(xml);
}

static inline QdLevel *card_table(void)
{
    return parse_level("<level format='1' game='briscola'><settings players='2'/></level>");
}
