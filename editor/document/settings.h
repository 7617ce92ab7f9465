#pragma once

#include <gio/gio.h>

/// The editor's window sizes, view options and recent files.
GSettings *qd_settings(void);
void qd_settings_add_recent(GFile *file);
