#pragma once

#include "../painter.h"

extern const QdPainter qd_briscola_painter;
