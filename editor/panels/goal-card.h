#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// One goal: its kind, the fields that this kind uses, and what the player will be told.
#define QD_TYPE_GOAL_CARD (qd_goal_card_get_type())
G_DECLARE_FINAL_TYPE(QdGoalCard, qd_goal_card, QD, GOAL_CARD, GtkBox)

QdGoalCard *qd_goal_card_new(QdWorkbench *bench);

/// With a NULL level it edits nothing any more.
void qd_goal_card_show(QdGoalCard *self, const QdLevel *level, size_t index);
