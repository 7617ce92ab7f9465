#pragma once

#include "games/clockwork/solver/compass.h"
#include "games/clockwork/solver/track.h"

/// A quicker and plainer run along the way that a winning one takes; or that run itself, if none is found
/// within `max_work` (see base/work.h). It aims the compass as it needs.
QdTrack *qd_track_tidy(const QdClockworkState *start, QdCompass *compass, const QdTrack *track,
                       int64_t max_work);
