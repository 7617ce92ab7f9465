#include "base/i18n.h"
#include "cairo/level-picture.h"
#include "match.h"
#include "renderers.h"
#include "script-glyphs.h"
#include "sim/replay.h"

#include <stdio.h>
#include <unistd.h>

// The commands that play: run, replay and render.

enum {
    NO_LIMIT = -1,
    TURN_MICROSECONDS = 700000,
    LARGEST_CELL = 1024,
    MAX_SIZE = 4096,
    MAX_REPLAY_EFFORT = 100000,
};

typedef struct {
    gboolean trace, ansi;
    int32_t ticks;
    const char *record;
} RunOptions;

static void print_result(const QdSession *session)
{
    g_autoptr(GString) json = g_string_new(NULL);
    qd_session_describe_result(session, json);
    qd_cli_print(g_string_append_c(json, '\n'));
}

// On a terminal the game runs in real time and redraws in place. Piped, it prints every tick at once.
static void show(const QdSession *session, int64_t started)
{
    const QdStatus *status = qd_session_status(session);
    const bool live = isatty(STDOUT_FILENO);
    const char *no_colour = g_getenv("NO_COLOR");
    const bool styled = live && (no_colour == NULL || *no_colour == '\0');
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, _("Tick %d"), status->tick);
    g_string_append_c(text, '\n');
    qd_renderer_of(qd_session_level(session))->scene.terminal(qd_session_state(session), styled, text);
    qd_append_script_lines(session, text);
    if (styled) {
        g_string_replace(text, "\n", "\033[K\n", 0);
        g_string_prepend(text, status->tick == 0 ? "\033[2J\033[H" : "\033[H");
    }
    if (live) {
        const int64_t due = status->ticks_per_second > 0
                                ? (int64_t)status->tick * G_USEC_PER_SEC / status->ticks_per_second
                                : (int64_t)status->tick * TURN_MICROSECONDS;
        const int64_t wait = started + due - g_get_monotonic_time();
        g_usleep((gulong)MAX(wait, 0));
    }
    qd_cli_print(g_string_append_c(text, '\n'));
    if (live)
        (void)fflush(stdout);
}

static QdExit save_replay(const QdSession *session, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(QdReplay) replay = qd_replay_of_session(session, NULL);
    g_autoptr(QdProblems) notes = qd_problems_new();
    qd_replay_save(replay, path, notes, &error);
    return qd_cli_report(path, notes, error);
}

static void report_work_limit(const char *path, const QdSession *session, QdSeverity severity,
                              const char *format)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    (severity == QD_SEVERITY_ERROR ? qd_problems_error : qd_problems_warn)(problems, 0, format,
                                                                           qd_session_status(session)->tick);
    qd_problems_print(problems, path);
}

static QdExit run_game(const QdMatch *match, const RunOptions *options)
{
    g_autoptr(QdSession) session = qd_match_start(match);
    const QdStatus *status = qd_session_status(session);
    const int32_t limit = options->ticks != NO_LIMIT ? options->ticks : qd_status_ticks_in_an_hour(status);
    const int64_t started = g_get_monotonic_time();
    if (options->ticks == NO_LIMIT && !options->ansi && match->piped_seats == 0)
        qd_session_limit_work(session, QD_MAX_UNATTENDED_WORK);
    if (options->record != NULL)
        qd_session_record(session);
    if (options->ansi)
        show(session, started);
    g_autoptr(GString) json = g_string_new(NULL);
    while (qd_match_goes_on(match, session, limit)) {
        if (qd_session_is_over_budget(session)) {
            report_work_limit(match->source, session, QD_SEVERITY_WARNING,
                              _("the game stops at tick %d, where it reached the limit of work; say how long "
                                "to play with `--ticks`"));
            break;
        }
        if (qd_match_step(match, session) != QD_EXIT_OK)
            return QD_EXIT_BAD_INPUT;
        if (options->ansi)
            show(session, started);
        if (options->trace) {
            qd_session_describe(session, 0, NULL, g_string_truncate(json, 0));
            qd_cli_print(g_string_append_c(json, '\n'));
        }
    }
    print_result(session);
    return options->record != NULL ? save_replay(session, options->record) : QD_EXIT_OK;
}

QdExit qd_cli_run(QdCall *call)
{
    g_auto(QdMatch) match = {0};
    RunOptions options = {.ticks = NO_LIMIT};
    g_autofree char *ticks = NULL;
    g_autofree char *games = NULL;
    g_autofree char *record = NULL;
    const GOptionEntry entries[] = {
        {"ticks", 0, 0, G_OPTION_ARG_FILENAME, &ticks,
         N_("Stop after N ticks at the latest (default: an hour of play)"), "N"},
        {"trace", 0, 0, G_OPTION_ARG_NONE, &options.trace, N_("Print a line of JSON after each tick"), NULL},
        {"games", 0, 0, G_OPTION_ARG_FILENAME, &games, N_("Play N games, with seeds counting up"), "N"},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &record, N_("Write a replay to FILE"), N_("FILE")},
        {"ansi", 0, 0, G_OPTION_ARG_NONE, &options.ansi, N_("Show the game in the terminal as it is played"),
         NULL},
        {0},
    };
    qd_match_add_options(&match, call);
    int32_t count = 1;
    if (!qd_call_parse(call, entries) ||
        !qd_call_number(call, "--ticks", ticks, 0, INT32_MAX, &options.ticks) ||
        !qd_call_number(call, "--games", games, 1, INT32_MAX, &count))
        return QD_EXIT_BAD_CALL;
    if (record != NULL && count > 1)
        return qd_call_refuse(call,
                              _("a replay holds one game, so `--record` cannot be used with `--games`"));
    if (!qd_call_check_output(call, record))
        return QD_EXIT_BAD_CALL;
    options.record = record;

    QdExit status = qd_match_load(&match, call);
    for (int32_t game = 0; game < count && status == QD_EXIT_OK; game++) {
        status = game == 0 ? qd_match_prepare(&match, call) : qd_match_next(&match, call);
        if (status == QD_EXIT_OK)
            status = run_game(&match, &options);
    }
    return status;
}

