#pragma once

#include "sim/analysis.h"

#include <cairo.h>

/// The level under each chart in turn, with captions.
cairo_surface_t *qd_analysis_picture_new(const QdLevel *level, const QdAnalysis *analysis, GError **error);
