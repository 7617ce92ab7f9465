#include "sim/analysis.h"

#include "base/i18n.h"
#include "base/json.h"
#include "sim/registry.h"

bool qd_level_can_be_analysed(const QdLevel *level)
{
    return qd_game_of(level)->debug != NULL && qd_game_of(level)->debug->analyse != NULL;
}

static void clear_finding(void *finding)
{
    g_free(((QdFinding *)finding)->message);
}

static void free_chart(void *data)
{
    QdChart *chart = data;
    g_free(chart->heat);
    g_array_unref(chart->marks);
    g_free(chart);
}

static int warnings_first(const void *a, const void *b)
{
    return (int)((const QdFinding *)b)->weight - (int)((const QdFinding *)a)->weight;
}

QdAnalysis *qd_level_analyse(const QdLevel *level, QdWorkerPool *pool)
{
    g_autoptr(QdAnalysis) analysis = g_new(QdAnalysis, 1);
    *analysis = (QdAnalysis){qd_level_bounds(level), g_array_new(FALSE, FALSE, sizeof(QdFinding)),
                             g_ptr_array_new_with_free_func(free_chart), g_string_new("{")};
    g_array_set_clear_func(analysis->findings, clear_finding);
    qd_worker_pool_fit_level(pool, level);
    qd_game_of(level)->debug->analyse(level, pool, analysis);
    qd_json_close(analysis->figures, '}');
    for (guint i = 0; i < analysis->charts->len; i++) {
        QdChart *chart = analysis->charts->pdata[i];
        for (size_t cell = 0; chart->heat != NULL && cell < qd_rect_area(analysis->bounds); cell++)
            chart->hottest = MAX(chart->hottest, chart->heat[cell]);
    }
    g_array_sort(analysis->findings, warnings_first);
    return qd_worker_pool_is_stopped(pool) ? NULL : g_steal_pointer(&analysis);
}

void qd_analysis_free(QdAnalysis *analysis)
{
    g_array_unref(analysis->findings);
    g_ptr_array_unref(analysis->charts);
    g_string_free(analysis->figures, TRUE);
    g_clear_pointer(&analysis->solution, g_array_unref);
    g_free(analysis);
}

void qd_analysis_describe(const QdAnalysis *analysis, GString *json)
{
    qd_json_open(json, NULL, '{');
    qd_json_open(json, "findings", '[');
    for (guint i = 0; i < analysis->findings->len; i++) {
        const QdFinding *finding = &g_array_index(analysis->findings, QdFinding, i);
        qd_json_open(json, NULL, '{');
        qd_json_string(json, "kind", finding->kind);
        qd_json_string(json, "severity", finding->weight == QD_FINDING_WARNING ? "warning" : "note");
        qd_json_string(json, "message", finding->message);
        if (finding->seat != 0)
            qd_json_int(json, "seat", finding->seat);
        if (!qd_rect_is_empty(finding->place)) {
            qd_json_int(json, "x", finding->place.x);
            qd_json_int(json, "y", finding->place.y);
        }
        qd_json_close(json, '}');
    }
    qd_json_close(json, ']');
    g_string_append_printf(json, ",\"figures\":%s}", analysis->figures->str);
}

QdFinding *qd_analysis_find(QdAnalysis *analysis, const char *kind, QdFindingWeight weight,
                            const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const QdFinding finding = {kind, weight, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_array_append_val(analysis->findings, finding);
    return &g_array_index(analysis->findings, QdFinding, analysis->findings->len - 1);
}

void qd_analysis_note_games(QdAnalysis *analysis, int32_t finished, int32_t planned)
{
    if (finished < planned)
        qd_analysis_find(
            analysis, "over-budget", QD_FINDING_WARNING,
            qd_plural("The analysis reached its limit of work, so %d of its %d games was left out.",
                      "The analysis reached its limit of work, so %d of its %d games were left out.",
                      planned - finished),
            planned - finished, planned);
}

QdChart *qd_analysis_add_chart(QdAnalysis *analysis, const char *label, const char *legend, QdHeat *heat)
{
    QdChart *chart = g_new(QdChart, 1);
    *chart = (QdChart){label, legend, .marks = qd_marks_new()};
    chart->heat = heat;
    g_ptr_array_add(analysis->charts, chart);
    return chart;
}

QdHeat *qd_heat_new(QdRect bounds)
{
    return g_new0(QdHeat, qd_rect_area(bounds));
}

void qd_heat_add(QdHeat *heat, QdRect bounds, GArray *cells)
{
    for (guint i = 0; i < cells->len; i++)
        heat[qd_rect_index(bounds, qd_rect_clamp(bounds, g_array_index(cells, QdPoint, i)))]++;
    g_array_set_size(cells, 0);
}
