#pragma once

#include "sprite.h"

#include <gtk/gtk.h>

/// A row of the library's lists: a picture, two lines of text and a number.
#define QD_TYPE_LIBRARY_ROW (qd_library_row_get_type())
G_DECLARE_FINAL_TYPE(QdLibraryRow, qd_library_row, QD, LIBRARY_ROW, GtkBox)

/// With NULL for `look`, it has no room for a picture. `count` may be empty.
void qd_library_row_show(QdLibraryRow *self, const QdLook *look, const char *title, const char *detail,
                         const char *count);
