#pragma once

#include "art/layouts.h"

/// A rule set, with no name, that dresses every shape of a block in the tiles under a layout. The placement
/// must lie inside the sheet, and its layout must suit the level.
QdItem *qd_layout_make_rules(const QdLevel *level, const QdSheet *sheet, const QdPlacement *placement,
                             const QdBlock *block);
