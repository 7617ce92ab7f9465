#pragma once

#include "level/level.h"

/// A PNG picture that also holds a level, in chunks that other programs pass over.

/// A copy of `png`, which ends with its IEND chunk, that holds the level.
GBytes *qd_share_picture_embed(GBytes *png, const QdLevel *level, GError **error);

/// Whether a file is a PNG picture, or one of the kinds that a chat service turns it into.
bool qd_share_is_picture(GBytes *file);

/// Whether it has a level's chunk, sound or not.
bool qd_share_picture_has_level(GBytes *file);

/// NULL with at least one error. No pixel is decoded.
QdLevel *qd_share_picture_parse(GBytes *file, QdProblems *problems);
