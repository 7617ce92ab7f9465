#pragma once

#include "level/level.h"

/// Warns of rules that take a tile for opaque which no longer is, as after its sheet was redrawn or cut anew.
/// It may wait for the sheets to be decoded.
void qd_level_check_opaque_tiles(const QdLevel *level, QdProblems *problems);
