#include "app/commands.h"
#include "base/i18n.h"
#include "panel.h"

typedef struct {
    QdPanel panel;
    GtkWidget *tools[QD_TOOLS];
    GtkWidget *symmetry, *symmetries[QD_SYMMETRY_ROTATIONAL + 1];
} Toolbar;

typedef struct {
    QdPanel panel;
    GtkWidget *size, *density, *filled, *turns, *snap;
} Options;

static const char *const TOOL_NAMES[QD_TOOLS] = {
    "brush",  "line",   "box",  "ellipse",     "scatter", "fill",     "replace", "eraser",
    "picker", "select", "wand", "select-same", "move",    "obstacle", "trace",   "search-path"};

static const char *const SYMMETRY_NAMES[] = {"mirror-none", "mirror-x", "mirror-y", "mirror-both",
                                             "mirror-turn"};

static void on_option(Options *bar)
{
    if (bar->panel.is_refreshing || bar->panel.is_gone)
        return;
    QdToolOptions options = *qd_workbench_options(bar->panel.bench);
    options.size = (int32_t)gtk_range_get_value(GTK_RANGE(bar->size));
    options.density = (int32_t)gtk_range_get_value(GTK_RANGE(bar->density));
    options.filled = gtk_check_button_get_active(GTK_CHECK_BUTTON(bar->filled));
    qd_workbench_set_options(bar->panel.bench, options);
}

static void refresh(void *data)
{
    Toolbar *bar = data;
    const QdToolOptions *options = qd_workbench_options(bar->panel.bench);
    const QdTool tool = options->tool;
    for (int i = 0; i < QD_TOOLS; i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(bar->tools[i]), (QdTool)i == tool);
    gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(bar->symmetry),
                                  gtk_button_get_icon_name(GTK_BUTTON(bar->symmetries[options->symmetry])));
    for (size_t i = 0; i < G_N_ELEMENTS(bar->symmetries); i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(bar->symmetries[i]), i == options->symmetry);
    if (options->symmetry != QD_SYMMETRY_NONE)
        gtk_widget_add_css_class(bar->symmetry, "is-on");
    else
        gtk_widget_remove_css_class(bar->symmetry, "is-on");
}

static void refresh_options(void *data)
{
    Options *bar = data;
    const QdToolOptions *options = qd_workbench_options(bar->panel.bench);
    const QdTool tool = options->tool;
    gtk_range_set_value(GTK_RANGE(bar->size), options->size);
    gtk_range_set_value(GTK_RANGE(bar->density), options->density);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(bar->filled), options->filled);
    const bool has_stamp = qd_workbench_stamp(bar->panel.bench) != NULL;
    gtk_widget_set_visible(gtk_widget_get_parent(bar->size),
                           (tool == QD_TOOL_BRUSH && !has_stamp) || tool == QD_TOOL_LINE ||
                               tool == QD_TOOL_SCATTER || tool == QD_TOOL_ERASER);
    gtk_widget_set_visible(gtk_widget_get_parent(bar->density), tool == QD_TOOL_SCATTER);
    g_autofree char *snap = options->snap < QD_SIXTEENTHS
                                ? g_strdup_printf(_("Snap to 1/%d"), QD_SIXTEENTHS / options->snap)
                                : g_strdup(_("Snap to cells"));
    gtk_button_set_label(GTK_BUTTON(bar->snap), snap);
    gtk_widget_set_visible(bar->snap,
                           tool == QD_TOOL_OBSTACLE &&
                               qd_level_schema(qd_panel_level(&bar->panel))->obstacle_grain < QD_SIXTEENTHS);
    gtk_widget_set_visible(bar->filled, tool == QD_TOOL_BOX || tool == QD_TOOL_ELLIPSE);
    gtk_widget_set_visible(bar->turns, qd_tool_paints(tool) ? has_stamp || options->layer != QD_TERRAIN
                                                            : qd_workbench_has_selection(bar->panel.bench));
}

