#pragma once

#include "edit/workbench.h"

/// The tiles that a workbench has in hand: one, or several that paint as a stamp or at random.

/// Takes up tiles of one sheet, as they lie in it, with QD_NO_TILE in the gaps. Several become a stamp, which
/// is put away while the terrain is painted, and dropped when their sheet is removed or cut otherwise.
void qd_workbench_choose_tiles(QdWorkbench *self, const QdGrid *tiles);

/// Those tiles, before any turn; or the one tile; or the tiles of a stamp from elsewhere.
QdGrid *qd_workbench_tiles(QdWorkbench *self);

/// Each different tile (uint32_t) of those once, unturned, in reading order.
GArray *qd_workbench_list_tiles(QdWorkbench *self);

/// Whether every cell that is painted on an art layer gets one of the stamp's tiles, at random.
bool qd_workbench_is_random(QdWorkbench *self);
void qd_workbench_set_random(QdWorkbench *self, bool is_random);

/// Whether the brush puts down a whole stamp.
bool qd_workbench_presses_stamp(QdWorkbench *self);

/// How likely a tile is among others, from 1, which is the default, to QD_MAX_WEIGHT.
int32_t qd_workbench_weight(QdWorkbench *self, uint32_t tile);
void qd_workbench_set_weight(QdWorkbench *self, uint32_t tile, int32_t weight);

/// The index of a layer where painted tiles show and stay in place: `wanted` if it is such a layer, or else
/// the last that is and lies plainly behind play, or else a new one. QD_TERRAIN when there is no room for
/// that.
int32_t qd_level_layer_for_tiles(QdLevel *level, int32_t wanted);
