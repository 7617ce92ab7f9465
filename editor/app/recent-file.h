#pragma once

#include <gtk/gtk.h>

/// A button of the welcome page, with a file's name and folder. It activates "welcome.open".
#define QD_TYPE_RECENT_FILE (qd_recent_file_get_type())
G_DECLARE_FINAL_TYPE(QdRecentFile, qd_recent_file, QD, RECENT_FILE, GtkButton)

GtkWidget *qd_recent_file_new(const char *uri);
