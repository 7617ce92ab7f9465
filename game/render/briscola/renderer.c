#include "renderer.h"

#include "base/i18n.h"
#include "draw.h"
#include "scene.h"
#include "soundtrack.h"

QdLook qd_table_avatar(int32_t seat)
{
    static const char *const PLAYERS[QD_MAX_HANDS] = {"briscola/player-1", "briscola/player-2",
                                                      "briscola/player-3", "briscola/player-4"};
    return (QdLook){{{.name = PLAYERS[seat - 1], .livery = qd_seat_colour(seat)}}};
}

static void scene_free(QdScene *scene)
{
    g_free(scene);
}

static size_t stats(const QdScene *opaque, int32_t seat, QdStat out[QD_MAX_STATS])
{
    const QdTableScene *scene = (const QdTableScene *)opaque;
    out[0] = (QdStat){"briscola/points", _("Points"), scene->shown.open.points[seat - 1]};
    out[1] = (QdStat){"briscola/trophy", _("Games won"), scene->wins[seat - 1]};
    return scene->view.wins_needed > 1 ? 2 : 1;
}

static char *score_label(const QdState *opaque, int32_t seat)
{
    const QdBriscolaState *state = (const QdBriscolaState *)opaque;
    const int32_t points = state->deal.open.points[seat - 1];
    const int32_t wins = state->wins[seat - 1];
    if (state->wins_needed == 1)
        return g_strdup_printf(qd_plural("%d point", "%d points", points), points);
    g_autofree char *games = g_strdup_printf(qd_plural("%d game", "%d games", wins), wins);
    g_autofree char *last =
        g_strdup_printf(qd_plural("%d point in the last", "%d points in the last", points), points);
    return g_strjoin("\n", games, last, NULL);
}

static void append_cards(GString *out, const char *heading, const QdCards *cards, bool colour)
{
    static const char *const STYLES[QD_SUITS] = {"1;33", "1;31", "1;34", "1;32"};
    g_string_append(out, heading);
    for (int32_t i = 0; i < cards->length; i++) {
        const char *name = qd_card_name(cards->cards[i]);
        if (colour)
            g_string_append_printf(out, " \033[%sm%s\033[0m", STYLES[qd_card_suit(cards->cards[i])], name);
        else
            g_string_append_printf(out, " %s", name);
    }
    g_string_append_c(out, '\n');
}

static void terminal(const QdState *opaque, bool colour, GString *out)
{
    const QdDeal *deal = &((const QdBriscolaState *)opaque)->deal;
    const QdCards last = qd_table_last_trick(&deal->open);
    g_autofree char *stock =
        g_strdup_printf(qd_plural("%d card to draw; trump:", "%d cards to draw; trump:", deal->stock.length),
                        deal->stock.length);
    append_cards(out, stock, &(QdCards){1, {deal->open.trump}}, colour);
    append_cards(out, _("Last trick:"), &last, colour);
    append_cards(out, _("On the table:"), &deal->open.table, colour);
    for (int32_t seat = 1; seat <= deal->open.players; seat++) {
        const int32_t points = deal->open.points[seat - 1];
        g_autofree char *heading =
            g_strdup_printf(qd_plural("Seat %d, %d point:", "Seat %d, %d points:", points), seat, points);
        append_cards(g_string_append(out, seat == deal->open.turn ? "> " : "  "), heading,
                     &deal->hands[seat - 1], colour);
    }
}

// A row of cards, one of which may glow.
static void draw_row(const QdFrame *frame, const QdCards *cards, int32_t glowing, bool with_points)
{
    const QdRect view = frame->view;
    const double pitch = glowing >= 0 ? 1.2 : 1.1;
    const int32_t width =
        (int32_t)MIN(view.height / (QD_CARD_HEIGHT + 0.35), view.width / (cards->length * pitch));
    for (int32_t i = 0; i < cards->length; i++) {
        const double along = (i - (cards->length - 1) / 2.0) * pitch;
        const QdCardPose pose = {
            {view.x + view.width / 2.0 + along * width, view.y + view.height * 0.48}, 0, 1, 1};
        if (i == glowing)
            qd_draw_card_glow(frame->list, &pose, width);
        qd_draw_card(frame->list, cards->cards[i], &pose, width);
        if (with_points)
            qd_draw_card_points(frame->list, cards->cards[i], &pose, width);
    }
}

