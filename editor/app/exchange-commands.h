#pragma once

#include "command.h"

/// Commands that import a file into the level, or export it to one. Ends with a NULL name.
extern const QdEditorCommand qd_exchange_commands[];
