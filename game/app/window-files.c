#include "window-private.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "desktop.h"
#include "dialogs.h"
#include "exchange/file-kind.h"
#include "level/query.h"
#include "library.h"
#include "shelf.h"
#include "theatre.h"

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
    qd_game_window_show(self, QD_VIEW_THEATRE,
                        // Translators: a noun: a recorded game.
                        title != NULL ? title : qd_schema_label(qd_level_schema(replay->level)), _("Replay"));
    adw_bin_set_child(self->theatre, qd_theatre_new(g_steal_pointer(&replay)));
}

static void install(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GBytes) bytes = qd_file_read_or_report(file, problems);
    g_autoptr(QdPack) pack = bytes != NULL ? qd_pack_parse(bytes, problems) : NULL;
    if (pack == NULL) {
        qd_dialog_tell_unopened(GTK_WIDGET(self), file, problems);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *name = qd_library_install(pack, &error);
    if (name == NULL) {
        qd_dialog_tell_error(GTK_WIDGET(self), _("Could not install the pack"), error);
        return;
    }
    g_autofree char *page = g_strconcat(QD_PAGE_PACK, name, NULL);
    qd_game_window_show_page(self, page);
}

// Its game's page is made when the player goes back to it.
static void play_alone(QdGameWindow *self, GFile *file)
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

void qd_game_window_open(QdGameWindow *self, GFile *file)
{
    const QdFileKind kind = qd_file_kind(file);
    if (kind == QD_FILE_PACK)
        install(self, file);
    else if (kind == QD_FILE_REPLAY)
        qd_game_window_watch(self, file);
    else
        play_alone(self, file);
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
    if (answer != QD_ANSWER_DESTROY)
        return;
    qd_library_uninstall(pack);
    qd_game_window_show_page(QD_GAME_WINDOW(window), NULL);
}

void qd_game_window_remove_pack(QdGameWindow *self)
{
    const QdCollection *collection = qd_shelf_collection(QD_SHELF(adw_bin_get_child(self->menu)));
    g_autofree char *title = qd_text_excerpt(collection->title);
    g_autofree char *heading = g_strdup_printf(_("Remove “%s”?"), title);
    qd_dialog_ask(GTK_WIDGET(self),
                  &(QdQuestion){heading,
                                _("Your records are kept. Open the pack’s file to install it again."),
                                .destroy = _("_Remove")},
                  on_remove_answer, g_strdup(collection->pack));
}
