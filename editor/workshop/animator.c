#include "animator.h"

#include "base/i18n.h"
#include "limb-bar.h"
#include "limbs.h"
#include "panels/panel-heading.h"
#include "panels/panel-widgets.h"
#include "panels/picture-picker.h"
#include "rig-canvas.h"
#include "strip.h"
#include "timeline.h"

struct _QdAnimator {
    GtkBox parent;
    GtkWidget *controls, *states, *add_limb, *boxes_heading, *picture_note;
    QdStrip *animation_strip, *limb_strip, *box_strip;
    GListStore *animations, *limbs, *boxes;
    QdRigCanvas *canvas;
    QdLimbBar *limb_bar;
    QdFrameTimeline *timeline;
    QdRig *rig;
};

G_DEFINE_FINAL_TYPE(QdAnimator, qd_animator, GTK_TYPE_BOX)

void qd_animator_focus(QdAnimator *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_animation_chosen(QdAnimator *self, int index)
{
    qd_rig_select_animation(self->rig, index - 1);
}

static void on_limb_chosen(QdAnimator *self, int index)
{
    qd_animator_focus(self);
    qd_rig_select_limb(self->rig, index);
}

static void on_box_chosen(QdAnimator *self, int index)
{
    qd_animator_focus(self);
    qd_rig_select_box(self->rig, index);
}

static void on_state_selected(QdAnimator *self)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->states));
    if (index != GTK_INVALID_LIST_POSITION)
        qd_rig_select_state(self->rig, (int32_t)index);
}

static void on_add_animation(QdAnimator *self)
{
    qd_rig_add_animation(self->rig);
}

static void on_limb_picture(GtkWidget *self, const char *reference)
{
    qd_rig_add_limb(QD_ANIMATOR(self)->rig, reference);
}

static void on_add_limb(QdAnimator *self)
{
    qd_picture_picker_show(GTK_WIDGET(self), qd_workshop_model_workbench(qd_rig_model(self->rig)),
                           on_limb_picture);
}

static void list_animations(QdAnimator *self, const QdDefinition *definition)
{
    qd_strip_items_set(self->animations, 0, NULL, _("At rest"), NULL);
    for (guint i = 0; i < definition->animations->len; i++)
        qd_strip_items_set(self->animations, i + 1, NULL,
                           g_array_index(definition->animations, QdAnimation, i).name, NULL);
    qd_strip_items_truncate(self->animations, definition->animations->len + 1);
}

static void list_limbs(QdAnimator *self, const QdDefinition *definition)
{
    for (guint i = 0; i < definition->n_limbs; i++) {
        const QdLook look = {{qd_limb_sprite(qd_workshop_model_subject(qd_rig_model(self->rig))->level,
                                             &qd_rig_pose(self->rig)->limbs[i])}};
        qd_strip_items_set(self->limbs, i, &look, definition->limb_names[i], NULL);
    }
    qd_strip_items_truncate(self->limbs, (guint)definition->n_limbs);
    gtk_widget_set_sensitive(self->add_limb, definition->n_limbs < QD_MAX_LIMBS);
}

static void list_boxes(QdAnimator *self, const QdDefinition *definition)
{
    g_autoptr(GPtrArray) states = g_ptr_array_new();
    for (guint i = 0; i < definition->states->len; i++)
        g_ptr_array_add(states, (char *)g_array_index(definition->states, QdScriptState, i).name);
    g_signal_handlers_block_by_func(self->states, on_state_selected, self);
    qd_drop_down_show(self->states, states, (guint)qd_rig_selection(self->rig)->state);
    g_signal_handlers_unblock_by_func(self->states, on_state_selected, self);
    g_autoptr(GArray) boxes = qd_rig_boxes(self->rig);
    for (guint i = 0; i < boxes->len; i++) {
        const QdRigBox *box = &g_array_index(boxes, QdRigBox, i);
        // Translators: here and below, %s is an area's name.
        const char *format = box->kind == QD_BOX_ACTIVE ? _("%s (active)") : _("%s (passive)");
        g_autofree char *caption = g_strdup_printf(i == 0 ? "%s" : format, box->name);
        qd_strip_items_set(self->boxes, i, NULL, caption, NULL);
    }
    qd_strip_items_truncate(self->boxes, boxes->len);
}

static void update(QdAnimator *self)
{
    const QdDefinition *definition = qd_rig_definition(self->rig);
    const QdRigSelection *selection = qd_rig_selection(self->rig);
    const QdBlock *block = qd_subject_block(qd_workshop_model_subject(qd_rig_model(self->rig)));
    gtk_widget_set_visible(self->picture_note, block != NULL && qd_item_has(&block->item, &qd_prop_picture));
    list_animations(self, definition);
    list_limbs(self, definition);
    list_boxes(self, definition);
    qd_strip_select(self->animation_strip, selection->animation + 1);
    qd_strip_select(self->limb_strip, selection->edits_boxes ? -1 : selection->limb);
    qd_strip_select(self->box_strip, selection->edits_boxes ? selection->box : -1);
}

static void qd_animator_finalize(GObject *object)
{
    QdAnimator *self = QD_ANIMATOR(object);
    g_clear_object(&self->rig);
    G_OBJECT_CLASS(qd_animator_parent_class)->finalize(object);
}

static void qd_animator_class_init(QdAnimatorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_animator_finalize;
    g_type_ensure(QD_TYPE_FRAME_TIMELINE);
    g_type_ensure(QD_TYPE_LIMB_BAR);
    g_type_ensure(QD_TYPE_PANEL_HEADING);
    g_type_ensure(QD_TYPE_RIG_CANVAS);
    g_type_ensure(QD_TYPE_STRIP);
    g_type_ensure(QD_TYPE_STRIP_ITEM);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/workshop/animator.ui");
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, controls);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, states);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, add_limb);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, boxes_heading);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, picture_note);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, animation_strip);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, limb_strip);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, box_strip);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, animations);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, limbs);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, boxes);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, canvas);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, limb_bar);
    gtk_widget_class_bind_template_child(widget_class, QdAnimator, timeline);
    gtk_widget_class_bind_template_callback(widget_class, on_add_animation);
    gtk_widget_class_bind_template_callback(widget_class, on_add_limb);
    gtk_widget_class_bind_template_callback(widget_class, on_animation_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_box_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_limb_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_state_selected);
}

static void qd_animator_init(QdAnimator *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

QdAnimator *qd_animator_new(QdWorkshopModel *model)
{
    QdAnimator *self = g_object_new(QD_TYPE_ANIMATOR, NULL);
    self->rig = qd_rig_new(model);
    if (qd_rig_definition(self->rig)->vocabulary->is_top_down)
        g_object_set(self->boxes_heading, "title", _("State"), NULL);
    qd_rig_canvas_set_rig(self->canvas, self->rig);
    qd_limb_bar_set_rig(self->limb_bar, self->rig);
    qd_frame_timeline_set_rig(self->timeline, self->rig);
    g_object_bind_property(model, "can-rewrite", self->controls, "sensitive", G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->rig, "edits-boxes", self->limb_bar, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    g_signal_connect_object(self->rig, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return self;
}
