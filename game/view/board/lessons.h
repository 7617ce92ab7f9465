#pragma once

#include "renderer.h"

#include <gtk/gtk.h>

/// One of a game's lessons: a picture, a heading and a text.
#define QD_TYPE_LESSON_CARD (qd_lesson_card_get_type())
G_DECLARE_FINAL_TYPE(QdLessonCard, qd_lesson_card, QD, LESSON_CARD, GtkBox)

GtkWidget *qd_lesson_card_new(const QdLesson *lesson);

/// The picture alone.
GtkWidget *qd_lesson_picture_new(const QdLesson *lesson);
