#pragma once

#include "games/woods/state.h"

/// Works towards the routes for the terrain and the roses as they are now, settling `budget` cells of each
/// field.
void qd_woods_update_routes(QdWoodsState *state, size_t budget);

/// A finished field from every living rose.
QdField *qd_woods_field_to_roses(const QdWoodsState *state, const QdCosts *costs);

/// The field that a creature follows from a cell to the roses.
const QdField *qd_woods_field_for(const QdWoodsState *state, QdEnemyKind kind, QdPoint cell);
