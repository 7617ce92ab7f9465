#pragma once

#include "edit/asset.h"
#include "edit/document.h"

/// Replacing an asset's uses, and deleting it. Each is one step, and reaches every level in which its name
/// means the same thing. A replacement that only this level has moves to the project if others need it.

/// QdAsset: what could take the place of an asset. None can for a script or a setting.
GArray *qd_asset_replacements(const QdLevel *level, QdAsset asset);

/// Objects keep the values that suit their new type, and tiles their places in the sheet.
bool qd_asset_replace(QdDocument *document, QdAsset asset, QdAsset replacement, bool only_here,
                      GError **error);

bool qd_asset_can_delete(const QdLevel *level, QdAsset asset);

/// What its uses would mean once it is deleted: the project's version, the built-in one, or nothing.
QdHome qd_asset_fallback(QdDocument *document, QdAsset asset);

/// Uses with no fallback get `replacement`. If that is no asset, they are erased, and limbs that showed a
/// picture show a placeholder. It fails when a script would be left naming a type that has gone. A block's
/// behaviour goes with it, and a block that loses only that is left like its base.
bool qd_asset_delete(QdDocument *document, QdAsset asset, QdAsset replacement, GError **error);
