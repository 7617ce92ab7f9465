#pragma once

#include "tabs.h"

/// The editor's window: a header bar, a tab for each level, and the welcome page when there is none.
#define QD_TYPE_EDITOR_WINDOW (qd_editor_window_get_type())
G_DECLARE_FINAL_TYPE(QdEditorWindow, qd_editor_window, QD, EDITOR_WINDOW, AdwApplicationWindow)

QdTabs *qd_editor_window_tabs(QdEditorWindow *self);
