#include "limb-bar.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "common/labels.h"
#include "panels/panel-widgets.h"
#include "panels/picture-picker.h"
#include "panels/spin-button.h"

enum {
    MAX_DEPTH = 100
};

struct _QdLimbBar {
    GtkBox parent;
    GtkWidget *flip, *hide, *depth_label, *depth, *tint, *reset_tint;
    QdRig *rig;
};

G_DEFINE_FINAL_TYPE(QdLimbBar, qd_limb_bar, GTK_TYPE_BOX)

static QdLimb limb_of(QdLimbBar *self)
{
    const int32_t index = qd_rig_selection(self->rig)->limb;
    g_assert(index >= 0);
    return qd_rig_pose(self->rig)->limbs[index];
}

static QdName declared_picture(QdLimbBar *self)
{
    return qd_rig_definition(self->rig)->rest.limbs[qd_rig_selection(self->rig)->limb].picture;
}

static void on_flip(QdLimbBar *self)
{
    QdLimb limb = limb_of(self);
    limb.is_flipped = !limb.is_flipped;
    qd_rig_set_limb(self->rig, &limb, NULL);
}

static void on_hide(QdLimbBar *self)
{
    QdLimb limb = limb_of(self);
    limb.picture = limb.picture != NULL ? NULL : declared_picture(self);
    qd_rig_set_limb(self->rig, &limb, NULL);
}

static void on_depth(QdLimbBar *self)
{
    // What was being typed arrives when the focus leaves, which may be after the last limb has gone.
    if (qd_rig_selection(self->rig)->limb < 0)
        return;
    QdLimb limb = limb_of(self);
    limb.depth = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->depth)) * (int32_t)QD_FIXED_ONE;
    qd_rig_set_limb(self->rig, &limb, "depth");
}

static void on_tint(QdLimbBar *self)
{
    QdLimb limb = limb_of(self);
    limb.tint = qd_colour_chosen(GTK_COLOR_CHOOSER(self->tint));
    qd_rig_set_limb(self->rig, &limb, NULL);
}

static void on_reset_tint(QdLimbBar *self)
{
    QdLimb limb = limb_of(self);
    limb.tint = QD_NO_COLOUR;
    qd_rig_set_limb(self->rig, &limb, NULL);
}

static void on_picture_chosen(GtkWidget *widget, const char *reference)
{
    QdLimbBar *self = QD_LIMB_BAR(widget);
    // A file is read in the background, and the last limb may have gone meanwhile.
    if (qd_rig_selection(self->rig)->limb < 0)
        return;
    QdLimb limb = limb_of(self);
    limb.picture = qd_intern(reference);
    qd_rig_set_limb(self->rig, &limb, NULL);
}

static void on_picture(QdLimbBar *self)
{
    qd_picture_picker_show(GTK_WIDGET(self), qd_workshop_model_workbench(qd_rig_model(self->rig)),
                           on_picture_chosen);
}

static void update(QdLimbBar *self)
{
    const QdRigSelection *selection = qd_rig_selection(self->rig);
    if (selection->limb >= 0) {
        const QdLimb limb = limb_of(self);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->flip), limb.is_flipped);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->hide), limb.picture == NULL);
        // A limb that is declared hidden would forget its picture.
        gtk_widget_set_sensitive(self->hide, selection->animation >= 0 && declared_picture(self) != NULL);
        g_signal_handlers_block_by_func(self->depth, on_depth, self);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->depth), (double)limb.depth / QD_FIXED_ONE);
        g_signal_handlers_unblock_by_func(self->depth, on_depth, self);
        qd_colour_show(GTK_COLOR_CHOOSER(self->tint), limb.tint);
        gtk_widget_set_sensitive(self->reset_tint, limb.tint != QD_NO_COLOUR);
    }
    qd_widget_set_greyed(GTK_WIDGET(self), selection->limb >= 0 ? NULL : _("Select a limb first."));
}

void qd_limb_bar_set_rig(QdLimbBar *self, QdRig *rig)
{
    g_assert(self->rig == NULL);
    self->rig = g_object_ref(rig);
    self->depth = qd_spin_button_new(_("Order"), -MAX_DEPTH, MAX_DEPTH, true,
                                     qd_workshop_model_workbench(qd_rig_model(rig)));
    gtk_box_insert_child_after(GTK_BOX(self), qd_explained(self->depth, _("Draw order: higher is in front")),
                               self->depth_label);
    g_signal_connect_object(self->depth, "value-changed", G_CALLBACK(on_depth), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rig, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
}

static void qd_limb_bar_finalize(GObject *object)
{
    QdLimbBar *self = QD_LIMB_BAR(object);
    g_clear_object(&self->rig);
    G_OBJECT_CLASS(qd_limb_bar_parent_class)->finalize(object);
}

static void qd_limb_bar_class_init(QdLimbBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_limb_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/workshop/limb-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, QdLimbBar, flip);
    gtk_widget_class_bind_template_child(widget_class, QdLimbBar, hide);
    gtk_widget_class_bind_template_child(widget_class, QdLimbBar, depth_label);
    gtk_widget_class_bind_template_child(widget_class, QdLimbBar, tint);
    gtk_widget_class_bind_template_child(widget_class, QdLimbBar, reset_tint);
    gtk_widget_class_bind_template_callback(widget_class, on_flip);
    gtk_widget_class_bind_template_callback(widget_class, on_hide);
    gtk_widget_class_bind_template_callback(widget_class, on_picture);
    gtk_widget_class_bind_template_callback(widget_class, on_reset_tint);
    gtk_widget_class_bind_template_callback(widget_class, on_tint);
}

static void qd_limb_bar_init(QdLimbBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
