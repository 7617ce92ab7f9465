#pragma once

#include "level/mosaic.h"
#include "scenery.h"

/// The cells that an obstacle cuts off the grid. Each rectangle of a block in one is drawn as a whole cell of
/// that block would be among the same neighbours, squeezed to fit. So it keeps its look, and its edges lie
/// where the obstacle's do.

/// A cut cell counts as a block that goes on into it from a whole cell, so that the two join. Otherwise, and
/// always to the ground, it is empty.
QdTerrainSource qd_cut_cells_source(const QdLevel *level);

/// The mosaic holds the scenery's cells.
void qd_cut_cells_draw(const QdScenery *scenery, const QdMosaic *mosaic, double alpha);
