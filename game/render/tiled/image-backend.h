#pragma once

#include "exchange/tiled/map.h"

extern const QdImageBackend qd_image_backend;
