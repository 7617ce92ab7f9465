#pragma once

#include "board/seating.h"

#include <adwaita.h>

/// The start page of a game with no levels: its settings, and who sits at the table under what name. It emits
/// "start" once the names have passed their check, and "resume".
#define QD_TYPE_TABLE_MENU (qd_table_menu_get_type())
G_DECLARE_FINAL_TYPE(QdTableMenu, qd_table_menu, QD, TABLE_MENU, AdwBin)

GtkWidget *qd_table_menu_new(const QdGame *game);

const QdLevel *qd_table_menu_level(QdTableMenu *self);
const QdSeating *qd_table_menu_seating(QdTableMenu *self);

/// Looks for an unfinished game again, and gives the focus to the likeliest button.
void qd_table_menu_refresh(QdTableMenu *self);
