#pragma once

#include "renderer.h"

void qd_blast_terminal(const QdState *opaque, bool colour, GString *out);
