#include "base/error.h"
#include "base/i18n.h"
#include "cairo/analysis-picture.h"
#include "cairo/level-picture.h"
#include "cli.h"

#include <locale.h>
#include <stdio.h>
#include <unistd.h>

enum {
    MAX_THREADS = 256,
    MAX_EFFORT = 10000,
};

static bool show_progress(double done, void *data)
{
    int *shown = data;
    if ((int)(done * 100) > *shown) {
        *shown = (int)(done * 100);
        g_autofree char *text = g_strdup_printf(_("Analysing: %d%%"), *shown);
        (void)fprintf(stderr, "\r%s", text);
    }
    return true;
}

static void print_analysis(const QdAnalysis *analysis, bool as_json)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (as_json) {
        qd_analysis_describe(analysis, text);
        g_string_append_c(text, '\n');
    }
    for (guint i = 0; !as_json && i < analysis->findings->len; i++) {
        const QdFinding *finding = &g_array_index(analysis->findings, QdFinding, i);
        if (finding->weight == QD_FINDING_WARNING)
            // Translators: %s is a whole sentence.
            g_string_append_printf(text, _("Warning: %s"), finding->message);
        else
            g_string_append(text, finding->message);
        g_string_append_c(text, '\n');
    }
    qd_cli_print(text);
}

static QdExit write_picture(const QdLevel *level, const QdAnalysis *analysis, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(cairo_surface_t) picture = qd_analysis_picture_new(level, analysis, &error);
    return picture != NULL && qd_picture_save(picture, path, &error) ? QD_EXIT_OK : qd_cli_fail(path, error);
}

QdExit qd_cli_analyse(QdCall *call)
{
    gboolean as_json = FALSE;
    g_autofree char *output = NULL;
    g_autofree char *threads_text = NULL;
    g_autofree char *effort_text = NULL;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print the findings and the figures as JSON"), NULL},
        {"threads", 0, 0, G_OPTION_ARG_FILENAME, &threads_text,
         N_("Use N threads (default: one for each core)"), "N"},
        {"effort", 0, 0, G_OPTION_ARG_FILENAME, &effort_text,
         N_("Play this share of the usual games (default: 100)"), N_("PERCENT")},
        QD_OUTPUT_OPTION(output, N_("Draw the heat maps in OUT, a PNG picture")),
        {0},
    };
    int32_t threads = 0;
    int32_t effort = 100;
    if (!qd_call_parse(call, entries) || !qd_call_check_output(call, output) ||
        !qd_call_number(call, "--threads", threads_text, 1, MAX_THREADS, &threads) ||
        !qd_call_number(call, "--effort", effort_text, 1, MAX_EFFORT, &effort))
        return QD_EXIT_BAD_CALL;
    const char *path = call->operands[0];
    g_autoptr(QdLevel) level = qd_cli_load_playable(path);
    if (level == NULL)
        return QD_EXIT_BAD_INPUT;
    if (!qd_level_can_be_analysed(level)) {
        g_autoptr(GError) error = g_error_new(QD_ERROR, QD_ERROR_INVALID, _("%s has no levels"),
                                              qd_schema_label(qd_level_schema(level)));
        return qd_cli_fail(path, error);
    }
    if (as_json)
        (void)setlocale(LC_MESSAGES, "C");
    int shown = -1;
    g_autoptr(QdWorkerPool) pool = qd_worker_pool_new(
        threads, effort, &(QdProgress){isatty(STDERR_FILENO) ? show_progress : NULL, &shown});
    g_autoptr(QdAnalysis) analysis = qd_level_analyse(level, pool);
    if (shown >= 0)
        (void)fputc('\n', stderr);
    print_analysis(analysis, as_json);
    return output != NULL ? write_picture(level, analysis, output) : QD_EXIT_OK;
}
