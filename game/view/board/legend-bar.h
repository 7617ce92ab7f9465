#pragma once

#include "board.h"
#include "input/bindings.h"
#include "seating.h"

/// The line under the board: each person's controls, and the way out of play.
#define QD_TYPE_LEGEND_BAR (qd_legend_bar_get_type())
G_DECLARE_FINAL_TYPE(QdLegendBar, qd_legend_bar, QD, LEGEND_BAR, GtkBox)

/// For the board's game.
void qd_legend_bar_show_seats(QdLegendBar *self, QdBoard *board, const QdSeating *seating);

/// Esc, or a gamepad's Start, after what it does.
void qd_legend_bar_show_exit(QdLegendBar *self, QdDevice device, const char *meaning);
void qd_legend_bar_show_restart(QdLegendBar *self, QdDevice device, bool is_offered);
