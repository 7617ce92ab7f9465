#pragma once

#include "scene.h"

/// Lines over the level, for the game and the editor alike.

/// Each gate's route; `open` stands in for the state's own open field, and may be NULL.
void qd_woods_draw_routes(const QdWoodsState *state, const QdField *open, const QdFrame *frame,
                          const QdCamera *camera, double alpha);

void qd_woods_draw_flight(const QdWoodsTerrain *terrain, QdMissile missile, int32_t reach,
                          const QdFrame *frame, const QdCamera *camera);
void qd_woods_draw_field_of_fire(const QdWoodsState *state, QdAllyKind kind, int32_t rank, QdPoint cell,
                                 const QdFrame *frame, const QdCamera *camera);
