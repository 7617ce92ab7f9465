#pragma once

#include "canvas/command-hints.h"
#include "command.h"

/// Everything that the editor can be told to do is one row of a table. The window's actions and keys, the
/// menus, the tooltips, the command search and the list of shortcuts are all made from it.

/// With a row for each game's probes and tables. Ends with a NULL name.
const QdEditorCommand *qd_command_table(void);

/// An unknown name is a programming error.
const QdEditorCommand *qd_command_find(const char *name);
QdCommandHint qd_command_hint(const char *name);
