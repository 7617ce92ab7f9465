#pragma once

#include "../renderer.h"

extern const QdRenderer qd_briscola_renderer;

QdLook qd_table_avatar(int32_t seat);
