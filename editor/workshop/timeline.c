#include "timeline.h"

#include "base/i18n.h"
#include "clockwork/limbs.h"
#include "panels/spin-button.h"
#include "script/rewrite.h"
#include "strip.h"

enum {
    LONGEST_FRAME = 3600,
    /// An animation that plays once rests this long before its preview starts again.
    REST_TICKS = 40,
};

typedef struct {
    QdRig *rig;
    void (*chosen)(void *data);
    void *data;
    QdStrip *frames;
    GtkWidget *preview, *controls, *ticks, *once, *earlier, *later, *remove;
    const QdAnimationFrame *previewed;
    bool is_refreshing;
} Timeline;

static QdLook look_of(const Timeline *self, const QdAnimationFrame *frame)
{
    return qd_limbs_look(qd_workshop_model_subject(self->rig->model)->level, frame, false, 0);
}

static gboolean play_preview(GtkWidget *preview, GdkFrameClock *clock, void *data)
{
    Timeline *self = data;
    qd_rig_settle(self->rig);
    const QdAnimation *animation = qd_rig_animation(self->rig);
    const int64_t now =
        gdk_frame_clock_get_frame_time(clock) * QD_CLOCKWORK_TICKS_PER_SECOND / G_USEC_PER_SEC;
    const int32_t length = animation != NULL ? animation->ticks + (animation->loops ? 0 : REST_TICKS) : 1;
    int32_t since = 0;
    const QdAnimationFrame *frame = qd_definition_frame(qd_rig_definition(self->rig), self->rig->animation,
                                                        (int32_t)(now % MAX(length, 1)), &since);
    if (frame != self->previewed) {
        const QdLook look = look_of(self, frame);
        qd_look_view_set(preview, &look);
    }
    self->previewed = frame;
    return G_SOURCE_CONTINUE;
}

static void on_preview_mapping(GtkWidget *preview, Timeline *self)
{
    const guint ticker = GPOINTER_TO_UINT(g_object_steal_data(G_OBJECT(preview), "ticker"));
    if (ticker != 0)
        gtk_widget_remove_tick_callback(preview, ticker);
    else
        g_object_set_data(G_OBJECT(preview), "ticker",
                          GUINT_TO_POINTER(gtk_widget_add_tick_callback(preview, play_preview, self, NULL)));
}

void qd_frame_timeline_refresh(GtkWidget *root)
{
    Timeline *self = g_object_get_data(G_OBJECT(root), "timeline");
    const QdAnimation *animation = qd_rig_animation(self->rig);
    const guint count = animation != NULL ? animation->frames->len : 0;
    self->is_refreshing = true;
    self->previewed = NULL;
    for (guint i = 0; i < count; i++) {
        const QdAnimationFrame *frame = &g_array_index(animation->frames, QdAnimationFrame, i);
        const QdLook look = look_of(self, frame);
        g_autofree char *ticks = g_strdup_printf("%d", frame->ticks);
        g_autofree char *name = g_strdup_printf(_("Frame %d"), (int)i + 1);
        qd_strip_set(self->frames, i, &look, ticks, name);
    }
    qd_strip_end(self->frames, count, self->rig->frame);
    gtk_widget_set_sensitive(self->controls, animation != NULL);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->ticks), qd_rig_pose(self->rig)->ticks);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->once), animation != NULL && !animation->loops);
    gtk_widget_set_sensitive(self->earlier, self->rig->frame > 0);
    gtk_widget_set_sensitive(self->later, self->rig->frame + 1 < (int32_t)count);
    gtk_widget_set_sensitive(self->remove, count > 1);
    self->is_refreshing = false;
}

static void on_frame(Timeline *self, int index)
{
    self->rig->frame = index;
    self->chosen(self->data);
}

static void on_ticks(Timeline *self)
{
    if (self->is_refreshing || qd_rig_animation(self->rig) == NULL)
        return;
    g_autoptr(GArray) frames = g_array_copy(qd_rig_animation(self->rig)->frames);
    g_array_index(frames, QdAnimationFrame, self->rig->frame).ticks =
        gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->ticks));
    qd_rig_set_frames(self->rig, frames, "ticks");
}

