#include "games/briscola/deal.h"

#include "base/error.h"
#include "base/i18n.h"

int32_t qd_table_taker(const QdTable *table)
{
    return qd_table_seat_after(table, table->leader,
                               qd_cards_best(&table->table, qd_card_suit(table->trump)));
}

QdCards qd_table_last_trick(const QdTable *table)
{
    QdCards trick = {0};
    for (int32_t i = MAX(table->played.length - table->players, 0); i < table->played.length; i++)
        qd_cards_add(&trick, table->played.cards[i]);
    return trick;
}

uint32_t qd_table_winners(const QdTable *table)
{
    uint32_t winners = 0;
    for (int32_t seat = 1; seat <= table->players; seat++) {
        bool leads = true;
        for (int32_t other = 1; other <= table->players; other++)
            leads &=
                qd_table_same_side(table, seat, other) || table->points[seat - 1] > table->points[other - 1];
        winners |= (uint32_t)leads << (seat - 1);
    }
    return winners;
}

QdDeal qd_deal_new(const QdShuffledDeck *deck, int32_t players, int32_t leader)
{
    const QdCards *cards = &deck->from_the_top;
    const int32_t dealt = players * QD_HAND_SIZE;
    QdDeal deal = {.open = {.players = players,
                            .trump = cards->cards[dealt],
                            .first_leader = leader,
                            .leader = leader,
                            .turn = leader}};
    for (int32_t i = 0; i < dealt; i++)
        qd_cards_add(&deal.hands[qd_table_seat_after(&deal.open, leader, i) - 1], cards->cards[i]);
    qd_cards_add(&deal.stock, deal.open.trump);
    for (int32_t i = cards->length - 1; i > dealt; i--)
        qd_cards_add(&deal.stock, cards->cards[i]);
    return deal;
}

QdDeal qd_deal_lay(QdDeal deal, QdCard card)
{
    QdCards *hand = &deal.hands[deal.open.turn - 1];
    qd_cards_remove(hand, qd_cards_find(hand, card));
    qd_cards_add(&deal.open.table, card);
    deal.open.turn = qd_table_seat_after(&deal.open, deal.open.turn, 1);
    return deal;
}

QdDeal qd_deal_collect(QdDeal deal)
{
    QdTable *open = &deal.open;
    const int32_t taker = qd_table_taker(open);
    for (int32_t i = 0; i < open->players; i++) {
        open->points[i] += qd_table_same_side(open, taker, i + 1) ? qd_cards_points(&open->table) : 0;
        qd_cards_add(&open->played, open->table.cards[i]);
        qd_cards_add(&deal.piles[taker - 1], open->table.cards[i]);
    }
    open->table = (QdCards){0};
    open->last_leader = open->leader;
    open->leader = taker;
    open->turn = deal.hands[0].length > 0 ? taker : 0;
    return deal;
}

QdDeal qd_deal_draw(QdDeal deal)
{
    for (int32_t i = 0; i < deal.open.players && deal.stock.length > 0; i++) {
        const int32_t seat = qd_table_seat_after(&deal.open, deal.open.leader, i);
        qd_cards_add(&deal.hands[seat - 1], deal.stock.cards[deal.stock.length - 1]);
        qd_cards_remove(&deal.stock, deal.stock.length - 1);
        if (deal.stock.length == 0)
            deal.open.trump_drawer = seat;
    }
    return deal;
}

bool qd_deal_play(const QdDeal *before, int32_t seat, QdCard card, QdDeal *after, GError **error)
{
    if (before->open.turn == 0)
        return qd_fail(error, _("the game is over"));
    if (seat != before->open.turn)
        return qd_fail(error, _("it is not the turn of seat %d, but of seat %d"), seat, before->open.turn);
    if (qd_cards_find(&before->hands[seat - 1], card) < 0)
        return qd_fail(error, _("`%s` is not in the hand of seat %d"), qd_card_name(card), seat);
    const QdDeal laid = qd_deal_lay(*before, card);
    *after = laid.open.table.length == laid.open.players ? qd_deal_draw(qd_deal_collect(laid)) : laid;
    return true;
}

QdSeatView qd_deal_view(const QdDeal *deal, int32_t seat)
{
    return (QdSeatView){deal->open, seat, deal->hands[seat - 1], deal->stock.length};
}

QdCards qd_view_unseen(const QdSeatView *view)
{
    const QdDeck deck = qd_deck_new(view->open.players);
    QdCards unseen = {0};
    for (int32_t i = 0; i < deck.in_order.length; i++) {
        const QdCard card = deck.in_order.cards[i];
        if (card != view->open.trump && qd_cards_find(&view->hand, card) < 0 &&
            qd_cards_find(&view->open.table, card) < 0 && qd_cards_find(&view->open.played, card) < 0)
            qd_cards_add(&unseen, card);
    }
    return unseen;
}
