#pragma once

#include "level/level.h"
#include "script/program.h"

/// What a scripted block may turn into. A form is the `kind` of the native block that it acts as, or in a
/// game with no native blocks its shape. Each of these gives a set of forms, a bit each.

uint32_t qd_state_form(const QdDefinition *definition, const QdScriptState *state);

/// Of the block of this name at rest, scripted or not. NULL names what a removed block leaves.
uint32_t qd_named_form(const QdProgram *program, QdName block);

/// In any of its states, and as anything that it may become.
uint32_t qd_block_forms(const QdProgram *program, const QdDefinition *definition);

/// The same for each cell of a level, row by row: 0 where the block has no script. NULL without scripts.
uint16_t *qd_level_forms(const QdLevel *level);

/// Whether any of a level's scripts can teleport, so that walls may not keep anyone apart.
bool qd_level_teleports(const QdLevel *level);
