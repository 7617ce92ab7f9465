#pragma once

#include "exchange/pack.h"

#include <gio/gio.h>

/// Where levels are found: those that come with a game, those that the editor saved, and installed packs.
/// Every list is of GFile, in order.

GPtrArray *qd_library_shipped_levels(const char *game);

/// The latest saved first. Files that are gone are left out.
GPtrArray *qd_library_own_levels(void);
void qd_library_add_own_level(GFile *file);

/// Whether a level belongs to a game or a pack, so that the editor works on a copy.
bool qd_library_is_borrowed(GFile *file);

/// An installed pack is known by the name of its folder.
GPtrArray *qd_library_packs(void);
GPtrArray *qd_library_pack_levels(const char *name);

/// The title or the author; never NULL.
char *qd_library_pack_text(const char *name, const char *key);

/// Installs all of a pack or nothing, and returns its name. The same pack twice is installed once.
char *qd_library_install(const QdPack *pack, GError **error);

/// Takes a pack out of the list at once. Returns a folder for the caller to remove, which may take a while,
/// or NULL when there is no such pack.
char *qd_library_uninstall(const char *name);
