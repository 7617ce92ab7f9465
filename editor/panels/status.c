#include "status.h"

#include "base/i18n.h"
#include "canvas/guide-layer.h"
#include "command-button.h"
#include "common/labels.h"
#include "edit/tile-hand.h"
#include "edit/tool-area.h"
#include "edit/tool-decoration.h"
#include "edit/tool-prefab.h"
#include "level/markers.h"
#include "level/query.h"
#include "tool-options.h"

struct _QdStatusLine {
    QdWorkbenchPanel parent;
    GtkWidget *cell, *hint, *zoom;
    QdCanvas *canvas;
};

G_DEFINE_FINAL_TYPE(QdStatusLine, qd_status_line, QD_TYPE_WORKBENCH_PANEL)

static const char *pointing_hint(const QdToolOptions *options)
{
    if (options->tool == QD_TOOL_WIRE)
        return _("Click each thing to wire it to · Esc ends");
    return options->pointing->type == QD_TYPE_LINK
               ? _("Click the object to link to · Esc cancels")
               : _("Click to add a point · Right-click one to remove it · Esc ends");
}

static const char *object_hint(QdWorkbench *bench)
{
    const QdObjectType *in_hand = qd_workbench_options(bench)->object;
    const QdObject *selected = qd_workbench_selected_object(bench);
    const bool has_text = selected != NULL && qd_object_type_prose(selected->type) != NULL;
    if (qd_workbench_resizable_area(bench) != NULL)
        return has_text ? _("F2 edits its text · Drag it to move it, or an edge to resize it")
                        : _("Drag it to move it, or an edge to resize it");
    if (has_text)
        return _("F2 edits its text · Drag it to move it · Delete removes it");
    if (in_hand == NULL)
        return _("Drag an object to move it · Drag round several to select them");
    return qd_object_type_area(in_hand) != NULL
               ? _("Drag from corner to corner")
               : _("Click to place · Drag an object to move it · Delete removes it");
}

static const char *hint_for(QdWorkbench *bench, const QdPoint *cell)
{
    static const char *const HINTS[QD_TOOL_PROBE] = {
        [QD_TOOL_BRUSH] = N_("Drag to paint · Shift-click for a line · Right-click to pick"),
        [QD_TOOL_LINE] = N_("Drag from one end of the line to the other"),
        [QD_TOOL_SLOPE] =
            N_("Drag from one end of the ramp to the other · Shift fills only down to its foot"),
        [QD_TOOL_BOX] = N_("Drag from corner to corner"),
        [QD_TOOL_ELLIPSE] = N_("Drag from corner to corner"),
        [QD_TOOL_SCATTER] = N_("Drag to sprinkle · Go over it again for more"),
        [QD_TOOL_FILL] = N_("Click to fill an area"),
        [QD_TOOL_REPLACE] = N_("Click to replace every cell like this one"),
        [QD_TOOL_ERASER] = N_("Drag to erase cells and objects"),
        [QD_TOOL_PICKER] = N_("Click to pick · Drag to capture a stamp"),
        [QD_TOOL_SELECT] = N_("Drag to select · Shift adds · Ctrl subtracts"),
        [QD_TOOL_WAND] = N_("Click to select an area · Shift adds · Ctrl subtracts"),
        [QD_TOOL_SAME] = N_("Click to select every cell like this one · Shift adds · Ctrl subtracts"),
        [QD_TOOL_OBSTACLE] = N_("Drag to draw · Drag an obstacle or its edge · Shift draws over one"),
        [QD_TOOL_DECORATION] =
            N_("Click to place or select · Shift places over one · Ctrl keeps to the grid"),
        [QD_TOOL_WIRE] = N_("Drag from a sender to a listener · Right-click a wire to remove it"),
    };
    const QdToolOptions *options = qd_workbench_options(bench);
    const QdLevel *level = qd_workbench_level(bench);
    if (qd_workbench_is_busy(bench))
        return _("Esc cancels");
    if (options->pointing != NULL)
        return pointing_hint(options);
    if (qd_workbench_decoration(bench) != NULL)
        return _("Drag to move · Arrows nudge · [ and ] resize · X flips");
    if (options->tool == QD_TOOL_BRUSH && qd_workbench_prefab_in_hand(bench) != NULL)
        return _("Click to place an instance · X and Y flip · Z rotates");
    const ptrdiff_t cover =
        cell != NULL && qd_level_count(level, QD_INSTANCES) > 0 ? qd_level_obstacle_at(level, *cell) : -1;
    if (cover >= 0 && (qd_tool_paints(options->tool) || options->tool == QD_TOOL_ERASER) &&
        options->layer == QD_TERRAIN && qd_item_is_part(qd_level_get(level, QD_OBSTACLES, (size_t)cover)))
        return _("An instance covers this cell · Press R and click it to select it");
    if (qd_tool_selects_cells(options->tool) && qd_workbench_has_instances(bench))
        return _("Drag to move · Arrows nudge · X and Y flip · Z rotates");
    if (cell != NULL && (qd_tool_paints(options->tool) || options->tool == QD_TOOL_ERASER) &&
        options->layer == QD_TERRAIN && qd_level_obstacle_at(level, *cell) >= 0)
        return _("An obstacle covers this cell · Press O to change it");
    if (qd_workbench_presses_stamp(bench))
        return _("Click to stamp · X and Y flip · Z rotates");
    if (options->tool == QD_TOOL_OBJECT)
        return object_hint(bench);
    if (cell != NULL && qd_tool_selects_cells(options->tool) &&
        qd_mask_has(qd_workbench_selection(bench), *cell))
        return _("Drag to move · Arrows nudge · X and Y flip · Z rotates");
    if (!qd_tool_probes(options->tool))
        return _(HINTS[options->tool]);
    const QdProbeKind *probe = qd_guide_layer_probe(level, options->tool);
    return probe != NULL ? _(probe->hint) : "";
}

