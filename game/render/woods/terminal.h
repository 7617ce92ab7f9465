#pragma once

#include "scene.h"

void qd_woods_terminal(const QdState *opaque, bool colour, GString *out);
