#include "layout.h"

#include <math.h>

// All in card widths.
static const QdVector MIN_TABLE = {10.9, 5.75};
static const double WIDEST_REACH = 6.6;
static const double ROW = 1.86;
static const double SMALL = 0.62;

// Play goes anticlockwise, as in Italy.
typedef enum {
    BOTTOM,
    RIGHT,
    TOP,
    LEFT
} Side;

QdTableLayout qd_table_layout(const QdTableScene *scene, QdRect view)
{
    const int32_t unit = MAX((int32_t)MIN(view.width / MIN_TABLE.x, view.height / MIN_TABLE.y), 1);
    return (QdTableLayout){
        .centre = {view.x + view.width / 2.0, view.y + view.height / 2.0},
        .unit = unit,
        .reach = MIN(view.width / 2.0 / unit, WIDEST_REACH),
        .players = scene->shown.open.players,
        .nearest_seat = MAX(g_bit_nth_lsf(scene->audience.people, -1), 0) + 1,
    };
}

static Side side_of(const QdTableLayout *layout, int32_t seat)
{
    static const Side SIDES[][QD_MAX_HANDS] = {
        {BOTTOM, TOP}, {BOTTOM, RIGHT, LEFT}, {BOTTOM, RIGHT, TOP, LEFT}};
    return SIDES[layout->players - 2][(seat - layout->nearest_seat + layout->players) % layout->players];
}

static QdVector pixel(const QdTableLayout *layout, double x, double y)
{
    return (QdVector){layout->centre.x + x * layout->unit, layout->centre.y + y * layout->unit};
}

static QdCardPose in_hand(const QdTableLayout *layout, const QdPlace *place)
{
    const Side side = side_of(layout, place->seat);
    const double along = place->index - (place->count - 1) / 2.0;
    if (side == BOTTOM || side == TOP)
        return (QdCardPose){pixel(layout, along * 1.1, side == BOTTOM ? ROW : -ROW), 0, 1};
    const double spread = MIN((layout->reach - 3.75) / 2, 1.1);
    const double middle = layout->reach - 0.8 - spread;
    return (QdCardPose){pixel(layout, (side == RIGHT ? middle : -middle) + along * spread, 0), 0, 1};
}

static QdCardPose on_table(const QdTableLayout *layout, const QdPlace *place)
{
    static const QdCardPose POSES[] = {[BOTTOM] = {{0.56, 0.07}, 0.05},
                                       [RIGHT] = {{1.68, 0}, -0.06},
                                       [TOP] = {{-0.56, -0.07}, -0.05},
                                       [LEFT] = {{-1.68, 0}, 0.06}};
    const Side side = side_of(layout, place->seat);
    QdVector at = POSES[side].centre;
    if (layout->players == 3)
        at.x = side == BOTTOM ? 0 : at.x * 0.68;
    return (QdCardPose){pixel(layout, at.x, at.y), POSES[side].angle, 1};
}

static QdCardPose in_pile(const QdTableLayout *layout, const QdPlace *place)
{
    const double edge = layout->reach - 0.62;
    const QdVector spots[] = {[BOTTOM] = {2.4, ROW + 0.2},
                              [RIGHT] = {edge, ROW + 0.2},
                              [TOP] = {-2.2, -ROW - 0.2},
                              [LEFT] = {-edge, ROW + 0.2}};
    const QdVector at = spots[side_of(layout, place->seat)];
    const int32_t trick = place->index / layout->players;
    return (QdCardPose){pixel(layout, at.x, at.y), sin(trick * 2.4) * 0.16, SMALL};
}

// With two players the left of the table is free; otherwise the stock takes a corner.
static QdVector stock_centre(const QdTableLayout *layout)
{
    return layout->players == 2 ? (QdVector){-4.3, 0} : (QdVector){0.85 - layout->reach, -ROW};
}

QdCardPose qd_table_pose(const QdTableLayout *layout, const QdPlace *place)
{
    const QdVector stock = stock_centre(layout);
    const int32_t layer = place->index / 6;
    QdCardPose pose = {pixel(layout, stock.x - layer * 0.018, stock.y - layer * 0.018), 0, 1};
    if (place->zone == QD_UNDER_STOCK)
        pose = (QdCardPose){pixel(layout, stock.x + 0.95, stock.y + 0.25), G_PI_2, 1};
    else if (place->zone == QD_IN_HAND)
        pose = in_hand(layout, place);
    else if (place->zone == QD_ON_TABLE)
        pose = on_table(layout, place);
    else if (place->zone == QD_IN_PILE)
        pose = in_pile(layout, place);
    pose.turn = place->face_up ? 1 : -1;
    return pose;
}

QdVector qd_table_nameplate(const QdTableLayout *layout, int32_t seat)
{
    const double edge = layout->reach - 1.65;
    const QdVector spots[] = {[BOTTOM] = {-2.55, ROW + 0.55},
                              [RIGHT] = {edge, 1.1},
                              [TOP] = {2.55, -ROW + 0.3},
                              [LEFT] = {-edge, 1.1}};
    const QdVector at = spots[side_of(layout, seat)];
    return pixel(layout, at.x, at.y);
}

QdVector qd_table_trump_sign(const QdTableLayout *layout)
{
    return layout->players == 2 ? pixel(layout, 3.9, -0.1) : pixel(layout, layout->reach - 1.05, -ROW - 0.25);
}
