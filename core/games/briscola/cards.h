#pragma once

#include "base/random.h"
#include "level/property.h"

typedef enum {
    QD_COINS,
    QD_CUPS,
    QD_SWORDS,
    QD_BATONS,
} QdSuit;

/// From the weakest to the strongest.
typedef enum {
    QD_TWO,
    QD_FOUR,
    QD_FIVE,
    QD_SIX,
    QD_SEVEN,
    QD_JACK,
    QD_KNIGHT,
    QD_KING,
    QD_THREE,
    QD_ACE,
} QdRank;

enum {
    QD_SUITS = 4,
    QD_RANKS = 10,
    QD_CARDS = QD_SUITS * QD_RANKS,
    QD_NO_CARD = 0xff,
};

typedef uint8_t QdCard;

/// Expands `X("A-coins"), X("2-coins"), ...` in the order of QdCard.
#define QD_EACH_RANK(X, suit)                                                                                \
    X("2-" suit), X("4-" suit), X("5-" suit), X("6-" suit), X("7-" suit), X("J-" suit), X("N-" suit),        \
        X("K-" suit), X("3-" suit), X("A-" suit)
#define QD_EACH_CARD(X)                                                                                      \
    QD_EACH_RANK(X, "coins"), QD_EACH_RANK(X, "cups"), QD_EACH_RANK(X, "swords"), QD_EACH_RANK(X, "batons")

static inline QdCard qd_card(QdRank rank, QdSuit suit)
{
    return (QdCard)(suit * QD_RANKS + rank);
}

static inline QdSuit qd_card_suit(QdCard card)
{
    return (QdSuit)(card / QD_RANKS);
}

static inline QdRank qd_card_rank(QdCard card)
{
    return (QdRank)(card % QD_RANKS);
}

static inline int32_t qd_card_points(QdCard card)
{
    static const int8_t POINTS[QD_RANKS] = {0, 0, 0, 0, 0, 2, 3, 4, 10, 11};
    return POINTS[qd_card_rank(card)];
}

/// Whether `card` takes a trick from `best`, the card that holds it so far.
static inline bool qd_card_beats(QdCard card, QdCard best, QdSuit trump)
{
    return qd_card_suit(card) == qd_card_suit(best) ? card > best : qd_card_suit(card) == trump;
}

/// The argument of `play`.
extern const QdProperty qd_prop_card;

/// Such as "3-cups".
const char *qd_card_name(QdCard card);

typedef struct {
    uint8_t length;
    QdCard cards[QD_CARDS];
} QdCards;

static inline void qd_cards_add(QdCards *cards, QdCard card)
{
    cards->cards[cards->length++] = card;
}

/// The card's place, or -1.
int32_t qd_cards_find(const QdCards *cards, QdCard card);
void qd_cards_remove(QdCards *cards, int32_t index);
void qd_cards_shuffle(QdCards *cards, QdRandom *random);
int32_t qd_cards_points(const QdCards *cards);

/// The place of the card that takes these, the first of which was led.
int32_t qd_cards_best(const QdCards *trick, QdSuit trump);

/// Two types, so that the compiler refuses to deal a deck that was never shuffled.
typedef struct {
    QdCards in_order;
} QdDeck;

typedef struct {
    QdCards from_the_top;
} QdShuffledDeck;

/// Forty cards, less the two of cups for three players.
QdDeck qd_deck_new(int32_t players);

/// Keeps only the first `most` cards after the shuffle.
QdShuffledDeck qd_deck_shuffle(QdDeck deck, int32_t max, QdRandom *random);
