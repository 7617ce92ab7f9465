#pragma once

#include "command.h"

/// Commands of the playtest, the solution and the analysis. Ends with a NULL name.
extern const QdEditorCommand qd_playtest_commands[];
