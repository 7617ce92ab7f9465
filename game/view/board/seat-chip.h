#pragma once

#include "renderer.h"

#include <gtk/gtk.h>

/// A seat's avatar, name and figures on the scoreboard.
#define QD_TYPE_SEAT_CHIP (qd_seat_chip_get_type())
G_DECLARE_FINAL_TYPE(QdSeatChip, qd_seat_chip, QD, SEAT_CHIP, GtkBox)

GtkWidget *qd_seat_chip_new(const QdLevel *level, const QdScene *scene, int32_t seat, const char *name);
void qd_seat_chip_update(QdSeatChip *self, const QdScene *scene);
