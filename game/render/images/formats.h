#pragma once

#include "images/decoder.h"
#include "images/image.h"

/// The picture formats that are read. Each goes to its own decoder by name; no library is left to guess.

/// PNG, JPEG, GIF or BMP, by the file's signature. False for anything else.
bool qd_format_of_raster(GBytes *file, QdImageFormat *format);

bool qd_format_allows(const QdDecodeRequest *request, QdPoint size);

/// For the decoder's child alone. The count is from the header, and 0 for an SVG or a picture that is not
/// allowed.
int64_t qd_format_count_pixels(GBytes *file, const QdDecodeRequest *request);
cairo_surface_t *qd_format_decode(GBytes *file, const QdDecodeRequest *request, QdDecodeReport *report);
