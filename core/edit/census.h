#pragma once

#include "edit/asset.h"
#include "edit/workbench.h"

/// Where each asset of one level is used, in that level and in the rest of its project.

typedef enum {
    QD_USE_CELLS, ///< All that one level's terrain has.
    QD_USE_TILES, ///< All that one art layer has.
    QD_USE_OBSTACLE,
    QD_USE_INSTANCE,
    QD_USE_OBJECT,
    QD_USE_PREFAB, ///< All that one prefab has.
    QD_USE_BLOCK,  ///< A block that is made from the asset, or shows it.
    QD_USE_SCRIPT,
    QD_USE_COVER,
    QD_USE_SETTING,
    QD_USE_THEME,
    QD_USE_RULESET,
    QD_USE_PICTURE, ///< One that is cut from a sheet.
    QD_USE_LAYER,   ///< Its rules or its decorations.
    QD_USE_EFFECT,  ///< A sound is heard in place of some of the game's.
} QdUseKind;

typedef struct {
    QdUseKind kind;
    QdAsset asset;  ///< What is there. For a script, it is one of its types.
    uint32_t entry; ///< The level's key; 0 in what the project shares, and without a project.
    size_t count;
    QdPoint cell;     ///< The first.
    uint32_t key;     ///< Of the obstacle, the instance, the object or the layer.
    const char *name; ///< Of what holds it, such as a block, a script or a layer; interned.
    int32_t line;     ///< In the script.
} QdUse;

typedef struct QdCensus QdCensus;

/// It reads each level once, and may be taken on any thread. `project` is NULL for a level on its own, and
/// else `entry` is the key of `shown` there.
QdCensus *qd_census_take(const QdProject *project, uint32_t entry, const QdLevel *shown);

/// Of the level that a document shows.
QdCensus *qd_census_of(QdDocument *document);
void qd_census_free(QdCensus *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdCensus, qd_census_free)

/// QdUse, level by level, after those in what the project shares. Never NULL.
const GArray *qd_census_uses(const QdCensus *census, QdAsset asset);
size_t qd_census_count(const QdCensus *census, QdAsset asset);

/// Whether any use lies outside one level.
bool qd_census_is_used_elsewhere(const QdCensus *census, QdAsset asset, uint32_t entry);

/// Shows the level of a use, and selects it or takes its block in hand. Returns the cells to look at, which
/// may be none.
QdRect qd_use_select(const QdUse *use, QdWorkbench *bench);
