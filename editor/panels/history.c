#include "base/i18n.h"
#include "panel.h"

enum {
    LAYOUT_MILLISECONDS = 50
};

typedef struct {
    QdPanel panel;
    GtkWidget *view;
    GtkStringList *labels;
    GtkSingleSelection *selection;
} History;

static void on_selected(History *history)
{
    QdDocument *document = qd_workbench_document(history->panel.bench);
    const guint step = gtk_single_selection_get_selected(history->selection);
    if (!history->panel.is_refreshing && !history->panel.is_gone && step < qd_document_length(document))
        qd_document_go_to(document, step);
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label = qd_label_new("", NULL);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_list_item_set_child(item, label);
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

// Only once the rows have been laid out is there anywhere to scroll to.
static gboolean scroll_to_current(void *view)
{
    GtkSelectionModel *model = gtk_list_view_get_model(view);
    if (model != NULL && gtk_widget_get_mapped(view))
        gtk_widget_activate_action(view, "list.scroll-to-item", "u",
                                   gtk_single_selection_get_selected(GTK_SINGLE_SELECTION(model)));
    return G_SOURCE_REMOVE;
}

static void refresh(void *data)
{
    History *history = data;
    QdDocument *document = qd_workbench_document(history->panel.bench);
    if (!gtk_widget_get_mapped(history->panel.root))
        return;
    const guint listed = g_list_model_get_n_items(G_LIST_MODEL(history->labels));
    guint same = 1;
    while (same < MIN(listed, qd_document_length(document)) &&
           g_strcmp0(gtk_string_list_get_string(history->labels, same), qd_document_label(document, same)) ==
               0)
        same++;
    g_autoptr(GPtrArray) rest = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (size_t step = same; step < qd_document_length(document); step++)
        g_ptr_array_add(rest, (char *)qd_document_label(document, step));
    gtk_string_list_splice(history->labels, same, listed - same, (const char *const *)rest->pdata);
    gtk_single_selection_set_selected(history->selection, (guint)qd_document_position(document));
    g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, LAYOUT_MILLISECONDS, scroll_to_current,
                       g_object_ref(history->view), g_object_unref);
}

GtkWidget *qd_history_list_new(QdWorkbench *bench)
{
    GtkStringList *labels = gtk_string_list_new((const char *[]){C_("edit", "As it was opened"), NULL});
    GtkSingleSelection *selection = gtk_single_selection_new(G_LIST_MODEL(labels));
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    GtkWidget *view = qd_named(qd_styled(gtk_list_view_new(GTK_SELECTION_MODEL(selection), factory),
                                         "navigation-sidebar compact-list"),
                               _("History"));
    GtkWidget *root = qd_panel_scroller_new(view);
    History *history = qd_panel_attach(root, bench, sizeof *history, refresh, NULL);
    history->view = view;
    history->labels = labels;
    history->selection = selection;
    g_signal_connect_swapped(selection, "selection-changed", G_CALLBACK(on_selected), history);
    g_signal_connect_swapped(root, "map", G_CALLBACK(qd_panel_queue_refresh), history);
    return root;
}
