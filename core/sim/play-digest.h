#pragma once

#include "level/level.h"

/// A text that changes when the level might play differently, so that a time on it no longer counts. Its
/// texts, art, solution and comments make no difference, nor does what it shares and does not use.
char *qd_level_play_digest(const QdLevel *level);
