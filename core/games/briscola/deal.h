#pragma once

#include "games/briscola/cards.h"

/// The rules of one game of Briscola, as pure functions. Seats count from 1, and index arrays from 0.

enum {
    QD_MAX_HANDS = 4,
    QD_HAND_SIZE = 3,
    QD_REDUCED_TRICKS = 5,
};

/// What everyone at the table knows.
typedef struct {
    int32_t players;
    QdCard trump;
    int32_t trump_drawer; ///< Who drew the face-up card; 0 until then.
    QdCards table, played;
    int32_t first_leader, leader;
    int32_t last_leader;          ///< Who led the latest finished trick; 0 before one.
    int32_t turn;                 ///< 0 when the game is over.
    int32_t points[QD_MAX_HANDS]; ///< Partners both have the pooled points.
} QdTable;

typedef struct {
    QdTable open;
    QdCards hands[QD_MAX_HANDS];
    QdCards stock; ///< Drawn from the end. The first is the face-up card.
    QdCards piles[QD_MAX_HANDS];
} QdDeal;

/// All that one seat knows.
typedef struct {
    QdTable open;
    int32_t seat;
    QdCards hand;
    int32_t stock;
} QdSeatView;

static inline int32_t qd_table_seat_after(const QdTable *table, int32_t seat, int32_t steps)
{
    return (seat - 1 + steps) % table->players + 1;
}

/// A seat is on its own side, and with four players so is the one opposite.
static inline bool qd_table_same_side(const QdTable *table, int32_t a, int32_t b)
{
    return a == b || (table->players == 4 && (a - b) % 2 == 0);
}

/// The seat whose card holds the trick so far. The table must not be empty.
int32_t qd_table_taker(const QdTable *table);

/// The cards of the latest finished trick, in the order played.
QdCards qd_table_last_trick(const QdTable *table);

/// A bit for each seat of the side with the most points; none for a tie.
uint32_t qd_table_winners(const QdTable *table);

QdDeal qd_deal_new(const QdShuffledDeck *deck, int32_t players, int32_t leader);

/// Says why a move is illegal, and then leaves `after` alone. `after` may be `before`.
bool qd_deal_play(const QdDeal *before, int32_t seat, QdCard card, QdDeal *after, GError **error);

/// The steps of a legal move, for showing them one by one. A full table is collected, and then all draw.
QdDeal qd_deal_lay(QdDeal deal, QdCard card);
QdDeal qd_deal_collect(QdDeal deal);
QdDeal qd_deal_draw(QdDeal deal);

QdSeatView qd_deal_view(const QdDeal *deal, int32_t seat);

/// The cards that the seat has never seen. With the reduced deck most of them are not in the game.
QdCards qd_view_unseen(const QdSeatView *view);
