#pragma once

#include "level/level.h"

/// Writes a picture of a level that also holds all of it. `notes` gets a warning for each sheet or picture
/// that shows as a placeholder.
bool qd_shared_picture_save(const QdLevel *level, const char *path, QdProblems *notes, GError **error);
