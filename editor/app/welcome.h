#pragma once

#include "window.h"

/// The page for a window with no level open: ways to begin one, and the recent files.
GtkWidget *qd_welcome_new(QdEditorWindow *window);
