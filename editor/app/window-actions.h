#pragma once

#include "tabs.h"
#include "tutorial-bar.h"

/// Gives a window an action and a shortcut for each row of the command table, and enables those that apply to
/// the page in view.
#define QD_TYPE_WINDOW_ACTIONS (qd_window_actions_get_type())
G_DECLARE_FINAL_TYPE(QdWindowActions, qd_window_actions, QD, WINDOW_ACTIONS, GObject)

/// It holds no reference to the widgets, so the window must drop it before them.
QdWindowActions *qd_window_actions_new(GtkApplicationWindow *window, QdTabs *tabs, QdTutorialBar *tutorial);
