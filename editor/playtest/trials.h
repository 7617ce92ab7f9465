#pragma once

#include "edit/document.h"
#include "sim/trail.h"

/// Plays the last playtest and the stored solution again, in the background, whenever a document changes. It
/// emits "changed" for each new result, and "broke" when an edit has just spoilt a solution that won.
#define QD_TYPE_TRIALS (qd_trials_get_type())
G_DECLARE_FINAL_TYPE(QdTrials, qd_trials, QD, TRIALS, GObject)

QdTrials *qd_trials_new(QdDocument *document);

/// NULL forgets the last run.
void qd_trials_set_run(QdTrials *self, const QdRun *run);
bool qd_trials_has_run(QdTrials *self);

/// The last run in the level as it stands. NULL without one, or while the level cannot be played.
const QdTrail *qd_trials_trail(QdTrials *self);
const QdMarks *qd_trials_marks(QdTrials *self);

/// Whether the last run wins the whole level, and is not its solution already.
bool qd_trials_can_keep_run(QdTrials *self);
void qd_trials_keep_run(QdTrials *self);

typedef enum {
    QD_NO_SOLUTION,
    QD_SOLUTION_UNTRIED, ///< Not yet, or the level cannot be played.
    QD_SOLUTION_WINS,
    QD_SOLUTION_FAILS,
    QD_SOLUTION_UNDECIDED, ///< It has not won, and is too costly to follow further.
} QdVerdict;

QdVerdict qd_trials_verdict(QdTrials *self);

/// Of a solution that wins.
const QdStatus *qd_trials_solution_status(QdTrials *self);

/// Why and where a solution fails or was left undecided; empty otherwise.
QdProblems *qd_trials_report(QdTrials *self);

/// One step of history, unless the document refuses it.
bool qd_document_store_solution(QdDocument *document, uint64_t seed, const QdInputs *inputs);
