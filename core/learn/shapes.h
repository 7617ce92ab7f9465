#pragma once

#include "learn/example.h"
#include "learn/learn.h"

/// Adds the rules that dress a block which the example covers, and notes in `learnt` what it missed.
/// `covered` has the symbols of all such blocks.
void qd_learn_shapes(QdExample *example, gunichar symbol, const GArray *covered, QdLearnt *learnt);
