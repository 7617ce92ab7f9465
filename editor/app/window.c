#include "window.h"

#include "arrange-commands.h"
#include "base/i18n.h"
#include "canvas/command-hints.h"
#include "common/desktop.h"
#include "document/settings.h"
#include "open.h"
#include "startup.h"
#include "welcome-page.h"
#include "window-actions.h"

enum {
    /// The range that the settings allow.
    MIN_SIZE = 200,
    MAX_SIZE = 20000,
};

struct _QdEditorWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *title;
    GtkMenuButton *menu;
    GtkWidget *stop, *welcome;
    QdTutorialBar *tutorial;
    GtkStack *views;
    QdTabs *tabs;

    QdWindowActions *actions;
    GBindingGroup *page_bindings;
    bool is_closing; ///< The tabs are being closed one by one, and then the window.
};

G_DEFINE_FINAL_TYPE(QdEditorWindow, qd_editor_window, ADW_TYPE_APPLICATION_WINDOW)

QdTabs *qd_editor_window_tabs(QdEditorWindow *self)
{
    return self->tabs;
}

static gboolean add_application_name(GBinding *binding, const GValue *title, GValue *whole, void *data)
{
    g_value_take_string(whole,
                        g_strdup_printf("%s – %s", g_value_get_string(title), g_get_application_name()));
    return TRUE;
}

static void bind_header(QdEditorWindow *self)
{
    self->page_bindings = g_binding_group_new();
    g_binding_group_bind(self->page_bindings, "title", self->title, "title", G_BINDING_SYNC_CREATE);
    g_binding_group_bind(self->page_bindings, "subtitle", self->title, "subtitle", G_BINDING_SYNC_CREATE);
    g_binding_group_bind(self->page_bindings, "playing", self->stop, "visible", G_BINDING_SYNC_CREATE);
    g_binding_group_bind_full(self->page_bindings, "title", self, "title", G_BINDING_SYNC_CREATE,
                              add_application_name, NULL, NULL, NULL);
}

static void on_page_selected(QdEditorWindow *self)
{
    QdPage *page = qd_tabs_page(self->tabs);
    g_binding_group_set_source(self->page_bindings, page);
    gtk_stack_set_visible_child(self->views, page != NULL ? GTK_WIDGET(self->tabs) : self->welcome);
    if (page != NULL)
        return;
    gtk_window_set_title(GTK_WINDOW(self), g_get_application_name());
    g_object_set(self->title, "title", g_get_application_name(), "subtitle", "", NULL);
    gtk_widget_set_visible(self->stop, FALSE);
}

// The designer comes back from another program, which may have changed the files.
static void on_active_changed(QdEditorWindow *self)
{
    QdPage *page = qd_tabs_page(self->tabs);
    if (page != NULL && gtk_window_is_active(GTK_WINDOW(self)))
        qd_source_look_at_disk(qd_page_source(page));
}

static gboolean on_drop(QdEditorWindow *self, const GValue *files)
{
    for (const GSList *at = g_value_get_boxed(files); at != NULL; at = at->next)
        qd_open_dropped_file(self->tabs, at->data);
    return TRUE;
}

static gboolean go_on_closing(void *window)
{
    gtk_window_close(window);
    return G_SOURCE_REMOVE;
}

static void on_tab_closed(QdEditorWindow *self, gboolean confirmed)
{
    if (confirmed && self->is_closing)
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, go_on_closing, g_object_ref(self), g_object_unref);
    if (!confirmed)
        qd_desktop_cancel_restart();
    self->is_closing = false;
}

static void store_size(GtkWindow *window)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set_int(qd_settings(), "window-width", CLAMP(width, MIN_SIZE, MAX_SIZE));
    g_settings_set_int(qd_settings(), "window-height", CLAMP(height, MIN_SIZE, MAX_SIZE));
    g_settings_set_boolean(qd_settings(), "maximized", gtk_window_is_maximized(window));
}

static void restore_size(GtkWindow *window)
{
    gtk_window_set_default_size(window, g_settings_get_int(qd_settings(), "window-width"),
                                g_settings_get_int(qd_settings(), "window-height"));
    if (g_settings_get_boolean(qd_settings(), "maximized"))
        gtk_window_maximize(window);
}

static gboolean qd_editor_window_close_request(GtkWindow *window)
{
    QdEditorWindow *self = QD_EDITOR_WINDOW(window);
    QdPage *shown = qd_tabs_page(self->tabs);
    if (shown != NULL) {
        qd_page_finish_input(shown);
        qd_edit_view_store_layout(qd_page_edit_view(shown));
    }
    for (int i = 0; i < qd_tabs_count(self->tabs); i++) {
        QdPage *page = qd_tabs_nth(self->tabs, i);
        if (qd_document_is_modified(qd_page_document(page))) {
            self->is_closing = true;
            qd_tabs_close(self->tabs, page);
            return TRUE;
        }
    }
    for (int i = 0; i < qd_tabs_count(self->tabs); i++)
        qd_desktop_reopen_on_restart(qd_source_file(qd_page_source(qd_tabs_nth(self->tabs, i))));
    store_size(window);
    return GTK_WINDOW_CLASS(qd_editor_window_parent_class)->close_request(window);
}

