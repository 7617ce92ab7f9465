#pragma once

#include <gtk/gtk.h>

/// The two volumes and the mute button, small enough for the pause card.
#define QD_TYPE_VOLUME_GRID (qd_volume_grid_get_type())
G_DECLARE_FINAL_TYPE(QdVolumeGrid, qd_volume_grid, QD, VOLUME_GRID, GtkGrid)
