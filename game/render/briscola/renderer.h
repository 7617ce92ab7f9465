#pragma once

#include "../renderer.h"

extern const QdRenderer qd_briscola_renderer;
