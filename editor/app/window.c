#include "window.h"

#include "base/i18n.h"
#include "commands.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/library.h"
#include "document/settings.h"
#include "document/transfer.h"
#include "exchange/file-kind.h"
#include "exchange/tiled/map.h"
#include "level/level-xml.h"
#include "open.h"
#include "tutorial.h"
#include "welcome.h"

struct _QdEditorWindow {
    AdwApplicationWindow parent;
    AdwTabView *tabs;
    AdwWindowTitle *title;
    GtkStack *views;
    GtkMenuButton *menu;
    GtkWidget *play, *stop, *tutorial;
    QdPage *shown;
    bool is_closing; ///< The tabs are being closed one by one, and then the window.
};

G_DEFINE_FINAL_TYPE(QdEditorWindow, qd_editor_window, ADW_TYPE_APPLICATION_WINDOW)

QdPage *qd_editor_window_page(QdEditorWindow *self)
{
    AdwTabPage *tab = self->tabs != NULL ? adw_tab_view_get_selected_page(self->tabs) : NULL;
    return tab != NULL ? QD_PAGE(adw_tab_page_get_child(tab)) : NULL;
}

static char *marked_title(QdPage *page)
{
    g_autofree char *title = qd_page_title(page);
    return g_strconcat(qd_document_is_modified(qd_page_document(page)) ? "• " : "", title, NULL);
}

static void update_header(QdEditorWindow *self)
{
    QdPage *page = qd_editor_window_page(self);
    g_autofree char *title = page != NULL ? marked_title(page) : g_strdup(g_get_application_name());
    g_autofree char *whole =
        page != NULL ? g_strdup_printf("%s – %s", title, g_get_application_name()) : g_strdup(title);
    g_autofree char *subtitle = NULL;
    if (page != NULL) {
        const QdLevel *level = qd_document_committed(qd_page_document(page));
        const bool is_cleared = qd_run_checker_verdict(qd_page_run_checker(page)) == QD_SOLUTION_WINS;
        // Translators: a game and a level's size, such as "Blast, 15 × 13". A cleared level has a solution
        // that wins.
        subtitle = g_strdup_printf(is_cleared ? _("%s, %d × %d, cleared ✓") : _("%s, %d × %d"),
                                   qd_schema_label(qd_level_schema(level)), qd_level_bounds(level).width,
                                   qd_level_bounds(level).height);
    }
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, subtitle != NULL ? subtitle : "");
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), whole) != 0)
        gtk_window_set_title(GTK_WINDOW(self), whole);
    gtk_widget_set_visible(self->stop, page != NULL && qd_page_is_playing(page));
    gtk_widget_set_visible(self->play, !gtk_widget_get_visible(self->stop));
    gtk_stack_set_visible_child_name(self->views, page != NULL ? "levels" : "welcome");
    qd_commands_update(self);
}

static void on_page_changed(QdEditorWindow *self, QdPage *page)
{
    if (self->tabs == NULL || !gtk_widget_is_ancestor(GTK_WIDGET(page), GTK_WIDGET(self->tabs)))
        return;
    g_autofree char *title = marked_title(page);
    adw_tab_page_set_title(adw_tab_view_get_page(self->tabs, GTK_WIDGET(page)), title);
    update_header(self);
}

static void on_tab_selected(QdEditorWindow *self)
{
    if (self->tabs == NULL)
        return;
    if (self->shown != NULL)
        qd_page_store_layout(self->shown);
    g_set_weak_pointer(&self->shown, qd_editor_window_page(self));
    update_header(self);
    if (self->shown != NULL) {
        qd_page_restore_layout(self->shown);
        qd_page_focus(self->shown);
    }
}

