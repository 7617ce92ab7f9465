#include "games/briscola/tactics.h"

// Found by hill climbing in two-player games against a mix of random, greedy and like-minded opponents.
// Each list has the plain ranks from the two to the ace, and then the trumps.
static const int16_t LEAD[2][QD_RANKS] = {{-30, -31, -32, -33, -34, -12, -8, -40, -110, -120},
                                          {-56, -58, -60, -62, -64, -66, -76, -78, -125, -140}};
static const int16_t KEEP[2][QD_RANKS] = {{12, 13, 14, 15, 16, 8, 4, 8, 32, 34},
                                          {30, 32, 34, 36, 38, 39, 53, 59, 126, 166}};
static const int16_t TAKING[3] = {14, 16, 30};

static const int16_t SAFETY[2][QD_RANKS] = {{6, 6, 6, 7, 7, 7, 7, 7, 7, 8},
                                            {10, 10, 11, 11, 12, 12, 13, 14, 15, 16}};

QdTactics qd_tactics_new(QdCard trump)
{
    QdTactics tactics = {0};
    for (int32_t i = 0; i < QD_CARDS; i++) {
        const QdCard card = (QdCard)i;
        const bool is_trump = qd_card_suit(card) == qd_card_suit(trump);
        tactics.lead[card] = LEAD[is_trump][qd_card_rank(card)];
        tactics.keep[card] = KEEP[is_trump][qd_card_rank(card)];
        tactics.safety[card] = SAFETY[is_trump][qd_card_rank(card)];
        tactics.points[card] = (int8_t)qd_card_points(card);
        for (int32_t other = 0; other < QD_CARDS; other++)
            tactics.beaten_by[card] |= (uint64_t)qd_card_beats((QdCard)other, card, qd_card_suit(trump))
                                       << other;
    }
    tactics.taking[0] = TAKING[0];
    tactics.taking[1] = (int16_t)(TAKING[1] + 2 * tactics.keep[trump]);
    tactics.taking[2] = TAKING[2];
    return tactics;
}
