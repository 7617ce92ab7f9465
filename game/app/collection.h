#pragma once

#include <gio/gio.h>

/// Levels that share a page: a game's own, the designer's, or a pack's. A page is named by its game, by
/// QD_PAGE_OWN, or by QD_PAGE_PACK and the pack's name.

#define QD_PAGE_OWN "my-levels"
#define QD_PAGE_PACK "pack/"

typedef struct {
    char *page, *title, *description;
    const char *pack; ///< Its name in the library, or NULL.
    GPtrArray *files;
} QdCollection;

/// NULL when the page is not one of levels, or is gone.
QdCollection *qd_collection_open(const char *page);
void qd_collection_free(QdCollection *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdCollection, qd_collection_free)

/// The level that follows one, or NULL. The designer's levels have no order to follow.
GFile *qd_collection_next(const QdCollection *collection, GFile *file);

/// A text that changes whenever a level is added, removed or saved.
char *qd_collection_fingerprint(const QdCollection *collection);
