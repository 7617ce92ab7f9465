#pragma once

#include "camera.h"
#include "level/level.h"

/// What a game draws over its level in the editor, worked out with its real rules.

typedef struct QdFrame QdFrame;

/// What has been worked out for one snapshot of a level, which need not be playable.
typedef struct QdSurvey QdSurvey;

typedef struct {
    QdSurvey *(*survey_new)(const QdLevel *level);
    void (*survey_free)(QdSurvey *survey);
    /// Always shown. `pointer` is the cell under the pointer, or NULL.
    void (*draw)(QdSurvey *survey, const QdFrame *frame, const QdCamera *camera, const QdPoint *pointer);

    /// In a game with probes: shows what the one at an index of its debug interface finds for a drag between
    /// two places, in sixteenths, which began or last moved `frame->seconds` ago. It returns whether its
    /// picture is still moving.
    bool (*probe)(QdSurvey *survey, size_t index, const QdFrame *frame, const QdCamera *camera, QdPoint from,
                  QdPoint to);
} QdGuides;
