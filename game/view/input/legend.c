#include "legend.h"

#include "base/i18n.h"
#include "caps.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "common/layout.h"

struct _QdLegend {
    GtkBox parent;
    const QdControllerType *type; ///< NULL until a seat is shown.
    uint32_t people;
    int32_t seat, gamepad;
};

G_DEFINE_FINAL_TYPE(QdLegend, qd_legend, GTK_TYPE_BOX)

enum {
    PROP_EMPTY = 1,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static GtkWidget *set_new(const QdControllerType *type, QdDevice device, int32_t set)
{
    GtkWidget *row = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 2, qd_caps_new(device, set, QD_MOVES), NULL);
    // Backwards, which is the order of the keys from left to right. Two with one meaning share its label.
    uint32_t buttons = 0;
    for (int i = QD_ACTIONS - 1; i >= 0; i--) {
        if (type->buttons[i] == NULL)
            continue;
        buttons |= 1U << (QD_BUTTON_ACTION + i);
        if (i > 0 && g_strcmp0(type->buttons[i], type->buttons[i - 1]) == 0)
            continue;
        gtk_box_append(GTK_BOX(row), qd_caps_label(qd_translate("control", type->buttons[i]),
                                                   qd_caps_new(device, set, buttons)));
        buttons = 0;
    }
    return row;
}

static bool has_keys(int32_t set)
{
    for (int button = 0; button < QD_BUTTONS; button++) {
        if (qd_binding((QdSlot){QD_KEYBOARD, set, (QdButton)button}) != 0)
            return true;
    }
    return false;
}

static bool is_row(QdLegend *self)
{
    return gtk_orientable_get_orientation(GTK_ORIENTABLE(self)) == GTK_ORIENTATION_HORIZONTAL;
}

static bool is_empty(QdLegend *self)
{
    return gtk_widget_get_first_child(GTK_WIDGET(self)) == NULL;
}

static void add_gamepad(QdLegend *self)
{
    g_autofree char *name = g_strdup_printf(_("Gamepad %d"), self->gamepad);
    gtk_box_append(GTK_BOX(self), qd_styled(gtk_label_new(name), "caption-heading"));
    if (!is_row(self) || (self->people & (self->people - 1)) == 0)
        gtk_box_append(GTK_BOX(self),
                       set_new(self->type, QD_GAMEPAD, qd_set_of_seat(self->people, self->seat)));
    if (self->type->tool_keys != NULL)
        gtk_box_append(GTK_BOX(self),
                       // Translators: labels the gamepad buttons that work the row of buttons under the
                       // board. Keep it short.
                       qd_caps_label(_("Choose and press a button above"), qd_tool_caps_new()));
}

static void add_keys(QdLegend *self)
{
    for (int32_t set = 0; set < QD_MAX_SEATS; set++) {
        if (qd_seat_of_keys(self->people, set) != self->seat || !has_keys(set))
            continue;
        if (!is_empty(self) && is_row(self))
            // Translators: between two sets of keys that do the same.
            gtk_box_append(GTK_BOX(self), qd_label_new(C_("key", "or"), "dim-label caption"));
        gtk_box_append(GTK_BOX(self), set_new(self->type, QD_KEYBOARD, set));
    }
}

static void update(QdLegend *self)
{
    if (self->type == NULL)
        return;
    qd_box_empty(GTK_WIDGET(self));
    if (qd_gamepads_name(qd_gamepads_default(), self->gamepad) != NULL)
        add_gamepad(self);
    else
        add_keys(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_EMPTY]);
}

void qd_legend_show(QdLegend *self, const QdControllerType *type, uint32_t people, int32_t seat,
                    int32_t gamepad)
{
    self->type = type;
    self->people = people;
    self->seat = seat;
    self->gamepad = gamepad;
    update(self);
}

static void qd_legend_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdLegend *self = QD_LEGEND(object);
    switch (id) {
    case PROP_EMPTY:
        g_value_set_boolean(value, is_empty(self));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_legend_class_init(QdLegendClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_legend_get_property;
    properties[PROP_EMPTY] = g_param_spec_boolean("empty", NULL, NULL, TRUE, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
}

static void qd_legend_init(QdLegend *self)
{
    g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_object(qd_gamepads_default(), "unplugged", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_preferences(), "changed::bindings", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
}
