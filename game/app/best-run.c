#include "best-run.h"

#include "base/i18n.h"
#include "base/message.h"
#include "base/output.h"
#include "common/dialogs.h"
#include "common/storage.h"

// Each has a folder, for the files of its level's pictures.
static char *folder_of(const char *key)
{
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    g_autofree char *parent = qd_storage_path("best-runs");
    return g_build_filename(parent, name, NULL);
}

void qd_best_run_keep(const char *key, const QdSession *session)
{
    g_autofree char *folder = folder_of(key);
    g_autofree char *path = g_build_filename(folder, "best" QD_REPLAY_SUFFIX, NULL);
    g_autoptr(QdReplay) replay = qd_replay_of_session(session, NULL);
    g_autoptr(GError) error = NULL;
    qd_folder_make(folder);
    if (qd_replay_save(replay, path, NULL, &error))
        return;
    g_autofree char *cause = qd_message_sentence(error->message);
    qd_dialog_post_notice(_("The ghost of this run cannot be kept"), cause);
}

QdReplay *qd_best_run_load(const char *key)
{
    g_autofree char *folder = folder_of(key);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "best" QD_REPLAY_SUFFIX, NULL);
    g_autoptr(QdProblems) unheard = qd_problems_new();
    g_autoptr(QdReplay) replay = qd_replay_load(file, unheard);
    return replay != NULL && replay->hashes != NULL ? g_steal_pointer(&replay) : NULL;
}
