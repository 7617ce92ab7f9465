#include "control-button.h"

#include "common/labels.h"
#include "common/layout.h"
#include "common/pictures.h"
#include "input/caps.h"

struct _QdControlButton {
    GtkButton parent;
    GtkWidget *label; ///< NULL for a spot.
};

G_DEFINE_FINAL_TYPE(QdControlButton, qd_control_button, GTK_TYPE_BUTTON)

GtkWidget *qd_control_button_new(const QdControl *control)
{
    QdControlButton *self = g_object_new(QD_TYPE_CONTROL_BUTTON, "focus-on-click", FALSE, NULL);
    if (control->kind == QD_CONTROL_SPOT)
        return qd_styled(GTK_WIDGET(self), "spot");
    self->label = gtk_label_new(NULL);
    if (control->kind == QD_CONTROL_PROMPT) {
        gtk_button_set_child(GTK_BUTTON(self), self->label);
        return qd_styled(GTK_WIDGET(self), "pill prompt");
    }
    GtkWidget *content = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 4,
                                    qd_look_view_new(&(QdLook){{{.name = control->sprite}}}, 22, 4),
                                    self->label, qd_cap_new(QD_KEYBOARD, qd_keycode_of(control->key)), NULL);
    g_object_set(self, "child", content, "can-focus", FALSE, NULL);
    return qd_styled(GTK_WIDGET(self), "flat tool");
}

void qd_control_button_update(QdControlButton *self, const QdControl *control)
{
    GtkWidget *button = GTK_WIDGET(self);
    g_autofree char *figure = g_strdup_printf("%d", control->figure);
    g_autofree char *full_help = g_strjoin("\n", control->label, control->help, NULL);
    if (self->label != NULL)
        qd_label_show(self->label, control->figure != 0 ? figure : control->label);
    qd_named(button, control->label);
    gtk_widget_set_tooltip_text(button, control->figure != 0 ? full_help : control->help);
    gtk_widget_set_sensitive(button, !control->disabled);
    if (control->kind == QD_CONTROL_TOOL) {
        qd_widget_set_css_class(button, "on", control->active);
    } else if (control->active) {
        // So that a screen reader speaks it.
        gtk_widget_grab_focus(button);
    }
}

static void qd_control_button_class_init(QdControlButtonClass *class)
{
}

static void qd_control_button_init(QdControlButton *self)
{
}