void qd_editor_window_add(QdEditorWindow *self, QdPage *page)
{
    adw_tab_view_set_selected_page(self->tabs, adw_tab_view_append(self->tabs, GTK_WIDGET(page)));
    g_signal_connect_object(page, "changed", G_CALLBACK(on_page_changed), self, G_CONNECT_SWAPPED);
    on_page_changed(self, page);
    qd_page_focus(page);
}

static QdPage *nth_page(QdEditorWindow *self, int index)
{
    return QD_PAGE(adw_tab_page_get_child(adw_tab_view_get_nth_page(self->tabs, index)));
}

GPtrArray *qd_editor_window_pages(QdEditorWindow *self)
{
    GPtrArray *pages = g_ptr_array_new();
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++)
        g_ptr_array_add(pages, nth_page(self, i));
    return pages;
}

static AdwTabPage *tab_of_file(QdEditorWindow *self, GFile *file)
{
    for (int i = 0; file != NULL && i < adw_tab_view_get_n_pages(self->tabs); i++) {
        GFile *open = qd_source_file(qd_page_source(nth_page(self, i)));
        if (open != NULL && g_file_equal(open, file))
            return adw_tab_view_get_nth_page(self->tabs, i);
    }
    return NULL;
}

void qd_editor_window_open(QdEditorWindow *self, GFile *file)
{
    if (tab_of_file(self, file) != NULL) {
        adw_tab_view_set_selected_page(self->tabs, tab_of_file(self, file));
        return;
    }
    g_autofree char *name = qd_desktop_file_name(file);
    if (qd_tiled_is_map(name, NULL)) {
        qd_open_map(self, file);
        return;
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autofree char *checksum = NULL;
    g_autoptr(QdLevel) level = qd_level_load_checked(file, &checksum, problems);
    if (level == NULL && qd_file_kind(file) == QD_FILE_PACK) {
        qd_open_pack(self, file);
        return;
    }
    if (level != NULL && !qd_schema_has_terrain(qd_level_schema(level)))
        qd_problems_error(problems, 0, _("%s has no levels"), qd_schema_label(qd_level_schema(level)));
    if (level == NULL || qd_problems_count(problems, QD_SEVERITY_ERROR) > 0) {
        qd_dialog_tell_unopened(GTK_WIDGET(self), file, problems);
        return;
    }
    qd_editor_window_add(self,
                         qd_page_new(level, qd_library_is_borrowed(file) ? NULL : &(QdOrigin){file, checksum},
                                     g_steal_pointer(&problems)));
}

static void recover(QdEditorWindow *self, QdDraft *draft)
{
    g_autoptr(GFile) origin = NULL;
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_draft_read(draft, &origin, problems);
    if (level == NULL) {
        qd_dialog_tell_problems(GTK_WIDGET(self), _("Could not recover the level"), problems);
        return;
    }
    // The editor may have been started on the very file that the draft is a later state of.
    AdwTabPage *saved = tab_of_file(self, origin);
    g_autofree char *checksum = qd_draft_read_checksum(draft);
    qd_editor_window_add(self, qd_page_new(level, &(QdOrigin){origin, checksum, draft}, NULL));
    if (saved != NULL)
        adw_tab_view_close_page(self->tabs, saved);
}

static void on_drafts_answer(GtkWidget *window, QdAnswer answer, void *data)
{
    g_autoptr(GPtrArray) drafts = data;
    for (guint i = 0; i < drafts->len; i++) {
        if (answer == QD_ANSWER_ACCEPT)
            recover(QD_EDITOR_WINDOW(window), drafts->pdata[i]);
        else if (answer == QD_ANSWER_DESTROY)
            qd_draft_discard(drafts->pdata[i]);
    }
}

void qd_editor_window_offer_drafts(QdEditorWindow *self)
{
    g_autoptr(GPtrArray) drafts = qd_draft_find_abandoned();
    if (drafts->len == 0)
        return;
    g_autofree char *body =
        g_strdup_printf(qd_plural("The editor stopped while %u level had unsaved changes.",
                                  "The editor stopped while %u levels had unsaved changes.", drafts->len),
                        drafts->len);
    qd_dialog_ask(
        GTK_WIDGET(self),
        &(QdQuestion){_("Recover unsaved work?"), body, _("_Not Now"), _("_Discard"), _("_Recover")},
        on_drafts_answer, g_steal_pointer(&drafts));
}

void qd_editor_window_write_drafts(QdEditorWindow *self)
{
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++)
        qd_page_write_draft(nth_page(self, i));
}

