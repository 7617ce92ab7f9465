#pragma once

#include "games/clockwork/state.h"

/// The camera is a part of the rules: creatures wake as it nears them, and it can leave a hero behind. So it
/// has a view of a fixed size, and a window shows that much or more.

/// Puts it where it belongs at once.
void qd_view_reset(QdClockworkState *state);
void qd_view_step(QdClockworkState *state);

/// In script units.
QdRect qd_view_rect(const QdView *view);

/// The smallest of some QdCameraArea that holds a cell, or NULL.
const QdCameraArea *qd_camera_area_at(const GArray *areas, QdPoint cell);

/// Where it comes to rest for one hero who stands at `feet`, in a level of these bounds. `area` may be NULL.
QdView qd_view_at_rest(QdRect bounds, const QdCameraArea *area, QdPoint feet);

static inline bool qd_view_scrolls(const QdClockworkState *state)
{
    return state->camera.area != NULL && state->camera.area->mode == QD_CAMERA_SCROLLS;
}
