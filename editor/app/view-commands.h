#pragma once

#include "command.h"

/// Commands of the view. Ends with a NULL name.
extern const QdEditorCommand qd_view_commands[];

/// The argument is the QdKind of a game's table.
void qd_act_show_table(const QdCommandContext *c);
