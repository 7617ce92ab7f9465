#include "draw.h"

#include "base/i18n.h"
#include "layout.h"
#include "paper.h"
#include "renderer.h"

#include <math.h>

#define FELT QD_RGB(0x1f6b4a)
#define FELT_LINE QD_RGB(0x257552)
#define FELT_SHADE QD_RGB(0x17533a)
#define WOOD QD_RGB(0x8a5a36)

static const double RAISE = 0.14;

typedef struct {
    const QdTableScene *scene;
    const QdFrame *frame;
    QdTableLayout layout;
} Job;

static void draw_sprite(const Job *job, const QdLook *look, QdVector centre, double size)
{
    const int32_t side = (int32_t)(size * job->layout.unit);
    qd_draw_look(job->frame->list, look,
                 (QdPoint){(int32_t)centre.x - side / 2, (int32_t)centre.y - side / 2}, side, 1);
}

static QdVector shifted(const Job *job, QdVector from, double x, double y)
{
    return (QdVector){from.x + x * job->layout.unit, from.y + y * job->layout.unit};
}

static void draw_felt(const Job *job)
{
    QdDrawList *list = job->frame->list;
    const QdRect view = job->frame->view;
    const int32_t unit = job->layout.unit;
    const QdRect cloth = qd_rect_grow(view, -unit / 6);
    qd_draw_paper_round(job->frame, cloth);
    const double rim = unit * 0.07;
    const QdVector size = {view.width - rim, view.height - rim};
    // Only the border is a shape, which is slow to fill.
    qd_outline_rounded(list, job->layout.centre, size, unit * 0.25);
    qd_outline_rect(list, (QdVector){cloth.x, cloth.y}, (QdVector){cloth.width, cloth.height});
    qd_draw_ring(list, FELT, 1);
    qd_outline_rounded(list, job->layout.centre, size, unit * 0.25);
    qd_draw_stroke(list, WOOD, 1, (QdPen){rim});
    // The weave of the cloth is squared, like the paper of the other games.
    const int32_t square = MAX(unit / 3, 4);
    qd_draw_squares(list, cloth,
                    (QdPoint){cloth.x + cloth.width % square / 2, cloth.y + cloth.height % square / 2},
                    square, FELT, FELT_LINE);
}

static void draw_trump_sign(const Job *job)
{
    QdDrawList *list = job->frame->list;
    const double unit = job->layout.unit;
    const QdSuit trump = qd_card_suit(job->scene->shown.open.trump);
    const QdVector centre = qd_table_trump_sign(&job->layout);
    qd_outline_rounded(list, shifted(job, centre, 0, 0.1), (QdVector){1.5 * unit, 1.4 * unit}, 0.2 * unit);
    qd_draw_fill(list, FELT_SHADE, 1);
    qd_outline_circle(list, (QdVector){centre.x, centre.y + 0.1 * unit}, 0.37 * unit);
    qd_draw_fill(list, QD_CREAM, 1);
    draw_sprite(job, &(QdLook){{{.name = qd_suit_sprite(trump)}}}, shifted(job, centre, 0, 0.1), 0.58);
    qd_draw_text(list, _("Trumps"), shifted(job, centre, 0, -0.43),
                 &(QdLettering){0.15 * unit, QD_GOLD, 0, 1.4 * unit});
    qd_draw_text(list, qd_suit_label(trump), shifted(job, centre, 0, 0.63),
                 &(QdLettering){0.17 * unit, QD_CREAM, 0, 1.4 * unit});
}

static int32_t seat_in_view(const QdTableScene *scene)
{
    if (scene->stage == QD_SHOWING_TRICK)
        return qd_table_taker(&scene->shown.open);
    return scene->stage == QD_LAYING ? 0 : scene->shown.open.turn;
}

static void draw_nameplates(const Job *job)
{
    const double unit = job->layout.unit;
    for (int32_t seat = 1; seat <= job->layout.players; seat++) {
        const QdVector plate = qd_table_nameplate(&job->layout, seat);
        const bool is_up = seat == seat_in_view(job->scene);
        const QdLook avatar = qd_table_avatar(seat);
        const bool is_at_side = fabs(plate.y - job->layout.centre.y) < 1.2 * unit;
        draw_sprite(job, &avatar, shifted(job, plate, 0, is_at_side ? 0.55 : -0.5), 0.75);
        qd_draw_text(job->frame->list, job->scene->audience.roster.names[seat - 1], plate,
                     &(QdLettering){0.17 * unit, is_up ? QD_INK : QD_CREAM, is_up ? QD_GOLD : FELT_SHADE,
                                    1.55 * unit});
    }
}

