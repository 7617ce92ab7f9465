#pragma once

#include "camera.h"
#include "colour.h"
#include "level/map.h"

#include <pango/pangocairo.h>

/// The parts of a map's picture. Places and lengths are in device pixels.

typedef struct {
    cairo_t *cr;
    PangoContext *text;
    QdRect view;
    int32_t square;
    bool dark;
} QdMapBrush;

#define QD_MAP_ACCENT QD_RGB(0x3584e4)

QdColour qd_map_ink(const QdMapBrush *brush);

void qd_map_outline(const QdMapBrush *brush, QdRect box, double radius);

/// Bold, and cut after `lines` lines. Its size is in squares.
PangoLayout *qd_map_text_new(const QdMapBrush *brush, const char *text, double size, int32_t width,
                             int lines);

void qd_map_paint_world(const QdMapBrush *brush, const QdMapWorld *world, QdRect box);
void qd_map_paint_world_name(const QdMapBrush *brush, const QdMapWorld *world, QdRect box);

typedef struct {
    QdVector points[4];
    size_t length;
} QdArrow;

typedef enum {
    QD_ARROW_STRAIGHT,
    QD_ARROW_KEEPS_RIGHT, ///< It leaves room for one that comes back.
    QD_ARROW_DETOUR,      ///< It passes the cards that lie between its ends.
} QdArrowCourse;

/// From the edge of one card to that of another.
QdArrow qd_arrow_between(QdRect from, QdRect to, int32_t square, QdArrowCourse course);
double qd_arrow_distance(QdArrow arrow, QdVector point);
void qd_map_paint_arrow(const QdMapBrush *brush, QdArrow arrow, QdColour colour, bool is_dashed);

/// The handle on a card from which an exit is drawn.
QdRect qd_map_knob(QdRect card, int32_t scale);
void qd_map_paint_knob(const QdMapBrush *brush, QdRect knob);
