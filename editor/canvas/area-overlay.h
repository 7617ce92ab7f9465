#pragma once

#include "overlay.h"

/// Tints the objects' areas, and writes their texts in them. `level` may be a preview.
void qd_overlay_areas(const QdOverlay *overlay, const QdLevel *level);
