#pragma once

#include "level/level.h"

/// The words that a level shows in play: what scripts say, hints, goals, and the names of its own things.

/// A text as written, in the reader's language.
const char *qd_level_phrase(const QdLevel *level, const char *text);
