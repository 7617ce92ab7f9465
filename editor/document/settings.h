#pragma once

#include <gio/gio.h>

/// The editor's window sizes, view options and recent files. For the main thread; it lasts as long as the
/// program.
GSettings *qd_settings(void);
void qd_settings_add_recent(GFile *file);
