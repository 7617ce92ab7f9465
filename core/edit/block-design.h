#pragma once

#include "base/problems.h"
#include "level/own-blocks.h"

/// The one way to make a block: an own block first, and then its behaviour. See level/own-blocks.h.

/// Adds an own block that starts as the one with this symbol, with a copy of any behaviour that it has. With
/// a NULL name it gets one made from the model's. Returns its symbol, or 0 with the reasons.
gunichar qd_level_design_block(QdLevel *level, gunichar model, const char *name, QdProblems *problems);

/// Why the level's blocks cannot behave, as a translated message; NULL when they can.
const char *qd_level_behaviour_refusal(const QdLevel *level);

/// Gives an own block a script of its own, in which it does what it did. All else about it stays. Returns the
/// name of the new type, or NULL with the reasons.
const char *qd_level_add_behaviour(QdLevel *level, gunichar symbol, QdProblems *problems);

/// After an own block is renamed: its behaviour takes the title, and where no other level can name it, a name
/// and a script's name that are made from that.
void qd_level_rename_behaviour(QdLevel *level, gunichar symbol);

/// The built-in block that an own block is like, or would be without its behaviour.
const QdBlock *qd_block_base(const QdLevel *level, const QdBlock *block);
