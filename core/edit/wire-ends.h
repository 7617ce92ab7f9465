#pragma once

#include "level/level.h"

/// The upkeep of wires and wire ends, so that no tool need know of them.

/// Brings them into line with an edit that began at `before`. A wire end keeps to its patch of blocks, or to
/// the obstacle or instance that holds them, and goes with the last of them or with its last wire. Two in one
/// cell become one. Wires go with what they led to. Returns whether anything changed.
bool qd_level_tidy_wires(QdLevel *level, const QdLevel *before);

/// Before objects are removed by where they lie: moves each such wire end to a cell of its patch that is
/// spared, if there is one.
void qd_wire_ends_step_aside(QdLevel *level, bool (*unwanted)(const QdItem *object, const void *data),
                             const void *data);
