#include "command-button.h"

#include "canvas/command-hints.h"
#include "common/labels.h"

struct _QdCommandButton {
    GtkButton parent;
};

G_DEFINE_FINAL_TYPE(QdCommandButton, qd_command_button, GTK_TYPE_BUTTON)

enum {
    PROP_COMMAND = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void set_command(GtkWidget *button, const char *command)
{
    g_autofree char *action = g_strconcat("win.", command, NULL);
    g_autofree char *tooltip = qd_command_hint_tooltip(command);
    g_object_set(button, "action-name", action, "tooltip-text", tooltip, NULL);
    qd_named(button, qd_command_hint_label(command));
}

static void qd_command_button_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    switch (id) {
    case PROP_COMMAND:
        set_command(GTK_WIDGET(object), g_value_get_string(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_command_button_class_init(QdCommandButtonClass *class)
{
    G_OBJECT_CLASS(class)->set_property = qd_command_button_set_property;
    properties[PROP_COMMAND] = g_param_spec_string("command", NULL, NULL, NULL, G_PARAM_WRITABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void qd_command_button_init(QdCommandButton *self)
{
}

GtkWidget *qd_tool_button_new(GType type, const char *command)
{
    g_autofree char *icon_name = g_strdup_printf("qd-%s-symbolic", command);
    GtkWidget *button = g_object_new(type, "icon-name", icon_name, "focus-on-click", FALSE, NULL);
    set_command(button, command);
    return qd_styled(button, "flat");
}
