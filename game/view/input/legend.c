#include "input/legend.h"

#include "base/i18n.h"
#include "common/widgets.h"

GtkWidget *qd_cap_new(QdDevice device, guint code)
{
    g_autofree char *name = qd_binding_name(device, code);
    return qd_styled(g_object_new(GTK_TYPE_LABEL, "label", name, "valign", GTK_ALIGN_CENTER, NULL),
                     device == QD_KEYBOARD ? "key-cap" : "key-cap pad-cap");
}

// Caps lie as on the keyboard, whichever way the language runs.
static GtkWidget *row_new(void)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_set_direction(row, GTK_TEXT_DIR_LTR);
    return row;
}

GtkWidget *qd_caps_new(QdDevice device, int32_t set, uint32_t buttons)
{
    static const QdButton ORDER[QD_BUTTONS] = {QD_BUTTON_UP,    QD_BUTTON_LEFT,  QD_BUTTON_DOWN,
                                               QD_BUTTON_RIGHT, QD_BUTTON_THIRD, QD_BUTTON_SECOND,
                                               QD_BUTTON_ACTION};
    GtkWidget *row = row_new();
    for (int i = 0; i < QD_BUTTONS; i++) {
        if ((buttons >> ORDER[i] & 1) != 0)
            gtk_box_append(GTK_BOX(row), qd_cap_new(device, qd_binding((QdSlot){device, set, ORDER[i]})));
    }
    return row;
}

GtkWidget *qd_tool_caps_new(void)
{
    static const QdPadInput INPUTS[] = {QD_PAD_LEFT_SHOULDER, QD_PAD_RIGHT_SHOULDER, QD_PAD_Y};
    GtkWidget *row = row_new();
    for (size_t i = 0; i < G_N_ELEMENTS(INPUTS); i++)
        gtk_box_append(GTK_BOX(row), qd_cap_new(QD_GAMEPAD, INPUTS[i]));
    return row;
}

GtkWidget *qd_legend_entry_new(const char *meaning, GtkWidget *caps)
{
    GtkWidget *entry = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 2,
                                  qd_label_new(meaning, "dim-label caption key-meaning"), caps, NULL);
    gtk_widget_set_valign(entry, GTK_ALIGN_CENTER);
    return entry;
}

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
        gtk_box_append(GTK_BOX(row), qd_legend_entry_new(qd_translate("control", type->buttons[i]),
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

GtkWidget *qd_legend_new(const QdControllerType *type, uint32_t people, int32_t seat, int32_t gamepad,
                         GtkOrientation orientation)
{
    const bool is_row = orientation == GTK_ORIENTATION_HORIZONTAL;
    GtkBox *legend = g_object_new(GTK_TYPE_BOX, "orientation", orientation, "spacing", is_row ? 10 : 4,
                                  "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    if (qd_gamepads_name(qd_gamepads_default(), gamepad) != NULL) {
        g_autofree char *name = g_strdup_printf(_("Gamepad %d"), gamepad);
        gtk_box_append(legend, qd_styled(gtk_label_new(name), "caption-heading"));
        if (!is_row || (people & (people - 1)) == 0)
            gtk_box_append(legend, set_new(type, QD_GAMEPAD, qd_set_of_seat(people, seat)));
        if (type->tool_keys != NULL)
            gtk_box_append(legend,
                           // Translators: labels the gamepad buttons that work the row of buttons under the
                           // board. Keep it short.
                           qd_legend_entry_new(_("Choose and press a button above"), qd_tool_caps_new()));
        return GTK_WIDGET(legend);
    }
    for (int32_t set = 0; set < QD_MAX_SEATS; set++) {
        if (qd_seat_of_keys(people, set) != seat || !has_keys(set))
            continue;
        if (gtk_widget_get_first_child(GTK_WIDGET(legend)) != NULL && is_row)
            // Translators: between two sets of keys that do the same.
            gtk_box_append(legend, qd_label_new(C_("key", "or"), "dim-label caption"));
        gtk_box_append(legend, set_new(type, QD_KEYBOARD, set));
    }
    return GTK_WIDGET(legend);
}
