#pragma once

#include "base/geometry.h"

/// Simple shapes over a level, with which a game's rules explain themselves. Places are in QD_FINE parts of a
/// cell.

enum {
    QD_FINE = 256,
    QD_MARK_TEXT = 48,
    QD_FULL_STRENGTH = 100,
};

typedef enum {
    QD_MARK_BOX, ///< The first three lie between two corners.
    QD_MARK_DASHED_BOX,
    QD_MARK_PATCH,
    QD_MARK_LINE,
    QD_MARK_DASHED_LINE,
    QD_MARK_DOT, ///< These three have a centre, and a point on their rim.
    QD_MARK_RING,
    QD_MARK_CROSS,
    QD_MARK_LABEL,
} QdMarkShape;

/// Above QD_HUE_PLAIN, up to QD_MAX_SEATS, a hue is that seat's own colour.
typedef enum {
    QD_HUE_PLAIN,
    QD_HUE_GOOD = 16,
    QD_HUE_BAD,
    QD_HUE_WARM,
    QD_HUE_COOL,
} QdHue;

typedef struct {
    QdMarkShape shape;
    QdHue hue;
    QdPoint from, to;
    int32_t strength; ///< In per cent.
    char text[QD_MARK_TEXT];
} QdMark;

/// An array of QdMark, from the back to the front.
typedef GArray QdMarks;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdMarks, g_array_unref)

QdMarks *qd_marks_new(void);

/// Each returns the new mark, at full strength, which the caller may change until the next call.
QdMark *qd_mark(QdMarks *marks, QdMarkShape shape, QdHue hue, QdPoint from, QdPoint to);
QdMark *qd_mark_area(QdMarks *marks, QdMarkShape shape, QdHue hue, QdRect area);
QdMark *qd_mark_spot(QdMarks *marks, QdMarkShape shape, QdHue hue, QdPoint centre, int32_t radius);
QdMark *qd_mark_label(QdMarks *marks, QdHue hue, QdPoint centre, const char *format, ...) G_GNUC_PRINTF(4, 5);

static inline QdPoint qd_fine_centre(QdPoint cell)
{
    return (QdPoint){cell.x * QD_FINE + QD_FINE / 2, cell.y * QD_FINE + QD_FINE / 2};
}

static inline QdPoint qd_fine_cell(QdPoint place)
{
    return (QdPoint){qd_floor_div(place.x, QD_FINE), qd_floor_div(place.y, QD_FINE)};
}

/// From a game's own units, of which `cell` make a cell.
static inline QdPoint qd_fine_point(QdPoint place, int32_t cell)
{
    return (QdPoint){(int32_t)((int64_t)place.x * QD_FINE / cell),
                     (int32_t)((int64_t)place.y * QD_FINE / cell)};
}

static inline QdRect qd_fine_rect(QdRect area, int32_t cell)
{
    const QdPoint corner = qd_fine_point((QdPoint){area.x, area.y}, cell);
    const QdPoint size = qd_fine_point((QdPoint){area.width, area.height}, cell);
    return (QdRect){corner.x, corner.y, size.x, size.y};
}

static inline QdRect qd_fine_square(QdPoint centre, int32_t reach)
{
    return qd_rect_grow((QdRect){centre.x, centre.y, 0, 0}, reach);
}
