#pragma once

#include <gtk/gtk.h>

/// A bar that names a gamepad with no mapping, and says what to do. It has no height while there is none.
GtkWidget *qd_pad_notice_new(void);
