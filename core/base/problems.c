#include "base/problems.h"

#include "base/i18n.h"
#include "base/message.h"
#include "base/text.h"

#include <stdio.h>

enum {
    MAX_SUMMARISED = 5
};

struct QdProblems {
    GArray *kept;
    size_t counts[QD_SEVERITY_ERROR + 1];
    QdProblem dropped;
    bool wants_only_errors;
};

static void clear_problem(void *problem)
{
    g_free(((QdProblem *)problem)->message);
    g_free(((QdProblem *)problem)->wording);
}

QdProblems *qd_problems_new(void)
{
    QdProblems *problems = g_atomic_rc_box_new0(QdProblems);
    problems->kept = g_array_new(FALSE, FALSE, sizeof(QdProblem));
    g_array_set_clear_func(problems->kept, clear_problem);
    return problems;
}

static void clear_problems(void *problems)
{
    g_array_unref(((QdProblems *)problems)->kept);
}

QdProblems *qd_problems_ref(const QdProblems *problems)
{
    return g_atomic_rc_box_acquire((QdProblems *)problems);
}

void qd_problems_free(QdProblems *problems)
{
    g_atomic_rc_box_release_full(problems, clear_problems);
}

G_GNUC_PRINTF(4, 0)
static QdProblem *add(QdProblems *problems, QdSeverity severity, int32_t line, const char *format,
                      va_list arguments)
{
    const size_t earlier = problems->counts[severity]++;
    if (earlier > QD_MAX_PROBLEMS)
        return &problems->dropped;
    QdProblem problem = {.severity = severity};
    if (earlier == QD_MAX_PROBLEMS) {
        problem.message = g_strdup(_("there are more like these, which are not listed"));
    } else {
        problem.line = line;
        problem.message = g_strdup_vprintf(format, arguments);
    }
    g_array_append_val(problems->kept, problem);
    return earlier == QD_MAX_PROBLEMS ? &problems->dropped
                                      : &g_array_index(problems->kept, QdProblem, problems->kept->len - 1);
}

QdProblem *qd_problems_error(QdProblems *problems, int32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    QdProblem *problem = add(problems, QD_SEVERITY_ERROR, line, format, arguments);
    va_end(arguments);
    return problem;
}

QdProblem *qd_problems_warn(QdProblems *problems, int32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    QdProblem *problem = add(problems, QD_SEVERITY_WARNING, line, format, arguments);
    va_end(arguments);
    return problem;
}

static void add_copy(QdProblems *problems, const QdProblem *problem)
{
    QdProblem *added = (problem->severity == QD_SEVERITY_ERROR ? qd_problems_error : qd_problems_warn)(
        problems, problem->line, "%s", problem->message);
    char *message = added->message;
    *added = *problem;
    added->message = message;
    added->wording = g_strdup(problem->wording);
}

static bool is_among(const QdProblem *problem, const QdProblems *problems)
{
    for (size_t i = 0; problems != NULL && i < qd_problems_length(problems); i++) {
        const QdProblem *other = qd_problems_get(problems, i);
        if (other->line == problem->line && strcmp(other->message, problem->message) == 0)
            return true;
    }
    return false;
}

void qd_problems_add_all(QdProblems *problems, const QdProblems *more, const QdProblems *known)
{
    for (size_t i = 0; more != NULL && i < qd_problems_length(more); i++) {
        if (!is_among(qd_problems_get(more, i), known))
            add_copy(problems, qd_problems_get(more, i));
    }
}

const QdProblem *qd_problems_first_error(const QdProblems *problems)
{
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        if (qd_problems_get(problems, i)->severity == QD_SEVERITY_ERROR)
            return qd_problems_get(problems, i);
    }
    return NULL;
}

void qd_problems_warn_once(QdProblems *problems, int32_t line, const char *format, ...)
{
    if (problems->counts[QD_SEVERITY_WARNING] > QD_MAX_PROBLEMS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (guint i = 0; i < problems->kept->len; i++) {
        if (strcmp(g_array_index(problems->kept, QdProblem, i).message, message) == 0)
            return;
    }
    qd_problems_warn(problems, line, "%s", message);
}

void qd_problems_want_only_errors(QdProblems *problems)
{
    problems->wants_only_errors = true;
}

bool qd_problems_wants_warnings(const QdProblems *problems)
{
    return !problems->wants_only_errors;
}

size_t qd_problems_length(const QdProblems *problems)
{
    return problems->kept->len;
}

const QdProblem *qd_problems_get(const QdProblems *problems, size_t index)
{
    return &g_array_index(problems->kept, QdProblem, index);
}

QdProblem *qd_problems_edit(QdProblems *problems, size_t index)
{
    return &g_array_index(problems->kept, QdProblem, index);
}

size_t qd_problems_count(const QdProblems *problems, QdSeverity severity)
{
    return problems->counts[severity];
}

const char *qd_severity_name(QdSeverity severity)
{
    return severity == QD_SEVERITY_ERROR ? "error" : "warning";
}

char *qd_problem_format(const QdProblem *problem, const char *file)
{
    g_autoptr(GString) text = g_string_new(file);
    if (problem->line > 0)
        g_string_append_printf(text, ":%d", problem->line);
    if (problem->line > 0 && problem->column > 0)
        g_string_append_printf(text, ":%d", problem->column);
    g_string_append_printf(text, ": %s: %s", qd_severity_name(problem->severity), problem->message);
    return qd_text_printable(text->str);
}

void qd_problems_print(const QdProblems *problems, const char *file)
{
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        g_autofree char *text = qd_problem_format(qd_problems_get(problems, i), file);
        (void)fprintf(stderr, "%s\n", text);
    }
}

static char *plain_message(const QdProblem *problem)
{
    return g_strdup(problem->message);
}

static char *window_message(const QdProblem *problem)
{
    return problem->wording != NULL ? g_strdup(problem->wording)
                                    : qd_message_quote(problem->message, NULL, NULL);
}

char *qd_problem_sentence(const QdProblem *problem)
{
    g_autofree char *message = window_message(problem);
    return qd_message_capitalise(message);
}

static char *summarise(const QdProblems *problems, char *(*message_of)(const QdProblem *problem))
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0, shown = 0; i < qd_problems_length(problems) && shown < MAX_SUMMARISED; i++) {
        const QdProblem *problem = qd_problems_get(problems, i);
        if (problem->severity != QD_SEVERITY_ERROR)
            continue;
        if (shown++ > 0)
            g_string_append_c(text, '\n');
        g_autofree char *message = message_of(problem);
        g_autofree char *sentence = problem->line > 0
                                        ? g_strdup_printf(_("Line %d: %s"), problem->line, message)
                                        : qd_message_capitalise(message);
        g_string_append(text, sentence);
    }
    return g_string_free(text, FALSE);
}

char *qd_problems_summarise(const QdProblems *problems)
{
    return summarise(problems, plain_message);
}

char *qd_problems_describe(const QdProblems *problems)
{
    return summarise(problems, window_message);
}
