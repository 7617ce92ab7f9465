#include "window.h"

#include "base/i18n.h"
#include "desktop.h"
#include "dialogs.h"
#include "games/games.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "play.h"
#include "records.h"
#include "saved-game.h"
#include "scoreboard.h"
#include "shelf.h"
#include "sim/check.h"
#include "table-menu.h"

struct _QdGameWindow {
    AdwApplicationWindow parent;
    GtkStack *pages, *games, *titles;
    AdwWindowTitle *title;
    GtkWidget *back, *open, *edit, *edit_on_card;
    QdPlay *play;
    const QdSchema *playing; ///< NULL on the start page.
    GFile *file;             ///< The level in play, if it is one that can be edited.
    bool has_failed_to_save;
};

G_DEFINE_FINAL_TYPE(QdGameWindow, qd_game_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkWidget *menu_new(QdGameWindow *self, const QdGame *game);

// A QdShelf or a QdTableMenu. Each is made when it is first wanted, since a shelf reads all its levels.
static GtkWidget *menu_in(QdGameWindow *self, GtkWidget *page)
{
    if (adw_bin_get_child(ADW_BIN(page)) == NULL)
        adw_bin_set_child(ADW_BIN(page), menu_new(self, g_object_get_data(G_OBJECT(page), "game")));
    return adw_bin_get_child(ADW_BIN(page));
}

static GtkWidget *menu_of(QdGameWindow *self, const QdSchema *schema)
{
    return menu_in(self, gtk_stack_get_child_by_name(self->games, schema->name));
}

static void keep_seating(QdGameWindow *self)
{
    if (self->playing != NULL && QD_IS_SHELF(menu_of(self, self->playing)))
        qd_shelf_set_seating(QD_SHELF(menu_of(self, self->playing)), qd_play_seating(self->play));
}

static void show_page(QdGameWindow *self, const QdSchema *playing, GFile *file, const char *title)
{
    self->playing = playing;
    g_set_object(&self->file, file);
    // A stack's other pages are still read out to screen readers, unless they are hidden.
    gtk_widget_set_visible(GTK_WIDGET(self->games), playing == NULL);
    gtk_stack_set_visible_child_name(self->pages, playing != NULL ? "play" : "start");
    gtk_stack_set_visible_child_name(self->titles, playing != NULL ? "play" : "start");
    if (playing != NULL)
        gtk_stack_set_visible_child_name(self->games, playing->name);
    gtk_widget_set_visible(self->back, playing != NULL);
    gtk_widget_set_visible(self->open, playing == NULL);
    gtk_widget_set_visible(self->edit, playing == NULL || file != NULL);
    gtk_widget_set_visible(self->edit_on_card, file != NULL);
    gtk_button_set_label(GTK_BUTTON(self->edit), file != NULL ? _("_Edit Level") : _("Level _Editor"));
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, file != NULL ? qd_schema_label(playing) : "");
    g_autofree char *name = playing != NULL ? g_strdup_printf("%s – Quadrille", title) : g_strdup(title);
    gtk_window_set_title(GTK_WINDOW(self), name);
}

static void focus_menu(QdGameWindow *self)
{
    GtkWidget *page = gtk_stack_get_visible_child(self->games);
    if (self->playing != NULL || page == NULL)
        return;
    GtkWidget *menu = menu_in(self, page);
    if (QD_IS_TABLE_MENU(menu))
        qd_table_menu_refresh(QD_TABLE_MENU(menu));
    else
        gtk_widget_child_focus(menu, GTK_DIR_TAB_FORWARD);
}

static void show_start_page(QdGameWindow *self)
{
    keep_seating(self);
    qd_play_stop(self->play);
    show_page(self, NULL, NULL, "Quadrille");
    focus_menu(self);
}

static GFile *next_level(QdGameWindow *self)
{
    return self->file != NULL ? qd_shelf_next(QD_SHELF(menu_of(self, self->playing)), self->file) : NULL;
}

void qd_game_window_play(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_level_load(file, problems);
    if (level == NULL || !qd_level_check(level, problems)) {
        qd_dialog_tell_unopened(GTK_WIDGET(self), file, problems);
        return;
    }
    keep_seating(self);
    const QdSchema *schema = qd_level_schema(level);
    GtkWidget *menu = menu_of(self, schema);
    const QdSeating seating =
        QD_IS_SHELF(menu) ? *qd_shelf_seating(QD_SHELF(menu)) : qd_seating_usual(qd_game_of(level));
    g_autofree char *name = qd_desktop_file_name(file);
    const char *title = qd_level_text(level, QD_TEXT_TITLE);
    show_page(self, schema, QD_IS_SHELF(menu) ? file : NULL, title != NULL ? title : name);
    qd_play_start(self->play, level, &seating);
    qd_play_offer_next(self->play, next_level(self) != NULL);
}

static void on_next(QdGameWindow *self)
{
    qd_game_window_play(self, next_level(self));
}

static void on_table_start(QdGameWindow *self, QdTableMenu *menu)
{
    const QdLevel *level = qd_table_menu_level(menu);
    show_page(self, qd_level_schema(level), NULL, qd_schema_label(qd_level_schema(level)));
    qd_play_start(self->play, level, qd_table_menu_seating(menu));
}

