#pragma once

#include "command.h"

/// Ends with a NULL name.
extern const QdEditorCommand qd_theme_commands[];
