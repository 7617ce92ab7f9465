#pragma once

#include "level/picture.h"

/// A frame of a picture as a level, so that the level's tools can paint it: a cell is a pixel, and a block is
/// a colour.

extern const QdSchema qd_pixel_schema;

/// It has a block for each of the usual colours and for each in the picture.
QdLevel *qd_pixel_level_new(const QdPixels *pixels, int32_t frame);

/// 0 for nothing.
uint32_t qd_pixel_block_colour(const QdBlock *block);

/// The symbol of a colour, for which it adds a block if need be.
gunichar qd_pixel_level_colour(QdLevel *level, uint32_t colour);

/// A copy of the pixels, with the level as one of their frames.
QdPixels *qd_pixel_level_read(const QdLevel *level, const QdPixels *pixels, int32_t frame);
