#include "games/briscola/search.h"

#include <string.h>

// The hard bot. Every card of its hand is tried in the same sampled deals, so luck cancels out of the
// comparison. Seats count from 0 here.

enum {
    /// The samples of a move are this many cards of play-out for each card in the hand.
    PLAYED_CARDS = 26000,
    /// The last tricks are solved exactly in this many samples, by the number of players.
    SOLVED_SAMPLES_2 = 400,
    SOLVED_SAMPLES_3 = 150,
    SOLVED_SAMPLES_4 = 40,
    /// A win outweighs any margin of points, which only breaks ties and steadies the estimate.
    WIN = 200,
    CERTAIN = 1 << 16,
};

/// A deal with every card known, small enough to copy for each play-out.
typedef struct {
    QdCard hands[QD_MAX_HANDS][QD_HAND_SIZE];
    uint8_t sizes[QD_MAX_HANDS];
    uint8_t points[QD_MAX_HANDS]; ///< By side.
    uint8_t stock, turn, on_table, holder, pot;
    QdCard best;
} Position;

typedef struct {
    const QdSeatView *view;
    QdTactics tactics;
    int32_t players, sides, own_side;
    uint8_t side[QD_MAX_HANDS], next[QD_MAX_HANDS];
    QdCard stock[QD_CARDS];
    uint32_t careless; ///< The seats that play at random in this sample.
    QdRandom random;
} Search;

static inline void play(const Search *search, Position *position, int32_t index)
{
    const uint8_t seat = position->turn;
    QdCard *hand = position->hands[seat];
    const QdCard card = hand[index];
    hand[index] = hand[--position->sizes[seat]];
    const bool holds = position->on_table == 0 || qd_tactics_beats(&search->tactics, card, position->best);
    position->best = holds ? card : position->best;
    position->holder = holds ? seat : position->holder;
    position->pot += search->tactics.points[card];
    position->turn = search->next[seat];
    if (++position->on_table < search->players)
        return;
    position->points[search->side[position->holder]] += position->pot;
    position->pot = 0;
    position->on_table = 0;
    position->turn = position->holder;
    for (int32_t i = 0, drawer = position->holder; position->stock > 0 && i < search->players; i++) {
        position->hands[drawer][position->sizes[drawer]++] = search->stock[--position->stock];
        drawer = search->next[drawer];
    }
}

static inline int32_t choose(Search *search, const Position *position)
{
    const int32_t seat = position->turn;
    const int32_t size = position->sizes[seat];
    if ((search->careless >> seat & 1) != 0)
        return qd_random_below(&search->random, size);
    const QdTactics *tactics = &search->tactics;
    const QdTrick trick = {position->best, search->side[position->holder] == search->side[seat],
                           position->pot, qd_rivals_after(search->players, position->on_table),
                           qd_tactics_taking(tactics, position->stock, search->players)};
    // The index rides in the low bits, which saves a branch that could not be predicted.
    int32_t best = INT32_MIN;
    for (int32_t i = 0; i < size; i++) {
        const QdCard card = position->hands[seat][i];
        const int32_t value =
            position->on_table == 0 ? tactics->lead[card] : qd_tactics_follow(tactics, &trick, card);
        best = MAX(best, value * 4 + i);
    }
    return best & 3;
}

static int32_t outcome(const Search *search, const Position *position)
{
    int32_t rival = 0;
    for (int32_t side = 0; side < search->sides; side++)
        rival = side != search->own_side ? MAX(rival, position->points[side]) : rival;
    const int32_t margin = position->points[search->own_side] - rival;
    return margin + (margin > 0) * WIN + (margin >= 0) * WIN / 4;
}

static int32_t play_out(Search *search, Position position)
{
    while (position.sizes[position.turn] > 0)
        play(search, &position, choose(search, &position));
    return outcome(search, &position);
}

