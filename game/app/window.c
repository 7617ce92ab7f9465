#include "window.h"

#include "common/labels.h"
#include "common/shared-levels.h"
#include "input/gamepads.h"
#include "input/pad-notice.h"
#include "replay-history.h"
#include "replay-list.h"
#include "sim/registry.h"
#include "table-menu.h"
#include "window-files.h"
#include "window-packs.h"
#include "window-play.h"
#include "window-private.h"

G_DEFINE_FINAL_TYPE(QdGameWindow, qd_game_window, ADW_TYPE_APPLICATION_WINDOW)

QdLevelGridPage *qd_game_window_level_grid(QdGameWindow *self)
{
    GtkWidget *menu = adw_bin_get_child(self->menu);
    return QD_IS_LEVEL_GRID_PAGE(menu) ? QD_LEVEL_GRID_PAGE(menu) : NULL;
}

// In full screen a game has all of it.
static void show_header(QdGameWindow *self)
{
    gtk_widget_set_visible(self->header,
                           self->view != QD_VIEW_PLAY || !gtk_window_is_fullscreen(GTK_WINDOW(self)));
}

void qd_game_window_show_view(QdGameWindow *self, QdView view, const char *title, const char *subtitle)
{
    self->view = view;
    if (view != QD_VIEW_PLAY)
        qd_game_window_stop(self);
    if (view != QD_VIEW_REPLAY_PLAYER)
        adw_bin_set_child(self->replay_bin, NULL);
    // Not a stack, whose other pages would still be read out to screen readers.
    GtkWidget *const views[] = {GTK_WIDGET(self->home), GTK_WIDGET(self->menu), GTK_WIDGET(self->play),
                                GTK_WIDGET(self->replay_bin)};
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++)
        gtk_widget_set_visible(views[i], i == view);
    const bool has_level = view == QD_VIEW_PLAY && self->file != NULL;
    gtk_widget_set_visible(self->back, view != QD_VIEW_LAUNCHER);
    gtk_widget_set_visible(self->edit, has_level);
    gtk_widget_set_visible(self->edit_on_card, has_level);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.escape", view != QD_VIEW_PLAY);
    g_autofree char *shown = qd_shorten(title != NULL ? title : "Quadrille", QD_MAX_TITLE);
    adw_window_title_set_title(self->title, shown);
    adw_window_title_set_subtitle(self->title, subtitle != NULL ? subtitle : "");
    g_autofree char *name = title != NULL ? g_strdup_printf("%s – Quadrille", shown) : g_strdup("Quadrille");
    gtk_window_set_title(GTK_WINDOW(self), name);
    show_header(self);
}

static void show_launcher(QdGameWindow *self)
{
    if (self->launcher == NULL) {
        self->launcher = g_object_new(QD_TYPE_LAUNCHER, NULL);
        adw_bin_set_child(self->home, GTK_WIDGET(self->launcher));
    }
    qd_game_window_show_view(self, QD_VIEW_LAUNCHER, NULL, NULL);
    qd_launcher_refresh(self->launcher);
    qd_launcher_focus(self->launcher, self->page);
}

static void on_card_chosen(QdGameWindow *self, GFile *file, QdLevelGridPage *page)
{
    QdLevelItem *item = qd_collection_find(qd_level_grid_page_collection(page), file);
    if (item == NULL || qd_level_item_project(item) == NULL) {
        qd_game_window_play_file(self, file);
        return;
    }
    qd_game_window_show_project(self, file);
    self->is_below_own = self->view == QD_VIEW_PAGE;
}

static GtkWidget *menu_new(QdGameWindow *self, const char *page)
{
    const QdGame *game = qd_game_find(page, NULL);
    QdCollection *collection = qd_collection_open(page);
    if (collection != NULL)
        return g_object_connect(qd_level_grid_page_new(collection), "swapped-signal::play", on_card_chosen,
                                self, "swapped-signal::edit", qd_game_window_edit, self,
                                "swapped-object-signal::loaded", qd_game_window_offer_next, self, NULL);
    if (game != NULL)
        return g_object_connect(qd_table_menu_new(game), "swapped-signal::start", qd_game_window_deal, self,
                                "swapped-signal::resume", qd_game_window_resume, self, NULL);
    return strcmp(page, QD_PAGE_REPLAYS) == 0 ? qd_replay_list_new() : NULL;
}

