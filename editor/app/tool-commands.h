#pragma once

#include "command.h"

/// Commands that choose a tool and its options. Ends with a NULL name.
extern const QdEditorCommand qd_tool_commands[];

/// The argument is a QdTool.
void qd_act_choose_tool(const QdCommandContext *c);
