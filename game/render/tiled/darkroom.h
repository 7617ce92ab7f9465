#pragma once

#include "exchange/tiled/map.h"

extern const QdDarkroom qd_darkroom;
