#pragma once

#include "command.h"

/// The commands that show, hide and search the panels. Ends with a NULL name.
extern const QdEditorCommand qd_panel_commands[];
