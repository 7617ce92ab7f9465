#pragma once

#include "workshop-model.h"

#include <gtk/gtk.h>

/// The Animate tab.
#define QD_TYPE_ANIMATOR (qd_animator_get_type())
G_DECLARE_FINAL_TYPE(QdAnimator, qd_animator, QD, ANIMATOR, GtkBox)

/// The model must have a subject.
QdAnimator *qd_animator_new(QdWorkshopModel *model);
void qd_animator_focus(QdAnimator *self);
