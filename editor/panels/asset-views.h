#pragma once

#include "edit/census.h"
#include "sprite.h"

/// What the window shows and says about an asset.

/// Blank for a setting, and for a script that declares nothing.
QdLook qd_asset_look(const QdLevel *level, QdAsset asset);

/// Its label, cut to a length that fits in a sentence.
char *qd_asset_excerpt(const QdLevel *level, QdAsset asset);

/// Where it lives, in a few words.
const char *qd_asset_home_label(QdDocument *document, QdAsset asset);

/// The title of a use's level, and the place there.
char *qd_use_describe_level(const QdUse *use, QdDocument *document);
char *qd_use_describe_place(const QdUse *use);

/// Sentences that say how often it is used, and in which levels.
char *qd_census_describe(const QdCensus *census, QdAsset asset, QdDocument *document);
