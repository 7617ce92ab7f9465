#pragma once

#include <gio/gio.h>

/// What the editor keeps between runs, in the user's XDG folders.

/// Window sizes, view options and recent files.
GSettings *qd_settings(void);
void qd_settings_add_recent(GFile *file);

/// The paths in a folder, oldest first.
GPtrArray *qd_storage_list(const char *folder);

/// A new folder inside another. A failure shows when something is written there.
char *qd_storage_make_folder(const char *parent);

/// Removes a folder that qd_storage_make_folder() made, and all that is in it.
void qd_storage_remove(const char *folder);
