#pragma once

#include "level/level.h"

/// Why the file of a sheet or a picture cannot be drawn, and what to do about it. Its bytes must have been
/// read.
char *qd_picture_explain(const QdPicture *picture);
