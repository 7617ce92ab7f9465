#pragma once

#include "level/level.h"

/// Which frame an animated tile or picture shows. Times are milliseconds since play began.

#define QD_NEVER INT64_MAX

typedef struct {
    uint32_t index;
    int64_t until; ///< When the next one shows, or QD_NEVER.
} QdFrameAt;

/// `times` has one for each of the first frames, and its last serves for the rest.
QdFrameAt qd_frame_at(const uint32_t *times, size_t n_times, size_t n_frames, int64_t now);

/// The `animation` of one of a sheet's tiles, or NULL.
const QdItem *qd_sheet_animation(const QdSheet *sheet, uint32_t number);

/// The same as qd_frame_at(), but the index is the number of the tile to show. The tile must have an
/// animation.
QdFrameAt qd_sheet_frame_at(const QdSheet *sheet, uint32_t number, int64_t now);

/// For a picture with `milliseconds`.
QdFrameAt qd_picture_frame_at(const QdPicture *picture, int64_t now);
