#include "window.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "base/text.h"
#include "board/board-input.h"
#include "board/play.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "common/library.h"
#include "exchange/file-kind.h"
#include "input/gamepads.h"
#include "input/pad-notice.h"
#include "launcher.h"
#include "level-grid.h"
#include "level/level-xml.h"
#include "level/level.h"
#include "level/query.h"
#include "progress.h"
#include "replay-history.h"
#include "replay-list.h"
#include "replay-player.h"
#include "saved-game.h"
#include "sim/check.h"
#include "sim/registry.h"
#include "table-menu.h"

typedef enum {
    QD_VIEW_LAUNCHER,
    QD_VIEW_PAGE,
    QD_VIEW_PLAY,
    QD_VIEW_REPLAY_PLAYER,
} QdView;

struct _QdGameWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *title;
    GtkWidget *header, *back, *edit, *edit_on_card, *watch_on_card;
    QdLauncher *launcher; ///< NULL until it is first shown.
    AdwBin *home, *menu, *replay_bin;
    QdPlay *play;
    QdView view;
    char *page;        ///< The one in `menu`, or NULL.
    GHashTable *menus; ///< The games' own pages, by name, which are kept with their seats.
    GFile *file;       ///< The level last played, or NULL.
    QdLevel *level;    ///< The same, as it was read: with no seat left out.
    bool has_failed_to_save;
};

G_DEFINE_FINAL_TYPE(QdGameWindow, qd_game_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkWidget *load_page(QdGameWindow *self, const char *page);
static void show_page(QdGameWindow *self, const char *page);
static void show_view(QdGameWindow *self, QdView view, const char *title, const char *subtitle);

// NULL for a level that was opened on its own, and in a game without levels.
static QdLevelGridPage *level_grid_of(QdGameWindow *self)
{
    GtkWidget *menu = adw_bin_get_child(self->menu);
    return QD_IS_LEVEL_GRID_PAGE(menu) ? QD_LEVEL_GRID_PAGE(menu) : NULL;
}

static GFile *next_level(QdGameWindow *self)
{
    return self->file != NULL && level_grid_of(self) != NULL
               ? qd_collection_next(qd_level_grid_page_collection(level_grid_of(self)), self->file)
               : NULL;
}

// Leaves the game in play, if there is one, and keeps its seats on its page.
static void stop_game(QdGameWindow *self)
{
    const QdSession *session = qd_play_session(self->play);
    if (session == NULL)
        return;
    if (level_grid_of(self) != NULL)
        qd_level_grid_page_set_seating(level_grid_of(self), qd_session_game(session),
                                       qd_play_seating(self->play));
    qd_play_stop(self->play);
}

static void show_play(QdGameWindow *self, const QdSchema *schema, GFile *file, const QdLevel *level)
{
    g_set_object(&self->file, file);
    g_clear_pointer(&self->level, qd_level_free);
    self->level = file != NULL ? qd_level_copy(level) : NULL;
    g_autofree char *title =
        file != NULL ? qd_desktop_level_title(level, file) : g_strdup(qd_schema_label(schema));
    show_view(self, QD_VIEW_PLAY, title, file != NULL ? qd_schema_label(schema) : NULL);
    qd_progress_set_bookmark(self->page != NULL ? self->page : schema->name, file);
}

static void teach(QdGameWindow *self)
{
    if (qd_board_key_seats(qd_play_board(self->play)) != 0 &&
        !qd_progress_was_taught(qd_session_game(qd_play_session(self->play))->schema))
        qd_coach_start(qd_play_coach(self->play));
}

static void on_taught(QdGameWindow *self)
{
    qd_progress_set_taught(qd_session_game(qd_play_session(self->play))->schema);
}

static QdLevel *load_level(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_level_load(file, problems);
    if (level != NULL && qd_level_is_playable(level, problems))
        return g_steal_pointer(&level);
    qd_dialog_tell_unopened(GTK_WIDGET(self), file, problems);
    return NULL;
}

// Starts a level that has passed its check.
static void start_level(QdGameWindow *self, GFile *file, const QdLevel *level)
{
    stop_game(self);
    const QdGame *game = qd_game_of(level);
    const QdSeating seating = level_grid_of(self) != NULL
                                  ? qd_level_grid_page_seating(level_grid_of(self), game)
                                  : qd_seating_default(game);
    show_play(self, game->schema, qd_schema_has_terrain(game->schema) ? file : NULL, level);
    qd_play_start(self->play, level, &seating);
    qd_play_offer_next(self->play, next_level(self) != NULL);
    teach(self);
}

// Plays a level from the current page, or says why it cannot.
static void play_file(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdLevel) level = load_level(self, file);
    if (level != NULL)
        start_level(self, file, level);
}

