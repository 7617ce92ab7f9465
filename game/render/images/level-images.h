#pragma once

#include "level/level.h"

/// Decodes a level's sheets and pictures ahead of drawing, and says which of them cannot be drawn. It blocks.
///
/// One slow file costs a second, and a level may have hundreds. So together they get a little overtime, and
/// those that come after it is used up are not decoded.

/// A copy in which those files are marked as damaged, so that drawing it waits for nothing. `problems`, which
/// gets a warning for every file that is not drawn, may be NULL.
QdLevel *qd_level_decode_images(const QdLevel *level, QdProblems *problems);

/// The same warnings, for the SVG pictures alone: a PNG file is judged by its header. `overtime` adds up the
/// microseconds, and may be shared by the levels of a pack.
void qd_level_check_images(const QdLevel *level, int64_t *overtime, QdProblems *problems);

/// Whether one picture can be drawn; if not, `problems` gets a warning.
bool qd_picture_check_image(const QdPicture *picture, int64_t *overtime, QdProblems *problems);
