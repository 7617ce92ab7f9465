#pragma once

#include "art/layout-fit.h"

/// What auto-tiling needs to know of tiles' real pixels. Both wait for the sheet to be decoded.

/// Whether nothing shows through any of a tile's frames.
bool qd_tile_is_opaque(const QdLevel *level, uint32_t tile);

/// qd_layouts_fit() on the sheet's picture. One that cannot be drawn counts as blank.
void qd_sheet_fit_layouts(const QdSheet *sheet, QdLayoutFit fits[QD_LAYOUTS]);
