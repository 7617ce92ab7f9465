#pragma once

#include "painter.h"

#include <adwaita.h>

/// Opens a game's "How to Play". The painter must have lessons.
void qd_lessons_show(GtkWidget *parent, const QdPainter *painter);

GtkWidget *qd_lesson_picture_new(const QdLesson *lesson);
