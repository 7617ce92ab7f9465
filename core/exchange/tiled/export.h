#pragma once

#include "level/level.h"

/// The pictures of an exported map. Tiles are counted from 1 in one tileset of the game's own; 0 is none.

typedef struct {
    const char *class_name; ///< Of the block or the object that it stands for, or NULL.
    int32_t decoration;     ///< Its number in sheet 0, or -1.
} QdAtlasTile;

typedef struct {
    char *file;
    QdPoint size; ///< Of the image; 0 when it is missing.
    QdPoint tile;
    int32_t margin, spacing;
    uint32_t count;
} QdAtlasSheet;

/// A layer of art. Only one of the level's own is read back; the others are for show.
typedef struct {
    QdDepth depth;
    QdLayer *layer;  ///< Or NULL, for an image.
    ptrdiff_t index; ///< Among the level's own, or -1.
    QdGrid
        *pictured; ///< Optional: its cells as tiles of the game's tileset, for one that shows parts of tiles.
    QdAtlasSheet image;
} QdAtlasLayer;

typedef struct {
    int32_t cell;   ///< In pixels.
    int32_t border; ///< Round each of the game's tiles, for what reaches out of its cell.
    GArray *tiles;  ///< QdAtlasTile.
    QdAtlasSheet
        sheets[QD_MAX_SHEETS + 1]; ///< By number, the game's own first. One with a count of 0 is not written.
    GArray *layers;                ///< QdAtlasLayer, from the back.
    QdGrid *terrain;
    QdGrid *ground, *obstacles; ///< Only for show, and NULL in a level too large for them.
    GArray *objects;            ///< A uint32_t for each.
    GHashTable *decorations;    ///< From their numbers.
} QdAtlas;

/// The text of the map. NULL when it would be over a limit, and so could not be imported again.
GBytes *qd_tiled_format(const QdLevel *level, const QdAtlas *atlas, GError **error);
