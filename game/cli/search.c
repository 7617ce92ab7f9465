#include "base/error.h"
#include "base/i18n.h"
#include "cli.h"
#include "level/id.h"
#include "path/router.h"
#include "sim/check.h"
#include "sim/medals.h"
#include "sim/registry.h"
#include "sim/solve.h"
#include "sim/trail.h"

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

static bool parse_waypoints(const QdCall *call, char **texts, GArray *cells)
{
    for (char **text = texts; text != NULL && *text != NULL; text++) {
        g_autofree char *valid = g_utf8_make_valid(*text, -1);
        g_autoptr(GArray) points = qd_path_parse(valid);
        if (points == NULL || points->len != 1) {
            g_autofree char *quoted = qd_text_excerpt(valid);
            qd_call_refuse(call, _("`--via` takes a cell such as `12,4`, not `%s`"), quoted);
            return false;
        }
        g_array_append_vals(cells, points->data, 1);
    }
    return true;
}

static void set_medals(QdLevel *level)
{
    g_auto(QdRun) run = {0};
    g_autoptr(QdProblems) unheard = qd_problems_new();
    g_autoptr(QdTrail) trail =
        qd_run_of_solution(level, &run, unheard) ? qd_trail_new(level, &run, NULL) : NULL;
    if (trail != NULL)
        qd_level_propose_medals(level, qd_status_milliseconds(&trail->status));
}

QdExit qd_cli_solve(QdCall *call)
{
    g_autofree char *output = NULL;
    g_autofree char *effort_text = NULL;
    g_auto(GStrv) via = NULL;
    gboolean takes_all = FALSE;
    gboolean sets_medals = FALSE;
    const GOptionEntry entries[] = {
        {"all-gears", 0, 0, G_OPTION_ARG_NONE, &takes_all, N_("In Clockwork, take every gear on the way"),
         NULL},
        {"via", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &via,
         N_("In Clockwork, stand in this cell on the way; repeat it for several, in order"), N_("X,Y")},
        {"medals", 0, 0, G_OPTION_ARG_NONE, &sets_medals,
         N_("In Clockwork, set the medals by the time found"), NULL},
        {"effort", 0, 0, G_OPTION_ARG_FILENAME, &effort_text,
         N_("Search for this share of the usual budget (default: 100)"), N_("PERCENT")},
        QD_OUTPUT_OPTION(output, N_("Write to OUT, not to standard output")),
        {0},
    };
    g_autoptr(GArray) waypoints = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    int32_t effort = 100;
    if (!qd_call_parse(call, entries) ||
        !qd_call_number(call, "--effort", effort_text, 1, MAX_EFFORT, &effort) ||
        !parse_waypoints(call, via, waypoints))
        return QD_EXIT_BAD_CALL;
    const char *path = call->operands[0];
    g_autoptr(QdLevel) level = qd_cli_load_playable(path);
    if (level == NULL)
        return QD_EXIT_BAD_INPUT;
    if ((takes_all || sets_medals || via != NULL) && qd_game_of(level)->solve == NULL)
        return qd_call_refuse(call, _("`--all-gears`, `--via` and `--medals` do not apply to a level of %s"),
                              qd_schema_label(qd_level_schema(level)));
    for (guint i = 0; i < waypoints->len; i++) {
        if (!qd_rect_contains(qd_level_bounds(level), g_array_index(waypoints, QdPoint, i)))
            return qd_call_refuse(call, _("a cell of `--via` lies outside the %d x %d level"),
                                  qd_level_bounds(level).width, qd_level_bounds(level).height);
    }
    qd_level_ensure_id(level);
    const bool is_solved =
        qd_level_solve(level, &(QdSolveRequest){effort, takes_all, waypoints}, &(QdProgress){show_progress});
    if (isatty(STDERR_FILENO))
        (void)fputc('\n', stderr);
    if (is_solved && sets_medals)
        set_medals(level);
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