static void on_next(QdGameWindow *self)
{
    play_file(self, next_level(self));
}

static void deal(QdGameWindow *self)
{
    QdTableMenu *menu = QD_TABLE_MENU(adw_bin_get_child(self->menu));
    show_play(self, qd_level_schema(qd_table_menu_level(menu)), NULL, NULL);
    qd_play_start(self->play, qd_table_menu_level(menu), qd_table_menu_seating(menu));
    teach(self);
}

static void resume(QdGameWindow *self)
{
    const QdSchema *schema =
        qd_level_schema(qd_table_menu_level(QD_TABLE_MENU(adw_bin_get_child(self->menu))));
    QdRoster roster;
    g_autoptr(GError) error = NULL;
    QdSession *session = qd_saved_game_resume(schema, &roster, &error);
    if (session == NULL) {
        show_page(self, schema->name);
        qd_dialog_tell_error(GTK_WIDGET(self), _("The last game cannot be continued"), error);
        return;
    }
    show_play(self, schema, NULL, NULL);
    qd_play_resume(self->play, session, &roster);
}

static void continue_game(QdGameWindow *self)
{
    g_auto(QdStore) progress = qd_progress_open();
    g_autoptr(GFile) file = NULL;
    g_autofree char *page = qd_progress_bookmark(&progress, &file);
    GtkWidget *menu = page != NULL ? load_page(self, page) : NULL;
    if (QD_IS_TABLE_MENU(menu))
        resume(self);
    else if (file != NULL)
        play_file(self, file);
}

static void on_moved(QdGameWindow *self)
{
    const QdRoster roster = qd_play_roster(self->play);
    g_autoptr(GError) error = NULL;
    if (!qd_saved_game_store(qd_play_session(self->play), &roster, &error) && !self->has_failed_to_save)
        qd_dialog_tell_error(GTK_WIDGET(self), _("This game cannot be kept for later"), error);
    self->has_failed_to_save = error != NULL;
}

static void keep_replay(QdGameWindow *self)
{
    const QdRoster roster = qd_play_roster(self->play);
    qd_replay_history_add(qd_play_session(self->play), &roster);
}

static void on_ended(QdGameWindow *self)
{
    keep_replay(self);
    gtk_widget_set_visible(self->watch_on_card, TRUE);
}

static void on_won(QdGameWindow *self)
{
    if (self->file == NULL)
        return;
    g_autofree char *remark =
        qd_progress_add_win(self->file, self->level, qd_session_status(qd_play_session(self->play)));
    if (remark != NULL)
        qd_play_remark(self->play, remark);
    if (next_level(self) != NULL)
        qd_progress_set_bookmark(self->page, next_level(self));
}

static void on_leave(QdGameWindow *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.back", NULL);
}

static void connect_play(QdGameWindow *self)
{
    self->edit_on_card = qd_play_add_button(self->play, _("_Edit Level"), "win.edit");
    self->watch_on_card = qd_play_add_button(self->play, _("_Watch Replay"), "win.watch-last");
    g_object_connect(self->play, "swapped-signal::leave", on_leave, self, "swapped-signal::next", on_next,
                     self, "swapped-signal::moved", on_moved, self, "swapped-signal::won", on_won, self,
                     "swapped-signal::ended", on_ended, self, "swapped-signal::abandoned", keep_replay, self,
                     NULL);
    g_signal_connect_swapped(qd_play_coach(self->play), "done", G_CALLBACK(on_taught), self);
    g_signal_connect_object(qd_play_board(self->play), "replaced", G_CALLBACK(gtk_widget_hide),
                            self->watch_on_card, G_CONNECT_SWAPPED);
}

static void watch(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdReplay) replay = qd_replay_load(file, problems);
    if (replay != NULL && replay->hashes == NULL)
        qd_problems_error(problems, 0, _("the replay has no `%s`"), "hashes");
    if (replay == NULL || replay->hashes == NULL) {
        qd_dialog_tell_unopened(GTK_WIDGET(self), file, problems);
        return;
    }
    const char *title = qd_level_text(replay->level, QD_TEXT_TITLE);
    show_view(self, QD_VIEW_REPLAY_PLAYER,
              // Translators: a noun: a recorded game.
              title != NULL ? title : qd_schema_label(qd_level_schema(replay->level)), _("Replay"));
    adw_bin_set_child(self->replay_bin, qd_replay_player_new(g_steal_pointer(&replay)));
}

typedef struct {
    GFile *file;
    QdProblems *problems; ///< Of reading.
    GError *error;        ///< Of installing.
    char *name;
    char *page; ///< Where the player was.
    QdView view;
} Installation;

