#pragma once

#include "level/level.h"

/// Writes a level as a Tiled map, and beside it the game's tiles as NAME-tiles.png and the level's own sheets
/// and pictures. `notes`, which may be NULL, gets warnings of pictures that are renamed.
bool qd_tiled_export(const QdLevel *level, const char *path, QdProblems *notes, GError **error);
