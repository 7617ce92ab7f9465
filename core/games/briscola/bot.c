#include "games/briscola/bot.h"

#include "games/briscola/search.h"
#include "games/briscola/tactics.h"

enum {
    ALL_POINTS = 120,
    DECISIVE = 1000 * QD_POINT,
};

typedef struct {
    const QdSeatView *view;
    QdSuit trump;
    QdCards unseen;
    QdTactics tactics;
    QdTrick trick; ///< When the seat does not lead.
} Turn;

static QdCard best_card(const Turn *turn, int32_t (*value)(const Turn *turn, QdCard card))
{
    const QdCards *hand = &turn->view->hand;
    QdCard best = hand->cards[0];
    for (int32_t i = 1; i < hand->length; i++)
        best = value(turn, hand->cards[i]) > value(turn, best) ? hand->cards[i] : best;
    return best;
}

static bool leads(const Turn *turn)
{
    return turn->view->open.table.length == 0;
}

static int32_t greedy_value(const Turn *turn, QdCard card)
{
    const int32_t dearness = (qd_card_suit(card) == turn->trump) * QD_RANKS + (int32_t)qd_card_rank(card);
    if (!leads(turn) && qd_card_beats(card, turn->trick.best, turn->trump))
        return DECISIVE - dearness;
    return -qd_card_points(card) * 2 * QD_RANKS - dearness;
}

// The cards that another seat may hold and that would take a trick from `card`.
static QdCards threats(const Turn *turn, QdCard card)
{
    const QdTable *open = &turn->view->open;
    QdCards hidden = turn->unseen;
    if (open->trump_drawer != 0 && !qd_table_same_side(open, open->trump_drawer, turn->view->seat) &&
        qd_cards_find(&open->played, open->trump) < 0 && qd_cards_find(&open->table, open->trump) < 0)
        qd_cards_add(&hidden, open->trump);
    QdCards found = {0};
    for (int32_t i = 0; i < hidden.length; i++) {
        if (qd_card_beats(hidden.cards[i], card, turn->trump))
            qd_cards_add(&found, hidden.cards[i]);
    }
    return found;
}

static bool is_sure(const Turn *turn, QdCard card)
{
    return (!leads(turn) && turn->trick.rivals_after == 0) || threats(turn, card).length == 0;
}

// A plain lead invites the next player to cash a higher card of its suit.
static int32_t counting_lead(const Turn *turn, QdCard card)
{
    if (qd_card_suit(card) == turn->trump)
        return turn->tactics.lead[card];
    const QdCards higher = threats(turn, card);
    if (higher.length == 0)
        return qd_card_points(card) * QD_POINT;
    int32_t exposed = 0;
    for (int32_t i = 0; i < higher.length; i++)
        exposed += qd_card_suit(higher.cards[i]) != turn->trump ? qd_card_points(higher.cards[i]) : 0;
    return turn->tactics.lead[card] + QD_POINT * 2 - exposed;
}

// The running score overrules thrift: a trick that wins the game is taken, and one that loses it is not
// given.
static int32_t counting_value(const Turn *turn, QdCard card)
{
    const QdTable *open = &turn->view->open;
    const int32_t ours = open->points[turn->view->seat - 1];
    if (leads(turn))
        return ours + qd_card_points(card) > ALL_POINTS / 2 && is_sure(turn, card)
                   ? DECISIVE
                   : counting_lead(turn, card);
    const int32_t value = qd_tactics_follow(&turn->tactics, &turn->trick, card);
    const int32_t pot = turn->trick.points + qd_card_points(card);
    const bool beats = qd_card_beats(card, turn->trick.best, turn->trump);
    if (!beats && !turn->trick.is_ours)
        return open->points[qd_table_taker(open) - 1] + pot > ALL_POINTS / 2 ? value - DECISIVE : value;
    return ours + pot > ALL_POINTS / 2 && is_sure(turn, beats ? card : turn->trick.best) ? value + DECISIVE
                                                                                         : value;
}

static int32_t load_value(const Turn *turn, QdCard card)
{
    return qd_card_suit(card) == turn->trump ? 0 : qd_card_points(card);
}

static Turn survey(const QdSeatView *view)
{
    const QdTable *open = &view->open;
    Turn turn = {view, qd_card_suit(open->trump), qd_view_unseen(view), qd_tactics_new(open->trump)};
    if (!leads(&turn))
        turn.trick = (QdTrick){
            .best = open->table.cards[qd_cards_best(&open->table, turn.trump)],
            .is_ours = qd_table_same_side(open, qd_table_taker(open), view->seat),
            .points = qd_cards_points(&open->table),
            .rivals_after = qd_rivals_after(open->players, open->table.length),
            .taking = qd_tactics_taking(&turn.tactics, view->stock, open->players),
        };
    return turn;
}

QdCard qd_briscola_choose(const QdSeatView *view, QdWho kind, QdRandom *random)
{
    if (kind == QD_WHO_RANDOM || view->hand.length == 1)
        return view->hand.cards[qd_random_below(random, view->hand.length)];
    const Turn turn = survey(view);
    if (kind == QD_WHO_EASY)
        return best_card(&turn, greedy_value);
    const QdCard load = best_card(&turn, load_value);
    if (turn.trick.is_ours && is_sure(&turn, turn.trick.best) && load_value(&turn, load) > 0)
        return load;
    return kind == QD_WHO_NORMAL ? best_card(&turn, counting_value) : qd_briscola_search(view, random);
}