// Minimax, at most twelve cards deep. A careless seat counts as the average of its cards.
static int32_t solve(const Search *search, const Position *position)
{
    const int32_t size = position->sizes[position->turn];
    if (size == 0)
        return outcome(search, position);
    int32_t max = INT32_MIN;
    int32_t min = INT32_MAX;
    int32_t sum = 0;
    for (int32_t i = 0; i < size; i++) {
        Position after = *position;
        play(search, &after, i);
        const int32_t value = solve(search, &after);
        max = MAX(max, value);
        min = MIN(min, value);
        sum += value;
    }
    if ((search->careless >> position->turn & 1) != 0)
        return sum / size;
    return search->side[position->turn] == search->own_side ? max : min;
}

// How many times likelier a card is from someone who plays at random than from someone who thinks, in
// sixteenths. The figures are estimates.
static int32_t evidence(const QdCards *trick, int32_t index, QdSuit trump, bool partner_holds)
{
    const QdCard card = trick->cards[index];
    const bool is_trump = qd_card_suit(card) == trump;
    const bool is_load = qd_card_rank(card) == QD_THREE || qd_card_rank(card) == QD_ACE;
    QdCards before = *trick;
    before.length = (uint8_t)index;
    if (index == 0)
        return is_load ? 96 : is_trump ? 32 : qd_card_points(card) > 0 ? 20 : 9;
    if (partner_holds)
        return 16;
    if (qd_card_beats(card, before.cards[qd_cards_best(&before, trump)], trump))
        return is_trump ? 18 : 8;
    return is_load ? 160 : qd_card_points(card) > 0 ? 32 : 14;
}

// The chance, out of CERTAIN, that each seat is playing without a plan, from the cards that it has played.
static void judge_players(const QdTable *open, int32_t chances[QD_MAX_HANDS])
{
    const QdSuit trump = qd_card_suit(open->trump);
    int64_t odds[QD_MAX_HANDS] = {CERTAIN / 3, CERTAIN / 3, CERTAIN / 3, CERTAIN / 3};
    QdCards history = open->played;
    for (int32_t i = 0; i < open->table.length; i++)
        qd_cards_add(&history, open->table.cards[i]);
    QdTable replay = {.players = open->players, .trump = open->trump, .leader = open->first_leader};
    for (int32_t i = 0; i < history.length; i++) {
        const int32_t index = replay.table.length;
        const int32_t seat = qd_table_seat_after(open, replay.leader, index);
        const bool partner_holds = index > 0 && qd_table_same_side(open, qd_table_taker(&replay), seat);
        qd_cards_add(&replay.table, history.cards[i]);
        const int64_t updated = odds[seat - 1] * evidence(&replay.table, index, trump, partner_holds) / 16;
        odds[seat - 1] = CLAMP(updated, CERTAIN / 50, (int64_t)CERTAIN * 50);
        if (replay.table.length == open->players) {
            replay.leader = qd_table_taker(&replay);
            replay.table.length = 0;
        }
    }
    for (int32_t i = 0; i < QD_MAX_HANDS; i++)
        chances[i] = (int32_t)(odds[i] * CERTAIN / (odds[i] + CERTAIN));
}

// The position as far as it is known. The other hands have their sizes, and the face-up card if they drew it.
static Position known_position(const Search *search, uint8_t known[QD_MAX_HANDS])
{
    const QdSeatView *view = search->view;
    const QdTable *open = &view->open;
    Position position = {.stock = (uint8_t)view->stock,
                         .turn = (uint8_t)(view->seat - 1),
                         .on_table = open->table.length,
                         .pot = (uint8_t)qd_cards_points(&open->table)};
    if (open->table.length > 0) {
        position.holder = (uint8_t)(qd_table_taker(open) - 1);
        position.best = open->table.cards[qd_cards_best(&open->table, qd_card_suit(open->trump))];
    }
    for (int32_t i = 0; i < open->players; i++) {
        const int32_t seat = qd_table_seat_after(open, open->leader, i) - 1;
        position.sizes[seat] = (uint8_t)(view->hand.length - (i < open->table.length));
        position.points[search->side[seat]] = (uint8_t)open->points[seat];
    }
    if (open->trump_drawer != 0 && qd_cards_find(&open->played, open->trump) < 0 &&
        qd_cards_find(&open->table, open->trump) < 0)
        position.hands[open->trump_drawer - 1][known[open->trump_drawer - 1]++] = open->trump;
    memcpy(position.hands[position.turn], view->hand.cards, view->hand.length);
    known[position.turn] = view->hand.length;
    return position;
}

