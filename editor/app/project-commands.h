#pragma once

#include "command.h"

/// Making projects, and working on their lists of levels. Ends with a NULL name.
extern const QdEditorCommand qd_project_commands[];
