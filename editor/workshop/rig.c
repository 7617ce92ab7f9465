#include "rig.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "script/rewrite.h"

struct _QdRig {
    GObject parent;
    QdWorkshopModel *model;
    QdName type; ///< That the selection is about.
    QdRigSelection selection;
};

G_DEFINE_FINAL_TYPE(QdRig, qd_rig, G_TYPE_OBJECT)

enum {
    PROP_EDITS_BOXES = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

QdWorkshopModel *qd_rig_model(const QdRig *self)
{
    return self->model;
}

const QdDefinition *qd_rig_definition(const QdRig *self)
{
    return qd_workshop_model_subject(self->model)->definition;
}

const QdRigSelection *qd_rig_selection(const QdRig *self)
{
    return &self->selection;
}

static void clamp_and_notify(QdRig *self)
{
    const QdDefinition *definition = qd_rig_definition(self);
    self->selection.animation = MIN(self->selection.animation, (int32_t)definition->animations->len - 1);
    self->selection.frame =
        self->selection.animation >= 0
            ? CLAMP(self->selection.frame, 0, (int32_t)qd_rig_animation(self)->frames->len - 1)
            : 0;
    self->selection.limb = MIN(MAX(self->selection.limb, 0), (int32_t)definition->n_limbs - 1);
    self->selection.state = MIN(self->selection.state, (int32_t)definition->states->len - 1);
    g_autoptr(GArray) boxes = qd_rig_boxes(self);
    self->selection.box = MIN(self->selection.box, (int32_t)boxes->len - 1);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_EDITS_BOXES]);
    g_signal_emit_by_name(self, "changed");
}

static void on_subject_changed(QdRig *self)
{
    const QdDefinition *definition = qd_rig_definition(self);
    if (definition->name != self->type)
        self->selection = (QdRigSelection){.animation = qd_definition_idle_animation(definition)};
    self->type = definition->name;
    clamp_and_notify(self);
}

static int32_t state_that_shows(const QdDefinition *definition, QdName animation, int32_t otherwise)
{
    for (guint state = 0; state < definition->states->len; state++) {
        const GArray *poses = g_array_index(definition->states, QdScriptState, state).poses;
        for (guint i = 0; i < poses->len; i++) {
            if (g_array_index(poses, QdPose, i).animation == animation)
                return (int32_t)state;
        }
    }
    return otherwise;
}

void qd_rig_select_animation(QdRig *self, int32_t index)
{
    g_assert(index < (int32_t)qd_rig_definition(self)->animations->len);
    self->selection.animation = index;
    self->selection.frame = 0;
    if (index >= 0)
        self->selection.state =
            state_that_shows(qd_rig_definition(self), qd_rig_animation(self)->name, self->selection.state);
    clamp_and_notify(self);
}

void qd_rig_select_frame(QdRig *self, int32_t index)
{
    self->selection.frame = index;
    clamp_and_notify(self);
}

void qd_rig_select_limb(QdRig *self, int32_t index)
{
    self->selection.limb = index;
    self->selection.edits_boxes = false;
    clamp_and_notify(self);
}

void qd_rig_select_state(QdRig *self, int32_t index)
{
    self->selection.state = index;
    clamp_and_notify(self);
}

void qd_rig_select_box(QdRig *self, int32_t index)
{
    self->selection.box = index;
    self->selection.edits_boxes = true;
    clamp_and_notify(self);
}

const QdAnimation *qd_rig_animation(const QdRig *self)
{
    return self->selection.animation >= 0
               ? &g_array_index(qd_rig_definition(self)->animations, QdAnimation, self->selection.animation)
               : NULL;
}

const QdAnimationFrame *qd_rig_pose(const QdRig *self)
{
    return self->selection.animation >= 0
               ? &g_array_index(qd_rig_animation(self)->frames, QdAnimationFrame, self->selection.frame)
               : &qd_rig_definition(self)->rest;
}

GArray *qd_rig_boxes(const QdRig *self)
{
    const QdDefinition *definition = qd_rig_definition(self);
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(QdRigBox));
    const QdRigBox first =
        definition->is_block
            ? (QdRigBox){"touch", QD_BOX_PASSIVE, definition->touch, definition->touch_span}
            : (QdRigBox){"body", QD_BOX_BODY, {0, 0, definition->size.x, definition->size.y}};
    g_array_append_val(boxes, first);
    const GArray *areas = g_array_index(definition->states, QdScriptState, self->selection.state).areas;
    for (guint i = 0; i < areas->len; i++) {
        const QdArea *area = &g_array_index(areas, QdArea, i);
        const QdRigBox box = {area->name, area->is_active ? QD_BOX_ACTIVE : QD_BOX_PASSIVE, area->box,
                              area->span};
        g_array_append_val(boxes, box);
    }
    return boxes;
}