static GMenuModel *main_menu_new(void)
{
    GMenuModel *menu = qd_command_hint_menu("save-as import-map export-map export-picture copy-as-text pack "
                                            "close | resize crop edit-theme translate library workshop "
                                            "| preferences search tutorial shortcuts about");
    // Folded away, so that the whole menu fits a screen of 768 pixels.
    g_autoptr(GMenu) folded = g_menu_new();
    g_autoptr(GMenuModel) edit = qd_command_hint_menu("cut copy paste paste-level duplicate select-all");
    g_autoptr(GMenuModel) arrange = qd_arrange_menus_new();
    g_autoptr(GMenuModel) prefabs =
        qd_command_hint_menu("make-prefab next-prefab | edit-prefab finish-prefab rename-prefab "
                             "delete-prefab | detach reset-overrides");
    g_menu_append_submenu(G_MENU(arrange), _("Prefabs"), prefabs);
    g_autoptr(GMenuModel) tiles = qd_command_hint_menu(
        "add-sheet sheet-grid | random-tiles animate-tile make-picture | focus-tiles enlarge-tiles");
    g_menu_append_submenu(G_MENU(arrange), _("Tiles"), tiles);
    g_menu_append_section(G_MENU(edit), NULL, arrange);
    g_autoptr(GMenuModel) view =
        qd_command_hint_menu("grid guides trail minimap | focus-layer see-through animate light parallax | "
                             "project-panel left-panel right-panel | search-palette find-object");
    g_autoptr(GMenuModel) project =
        qd_command_hint_menu("new-project project-from-pack | map add-level previous-level next-level | "
                             "check-all export-pack export-pack-as");
    g_menu_append_submenu(folded, _("Project"), project);
    g_menu_append_submenu(folded, C_("shortcuts", "Edit"), edit);
    g_autoptr(GMenuModel) tiling = qd_command_hint_menu("dress-block learn-rules show-rules find-rule");
    g_menu_append_submenu(folded, _("Auto-Tiling"), tiling);
    g_menu_append_submenu(folded, C_("shortcuts", "View"), view);
    g_menu_insert_section(G_MENU(menu), 1, NULL, G_MENU_MODEL(folded));
    return menu;
}

static void qd_editor_window_dispose(GObject *object)
{
    QdEditorWindow *self = QD_EDITOR_WINDOW(object);
    g_signal_handlers_disconnect_by_data(self, self);
    g_clear_object(&self->actions);
    g_clear_object(&self->page_bindings);
    G_OBJECT_CLASS(qd_editor_window_parent_class)->dispose(object);
}

static void qd_editor_window_class_init(QdEditorWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_editor_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = qd_editor_window_close_request;
    g_type_ensure(GDK_TYPE_FILE_LIST);
    g_type_ensure(QD_TYPE_TABS);
    g_type_ensure(QD_TYPE_TUTORIAL_BAR);
    g_type_ensure(QD_TYPE_WELCOME_PAGE);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/app/window.ui");
    gtk_widget_class_bind_template_child(widget_class, QdEditorWindow, title);
    gtk_widget_class_bind_template_child(widget_class, QdEditorWindow, menu);
    gtk_widget_class_bind_template_child(widget_class, QdEditorWindow, stop);
    gtk_widget_class_bind_template_child(widget_class, QdEditorWindow, welcome);
    gtk_widget_class_bind_template_child(widget_class, QdEditorWindow, tutorial);
    gtk_widget_class_bind_template_child(widget_class, QdEditorWindow, views);
    gtk_widget_class_bind_template_child(widget_class, QdEditorWindow, tabs);
    gtk_widget_class_bind_template_callback(widget_class, on_page_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_tab_closed);
    gtk_widget_class_bind_template_callback(widget_class, on_active_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_drop);
    gtk_widget_class_bind_template_callback(widget_class, qd_open_file);
    gtk_widget_class_bind_template_callback(widget_class, qd_open_new_level);
}

static void qd_editor_window_init(QdEditorWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    restore_size(GTK_WINDOW(self));
    self->actions = qd_window_actions_new(GTK_APPLICATION_WINDOW(self), self->tabs, self->tutorial);
    g_autoptr(GMenuModel) menu = main_menu_new();
    gtk_menu_button_set_menu_model(self->menu, menu);
    bind_header(self);
    on_page_selected(self);
}