// Someone who thinks plays the cheap cards and sits on the dear ones, so all but the newest card of such a
// hand lean towards trumps, aces and threes.
static QdCard take_for_hand(Search *search, QdCards *cards, bool was_kept)
{
    const int32_t tricks = search->view->open.played.length / search->players;
    int32_t index = cards->length - 1;
    for (int32_t tries = was_kept ? MIN((tricks + 1) / 2, 2) : 0; tries > 0; tries--) {
        if (search->tactics.keep[cards->cards[index]] > 3 * QD_POINT)
            break;
        index = qd_random_below(&search->random, cards->length);
    }
    const QdCard card = cards->cards[index];
    cards->cards[index] = cards->cards[--cards->length];
    return card;
}

static void deal_sample(Search *search, QdCards cards, const uint8_t known[QD_MAX_HANDS], Position *position)
{
    qd_cards_shuffle(&cards, &search->random);
    for (int32_t seat = 0; seat < search->players; seat++) {
        for (int32_t i = known[seat]; i < position->sizes[seat]; i++)
            position->hands[seat][i] =
                take_for_hand(search, &cards, i < QD_HAND_SIZE - 1 && (search->careless >> seat & 1) == 0);
    }
    if (position->stock > 0)
        memcpy(search->stock + 1, cards.cards, position->stock - 1);
}

static int32_t count_samples(const QdSeatView *view)
{
    static const int32_t SOLVED[] = {SOLVED_SAMPLES_2, SOLVED_SAMPLES_3, SOLVED_SAMPLES_4};
    const int32_t players = view->open.players;
    return view->stock == 0 ? SOLVED[CLAMP(players - 2, 0, 2)]
                            : PLAYED_CARDS / (view->stock + players * QD_HAND_SIZE);
}

QdCard qd_briscola_search(const QdSeatView *view, QdRandom *random)
{
    const int32_t players = view->open.players;
    Search search = {.view = view,
                     .tactics = qd_tactics_new(view->open.trump),
                     .players = players,
                     .sides = players == 3 ? 3 : 2,
                     .stock = {view->open.trump}};
    for (int32_t seat = 0; seat < players; seat++) {
        search.side[seat] = (uint8_t)(seat % search.sides);
        search.next[seat] = (uint8_t)((seat + 1) % players);
    }
    search.own_side = search.side[view->seat - 1];
    int32_t chances[QD_MAX_HANDS];
    judge_players(&view->open, chances);
    chances[view->seat - 1] = 0;
    uint8_t known[QD_MAX_HANDS] = {0};
    Position position = known_position(&search, known);
    const QdCards unseen = qd_view_unseen(view);

    int32_t totals[QD_HAND_SIZE] = {0};
    for (int32_t sample = count_samples(view); sample > 0; sample--) {
        search.random = (QdRandom){qd_random_next(random)};
        search.careless = 0;
        for (int32_t seat = 0; seat < players; seat++)
            search.careless |= (uint32_t)(qd_random_below(&search.random, CERTAIN) < chances[seat]) << seat;
        deal_sample(&search, unseen, known, &position);
        const QdRandom luck = search.random;
        for (int32_t i = 0; i < view->hand.length; i++) {
            Position after = position;
            play(&search, &after, i);
            search.random = luck;
            totals[i] += view->stock == 0 ? solve(&search, &after) : play_out(&search, after);
        }
    }
    int32_t best = 0;
    for (int32_t i = 1; i < view->hand.length; i++)
        best = totals[i] > totals[best] ? i : best;
    return view->hand.cards[best];
}