static void rewrite(const QdRig *self, char *text, const char *label, const char *topic)
{
    g_autofree char *whole =
        topic != NULL ? g_strdup_printf("%s %s %d %d %d %d %d", topic, qd_rig_definition(self)->name,
                                        self->selection.animation, self->selection.frame,
                                        self->selection.limb, self->selection.state, self->selection.box)
                      : NULL;
    qd_workshop_model_rewrite(self->model, text, label, whole);
}

void qd_rig_set_frames(const QdRig *self, const GArray *frames, const char *topic)
{
    rewrite(self,
            qd_rewrite_frames(qd_workshop_model_subject(self->model)->text, qd_rig_definition(self),
                              qd_rig_animation(self), frames),
            C_("edit", "Change an animation"), topic);
}

void qd_rig_set_limb(const QdRig *self, const QdLimb *limb, const char *topic)
{
    if (self->selection.animation < 0) {
        rewrite(self,
                qd_rewrite_limb(qd_workshop_model_subject(self->model)->text, qd_rig_definition(self),
                                (size_t)self->selection.limb, limb),
                C_("edit", "Change a limb"), topic);
        return;
    }
    g_autoptr(GArray) frames = g_array_copy(qd_rig_animation(self)->frames);
    g_array_index(frames, QdAnimationFrame, self->selection.frame).limbs[self->selection.limb] = *limb;
    qd_rig_set_frames(self, frames, topic);
}

void qd_rig_set_box(const QdRig *self, QdRect area, const char *topic)
{
    g_autoptr(GArray) boxes = qd_rig_boxes(self);
    const QdRigBox *box = &g_array_index(boxes, QdRigBox, self->selection.box);
    const char *text = qd_workshop_model_subject(self->model)->text;
    if (!qd_rect_equal(area, box->area))
        rewrite(self,
                box->kind == QD_BOX_BODY
                    ? qd_rewrite_body(text, qd_rig_definition(self), (QdPoint){area.width, area.height})
                    : qd_rewrite_box(text, qd_rig_definition(self), box->span, area),
                C_("edit", "Change an area"), topic);
}

void qd_rig_add_animation(QdRig *self)
{
    const QdDefinition *definition = qd_rig_definition(self);
    const QdScriptState *state = &g_array_index(definition->states, QdScriptState, self->selection.state);
    g_autofree char *name = g_strdup(state->name);
    for (int number = 2; qd_definition_animation(definition, qd_intern(name)) >= 0; number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", state->name, number);
    }
    const int32_t index = (int32_t)definition->animations->len;
    rewrite(self,
            qd_rewrite_new_animation(qd_workshop_model_subject(self->model)->text, definition, state, name),
            C_("edit", "Add an animation"), NULL);
    self->selection.animation = index;
    clamp_and_notify(self);
}

void qd_rig_add_limb(QdRig *self, const char *picture)
{
    const QdDefinition *definition = qd_rig_definition(self);
    const size_t index = definition->n_limbs;
    const QdLimb limb = {qd_intern(picture), .tint = QD_NO_COLOUR};
    rewrite(self, qd_rewrite_limb(qd_workshop_model_subject(self->model)->text, definition, index, &limb),
            C_("edit", "Add a limb"), NULL);
    qd_rig_select_limb(self, (int32_t)index);
}

static void qd_rig_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdRig *self = QD_RIG(object);
    switch (id) {
    case PROP_EDITS_BOXES:
        g_value_set_boolean(value, self->selection.edits_boxes);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_rig_finalize(GObject *object)
{
    QdRig *self = QD_RIG(object);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(qd_rig_parent_class)->finalize(object);
}

static void qd_rig_class_init(QdRigClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_rig_finalize;
    G_OBJECT_CLASS(class)->get_property = qd_rig_get_property;
    properties[PROP_EDITS_BOXES] = g_param_spec_boolean("edits-boxes", NULL, NULL, FALSE, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    g_signal_new("changed", QD_TYPE_RIG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_rig_init(QdRig *self)
{
}

QdRig *qd_rig_new(QdWorkshopModel *model)
{
    QdRig *self = g_object_new(QD_TYPE_RIG, NULL);
    self->model = g_object_ref(model);
    g_signal_connect_object(model, "notify::subject", G_CALLBACK(on_subject_changed), self,
                            G_CONNECT_SWAPPED);
    // A refused change leaves the subject as it was, and the controls must go back to showing that.
    g_signal_connect_object(qd_workshop_model_workbench(model), "settled", G_CALLBACK(clamp_and_notify), self,
                            G_CONNECT_SWAPPED);
    on_subject_changed(self);
    return self;
}
