#pragma once

#include "edit/sweep.h"

/// Moves an asset between the level that a document shows and its project. A type goes with its script.

typedef enum {
    QD_MOVE_FAILED,
    QD_MOVED_TO_PROJECT,
    QD_MOVED_TO_LEVEL,
    QD_COPIED_TO_LEVEL, ///< Others use it, so the project keeps it, and the level has its own version.
} QdMove;

/// A setting that has its default can go to the project too.
bool qd_asset_can_move(QdDocument *document, QdAsset asset);

/// To whichever it is not in, as one step. `asset` is updated, since a sheet may get another number.
QdMove qd_asset_move(QdDocument *document, QdAsset *asset, GError **error);

/// The move to the project, as a part of a larger step.
bool qd_sweep_share(QdSweep *sweep, QdAsset *asset, GError **error);

/// An own block's behaviour if that lives with it and is no other block's; else no asset.
QdAsset qd_asset_sole_behaviour(QdDocument *document, QdAsset asset);

/// Whether the level has its own version of something in the project.
bool qd_asset_hides_shared(QdDocument *document, QdAsset asset);
