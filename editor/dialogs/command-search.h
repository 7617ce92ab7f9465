#pragma once

#include <adwaita.h>

/// Finds a command by the words of its label, and activates it.
#define QD_TYPE_COMMAND_SEARCH (qd_command_search_get_type())
G_DECLARE_FINAL_TYPE(QdCommandSearch, qd_command_search, QD, COMMAND_SEARCH, AdwWindow)

/// It offers those of `names` that are enabled in `actions`.
GtkWindow *qd_command_search_new(GtkWindow *parent, GActionGroup *actions, const char *const *names);
