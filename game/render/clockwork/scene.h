#pragma once

#include "backdrop.h"
#include "effects.h"
#include "games/clockwork/state.h"
#include "limbs.h"
#include "renderer.h"

typedef struct {
    const QdSession *session;
    const QdLevel *level;
    const QdClockworkState *state;
    QdEffects *effects;

    /// Where the camera looks, now and a tick ago; how far ahead of the hero; and the height that it keeps
    /// to.
    QdVector focus, previous_focus;
    double lead, floor;

    /// Above 0 the hero is squashed, and below it stretched.
    double squash;
    int32_t fall_speed;
} QdClockworkScene;

static inline QdVector qd_clockwork_vector(QdPoint place)
{
    return (QdVector){(double)place.x / QD_CLOCKWORK_CELL, (double)place.y / QD_CLOCKWORK_CELL};
}

QdScene *qd_clockwork_scene_new(const QdSession *session, const QdAudience *audience);
void qd_clockwork_scene_free(QdScene *opaque);
void qd_clockwork_scene_observe(QdScene *opaque);
