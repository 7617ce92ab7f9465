#pragma once

#include "exchange/tiled/map.h"

/// What a map's layers, tiles and classes of object become in a game.

typedef enum {
    QD_RULE_LAYER, ///< Every tile of a layer.
    QD_RULE_TILE,  ///< One tile, on any layer. It goes before the layer's rule.
    QD_RULE_CLASS, ///< The objects of a class; or those without one, by their name or their layer's.
} QdRuleKind;

typedef struct {
    QdRuleKind kind;
    const char *name;
    uint32_t subject; ///< The layer's index, or the unturned tile.
    size_t count;
    /// At most one is set. With neither, tiles are only art, and so are objects that have one.
    const QdBlock *block;
    const QdObjectType *object;
} QdTiledRule;

typedef struct {
    const QdTiledMap *map;
    QdLevel *base;    ///< The game's blocks and settings, or the map's remainder.
    bool is_ours;     ///< `base` is the remainder.
    GPtrArray *rules; ///< By kind, and then the most used first.
    QdTiledRule *of_layer[QD_MAX_MAP_LAYERS];
    GHashTable *of_tile, *of_class, *of_object;
} QdTiledPlan;

/// A guess from names, classes and properties. The game and its settings are those of `model`.
QdTiledPlan *qd_tiled_guess(const QdTiledMap *map, const QdLevel *model);
void qd_tiled_plan_free(QdTiledPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdTiledPlan, qd_tiled_plan_free)

const QdTiledRule *qd_tiled_rule_of(const QdTiledPlan *plan, const QdTiledObject *object);

/// The level, with warnings for all that is left out. NULL when it would be over a limit.
QdLevel *qd_tiled_import(const QdTiledPlan *plan, QdProblems *problems);

/// The part of that which makes the sheets and the art layers.
void qd_tiled_import_art(const QdTiledPlan *plan, QdLevel *level, QdProblems *problems);
