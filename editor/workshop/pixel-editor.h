#pragma once

#include "canvas/canvas.h"

/// The Draw tab. Its read-only property "can-paint" says whether a picture of pixels is open, and it emits
/// "changed" when that, the tools or the selection may differ.
#define QD_TYPE_PIXEL_EDITOR (qd_pixel_editor_get_type())
G_DECLARE_FINAL_TYPE(QdPixelEditor, qd_pixel_editor, QD, PIXEL_EDITOR, GtkBox)

QdPixelEditor *qd_pixel_editor_new(QdWorkbench *bench);

/// `reference` is that of level/picture.h, or NULL for none.
void qd_pixel_editor_show(QdPixelEditor *self, const char *reference);

/// The tools and the canvas of the frame that is being painted; NULL when the picture is a file, or there is
/// none.
QdWorkbench *qd_pixel_editor_workbench(QdPixelEditor *self);
QdCanvas *qd_pixel_editor_canvas(QdPixelEditor *self);
