#pragma once

#include "level/project.h"

#include <gio/gio.h>

/// What is wrong with a project, file by file. These may run on any thread.

typedef enum {
    QD_NO_SOLUTION,
    QD_SOLUTION_UNTRIED, ///< Not yet, or the level cannot be played.
    QD_SOLUTION_WINS,
    QD_SOLUTION_FAILS,
    QD_SOLUTION_UNDECIDED, ///< It has not won, and is too costly to follow further.
} QdVerdict;

/// Plays a level's stored solution, and warns of where it fails. `won` is an earlier state of the level in
/// which a solution won, which shows better where. It and `cancellable` may be NULL.
QdVerdict qd_level_try_solution(const QdLevel *level, const QdLevel *won, GCancellable *cancellable,
                                QdProblems *problems);

/// What is wrong in what a project shares. Its entries need have no levels.
void qd_library_check(const QdLevel *library, QdProblems *problems);

/// The same, and in its map.
void qd_project_check(const QdProject *project, QdProblems *problems);

/// Like qd_level_check(), but leaves out what qd_library_check() has said in `shared`.
bool qd_member_check(const QdLevel *level, const QdProblems *shared, QdProblems *problems);

/// The same, with the problems of reading the entry's file.
bool qd_entry_check(const QdEntry *entry, const QdProblems *shared, QdProblems *problems);
