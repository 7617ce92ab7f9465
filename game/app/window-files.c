#include "window-files.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/shared-levels.h"
#include "exchange/file-kind.h"
#include "level/query.h"
#include "replay-player.h"
#include "window-packs.h"
#include "window-play.h"
#include "window-private.h"

void qd_game_window_watch(QdGameWindow *self, GFile *file)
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
    qd_game_window_show_view(self, QD_VIEW_REPLAY_PLAYER,
                             // Translators: a noun: a recorded game.
                             title != NULL ? title : qd_schema_label(qd_level_schema(replay->level)),
                             _("Replay"));
    GtkWidget *player = qd_replay_player_new(g_steal_pointer(&replay));
    g_signal_connect_swapped(player, "race", G_CALLBACK(qd_game_window_race), self);
    adw_bin_set_child(self->replay_bin, player);
}

void qd_game_window_edit(QdGameWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    qd_play_pause(self->play);
    if (!qd_desktop_launch("quadrille-editor", file, &error))
        qd_dialog_tell_error(GTK_WIDGET(self), _("Could not start the editor"), error);
}

void qd_game_window_show_project(QdGameWindow *self, GFile *file)
{
    g_autofree char *page = qd_collection_project_page(file);
    qd_game_window_show_page(self, page);
}

void qd_game_window_open(QdGameWindow *self, GFile *file)
{
    const QdFileKind kind = qd_file_kind(file);
    if (kind == QD_FILE_PACK)
        qd_game_window_install(self, file);
    else if (kind == QD_FILE_PROJECT)
        qd_game_window_show_project(self, file);
    else if (kind == QD_FILE_REPLAY)
        qd_game_window_watch(self, file);
    else if (kind == QD_FILE_SHARED)
        qd_shared_level_open(GTK_WIDGET(self), file, qd_game_window_play_shared);
    else
        qd_game_window_play_alone(self, file);
}

static void on_file_chosen(GtkWidget *window, GFile *file, void *data)
{
    if (file != NULL)
        qd_game_window_open(QD_GAME_WINDOW(window), file);
}

void qd_game_window_choose_file(QdGameWindow *self)
{
    qd_dialog_choose_file(
        GTK_WIDGET(self),
        &(QdFileRequest){_("Open a Level, a Project, a Pack or a Replay"), _("Quadrille’s files"), "xml png"},
        on_file_chosen, NULL);
}

static gboolean on_drop(QdGameWindow *self, const GValue *value)
{
    qd_game_window_open(self, g_value_get_object(value));
    return TRUE;
}

void qd_game_window_accept_drops(QdGameWindow *self)
{
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}