static void draw_cover(const QdFrame *frame)
{
    const QdCard hand[] = {qd_card(QD_THREE, QD_SWORDS), qd_card(QD_ACE, QD_COINS),
                           qd_card(QD_KING, QD_CUPS)};
    const QdRect view = frame->view;
    const int32_t width = MIN(view.height, view.width) * 2 / 5;
    qd_draw_box(frame->list, view, QD_RGB(0x2f7d55), 1);
    for (int i = -1; i <= 1; i++) {
        const QdVector centre = {view.width / 2.0 + i * width * 0.52, view.height * (0.48 + 0.05 * i * i)};
        qd_draw_card(frame->list, hand[i + 1], &(QdCardPose){centre, i * 0.28, 1, 1}, width);
    }
}

static void illustrate_ranks(const QdFrame *frame)
{
    QdCards cards = {0};
    for (int rank = QD_ACE; rank >= QD_TWO; rank--)
        qd_cards_add(&cards, qd_card((QdRank)rank, QD_COINS));
    draw_row(frame, &cards, -1, true);
}

static void illustrate_suit(const QdFrame *frame)
{
    draw_row(
        frame,
        &(QdCards){3, {qd_card(QD_FIVE, QD_CUPS), qd_card(QD_ACE, QD_BATONS), qd_card(QD_KING, QD_CUPS)}}, 2,
        false);
}

static void illustrate_trump(const QdFrame *frame)
{
    draw_row(frame, &(QdCards){2, {qd_card(QD_ACE, QD_CUPS), qd_card(QD_TWO, QD_SWORDS)}}, 1, false);
}

static void illustrate_drawing(const QdFrame *frame)
{
    draw_row(frame,
             &(QdCards){
                 3, {qd_card(QD_KNIGHT, QD_SWORDS), qd_card(QD_FOUR, QD_BATONS), qd_card(QD_JACK, QD_COINS)}},
             -1, false);
}

static const QdLesson LESSONS[] = {
    {NC_("lesson", "Take the most points"),
     NC_("lesson", "The deck holds 120 points, so 61 wins a game for two. These are the cards of a suit, the "
                   "strongest first. Mind the three: only the ace beats it."),
     illustrate_ranks},
    {NC_("lesson", "Play any card"),
     NC_("lesson",
         "You never have to follow suit. The highest card of the suit that was led takes the trick."),
     illustrate_suit},
    {NC_("lesson", "Trumps beat the rest"),
     NC_("lesson", "The face-up card under the stock names the trump suit. If swords are trumps, even their "
                   "two takes an ace."),
     illustrate_trump},
    {NC_("lesson", "Draw, and go on"),
     NC_("lesson", "The winner draws first and leads. Four play as two teams, with partners opposite."),
     illustrate_drawing},
    {0},
};

static const QdTutorialStep TUTORIAL[] = {
    {NC_("lesson", "Choose a card with these, or point at it."), 1 << QD_BUTTON_LEFT | 1 << QD_BUTTON_RIGHT},
    {NC_("lesson", "Play it with this or with a click. A trump beats every other suit."),
     1 << QD_BUTTON_ACTION},
    {NC_("lesson", "Ask for a hint whenever you are unsure."), 0, 'H'},

    {0},
};

const QdRenderer qd_briscola_renderer = {
    .schema = &qd_briscola_schema,
    .looks.picture_size = {22, 12},
    .scene.create = qd_table_scene_new,
    .scene.free = scene_free,
    .scene.observe = qd_table_scene_observe,
    .scene.draw = qd_table_scene_draw,
    .scene.advance = qd_table_scene_advance,
    .hud.avatar = qd_table_avatar,
    .hud.stats = stats,
    .hud.score_label = score_label,
    .soundtrack = &qd_briscola_soundtrack,
    .introduction.tutorial = TUTORIAL,
    .introduction.draw_cover = draw_cover,
    .introduction.lessons = LESSONS,
    .scene.terminal = terminal,
};
