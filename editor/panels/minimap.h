#pragma once

#include "canvas/canvas.h"
#include "workbench-panel.h"

/// The whole level in small, with a frame for the view. It shows only while some of the level is out of
/// sight.
#define QD_TYPE_MINIMAP (qd_minimap_get_type())
G_DECLARE_FINAL_TYPE(QdMinimap, qd_minimap, QD, MINIMAP, QdWorkbenchPanel)

GtkWidget *qd_minimap_new(QdWorkbench *bench, QdCanvas *canvas);