GtkWidget *qd_game_window_load_page(QdGameWindow *self, const char *page)
{
    qd_game_window_stop(self);
    GtkWidget *menu = g_strcmp0(page, self->page) == 0 ? adw_bin_get_child(self->menu) : NULL;
    if (!QD_IS_LEVEL_GRID_PAGE(menu) || !qd_level_grid_page_is_current(QD_LEVEL_GRID_PAGE(menu)))
        menu = g_hash_table_lookup(self->menus, page);
    if (menu == NULL) {
        menu = menu_new(self, page);
        if (qd_game_find(page, NULL) != NULL)
            g_hash_table_insert(self->menus, g_strdup(page), g_object_ref_sink(menu));
    }
    char *name = menu != NULL ? g_strdup(page) : NULL;
    self->is_below_own &= g_strcmp0(name, self->page) == 0;
    g_free(self->page);
    self->page = name;
    adw_bin_set_child(self->menu, menu);
    return menu;
}

void qd_game_window_show_page(QdGameWindow *self, const char *page)
{
    GtkWidget *menu = page != NULL ? qd_game_window_load_page(self, page) : NULL;
    if (menu == NULL) {
        show_launcher(self);
        return;
    }
    qd_game_window_show_view(self, QD_VIEW_PAGE, NULL, NULL);
    if (QD_IS_LEVEL_GRID_PAGE(menu))
        qd_level_grid_page_refresh(QD_LEVEL_GRID_PAGE(menu), self->file);
    else if (QD_IS_TABLE_MENU(menu))
        qd_table_menu_refresh(QD_TABLE_MENU(menu));
    else if (!gtk_widget_child_focus(menu, GTK_DIR_TAB_FORWARD))
        gtk_widget_grab_focus(self->back);
}

// The designer may have saved in the editor meanwhile.
static void on_activity(QdGameWindow *self)
{
    GtkWidget *menu = self->view == QD_VIEW_PAGE && gtk_window_is_active(GTK_WINDOW(self))
                          ? adw_bin_get_child(self->menu)
                          : NULL;
    if (QD_IS_LEVEL_GRID_PAGE(menu) && !qd_level_grid_page_is_current(QD_LEVEL_GRID_PAGE(menu)))
        qd_game_window_show_page(self, self->page);
}

static void act_back(GtkWidget *window, const char *action, GVariant *parameter)
{
    QdGameWindow *self = QD_GAME_WINDOW(window);
    if (self->view == QD_VIEW_PAGE)
        qd_game_window_show_page(self, self->is_below_own ? QD_PAGE_OWN : NULL);
    else if (self->view != QD_VIEW_LAUNCHER)
        qd_game_window_show_page(self, self->page);
}

static void act_show_page(GtkWidget *window, const char *action, GVariant *parameter)
{
    g_autofree char *page = g_variant_dup_string(parameter, NULL);
    if (QD_GAME_WINDOW(window)->view != QD_VIEW_PLAY)
        qd_game_window_show_page(QD_GAME_WINDOW(window), page);
}

static void act_open(GtkWidget *window, const char *action, GVariant *parameter)
{
    qd_game_window_choose_file(QD_GAME_WINDOW(window));
}

static void act_paste(GtkWidget *window, const char *action, GVariant *parameter)
{
    qd_shared_level_paste(window, qd_game_window_play_shared);
}

static void act_edit(GtkWidget *window, const char *action, GVariant *parameter)
{
    QdGameWindow *self = QD_GAME_WINDOW(window);
    GtkWidget *menu = self->view == QD_VIEW_PAGE ? adw_bin_get_child(self->menu) : NULL;
    GFile *focused =
        QD_IS_LEVEL_GRID_PAGE(menu) ? qd_level_grid_page_focused_file(QD_LEVEL_GRID_PAGE(menu)) : NULL;
    qd_game_window_edit(self, self->view == QD_VIEW_PLAY ? self->file : focused);
}

