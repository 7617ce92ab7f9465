#include "command-search.h"

#include "canvas/command-hints.h"
#include "shortcut-row.h"

enum {
    /// Kept in view below the selected row.
    SCROLL_MARGIN = 12
};

struct _QdCommandSearch {
    AdwWindow parent;
    GtkEditable *entry;
    GtkScrolledWindow *scroller;
    GtkListBox *list;

    GActionGroup *actions; ///< Outlives the search.
    GtkFilter *filter;
    GtkSorter *sorter;
    GListModel *matches; ///< Of commands' names. It owns the filter and the sorter.
};

G_DEFINE_FINAL_TYPE(QdCommandSearch, qd_command_search, ADW_TYPE_WINDOW)

static gboolean is_match(void *item, void *data)
{
    const QdCommandSearch *self = data;
    const char *name = gtk_string_object_get_string(item);
    return g_action_group_get_action_enabled(self->actions, name) &&
           g_str_match_string(gtk_editable_get_text(self->entry), qd_command_hint_label(name), TRUE);
}

static bool begins_with_query(const QdCommandSearch *self, GtkStringObject *name)
{
    g_autofree char *query = g_utf8_casefold(gtk_editable_get_text(self->entry), -1);
    g_autofree char *label = g_utf8_casefold(qd_command_hint_label(gtk_string_object_get_string(name)), -1);
    return g_str_has_prefix(label, query);
}

// A command that begins as typed goes before those that only have the same words. The sort is stable.
static int compare_matches(const void *a, const void *b, void *self)
{
    return (int)begins_with_query(self, (void *)b) - (int)begins_with_query(self, (void *)a);
}

static GtkWidget *create_row(void *item, void *data)
{
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                        qd_shortcut_row_new(gtk_string_object_get_string(item)), "focusable", FALSE, NULL);
}

static void select_first(QdCommandSearch *self)
{
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
}

static void on_query_changed(QdCommandSearch *self)
{
    gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
    gtk_sorter_changed(self->sorter, GTK_SORTER_CHANGE_DIFFERENT);
    select_first(self);
}

// The search closes first, so that the command finds the focus where it was.
static void on_row_activated(QdCommandSearch *self, GtkListBoxRow *row)
{
    g_autoptr(GtkStringObject) name =
        g_list_model_get_item(self->matches, (guint)gtk_list_box_row_get_index(row));
    GActionGroup *actions = self->actions;
    gtk_window_close(GTK_WINDOW(self));
    g_action_group_activate_action(actions, gtk_string_object_get_string(name), NULL);
}

static void on_entry_activated(QdCommandSearch *self)
{
    if (gtk_list_box_get_selected_row(self->list) != NULL)
        on_row_activated(self, gtk_list_box_get_selected_row(self->list));
}

static gboolean on_key_pressed(QdCommandSearch *self, guint keyval)
{
    GtkListBoxRow *selected = gtk_list_box_get_selected_row(self->list);
    if (selected == NULL || (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down))
        return FALSE;
    GtkListBoxRow *next = gtk_list_box_get_row_at_index(self->list, gtk_list_box_row_get_index(selected) +
                                                                        (keyval == GDK_KEY_Up ? -1 : 1));
    graphene_rect_t place;
    if (next != NULL && gtk_widget_compute_bounds(GTK_WIDGET(next), GTK_WIDGET(self->list), &place)) {
        gtk_list_box_select_row(self->list, next);
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), place.origin.y,
                                  place.origin.y + place.size.height + SCROLL_MARGIN);
    }
    return TRUE;
}

GtkWindow *qd_command_search_new(GtkWindow *parent, GActionGroup *actions, const char *const *names)
{
    QdCommandSearch *self = g_object_new(QD_TYPE_COMMAND_SEARCH, "transient-for", parent, NULL);
    self->actions = actions;
    self->filter = GTK_FILTER(gtk_custom_filter_new(is_match, self, NULL));
    self->sorter = GTK_SORTER(gtk_custom_sorter_new(compare_matches, self, NULL));
    GtkFilterListModel *filtered =
        gtk_filter_list_model_new(G_LIST_MODEL(gtk_string_list_new(names)), self->filter);
    self->matches = G_LIST_MODEL(gtk_sort_list_model_new(G_LIST_MODEL(filtered), self->sorter));
    gtk_list_box_bind_model(self->list, self->matches, create_row, NULL, NULL);
    select_first(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    return GTK_WINDOW(self);
}

static void qd_command_search_finalize(GObject *object)
{
    QdCommandSearch *self = QD_COMMAND_SEARCH(object);
    g_clear_object(&self->matches);
    G_OBJECT_CLASS(qd_command_search_parent_class)->finalize(object);
}

static void qd_command_search_class_init(QdCommandSearchClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_command_search_finalize;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/dialogs/command-search.ui");
    gtk_widget_class_bind_template_child(widget_class, QdCommandSearch, entry);
    gtk_widget_class_bind_template_child(widget_class, QdCommandSearch, scroller);
    gtk_widget_class_bind_template_child(widget_class, QdCommandSearch, list);
    gtk_widget_class_bind_template_callback(widget_class, on_query_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void qd_command_search_init(QdCommandSearch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
