#pragma once

#include "overlay.h"

/// A quadratic Bézier curve in sixteenths of a cell, with a direction.
typedef struct {
    QdPoint from, bend, to;
    bool is_inverted;
} QdCurve;

typedef struct {
    QdColour colour;
    double width, opacity; ///< The width is in the widget's pixels.
    bool is_dashed;
} QdCurveStyle;

QdCurve qd_curve_of_wire(QdPoint from, QdPoint to, bool is_inverted);

/// A box that holds it.
QdRect qd_curve_bounds(const QdCurve *curve);

/// `t` runs from 0 to 1.
QdVector qd_curve_pixel(const QdOverlay *overlay, const QdCurve *curve, double t);

/// With an arrowhead halfway, and a ring at an inverted end.
void qd_curves_draw(const QdOverlay *overlay, const QdCurve *curves, size_t count, QdCurveStyle style);

/// As hairlines that grow stronger towards their ends. Thousands cost about what a hundred drawn ones do.
void qd_curves_sketch(const QdOverlay *overlay, const QdCurve *curves, size_t count, QdCurveStyle style);
