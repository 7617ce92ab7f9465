#pragma once

#include "command.h"

/// Rows and columns, and aligning, distributing and duplicating.
extern const QdEditorCommand qd_arrange_commands[];

/// Two submenus: one for the rows and columns, and one for the selected objects.
GMenuModel *qd_arrange_menus_new(void);
