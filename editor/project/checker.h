#pragma once

#include "edit/document.h"
#include "sim/project-check.h"

/// Checks every level of a project and plays its stored solution, in the background, and again whenever one
/// changes.
///
/// It emits "checked" (the key of an entry, or 0 for the project itself) for each new result, and "broke"
/// (text) when a change to something shared has spoilt levels that were sound. The read-only property
/// "pending" counts the levels that are still to be checked.
#define QD_TYPE_PROJECT_CHECKER (qd_project_checker_get_type())
G_DECLARE_FINAL_TYPE(QdProjectChecker, qd_project_checker, QD, PROJECT_CHECKER, GObject)

QdProjectChecker *qd_project_checker_new(QdDocument *document);
QdDocument *qd_project_checker_document(QdProjectChecker *self);

typedef struct {
    QdVerdict verdict;
    const QdProblems *problems; ///< NULL until it has been checked.
    bool is_playable;           ///< If not, the cause may be among the project's own problems.
    bool is_current;            ///< The level has not changed since.
} QdEntryResult;

QdEntryResult qd_project_checker_result(QdProjectChecker *self, const QdEntry *entry);

/// Of the project's own file; NULL until that has been checked.
const QdProblems *qd_project_checker_own_problems(QdProjectChecker *self);

bool qd_project_checker_is_busy(QdProjectChecker *self);
