#pragma once

#include "level/level.h"

/// What depends on a script. Scripts are searched for words, so a mention in a comment counts too: the
/// answers may keep a script that could go, and never the reverse.

/// Whether a script's text names something that the script called `other` defines in this level, and
/// that `elsewhere` has no definition of.
bool qd_script_depends_on(const QdLevel *level, const QdScript *script, const char *other,
                          const QdLevel *elsewhere);

/// The name of the script that defines a type, interned; NULL for a built-in type.
const char *qd_level_script_of_type(const QdLevel *level, const char *type, bool is_block);

/// The QdSchema functions of these names, for every game with scripts.
bool qd_level_needs_script(const QdLevel *level, const char *name);
void qd_level_drop_unnamed_scripts(QdLevel *level);
