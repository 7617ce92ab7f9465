#pragma once

#include "edit/document.h"
#include "sim/project-check.h"
#include "sim/trail.h"

/// Plays the last playtest and the stored solution again, in the background, whenever a document changes. It
/// emits "changed" for each new result, and "broke" when an edit has just spoilt a solution that won.
///
/// Properties, all read-only: "has-run", "trail" and "verdict", which is also notified when only its report
/// differs.
#define QD_TYPE_RUN_CHECKER (qd_run_checker_get_type())
G_DECLARE_FINAL_TYPE(QdRunChecker, qd_run_checker, QD, RUN_CHECKER, GObject)

QdRunChecker *qd_run_checker_new(QdDocument *document);

/// NULL forgets the last run.
void qd_run_checker_set_run(QdRunChecker *self, const QdRun *run);
bool qd_run_checker_has_run(QdRunChecker *self);

/// The last run in the level as it stands. NULL without one, or while the level cannot be played.
const QdTrail *qd_run_checker_trail(QdRunChecker *self);
const QdMarks *qd_run_checker_marks(QdRunChecker *self);

/// Whether the last run wins the whole level, and is not its solution already.
bool qd_run_checker_can_keep_run(QdRunChecker *self);
void qd_run_checker_keep_run(QdRunChecker *self);

QdVerdict qd_run_checker_verdict(QdRunChecker *self);

/// Of a solution that wins.
const QdStatus *qd_run_checker_solution_status(QdRunChecker *self);

/// Why and where a solution fails or was left undecided; empty otherwise.
QdProblems *qd_run_checker_report(QdRunChecker *self);

/// One step of history, unless the document refuses it.
bool qd_document_store_solution(QdDocument *document, uint64_t seed, const QdInputs *inputs);