static double progress_of(const Job *job, const QdFlight *flight)
{
    const double linear = CLAMP((job->frame->seconds - flight->start) / QD_FLIGHT_SECONDS, 0, 1);
    return job->frame->calm ? 1 : linear * linear * (3 - 2 * linear);
}

static QdCardPose pose_of(const Job *job, const QdFlight *flight)
{
    const double t = progress_of(job, flight);
    const QdCardPose a = qd_table_pose(&job->layout, &flight->from);
    const QdCardPose b = qd_table_pose(&job->layout, &flight->to);
    if (t >= 1)
        return b;
    // A card that only closes a gap in a hand stays flat, and so is copied and not filtered.
    const double lift = flight->from.zone != flight->to.zone || a.turn != b.turn ? 0.08 : 0;
    return (QdCardPose){
        {a.centre.x + (b.centre.x - a.centre.x) * t, a.centre.y + (b.centre.y - a.centre.y) * t},
        a.angle + (b.angle - a.angle) * t,
        a.scale + (b.scale - a.scale) * t + lift * sin(t * G_PI),
        a.turn + (b.turn - a.turn) * t};
}

// A card at rest in a heap is drawn only where the heap shows a new edge.
static bool is_buried(const Job *job, const QdPlace *place)
{
    if (place->zone == QD_IN_STOCK)
        return place->index % 6 != 0 && place->index != 1;
    if (place->zone == QD_IN_PILE)
        return place->index % job->layout.players != 0 ||
               place->index < place->count - 4 * job->layout.players;
    return place->zone == QD_IN_NO_GAME;
}

static void draw_card(const Job *job, QdCard card)
{
    const QdTableScene *scene = job->scene;
    const QdTable *open = &scene->shown.open;
    const QdPlace *place = &scene->flights[card].to;
    const bool rests = progress_of(job, &scene->flights[card]) >= 1;
    if (rests && is_buried(job, place))
        return;
    QdDrawList *list = job->frame->list;
    const int32_t unit = job->layout.unit;
    QdCardPose pose = pose_of(job, &scene->flights[card]);
    const QdTableHand *hand = qd_table_scene_hand(scene);
    const bool is_chosen = hand != NULL && place->zone == QD_IN_HAND && place->seat == open->turn &&
                           place->index == hand->cursor && rests;
    const bool takes =
        scene->stage == QD_SHOWING_TRICK && place->zone == QD_ON_TABLE && place->seat == qd_table_taker(open);
    pose.rests = rests;
    pose.centre.y -= is_chosen ? RAISE * unit : 0;
    if (is_chosen || takes)
        qd_draw_card_glow(list, &pose, unit);
    qd_draw_card(list, card, &pose, unit);
    if (scene->shows_points && rests && place->face_up && place->zone != QD_UNDER_STOCK)
        qd_draw_card_points(list, card, &pose, unit);
    if (hand != NULL && card == hand->hinted)
        draw_sprite(job, &(QdLook){{{.name = "briscola/hint"}}}, shifted(job, pose.centre, 0.36, -0.74),
                    0.46);
    if (takes)
        qd_draw_number(list, "+", qd_cards_points(&open->table), shifted(job, pose.centre, 0.2, -0.78),
                       &(QdLettering){0.26 * unit, QD_INK, QD_GOLD});
}

// From the bottom of the heap upwards. Cards in the air are over all that rest.
static int32_t height_of(const Job *job, QdCard card)
{
    const QdFlight *flight = &job->scene->flights[card];
    const double progress = progress_of(job, flight);
    const QdPlace *place = progress > 0 ? &flight->to : &flight->from;
    const bool flies = progress > 0 && progress < 1 && flight->from.zone != flight->to.zone;
    const int32_t zone = place->zone == QD_UNDER_STOCK ? 0 : (int32_t)place->zone;
    return (((flies ? QD_ON_TABLE + 1 : zone) * 64 + place->index) * 8 + place->seat) * 64 + card;
}

