#include "room-controls.h"

#include "base/i18n.h"
#include "panels/panel-widgets.h"
#include "sim/test-room.h"

enum {
    MAX_PER_LINE = 4,
    MAX_CHARACTERS = 20,
    MAX_HEIGHT = 70,
};

/// In place of a signal's name, none of which has a space.
static const char POWER[] = " ";

struct _QdRoomControls {
    AdwBin parent;
    GtkStringList *names;
    GtkFlowBox *flow;
};

G_DEFINE_FINAL_TYPE(QdRoomControls, qd_room_controls, ADW_TYPE_BIN)

static void on_clicked(QdRoomControls *self, GtkWidget *button)
{
    if (GTK_IS_TOGGLE_BUTTON(button))
        g_signal_emit_by_name(self, "power", gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)));
    else
        g_signal_emit_by_name(self, "send",
                              gtk_string_list_get_string(self->names, qd_flow_position(button)));
}

static GtkWidget *create_button(void *item, void *self)
{
    const char *name = gtk_string_object_get_string(item);
    // Translators: a button of the test room. %s is the name of a signal, such as "red".
    g_autofree char *label = g_strdup_printf(_("Send “%s”"), name);
    // Translators: a switch of the test room, for a wire's power.
    GtkWidget *button = strcmp(name, POWER) == 0 ? gtk_toggle_button_new_with_label(C_("wire", "Power"))
                                                 : gtk_button_new_with_label(label);
    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "ellipsize", PANGO_ELLIPSIZE_END,
                 "max-width-chars", MAX_CHARACTERS, NULL);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_add_css_class(button, "small-button");
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self, G_CONNECT_SWAPPED);
    return qd_flow_cell_new(button);
}

void qd_room_controls_show(QdRoomControls *self, const QdSubject *subject, bool has_power)
{
    g_autoptr(GPtrArray) names = qd_subject_signals(subject);
    if (qd_subject_takes_power(subject))
        g_ptr_array_insert(names, 0, (char *)POWER);
    qd_string_list_update(self->names, names);
    if (qd_subject_takes_power(subject))
        gtk_toggle_button_set_active(qd_flow_child(self->flow, 0), has_power);
    gtk_widget_set_visible(GTK_WIDGET(self), names->len > 0);
}

static void qd_room_controls_finalize(GObject *object)
{
    g_object_unref(QD_ROOM_CONTROLS(object)->names);
    G_OBJECT_CLASS(qd_room_controls_parent_class)->finalize(object);
}

static void qd_room_controls_class_init(QdRoomControlsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_room_controls_finalize;
    g_signal_new("send", QD_TYPE_ROOM_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_signal_new("power", QD_TYPE_ROOM_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_BOOLEAN);
}

static void qd_room_controls_init(QdRoomControls *self)
{
    self->names = gtk_string_list_new(NULL);
    self->flow = qd_model_flow_new(self->names, 4, MAX_PER_LINE, create_button, self);
    gtk_widget_set_valign(GTK_WIDGET(self->flow), GTK_ALIGN_CENTER);
    GtkWidget *scroller = qd_panel_scroller_new(GTK_WIDGET(self->flow));
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", MAX_HEIGHT, "vexpand",
                 FALSE, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
    adw_bin_set_child(ADW_BIN(self), scroller);
}
