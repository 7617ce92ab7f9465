#include "window-play.h"

#include "base/i18n.h"
#include "best-run.h"
#include "board/board-input.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/shared-levels.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "progress.h"
#include "replay-history.h"
#include "saved-game.h"
#include "sim/check.h"
#include "sim/play-digest.h"
#include "sim/registry.h"
#include "table-menu.h"
#include "window-private.h"

static GFile *next_level(QdGameWindow *self)
{
    return self->file != NULL && qd_game_window_level_grid(self) != NULL
               ? qd_collection_next(qd_level_grid_page_collection(qd_game_window_level_grid(self)),
                                    self->file, &self->win)
               : NULL;
}

static bool leads_to_ending(QdGameWindow *self)
{
    QdLevelGridPage *page = qd_game_window_level_grid(self);
    const QdCollection *collection = page != NULL ? qd_level_grid_page_collection(page) : NULL;
    const ptrdiff_t index = collection != NULL ? qd_collection_index(collection, self->file) : -1;
    return index >= 0 && qd_collection_ending(collection) != NULL && collection->map->levels[index].is_last;
}

void qd_game_window_offer_next(QdGameWindow *self)
{
    if (self->view == QD_VIEW_PLAY)
        qd_play_offer_next(self->play, leads_to_ending(self)      ? QD_SEQUEL_ENDING
                                       : next_level(self) != NULL ? QD_SEQUEL_LEVEL
                                                                  : QD_SEQUEL_NONE);
}

void qd_game_window_stop(QdGameWindow *self)
{
    const QdSession *session = qd_play_session(self->play);
    if (session == NULL)
        return;
    const QdSeating seating = qd_play_seating(self->play);
    if (qd_game_window_level_grid(self) != NULL)
        qd_level_grid_page_set_seating(qd_game_window_level_grid(self), qd_session_game(session), &seating);
    qd_play_stop(self->play);
    qd_play_set_rival(self->play, NULL);
}

// Only the whole project tells apart two of its files that have one id.
static char *record_key(QdGameWindow *self, GFile *file, const QdLevel *level)
{
    QdLevelGridPage *grid = qd_game_window_level_grid(self);
    const QdCollection *collection = grid != NULL ? qd_level_grid_page_collection(grid) : NULL;
    QdLevelItem *item =
        collection != NULL && collection->project != NULL ? qd_collection_find(collection, file) : NULL;
    return item != NULL && qd_level_item_key(item) != NULL ? g_strdup(qd_level_item_key(item))
                                                           : qd_progress_key_in_file(file, level);
}

static void show_play(QdGameWindow *self, const QdSchema *schema, GFile *file, const QdLevel *level)
{
    g_free(self->record_key);
    self->record_key = file != NULL ? record_key(self, file, level) : NULL;
    g_set_object(&self->file, file);
    qd_result_clear(&self->win);
    self->win = (QdResult){.is_cleared = true};
    g_clear_pointer(&self->level, qd_level_free);
    self->level = file != NULL ? qd_level_copy(level) : NULL;
    const bool has_level = level != NULL && qd_schema_has_terrain(schema);
    const char *own = has_level ? qd_level_text(level, QD_TEXT_TITLE) : NULL;
    g_autofree char *title = file != NULL ? qd_desktop_level_title(level, file)
                                          : g_strdup(own != NULL ? own : qd_schema_label(schema));
    qd_game_window_show_view(self, QD_VIEW_PLAY, title, has_level ? qd_schema_label(schema) : NULL);
    if (file != NULL || !has_level)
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

// The best run is of no use once the level plays differently, which is when its time goes too.
static QdReplay *best_run(QdGameWindow *self)
{
    if (self->file == NULL || !g_settings_get_boolean(qd_preferences(), "ghost"))
        return NULL;
    g_autoptr(QdReplay) replay = qd_best_run_load(self->record_key);
    if (replay == NULL || qd_level_schema(replay->level) != qd_level_schema(self->level))
        return NULL;
    g_auto(QdStore) progress = qd_progress_open();
    g_autofree char *digest = qd_level_play_digest(self->level);
    return qd_progress_record(&progress, self->record_key, digest).milliseconds > 0 ? g_steal_pointer(&replay)
                                                                                    : NULL;
}

// Starts a level that has passed its check. It takes `rival`, which may be NULL for the player's best run.
static void start_level(QdGameWindow *self, GFile *file, const QdLevel *level, QdReplay *rival)
{
    qd_game_window_stop(self);
    const QdGame *game = qd_game_of(level);
    QdSeating seating = qd_game_window_level_grid(self) != NULL
                            ? qd_level_grid_page_seating(qd_game_window_level_grid(self), game)
                            : qd_seating_default(game);
    show_play(self, game->schema, qd_schema_has_terrain(game->schema) ? file : NULL, level);
    if (rival != NULL && game->team_size != NULL)
        seating.vacant &= ~qd_game_seats(rival->level);
    qd_play_set_rival(self->play, rival != NULL ? rival : best_run(self));
    qd_play_start(self->play, level, &seating);
    qd_game_window_offer_next(self);
    teach(self);
}

void qd_game_window_play_file(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdLevel) level = load_level(self, file);
    if (level != NULL)
        start_level(self, file, level, NULL);
}

