#include "shortcut-row.h"

#include "canvas/command-hints.h"

struct _QdShortcutRow {
    GtkBox parent;
    char *label, *accelerator;
};

G_DEFINE_FINAL_TYPE(QdShortcutRow, qd_shortcut_row, GTK_TYPE_BOX)

enum {
    PROP_LABEL = 1,
    PROP_ACCELERATOR,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

GtkWidget *qd_shortcut_row_new(const char *command)
{
    g_autofree char *accelerator = qd_command_hint_accelerator(command);
    return g_object_new(QD_TYPE_SHORTCUT_ROW, "label", qd_command_hint_label(command), "accelerator",
                        accelerator, NULL);
}

static void qd_shortcut_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdShortcutRow *self = QD_SHORTCUT_ROW(object);
    g_value_set_string(value, id == PROP_LABEL ? self->label : self->accelerator);
}

static void qd_shortcut_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdShortcutRow *self = QD_SHORTCUT_ROW(object);
    char **text = id == PROP_LABEL ? &self->label : &self->accelerator;
    g_free(*text);
    *text = g_value_dup_string(value);
}

static void qd_shortcut_row_finalize(GObject *object)
{
    QdShortcutRow *self = QD_SHORTCUT_ROW(object);
    g_free(self->label);
    g_free(self->accelerator);
    G_OBJECT_CLASS(qd_shortcut_row_parent_class)->finalize(object);
}

static void qd_shortcut_row_class_init(QdShortcutRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = qd_shortcut_row_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_shortcut_row_set_property;
    G_OBJECT_CLASS(class)->finalize = qd_shortcut_row_finalize;
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    properties[PROP_LABEL] = g_param_spec_string("label", NULL, NULL, NULL, flags);
    properties[PROP_ACCELERATOR] = g_param_spec_string("accelerator", NULL, NULL, NULL, flags);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/dialogs/shortcut-row.ui");
}

static void qd_shortcut_row_init(QdShortcutRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
