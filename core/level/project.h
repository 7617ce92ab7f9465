#pragma once

#include "level/level.h"

/// A game that someone is making: levels in order, what they share, and their map. Like a level it is a cheap
/// snapshot, which may be handed to another thread.
///
/// All of it is kept as the lists of one level, the library: its texts, the shared items and settings, and
/// QD_ENTRIES, QD_EXITS and QD_WORLDS. Each entry's level is linked to the library; see level/link.h.
typedef struct QdProject QdProject;

#define QD_PROJECT_SUFFIX ".project.xml"

enum {
    QD_PROJECT_FORMAT = 1,
    QD_MAX_PROJECT_LEVELS = 2000,
    QD_MAX_EXITS = 10000,
    QD_MAX_WORLDS = 250,
};

/// What a player must have done before a level opens.
typedef enum {
    QD_UNLOCK_NOTHING,
    QD_UNLOCK_PREVIOUS,
    QD_UNLOCK_STARS, ///< These two count up to the entry's `needs`.
    QD_UNLOCK_GEARS,
} QdUnlock;

/// Of an entry, which has qd_prop_file too. One without a place on the map has neither coordinate.
extern const QdProperty qd_prop_world, qd_prop_map_x, qd_prop_map_y, qd_prop_unlock, qd_prop_needs;
extern const QdProperty qd_prop_secret_level, qd_prop_last;

/// Of an entry that players reach only from inside another level. See level/rooms.h.
extern const QdProperty qd_prop_room;

/// Of an exit. Both ends are what qd_project_find() takes. It has qd_prop_needs too.
extern const QdProperty qd_prop_from, qd_prop_to, qd_prop_secret, qd_prop_door;

/// With no levels.
QdProject *qd_project_new(const QdSchema *schema);
QdProject *qd_project_copy(const QdProject *project);
void qd_project_free(QdProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdProject, qd_project_free)

void qd_project_assign(QdProject *project, const QdProject *source);

const QdLevel *qd_project_library(const QdProject *project);

/// After a change to what is shared, call qd_project_relink().
QdLevel *qd_project_edit_library(QdProject *project);

/// Brings every level up to date with the library. Fails, naming the levels, when some would lose what they
/// use; the project is then half changed.
bool qd_project_relink(QdProject *project, GError **error);

size_t qd_project_length(const QdProject *project);
const QdEntry *qd_project_entry(const QdProject *project, size_t index);

/// By a level's id, or else by its file. -1 when there is none.
ptrdiff_t qd_project_find(const QdProject *project, const char *name);

/// Gives an entry a copy of a level that is linked already, and changes nothing else.
void qd_project_set_level(QdProject *project, size_t index, const QdLevel *level);

/// Adds a copy of a level, which may stand alone or be one of this project's, in a file that no other entry
/// has. Its id changes only if it is taken. Returns the entry's key, or 0.
uint32_t qd_project_insert(QdProject *project, size_t index, const QdLevel *level, const char *file,
                           GError **error);

/// With the exits to and from it.
void qd_project_remove(QdProject *project, size_t index);

/// A name such as `levels/TITLE.level.xml` that no entry has, nor any file in `folder`, which may be NULL.
char *qd_project_free_file(const QdProject *project, const char *title, const char *folder);

/// Relative to the project's folder.
const char *qd_entry_file(const QdEntry *entry);
char *qd_entry_folder(const QdEntry *entry);

/// Its level's title, or else its file's name.
char *qd_entry_title(const QdEntry *entry);

/// Puts its file in front of an error's message. Returns false.
bool qd_entry_blame(const QdEntry *entry, GError **error);
