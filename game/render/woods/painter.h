#pragma once

#include "../painter.h"

extern const QdPainter qd_woods_painter;
