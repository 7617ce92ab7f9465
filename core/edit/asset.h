#pragma once

#include "base/intern.h"
#include "level/level.h"
#include "script/mentions.h"

/// The things that a level can share with its project, and the types that its game and its scripts declare.
/// An asset is a name, which each level looks up for itself: its own wins over the project's, and that over a
/// built-in one.

typedef enum {
    QD_ASSET_OBJECT_TYPE,
    QD_ASSET_BLOCK_TYPE, ///< A block that is built in, or that a script declares.
    QD_ASSET_BLOCK,      ///< One that the designer made from such a block.
    QD_ASSET_SCRIPT,
    QD_ASSET_PICTURE,
    QD_ASSET_SHEET,
    QD_ASSET_SOUND,
    QD_ASSET_RULESET,
    QD_ASSET_THEME,
    QD_ASSET_PREFAB,
    QD_ASSET_SETTING,
} QdAssetKind;

typedef struct {
    QdAssetKind kind;
    const char *name; ///< Interned. A sheet's is its number. NULL stands for no asset.
} QdAsset;

typedef enum {
    QD_HOME_NOWHERE,
    QD_HOME_BUILT_IN, ///< Also a setting that has its default.
    QD_HOME_PROJECT,
    QD_HOME_LEVEL,
} QdHome;

static inline QdAsset qd_asset(QdAssetKind kind, const char *name)
{
    return (QdAsset){kind, qd_intern(name)};
}

static inline bool qd_asset_equal(QdAsset a, QdAsset b)
{
    return a.kind == b.kind && a.name == b.name;
}

static inline bool qd_asset_is_type(QdAsset asset)
{
    return asset.kind == QD_ASSET_OBJECT_TYPE || asset.kind == QD_ASSET_BLOCK_TYPE;
}

/// Of a block, a script, a picture, a sheet, a sound, a rule set, a theme or a prefab; or an object's type.
QdAsset qd_asset_of(const QdItem *item);

/// Of one of the kinds that art names. See level/references.h.
QdAsset qd_asset_of_reference(QdKind kind, const char *reference);

/// The reverse, for a sound, a rule set or a theme.
static inline QdKind qd_asset_item_kind(QdAssetKind kind)
{
    return (QdKind)(QD_SOUNDS + (kind - QD_ASSET_SOUND));
}

QdAsset qd_asset_of_sheet(uint32_t number);
QdAsset qd_asset_of_naming(const QdNaming *naming);
QdAsset qd_asset_of_definition(const QdDefinition *definition);

/// What holds it in a level: for a type, its script. NULL for a setting and for what is built in.
const QdItem *qd_asset_item(const QdLevel *level, QdAsset asset);

/// Each is NULL unless the asset is that in this level.
const QdBlock *qd_asset_block(const QdLevel *level, QdAsset asset);
const QdDefinition *qd_asset_definition(const QdLevel *level, QdAsset asset);
const QdProperty *qd_asset_setting(const QdLevel *level, QdAsset asset);

QdHome qd_asset_home(const QdLevel *level, QdAsset asset);

/// The type that is an own block's behaviour, or no asset. See level/own-blocks.h.
QdAsset qd_asset_behaviour(const QdLevel *level, QdAsset asset);

/// For such a type, and for a script that holds nothing else, the block. Any other asset is itself.
QdAsset qd_asset_as_shown(const QdLevel *level, QdAsset asset);

/// The name to show. The asset must be in the level.
const char *qd_asset_label(const QdLevel *level, QdAsset asset);
const char *qd_asset_kind_label(QdAssetKind kind);

/// QdAsset: the designer's, by kind; and then the built-in objects and blocks. Each is as it is shown.
GArray *qd_assets_list(const QdLevel *level);

/// QdAsset: the types that a script defines, and that no later one replaces.
GArray *qd_assets_of_script(const QdLevel *level, const char *script);

/// The index in an array of QdAsset, or -1.
ptrdiff_t qd_assets_find(const GArray *assets, QdAsset asset);