static void show_status(QdStatusLine *self)
{
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    QdPoint cell;
    const bool is_pointing = qd_canvas_pointed_layer_cell(self->canvas, &cell) &&
                             qd_rect_contains(qd_level_bounds(qd_workbench_level(bench)), cell);
    const QdRect span = qd_workbench_span(bench);
    g_autofree char *place = qd_rect_is_empty(span) ? g_strdup_printf(_("Cell %d, %d"), cell.x, cell.y)
                                                    : g_strdup_printf("%d × %d", span.width, span.height);
    g_autofree char *zoom =
        g_strdup_printf(C_("zoom", "%.0f%%"), MAX(qd_canvas_zoom_factor(self->canvas) * 100, 1));
    qd_label_show(self->cell, is_pointing || !qd_rect_is_empty(span) ? place : "");
    qd_label_show(self->hint, hint_for(bench, is_pointing ? &cell : NULL));
    qd_label_show(self->zoom, zoom);
}

static void qd_status_line_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    show_status(QD_STATUS_LINE(panel));
}

static void qd_status_line_dispose(GObject *object)
{
    QdStatusLine *self = QD_STATUS_LINE(object);
    g_clear_object(&self->canvas);
    G_OBJECT_CLASS(qd_status_line_parent_class)->dispose(object);
}

static void qd_status_line_class_init(QdStatusLineClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_status_line_dispose;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_status_line_update;
    g_type_ensure(QD_TYPE_TOOL_OPTIONS_BAR);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "status.ui");
    gtk_widget_class_bind_template_child(widget, QdStatusLine, cell);
    gtk_widget_class_bind_template_child(widget, QdStatusLine, hint);
    gtk_widget_class_bind_template_child(widget, QdStatusLine, zoom);
}

static GtkWidget *side_toggle_new(const char *command, const char *icon)
{
    GtkWidget *button = qd_tool_button_new(GTK_TYPE_TOGGLE_BUTTON, command);
    g_object_set(button, "icon-name", icon, "valign", GTK_ALIGN_CENTER, NULL);
    return qd_styled(button, "side-toggle");
}

static void qd_status_line_init(QdStatusLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_box_prepend(GTK_BOX(self), side_toggle_new("left-panel", "sidebar-show-symbolic"));
    gtk_box_append(GTK_BOX(self), side_toggle_new("right-panel", "sidebar-show-right-symbolic"));
}

GtkWidget *qd_status_line_new(QdWorkbench *bench, QdCanvas *canvas)
{
    QdStatusLine *self = g_object_new(QD_TYPE_STATUS_LINE, "workbench", bench, NULL);
    self->canvas = g_object_ref(canvas);
    // Unlike the other panels, this one keeps up during a gesture.
    g_signal_connect_object(canvas, "moved", G_CALLBACK(show_status), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
