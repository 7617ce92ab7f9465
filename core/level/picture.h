#pragma once

#include "level/level.h"

#include <gio/gio.h>

/// A level's own pictures, for its blocks and its scripts' limbs. One is a PNG or SVG file beside the level,
/// pixels that the level holds, or tiles of a sheet. A reference is `NAME`, or `NAME:FRAME` from frame 1; one
/// with a slash, such as `woods/rose`, is a built-in drawing.

enum {
    QD_MAX_PIXEL_SIDE = 64,
    QD_MAX_PICTURE_FRAMES = 32,
    QD_MAX_COLOURS = 62,
    QD_LONGEST_PICTURE_NAME = 40,
};

/// Frames of pixels, one under the other. A pixel is 0 for nothing, or 0xffRRGGBB.
typedef struct {
    int32_t width, height, frames;
    uint32_t pixels[];
} QdPixels;

QdPixels *qd_pixels_new(int32_t width, int32_t height, int32_t frames);

static inline size_t qd_pixels_in_frame(const QdPixels *pixels)
{
    return (size_t)pixels->width * (size_t)pixels->height;
}

/// A copy with a frame repeated at the end, or taken out.
QdPixels *qd_pixels_repeat_frame(const QdPixels *old, int32_t frame);
QdPixels *qd_pixels_drop_frame(const QdPixels *old, int32_t frame);

/// NULL for a picture that is a file.
const QdPixels *qd_picture_pixels(const QdPicture *picture);

/// Fails, changing nothing, when they have too many colours.
bool qd_picture_set_pixels(QdPicture *picture, const QdPixels *pixels, GError **error);

/// Makes the pixels from the picture's rows and colours. `row` gets the index of a row that is at fault.
bool qd_picture_read_rows(QdPicture *picture, int32_t *row, GError **error);

/// Of a picture that is cut from a sheet: the top left tile (uint32_t) of each frame.
const GArray *qd_picture_tiles(const QdPicture *picture);

/// Makes it such a picture, whose frames are `span` tiles across and down.
void qd_picture_set_tiles(QdPicture *picture, const uint32_t *tiles, size_t count, QdPoint span);

int32_t qd_picture_count_frames(const QdPicture *picture);

/// The width and height of a frame in its own pixels; 0 by 0 when only a decoder could tell.
QdPoint qd_picture_shape(const QdPicture *picture, const QdLevel *level);

/// Its `milliseconds`, as uint32_t.
const GArray *qd_picture_times(const QdPicture *picture);

bool qd_picture_name_is_valid(const char *name);

/// A name like `wanted` that no picture of the level has.
char *qd_level_free_picture_name(const QdLevel *level, const char *wanted);

/// NULL when there is none. `frame`, which may be NULL, gets the frame's index.
const QdPicture *qd_level_picture(const QdLevel *level, const char *reference, int32_t *frame);

static inline bool qd_picture_is_built_in(const char *reference)
{
    return strchr(reference, '/') != NULL;
}

/// The built-in drawings' names, such as "woods/rose", in order. The program hands them in once, and keeps
/// them.
void qd_drawings_install(const GPtrArray *names);
const GPtrArray *qd_drawings_list(void);
bool qd_drawing_exists(const char *name);

/// Warns when a reference leads nowhere.
void qd_level_check_reference(const QdLevel *level, const char *reference, int32_t line,
                              QdProblems *problems);

/// Gives a level another's picture, unless it has the like already. Returns its name there, which is
/// borrowed; NULL when there is no room.
const char *qd_level_adopt_picture(QdLevel *level, const QdPicture *picture);

/// A copy of one level's picture for another, which gains the sheets that it is cut from.
QdPicture *qd_picture_bring_sheets(const QdPicture *picture, QdLevel *level, const QdLevel *source);

/// One level's reference as another has it, which gains the picture. NULL when there is none, or no room.
char *qd_level_bring_picture(QdLevel *level, const QdLevel *source, const char *reference);

/// A block's `picture`, or a script's text, with each reference replaced by what `change` makes of it; NULL
/// from that keeps it.
typedef char *(*QdReferenceChange)(const char *reference, void *data);
char *qd_item_change_references(const QdItem *item, QdReferenceChange change, void *data);
const QdProperty *qd_item_references(const QdItem *item);

/// Adopts the pictures that a block's `picture`, or a script, refers to, and makes it use their new names.
void qd_item_bring_pictures(QdItem *item, QdLevel *level, const QdLevel *source);