static void act_watch(GtkWidget *window, const char *action, GVariant *parameter)
{
    g_autoptr(GFile) file = parameter != NULL ? g_file_new_for_uri(g_variant_get_string(parameter, NULL))
                                              : qd_replay_history_latest();
    if (file != NULL)
        qd_game_window_watch(QD_GAME_WINDOW(window), file);
}

static void act_continue(GtkWidget *window, const char *action, GVariant *parameter)
{
    qd_game_window_continue(QD_GAME_WINDOW(window));
}

static void act_remove_pack(GtkWidget *window, const char *action, GVariant *parameter)
{
    qd_game_window_remove_pack(QD_GAME_WINDOW(window));
}

static gboolean qd_game_window_close_request(GtkWindow *window)
{
    qd_game_window_stop(QD_GAME_WINDOW(window));
    return GTK_WINDOW_CLASS(qd_game_window_parent_class)->close_request(window);
}

// A window that is started on a file never makes the launcher.
static void qd_game_window_map(GtkWidget *widget)
{
    if (QD_GAME_WINDOW(widget)->view == QD_VIEW_LAUNCHER && QD_GAME_WINDOW(widget)->launcher == NULL)
        show_launcher(QD_GAME_WINDOW(widget));
    GTK_WIDGET_CLASS(qd_game_window_parent_class)->map(widget);
}

static void qd_game_window_dispose(GObject *object)
{
    QdGameWindow *self = QD_GAME_WINDOW(object);
    self->view = QD_VIEW_LAUNCHER;
    g_clear_object(&self->file);
    g_clear_pointer(&self->level, qd_level_free);
    g_clear_pointer(&self->record_key, g_free);
    qd_result_clear(&self->win);
    g_clear_pointer(&self->page, g_free);
    g_clear_pointer(&self->menus, g_hash_table_unref);
    G_OBJECT_CLASS(qd_game_window_parent_class)->dispose(object);
}

static void qd_game_window_class_init(QdGameWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_game_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = qd_game_window_close_request;
    widget->map = qd_game_window_map;
    g_type_ensure(QD_TYPE_PAD_NOTICE);
    g_type_ensure(QD_TYPE_PLAY);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/app/window.ui");
    gtk_widget_class_bind_template_child(widget, QdGameWindow, header);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, title);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, back);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, edit);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, home);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, menu);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, play);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, replay_bin);
    gtk_widget_class_install_action(widget, "win.open", NULL, act_open);
    gtk_widget_class_install_action(widget, "win.paste", NULL, act_paste);
    gtk_widget_class_install_action(widget, "win.edit", NULL, act_edit);
    gtk_widget_class_install_action(widget, "win.back", NULL, act_back);
    gtk_widget_class_install_action(widget, "win.escape", NULL, act_back);
    gtk_widget_class_install_action(widget, "win.page", "s", act_show_page);
    gtk_widget_class_install_action(widget, "win.continue", NULL, act_continue);
    gtk_widget_class_install_action(widget, "win.watch", "s", act_watch);
    gtk_widget_class_install_action(widget, "win.watch-last", NULL, act_watch);
    gtk_widget_class_install_action(widget, "win.remove-pack", NULL, act_remove_pack);
    gtk_widget_class_install_property_action(widget, "win.fullscreen", "fullscreened");
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "win.escape", NULL);
    // Not an accelerator, so that an entry gets the key first.
    gtk_widget_class_add_binding_action(widget, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
    for (guint i = 0; qd_games()[i] != NULL; i++)
        gtk_widget_class_add_binding_action(widget, GDK_KEY_1 + i, GDK_ALT_MASK, "win.page", "s",
                                            qd_games()[i]->schema->name);
}

static void qd_game_window_init(QdGameWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->menus = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    qd_game_window_connect_play(self);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(show_header), NULL);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity), NULL);
    qd_game_window_accept_drops(self);
    // Gamepads work the menus from the start.
    qd_gamepads_default();
}
