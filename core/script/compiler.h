#pragma once

#include "level/level.h"
#include "script/program.h"

/// The built-in scripts of the level's game, and then the level's own, whose definitions replace any earlier
/// ones of the same name. A definition with an error is kept as far as it was read, so a program with errors
/// has its types but must not be run. `problems` may be NULL.
///
/// A level holds the program that gave it its types, so this compiles only when the scripts have changed
/// since, or there are problems to report.
QdProgram *qd_level_program(const QdLevel *level, QdProblems *problems);

/// Whether two levels have the same scripts in play, so that a test room need not start again.
bool qd_level_programs_equal(const QdLevel *a, const QdLevel *b);

/// The QdSchema.declare of every game with scripts.
bool qd_level_declare_types(QdLevel *level, const QdLevel *model, QdProblems *faults, GError **error);
