#include "saved-game.h"

#include "base/error.h"
#include "base/output.h"
#include "common/storage.h"

static char *path_of(const QdSchema *schema)
{
    g_autofree char *name = g_strconcat("unfinished/", schema->name, QD_REPLAY_SUFFIX, NULL);
    return qd_storage_path(name);
}

bool qd_saved_game_store(const QdSession *session, const QdRoster *roster, GError **error)
{
    g_autofree char *path = path_of(qd_session_game(session)->schema);
    if (qd_session_status(session)->over) {
        qd_file_remove(path);
        return true;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    qd_folder_make(folder);
    g_autoptr(QdReplay) replay = qd_replay_of_session(session, roster);
    return qd_replay_save(replay, path, NULL, error);
}

bool qd_saved_game_exists(const QdSchema *schema)
{
    g_autofree char *path = path_of(schema);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static QdSession *read_session(const char *path, QdRoster *roster, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdReplay) replay = qd_replay_load(file, problems);
    if (replay == NULL) {
        g_autofree char *summary = qd_problems_describe(problems);
        g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID, summary);
        return NULL;
    }
    *roster = replay->roster;
    return qd_replay_resume(replay, error);
}

QdSession *qd_saved_game_resume(const QdSchema *schema, QdRoster *roster, GError **error)
{
    g_autofree char *path = path_of(schema);
    g_autoptr(GError) cause = NULL;
    QdSession *session = read_session(path, roster, &cause);
    if (session != NULL)
        return session;
    qd_storage_set_aside(path, cause, error);
    return NULL;
}
