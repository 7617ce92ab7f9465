#pragma once

#include "level/level.h"

enum {
    QD_MAX_PREFABS = 250,
    QD_MAX_INSTANCES = 10000, ///< With those inside others.
    QD_MAX_OVERRIDES = 100000,
    QD_MAX_PREFAB_DEPTH = 8,
    QD_MAX_PREFAB_ELEMENTS = 200000, ///< The rows and items of all prefabs together.
    QD_MAX_EXPANDED_CELLS = 1 << 24, ///< Each art layer of a prefab counts again.
    QD_MAX_EXPANDED_MIB = 32,        ///< Of the texts in all that instances bring.
};

/// Fails for a missing prefab, a cycle, or instances that would expand past a limit. It costs as much as the
/// prefabs and instances are long, not as much as they expand to. `line`, which may be NULL, gets the
/// culprit's.
bool qd_level_check_prefabs(const QdLevel *level, int32_t *line, GError **error);

/// Fails when a prefab has a block that its holder has lost.
bool qd_level_check_prefab_blocks(const QdLevel *level, GError **error);
