#pragma once

#include "base/fixed.h"
#include "base/geometry.h"

/// Chance that depends only on a cell and a seed, so that art never changes when it is drawn again.

/// From 0 to `range - 1`. It is the number that LDtk gives a cell.
int32_t qd_cell_random(int64_t seed, QdPoint cell, int32_t range);

/// True in half of the plane, in smooth patches about `size` cells across.
bool qd_cell_noise(int64_t seed, QdPoint cell, QdFixed size, int32_t octaves);
