#pragma once

#include "renderer.h"

#include <adwaita.h>

/// A game's "How to Play".
#define QD_TYPE_LESSONS_DIALOG (qd_lessons_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdLessonsDialog, qd_lessons_dialog, QD, LESSONS_DIALOG, AdwWindow)

/// The renderer must have lessons.
void qd_lessons_dialog_show(GtkWidget *parent, const QdRenderer *renderer);
