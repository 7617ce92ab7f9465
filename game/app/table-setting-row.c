#include "table-setting-row.h"

struct _QdTableSettingRow {
    GtkBox parent;
    GtkLabel *title, *description;
    GtkWidget *options; ///< A button for each value, from the lowest.
    const QdProperty *setting;
    int value;
};

G_DEFINE_FINAL_TYPE(QdTableSettingRow, qd_table_setting_row, GTK_TYPE_BOX)

enum {
    PROP_VALUE = 1,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static void on_toggled(QdTableSettingRow *self, GtkWidget *button)
{
    if (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
        return;
    self->value = (int)self->setting->min;
    for (GtkWidget *at = gtk_widget_get_prev_sibling(button); at != NULL;
         at = gtk_widget_get_prev_sibling(at))
        self->value++;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VALUE]);
}

GtkWidget *qd_table_setting_row_new(const QdProperty *setting)
{
    QdTableSettingRow *self = g_object_new(QD_TYPE_TABLE_SETTING_ROW, NULL);
    self->setting = setting;
    self->value = (int)setting->default_value;
    g_object_set(self->title, "label", qd_property_label(setting), NULL);
    g_object_set(self->description, "label", qd_property_description(setting), NULL);
    for (int value = (int)setting->min; value <= setting->max; value++) {
        g_autofree char *number = g_strdup_printf("%d", value);
        GtkWidget *button = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "label",
            setting->choices != NULL ? qd_choice_label(&setting->choices[value]) : number, "active",
            value == self->value, "group", gtk_widget_get_first_child(self->options), NULL);
        g_signal_connect_object(button, "toggled", G_CALLBACK(on_toggled), self, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self->options), button);
    }
    return GTK_WIDGET(self);
}

const QdProperty *qd_table_setting_row_setting(QdTableSettingRow *self)
{
    return self->setting;
}

int qd_table_setting_row_value(QdTableSettingRow *self)
{
    return self->value;
}

static void qd_table_setting_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdTableSettingRow *self = QD_TABLE_SETTING_ROW(object);
    switch (id) {
    case PROP_VALUE:
        g_value_set_int(value, self->value);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_table_setting_row_class_init(QdTableSettingRowClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_table_setting_row_get_property;
    properties[PROP_VALUE] = g_param_spec_int("value", NULL, NULL, G_MININT, G_MAXINT, 0, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/table-setting-row.ui");
    gtk_widget_class_bind_template_child(widget_class, QdTableSettingRow, title);
    gtk_widget_class_bind_template_child(widget_class, QdTableSettingRow, description);
    gtk_widget_class_bind_template_child(widget_class, QdTableSettingRow, options);
}

static void qd_table_setting_row_init(QdTableSettingRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
