#pragma once

#include "../renderer.h"

extern const QdRenderer qd_clockwork_renderer;
