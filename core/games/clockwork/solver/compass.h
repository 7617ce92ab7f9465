#pragma once

#include "games/clockwork/solver/situation.h"

/// How far each cell of each room is from the nearest of some targets: round the walls and through the
/// passages, with height above the ground counted dearer. It knows no moves, so it only steers a search.
typedef struct QdCompass QdCompass;

enum {
    QD_FAR_AWAY = 100000
};

QdCompass *qd_compass_new(const QdClockworkState *start);
void qd_compass_free(QdCompass *compass);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdCompass, qd_compass_free)

/// Takes QdSpot.
void qd_compass_aim(QdCompass *compass, const GArray *targets);

/// In cells, or QD_FAR_AWAY.
int32_t qd_compass_distance(const QdCompass *compass, QdSpot spot);

/// Whether a hero could ever be in a cell, which may lie outside its room.
bool qd_compass_is_open(const QdCompass *compass, QdSpot spot);
