#pragma once

#include "canvas.h"

/// Adds the controllers for the pointer, gestures and keys.
void qd_canvas_listen(QdCanvas *self);
