#pragma once

#include "sim/game.h"

#include <gtk/gtk.h>

/// A seat at the table: its avatar, a "player-name", and "who" plays it. Emits "submitted" for Enter in the
/// name.
#define QD_TYPE_TABLE_SEAT_ROW (qd_table_seat_row_get_type())
G_DECLARE_FINAL_TYPE(QdTableSeatRow, qd_table_seat_row, QD, TABLE_SEAT_ROW, GtkBox)

GtkWidget *qd_table_seat_row_new(const QdLevel *level, int32_t seat, QdWho who, const char *name);

int32_t qd_table_seat_row_seat(QdTableSeatRow *self);
QdWho qd_table_seat_row_who(QdTableSeatRow *self);
const char *qd_table_seat_row_name(QdTableSeatRow *self);
