#pragma once

#include "exchange/pack.h"

#include <gio/gio.h>

/// Where levels are found: those that come with a game, those that the editor saved, and installed packs.
/// Every list is of GFile, in order.

GFile *qd_library_shipped_project(const char *game);

/// Levels and projects, the latest saved first. Files that are gone are left out.
GPtrArray *qd_library_own_levels(void);
void qd_library_add_own_level(GFile *file);

/// Whether a level belongs to a game or a pack, or was shared, so that the editor works on a copy.
bool qd_library_is_borrowed(GFile *file);

/// An installed pack is known by the name of its folder.
GPtrArray *qd_library_packs(void);
bool qd_library_has_pack(const char *name);

/// A pack has a project's file, or else NULL and loose levels.
GFile *qd_library_pack_project(const char *name);
GPtrArray *qd_library_pack_levels(const char *name);

/// The title or the author; never NULL.
char *qd_library_pack_text(const char *name, const char *key);

/// What tells one pack's text from another's.
char *qd_library_checksum(GBytes *bytes);

/// The installed pack with either checksum, or NULL.
char *qd_library_find_pack(const char *checksum, const char *other);

/// The pack that was last installed or updated of those whose projects have an id, or NULL.
char *qd_library_find_project(const char *id);

char *qd_library_free_name(const QdPack *pack, const char *checksum);

/// Installs all of a pack or nothing. Any thread may call these two.
bool qd_library_install(const QdPack *pack, const char *checksum, const char *name, GError **error);

/// The same for a project's pack, in the place of another.
bool qd_library_update(const QdPack *pack, const char *checksum, const char *name, GError **error);

/// Takes a pack out of the list at once. Returns a folder for the caller to remove, which may take a while,
/// or NULL when there is no such pack.
char *qd_library_uninstall(const char *name);
