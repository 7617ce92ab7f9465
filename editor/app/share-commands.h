#pragma once

#include "command.h"

/// Copying a level as text, and opening such a text.
extern const QdEditorCommand qd_share_commands[];
