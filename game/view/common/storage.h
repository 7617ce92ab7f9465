#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/// What the game and the editor keep between runs, in the user's XDG folders.

/// A path in Quadrille's data folder.
char *qd_storage_path(const char *name);

/// The paths in a folder, in the order of their names.
GPtrArray *qd_storage_list(const char *folder);

/// A new folder inside another, named so that the oldest is listed first. A failure shows when something is
/// written there.
char *qd_storage_make_folder(const char *parent);

/// Removes those folders that are an hour old, and the parent if that leaves it empty. For a parent that
/// holds only work in progress, which a killed program never finishes.
void qd_storage_remove_abandoned(const char *parent);

/// Renames a damaged file out of the way, and says whether it could. `error` always gets the cause, and where
/// the file now is.
bool qd_storage_set_aside(const char *path, const GError *cause, GError **error);

/// A key file with a version. One that is damaged is set aside, and one from a later release is left alone;
/// both read as empty. The user is told of that, and of a failure to save.
typedef struct {
    char *path;
    const char *head; ///< The group that holds `format`.
    GKeyFile *keys;
    bool may_write;
    bool is_canonical; ///< The file was there, in our format and in plain UTF-8.
} QdStore;

QdStore qd_store_open(const char *path, const char *head);
void qd_store_save(const QdStore *store);
/// The same, for a caller that deals with a failure itself.
bool qd_store_write(const QdStore *store, GError **error);
void qd_store_clear(QdStore *store);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdStore, qd_store_clear)

/// Settings in NAME.ini in the configuration folder, with the same care.
GSettings *qd_storage_open_settings(const char *schema_id, const char *name);
