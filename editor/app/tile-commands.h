#pragma once

#include "command.h"

/// The commands about sheets and the tiles in hand.
extern const QdEditorCommand qd_tile_commands[];
