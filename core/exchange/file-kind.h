#pragma once

#include <gio/gio.h>

typedef enum {
    QD_FILE_LEVEL, ///< Or anything else, since the level reader best says what is wrong with it.
    QD_FILE_REPLAY,
    QD_FILE_PACK,
    QD_FILE_PROJECT,
    QD_FILE_SHARED, ///< Any picture, or a text with a shared level in it.
} QdFileKind;

/// By its contents, whatever its name. A pipe is left unread, and taken for a level.
QdFileKind qd_file_kind(GFile *file);
QdFileKind qd_contents_kind(GBytes *contents);
