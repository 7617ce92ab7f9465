#pragma once

#include <adwaita.h>

/// A card for each item of a list model, in rows of at most "columns". The cards take the focus themselves,
/// and the arrow keys go between them.
#define QD_TYPE_CARD_GRID (qd_card_grid_get_type())
G_DECLARE_FINAL_TYPE(QdCardGrid, qd_card_grid, QD, CARD_GRID, AdwBin)

typedef GtkWidget *(*QdCreateCard)(void *item);

/// Call once. The grid keeps a reference to the model.
void qd_card_grid_bind_model(QdCardGrid *self, GListModel *model, QdCreateCard create_card);
GtkWidget *qd_card_grid_get_card(QdCardGrid *self, guint position);
