#include "history.h"

#include "base/i18n.h"
#include "common/labels.h"

enum {
    LAYOUT_MILLISECONDS = 50
};

struct _QdHistoryList {
    QdWorkbenchPanel parent;
    GtkWidget *view;
    GtkStringList *labels;
    GtkSingleSelection *selection;
    guint scroll_source;
};

G_DEFINE_FINAL_TYPE(QdHistoryList, qd_history_list, QD_TYPE_WORKBENCH_PANEL)

static void on_step_selected(QdHistoryList *self)
{
    QdDocument *document = qd_workbench_panel_document(self);
    const guint step = gtk_single_selection_get_selected(self->selection);
    if (step < qd_document_length(document))
        qd_document_go_to(document, step);
}

static void mark_undone(GtkListItem *item, GParamSpec *spec, QdDocument *document)
{
    GtkWidget *label = gtk_list_item_get_child(item);
    const bool is_undone = gtk_list_item_get_position(item) > qd_document_position(document);
    if (label == NULL || is_undone == (bool)gtk_widget_has_css_class(label, "undone"))
        return;
    qd_widget_set_css_class(label, "undone", is_undone);
    // Translators: said of a step in the history.
    const char *state = is_undone ? _("Undone") : "";
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, state, -1);
}

static void set_up_row(QdHistoryList *self, GtkListItem *item)
{
    GtkWidget *label = qd_label_new("", NULL);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_list_item_set_child(item, label);
    QdDocument *document = qd_workbench_panel_document(self);
    g_signal_connect_object(document, "notify::position", G_CALLBACK(mark_undone), item, G_CONNECT_SWAPPED);
    g_signal_connect_object(item, "notify::position", G_CALLBACK(mark_undone), document, G_CONNECT_DEFAULT);
}

static void bind_row(QdHistoryList *self, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
    mark_undone(item, NULL, qd_workbench_panel_document(self));
}

// Only once the rows have been laid out is there anywhere to scroll to.
static gboolean scroll_to_current(void *data)
{
    QdHistoryList *self = data;
    self->scroll_source = 0;
    if (gtk_widget_get_mapped(self->view))
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u",
                                   gtk_single_selection_get_selected(self->selection));
    return G_SOURCE_REMOVE;
}

static void qd_history_list_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdHistoryList *self = QD_HISTORY_LIST(panel);
    QdDocument *document = qd_workbench_panel_document(self);
    // The history has no limit, so it is not read while it is out of sight.
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    g_ptr_array_add(labels, (char *)C_("edit", "As it was opened"));
    for (size_t step = 1; step < qd_document_length(document); step++)
        g_ptr_array_add(labels, (char *)qd_document_label(document, step));
    g_signal_handlers_block_by_func(self->selection, on_step_selected, self);
    qd_string_list_update(self->labels, labels);
    gtk_single_selection_set_selected(self->selection, (guint)qd_document_position(document));
    g_signal_handlers_unblock_by_func(self->selection, on_step_selected, self);
    g_clear_handle_id(&self->scroll_source, g_source_remove);
    self->scroll_source =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, LAYOUT_MILLISECONDS, scroll_to_current, self, NULL);
}

static void qd_history_list_dispose(GObject *object)
{
    QdHistoryList *self = QD_HISTORY_LIST(object);
    g_clear_handle_id(&self->scroll_source, g_source_remove);
    G_OBJECT_CLASS(qd_history_list_parent_class)->dispose(object);
}

static void qd_history_list_class_init(QdHistoryListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_history_list_dispose;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_history_list_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "history.ui");
    gtk_widget_class_bind_template_child(widget, QdHistoryList, view);
    gtk_widget_class_bind_template_child(widget, QdHistoryList, labels);
    gtk_widget_class_bind_template_child(widget, QdHistoryList, selection);
    gtk_widget_class_bind_template_callback(widget, on_step_selected);
    gtk_widget_class_bind_template_callback(widget, set_up_row);
    gtk_widget_class_bind_template_callback(widget, bind_row);
    gtk_widget_class_bind_template_callback(widget, qd_workbench_panel_queue_update);
}

static void qd_history_list_init(QdHistoryList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
