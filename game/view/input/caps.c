#include "caps.h"

#include "common/labels.h"
#include "common/layout.h"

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
    GtkWidget *row = row_new();
    for (int i = 0; i < QD_BUTTONS; i++) {
        if ((buttons >> qd_button_order[i] & 1) != 0)
            gtk_box_append(GTK_BOX(row),
                           qd_cap_new(device, qd_binding((QdSlot){device, set, qd_button_order[i]})));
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

GtkWidget *qd_caps_label(const char *meaning, GtkWidget *caps)
{
    GtkWidget *entry = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 2,
                                  qd_label_new(meaning, "dim-label caption key-meaning"), caps, NULL);
    gtk_widget_set_valign(entry, GTK_ALIGN_CENTER);
    return entry;
}