// The designer comes back from another program, which may have changed the files.
static void on_activity(QdEditorWindow *self)
{
    QdPage *page = qd_editor_window_page(self);
    if (page != NULL && gtk_window_is_active(GTK_WINDOW(self)))
        qd_source_look_at_disk(qd_page_source(page));
}

void qd_editor_window_close_page(QdEditorWindow *self)
{
    adw_tab_view_close_page(self->tabs, adw_tab_view_get_selected_page(self->tabs));
}

void qd_editor_window_advance_tutorial(QdEditorWindow *self)
{
    qd_tutorial_advance(self->tutorial);
}

static gboolean go_on_closing(void *window)
{
    gtk_window_close(window);
    return G_SOURCE_REMOVE;
}

static void finish_closing(QdPage *page, bool confirmed)
{
    QdEditorWindow *self = QD_EDITOR_WINDOW(gtk_widget_get_root(GTK_WIDGET(page)));
    if (confirmed) {
        qd_page_store_layout(page);
        qd_desktop_reopen_on_restart(qd_source_file(qd_page_source(page)));
        qd_source_close(qd_page_source(page));
    }
    adw_tab_view_close_page_finish(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(page)),
                                   confirmed);
    if (confirmed && self->is_closing)
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, go_on_closing, g_object_ref(self), g_object_unref);
    if (!confirmed)
        qd_desktop_cancel_restart();
    self->is_closing = false;
}

static void on_close_answer(GtkWidget *page, QdAnswer answer, void *data)
{
    if (answer == QD_ANSWER_ACCEPT)
        qd_page_save(QD_PAGE(page), false, finish_closing);
    else
        finish_closing(QD_PAGE(page), answer == QD_ANSWER_DESTROY);
}

static gboolean on_close_page(QdEditorWindow *self, AdwTabPage *tab)
{
    QdPage *page = QD_PAGE(adw_tab_page_get_child(tab));
    qd_page_focus(page);
    if (!qd_document_is_modified(qd_page_document(page))) {
        finish_closing(page, true);
        return TRUE;
    }
    adw_tab_view_set_selected_page(self->tabs, tab);
    g_autofree char *title = qd_page_title(page);
    g_autofree char *heading = g_strdup_printf(_("Save the changes to “%s”?"), title);
    qd_dialog_ask(GTK_WIDGET(page),
                  &(QdQuestion){heading, _("Changes that are not saved will be lost."), NULL, _("_Discard"),
                                _("_Save")},
                  on_close_answer, NULL);
    return TRUE;
}

static gboolean qd_editor_window_close_request(GtkWindow *window)
{
    QdEditorWindow *self = QD_EDITOR_WINDOW(window);
    if (self->shown != NULL) {
        qd_page_focus(self->shown);
        qd_page_store_layout(self->shown);
    }
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
        if (qd_document_is_modified(qd_page_document(nth_page(self, i)))) {
            self->is_closing = true;
            adw_tab_view_close_page(self->tabs, adw_tab_view_get_nth_page(self->tabs, i));
            return TRUE;
        }
    }
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++)
        qd_desktop_reopen_on_restart(qd_source_file(qd_page_source(nth_page(self, i))));
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set_int(qd_settings(), "window-width", CLAMP(width, 200, 20000));
    g_settings_set_int(qd_settings(), "window-height", CLAMP(height, 200, 20000));
    g_settings_set_boolean(qd_settings(), "maximized", gtk_window_is_maximized(window));
    return GTK_WINDOW_CLASS(qd_editor_window_parent_class)->close_request(window);
}

