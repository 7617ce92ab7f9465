#pragma once

#include "overlay.h"

/// Outlines and names the instances, and veils what lies round a prefab that is being edited. `level` may be
/// a preview.
void qd_overlay_prefabs(const QdOverlay *overlay, QdWorkbench *bench, const QdLevel *level);
