#include "toolbar.h"

#include "canvas/canvas.h"
#include "canvas/guide-layer.h"
#include "command-button.h"
#include "common/labels.h"

static const char *const TOOL_COMMANDS[QD_TOOL_PROBE] = {
    "brush",  "line",   "slope", "box",         "ellipse", "scatter",  "fill",     "replace", "eraser",
    "picker", "select", "wand",  "select-same", "move",    "obstacle", "decorate", "wire"};

static const char *const SYMMETRY_COMMANDS[] = {"mirror-none", "mirror-x", "mirror-y", "mirror-both",
                                                "mirror-turn"};

enum {
    NARROWEST_BUTTON = 22,
    BUTTON_SIZE = 30,
};

struct _QdToolbar {
    QdWorkbenchPanel parent;
    GtkBox *painting, *selecting, *placing, *choices;
    GtkWidget *symmetry, *popover;
    GtkWidget *tools[QD_TOOLS]; ///< NULL for a tool that the level has no use for.
    GtkWidget *symmetries[G_N_ELEMENTS(SYMMETRY_COMMANDS)];
};

G_DEFINE_FINAL_TYPE(QdToolbar, qd_toolbar, QD_TYPE_WORKBENCH_PANEL)

static void qd_toolbar_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdToolbar *self = QD_TOOLBAR(panel);
    const QdToolOptions *options = qd_workbench_options(qd_workbench_panel_bench(self));
    for (QdTool tool = 0; tool < G_N_ELEMENTS(self->tools); tool++) {
        if (self->tools[tool] != NULL)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tools[tool]), tool == options->tool);
    }
    if (self->tools[QD_TOOL_WIRE] != NULL)
        gtk_widget_set_visible(self->tools[QD_TOOL_WIRE], qd_canvas_offers_tool(level, QD_TOOL_WIRE));
    for (size_t i = 0; i < G_N_ELEMENTS(self->symmetries); i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->symmetries[i]), i == options->symmetry);
}

static void show_symmetry(QdToolbar *self)
{
    const QdSymmetry symmetry = qd_workbench_options(qd_workbench_panel_bench(self))->symmetry;
    gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(self->symmetry),
                                  gtk_button_get_icon_name(GTK_BUTTON(self->symmetries[symmetry])));
    qd_widget_set_css_class(self->symmetry, "is-on", symmetry != QD_SYMMETRY_NONE);
}

// A style sheet can only give a button one width, and these close up when the canvas is narrow.
static void measure_button(GtkWidget *button, GtkOrientation orientation, int for_size, int *minimum,
                           int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(button), orientation, -1, minimum, NULL, NULL, NULL);
    *minimum = MAX(*minimum, NARROWEST_BUTTON);
    *natural = MAX(*minimum, BUTTON_SIZE);
}

static void allocate_button(GtkWidget *button, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_first_child(button), width, height, -1, NULL);
}

static void add_tools(QdToolbar *self, const QdLevel *level)
{
    GtkBox *group = self->painting;
    for (QdTool tool = 0; tool < G_N_ELEMENTS(self->tools); tool++) {
        if (tool == QD_TOOL_SELECT)
            group = self->selecting;
        else if (tool == QD_TOOL_OBJECT)
            group = self->placing;
        // The rules, and so the use of wires, may change.
        if (!qd_canvas_offers_tool(level, tool == QD_TOOL_WIRE ? QD_TOOL_OBJECT : tool))
            continue;
        const char *command =
            qd_tool_probes(tool) ? qd_guide_layer_probe(level, tool)->name : TOOL_COMMANDS[tool];
        self->tools[tool] = qd_tool_button_new(GTK_TYPE_TOGGLE_BUTTON, command);
        gtk_widget_set_layout_manager(self->tools[tool],
                                      gtk_custom_layout_new(NULL, measure_button, allocate_button));
        gtk_box_append(group, self->tools[tool]);
    }
}

static void qd_toolbar_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdToolbar *self = QD_TOOLBAR(panel);
    add_tools(self, qd_workbench_level(bench));
    g_signal_connect_object(bench, "notify::symmetry", G_CALLBACK(show_symmetry), self, G_CONNECT_SWAPPED);
    show_symmetry(self);
}

static void qd_toolbar_class_init(QdToolbarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_toolbar_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_toolbar_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "toolbar.ui");
    gtk_widget_class_bind_template_child(widget, QdToolbar, painting);
    gtk_widget_class_bind_template_child(widget, QdToolbar, selecting);
    gtk_widget_class_bind_template_child(widget, QdToolbar, placing);
    gtk_widget_class_bind_template_child(widget, QdToolbar, choices);
    gtk_widget_class_bind_template_child(widget, QdToolbar, symmetry);
    gtk_widget_class_bind_template_child(widget, QdToolbar, popover);
}

static void qd_toolbar_init(QdToolbar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (size_t i = 0; i < G_N_ELEMENTS(self->symmetries); i++) {
        self->symmetries[i] = qd_tool_button_new(GTK_TYPE_TOGGLE_BUTTON, SYMMETRY_COMMANDS[i]);
        g_signal_connect_swapped(self->symmetries[i], "clicked", G_CALLBACK(gtk_popover_popdown),
                                 self->popover);
        gtk_box_append(self->choices, self->symmetries[i]);
    }
}

GtkWidget *qd_toolbar_new(QdWorkbench *bench)
{
    return g_object_new(QD_TYPE_TOOLBAR, "workbench", bench, NULL);
}
