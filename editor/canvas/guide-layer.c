#include "guide-layer.h"

#include "document/settings.h"
#include "renderers.h"
#include "sim/registry.h"

enum {
    /// A larger level is surveyed again when the stroke ends, and not at each step of it.
    LARGEST_LIVE = 200 * 200,
    /// And one larger than this only while a probe is in use.
    LARGEST_SURVEYED = 1024 * 1024,
};

static const QdGuides *guides_of(const QdLevel *level)
{
    return qd_renderer_of(level)->looks.guides;
}

const QdProbeKind *qd_guide_layer_probe(const QdLevel *level, QdTool tool)
{
    const QdGuides *guides = guides_of(level);
    if (!qd_tool_probes(tool) || guides == NULL || guides->probe == NULL)
        return NULL;
    const QdProbeKind *probe = &qd_game_of(level)->debug->probes[tool - QD_TOOL_PROBE];
    return probe->name != NULL ? probe : NULL;
}

void qd_guide_layer_clear(QdGuideLayer *self)
{
    if (self->survey != NULL)
        guides_of(self->surveyed)->survey_free(g_steal_pointer(&self->survey));
    g_clear_pointer(&self->surveyed, qd_level_free);
}

static bool draw_probe(QdGuideLayer *self, QdWorkbench *bench, QdFrame frame, const QdCamera *camera)
{
    const QdGuides *guides = guides_of(self->surveyed);
    const QdTool tool = qd_workbench_options(bench)->tool;
    const QdProbe probe = qd_workbench_probe(bench);
    if (probe.serial != self->probe_serial) {
        self->probe_serial = probe.serial;
        self->probed_at = g_get_monotonic_time();
    }
    frame.seconds = (double)(g_get_monotonic_time() - self->probed_at) / G_USEC_PER_SEC;
    return probe.is_placed &&
           guides->probe(self->survey, tool - QD_TOOL_PROBE, &frame, camera, probe.from, probe.to);
}

bool qd_guide_layer_draw(QdGuideLayer *self, QdWorkbench *bench, const QdFrame *frame, const QdCamera *camera,
                         const QdPoint *pointed)
{
    const QdLevel *level = qd_workbench_level(bench);
    const QdGuides *guides = guides_of(level);
    const size_t area = qd_rect_area(qd_level_bounds(level));
    const bool probes = qd_guide_layer_probe(level, qd_workbench_options(bench)->tool) != NULL;
    // Art has no effect on them, and they would only hide it.
    const bool shows =
        g_settings_get_boolean(qd_settings(), "guides") && qd_workbench_options(bench)->layer == QD_TERRAIN;
    if (guides == NULL || (!probes && (!shows || area > LARGEST_SURVEYED)))
        return false;
    const bool waits = area > LARGEST_LIVE && qd_workbench_is_busy(bench);
    if (self->survey == NULL || (!waits && !qd_level_equal(self->surveyed, level))) {
        qd_guide_layer_clear(self);
        self->surveyed = qd_level_copy(level);
        self->survey = guides->survey_new(level);
    }
    if (shows)
        guides->draw(self->survey, frame, camera, pointed);
    return probes && draw_probe(self, bench, *frame, camera);
}
