#pragma once

#include "level/level.h"

/// Sheets, pictures and sounds whose files are missing or of no use, and giving them others.

bool qd_file_is_lost(const QdPicture *item);

/// The level's sheet, picture or sound with this key, if it comes from a file; else NULL.
const QdPicture *qd_level_find_file(const QdLevel *level, uint32_t key);

/// The lost item of the same kind as `found` whose file has the same name, in whatever folder; or NULL.
const QdPicture *qd_level_find_lost(const QdLevel *level, const QdPicture *found);

/// Gives the item with this key the file of `found`. Its name, its grid and its uses stay.
void qd_level_mend_file(QdLevel *level, uint32_t key, const QdPicture *found);
