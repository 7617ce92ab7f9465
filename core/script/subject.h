#pragma once

#include "level/level.h"
#include "script/program.h"

/// One object type or block of a level, opened to be changed. A built-in one is opened as a copy, which takes
/// its place in the level with the first change.
typedef struct {
    QdLevel *level; ///< With that copy.
    QdProgram *program;
    const QdDefinition *definition;
    const char *script; ///< The name of its script.
    const char *text;   ///< What the definition was compiled from.
    const char *typed;  ///< The same, or the script's unfinished changes.
    bool is_built_in;
    bool is_sound; ///< The level's scripts have no mistakes, so it can be played and its text rewritten.
} QdSubject;

/// NULL when the level has no such type.
QdSubject *qd_subject_open(const QdLevel *level, const char *name, bool is_block);

/// The first type that a script defines, or NULL.
QdSubject *qd_subject_open_script(const QdLevel *level, const char *script);
void qd_subject_free(QdSubject *subject);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSubject, qd_subject_free)

/// The own block whose behaviour it is, or NULL. It accepts NULL.
const QdBlock *qd_subject_block(const QdSubject *subject);

/// Those of the level's game. The list ends with a NULL name.
const QdTemplate *qd_level_templates(const QdLevel *level);

/// What scripts could call a type with this title; `fallback` if it has no letter that a name may have.
char *qd_type_name_for(const char *title, const char *fallback);

/// The same, but one that no type of the level has; and a free name for the script of such a type.
char *qd_level_free_type_name(const QdLevel *level, const char *title);
char *qd_level_free_script_name(const QdLevel *level, const char *type);

/// Both add a new type with a script of its own, and return its name, which is made from the title. NULL with
/// the reasons. A block's is the behaviour of a new own block.
const char *qd_level_add_from_template(QdLevel *level, const QdTemplate *template, const char *title,
                                       QdProblems *problems);
const char *qd_level_add_copy_of(QdLevel *level, const QdSubject *model, const char *title,
                                 QdProblems *problems);
