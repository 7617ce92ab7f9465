#pragma once

#include "learn/example.h"

/// Where an example ends, and which blocks it dresses. Its tiles alone do not say which of the cells without
/// one were left bare on purpose.

/// With an empty `selection`, the example is all of the tiles. Sets its cells, and returns the symbols of the
/// blocks that it covers.
GArray *qd_example_survey(QdExample *example, QdRect tiles, const QdMask *selection);