// A table or a picture joins the level that is open; anything else is taken for a level.
static gboolean on_drop(QdEditorWindow *self, const GValue *value)
{
    for (const GSList *at = g_value_get_boxed(value); at != NULL; at = at->next) {
        g_autofree char *name = qd_desktop_file_name(at->data);
        g_autofree char *lower = g_ascii_strdown(name, -1);
        QdPage *page = qd_editor_window_page(self);
        if (page != NULL && (g_str_has_suffix(lower, ".csv") || g_str_has_suffix(lower, ".tsv")))
            qd_transfer_import_table(GTK_WIDGET(page), qd_page_workbench(page), at->data);
        else if (page != NULL && g_str_has_suffix(lower, ".clock"))
            qd_transfer_import_script(GTK_WIDGET(page), qd_page_workbench(page), at->data);
        else if (page != NULL && g_str_has_suffix(lower, ".png"))
            qd_transfer_import_sheet(GTK_WIDGET(page), qd_page_workbench(page), at->data);
        else
            qd_editor_window_open(self, at->data);
    }
    return TRUE;
}

static void qd_editor_window_dispose(GObject *object)
{
    QdEditorWindow *self = QD_EDITOR_WINDOW(object);
    g_clear_weak_pointer(&self->shown);
    self->tabs = NULL;
    G_OBJECT_CLASS(qd_editor_window_parent_class)->dispose(object);
}

static void qd_editor_window_class_init(QdEditorWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_editor_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = qd_editor_window_close_request;
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/window.ui");
    gtk_widget_class_bind_template_child(widget, QdEditorWindow, tabs);
    gtk_widget_class_bind_template_child(widget, QdEditorWindow, title);
    gtk_widget_class_bind_template_child(widget, QdEditorWindow, views);
    gtk_widget_class_bind_template_child(widget, QdEditorWindow, menu);
    gtk_widget_class_bind_template_child(widget, QdEditorWindow, play);
    gtk_widget_class_bind_template_child(widget, QdEditorWindow, stop);
    gtk_widget_class_bind_template_callback(widget, on_tab_selected);
    gtk_widget_class_bind_template_callback(widget, on_close_page);
}

static void qd_editor_window_init(QdEditorWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_window_set_default_size(GTK_WINDOW(self), g_settings_get_int(qd_settings(), "window-width"),
                                g_settings_get_int(qd_settings(), "window-height"));
    if (g_settings_get_boolean(qd_settings(), "maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    gtk_stack_add_named(self->views, qd_welcome_new(self), "welcome");
    self->tutorial = qd_tutorial_new();
    GtkWidget *column = adw_application_window_get_content(ADW_APPLICATION_WINDOW(self));
    gtk_box_insert_child_after(GTK_BOX(column), self->tutorial, gtk_widget_get_first_child(column));
    qd_commands_install(self);
    g_autoptr(GMenuModel) menu = qd_commands_menu(
        "save-as import-map export-map export-picture pack close | resize crop translate workshop "
        "| preferences search tutorial shortcuts about");
    // Folded away, so that the whole menu fits a screen of 768 pixels.
    g_autoptr(GMenu) folded = g_menu_new();
    g_autoptr(GMenuModel) edit = qd_commands_menu("cut copy paste select-all");
    g_autoptr(GMenuModel) view = qd_commands_menu("grid guides trail minimap");
    g_menu_append_submenu(folded, C_("shortcuts", "Edit"), edit);
    g_menu_append_submenu(folded, C_("shortcuts", "View"), view);
    g_menu_insert_section(G_MENU(menu), 1, NULL, G_MENU_MODEL(folded));
    gtk_menu_button_set_menu_model(self->menu, menu);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity), NULL);
    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    update_header(self);
}
