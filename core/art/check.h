#pragma once

#include "level/level.h"

/// Warns of art that names what the level does not have, and of rules that are left out. Art never stops
/// play.
void qd_level_check_art(const QdLevel *level, QdProblems *problems);
