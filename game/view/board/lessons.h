#pragma once

#include "renderer.h"

#include <adwaita.h>

/// Opens a game's "How to Play". The renderer must have lessons.
void qd_lessons_show(GtkWidget *parent, const QdRenderer *renderer);

GtkWidget *qd_lesson_picture_new(const QdLesson *lesson);