QdExit qd_cli_replay(QdCall *call)
{
    g_autofree char *effort_text = NULL;
    const GOptionEntry entries[] = {
        {"effort", 0, 0, G_OPTION_ARG_FILENAME, &effort_text,
         N_("How much work a solution may take, in per cent (default: 100)"), N_("PERCENT")},
        {0},
    };
    int32_t effort = 100;
    if (!qd_call_parse(call, entries) ||
        !qd_call_number(call, "--effort", effort_text, 1, MAX_REPLAY_EFFORT, &effort))
        return QD_EXIT_BAD_CALL;
    const char *path = call->operands[0];
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdReplay) replay = qd_replay_load(file, problems);
    qd_problems_print(problems, path);
    if (replay == NULL)
        return QD_EXIT_BAD_INPUT;
    g_autoptr(GError) error = NULL;
    g_autoptr(QdSession) session = qd_replay_verify(replay, effort, &error);
    if (qd_session_is_over_budget(session) && error != NULL) {
        report_work_limit(path, session, QD_SEVERITY_ERROR,
                          _("the solution had not won at tick %d, where it reached the limit of work; raise "
                            "that with `--effort`"));
        return QD_EXIT_BAD_INPUT;
    }
    if (error != NULL)
        return qd_cli_fail(path, error);
    print_result(session);
    return QD_EXIT_OK;
}

static QdExit save_picture(const QdLevel *level, double cell, QdScene *scene, double seconds,
                           const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(cairo_surface_t) picture = qd_picture_new(level, cell, scene, seconds, &error);
    return picture != NULL && qd_picture_save(picture, path, &error) ? QD_EXIT_OK : qd_cli_fail(path, error);
}

static QdExit render_moment(const QdMatch *match, int32_t tick, double cell, const char *path)
{
    g_autoptr(QdSession) session = qd_match_start(match);
    const QdStatus *status = qd_session_status(session);
    const QdRenderer *renderer = qd_renderer_of(match->level);
    QdScene *scene = renderer->scene.create(session, &(QdAudience){0});
    QdExit result = QD_EXIT_OK;
    while (result == QD_EXIT_OK && qd_match_goes_on(match, session, tick)) {
        result = qd_match_step(match, session);
        if (result == QD_EXIT_OK)
            renderer->scene.observe(scene);
    }
    if (result == QD_EXIT_OK)
        result = save_picture(match->level, cell, scene,
                              (double)status->tick / MAX(status->ticks_per_second, 1), path);
    renderer->scene.free(scene);
    return result;
}

QdExit qd_cli_render(QdCall *call)
{
    g_auto(QdMatch) match = {.takes_project = true};
    g_autofree char *output = NULL;
    g_autofree char *cell_text = NULL;
    g_autofree char *size_text = NULL;
    g_autofree char *tick_text = NULL;
    const GOptionEntry entries[] = {
        QD_OUTPUT_OPTION(output, N_("Write the picture to OUT")),
        {"cell", 0, 0, G_OPTION_ARG_FILENAME, &cell_text,
         N_("The size of a cell (default: 48, less for a large level)"), N_("PIXELS")},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &size_text,
         N_("Choose the cell size so that the picture fits a square of this size"), N_("PIXELS")},
        {"tick", 0, 0, G_OPTION_ARG_FILENAME, &tick_text, N_("Play N ticks first, and draw that moment"),
         "N"},
        {0},
    };
    qd_match_add_options(&match, call);
    int32_t cell = 0;
    int32_t size = 0;
    int32_t tick = 0;
    if (!qd_call_parse(call, entries) || !qd_call_number(call, "--cell", cell_text, 1, LARGEST_CELL, &cell) ||
        !qd_call_number(call, "--size", size_text, 1, MAX_SIZE, &size) ||
        !qd_call_number(call, "--tick", tick_text, 0, INT32_MAX, &tick))
        return QD_EXIT_BAD_CALL;
    if (output == NULL)
        return qd_call_refuse(call, _("`%s` needs %s"), call->command->name, "-o OUT.png");
    if (!qd_call_check_output(call, output))
        return QD_EXIT_BAD_CALL;
    if (cell > 0 && size > 0)
        return qd_call_refuse(call, _("`--cell` and `--size` cannot be used together"));
    if (tick_text == NULL && (match.seats != NULL || match.inputs_path != NULL))
        return qd_call_refuse(call,
                              _("`--seat` and `--inputs` need `--tick`, which says what moment to draw"));

    QdExit status = qd_match_load(&match, call);
    if (status != QD_EXIT_OK)
        return status;
    const bool is_moment =
        tick_text != NULL || match.level == NULL || !qd_schema_has_terrain(qd_level_schema(match.level));
    if (match.level != NULL)
        qd_cli_decode_images(match.level, call->operands[0]);
    if (is_moment)
        status = qd_match_prepare(&match, call);
    if (status != QD_EXIT_OK)
        return status;
    const double fitting =
        size > 0 ? qd_picture_fit_cell(match.level, size) : qd_picture_default_cell(match.level);
    const double chosen = cell > 0 ? cell : fitting;
    return is_moment ? render_moment(&match, tick, chosen, output)
                     : save_picture(match.level, chosen, NULL, 0, output);
}
