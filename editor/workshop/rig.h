#pragma once

#include "workshop-model.h"

/// What is chosen in the Animate tab, kept in range as the subject changes. It emits "changed" after a change
/// to either, and has the read-only property "edits-boxes".
#define QD_TYPE_RIG (qd_rig_get_type())
G_DECLARE_FINAL_TYPE(QdRig, qd_rig, QD, RIG, GObject)

typedef struct {
    int32_t animation; ///< -1 for the limbs as they are declared.
    int32_t frame;
    int32_t limb; ///< -1 when there are none.
    int32_t state, box;
    bool edits_boxes; ///< Otherwise limbs.
} QdRigSelection;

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

/// The model must have a subject.
QdRig *qd_rig_new(QdWorkshopModel *model);
QdWorkshopModel *qd_rig_model(const QdRig *self);
const QdDefinition *qd_rig_definition(const QdRig *self);
const QdRigSelection *qd_rig_selection(const QdRig *self);

/// Choosing an animation also chooses the first state that shows it.
void qd_rig_select_animation(QdRig *self, int32_t index);
void qd_rig_select_frame(QdRig *self, int32_t index);
void qd_rig_select_limb(QdRig *self, int32_t index);
void qd_rig_select_state(QdRig *self, int32_t index);
void qd_rig_select_box(QdRig *self, int32_t index);

/// NULL at rest.
const QdAnimation *qd_rig_animation(const QdRig *self);
const QdAnimationFrame *qd_rig_pose(const QdRig *self);

/// The body and the chosen state's areas (QdRigBox).
GArray *qd_rig_boxes(const QdRig *self);

/// Each rewrites the script. Changes with the same `topic`, which may be NULL, are one step of history.
void qd_rig_set_limb(const QdRig *self, const QdLimb *limb, const char *topic);
void qd_rig_set_box(const QdRig *self, QdRect area, const char *topic);
void qd_rig_set_frames(const QdRig *self, const GArray *frames, const char *topic);

/// Both rewrite the script, and choose what they have added. The animation is for the chosen state.
void qd_rig_add_animation(QdRig *self);
void qd_rig_add_limb(QdRig *self, const char *picture);
