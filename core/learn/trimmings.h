#pragma once

#include "learn/example.h"

/// Adds the rules for the example's tiles that stand in for no block, such as grass on a floor or pebbles on
/// the ground. `covered` has the symbols of the blocks whose tiles are not of those.
void qd_learn_trimmings(QdExample *example, const GArray *covered);
