#pragma once

#include "level/level.h"

/// Whether an edit keeps within every limit of the reader. `size` is that of the file of `before`, and
/// becomes that of `after`. What the two levels share is not looked at.
bool qd_edit_check_capacity(const QdLevel *before, const QdLevel *after, QdFileSize *size, GError **error);
