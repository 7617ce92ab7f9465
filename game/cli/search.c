#include "base/error.h"
#include "base/i18n.h"
#include "cli.h"
#include "level/id.h"
#include "path/router.h"
#include "sim/check.h"
#include "sim/registry.h"
#include "sim/solve.h"

#include <stdio.h>
#include <unistd.h>

// The commands that search a level: path and solve.

enum {
    MAX_EFFORT = 100000
};

// Sets `count` to 0 for a line with nothing on it.
static bool parse_query(const char *line, int32_t numbers[4], size_t *count, GError **error)
{
    static const char *const NAMES[] = {"SX", "SY", "GX", "GY"};
    g_autofree char *text =
        g_utf8_make_valid(g_str_has_prefix(line, "\ufeff") ? line + strlen("\ufeff") : line, -1);
    text[strcspn(text, "#")] = '\0';
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
    *count = 0;
    for (char **word = words; *word != NULL; word++) {
        QdValue value;
        if (**word == '\0' || ++*count > G_N_ELEMENTS(NAMES))
            continue;
        if (!qd_property_parse(&(QdProperty){.name = NAMES[*count - 1], .min = INT32_MIN, .max = INT32_MAX},
                               *word, &value, error))
            return false;
        numbers[*count - 1] = (int32_t)value.number;
    }
    return *count == 0 || *count == G_N_ELEMENTS(NAMES) ||
           qd_fail(error, _("a query is four numbers, `SX SY GX GY`"));
}

static void print_cost(int64_t cost)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    (void)puts(cost == QD_NO_ROUTE
                   ? "none"
                   : g_ascii_formatd(text, sizeof text, "%.6f", (double)cost / QD_ROUTE_UNIT));
    // The caller may be waiting for this answer before it asks again.
    (void)fflush(stdout);
}

static QdExit answer_queries(QdRouter *router)
{
    g_autofree char *line = NULL;
    size_t capacity = 0;
    for (int32_t number = 1; getline(&line, &capacity, stdin) >= 0; number++) {
        int32_t query[4] = {0};
        size_t count = 0;
        g_autoptr(GError) error = NULL;
        if (!parse_query(line, query, &count, &error)) {
            g_autoptr(QdProblems) problems = qd_problems_new();
            qd_problems_error(problems, number, "%s", error->message);
            qd_problems_print(problems, "stdin");
            return QD_EXIT_BAD_INPUT;
        }
        if (count > 0)
            print_cost(
                qd_router_measure(router, (QdPoint){query[0], query[1]}, (QdPoint){query[2], query[3]}));
    }
    return QD_EXIT_OK;
}

QdExit qd_cli_path(QdCall *call)
{
    if (!qd_call_parse(call, (const GOptionEntry[]){{0}}))
        return QD_EXIT_BAD_CALL;
    g_autoptr(QdLevel) level = qd_cli_load(call->operands[0]);
    if (level == NULL)
        return QD_EXIT_BAD_INPUT;
    if (qd_game_of(level)->costs == NULL) {
        g_autoptr(GError) error =
            g_error_new(QD_ERROR, QD_ERROR_INVALID,
                        _("a level of %s has no walking costs to measure; `path` is for Woods"),
                        qd_schema_label(qd_level_schema(level)));
        return qd_cli_fail(call->operands[0], error);
    }
    g_auto(QdCosts) costs = qd_game_of(level)->costs(level);
    g_autoptr(QdRouter) router = qd_router_new(&costs, QD_ROUTE_FASTEST);
    return answer_queries(router);
}

static bool show_progress(double done, void *data)
{
    g_autofree char *text = g_strdup_printf(_("Searching: %d%% of the budget is used"), (int)(done * 100));
    if (isatty(STDERR_FILENO))
        (void)fprintf(stderr, "\r%s", text);
    return true;
}

QdExit qd_cli_solve(QdCall *call)
{
    g_autofree char *output = NULL;
    g_autofree char *effort_text = NULL;
    const GOptionEntry entries[] = {
        {"effort", 0, 0, G_OPTION_ARG_FILENAME, &effort_text,
         N_("Search for this share of the usual budget (default: 100)"), N_("PERCENT")},
        QD_OUTPUT_OPTION(output, N_("Write to OUT, not to standard output")),
        {0},
    };
    int32_t effort = 100;
    if (!qd_call_parse(call, entries) ||
        !qd_call_number(call, "--effort", effort_text, 1, MAX_EFFORT, &effort))
        return QD_EXIT_BAD_CALL;
    const char *path = call->operands[0];
    g_autoptr(QdLevel) level = qd_cli_load_playable(path);
    if (level == NULL)
        return QD_EXIT_BAD_INPUT;
    qd_level_ensure_id(level);
    const bool is_solved = qd_level_solve(level, effort, &(QdProgress){show_progress});
    if (isatty(STDERR_FILENO))
        (void)fputc('\n', stderr);
    if (is_solved)
        return qd_cli_write_level(level, output);
    // A warning, such as that there is no exit, may be the reason.
    g_autoptr(QdProblems) warnings = qd_problems_new();
    qd_level_check(level, warnings);
    qd_problems_print(warnings, path);
    g_autoptr(GError) error = g_error_new_literal(QD_ERROR, QD_ERROR_LIMIT,
                                                  _("a way to win was not found within the budget; there may "
                                                    "still be one, so try a higher `--effort`"));
    return qd_cli_fail(path, error);
}