static void start_alone(QdGameWindow *self, GFile *file, const QdLevel *level)
{
    qd_game_window_stop(self);
    g_free(self->page);
    self->page = g_strdup(qd_level_schema(level)->name);
    self->is_below_own = false;
    adw_bin_set_child(self->menu, g_hash_table_lookup(self->menus, self->page));
    start_level(self, file, level, NULL);
}

void qd_game_window_play_alone(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdLevel) level = load_level(self, file);
    if (level != NULL)
        start_alone(self, file, level);
}

void qd_game_window_race(QdGameWindow *self, QdReplay *replay)
{
    g_autoptr(QdLevel) level = qd_level_copy(replay->level);
    for (QdPropertyList at = qd_game_of(level)->assists; at != NULL && *at != NULL; at++)
        qd_item_unset(qd_level_edit(level, QD_SETTINGS, 0), *at);
    // The recording says how many played, and not how many are needed, so the player may take seats away.
    if (qd_game_of(level)->team_size != NULL)
        qd_item_unset(qd_level_edit(level, QD_SETTINGS, 0), qd_game_of(level)->team_size);
    start_level(self, NULL, level, replay);
}

void qd_game_window_play_shared(GtkWidget *window, const QdLevel *level)
{
    QdGameWindow *self = QD_GAME_WINDOW(window);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_is_playable(level, problems)) {
        qd_dialog_tell_problems(window, _("The shared level cannot be played"), problems);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file =
        qd_schema_has_terrain(qd_level_schema(level)) ? qd_shared_level_keep(level, &error) : NULL;
    if (file != NULL) {
        qd_game_window_load_page(self, QD_PAGE_SHARED);
        qd_game_window_play_file(self, file);
    } else {
        start_alone(self, NULL, level);
    }
    if (error != NULL)
        qd_dialog_tell_error(window, _("This level cannot be kept for later"), error);
}

static void on_next(QdGameWindow *self)
{
    if (!leads_to_ending(self)) {
        qd_game_window_play_file(self, next_level(self));
        return;
    }
    qd_game_window_show_page(self, self->page);
    if (qd_game_window_level_grid(self) != NULL)
        gtk_widget_activate_action(GTK_WIDGET(qd_game_window_level_grid(self)), "levels.ending", NULL);
}

void qd_game_window_deal(QdGameWindow *self)
{
    QdTableMenu *menu = QD_TABLE_MENU(adw_bin_get_child(self->menu));
    show_play(self, qd_level_schema(qd_table_menu_level(menu)), NULL, NULL);
    qd_play_start(self->play, qd_table_menu_level(menu), qd_table_menu_seating(menu));
    teach(self);
}

void qd_game_window_resume(QdGameWindow *self)
{
    const QdSchema *schema =
        qd_level_schema(qd_table_menu_level(QD_TABLE_MENU(adw_bin_get_child(self->menu))));
    QdRoster roster;
    g_autoptr(GError) error = NULL;
    QdSession *session = qd_saved_game_resume(schema, &roster, &error);
    if (session == NULL) {
        qd_game_window_show_page(self, schema->name);
        qd_dialog_tell_error(GTK_WIDGET(self), _("The last game cannot be continued"), error);
        return;
    }
    show_play(self, schema, NULL, NULL);
    qd_play_resume(self->play, session, &roster);
}

void qd_game_window_continue(QdGameWindow *self)
{
    g_auto(QdStore) progress = qd_progress_open();
    g_autoptr(GFile) file = NULL;
    g_autofree char *page = qd_progress_bookmark(&progress, &file);
    GtkWidget *menu = page != NULL ? qd_game_window_load_page(self, page) : NULL;
    if (QD_IS_TABLE_MENU(menu))
        qd_game_window_resume(self);
    else if (file != NULL)
        qd_game_window_play_file(self, file);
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
    bool is_fastest = false;
    g_autofree char *remark =
        qd_progress_add_win(self->record_key, self->level, qd_session_status(qd_play_session(self->play)),
                            qd_play_is_assisted(self->play), &is_fastest);
    if (is_fastest) {
        qd_best_run_keep(self->record_key, qd_play_session(self->play));
        qd_play_set_rival(self->play, best_run(self));
    }
    if (remark != NULL)
        qd_play_remark(self->play, remark);
    qd_result_clear(&self->win);
    self->win = qd_result_of_win(self->level, qd_session_status(qd_play_session(self->play)));
    if (qd_game_window_level_grid(self) != NULL)
        qd_level_grid_page_update_records(qd_game_window_level_grid(self));
    qd_game_window_offer_next(self);
    if (next_level(self) != NULL)
        qd_progress_set_bookmark(self->page, next_level(self));
}

static void on_leave(QdGameWindow *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.back", NULL);
}

void qd_game_window_connect_play(QdGameWindow *self)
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
