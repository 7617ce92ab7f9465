#include "base/i18n.h"
#include "panel.h"

typedef struct {
    QdPanel panel;
    GtkListBox *list;
    QdLevel *shown;
} Layers;

static int32_t layer_of(void *widget)
{
    return GPOINTER_TO_INT(g_object_get_data(widget, "layer"));
}

static void on_selected(GtkListBox *list, GtkListBoxRow *row, Layers *layers)
{
    if (row == NULL || layers->panel.is_refreshing || layers->panel.is_gone)
        return;
    QdToolOptions options = *qd_workbench_options(layers->panel.bench);
    options.layer = layer_of(row);
    if (options.layer != QD_TERRAIN && options.tool >= QD_TOOL_OBJECT)
        options.tool = QD_TOOL_BRUSH;
    qd_workbench_set_options(layers->panel.bench, options);
}

static void on_toggle(GtkWidget *button, Layers *layers)
{
    const QdProperty *property = g_object_get_data(G_OBJECT(button), "property");
    QdItem *layer =
        qd_level_edit(qd_workbench_begin(layers->panel.bench), QD_LAYERS, (size_t)layer_of(button));
    if (qd_item_number(layer, property) == property->default_value)
        qd_item_set_number(layer, property, !property->default_value);
    else
        qd_item_unset(layer, property);
    qd_panel_commit(&layers->panel, property == &qd_prop_visible ? C_("edit", "Show or hide a layer")
                                                                 : C_("edit", "Lock or unlock a layer"));
}

static GtkWidget *toggle_new(Layers *layers, int32_t index, const QdProperty *property, const char *icon,
                             const char *text, bool is_default)
{
    GtkWidget *button = qd_styled(qd_icon_button_new(icon, text, NULL), is_default ? "dim-label" : NULL);
    g_object_set_data(G_OBJECT(button), "layer", GINT_TO_POINTER(index));
    g_object_set_data(G_OBJECT(button), "property", (void *)property);
    g_signal_connect(button, "clicked", G_CALLBACK(on_toggle), layers);
    return button;
}

static void add_row(Layers *layers, int32_t index)
{
    const QdItem *layer = index != QD_TERRAIN ? qd_level_get(layers->shown, QD_LAYERS, (size_t)index) : NULL;
    const char *name =
        layer != NULL ? qd_translate("level", qd_item_text(layer, &qd_prop_name)) : _("Terrain and objects");
    GtkWidget *label = qd_label_new(*name != '\0' ? name : _("Unnamed"), layer == NULL ? "heading" : NULL);
    g_object_set(label, "hexpand", TRUE, "wrap", TRUE, "lines", 2, "max-width-chars", 1, "ellipsize",
                 PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *content = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 0, label, NULL);
    if (layer != NULL) {
        const bool visible = qd_item_number(layer, &qd_prop_visible);
        const bool locked = qd_item_number(layer, &qd_prop_locked);
        gtk_box_append(GTK_BOX(content),
                       toggle_new(layers, index, &qd_prop_visible,
                                  visible ? "view-reveal-symbolic" : "view-conceal-symbolic",
                                  visible ? _("Hide") : _("Show"), visible));
        gtk_box_append(GTK_BOX(content),
                       toggle_new(layers, index, &qd_prop_locked,
                                  locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                                  locked ? _("Unlock") : _("Lock"), !locked));
    }
    GtkWidget *row = qd_named(g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL), name);
    g_object_set_data(G_OBJECT(row), "layer", GINT_TO_POINTER(index));
    gtk_list_box_prepend(layers->list, row);
}

static void add_rows(Layers *layers, QdDepth depth)
{
    for (int32_t i = 0; i < (int32_t)qd_level_count(layers->shown, QD_LAYERS); i++) {
        if (qd_item_number(qd_level_get(layers->shown, QD_LAYERS, (size_t)i), &qd_prop_depth) == depth)
            add_row(layers, i);
    }
}

static bool looks_the_same(const QdLevel *a, const QdLevel *b)
{
    bool same = a != NULL && qd_level_count(a, QD_LAYERS) == qd_level_count(b, QD_LAYERS);
    for (size_t i = 0; same && i < qd_level_count(a, QD_LAYERS); i++)
        same = qd_item_values_equal(qd_level_get(a, QD_LAYERS, i), qd_level_get(b, QD_LAYERS, i));
    return same;
}

static void refresh(void *data)
{
    Layers *layers = data;
    if (!looks_the_same(layers->shown, qd_panel_level(&layers->panel))) {
        qd_level_free(layers->shown);
        layers->shown = qd_level_copy(qd_panel_level(&layers->panel));
        qd_box_empty(GTK_WIDGET(layers->list));
        add_rows(layers, QD_BEHIND);
        add_row(layers, QD_TERRAIN);
        add_rows(layers, QD_IN_FRONT);
    }
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(layers->list)); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        if (layer_of(row) == qd_workbench_options(layers->panel.bench)->layer)
            gtk_list_box_select_row(layers->list, GTK_LIST_BOX_ROW(row));
    }
}

static void clear(void *data)
{
    qd_level_free(((Layers *)data)->shown);
}

GtkWidget *qd_layer_list_new(QdWorkbench *bench)
{
    GtkWidget *heading = qd_panel_heading_new(_("Layers"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("go-up-symbolic", _("Raise the Layer"), "win.raise-layer"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("go-down-symbolic", _("Lower the Layer"), "win.lower-layer"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("user-trash-symbolic", _("Delete the Layer"), "win.delete-layer"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("list-add-symbolic", _("Add an Art Layer"), "win.add-layer"));
    GtkWidget *list = qd_named(qd_styled(gtk_list_box_new(), "navigation-sidebar compact-list"), _("Layers"));
    GtkWidget *scroller = qd_panel_scroller_new(list);
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", 150, "vscrollbar-policy",
                 GTK_POLICY_EXTERNAL, NULL);
    GtkWidget *root = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, heading, scroller, NULL);
    Layers *layers = qd_panel_attach(root, bench, sizeof *layers, refresh, clear);
    layers->list = GTK_LIST_BOX(list);
    g_signal_connect(list, "row-selected", G_CALLBACK(on_selected), layers);
    return root;
}
