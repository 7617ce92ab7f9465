#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// A tile's picture and a number about it, such as its weight. "changed" is emitted as the number is typed.
#define QD_TYPE_TILE_ROW (qd_tile_row_get_type())
G_DECLARE_FINAL_TYPE(QdTileRow, qd_tile_row, QD, TILE_ROW, GtkBox)

/// `name` is the number's, for screen readers and messages. Further widgets may be appended.
QdTileRow *qd_tile_row_new(const char *name, int32_t min, int32_t max);

void qd_tile_row_show(QdTileRow *self, const QdLevel *level, uint32_t tile, int32_t number);

/// A few words after the number.
void qd_tile_row_show_note(QdTileRow *self, const char *note);

uint32_t qd_tile_row_tile(QdTileRow *self);

/// See spin-button.h.
GtkWidget *qd_tile_row_field(QdTileRow *self);
