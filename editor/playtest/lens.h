#pragma once

#include "board.h"

/// What a designer sees of a board beyond the game's own picture: the overlays that are switched on, and the
/// thing that was clicked. It emits "changed" when either is another.
#define QD_TYPE_LENS (qd_lens_get_type())
G_DECLARE_FINAL_TYPE(QdLens, qd_lens, QD, LENS, GObject)

/// The board must outlive every call.
QdLens *qd_lens_new(QdBoard *board);
QdBoard *qd_lens_board(QdLens *self);

bool qd_lens_shows(QdLens *self, int overlay);
void qd_lens_show(QdLens *self, int overlay, bool shows);

/// 0 for nothing.
int64_t qd_lens_chosen(QdLens *self);
void qd_lens_choose(QdLens *self, int64_t id);

/// The live state and variables of the chosen thing.
GtkWidget *qd_facts_view_new(QdLens *lens);
