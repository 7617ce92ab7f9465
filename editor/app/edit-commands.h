#pragma once

#include "command.h"

/// Commands that change the level or the selection. Ends with a NULL name.
extern const QdEditorCommand qd_edit_commands[];
