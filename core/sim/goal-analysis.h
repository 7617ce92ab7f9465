#pragma once

#include "script/runtime.h"
#include "sim/analysis.h"

/// A bit for each of a level's goals that some seats have met. The runtime may be NULL.
uint32_t qd_goals_met_by(const QdRuntime *runtime, uint32_t seats);

/// Warns of each goal that no game met, given all those that some game did.
void qd_analysis_note_goals(QdAnalysis *analysis, const QdLevel *level, uint32_t met);