static void install_pack(void *data)
{
    Installation *job = data;
    g_autoptr(GBytes) bytes = qd_file_read_or_report(job->file, job->problems);
    g_autoptr(QdPack) pack = bytes != NULL ? qd_pack_parse(bytes, job->problems) : NULL;
    job->name = pack != NULL ? qd_library_install(pack, &job->error) : NULL;
}

static void show_installed(GtkWidget *window, void *data)
{
    QdGameWindow *self = QD_GAME_WINDOW(window);
    const Installation *job = data;
    const bool has_stayed = self->view == job->view && g_strcmp0(self->page, job->page) == 0;
    if (strcmp(adw_window_title_get_subtitle(self->title), _("Installing the pack…")) == 0)
        adw_window_title_set_subtitle(self->title, "");
    g_autofree char *page = g_strconcat(QD_PAGE_PACK, job->name, NULL);
    if (job->error != NULL)
        qd_dialog_tell_error(window, _("Could not install the pack"), job->error);
    else if (job->name == NULL)
        qd_dialog_tell_unopened(window, job->file, job->problems);
    else if (has_stayed || self->view == QD_VIEW_LAUNCHER)
        show_page(self, page);
}

static void free_installation(void *data)
{
    g_autofree Installation *job = data;
    g_object_unref(job->file);
    qd_problems_free(job->problems);
    g_clear_error(&job->error);
    g_free(job->name);
    g_free(job->page);
}

static void begin_installation(QdGameWindow *self, GFile *file)
{
    static const QdBackgroundJob INSTALL = {install_pack, show_installed, free_installation};
    const Installation job = {g_object_ref(file), qd_problems_new(), .page = g_strdup(self->page),
                              .view = self->view};
    if (qd_background_run(GTK_WIDGET(self), &INSTALL, g_memdup2(&job, sizeof job)))
        return;
    gtk_widget_show(GTK_WIDGET(self));
    adw_window_title_set_subtitle(self->title, _("Installing the pack…"));
}

// Its game's page is made when the player goes back to it.
static void play_alone(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdLevel) level = load_level(self, file);
    if (level == NULL)
        return;
    stop_game(self);
    g_free(self->page);
    self->page = g_strdup(qd_level_schema(level)->name);
    adw_bin_set_child(self->menu, g_hash_table_lookup(self->menus, self->page));
    start_level(self, file, level);
}

static void edit_file(QdGameWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    qd_play_pause(self->play);
    if (!qd_desktop_launch("quadrille-editor", file, &error))
        qd_dialog_tell_error(GTK_WIDGET(self), _("Could not start the editor"), error);
}

static void on_remove_answer(GtkWidget *window, QdAnswer answer, void *data)
{
    g_autofree char *pack = data;
    static const QdBackgroundJob REMOVE = {(void (*)(void *))qd_file_remove, NULL, g_free};
    char *remains = answer == QD_ANSWER_DESTROY ? qd_library_uninstall(pack) : NULL;
    if (remains == NULL)
        return;
    qd_background_run(window, &REMOVE, remains);
    show_page(QD_GAME_WINDOW(window), NULL);
}

static void remove_pack(QdGameWindow *self)
{
    const QdCollection *collection =
        qd_level_grid_page_collection(QD_LEVEL_GRID_PAGE(adw_bin_get_child(self->menu)));
    g_autofree char *title = qd_text_excerpt(collection->title);
    g_autofree char *heading = g_strdup_printf(_("Remove “%s”?"), title);
    qd_dialog_ask(GTK_WIDGET(self),
                  &(QdQuestion){heading,
                                _("Your records are kept. Open the pack’s file to install it again."),
                                .destroy = _("_Remove")},
                  on_remove_answer, g_strdup(collection->pack));
}

// In full screen a game has all of it.
static void show_header(QdGameWindow *self)
{
    gtk_widget_set_visible(self->header,
                           self->view != QD_VIEW_PLAY || !gtk_window_is_fullscreen(GTK_WINDOW(self)));
}

static void show_view(QdGameWindow *self, QdView view, const char *title, const char *subtitle)
{
    self->view = view;
    if (view != QD_VIEW_PLAY)
        stop_game(self);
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
    show_view(self, QD_VIEW_LAUNCHER, NULL, NULL);
    qd_launcher_refresh(self->launcher);
    qd_launcher_focus(self->launcher, self->page);
}

static GtkWidget *menu_new(QdGameWindow *self, const char *page)
{
    const QdGame *game = qd_game_find(page, NULL);
    QdCollection *collection = qd_collection_open(page);
    if (collection != NULL)
        return g_object_connect(qd_level_grid_page_new(collection), "swapped-signal::play", play_file, self,
                                "swapped-signal::edit", edit_file, self, NULL);
    if (game != NULL)
        return g_object_connect(qd_table_menu_new(game), "swapped-signal::start", deal, self,
                                "swapped-signal::resume", resume, self, NULL);
    return strcmp(page, QD_PAGE_REPLAYS) == 0 ? qd_replay_list_new() : NULL;
}

