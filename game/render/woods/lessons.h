#pragma once

#include "scene.h"

extern const QdLesson qd_woods_lessons[];
void qd_woods_draw_cover(const QdFrame *frame);
