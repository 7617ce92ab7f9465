#pragma once

#include "command.h"

/// Auto-tiling: dressing a block, and the rule editor.
extern const QdEditorCommand qd_tiling_commands[];

/// Adds "win.edit-rules", whose string parameter names the rule set to open. The table's commands take none.
void qd_tiling_add_actions(GActionMap *window, QdTabs *tabs);
