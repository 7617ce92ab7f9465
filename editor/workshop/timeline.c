#include "timeline.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "limbs.h"
#include "panels/panel-widgets.h"
#include "panels/spin-button.h"
#include "script/rewrite.h"
#include "strip.h"

enum {
    MAX_FRAME_TICKS = 3600,
    /// An animation that plays once rests this long before its preview starts again.
    REST_TICKS = 40,
};

struct _QdFrameTimeline {
    GtkBox parent;
    GtkWidget *preview, *controls, *ticks_label, *ticks, *once, *earlier, *later, *remove;
    GtkBox *timing;
    QdStrip *strip;
    GListStore *frames;
    QdRig *rig;
    const QdAnimationFrame *previewed; ///< Only compared.
    guint tick_callback;
};

G_DEFINE_FINAL_TYPE(QdFrameTimeline, qd_frame_timeline, GTK_TYPE_BOX)

static QdLook look_of(const QdFrameTimeline *self, const QdAnimationFrame *frame)
{
    return qd_limbs_look(qd_workshop_model_subject(qd_rig_model(self->rig))->level, frame, false, 0);
}

static gboolean play_preview(GtkWidget *preview, GdkFrameClock *clock, void *data)
{
    QdFrameTimeline *self = data;
    const QdAnimation *animation = qd_rig_animation(self->rig);
    const int64_t now = gdk_frame_clock_get_frame_time(clock) *
                        qd_rig_definition(self->rig)->vocabulary->ticks_per_second / G_USEC_PER_SEC;
    const int32_t length = animation != NULL ? animation->ticks + (animation->loops ? 0 : REST_TICKS) : 1;
    int32_t since = 0;
    const QdAnimationFrame *frame =
        qd_definition_frame(qd_rig_definition(self->rig), qd_rig_selection(self->rig)->animation,
                            (int32_t)(now % MAX(length, 1)), &since);
    if (frame != self->previewed) {
        const QdLook look = look_of(self, frame);
        qd_look_view_set(preview, &look);
    }
    self->previewed = frame;
    return G_SOURCE_CONTINUE;
}

static void on_frame_chosen(QdFrameTimeline *self, int index)
{
    qd_rig_select_frame(self->rig, index);
}

static void on_ticks(QdFrameTimeline *self)
{
    if (qd_rig_animation(self->rig) == NULL)
        return;
    g_autoptr(GArray) frames = g_array_copy(qd_rig_animation(self->rig)->frames);
    g_array_index(frames, QdAnimationFrame, qd_rig_selection(self->rig)->frame).ticks =
        gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->ticks));
    qd_rig_set_frames(self->rig, frames, "ticks");
}

static void on_once(QdFrameTimeline *self)
{
    qd_workshop_model_rewrite(qd_rig_model(self->rig),
                              qd_rewrite_looping(qd_workshop_model_subject(qd_rig_model(self->rig))->text,
                                                 qd_rig_animation(self->rig),
                                                 !gtk_check_button_get_active(GTK_CHECK_BUTTON(self->once))),
                              C_("edit", "Change an animation"), NULL);
}

// Takes the chosen frame out unless it `stays`, and puts it in again `by` places on unless that is 0.
static void rearrange(QdFrameTimeline *self, bool stays, int32_t by)
{
    g_autoptr(GArray) frames = g_array_copy(qd_rig_animation(self->rig)->frames);
    const QdAnimationFrame frame = *qd_rig_pose(self->rig);
    if (!stays)
        g_array_remove_index(frames, (guint)qd_rig_selection(self->rig)->frame);
    if (by != 0)
        g_array_insert_val(frames, (guint)(qd_rig_selection(self->rig)->frame + by), frame);
    const int32_t chosen = qd_rig_selection(self->rig)->frame + by;
    qd_rig_set_frames(self->rig, frames, NULL);
    qd_rig_select_frame(self->rig, chosen);
}

static void on_add(QdFrameTimeline *self)
{
    rearrange(self, true, 1);
}

static void on_remove(QdFrameTimeline *self)
{
    rearrange(self, false, 0);
}

static void on_earlier(QdFrameTimeline *self)
{
    rearrange(self, false, -1);
}

static void on_later(QdFrameTimeline *self)
{
    rearrange(self, false, 1);
}

