#pragma once

#include "art/auto-tiles.h"

/// How some cells of a level are dressed: its layers and its theme's, in drawing order, with the tiles that
/// their rules lay there.

enum {
    /// Rules apply in this many of a level's layers, with its theme's, and only up to QD_MAX_RULES in all.
    QD_MAX_AUTO_LAYERS = 32,
    /// When all of a level is dressed at once.
    QD_MAX_WHOLE_TILES = 1 << 23,
};

/// The same, in the tests of a cell that its rules may make.
#define QD_MAX_WHOLE_EFFORT (INT64_C(1) << 32)

typedef struct {
    const QdItem *item;       ///< A level's layer, or a theme's.
    const QdGrid *cells;      ///< NULL in a theme's.
    const QdRuleset *ruleset; ///< Or NULL.
    const char *covers;       ///< A list of blocks; empty for none.
    const QdItem *skins;      ///< The theme, when its skins take the place of some of this layer's tiles.
    QdDepth depth;
    bool is_over_limit; ///< Its rules are left out.
    GArray *laid;       ///< QdLaidTile, in a dressing's layer that has rules.
} QdArtLayer;

/// Of one of a level's layers or its theme's, on its own.
QdArtLayer qd_art_layer_of(const QdLevel *level, const QdItem *item);

/// QdArtLayer, from the back. With `is_editing`, those that are hidden in the editor are left out too. It
/// borrows from the level.
GArray *qd_level_art_layers(const QdLevel *level, bool is_editing);

/// What the rules of a layer that has them lay on some cells. See qd_auto_tiles_lay().
GArray *qd_art_layer_lay(const QdArtLayer *layer, QdTerrainPatch terrain, QdRect cells);

/// Its offset, in whole cells any way.
int32_t qd_art_layer_shift(const QdArtLayer *layer);

/// Whether the layer's tiles stand in for a block's own picture.
bool qd_art_layer_covers(const QdArtLayer *layer, const QdBlock *block);

/// Takes from the tiles that a layer's rules have laid (QdLaidTile) those that give way to its theme's skins.
void qd_art_layer_give_way(const QdArtLayer *layer, const QdTerrainPatch *terrain, GArray *laid);

/// How many cells away from a cell of the terrain, or an object, its change can show.
int32_t qd_level_art_reach(const QdLevel *level);

/// How many cells a block's or an object's picture may reach out of its own.
int32_t qd_level_picture_reach(const QdLevel *level);

/// Where the terrain comes from when it is not as the level has it, such as in play. `read` fills in the
/// symbols of an area inside the level, row by row.
typedef struct {
    void (*read)(QdRect area, uint32_t *symbols, const void *data);
    const void *data;
    /// Optional: what the layers that cover no block see instead, such as those of shadows on the ground.
    void (*read_ground)(QdRect area, uint32_t *symbols, const void *data);
} QdTerrainSource;

typedef struct {
    QdRect cells; ///< Inside the level.
    QdTerrainPatch terrain, ground;
    GArray *layers;
    uint8_t *covered; ///< For each of the cells.
} QdDressing;

/// Its layers have all the tiles that show in the cells. `source` may be NULL. It borrows from the level.
QdDressing *qd_dressing_new(const QdLevel *level, const QdTerrainSource *source, QdRect cells,
                            bool is_editing);

/// Of all its cells, as in play. NULL when that would pass one of the limits.
QdDressing *qd_dressing_of_whole(const QdLevel *level);
void qd_dressing_free(QdDressing *dressing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdDressing, qd_dressing_free)

/// For one of its cells, or a neighbour of one inside the level.
static inline uint32_t qd_dressing_symbol(const QdDressing *dressing, QdPoint cell)
{
    return dressing->terrain.symbols[qd_rect_index(dressing->terrain.area, cell)];
}

/// Whether art stands in for the picture of the block on a cell.
static inline bool qd_dressing_covers(const QdDressing *dressing, QdPoint cell)
{
    return qd_rect_contains(dressing->cells, cell) &&
           dressing->covered[qd_rect_index(dressing->cells, cell)] != 0;
}
