#pragma once

#include "workshop-model.h"

#include <adwaita.h>

/// What is chosen in the Animate tab. Any of it may be out of range after a change, until qd_rig_settle().
typedef struct {
    QdWorkshopModel *model;
    int32_t animation; ///< -1 for the limbs as they are declared.
    int32_t frame, limb;
    int32_t state, box;
    bool edits_boxes;
} QdRig;

typedef enum {
    QD_BOX_BODY,
    QD_BOX_PASSIVE, ///< A block's `touch` is one.
    QD_BOX_ACTIVE,
} QdBoxKind;

/// From the body's top left corner.
typedef struct {
    const char *name;
    QdBoxKind kind;
    QdRect area;
    QdSpan span;
} QdRigBox;

static inline const QdDefinition *qd_rig_definition(const QdRig *rig)
{
    return qd_workshop_model_subject(rig->model)->definition;
}

void qd_rig_settle(QdRig *rig);

/// NULL at rest.
const QdAnimation *qd_rig_animation(const QdRig *rig);
const QdAnimationFrame *qd_rig_pose(const QdRig *rig);

/// The body and the chosen state's areas (QdRigBox).
GArray *qd_rig_boxes(const QdRig *rig);

/// Each rewrites the script. Changes with the same `topic`, which may be NULL, are one step of history.
void qd_rig_set_limb(const QdRig *rig, const QdLimb *limb, const char *topic);
void qd_rig_set_box(const QdRig *rig, QdRect area, const char *topic);
void qd_rig_set_frames(const QdRig *rig, const GArray *frames, const char *topic);

/// The canvas on which limbs and boxes are dragged. It calls `chosen` when a click has chosen another.
GtkWidget *qd_rig_canvas_new(QdRig *rig, void (*chosen)(void *data), void *data);
