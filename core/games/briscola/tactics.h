#pragma once

#include "games/briscola/deal.h"

/// The rule of thumb that `normal` builds on and that `hard` plays its samples out with. Values are in
/// eighths of a point, and higher is better.

enum {
    QD_POINT = 8
};

/// What each card is worth under one trump card, worked out once because play-outs ask millions of times.
typedef struct {
    int16_t lead[QD_CARDS];
    int16_t keep[QD_CARDS];   ///< What playing it now gives up.
    int16_t safety[QD_CARDS]; ///< In sixteenths: how likely it is to hold a trick against one more player.
    int8_t points[QD_CARDS];
    uint64_t beaten_by[QD_CARDS];
    /// What taking a trick costs, by the stock: with cards to spare, when the loser draws the face-up card,
    /// and when it is empty.
    int16_t taking[3];
} QdTactics;

/// A trick that has been led to, as the next player sees it.
typedef struct {
    QdCard best;
    bool is_ours;
    int32_t points;
    int32_t rivals_after; ///< The opponents who have yet to play.
    int32_t taking;       ///< One of QdTactics.taking.
} QdTrick;

QdTactics qd_tactics_new(QdCard trump);

static inline int32_t qd_tactics_taking(const QdTactics *tactics, int32_t stock, int32_t players)
{
    return tactics->taking[(stock <= players) + (stock == 0)];
}

static inline bool qd_tactics_beats(const QdTactics *tactics, QdCard card, QdCard best)
{
    return (tactics->beaten_by[best] >> card & 1) != 0;
}

static inline int32_t qd_tactics_follow(const QdTactics *tactics, const QdTrick *trick, QdCard card)
{
    const bool beats = qd_tactics_beats(tactics, card, trick->best);
    const int32_t pot = (trick->points + tactics->points[card]) * QD_POINT;
    int32_t sixteenths = beats || trick->is_ours ? 16 : 0;
    for (int32_t i = 0; i < trick->rivals_after; i++)
        sixteenths = sixteenths * tactics->safety[beats ? card : trick->best] / 16;
    return (2 * pot - trick->taking) * sixteenths / 16 - pot - tactics->keep[card];
}

/// How many of the seats that play after the next one are against it.
static inline int32_t qd_rivals_after(int32_t players, int32_t on_table)
{
    const int32_t after = players - on_table - 1;
    return players == 4 ? (after + 1) / 2 : after;
}
