#pragma once

#include "../painter.h"

extern const QdPainter qd_clockwork_painter;
