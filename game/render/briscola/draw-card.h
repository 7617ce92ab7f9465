#pragma once

#include "draw-list.h"
#include "games/briscola/cards.h"

/// A card's height, for a width of 1.
#define QD_CARD_HEIGHT (104.0 / 64)

typedef struct {
    QdVector centre; ///< In pixels.
    double angle, scale;
    double turn; ///< From -1, face down, through 0, edge on, to 1, face up.
    bool rests;
} QdCardPose;

/// Draws a card `width` pixels wide. A card that is face down is not looked at.
void qd_draw_card(QdDrawList *list, QdCard card, const QdCardPose *pose, int32_t width);

/// A golden rim, to go under a card.
void qd_draw_card_glow(QdDrawList *list, const QdCardPose *pose, int32_t width);

/// A tag on the card's lower edge with its points.
void qd_draw_card_points(QdDrawList *list, QdCard card, const QdCardPose *pose, int32_t width);

const char *qd_suit_sprite(QdSuit suit);

/// These are translated.
const char *qd_card_label(QdCard card);
const char *qd_suit_label(QdSuit suit);
