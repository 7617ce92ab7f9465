#pragma once

#include "backdrop.h"
#include "effects.h"
#include "games/clockwork/state.h"
#include "limbs.h"
#include "renderer.h"

typedef struct {
    double amount; ///< Above 0 a hero is squashed, and below it stretched.
    int32_t fall_speed;
} QdSquash;

typedef struct {
    const QdSession *session;
    const QdLevel *level; ///< The room in play.
    const QdClockworkState *state;
    QdEffects *effects;

    const QdSession *ghost; ///< Or NULL.

    QdView view, previous_view; ///< The rules' camera, now and a tick ago.
    int32_t cuts;
    double strictness; ///< From 0 to 1: how much the window must show the whole width of the view.

    QdSquash squashes[QD_MAX_HEROES];
} QdClockworkScene;

static inline QdVector qd_clockwork_vector(QdPoint place)
{
    return (QdVector){(double)place.x / QD_CLOCKWORK_CELL, (double)place.y / QD_CLOCKWORK_CELL};
}

QdScene *qd_clockwork_scene_new(const QdSession *session, const QdAudience *audience);
void qd_clockwork_scene_free(QdScene *opaque);
void qd_clockwork_scene_observe(QdScene *opaque);
