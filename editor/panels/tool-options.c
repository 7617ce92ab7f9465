#include "tool-options.h"

#include "base/i18n.h"
#include "command-button.h"
#include "edit/tile-hand.h"

struct _QdToolOptionsBar {
    QdWorkbenchPanel parent;
    GtkAdjustment *size, *density;
    GtkWidget *size_box, *density_box, *snap, *filled, *turns;
};

G_DEFINE_FINAL_TYPE(QdToolOptionsBar, qd_tool_options_bar, QD_TYPE_WORKBENCH_PANEL)

static void qd_tool_options_bar_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdToolOptionsBar *self = QD_TOOL_OPTIONS_BAR(panel);
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const QdToolOptions *options = qd_workbench_options(bench);
    const QdTool tool = options->tool;
    const bool has_stamp = qd_workbench_stamp(bench) != NULL;
    gtk_widget_set_visible(self->size_box, qd_tool_has_size(tool) && !qd_workbench_presses_stamp(bench));
    gtk_widget_set_visible(self->density_box, tool == QD_TOOL_SCATTER);
    gtk_widget_set_visible(self->snap, tool == QD_TOOL_OBSTACLE &&
                                           qd_level_schema(level)->obstacle_grain < QD_SIXTEENTHS);
    gtk_widget_set_visible(self->filled, tool == QD_TOOL_BOX || tool == QD_TOOL_ELLIPSE);
    gtk_widget_set_visible(self->turns, qd_tool_paints(tool) ? has_stamp || options->layer != QD_TERRAIN
                                                             : tool == QD_TOOL_DECORATION ||
                                                                   qd_workbench_has_selection(bench));
}

static gboolean snap_to_label(GBinding *binding, const GValue *snap, GValue *label, void *data)
{
    const int sixteenths = g_value_get_int(snap);
    g_value_take_string(label, sixteenths < QD_SIXTEENTHS
                                   ? g_strdup_printf(_("Snap to 1/%d"), QD_SIXTEENTHS / sixteenths)
                                   : g_strdup(_("Snap to cells")));
    return TRUE;
}

static void qd_tool_options_bar_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdToolOptionsBar *self = QD_TOOL_OPTIONS_BAR(panel);
    const GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
    g_object_bind_property(bench, "size", self->size, "value", both_ways);
    g_object_bind_property(bench, "density", self->density, "value", both_ways);
    g_object_bind_property(bench, "filled", self->filled, "active", both_ways);
    g_object_bind_property_full(bench, "snap", self->snap, "label", G_BINDING_SYNC_CREATE, snap_to_label,
                                NULL, NULL, NULL);
}

static void qd_tool_options_bar_class_init(QdToolOptionsBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_tool_options_bar_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_tool_options_bar_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "tool-options.ui");
    gtk_widget_class_bind_template_child(widget, QdToolOptionsBar, size);
    gtk_widget_class_bind_template_child(widget, QdToolOptionsBar, density);
    gtk_widget_class_bind_template_child(widget, QdToolOptionsBar, size_box);
    gtk_widget_class_bind_template_child(widget, QdToolOptionsBar, density_box);
    gtk_widget_class_bind_template_child(widget, QdToolOptionsBar, snap);
    gtk_widget_class_bind_template_child(widget, QdToolOptionsBar, filled);
    gtk_widget_class_bind_template_child(widget, QdToolOptionsBar, turns);
}

static void qd_tool_options_bar_init(QdToolOptionsBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_set_upper(self->size, QD_LARGEST_BRUSH);
    static const char *const TURNS[] = {"flip-x", "flip-y", "rotate"};
    for (size_t i = 0; i < G_N_ELEMENTS(TURNS); i++)
        gtk_box_append(GTK_BOX(self->turns), qd_tool_button_new(GTK_TYPE_BUTTON, TURNS[i]));
}
