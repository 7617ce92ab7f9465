#pragma once

#include "sim/game.h"

#include <gtk/gtk.h>

/// A drop-down of who may play a seat. A choice is a QdWho, or QD_NOBODY.

enum {
    QD_NOBODY = -1
};

GtkWidget *qd_who_menu_new(const QdGame *game, int choice, bool may_be_vacant);
int qd_who_menu_choice(GtkWidget *menu);

/// Does nothing for a choice that the menu lacks.
void qd_who_menu_choose(GtkWidget *menu, int choice);
