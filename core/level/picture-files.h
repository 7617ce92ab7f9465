#pragma once

#include "base/output.h"
#include "level/level.h"

#include <gio/gio.h>

/// The files of a level's sheets and pictures: reading them, judging them by their headers, and placing them
/// beside a saved level. Nothing here decodes one. The files of sounds are read and placed with them.

enum {
    QD_MAX_SHEET_SIDE = 8192,
    QD_MAX_PICTURE_SIDE = 2048, ///< Of a PNG file, as is the next.
    QD_MAX_PICTURE_MIB = 8,
    QD_MAX_SVG_MIB = 2,
    /// An SVG picture is decoded once, with its longer side at this many pixels.
    QD_SVG_SIDE = 512,
    /// Of all a level's sheets and pictures. A large real tileset has two million pixels.
    QD_PIXEL_BUDGET = 100000000,
};

/// Once this much is read, further files of the level count as missing.
#define QD_MAX_PICTURE_FILES_SIZE ((size_t)128 << 20)

/// Gives a sheet, a picture or a sound the bytes of its file, which it takes and which may be NULL.
void qd_picture_set_file(QdPicture *picture, GBytes *bytes, const char *origin);

/// The same for a file that many may name, whose bytes it does not take. `forms`, a table of plain pointers,
/// remembers how each was judged; the bytes must live as long as it is used.
void qd_picture_share_file(QdPicture *picture, GBytes *bytes, const char *origin, GHashTable *forms);

/// Whether its header allows it to be drawn.
static inline bool qd_picture_is_drawable(const QdPicture *picture)
{
    const QdPictureForm form = picture->form;
    return (form == QD_PICTURE_PNG || form == QD_PICTURE_SVG || form == QD_PICTURE_PIXELS) &&
           !picture->is_over_budget;
}

/// Marks the sheets and pictures that no longer fit QD_PIXEL_BUDGET, in the order of the file. Whatever
/// changes them must call this before the level is drawn.
void qd_level_budget_pictures(QdLevel *level);

/// Warns of files that are missing, damaged or oversized. Passing the budget has the severity that is given.
void qd_level_check_picture_files(const QdLevel *level, QdSeverity over_budget, QdProblems *problems);

/// The warning, if any, for one of them.
void qd_picture_check_file(const QdPicture *picture, QdProblems *problems);

/// The warning for a picture that is neither PNG nor SVG.
void qd_picture_warn_damaged(const QdPicture *picture, QdProblems *problems);

/// Reads each file once, however many levels name it, and all of them only up to a limit.
typedef struct {
    GFile *root; ///< Nothing outside this folder is read.
    GHashTable *read, *forms;
    size_t room;
} QdPictureLoader;

QdPictureLoader qd_picture_loader_new(GFile *root, size_t room);
void qd_picture_loader_clear(QdPictureLoader *loader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdPictureLoader, qd_picture_loader_clear)

/// Reads the level's own files that are not read yet, which are named from `folder`. One that is missing or
/// out of reach is left NULL.
void qd_picture_loader_load(QdPictureLoader *loader, QdLevel *level, GFile *folder);

/// The same for a level on its own, which reads nothing outside its folder.
void qd_level_load_pictures(QdLevel *level, GFile *folder);

/// Whether two snapshots hold the very same sheets, pictures and sounds.
bool qd_level_has_same_files(const QdLevel *a, const QdLevel *b);

/// Adds the level's own files to an output as companions, and points the level at the places that they get.
/// `folder` is where the level goes, relative to the output's folder.
void qd_level_place_pictures(QdLevel *level, QdOutput *output, const char *folder);

/// The size that a PNG file's header gives; 0 by 0 for NULL or any other file.
QdPoint qd_png_size(GBytes *file);

/// The last part of a path, ending in .png.
char *qd_png_name_for(const char *path);