// Makes a page the current one without showing it. NULL when there is no such page.
static GtkWidget *load_page(QdGameWindow *self, const char *page)
{
    stop_game(self);
    GtkWidget *menu = g_strcmp0(page, self->page) == 0 ? adw_bin_get_child(self->menu) : NULL;
    if (!QD_IS_LEVEL_GRID_PAGE(menu) || !qd_level_grid_page_is_current(QD_LEVEL_GRID_PAGE(menu)))
        menu = g_hash_table_lookup(self->menus, page);
    if (menu == NULL) {
        menu = menu_new(self, page);
        if (qd_game_find(page, NULL) != NULL)
            g_hash_table_insert(self->menus, g_strdup(page), g_object_ref_sink(menu));
    }
    char *name = menu != NULL ? g_strdup(page) : NULL;
    g_free(self->page);
    self->page = name;
    adw_bin_set_child(self->menu, menu);
    return menu;
}

static void show_page(QdGameWindow *self, const char *page)
{
    GtkWidget *menu = page != NULL ? load_page(self, page) : NULL;
    if (menu == NULL) {
        show_launcher(self);
        return;
    }
    show_view(self, QD_VIEW_PAGE, NULL, NULL);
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
        show_page(self, self->page);
}

static void act_back(GtkWidget *window, const char *action, GVariant *parameter)
{
    QdGameWindow *self = QD_GAME_WINDOW(window);
    if (self->view != QD_VIEW_LAUNCHER)
        show_page(self, self->view != QD_VIEW_PAGE ? self->page : NULL);
}

static void act_show_page(GtkWidget *window, const char *action, GVariant *parameter)
{
    g_autofree char *page = g_variant_dup_string(parameter, NULL);
    if (QD_GAME_WINDOW(window)->view != QD_VIEW_PLAY)
        show_page(QD_GAME_WINDOW(window), page);
}

void qd_game_window_open(QdGameWindow *self, GFile *file)
{
    const QdFileKind kind = qd_file_kind(file);
    if (kind == QD_FILE_PACK)
        begin_installation(self, file);
    else if (kind == QD_FILE_REPLAY)
        watch(self, file);
    else
        play_alone(self, file);
}

static void on_file_chosen(GtkWidget *window, GFile *file, void *data)
{
    if (file != NULL)
        qd_game_window_open(QD_GAME_WINDOW(window), file);
}

static void act_open(GtkWidget *window, const char *action, GVariant *parameter)
{
    qd_dialog_choose_file(
        window, &(QdFileRequest){_("Open a Level, a Pack or a Replay"), _("Quadrille’s files"), "xml"},
        on_file_chosen, NULL);
}

static gboolean on_drop(QdGameWindow *self, const GValue *value)
{
    qd_game_window_open(self, g_value_get_object(value));
    return TRUE;
}

static void act_edit(GtkWidget *window, const char *action, GVariant *parameter)
{
    QdGameWindow *self = QD_GAME_WINDOW(window);
    GtkWidget *menu = self->view == QD_VIEW_PAGE ? adw_bin_get_child(self->menu) : NULL;
    GFile *focused =
        QD_IS_LEVEL_GRID_PAGE(menu) ? qd_level_grid_page_focused_file(QD_LEVEL_GRID_PAGE(menu)) : NULL;
    edit_file(self, self->view == QD_VIEW_PLAY ? self->file : focused);
}

static void act_watch(GtkWidget *window, const char *action, GVariant *parameter)
{
    g_autoptr(GFile) file = parameter != NULL ? g_file_new_for_uri(g_variant_get_string(parameter, NULL))
                                              : qd_replay_history_latest();
    if (file != NULL)
        watch(QD_GAME_WINDOW(window), file);
}

static void act_continue(GtkWidget *window, const char *action, GVariant *parameter)
{
    continue_game(QD_GAME_WINDOW(window));
}

static void act_remove_pack(GtkWidget *window, const char *action, GVariant *parameter)
{
    remove_pack(QD_GAME_WINDOW(window));
}

static gboolean qd_game_window_close_request(GtkWindow *window)
{
    stop_game(QD_GAME_WINDOW(window));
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
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
    for (guint i = 0; qd_games()[i] != NULL; i++)
        gtk_widget_class_add_binding_action(widget, GDK_KEY_1 + i, GDK_ALT_MASK, "win.page", "s",
                                            qd_games()[i]->schema->name);
}

static void qd_game_window_init(QdGameWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->menus = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    connect_play(self);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(show_header), NULL);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity), NULL);
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    // Gamepads work the menus from the start.
    qd_gamepads_default();
}
