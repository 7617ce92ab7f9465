#pragma once

#include "command.h"

/// Auto-tiling: dressing a block, and the rule editor.
extern const QdEditorCommand qd_tiling_commands[];

/// Adds "win.edit-rules", whose parameter names the rule set to open, and "win.cover-block", which takes a
/// layer's key and a block's symbol. The table's commands take none.
void qd_tiling_add_actions(GActionMap *window, QdTabs *tabs);
