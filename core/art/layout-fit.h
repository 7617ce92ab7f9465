#pragma once

#include "art/layouts.h"

/// Judges from a sheet's pixels which layout it has, and where.

typedef struct {
    const uint32_t *pixels; ///< Premultiplied ARGB, row by row.
    QdPoint size;
    int32_t stride; ///< In pixels.
} QdSheetImage;

typedef struct {
    QdPlacement placement;
    /// Higher is better. It is negative when the sheet is too small for the layout.
    double score;
} QdLayoutFit;

/// Below this score, a layout has probably not been found.
#define QD_FAIR_FIT 0.25

/// The best place for each of qd_layouts. Of a huge sheet, only the top left is searched.
void qd_layouts_fit(const QdSheet *sheet, const QdSheetImage *image, QdLayoutFit fits[QD_LAYOUTS]);