static void on_once(Timeline *self)
{
    if (!self->is_refreshing)
        qd_workshop_model_rewrite(
            self->rig->model,
            qd_rewrite_looping(qd_workshop_model_subject(self->rig->model)->text, qd_rig_animation(self->rig),
                               !gtk_check_button_get_active(GTK_CHECK_BUTTON(self->once))),
            C_("edit", "Change an animation"), NULL);
}

// Takes the chosen frame out unless it `stays`, and puts it in again `by` places on unless that is 0.
static void rearrange(Timeline *self, bool stays, int32_t by)
{
    g_autoptr(GArray) frames = g_array_copy(qd_rig_animation(self->rig)->frames);
    const QdAnimationFrame frame = *qd_rig_pose(self->rig);
    if (!stays)
        g_array_remove_index(frames, (guint)self->rig->frame);
    if (by != 0)
        g_array_insert_val(frames, (guint)(self->rig->frame + by), frame);
    const int32_t chosen = self->rig->frame + by;
    qd_rig_set_frames(self->rig, frames, NULL);
    on_frame(self, chosen);
}

static void on_add(Timeline *self)
{
    rearrange(self, true, 1);
}

static void on_remove(Timeline *self)
{
    rearrange(self, false, 0);
}

static void on_move(Timeline *self, GtkWidget *button)
{
    rearrange(self, false, button == self->later ? 1 : -1);
}

GtkWidget *qd_frame_timeline_new(QdRig *rig, void (*chosen)(void *data), void *data)
{
    Timeline *self =
        g_memdup2(&(Timeline){rig, chosen, data, qd_strip_new(GTK_ORIENTATION_HORIZONTAL)}, sizeof *self);
    g_signal_connect_swapped(self->frames, "chosen", G_CALLBACK(on_frame), self);
    self->preview = qd_styled(qd_look_view_new(&(QdLook){0}, 64, 32), "live-preview");
    gtk_widget_set_tooltip_text(self->preview, _("Live preview"));
    g_object_connect(self->preview, "signal::map", on_preview_mapping, self, "signal::unmap",
                     on_preview_mapping, self, NULL);
    // Translators: how long a frame of an animation lasts.
    self->ticks = qd_explained(
        qd_spin_button_new(_("Length"), 1, LONGEST_FRAME, true, qd_workshop_model_workbench(rig->model)),
        _("The frame’s length, in sixtieths of a second"));
    g_signal_connect_swapped(self->ticks, "value-changed", G_CALLBACK(on_ticks), self);
    self->once = gtk_check_button_new_with_label(_("Play once"));
    g_signal_connect_swapped(self->once, "toggled", G_CALLBACK(on_once), self);
    self->controls = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    qd_panel_add_button(self->controls, "list-add-symbolic", _("Add a Frame Like This"), G_CALLBACK(on_add),
                        self);
    self->remove = qd_panel_add_button(self->controls, "list-remove-symbolic", _("Remove the Frame"),
                                       G_CALLBACK(on_remove), self);
    self->earlier = qd_panel_add_button(self->controls, "go-previous-symbolic", _("Move the Frame Earlier"),
                                        G_CALLBACK(on_move), self);
    self->later = qd_panel_add_button(self->controls, "go-next-symbolic", _("Move the Frame Later"),
                                      G_CALLBACK(on_move), self);
    gtk_box_append(GTK_BOX(self->controls),
                   qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6, qd_label_new(_("Ticks"), "caption"), self->ticks,
                              self->once, NULL));
    GtkWidget *scroller = qd_strip_scroller_new(self->frames);
    gtk_widget_set_size_request(scroller, -1, 68);
    GtkWidget *root =
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, self->preview,
                             qd_box_new(GTK_ORIENTATION_VERTICAL, 2, scroller, self->controls, NULL), NULL),
                  "transport");
    g_object_set_data_full(G_OBJECT(root), "timeline", self, g_free);
    return root;
}
