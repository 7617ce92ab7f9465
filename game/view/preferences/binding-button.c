#include "binding-button.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/labels.h"

static const char *const BUTTONS[QD_BUTTONS] = {
    NC_("choice", "Up"), NC_("choice", "Right"), NC_("choice", "Down"), NC_("choice", "Left"),
    N_("Main action"),   N_("Second action"),    N_("Third action"),
};

struct _QdBindingButton {
    GtkButton parent;
    GtkImage *icon;
    GtkLabel *label;
    QdSlot slot;
    bool is_waiting;
};

G_DEFINE_FINAL_TYPE(QdBindingButton, qd_binding_button, GTK_TYPE_BUTTON)

enum {
    PROP_SET = 1,
    PROP_WAITING,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

const char *qd_button_label(QdButton button)
{
    return button < QD_BUTTON_ACTION ? qd_translate("choice", BUTTONS[button]) : _(BUTTONS[button]);
}

static void update(QdBindingButton *self)
{
    const QdSlot slot = self->slot;
    g_autofree char *name = self->is_waiting ? g_strdup("…") : qd_binding_name(slot.device, qd_binding(slot));
    // Translators: what a key does, and the key, such as "Up, on the keyboard: W".
    g_autofree char *spoken = g_strdup_printf(slot.device == QD_KEYBOARD ? _("%s, on the keyboard: %s")
                                                                         : _("%s, on the gamepad: %s"),
                                              qd_button_label(slot.button), name);
    gtk_label_set_text(self->label, name);
    qd_explained(GTK_WIDGET(self), spoken);
    qd_widget_set_css_class(GTK_WIDGET(self), "suggested-action", self->is_waiting);
}

GtkWidget *qd_binding_button_new(QdDevice device, QdButton button)
{
    QdBindingButton *self = g_object_new(QD_TYPE_BINDING_BUTTON, NULL);
    self->slot = (QdSlot){device, 0, button};
    gtk_image_set_from_icon_name(self->icon,
                                 device == QD_KEYBOARD ? "input-keyboard-symbolic" : "input-gaming-symbolic");
    g_signal_connect_object(qd_preferences(), "changed::bindings", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}

QdSlot qd_binding_button_slot(QdBindingButton *self)
{
    return self->slot;
}

static void qd_binding_button_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdBindingButton *self = QD_BINDING_BUTTON(object);
    switch (id) {
    case PROP_SET:
        g_value_set_uint(value, (guint)self->slot.set);
        break;
    case PROP_WAITING:
        g_value_set_boolean(value, self->is_waiting);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_binding_button_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdBindingButton *self = QD_BINDING_BUTTON(object);
    switch (id) {
    case PROP_SET:
        self->slot.set = (int32_t)g_value_get_uint(value);
        update(self);
        break;
    case PROP_WAITING:
        self->is_waiting = g_value_get_boolean(value);
        update(self);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_binding_button_class_init(QdBindingButtonClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_binding_button_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_binding_button_set_property;
    properties[PROP_SET] = g_param_spec_uint("set", NULL, NULL, 0, QD_MAX_SEATS - 1, 0, G_PARAM_READWRITE);
    properties[PROP_WAITING] = g_param_spec_boolean("waiting", NULL, NULL, FALSE, G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/view/preferences/binding-button.ui");
    gtk_widget_class_bind_template_child(widget_class, QdBindingButton, icon);
    gtk_widget_class_bind_template_child(widget_class, QdBindingButton, label);
}

static void qd_binding_button_init(QdBindingButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
