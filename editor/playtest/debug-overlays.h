#pragma once

#include "board/board.h"

/// What a designer sees of a board beyond the game's own picture: the overlays that are switched on, and the
/// thing that was clicked.
///
/// Properties, both read-only: "shown" (a bit for each overlay) and "chosen", which is notified for each new
/// session too.
#define QD_TYPE_DEBUG_OVERLAYS (qd_debug_overlays_get_type())
G_DECLARE_FINAL_TYPE(QdDebugOverlays, qd_debug_overlays, QD, DEBUG_OVERLAYS, GObject)

QdDebugOverlays *qd_debug_overlays_new(QdBoard *board);
QdBoard *qd_debug_overlays_board(QdDebugOverlays *self);

bool qd_debug_overlays_shows(QdDebugOverlays *self, int overlay);
void qd_debug_overlays_show(QdDebugOverlays *self, int overlay, bool shows);

/// 0 for nothing.
int64_t qd_debug_overlays_chosen(QdDebugOverlays *self);
void qd_debug_overlays_choose(QdDebugOverlays *self, int64_t id);
