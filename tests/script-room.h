#pragma once

#include "level/level.h"

/// A small playable level of Blast, Woods or Clockwork, with all that a script declares put in the way of the
/// players and wired in a ring, and with goals. NULL, with the reasons, if the script does not compile.
QdLevel *script_room(const char *game, const char *script, QdProblems *problems);

/// Plays a level that has passed its check, with bots or random keys, under the sync test. Aborts on a
/// difference, or on a fault that does not name its line. Returns the ticks played.
int32_t play_script_room(const QdLevel *level, uint64_t seed, int32_t ticks);
