#include "replay-history.h"

#include "base/i18n.h"
#include "base/message.h"
#include "base/output.h"
#include "common/dialogs.h"
#include "common/storage.h"

enum {
    MIN_SECONDS = 5
};

static GPtrArray *list_folders(void)
{
    g_autofree char *parent = qd_storage_path("replays");
    return qd_storage_list(parent);
}

// Each has a folder, for the files of its level's pictures.
static GFile *file_in(const char *folder)
{
    return g_file_new_build_filename(folder, "game" QD_REPLAY_SUFFIX, NULL);
}

void qd_replay_history_add(const QdSession *session, const QdRoster *roster)
{
    const QdStatus *status = qd_session_status(session);
    // An unfinished game of turns is kept to be continued.
    if (!status->over &&
        (qd_session_game(session)->is_turn_based || status->tick < MIN_SECONDS * status->ticks_per_second))
        return;
    g_autofree char *parent = qd_storage_path("replays");
    g_autofree char *folder = qd_storage_make_folder(parent);
    g_autoptr(GFile) file = file_in(folder);
    g_autoptr(QdReplay) replay = qd_replay_of_session(session, roster);
    g_autoptr(GError) error = NULL;
    if (!qd_replay_save(replay, g_file_peek_path(file), NULL, &error)) {
        g_autofree char *cause = qd_message_sentence(error->message);
        qd_dialog_post_notice(_("The replay of this game cannot be kept"), cause);
        qd_file_remove(folder);
        return;
    }
    g_autoptr(GPtrArray) folders = list_folders();
    for (guint i = 0; i + QD_MAX_KEPT_REPLAYS < folders->len; i++)
        qd_file_remove(folders->pdata[i]);
}

GFile *qd_replay_history_latest(void)
{
    g_autoptr(GPtrArray) folders = list_folders();
    return folders->len > 0 ? file_in(folders->pdata[folders->len - 1]) : NULL;
}

GPtrArray *qd_replay_history_list(void)
{
    g_autoptr(GPtrArray) folders = list_folders();
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = folders->len; i-- > 0;)
        g_ptr_array_add(files, file_in(folders->pdata[i]));
    return files;
}
