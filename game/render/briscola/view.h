#pragma once

#include "games/briscola/briscola.h"

/// All that the seats at one screen know. The card table is drawn from this alone.
typedef struct {
    QdTable open;
    uint32_t seats;              ///< Whose hands are known.
    QdCards hands[QD_MAX_HANDS]; ///< Empty for any other seat.
    int32_t stock;
    QdCard last_card;
    int32_t tick, game, wins_needed;
    int32_t wins[QD_MAX_HANDS];
} QdTableView;

/// With no seats, it is a spectator's view, which has every hand.
QdTableView qd_table_view(const QdState *opaque, uint32_t seats);

/// A deal that agrees with the view. Each card that the view hides is a stand-in: some unseen card, chosen
/// with no knowledge of the real one.
QdDeal qd_table_view_deal(const QdTableView *view);