static GtkWidget *slider_new(Options *bar, const char *name, double min, double max)
{
    GtkWidget *scale = qd_named(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, min, max, 1), name);
    g_object_set(scale, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "width-request", 116,
                 "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(scale, "value-changed", G_CALLBACK(on_option), bar);
    gtk_box_append(GTK_BOX(bar->panel.root),
                   qd_box_new(GTK_ORIENTATION_HORIZONTAL, 0, qd_label_new(name, "caption"), scale, NULL));
    return scale;
}

static GtkWidget *command_button_new(GType type, const char *command)
{
    g_autofree char *action = g_strconcat("win.", command, NULL);
    g_autofree char *icon_name = g_strdup_printf("qd-%s-symbolic", command);
    g_autofree char *tooltip = qd_command_tooltip(command);
    GtkWidget *button = g_object_new(type, "icon-name", icon_name, "action-name", action, "focus-on-click",
                                     FALSE, "tooltip-text", tooltip, NULL);
    return qd_named(qd_styled(button, "flat"), qd_command_label(qd_command_find(command)));
}

GtkWidget *qd_toolbar_new(QdWorkbench *bench)
{
    GtkWidget *root = qd_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 1), "tool-pill");
    g_object_set(root, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "margin-top", 6, NULL);
    Toolbar *bar = qd_panel_attach(root, bench, sizeof *bar, refresh, NULL);
    for (int i = 0; i < QD_TOOLS; i++) {
        if (i == QD_TOOL_SELECT || i == QD_TOOL_OBJECT)
            gtk_box_append(GTK_BOX(root), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
        bar->tools[i] = command_button_new(GTK_TYPE_TOGGLE_BUTTON, TOOL_NAMES[i]);
        gtk_widget_set_visible(bar->tools[i], qd_canvas_offers_tool(qd_workbench_level(bench), (QdTool)i));
        gtk_box_append(GTK_BOX(root), bar->tools[i]);
    }
    GtkWidget *choices = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", choices, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(bar->symmetries); i++) {
        bar->symmetries[i] = command_button_new(GTK_TYPE_TOGGLE_BUTTON, SYMMETRY_NAMES[i]);
        g_signal_connect_swapped(bar->symmetries[i], "clicked", G_CALLBACK(gtk_popover_popdown), popover);
        gtk_box_append(GTK_BOX(choices), bar->symmetries[i]);
    }
    bar->symmetry = g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, "has-frame", FALSE,
                                 "focus-on-click", FALSE, NULL);
    gtk_box_append(GTK_BOX(root), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(root), qd_explained(bar->symmetry, _("Symmetry (M)")));
    return root;
}

GtkWidget *qd_tool_options_new(QdWorkbench *bench)
{
    GtkWidget *root = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    Options *bar = qd_panel_attach(root, bench, sizeof *bar, refresh_options, NULL);
    bar->size = slider_new(bar, _("Size"), 1, QD_LARGEST_BRUSH);
    bar->density = slider_new(bar, _("Density"), 1, 100);
    bar->filled = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Filled"), "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(bar->filled, "toggled", G_CALLBACK(on_option), bar);
    bar->turns = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 0, command_button_new(GTK_TYPE_BUTTON, "flip-x"),
                            command_button_new(GTK_TYPE_BUTTON, "flip-y"),
                            command_button_new(GTK_TYPE_BUTTON, "rotate"), NULL);
    bar->snap =
        g_object_new(GTK_TYPE_BUTTON, "action-name", "win.snap", "has-frame", FALSE, "focus-on-click", FALSE,
                     "tooltip-text", _("Change the step (N). Holding Ctrl snaps to a sixteenth."), NULL);
    gtk_box_append(GTK_BOX(bar->panel.root), bar->snap);
    gtk_box_append(GTK_BOX(bar->panel.root), bar->filled);
    gtk_box_append(GTK_BOX(bar->panel.root), bar->turns);
    return root;
}
