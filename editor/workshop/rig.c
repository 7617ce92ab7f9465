#include "rig.h"

#include "base/i18n.h"
#include "script/rewrite.h"

void qd_rig_settle(QdRig *rig)
{
    const QdDefinition *definition = qd_rig_definition(rig);
    rig->animation = MIN(rig->animation, (int32_t)definition->animations->len - 1);
    rig->frame =
        rig->animation >= 0 ? CLAMP(rig->frame, 0, (int32_t)qd_rig_animation(rig)->frames->len - 1) : 0;
    rig->limb = MIN(MAX(rig->limb, 0), (int32_t)definition->n_limbs - 1);
    rig->state = MIN(rig->state, (int32_t)definition->states->len - 1);
    g_autoptr(GArray) boxes = qd_rig_boxes(rig);
    rig->box = MIN(rig->box, (int32_t)boxes->len - 1);
}

const QdAnimation *qd_rig_animation(const QdRig *rig)
{
    return rig->animation >= 0
               ? &g_array_index(qd_rig_definition(rig)->animations, QdAnimation, rig->animation)
               : NULL;
}

const QdAnimationFrame *qd_rig_pose(const QdRig *rig)
{
    return rig->animation >= 0 ? &g_array_index(qd_rig_animation(rig)->frames, QdAnimationFrame, rig->frame)
                               : &qd_rig_definition(rig)->rest;
}

GArray *qd_rig_boxes(const QdRig *rig)
{
    const QdDefinition *definition = qd_rig_definition(rig);
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(QdRigBox));
    const QdRigBox first =
        definition->is_block
            ? (QdRigBox){"touch", QD_BOX_PASSIVE, definition->touch, definition->touch_span}
            : (QdRigBox){"body", QD_BOX_BODY, {0, 0, definition->size.x, definition->size.y}};
    g_array_append_val(boxes, first);
    const GArray *areas = g_array_index(definition->states, QdScriptState, rig->state).areas;
    for (guint i = 0; i < areas->len; i++) {
        const QdArea *area = &g_array_index(areas, QdArea, i);
        const QdRigBox box = {area->name, area->is_active ? QD_BOX_ACTIVE : QD_BOX_PASSIVE, area->box,
                              area->span};
        g_array_append_val(boxes, box);
    }
    return boxes;
}

static void rewrite(const QdRig *rig, char *text, const char *label, const char *topic)
{
    g_autofree char *whole =
        topic != NULL ? g_strdup_printf("%s %s %d %d %d %d %d", topic, qd_rig_definition(rig)->name,
                                        rig->animation, rig->frame, rig->limb, rig->state, rig->box)
                      : NULL;
    qd_workshop_model_rewrite(rig->model, text, label, whole);
}

void qd_rig_set_frames(const QdRig *rig, const GArray *frames, const char *topic)
{
    rewrite(rig,
            qd_rewrite_frames(qd_workshop_model_subject(rig->model)->text, qd_rig_definition(rig),
                              qd_rig_animation(rig), frames),
            C_("edit", "Change an animation"), topic);
}

void qd_rig_set_limb(const QdRig *rig, const QdLimb *limb, const char *topic)
{
    if (rig->animation < 0) {
        rewrite(rig,
                qd_rewrite_limb(qd_workshop_model_subject(rig->model)->text, qd_rig_definition(rig),
                                (size_t)rig->limb, limb),
                C_("edit", "Change a limb"), topic);
        return;
    }
    g_autoptr(GArray) frames = g_array_copy(qd_rig_animation(rig)->frames);
    g_array_index(frames, QdAnimationFrame, rig->frame).limbs[rig->limb] = *limb;
    qd_rig_set_frames(rig, frames, topic);
}

void qd_rig_set_box(const QdRig *rig, QdRect area, const char *topic)
{
    g_autoptr(GArray) boxes = qd_rig_boxes(rig);
    const QdRigBox *box = &g_array_index(boxes, QdRigBox, rig->box);
    const char *text = qd_workshop_model_subject(rig->model)->text;
    if (!qd_rect_equal(area, box->area))
        rewrite(rig,
                box->kind == QD_BOX_BODY
                    ? qd_rewrite_body(text, qd_rig_definition(rig), (QdPoint){area.width, area.height})
                    : qd_rewrite_box(text, qd_rig_definition(rig), box->span, area),
                C_("edit", "Change an area"), topic);
}
