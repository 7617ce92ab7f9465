#pragma once

#include "sim/session.h"

#include <gtk/gtk.h>

/// A player at the end of a game, with their score and their wins; or a solo game's stars.
#define QD_TYPE_PORTRAIT (qd_portrait_get_type())
G_DECLARE_FINAL_TYPE(QdPortrait, qd_portrait, QD, PORTRAIT, GtkBox)

/// `wins` are the games that the seat has won since the players sat down.
GtkWidget *qd_portrait_new(const QdSession *session, int32_t seat, const char *name, int32_t wins,
                           bool is_rematch);
