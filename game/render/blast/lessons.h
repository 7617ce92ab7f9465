#pragma once

#include "renderer.h"

extern const QdLesson qd_blast_lessons[];
void qd_blast_draw_cover(const QdFrame *frame);
