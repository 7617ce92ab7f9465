#include "window-files.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "base/text.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/library.h"
#include "level-grid.h"
#include "level/query.h"
#include "replay-player.h"
#include "window-play.h"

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
    qd_game_window_show(self, QD_VIEW_REPLAY_PLAYER,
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
        qd_game_window_show_page(self, page);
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

void qd_game_window_install_pack(QdGameWindow *self, GFile *file)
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
void qd_game_window_play_alone(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdLevel) level = qd_game_window_load_level(self, file);
    if (level == NULL)
        return;
    qd_game_window_stop(self);
    g_free(self->page);
    self->page = g_strdup(qd_level_schema(level)->name);
    adw_bin_set_child(self->menu, g_hash_table_lookup(self->menus, self->page));
    qd_game_window_start(self, file, level);
}

void qd_game_window_edit(QdGameWindow *self, GFile *file)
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
    qd_game_window_show_page(QD_GAME_WINDOW(window), NULL);
}

void qd_game_window_remove_pack(QdGameWindow *self)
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
