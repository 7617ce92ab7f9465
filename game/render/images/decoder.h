#pragma once

#include "base/geometry.h"

/// Decodes pictures that came from outside, in a child process with limits (base/child.h).

enum {
    QD_MAX_DECODE_SECONDS = 1,   ///< Of processor time, on top of qd_decode_fair_time().
    QD_MAX_DECODE_MIB = 256,     ///< On top of the picture itself.
    QD_MAX_OVERTIME_SECONDS = 2, ///< For all the files of a level.
    QD_MAX_EMBEDDED_SIDE = 4096,
};

typedef enum {
    QD_IMAGE_PNG,
    QD_IMAGE_JPEG,
    QD_IMAGE_GIF,
    QD_IMAGE_BMP,
    QD_IMAGE_SVG,
} QdImageFormat;

typedef enum {
    QD_DECODED,
    QD_DECODE_DAMAGED,
    QD_DECODE_OVERSIZED, ///< For an SVG, also when a picture inside it is.
    QD_DECODE_TOO_COSTLY,
    QD_DECODE_NOT_TRIED, ///< No fault of the file's: the child could not be started.
} QdDecodeStatus;

typedef struct {
    QdImageFormat format;
    int32_t svg_side;   ///< The longer side to draw an SVG at; 0 for its own size.
    int64_t max_pixels; ///< A larger picture is not decoded.
} QdDecodeRequest;

typedef struct {
    QdDecodeStatus status;
    bool has_links;         ///< An SVG refers to other files, which are never read.
    bool has_unread_images; ///< An SVG embeds an image that is damaged, or in another format.
    QdPoint size;
    int64_t overtime; ///< The microseconds that it took beyond its fair time.
} QdDecodeReport;

/// The microseconds that a sound picture of that size may take on a slow computer.
static inline int64_t qd_decode_fair_time(int64_t pixels)
{
    return 10000 + pixels / 16;
}

static inline bool qd_decode_has_time_left(int64_t overtime)
{
    return overtime < (int64_t)QD_MAX_OVERTIME_SECONDS * G_USEC_PER_SEC;
}

/// The child is the program itself, started again, so every program that draws calls this first in main(). In
/// the child it never returns.
void qd_decoder_init(void);

/// Blocks, and may be called from any thread. Returns rows of Cairo's ARGB32 pixels, or NULL.
GBytes *qd_decode(GBytes *file, const QdDecodeRequest *request, QdDecodeReport *report);
