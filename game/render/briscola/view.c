#include "view.h"

QdTableView qd_table_view(const QdState *opaque, uint32_t seats)
{
    const QdBriscolaState *state = (const QdBriscolaState *)opaque;
    const uint32_t everyone = (1U << state->deal.open.players) - 1;
    QdTableView view = {.seats = (seats & everyone) != 0 ? seats & everyone : everyone,
                        .last_card = state->last_card,
                        .tick = state->tick,
                        .game = state->game,
                        .wins_needed = state->wins_needed};
    memcpy(view.wins, state->wins, sizeof view.wins);
    for (int32_t seat = 1; seat <= QD_MAX_HANDS; seat++) {
        if ((view.seats & qd_seat_bit(seat)) == 0)
            continue;
        const QdSeatView own = qd_deal_view(&state->deal, seat);
        view.open = own.open;
        view.stock = own.stock;
        view.hands[seat - 1] = own.hand;
    }
    return view;
}

static bool is_seen(const QdTableView *view, QdCard card)
{
    bool seen = qd_cards_find(&view->open.table, card) >= 0 || qd_cards_find(&view->open.played, card) >= 0 ||
                (view->stock > 0 && card == view->open.trump);
    for (int32_t i = 0; i < view->open.players; i++)
        seen |= qd_cards_find(&view->hands[i], card) >= 0;
    return seen;
}

static void fill(QdCards *cards, int32_t length, QdCards *unseen)
{
    while (cards->length < length) {
        g_assert(unseen->length > 0);
        qd_cards_add(cards, unseen->cards[--unseen->length]);
    }
}

// 1 for a seat that has a card on the table, else 0.
static int32_t cards_laid(const QdTable *open, int32_t seat)
{
    return (seat - open->leader + open->players) % open->players < open->table.length;
}

// Who took each trick follows from the cards and the first leader.
static void share_out_tricks(QdDeal *deal)
{
    const QdTable *open = &deal->open;
    int32_t taker = open->first_leader;
    for (int32_t first = 0; first < open->played.length; first += open->players) {
        QdCards trick = {0};
        for (int32_t i = 0; i < open->players; i++)
            qd_cards_add(&trick, open->played.cards[first + i]);
        taker = qd_table_seat_after(open, taker, qd_cards_best(&trick, qd_card_suit(open->trump)));
        for (int32_t i = 0; i < trick.length; i++)
            qd_cards_add(&deal->piles[taker - 1], trick.cards[i]);
    }
}

QdDeal qd_table_view_deal(const QdTableView *view)
{
    QdDeal deal = {.open = view->open};
    QdCards unseen = {0};
    for (int32_t card = 0; card < QD_CARDS; card++) {
        if (!is_seen(view, (QdCard)card))
            qd_cards_add(&unseen, (QdCard)card);
    }
    g_assert(view->seats != 0);
    const int32_t viewer = g_bit_nth_lsf(view->seats, -1) + 1;
    const int32_t hand_size = view->hands[viewer - 1].length + cards_laid(&view->open, viewer);
    for (int32_t seat = 1; seat <= view->open.players; seat++) {
        deal.hands[seat - 1] = view->hands[seat - 1];
        fill(&deal.hands[seat - 1], hand_size - cards_laid(&view->open, seat), &unseen);
    }
    if (view->stock > 0)
        qd_cards_add(&deal.stock, view->open.trump);
    fill(&deal.stock, view->stock, &unseen);
    share_out_tricks(&deal);
    return deal;
}
