#include "games/briscola/cards.h"

#include <string.h>

#define CHOICE(text)                                                                                         \
    {                                                                                                        \
        text, NULL                                                                                           \
    }
static const QdChoice CARDS[] = {QD_EACH_CARD(CHOICE), {0}};

const QdProperty qd_prop_card = {.name = "CARD", .type = QD_TYPE_CHOICE, .choices = CARDS};

const char *qd_card_name(QdCard card)
{
    return CARDS[card].name;
}

int32_t qd_cards_find(const QdCards *cards, QdCard card)
{
    const QdCard *found = memchr(cards->cards, card, cards->length);
    return found != NULL ? (int32_t)(found - cards->cards) : -1;
}

void qd_cards_remove(QdCards *cards, int32_t index)
{
    cards->length--;
    memmove(&cards->cards[index], &cards->cards[index + 1], (size_t)(cards->length - index));
    cards->cards[cards->length] = 0;
}

void qd_cards_shuffle(QdCards *cards, QdRandom *random)
{
    for (int32_t i = cards->length - 1; i > 0; i--) {
        const int32_t other = qd_random_below(random, i + 1);
        const QdCard card = cards->cards[i];
        cards->cards[i] = cards->cards[other];
        cards->cards[other] = card;
    }
}

int32_t qd_cards_points(const QdCards *cards)
{
    int32_t points = 0;
    for (int32_t i = 0; i < cards->length; i++)
        points += qd_card_points(cards->cards[i]);
    return points;
}

int32_t qd_cards_best(const QdCards *trick, QdSuit trump)
{
    int32_t best = 0;
    for (int32_t i = 1; i < trick->length; i++) {
        if (qd_card_beats(trick->cards[i], trick->cards[best], trump))
            best = i;
    }
    return best;
}

QdDeck qd_deck_new(int32_t players)
{
    QdDeck deck = {0};
    for (int32_t card = 0; card < QD_CARDS; card++) {
        if (players != 3 || card != qd_card(QD_TWO, QD_CUPS))
            qd_cards_add(&deck.in_order, (QdCard)card);
    }
    return deck;
}

QdShuffledDeck qd_deck_shuffle(QdDeck deck, int32_t max, QdRandom *random)
{
    qd_cards_shuffle(&deck.in_order, random);
    deck.in_order.length = (uint8_t)MIN(deck.in_order.length, max);
    return (QdShuffledDeck){deck.in_order};
}
