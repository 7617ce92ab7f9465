#include "canvas-private.h"
#include "common/desktop.h"
#include "document/settings.h"
#include "level-paint.h"

enum {
    /// A larger level is surveyed again when the stroke ends, and not at each step of it.
    LARGEST_LIVE = 200 * 200,
    /// And one larger than this only while a probe is in use.
    LARGEST_SURVEYED = 1024 * 1024,
};

void qd_canvas_drop_survey(QdCanvas *self)
{
    if (self->survey != NULL)
        qd_renderer_of(self->surveyed)->looks.guides->survey_free(g_steal_pointer(&self->survey));
    g_clear_pointer(&self->surveyed, qd_level_free);
}

static gboolean redraw(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

static void draw_probe(QdCanvas *self, const QdGuides *guides, QdFrame frame)
{
    const QdTool tool = qd_workbench_options(self->bench)->tool;
    const QdProbe probe = qd_workbench_probe(self->bench);
    if (probe.serial != self->probe_serial) {
        self->probe_serial = probe.serial;
        self->probed_at = g_get_monotonic_time();
    }
    frame.seconds = (double)(g_get_monotonic_time() - self->probed_at) / G_USEC_PER_SEC;
    if (probe.is_placed && (tool == QD_TOOL_TRACE ? guides->trace : guides->search)(
                               self->survey, &frame, &self->camera, probe.from, probe.to))
        gtk_widget_add_tick_callback(GTK_WIDGET(self), redraw, NULL, NULL);
}

void qd_canvas_draw_guides(QdCanvas *self, const QdFrame *frame)
{
    const QdLevel *level = qd_workbench_level(self->bench);
    const QdGuides *guides = qd_renderer_of(level)->looks.guides;
    const size_t area = qd_rect_area(qd_level_bounds(level));
    const QdTool tool = qd_workbench_options(self->bench)->tool;
    const bool probes = qd_tool_probes(tool) && qd_canvas_offers_tool(level, tool);
    const bool shows = g_settings_get_boolean(qd_settings(), "guides");
    if (guides == NULL || (!probes && (!shows || area > LARGEST_SURVEYED)))
        return;
    const bool waits = area > LARGEST_LIVE && qd_workbench_is_busy(self->bench);
    if (self->survey == NULL || (!waits && !qd_level_equal(self->surveyed, level))) {
        qd_canvas_drop_survey(self);
        self->surveyed = qd_level_copy(level);
        self->survey = guides->survey_new(level);
    }
    const QdPoint cell = qd_cell_at(self->pointer);
    if (shows)
        guides->draw(self->survey, frame, &self->camera, self->has_pointer ? &cell : NULL);
    if (probes)
        draw_probe(self, guides, *frame);
}

bool qd_canvas_offers_tool(const QdLevel *level, QdTool tool)
{
    const QdGuides *guides = qd_renderer_of(level)->looks.guides;
    if (qd_renderer_of(level)->looks.object == NULL && qd_tool_needs_terrain(tool))
        return false;
    return !qd_tool_probes(tool) ||
           (guides != NULL && (tool == QD_TOOL_TRACE ? guides->trace : guides->search) != NULL);
}
