#pragma once

#include "../renderer.h"

extern const QdRenderer qd_woods_renderer;
