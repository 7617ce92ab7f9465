#pragma once

#include "level/level.h"

#include <gio/gio.h>

/// The types that a level may use. In a game with scripts they are the level's own affair.

/// NULL past the last.
const QdObjectType *qd_level_object_type(const QdLevel *level, size_t index);

#define QD_FOR_OBJECT_TYPES(name, level)                                                                     \
    for (size_t name##_index = 0; qd_level_object_type(level, name##_index) != NULL; name##_index++)         \
        for (const QdObjectType *(name) = qd_level_object_type(level, name##_index); (name) != NULL;         \
             (name) = NULL)

/// Names match in any letter case. The errors suggest a name.
const QdObjectType *qd_level_find_object_type(const QdLevel *level, const char *name, GError **error);
const QdBlockType *qd_level_find_block_type(const QdLevel *level, const char *name, GError **error);

/// For QdSchema.declare. Blocks and objects move to the types of the same names, keeping the values that
/// still suit, and follow a type that was renamed. Fails, changing nothing, when one that is in use would be
/// left without a type.
bool qd_level_set_types(QdLevel *level, const QdTypeSet *types, GError **error);

/// Adds a script, replaces the one of that name, or with NULL text removes it. Fails in the same way, and for
/// a script with errors.
bool qd_level_set_script(QdLevel *level, const char *name, const char *text, QdProblems *problems);

/// NULL when there is none. A script with mistakes may be kept as unfinished, beside the one of its name that
/// plays.
const QdScript *qd_level_script(const QdLevel *level, const char *name, bool unfinished);

/// Stores a text without looking at it, and leaves the level's types as they are. False when there is no
/// room.
bool qd_level_put_script(QdLevel *level, const char *name, const char *text, bool unfinished);

enum {
    QD_MAX_SCRIPT_KIB = 256
};

/// The same with a file's name and text.
bool qd_level_load_script(QdLevel *level, GFile *file, QdProblems *problems);

/// Gives `level` the scripts of `source` whose names it lacks, with their pictures, if it can take them.
void qd_level_adopt_scripts(QdLevel *level, const QdLevel *source);

/// These keep the values that suit the new type.
void qd_block_set_type(QdBlock *block, const QdBlockType *type);
void qd_object_set_type(QdObject *object, const QdObjectType *type);

/// Says that a change would take away something that the level uses. Returns false.
bool qd_fail_in_use(const char *name, GError **error);

/// Moves an object from another level to this one's type of the same name. False when it has none.
bool qd_object_adapt(QdObject *object, const QdLevel *level);

/// `line` is where the text begins in its file.
void qd_script_set_text(QdScript *script, const char *text, int32_t line);

/// Before a picture loses a frame: blocks and scripts that name a later one go on showing it, under its new
/// number.
void qd_level_forget_frame(QdLevel *level, const char *picture, int32_t frame);