static void update(QdFrameTimeline *self)
{
    const QdAnimation *animation = qd_rig_animation(self->rig);
    const guint count = animation != NULL ? animation->frames->len : 0;
    self->previewed = NULL;
    for (guint i = 0; i < count; i++) {
        const QdAnimationFrame *frame = &g_array_index(animation->frames, QdAnimationFrame, i);
        const QdLook look = look_of(self, frame);
        g_autofree char *ticks = g_strdup_printf("%d", frame->ticks);
        g_autofree char *name = g_strdup_printf(_("Frame %d"), (int)i + 1);
        qd_strip_items_set(self->frames, i, &look, ticks, name);
    }
    qd_strip_items_truncate(self->frames, count);
    qd_strip_select(self->strip, qd_rig_selection(self->rig)->frame);
    qd_widget_set_greyed(self->controls, animation != NULL ? NULL : _("Choose or add an animation first."));
    g_signal_handlers_block_by_func(self->ticks, on_ticks, self);
    g_signal_handlers_block_by_func(self->once, on_once, self);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->ticks), qd_rig_pose(self->rig)->ticks);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->once), animation != NULL && !animation->loops);
    g_signal_handlers_unblock_by_func(self->once, on_once, self);
    g_signal_handlers_unblock_by_func(self->ticks, on_ticks, self);
    gtk_widget_set_sensitive(self->earlier, qd_rig_selection(self->rig)->frame > 0);
    gtk_widget_set_sensitive(self->later, qd_rig_selection(self->rig)->frame + 1 < (int32_t)count);
    gtk_widget_set_sensitive(self->remove, count > 1);
}

void qd_frame_timeline_set_rig(QdFrameTimeline *self, QdRig *rig)
{
    g_assert(self->rig == NULL);
    self->rig = g_object_ref(rig);
    QdWorkbench *bench = qd_workshop_model_workbench(qd_rig_model(rig));
    self->ticks = qd_spin_button_new(_("Ticks"), 1, MAX_FRAME_TICKS, true, bench);
    qd_explained(self->ticks, _("The frame’s length, in sixtieths of a second"));
    gtk_box_insert_child_after(self->timing, self->ticks, self->ticks_label);
    g_signal_connect_object(self->ticks, "value-changed", G_CALLBACK(on_ticks), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rig, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
}

static void qd_frame_timeline_map(GtkWidget *widget)
{
    QdFrameTimeline *self = QD_FRAME_TIMELINE(widget);
    GTK_WIDGET_CLASS(qd_frame_timeline_parent_class)->map(widget);
    self->tick_callback = gtk_widget_add_tick_callback(self->preview, play_preview, self, NULL);
}

static void qd_frame_timeline_unmap(GtkWidget *widget)
{
    QdFrameTimeline *self = QD_FRAME_TIMELINE(widget);
    gtk_widget_remove_tick_callback(self->preview, self->tick_callback);
    GTK_WIDGET_CLASS(qd_frame_timeline_parent_class)->unmap(widget);
}

static void qd_frame_timeline_finalize(GObject *object)
{
    QdFrameTimeline *self = QD_FRAME_TIMELINE(object);
    g_clear_object(&self->rig);
    G_OBJECT_CLASS(qd_frame_timeline_parent_class)->finalize(object);
}

static void qd_frame_timeline_class_init(QdFrameTimelineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_frame_timeline_finalize;
    widget_class->map = qd_frame_timeline_map;
    widget_class->unmap = qd_frame_timeline_unmap;
    g_type_ensure(QD_TYPE_STRIP);
    g_type_ensure(QD_TYPE_STRIP_ITEM);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/workshop/timeline.ui");
    gtk_widget_class_bind_template_child(widget_class, QdFrameTimeline, controls);
    gtk_widget_class_bind_template_child(widget_class, QdFrameTimeline, ticks_label);
    gtk_widget_class_bind_template_child(widget_class, QdFrameTimeline, once);
    gtk_widget_class_bind_template_child(widget_class, QdFrameTimeline, earlier);
    gtk_widget_class_bind_template_child(widget_class, QdFrameTimeline, later);
    gtk_widget_class_bind_template_child(widget_class, QdFrameTimeline, remove);
    gtk_widget_class_bind_template_child(widget_class, QdFrameTimeline, timing);
    gtk_widget_class_bind_template_child(widget_class, QdFrameTimeline, strip);
    gtk_widget_class_bind_template_child(widget_class, QdFrameTimeline, frames);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_earlier);
    gtk_widget_class_bind_template_callback(widget_class, on_frame_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_later);
    gtk_widget_class_bind_template_callback(widget_class, on_once);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
}

static void qd_frame_timeline_init(QdFrameTimeline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->preview = qd_styled(qd_look_view_new(&(QdLook){0}, 64, 32), "live-preview");
    gtk_widget_set_tooltip_text(self->preview, _("Live preview"));
    gtk_box_prepend(GTK_BOX(self), self->preview);
}
