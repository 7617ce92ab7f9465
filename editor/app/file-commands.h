#pragma once

#include "command.h"

/// Commands of files and of the program. Ends with a NULL name.
extern const QdEditorCommand qd_file_commands[];
