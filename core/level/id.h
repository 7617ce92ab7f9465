#pragma once

#include "level/level.h"

/// A level's lasting id, under which progress and exits are filed. A project's library has one too.

enum {
    QD_ID_LENGTH = 16
};

/// One that has none yet gets it from its contents: the first digits of the SHA-256 of its canonical text in
/// format 1, which is what progress was filed under before there were ids.
char *qd_level_id(const QdLevel *level);

/// The id that it would get now if it had none.
char *qd_level_content_id(const QdLevel *level);

/// Fixes its id, so that it survives edits.
void qd_level_ensure_id(QdLevel *level);

void qd_level_set_id(QdLevel *level, const char *id);

/// Gives it an id that depends only on two texts.
void qd_level_derive_id(QdLevel *level, const char *scope, const char *name);

/// Gives it an id that no other has, for a duplicate or a copy.
void qd_level_renew_id(QdLevel *level);
