#pragma once

#include "level-item.h"
#include "sim/journey.h"

/// Levels that share a page: a game's own, the designer's, shared ones, a pack's or a project's. A page is
/// named by its game, by QD_PAGE_OWN or QD_PAGE_SHARED, by QD_PAGE_PACK and the pack's name, or by
/// QD_PAGE_PROJECT and the project's URI.

#define QD_PAGE_OWN "my-levels"
#define QD_PAGE_SHARED "shared-levels"
#define QD_PAGE_PACK "pack/"
#define QD_PAGE_PROJECT "project/"

typedef struct {
    char *page, *title, *description;
    const char *pack;    ///< Its name in the library, or NULL.
    GFile *project_file; ///< NULL unless it is a project.
    GPtrArray *files;    ///< A project's are known once it is loaded.

    // The rest comes from qd_collection_load().
    QdProject *project;   ///< NULL for loose levels, and when the project's file has `problems`.
    QdProblems *problems; ///< NULL when there is nothing to tell.
    GPtrArray *items;     ///< QdLevelItem. A project has one for each entry, in order.
    char *fingerprint;
    QdMap *map; ///< With a project.

    // With a map, these come from qd_collection_update_records().
    QdResult *best;
    QdJourney *journey;
} QdCollection;

/// Reads no level and no project. NULL when the page is not one of levels, or is gone.
QdCollection *qd_collection_open(const char *page);
void qd_collection_free(QdCollection *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdCollection, qd_collection_free)

/// A copy with no levels, to show while the other is loaded.
QdCollection *qd_collection_outline(const QdCollection *collection);

/// The name of a project's own page.
char *qd_collection_project_page(GFile *file);

/// Reads all of it. Call it once, on another thread.
void qd_collection_load(QdCollection *collection, GCancellable *cancellable);

/// Whether no level has been added, removed or saved since it was loaded.
bool qd_collection_is_current(const QdCollection *collection);

/// NULL when the file is not one of its levels.
QdLevelItem *qd_collection_find(const QdCollection *collection, GFile *file);

/// -1 when the file is not one of its levels.
ptrdiff_t qd_collection_index(const QdCollection *collection, GFile *file);

/// The level that a win leads to, or NULL. The designer's levels and shared ones have no order to follow.
GFile *qd_collection_next(const QdCollection *collection, GFile *file, const QdResult *win);

/// The project's ending, if it has one and the player has earned it; else NULL.
const char *qd_collection_ending(const QdCollection *collection);

/// Reads the items' records again, and adds them up.
QdTotals qd_collection_update_records(QdCollection *collection);
