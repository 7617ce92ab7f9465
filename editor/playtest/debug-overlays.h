#pragma once

#include "board/board.h"

/// What a designer sees of a board beyond the game's own picture: the overlays that are switched on, and the
/// thing that was clicked. It emits "changed" when either is another.
#define QD_TYPE_DEBUG_OVERLAYS (qd_debug_overlays_get_type())
G_DECLARE_FINAL_TYPE(QdDebugOverlays, qd_debug_overlays, QD, DEBUG_OVERLAYS, GObject)

/// The board must outlive every call.
QdDebugOverlays *qd_debug_overlays_new(QdBoard *board);
QdBoard *qd_debug_overlays_board(QdDebugOverlays *self);

bool qd_debug_overlays_shows(QdDebugOverlays *self, int overlay);
void qd_debug_overlays_show(QdDebugOverlays *self, int overlay, bool shows);

/// 0 for nothing.
int64_t qd_debug_overlays_chosen(QdDebugOverlays *self);
void qd_debug_overlays_choose(QdDebugOverlays *self, int64_t id);

/// The live state and variables of the chosen thing.
GtkWidget *qd_facts_view_new(QdDebugOverlays *debug_overlays);
