#pragma once

#include "level/level.h"

/// The cells whose pictures may differ between two snapshots, given those that qd_level_find_changes() found.
/// It works out which automatic tiles came or went, so it is mostly far smaller than the rules' reach.
QdRect qd_level_changed_art(const QdLevel *before, const QdLevel *after, QdRect changed);
