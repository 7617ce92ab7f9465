#pragma once

#include "command.h"

/// The decoration tool and what applies to a selected decoration. Ends with a NULL name.
extern const QdEditorCommand qd_decoration_commands[];
