#pragma once

#include "level/level.h"

/// Messages name things as files and scripts do. These give them the labels that the palette and the forms
/// show.

/// `subject` is the object that the message is about, or NULL. The result has the language's quotation marks.
char *qd_level_reword(const QdLevel *level, const char *message, const QdObject *subject);

/// Gives their wording to the problems from `first` on. One in a script keeps the script's words.
void qd_level_reword_problems(const QdLevel *level, QdProblems *problems, size_t first);
