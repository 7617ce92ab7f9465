#pragma once

#include "edit/asset.h"
#include "edit/document.h"

/// What is built in, and a setting, keep their names.
bool qd_asset_can_rename(const QdLevel *level, QdAsset asset);

/// As one step. Every use follows, and so does each level's own version of a shared asset. A type gets the
/// name as its title, and a name in scripts that is made from it, unless it stands in for another type. A
/// sheet's file is saved again under the new name. `asset` is updated.
bool qd_asset_rename(QdDocument *document, QdAsset *asset, const char *name, GError **error);
