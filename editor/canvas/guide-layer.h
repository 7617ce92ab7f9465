#pragma once

#include "edit/workbench.h"
#include "guides.h"
#include "sim/debug-interface.h"

/// Draws what a game has to say about a level that is being edited: its guides, and what a probe finds. Both
/// come from a survey of the level, which is kept until the level changes. It starts zeroed.
typedef struct {
    QdLevel *surveyed;
    QdSurvey *survey;
    uint32_t probe_serial;
    int64_t probed_at; ///< Monotonic time, from which a probe is animated.
} QdGuideLayer;

void qd_guide_layer_clear(QdGuideLayer *self);

/// `pointed` is the pointer's cell, or NULL. Returns whether an animation needs another frame.
bool qd_guide_layer_draw(QdGuideLayer *self, QdWorkbench *bench, const QdFrame *frame, const QdCamera *camera,
                         const QdPoint *pointed);

/// NULL unless `tool` is a probe that the level's game has.
const QdProbeKind *qd_guide_layer_probe(const QdLevel *level, QdTool tool);
