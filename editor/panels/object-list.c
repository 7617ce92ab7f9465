#include "object-list.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "edit/finding.h"
#include "item-selection.h"
#include "object-row.h"
#include "panel-heading.h"

struct _QdObjectList {
    QdWorkbenchPanel parent;
    QdPanelHeading *heading;
    GtkWidget *count, *content, *search, *scroller, *view, *hint;
    QdCanvas *canvas;
    QdItemList *items;
    QdItemSelection *selection;
    QdLevel *shown; ///< The level that was searched. NULL when the query has changed since.
};

G_DEFINE_FINAL_TYPE(QdObjectList, qd_object_list, QD_TYPE_WORKBENCH_PANEL)

static guint count_found(QdObjectList *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->items));
}

static void set_up_row(QdObjectList *self, GtkListItem *row)
{
    gtk_list_item_set_child(row, qd_object_row_new(qd_workbench_panel_document(self)));
}

static void bind_row(QdObjectList *self, GtkListItem *row)
{
    qd_object_row_bind(QD_OBJECT_ROW(gtk_list_item_get_child(row)), gtk_list_item_get_item(row));
}

static void on_chosen(QdObjectList *self, guint position)
{
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    qd_workbench_choose_object(bench, NULL);
    const QdItem *item = qd_item_list_get(self->items, position);
    if (item != NULL)
        qd_canvas_reveal(self->canvas, qd_item_cells(item));
}

static void find_objects(QdObjectList *self, const QdLevel *level)
{
    if (self->shown == NULL || qd_level_items(self->shown, QD_OBJECTS) != qd_level_items(level, QD_OBJECTS)) {
        g_autoptr(QdLevel) found = qd_query_objects(gtk_editable_get_text(GTK_EDITABLE(self->search)), level);
        qd_item_list_set_level(self->items, found);
    }
    qd_level_free(self->shown);
    self->shown = qd_level_copy(level);
    gtk_widget_set_visible(self->scroller, count_found(self) > 0);
}

static void on_query_changed(QdObjectList *self)
{
    g_clear_pointer(&self->shown, qd_level_free);
    qd_workbench_panel_queue_update(self);
}

static void focus_canvas(QdObjectList *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

// Each Enter goes on to the next object that was found.
static void on_search_activated(QdObjectList *self)
{
    find_objects(self, qd_workbench_panel_level(self));
    guint next = count_found(self);
    while (next > 0 && !gtk_selection_model_is_selected(GTK_SELECTION_MODEL(self->selection), next - 1))
        next--;
    if (count_found(self) == 0)
        return;
    next %= count_found(self);
    gtk_widget_activate_action(self->view, "list.select-item", "(ubb)", next, FALSE, FALSE);
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", next);
}

static void qd_object_list_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdObjectList *self = QD_OBJECT_LIST(panel);
    const guint total = (guint)qd_level_count(level, QD_OBJECTS);
    guint found = total;
    if (gtk_widget_get_mapped(self->content) && qd_workbench_panel_lets_canvas_go_first(self, level))
        return;
    if (gtk_widget_get_mapped(self->content)) {
        find_objects(self, level);
        found = count_found(self);
        // A picture can change while its object does not.
        for (GtkWidget *row = gtk_widget_get_first_child(self->view); row != NULL;
             row = gtk_widget_get_next_sibling(row)) {
            if (QD_IS_OBJECT_ROW(gtk_widget_get_first_child(row)))
                qd_object_row_update(QD_OBJECT_ROW(gtk_widget_get_first_child(row)));
        }
        const guint selected = qd_item_selection_update(self->selection);
        if (selected != GTK_INVALID_LIST_POSITION)
            gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", selected);
    }
    // Translators: how many objects a search found, and how many the level has.
    g_autofree char *count = found < total ? g_strdup_printf(C_("objects", "%u of %u"), found, total)
                                           : g_strdup_printf("%u", total);
    qd_label_show(self->count, count);
    qd_label_show(self->hint, total > 0 ? _("No object has that name, id or cell.")
                                        : _("Pick an object in the palette, and click to place it."));
    gtk_widget_set_visible(self->hint, found == 0);
}

void qd_object_list_search(QdObjectList *self)
{
    qd_panel_heading_expand(self->heading);
    gtk_widget_grab_focus(self->search);
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
}

static void qd_object_list_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdObjectList *self = QD_OBJECT_LIST(panel);
    self->items = qd_item_list_new(QD_OBJECTS);
    self->selection = qd_item_selection_new(self->items, bench);
    g_signal_connect_object(self->selection, "chosen", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
    gtk_list_view_set_model(GTK_LIST_VIEW(self->view), GTK_SELECTION_MODEL(self->selection));
}

static void qd_object_list_dispose(GObject *object)
{
    QdObjectList *self = QD_OBJECT_LIST(object);
    G_OBJECT_CLASS(qd_object_list_parent_class)->dispose(object);
    g_clear_object(&self->canvas);
    g_clear_object(&self->selection);
    g_clear_object(&self->items);
    g_clear_pointer(&self->shown, qd_level_free);
}

static void qd_object_list_class_init(QdObjectListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_object_list_dispose;
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_object_list_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_object_list_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "object-list.ui");
    gtk_widget_class_bind_template_child(widget, QdObjectList, heading);
    gtk_widget_class_bind_template_child(widget, QdObjectList, count);
    gtk_widget_class_bind_template_child(widget, QdObjectList, content);
    gtk_widget_class_bind_template_child(widget, QdObjectList, search);
    gtk_widget_class_bind_template_child(widget, QdObjectList, scroller);
    gtk_widget_class_bind_template_child(widget, QdObjectList, view);
    gtk_widget_class_bind_template_child(widget, QdObjectList, hint);
    gtk_widget_class_bind_template_callback(widget, set_up_row);
    gtk_widget_class_bind_template_callback(widget, bind_row);
    gtk_widget_class_bind_template_callback(widget, on_query_changed);
    gtk_widget_class_bind_template_callback(widget, on_search_activated);
    gtk_widget_class_bind_template_callback(widget, focus_canvas);
    gtk_widget_class_bind_template_callback(widget, qd_workbench_panel_queue_update);
}

static void qd_object_list_init(QdObjectList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

QdObjectList *qd_object_list_new(QdWorkbench *bench, QdCanvas *canvas)
{
    QdObjectList *self = g_object_new(QD_TYPE_OBJECT_LIST, "workbench", bench, NULL);
    self->canvas = g_object_ref(canvas);
    return self;
}
