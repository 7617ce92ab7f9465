#pragma once

#include "level/level.h"

/// Levels in an order, with the files of their sheets and pictures, as one file to give to someone.

#define QD_PACK_SUFFIX ".pack.xml"

enum {
    QD_PACK_FORMAT = 1,
    QD_MAX_PACK_LEVELS = 99,
};

typedef struct {
    char *title, *author; ///< Never NULL.
    GPtrArray *levels;    ///< QdLevel, owned.
} QdPack;

QdPack *qd_pack_new(const char *title, const char *author);
void qd_pack_free(QdPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdPack, qd_pack_free)

/// Refuses a level that cannot be played, or that lacks the file of a sheet or a picture.
bool qd_pack_admits(const QdLevel *level, GError **error);

GBytes *qd_pack_serialise(const QdPack *pack, GError **error);

/// Every level has passed its check. Nothing but the bytes is read.
QdPack *qd_pack_parse(GBytes *bytes, QdProblems *problems);
