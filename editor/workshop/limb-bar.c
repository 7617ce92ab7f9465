#include "base/i18n.h"
#include "panels/picture-picker.h"
#include "panels/spin-button.h"
#include "timeline.h"

typedef struct {
    QdRig *rig;
    GtkWidget *flip, *hide, *depth, *tint, *plain;
    bool is_refreshing;
} Bar;

static QdLimb limb_of(const Bar *self)
{
    return qd_rig_pose(self->rig)->limbs[self->rig->limb];
}

void qd_limb_bar_refresh(GtkWidget *root)
{
    Bar *self = g_object_get_data(G_OBJECT(root), "bar");
    gtk_widget_set_sensitive(root, self->rig->limb >= 0);
    if (self->rig->limb < 0)
        return;
    const QdLimb limb = limb_of(self);
    self->is_refreshing = true;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->flip), limb.is_flipped);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->hide), limb.picture == NULL);
    // A limb that is declared hidden would forget its picture.
    gtk_widget_set_sensitive(self->hide,
                             self->rig->animation >= 0 &&
                                 qd_rig_definition(self->rig)->rest.limbs[self->rig->limb].picture != NULL);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->depth), (double)limb.depth / QD_FIXED_ONE);
    qd_colour_show(GTK_COLOR_CHOOSER(self->tint), limb.tint);
    gtk_widget_set_sensitive(self->plain, limb.tint != QD_NO_COLOUR);
    self->is_refreshing = false;
}

static void on_change(Bar *self, GtkWidget *control)
{
    if (self->is_refreshing)
        return;
    QdLimb limb = limb_of(self);
    if (control == self->flip)
        limb.is_flipped = !limb.is_flipped;
    else if (control == self->hide)
        limb.picture =
            limb.picture != NULL ? NULL : qd_rig_definition(self->rig)->rest.limbs[self->rig->limb].picture;
    else if (control == self->depth)
        limb.depth = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->depth)) * (int32_t)QD_FIXED_ONE;
    else
        limb.tint = control == self->tint ? qd_colour_chosen(GTK_COLOR_CHOOSER(self->tint)) : QD_NO_COLOUR;
    qd_rig_set_limb(self->rig, &limb, control == self->depth ? "depth" : NULL);
}

static void on_picture_chosen(GtkWidget *root, const char *reference)
{
    const Bar *self = g_object_get_data(G_OBJECT(root), "bar");
    QdLimb limb = limb_of(self);
    limb.picture = g_intern_string(reference);
    qd_rig_set_limb(self->rig, &limb, NULL);
}

static void on_picture(GtkWidget *root)
{
    const Bar *self = g_object_get_data(G_OBJECT(root), "bar");
    qd_picture_picker_show(root, qd_workshop_model_workbench(self->rig->model), on_picture_chosen);
}

static GtkWidget *toggle_new(Bar *self, const char *icon, const char *name)
{
    GtkWidget *toggle =
        qd_explained(g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL), name);
    g_signal_connect_swapped(toggle, "toggled", G_CALLBACK(on_change), self);
    return toggle;
}

GtkWidget *qd_limb_bar_new(QdRig *rig)
{
    Bar *self = g_memdup2(&(Bar){rig}, sizeof *self);
    GtkWidget *picture = gtk_button_new_with_label(_("Picture…"));
    self->flip = toggle_new(self, "qd-flip-x-symbolic", _("Flip the Limb"));
    self->hide = toggle_new(self, "view-conceal-symbolic", _("Hide the Limb in This Frame"));
    self->depth =
        qd_explained(qd_spin_button_new(_("Order"), -100, 100, true, qd_workshop_model_workbench(rig->model)),
                     _("Draw order: higher is in front"));
    self->tint = qd_explained(gtk_color_button_new(), _("Recolour the Limb"));
    GtkWidget *root =
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6, picture, self->flip, self->hide,
                             // Translators: which limb is drawn in front.
                             qd_label_new(_("Order"), "caption"), self->depth, self->tint, NULL),
                  "transport");
    self->plain =
        qd_panel_add_button(root, "qd-reset-symbolic", _("Use Its Own Colours"), G_CALLBACK(on_change), self);
    g_signal_connect_swapped(picture, "clicked", G_CALLBACK(on_picture), root);
    g_signal_connect_swapped(self->depth, "value-changed", G_CALLBACK(on_change), self);
    g_signal_connect_swapped(self->tint, "color-set", G_CALLBACK(on_change), self);
    g_object_set_data_full(G_OBJECT(root), "bar", self, g_free);
    return root;
}
