#pragma once

#include "sim/debug-interface.h"

#include <gio/gio.h>

/// What somebody did in one game, so that it can be done again in a level that has changed since.
typedef struct {
    uint64_t seed;
    QdInputs *inputs;
    int32_t ticks;     ///< How long it goes on. 0 for a solution, which goes on until the game ends.
    uint32_t followed; ///< The seats whose way is drawn. The first of them is the one that must win.
    uint32_t vacant;   ///< The seats whose starts are left out.
    bool is_moved;     ///< The first followed seat starts at `start`.
    QdPoint start;
    int32_t team; ///< How many played, where that is more than the level needs; else 0.
} QdRun;

QdRun qd_run_copy(const QdRun *run);
void qd_run_clear(QdRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdRun, qd_run_clear)

/// False when the level has none, or with a problem when its inputs cannot be read.
bool qd_run_of_solution(const QdLevel *level, QdRun *run, QdProblems *problems);

/// Whether it began as the level itself begins, and so could be its solution.
bool qd_run_is_whole(const QdRun *run, const QdLevel *level);

/// The level as the run began it. NULL, with the reasons, when that cannot be played.
QdLevel *qd_run_stage(const QdRun *run, const QdLevel *level, QdProblems *problems);

/// Where a seat was at a tick. A step with less health than the one before is a wound, or with none a death.
typedef struct {
    int32_t tick;
    QdWhereabouts where;
} QdFootstep;

/// How a run went in one level.
typedef struct {
    QdLevel *level; ///< As it was staged.
    uint32_t followed;
    GArray *footsteps[QD_MAX_SEATS]; ///< Of the followed seats.
    size_t starts[QD_MAX_SEATS];     ///< The indexes of their objects.
    QdStatus status;                 ///< At the end.
    bool has_won;
    bool is_cut_short; ///< Following it further would have cost too much, so it may still win.
    int32_t deaths;
} QdTrail;

/// A run is followed to its end where that is cheap, and else until soon after it stops changing.
/// NULL when the level cannot be played, or once `cancellable` is cancelled.
QdTrail *qd_trail_new(const QdLevel *level, const QdRun *run, GCancellable *cancellable);
void qd_trail_free(QdTrail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdTrail, qd_trail_free)

/// The way as lines, with a cross at each wound and a larger one at each death. Several seats take their own
/// hues.
void qd_trail_mark(const QdTrail *trail, QdHue hue, QdMarks *marks);

/// Where a run that does not win goes wrong: where it leaves the way of `won`, which may be NULL; or else
/// where it first dies, is last hurt, or comes to a stop. The place is `where.at`.
QdFootstep qd_trail_find_failure(const QdTrail *trail, const QdTrail *won);

/// Says so in a warning, with the place. Of a run that was cut short it says only what is known.
void qd_trail_report_failure(const QdTrail *trail, const QdTrail *won, QdProblems *problems);
