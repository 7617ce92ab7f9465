#pragma once

#include "scene.h"

void qd_clockwork_terminal(const QdState *opaque, bool colour, GString *out);
