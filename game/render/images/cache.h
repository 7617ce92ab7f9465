#pragma once

#include "images/decoder.h"
#include "images/image.h"
#include "level/level.h"

/// The decoded files of sheets and pictures, for the whole program and for any thread. It holds all of one
/// level's, and evicts the least recently used. `form` is QD_PICTURE_PNG or QD_PICTURE_SVG.

/// Waits for the decoder. NULL when the file cannot be drawn.
cairo_surface_t *qd_image_cache_get(GBytes *file, QdPictureForm form, QdDecodeReport *report);

/// For the main thread: has the file decoded on another, and waits only until `deadline` on the monotonic
/// clock. Returns whether `image` is the answer, which is NULL for a file that cannot be drawn.
bool qd_image_cache_request(GBytes *file, QdPictureForm form, int64_t deadline, cairo_surface_t **image);

/// Goes up each time that a request is met.
guint qd_image_cache_serial(void);
