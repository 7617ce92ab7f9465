#include "tabs.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "save.h"
#include "startup.h"

struct _QdTabs {
    GtkBox parent;
    AdwTabView *view;
    QdPage *page; ///< Weak.
};

G_DEFINE_FINAL_TYPE(QdTabs, qd_tabs, GTK_TYPE_BOX)

enum {
    PROP_PAGE = 1,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

enum {
    SIGNAL_CLOSED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

QdPage *qd_tabs_page(QdTabs *self)
{
    return self->page;
}

int qd_tabs_count(QdTabs *self)
{
    return adw_tab_view_get_n_pages(self->view);
}

QdPage *qd_tabs_nth(QdTabs *self, int index)
{
    return QD_PAGE(adw_tab_page_get_child(adw_tab_view_get_nth_page(self->view, index)));
}

QdPage *qd_tabs_find(QdTabs *self, GFile *file)
{
    for (int i = 0; file != NULL && i < qd_tabs_count(self); i++) {
        GFile *open = qd_source_file(qd_page_source(qd_tabs_nth(self, i)));
        if (open != NULL && g_file_equal(open, file))
            return qd_tabs_nth(self, i);
    }
    return NULL;
}

static AdwTabPage *tab_of(QdTabs *self, QdPage *page)
{
    return adw_tab_view_get_page(self->view, GTK_WIDGET(page));
}

void qd_tabs_add(QdTabs *self, QdPage *page)
{
    AdwTabPage *tab = adw_tab_view_append(self->view, GTK_WIDGET(page));
    g_object_bind_property(page, "title", tab, "title", G_BINDING_SYNC_CREATE);
    qd_tabs_show(self, page);
    qd_page_focus(page);
}

void qd_tabs_show(QdTabs *self, QdPage *page)
{
    // GTK 4.8 leaks a widget that is hidden with the focus in it, if another follows before the next frame.
    if (page != self->page)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    adw_tab_view_set_selected_page(self->view, tab_of(self, page));
}

void qd_tabs_close(QdTabs *self, QdPage *page)
{
    adw_tab_view_close_page(self->view, tab_of(self, page));
}

static void on_tab_selected(QdTabs *self)
{
    AdwTabPage *tab = adw_tab_view_get_selected_page(self->view);
    if (self->page != NULL)
        qd_edit_view_store_layout(qd_page_edit_view(self->page));
    g_set_weak_pointer(&self->page, tab != NULL ? QD_PAGE(adw_tab_page_get_child(tab)) : NULL);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PAGE]);
    if (self->page != NULL) {
        qd_edit_view_restore_layout(qd_page_edit_view(self->page));
        qd_page_focus(self->page);
    }
}

static void finish_closing(QdPage *page, bool confirmed)
{
    QdTabs *self = QD_TABS(gtk_widget_get_ancestor(GTK_WIDGET(page), QD_TYPE_TABS));
    if (confirmed) {
        qd_edit_view_store_layout(qd_page_edit_view(page));
        qd_desktop_reopen_on_restart(qd_source_file(qd_page_source(page)));
        qd_source_close(qd_page_source(page));
    }
    adw_tab_view_close_page_finish(self->view, tab_of(self, page), confirmed);
    g_signal_emit(self, signals[SIGNAL_CLOSED], 0, confirmed);
}

static void on_close_answer(GtkWidget *page, QdAnswer answer, void *data)
{
    if (answer == QD_ANSWER_ACCEPT)
        qd_save_page(QD_PAGE(page), false, finish_closing);
    else
        finish_closing(QD_PAGE(page), answer == QD_ANSWER_DESTROY);
}

static gboolean on_close_requested(QdTabs *self, AdwTabPage *tab)
{
    QdPage *page = QD_PAGE(adw_tab_page_get_child(tab));
    qd_page_finish_input(page);
    if (!qd_document_is_modified(qd_page_document(page))) {
        finish_closing(page, true);
        return TRUE;
    }
    qd_tabs_show(self, page);
    g_autofree char *title = qd_page_title(page);
    g_autofree char *heading = g_strdup_printf(_("Save the changes to “%s”?"), title);
    qd_dialog_ask(GTK_WIDGET(page),
                  &(QdQuestion){heading, _("Changes that are not saved will be lost."), NULL, _("_Discard"),
                                _("_Save")},
                  on_close_answer, NULL);
    return TRUE;
}

static void qd_tabs_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_assert(id == PROP_PAGE);
    g_value_set_object(value, QD_TABS(object)->page);
}

// The view selects each of its pages in turn as it drops them, which must not store their layouts.
static void qd_tabs_dispose(GObject *object)
{
    QdTabs *self = QD_TABS(object);
    if (self->view != NULL)
        g_signal_handlers_disconnect_by_data(self->view, self);
    g_clear_weak_pointer(&self->page);
    gtk_widget_dispose_template(GTK_WIDGET(self), QD_TYPE_TABS);
    G_OBJECT_CLASS(qd_tabs_parent_class)->dispose(object);
}

static void qd_tabs_class_init(QdTabsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = qd_tabs_get_property;
    G_OBJECT_CLASS(class)->dispose = qd_tabs_dispose;
    properties[PROP_PAGE] =
        g_param_spec_object("page", NULL, NULL, QD_TYPE_PAGE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    signals[SIGNAL_CLOSED] = g_signal_new("closed", QD_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/app/tabs.ui");
    gtk_widget_class_bind_template_child(widget_class, QdTabs, view);
    gtk_widget_class_bind_template_callback(widget_class, on_tab_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_close_requested);
}

static void qd_tabs_init(QdTabs *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
