#include "layers.h"

#include "command-button.h"
#include "layer-row.h"

struct _QdLayerList {
    QdWorkbenchPanel parent;
    GtkListBox *list;
    GtkBox *views;
    QdItemList *in_front, *behind;
};

G_DEFINE_FINAL_TYPE(QdLayerList, qd_layer_list, QD_TYPE_WORKBENCH_PANEL)

static void collect(const QdLevel *level, GPtrArray *layers, QdDepth depth)
{
    for (size_t i = qd_level_count(level, QD_LAYERS); i-- > 0;) {
        const QdItem *layer = qd_level_get(level, QD_LAYERS, i);
        if (qd_item_number(layer, &qd_prop_depth) == depth && !qd_item_is_part(layer))
            g_ptr_array_add(layers, (void *)layer);
    }
}

static void collect_in_front(const QdLevel *level, GPtrArray *layers)
{
    collect(level, layers, QD_IN_FRONT);
}

static void collect_behind(const QdLevel *level, GPtrArray *layers)
{
    collect(level, layers, QD_BEHIND);
}

static GtkWidget *create_row(void *item, void *bench)
{
    return qd_layer_row_new(bench, QD_IS_ITEM_OBJECT(item) ? item : NULL);
}

static void on_row_selected(QdLayerList *self, QdLayerRow *row)
{
    if (row == NULL)
        return;
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    QdToolOptions options = *qd_workbench_options(bench);
    options.layer = qd_layer_row_index(row);
    if (options.layer != QD_TERRAIN && qd_tool_needs_terrain(options.tool))
        options.tool = QD_TOOL_BRUSH;
    qd_workbench_set_options(bench, options);
}

static void qd_layer_list_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdLayerList *self = QD_LAYER_LIST(panel);
    const int32_t active = qd_workbench_options(qd_workbench_panel_bench(self))->layer;
    g_signal_handlers_block_by_func(self->list, on_row_selected, self);
    qd_item_list_set_level(self->in_front, level);
    qd_item_list_set_level(self->behind, level);
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) != NULL; i++) {
        if (qd_layer_row_index(QD_LAYER_ROW(row)) == active)
            gtk_list_box_select_row(self->list, row);
    }
    g_signal_handlers_unblock_by_func(self->list, on_row_selected, self);
}

static void qd_layer_list_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdLayerList *self = QD_LAYER_LIST(panel);
    // The terrain is no item, so a model of one blank holds its place.
    g_autoptr(GtkStringList) terrain = gtk_string_list_new((const char *[]){"", NULL});
    GListStore *parts = g_list_store_new(G_TYPE_LIST_MODEL);
    g_list_store_append(parts, self->in_front);
    g_list_store_append(parts, terrain);
    g_list_store_append(parts, self->behind);
    g_autoptr(GListModel) rows = G_LIST_MODEL(gtk_flatten_list_model_new(G_LIST_MODEL(parts)));
    gtk_list_box_bind_model(self->list, rows, create_row, bench, NULL);
}

static void qd_layer_list_finalize(GObject *object)
{
    QdLayerList *self = QD_LAYER_LIST(object);
    g_object_unref(self->in_front);
    g_object_unref(self->behind);
    G_OBJECT_CLASS(qd_layer_list_parent_class)->finalize(object);
}

static void qd_layer_list_class_init(QdLayerListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_layer_list_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_layer_list_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_layer_list_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "layers.ui");
    gtk_widget_class_bind_template_child(widget, QdLayerList, list);
    gtk_widget_class_bind_template_child(widget, QdLayerList, views);
    gtk_widget_class_bind_template_callback(widget, on_row_selected);
}

static void qd_layer_list_init(QdLayerList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    static const char *const VIEWS[] = {"focus-layer", "see-through", "animate", "light", "parallax"};
    for (size_t i = 0; i < G_N_ELEMENTS(VIEWS); i++)
        gtk_box_append(self->views, qd_tool_button_new(GTK_TYPE_TOGGLE_BUTTON, VIEWS[i]));
    self->in_front = qd_item_list_new_collected(collect_in_front);
    self->behind = qd_item_list_new_collected(collect_behind);
}
