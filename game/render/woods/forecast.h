#pragma once

#include "scene.h"

/// The strip over the level, on the waves.
void qd_woods_draw_forecast(const QdWoodsState *state, const QdFrame *frame, QdRect strip);
