#pragma once

#include "level/level.h"

/// A level's hint areas, listed once so that each frame need not read its objects.

/// It borrows from the level.
GArray *qd_hint_areas_new(const QdLevel *level);

/// The text, as written, of the smallest area that has a cell; or NULL.
const char *qd_hint_areas_find(const GArray *areas, QdPoint cell);
