#pragma once

#include "art/layouts.h"

/// Works out from a block's rule set which layout made it, and where that lay. Returns the sheet, or NULL
/// when no layout explains the rules. Added rules do not matter, nor do changes to a few of the layout's.
const QdSheet *qd_layout_recall(const QdLevel *level, const QdItem *ruleset, const QdBlock *block,
                                QdPlacement *placement);
