#pragma once

#include "level/level.h"

/// Adds what is wrong with a level, in any game and in its own. Returns whether it can be played.
bool qd_level_check(const QdLevel *level, QdProblems *problems);

/// The same, and quicker, for a caller that will show only the errors.
bool qd_level_is_playable(const QdLevel *level, QdProblems *problems);

/// The part of that which concerns sheets, pictures and the files of sounds.
void qd_level_check_pictures(const QdLevel *level, QdProblems *problems);

/// An error or a warning about an object, with its line, cell and key.
QdProblem *qd_problem_about(QdProblem *problem, const QdObject *object);

/// Offers a remedy for a problem. `label` is translated.
void qd_problem_offer(QdProblem *problem, QdFix fix, const char *label);

/// Makes a cell play as a block, adding an obstacle when one already covers it.
void qd_level_force_cell(QdLevel *level, QdPoint cell, gunichar symbol);

/// A QdFix that clears the problem's place.
void qd_fix_clear_place(QdLevel *level, const QdProblem *problem);
