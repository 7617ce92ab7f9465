#pragma once

#include "command.h"

/// The commands of the workshop. Ends with a NULL name.
extern const QdEditorCommand qd_workshop_commands[];
