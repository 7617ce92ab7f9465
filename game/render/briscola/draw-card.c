#include "draw-card.h"

#include "base/i18n.h"

#include <math.h>

#define SPRITE(card) ("briscola/" card)
static const char *const SPRITES[QD_CARDS] = {QD_EACH_CARD(SPRITE)};

static const char *const LABELS[QD_CARDS] = {
    NC_("card", "Two of coins"),     NC_("card", "Four of coins"),   NC_("card", "Five of coins"),
    NC_("card", "Six of coins"),     NC_("card", "Seven of coins"),  NC_("card", "Jack of coins"),
    NC_("card", "Knight of coins"),  NC_("card", "King of coins"),   NC_("card", "Three of coins"),
    NC_("card", "Ace of coins"),     NC_("card", "Two of cups"),     NC_("card", "Four of cups"),
    NC_("card", "Five of cups"),     NC_("card", "Six of cups"),     NC_("card", "Seven of cups"),
    NC_("card", "Jack of cups"),     NC_("card", "Knight of cups"),  NC_("card", "King of cups"),
    NC_("card", "Three of cups"),    NC_("card", "Ace of cups"),     NC_("card", "Two of swords"),
    NC_("card", "Four of swords"),   NC_("card", "Five of swords"),  NC_("card", "Six of swords"),
    NC_("card", "Seven of swords"),  NC_("card", "Jack of swords"),  NC_("card", "Knight of swords"),
    NC_("card", "King of swords"),   NC_("card", "Three of swords"), NC_("card", "Ace of swords"),
    NC_("card", "Two of batons"),    NC_("card", "Four of batons"),  NC_("card", "Five of batons"),
    NC_("card", "Six of batons"),    NC_("card", "Seven of batons"), NC_("card", "Jack of batons"),
    NC_("card", "Knight of batons"), NC_("card", "King of batons"),  NC_("card", "Three of batons"),
    NC_("card", "Ace of batons"),
};

const char *qd_card_label(QdCard card)
{
    return qd_translate("card", LABELS[card]);
}

const char *qd_suit_label(QdSuit suit)
{
    static const char *const SUITS[QD_SUITS] = {NC_("suit", "Coins"), NC_("suit", "Cups"),
                                                NC_("suit", "Swords"), NC_("suit", "Batons")};
    return qd_translate("suit", SUITS[suit]);
}

const char *qd_suit_sprite(QdSuit suit)
{
    static const char *const SUITS[QD_SUITS] = {"briscola/suit-coins", "briscola/suit-cups",
                                                "briscola/suit-swords", "briscola/suit-batons"};
    return SUITS[suit];
}

// The corner index is lettered here and not in the drawing, because its letters differ by language.
static const char *index_of(QdRank rank)
{
    static const char *const INDICES[QD_RANKS] = {
        "2",
        "4",
        "5",
        "6",
        "7",
        // Translators: one letter, in the corner of a card.
        NC_("index of the jack", "J"),
        // Translators: one letter, in the corner of a card. The knight is the figure on a horse.
        NC_("index of the knight", "N"),
        // Translators: one letter, in the corner of a card.
        NC_("index of the king", "K"),
        "3",
        // Translators: one letter, in the corner of a card.
        NC_("index of the ace", "A"),
    };
    static const char *const CONTEXTS[QD_RANKS] = {[QD_JACK] = "index of the jack",
                                                   [QD_KNIGHT] = "index of the knight",
                                                   [QD_KING] = "index of the king",
                                                   [QD_ACE] = "index of the ace"};
    return CONTEXTS[rank] != NULL ? qd_translate(CONTEXTS[rank], INDICES[rank]) : INDICES[rank];
}

// Whole pixels, so that a card at rest is copied and not filtered.
static void enter_pose(QdDrawList *list, const QdCardPose *pose)
{
    qd_draw_push_transform(list, (QdTransform){{round(pose->centre.x), round(pose->centre.y)},
                                               pose->angle,
                                               {pose->scale * MAX(fabs(pose->turn), 0.02), pose->scale}});
}

// Only what the card leaves showing, since blending is what takes the time.
static void draw_shadow(QdDrawList *list, const QdCardPose *pose, QdVector size)
{
    enter_pose(list, pose);
    qd_outline_rounded(list, (QdVector){size.x * 0.02, size.x * 0.035}, size, size.x * 0.09);
    qd_outline_rect(list, (QdVector){size.x * -0.44, size.x * 0.07 - size.y / 2},
                    (QdVector){size.x * 0.88, size.y - size.x * 0.14});
    qd_draw_ring(list, QD_INK, 0.3);
    qd_draw_pop(list);
}

void qd_draw_card(QdDrawList *list, QdCard card, const QdCardPose *pose, int32_t width)
{
    const QdVector size = {width, width * QD_CARD_HEIGHT};
    const QdSprite sprite = {.name = pose->turn > 0 ? SPRITES[card] : "briscola/back"};
    const bool lies_tilted = pose->rests && pose->angle != 0;
    draw_shadow(list, pose, size);
    if (lies_tilted)
        qd_draw_tilted(list, &sprite,
                       (QdPoint){(int32_t)lround(pose->centre.x), (int32_t)lround(pose->centre.y)},
                       (int32_t)lround(width * pose->scale), pose->angle);
    enter_pose(list, pose);
    if (!lies_tilted)
        qd_draw_sprite(list, &sprite, (QdPoint){-width / 2, (int32_t)(-size.y / 2)}, width, 1);
    for (int way = 1; pose->turn > 0 && way >= -1; way -= 2) {
        qd_draw_push_transform(list, (QdTransform){.scale = {way, way}});
        qd_draw_text(list, index_of(qd_card_rank(card)), (QdVector){width * -0.38, width * -0.68},
                     &(QdLettering){width * 0.165, QD_INK});
        qd_draw_pop(list);
    }
    qd_draw_pop(list);
}

void qd_draw_card_glow(QdDrawList *list, const QdCardPose *pose, int32_t width)
{
    enter_pose(list, pose);
    qd_outline_rounded(list, (QdVector){0, 0}, (QdVector){width * 1.12, width * (QD_CARD_HEIGHT + 0.12)},
                       width * 0.14);
    qd_draw_fill(list, QD_GOLD, 1);
    qd_draw_pop(list);
}

void qd_draw_card_points(QdDrawList *list, QdCard card, const QdCardPose *pose, int32_t width)
{
    const QdVector edge = {pose->centre.x - width * 0.12, pose->centre.y + width * pose->scale * 0.74};
    const bool counts = qd_card_points(card) > 0;
    qd_draw_number(
        list, "", qd_card_points(card), edge,
        &(QdLettering){MAX(width * 0.18, 12), counts ? QD_INK : QD_CREAM, counts ? QD_GOLD : QD_INK});
}
