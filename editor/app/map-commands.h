#pragma once

#include "command.h"

/// The commands of a project's map. Ends with a NULL name.
extern const QdEditorCommand qd_map_commands[];
