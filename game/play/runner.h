#pragma once

#include "controller.h"
#include "script/machine.h"

/// Runs a session against the time that it is given: fixed ticks, with every frame placed between two of
/// them, or moves at the pace of the scene. It owns the session, its scene and a controller for each person.
typedef struct QdRunner QdRunner;

/// What a runner needs from the program round it. Both functions are optional.
typedef struct {
    /// Microseconds, for bounding the work of one frame. Without it every tick that is due gets played.
    int64_t (*clock)(void *data);
    void (*play_effect)(const QdSoundEffect *effect, void *data);
    void *data;
} QdRunnerHost;

typedef enum {
    QD_RUNNER_MOVING,
    QD_RUNNER_WAITING,     ///< It is paused, or needs a person's input.
    QD_RUNNER_INTERRUPTED, ///< The journal asked for a pause.
    QD_RUNNER_ENDED,       ///< A moment after the game is over.
} QdRunnerState;

QdRunner *qd_runner_new(const QdRunnerHost *host);
void qd_runner_free(QdRunner *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdRunner, qd_runner_free)

/// Takes the session, which may be NULL, and pauses. The speed stays, and so does watching.
void qd_runner_set_session(QdRunner *self, QdSession *session, const QdAudience *audience);
const QdSession *qd_runner_session(const QdRunner *self);
QdScene *qd_runner_scene(const QdRunner *self);
uint32_t qd_runner_people(const QdRunner *self);
bool qd_runner_takes_turns(const QdRunner *self);

// Time.

void qd_runner_set_running(QdRunner *self, bool running);
bool qd_runner_is_running(const QdRunner *self);
void qd_runner_set_speed(QdRunner *self, double speed);

/// A runner that watches goes along its timeline, and ends where that does.
void qd_runner_set_watching(QdRunner *self, bool watching);

/// Plays what is due at `now`, in microseconds from any origin. Time counts only from a call that returned
/// QD_RUNNER_MOVING to the next, so no pause or wait is made up for.
QdRunnerState qd_runner_advance(QdRunner *self, int64_t now);

/// The `seconds` and the `blend` of a QdFrame.
double qd_runner_seconds(const QdRunner *self);
double qd_runner_blend(const QdRunner *self);

/// For a session with a timeline. A step goes along the recording, and from its end plays a new tick.
void qd_runner_step(QdRunner *self);
void qd_runner_seek(QdRunner *self, int32_t tick);

/// Has the game write to a journal, beginning with the last few seconds; or with NULL, stop.
void qd_runner_set_journal(QdRunner *self, QdJournal *journal);

// Input. In a pause only the pads and a release of the pointer count.

/// The controller that has the pointer and the controls: that of the person whose turn it is, or else the
/// first person's, or else a spectator's. NULL with no session.
const QdSeatController *qd_runner_controller(const QdRunner *self);

/// The seat must be a person's.
void qd_runner_press(QdRunner *self, int32_t seat, QdButton button);
void qd_runner_release(QdRunner *self, int32_t seat, QdButton button);
void qd_runner_release_all(QdRunner *self);

/// These two return whether the game took it.
bool qd_runner_aim(QdRunner *self, int32_t seat, double degrees);
bool qd_runner_activate(QdRunner *self, int32_t control);

void qd_runner_hover(QdRunner *self, int32_t control);
void qd_runner_point(QdRunner *self, QdPointerAction action, QdVector pixel);

/// Sets `controls` to those of a picture in `view`.
void qd_runner_list_controls(const QdRunner *self, QdRect view, QdControls *controls);