static int compare_heights(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

static void draw_cards(const Job *job)
{
    int32_t heights[QD_CARDS];
    for (int32_t card = 0; card < QD_CARDS; card++)
        heights[card] = height_of(job, (QdCard)card);
    qsort(heights, QD_CARDS, sizeof *heights, compare_heights);
    for (int32_t i = 0; i < QD_CARDS; i++)
        draw_card(job, (QdCard)(heights[i] % 64));
    const QdVector stock = qd_table_pose(&job->layout, &(QdPlace){QD_IN_STOCK}).centre;
    if (job->scene->shown.stock.length > 0)
        qd_draw_number(job->frame->list, "", job->scene->shown.stock.length,
                       shifted(job, stock, -0.05, -0.05),
                       &(QdLettering){0.22 * job->layout.unit, QD_CREAM, QD_INK});
}

static void draw_panel(const Job *job, double width, double height, const char *title)
{
    QdDrawList *list = job->frame->list;
    const double unit = job->layout.unit;
    qd_outline_rounded(list, job->layout.centre, (QdVector){width * unit, height * unit}, 0.2 * unit);
    qd_draw_fill(list, QD_INK, 0.96);
    qd_draw_text(list, title, shifted(job, job->layout.centre, 0, 0.24 - height / 2),
                 &(QdLettering){0.19 * unit, QD_GOLD, 0, (width - 0.3) * unit});
}

static void draw_last_trick(const Job *job)
{
    const QdTable *open = &job->scene->shown.open;
    const QdCards trick = qd_table_last_trick(open);
    const int32_t unit = job->layout.unit;
    draw_panel(job, 0.3 + 1.15 * MAX(open->players, 3), 2.15, _("Last Trick"));
    for (int32_t i = 0; i < trick.length; i++) {
        const int32_t seat = qd_table_seat_after(open, open->last_leader, i);
        const QdCardPose pose = {
            shifted(job, job->layout.centre, (i - (trick.length - 1) / 2.0) * 1.15, 0.03), 0, 1, 1};
        if (i == qd_cards_best(&trick, qd_card_suit(open->trump)))
            qd_draw_card_glow(job->frame->list, &pose, unit * 3 / 4);
        qd_draw_card(job->frame->list, trick.cards[i], &pose, unit * 3 / 4);
        qd_draw_text(job->frame->list, job->scene->audience.roster.names[seat - 1],
                     shifted(job, pose.centre, 0, 0.84),
                     &(QdLettering){0.15 * unit, QD_CREAM, 0, 1.1 * unit});
    }
}

static void draw_standings(const Job *job)
{
    const QdTable *open = &job->scene->shown.open;
    const double unit = job->layout.unit;
    const int32_t sides = open->players == 3 ? 3 : 2;
    g_autofree char *title = g_strdup_printf(_("After game %d"), job->scene->view.game - 1);
    draw_panel(job, 6, 0.75 + 0.5 * sides, title);
    for (int32_t seat = 1; seat <= sides; seat++) {
        const QdVector row = shifted(job, job->layout.centre, 0, 0.5 * (seat - 0.5 - sides / 2.0) + 0.2);
        const int32_t points = open->points[seat - 1];
        g_autofree char *name = qd_table_side_name(job->scene, seat);
        g_autofree char *score = g_strdup_printf(qd_plural("%d point", "%d points", points), points);
        const QdColour colour = (qd_table_winners(open) & qd_seat_bit(seat)) != 0 ? QD_GOLD : QD_CREAM;
        qd_draw_text(job->frame->list, name, shifted(job, row, -1.5, 0),
                     &(QdLettering){0.2 * unit, colour, 0, 2.7 * unit});
        qd_draw_text(job->frame->list, score, shifted(job, row, 0.8, 0), &(QdLettering){0.2 * unit, colour});
        for (int32_t win = 0; win < job->scene->wins[seat - 1]; win++)
            draw_sprite(job, &(QdLook){{{.name = "briscola/trophy"}}}, shifted(job, row, 2 + win * 0.42, 0),
                        0.4);
    }
}

QdCamera qd_table_scene_draw(QdScene *opaque, const QdFrame *frame)
{
    const QdTableScene *scene = (const QdTableScene *)opaque;
    const Job job = {scene, frame, qd_table_layout(scene, frame->view)};
    draw_felt(&job);
    draw_trump_sign(&job);
    draw_nameplates(&job);
    draw_cards(&job);
    if (scene->stage == QD_BETWEEN_GAMES)
        draw_standings(&job);
    else if (scene->shows_last_trick)
        draw_last_trick(&job);
    return (QdCamera){0};
}
