#pragma once

#include "games/briscola/deal.h"
#include "sim/game.h"

extern const QdGame qd_briscola;
extern const QdSchema qd_briscola_schema;

/// A single game, or a match. The card that ends one game of a match also deals the next.
typedef struct {
    QdRandom random;
    int32_t tick;
    int32_t max_cards, wins_needed;
    int32_t game; ///< From 1.
    int32_t wins[QD_MAX_HANDS];
    QdDeal deal;
    QdCard last_card; ///< QD_NO_CARD before the first move.
} QdBriscolaState;
