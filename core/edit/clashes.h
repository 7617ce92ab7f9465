#pragma once

#include "edit/asset.h"

/// A stamp brings along the blocks, scripts, pictures and prefabs that it uses. One clashes when the level
/// has another definition under its name.

typedef enum {
    QD_KEEP_OURS,
    QD_TAKE_THEIRS,
    QD_KEEP_BOTH, ///< The stamp's get new names.
} QdVerdict;

/// QdAsset, as the stamp names them.
GArray *qd_clashes_find(const QdLevel *level, const QdLevel *stamp);

/// Whether taking the stamp's version would change something that the project shares.
bool qd_clash_is_shared(const QdLevel *level, const QdLevel *stamp, QdAsset clash);

/// A script that declares a hero, or a block that is not hidden, cannot be there twice.
bool qd_clashes_allow_both(const QdLevel *level, const QdLevel *stamp);

/// Changes the level, or a copy of the stamp, so that nothing clashes, and returns that copy. It has no
/// scripts that it does not need. On a failure it returns NULL, and the level is half changed.
QdLevel *qd_clashes_settle(QdLevel *level, const QdLevel *stamp, QdVerdict verdict, GError **error);
