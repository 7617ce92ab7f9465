#pragma once

#include "level/level.h"

/// A tile's animation as a list of frames, for editing.

enum {
    QD_USUAL_FRAME = 150 ///< In milliseconds.
};

typedef struct {
    uint32_t number; ///< Of a tile in the same sheet.
    uint32_t milliseconds;
} QdTileFrame;

/// As QdTileFrame. It is empty for a tile that is not animated.
GArray *qd_level_tile_frames(const QdLevel *level, uint32_t tile);

/// The level must have the tile's sheet. With no frames, the tile is no longer animated.
void qd_level_animate_tile(QdLevel *level, uint32_t tile, const QdTileFrame *frames, size_t count);
