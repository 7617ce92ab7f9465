#pragma once

#include "base/geometry.h"

typedef enum {
    QD_SEVERITY_WARNING,
    QD_SEVERITY_ERROR,
} QdSeverity;

struct QdLevel;
typedef struct QdProblem QdProblem;

/// Mends a problem in the level that it was found in.
typedef void (*QdFix)(struct QdLevel *level, const QdProblem *problem);

struct QdProblem {
    QdSeverity severity;
    int32_t line, column; ///< From 1; 0 when unknown.
    const char *script;   ///< The interned name of the script that it is in, or NULL.
    char *message;
    char *wording;         ///< The message as a window words it, or NULL. See level/wording.h.
    QdRect place;          ///< The cells concerned; empty when there are none.
    QdPoint cell;          ///< One cell of the place, for a fix that needs it.
    uint32_t subject;      ///< The key of the object or obstacle concerned, or 0.
    QdFix fix;             ///< NULL unless there is an obvious remedy.
    const char *fix_label; ///< Translated.
};

/// What a reader or a check has to say. It keeps the first QD_MAX_PROBLEMS of each severity.
typedef struct QdProblems QdProblems;

enum {
    QD_MAX_PROBLEMS = 100
};

QdProblems *qd_problems_new(void);

/// For a list that nobody adds to any more. Each reference is freed.
QdProblems *qd_problems_ref(const QdProblems *problems);
void qd_problems_free(QdProblems *problems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdProblems, qd_problems_free)

/// Both return the new problem, whose other fields the caller may fill in until the next call.
QdProblem *qd_problems_error(QdProblems *problems, int32_t line, const char *format, ...) G_GNUC_PRINTF(3, 4);
QdProblem *qd_problems_warn(QdProblems *problems, int32_t line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/// Copies those of `more` that `known` does not say about the same line. Either may be NULL.
void qd_problems_add_all(QdProblems *problems, const QdProblems *more, const QdProblems *known);

/// A warning, unless the same words have been said already.
void qd_problems_warn_once(QdProblems *problems, int32_t line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/// For a caller that only needs to know whether there are errors: checks then skip their costly warnings.
void qd_problems_want_only_errors(QdProblems *problems);
bool qd_problems_wants_warnings(const QdProblems *problems);

size_t qd_problems_length(const QdProblems *problems);
const QdProblem *qd_problems_get(const QdProblems *problems, size_t index);
QdProblem *qd_problems_edit(QdProblems *problems, size_t index);

/// NULL when there is none.
const QdProblem *qd_problems_first_error(const QdProblems *problems);

/// Counts those that were not kept, too.
size_t qd_problems_count(const QdProblems *problems, QdSeverity severity);

const char *qd_severity_name(QdSeverity severity);

/// `FILE[:LINE[:COLUMN]]: error: message`, safe to print.
char *qd_problem_format(const QdProblem *problem, const char *file);

/// Prints them all in that form on standard error.
void qd_problems_print(const QdProblems *problems, const char *file);

/// The first few errors as sentences, one to a line, for another message to quote.
char *qd_problems_summarise(const QdProblems *problems);

/// The same in a window's words, for a dialog.
char *qd_problems_describe(const QdProblems *problems);

/// One problem in a window's words.
char *qd_problem_sentence(const QdProblem *problem);
