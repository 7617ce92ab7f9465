#pragma once

#include "level/project.h"

/// Levels in an order, with the files of their sheets, pictures and sounds, as one file to give to someone.
/// It is a whole project, or else a list of levels that stand alone and may be of several games.

#define QD_PACK_SUFFIX ".pack.xml"

enum {
    QD_PACK_FORMAT = 2,
    QD_MAX_PACK_LEVELS = QD_MAX_PROJECT_LEVELS,
};

typedef struct {
    char *title, *author; ///< Never NULL.
    GPtrArray *levels;    ///< QdLevel, owned.
    QdProject *project;   ///< The one that has those levels, or NULL.
} QdPack;

QdPack *qd_pack_new(const char *title, const char *author);

/// Fails, naming the level, when one is missing or damaged.
QdPack *qd_pack_of_project(const QdProject *project, GError **error);

/// Its project; or else one made of its levels, for each of their games. NULL when that cannot be done.
GPtrArray *qd_pack_projects(const QdPack *pack, GError **error);

void qd_pack_free(QdPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdPack, qd_pack_free)

/// Refuses a level that cannot be played, or that lacks the file of a sheet, a picture or a sound.
bool qd_pack_admits(const QdLevel *level, GError **error);

bool qd_pack_check_count(size_t count, GError **error);
