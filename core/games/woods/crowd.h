#pragma once

#include "games/woods/state.h"

/// A spatial index of the enemies: a coarse grid with a linked list for each square.

/// How many squares there are.
size_t qd_woods_crowd_size(const QdWoodsState *state);

/// Files the enemies by where they are. Unfiling goes by their `previous` places, and must come before any is
/// removed.
void qd_woods_file_crowd(QdWoodsState *state);
void qd_woods_unfile_crowd(QdWoodsState *state);

/// Now and then puts a large crowd, and many shots, in the order of their places.
void qd_woods_sort_crowd(QdWoodsState *state);

/// Lists up to `max` living enemies whose centres are in an area.
size_t qd_woods_enemies_in(const QdWoodsState *state, QdRect area, QdEnemy **found, size_t max);