static void on_table_resume(QdGameWindow *self, QdTableMenu *menu)
{
    const QdSchema *schema = qd_level_schema(qd_table_menu_level(menu));
    QdRoster roster;
    g_autoptr(GError) error = NULL;
    QdSession *session = qd_saved_game_resume(schema, &roster, &error);
    if (session == NULL) {
        qd_table_menu_refresh(menu);
        qd_dialog_tell_error(GTK_WIDGET(self), _("The last game cannot be continued"), error);
        return;
    }
    show_page(self, schema, NULL, qd_schema_label(schema));
    qd_play_resume(self->play, session, &roster);
}

static void on_moved(QdGameWindow *self)
{
    const QdSession *session = qd_play_session(self->play);
    const QdRoster roster = qd_play_roster(self->play);
    g_autoptr(GError) error = NULL;
    if (!qd_saved_game_store(session, &roster, &error) && !self->has_failed_to_save)
        qd_dialog_tell_error(GTK_WIDGET(self), _("This game cannot be kept for later"), error);
    self->has_failed_to_save = error != NULL;
}

static void on_won(QdGameWindow *self)
{
    const QdSession *session = qd_play_session(self->play);
    const QdStatus *status = qd_session_status(session);
    if (self->file == NULL || (!status->is_race && status->stars == 0))
        return;
    const QdRecord old = qd_records_find(self->file, qd_session_level(session));
    g_autoptr(GError) error = NULL;
    if (!qd_records_add(self->file, session, &error))
        qd_dialog_tell_error(GTK_WIDGET(self), _("There is a problem with your records"), error);
    g_autofree char *time = qd_time_text(status->tick, status->ticks_per_second);
    g_autofree char *remark =
        status->is_race && (old.milliseconds == 0 || qd_status_milliseconds(status) < old.milliseconds)
            ? g_strdup_printf(_("A new best time: %s"), time)
            : qd_record_describe(old);
    if (remark != NULL && status->stars <= old.stars)
        qd_play_remark(self->play, remark);
    qd_shelf_show_records(QD_SHELF(menu_of(self, self->playing)));
}

static void edit_file(QdGameWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    qd_play_pause(self->play);
    if (!qd_desktop_launch("quadrille-editor", file, &error))
        qd_dialog_tell_error(GTK_WIDGET(self), _("Could not start the editor"), error);
}

static GtkWidget *menu_new(QdGameWindow *self, const QdGame *game)
{
    if (qd_schema_has_terrain(game->schema))
        return g_object_connect(qd_shelf_new(game), "swapped-signal::play", qd_game_window_play, self,
                                "swapped-signal::edit", edit_file, self, NULL);
    return g_object_connect(qd_table_menu_new(game), "swapped-signal::start", on_table_start, self,
                            "swapped-signal::resume", on_table_resume, self, NULL);
}

static void on_file_chosen(GtkWidget *window, GFile *file, void *data)
{
    if (file != NULL)
        qd_game_window_play(QD_GAME_WINDOW(window), file);
}

static void act_open(GtkWidget *window, const char *action, GVariant *parameter)
{
    qd_dialog_choose_file(window, &(QdFileRequest){_("Open a Level"), _("Levels"), "xml"}, on_file_chosen,
                          NULL);
}

static void act_edit(GtkWidget *window, const char *action, GVariant *parameter)
{
    edit_file(QD_GAME_WINDOW(window), QD_GAME_WINDOW(window)->file);
}

static void act_show_game(GtkWidget *window, const char *action, GVariant *parameter)
{
    QdGameWindow *self = QD_GAME_WINDOW(window);
    if (self->playing == NULL)
        gtk_stack_set_visible_child_name(self->games, g_variant_get_string(parameter, NULL));
}

static void qd_game_window_dispose(GObject *object)
{
    QdGameWindow *self = QD_GAME_WINDOW(object);
    if (self->games != NULL)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->games), self);
    g_clear_object(&self->file);
    G_OBJECT_CLASS(qd_game_window_parent_class)->dispose(object);
}

static void qd_game_window_class_init(QdGameWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_game_window_dispose;
    g_type_ensure(QD_TYPE_PLAY);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/app/window.ui");
    gtk_widget_class_bind_template_child(widget, QdGameWindow, pages);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, games);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, titles);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, title);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, back);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, open);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, edit);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, play);
    gtk_widget_class_bind_template_callback(widget, show_start_page);
    gtk_widget_class_bind_template_callback(widget, on_next);
    gtk_widget_class_bind_template_callback(widget, on_moved);
    gtk_widget_class_bind_template_callback(widget, on_won);
    gtk_widget_class_install_action(widget, "win.open", NULL, act_open);
    gtk_widget_class_install_action(widget, "win.edit", NULL, act_edit);
    gtk_widget_class_install_action(widget, "win.game", "s", act_show_game);
    gtk_widget_class_install_property_action(widget, "win.fullscreen", "fullscreened");
    for (guint i = 0; qd_games()[i] != NULL; i++)
        gtk_widget_class_add_binding_action(widget, GDK_KEY_1 + i, GDK_ALT_MASK, "win.game", "s",
                                            qd_games()[i]->schema->name);
}

static void qd_game_window_init(QdGameWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        GtkWidget *page = adw_bin_new();
        g_object_set_data(G_OBJECT(page), "game", (void *)*game);
        gtk_stack_add_titled(self->games, page, (*game)->schema->name, qd_schema_label((*game)->schema));
    }
    g_signal_connect_swapped(self->games, "notify::visible-child", G_CALLBACK(focus_menu), self);
    self->edit_on_card = qd_play_add_button(self->play, _("_Edit Level"), "win.edit");
    show_start_page(self);
}
