#include "strip.h"

#include "panels/model-box.h"
#include "strip-button.h"

struct _QdStrip {
    GtkBox parent;
    QdModelBox *buttons;
    int selected;
};

G_DEFINE_FINAL_TYPE(QdStrip, qd_strip, GTK_TYPE_BOX)

enum {
    PROP_MODEL = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

void qd_strip_select(QdStrip *self, int index)
{
    self->selected = index;
    int position = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->buttons)); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), position++ == index);
}

static void on_clicked(QdStrip *self, GtkWidget *button)
{
    int index = 0;
    while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
        index++;
    // The button has toggled itself.
    qd_strip_select(self, self->selected);
    g_signal_emit_by_name(self, "chosen", index);
}

static GtkWidget *create_button(void *item, void *self)
{
    GtkWidget *button = qd_strip_button_new(item, gtk_orientable_get_orientation(self));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self, G_CONNECT_SWAPPED);
    return button;
}

static void qd_strip_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdStrip *self = QD_STRIP(object);
    switch (id) {
    case PROP_MODEL:
        qd_model_box_bind(self->buttons, g_value_get_object(value), create_button, self);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_strip_class_init(QdStripClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = qd_strip_set_property;
    properties[PROP_MODEL] = g_param_spec_object("model", NULL, NULL, G_TYPE_LIST_MODEL, G_PARAM_WRITABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    g_signal_new("chosen", QD_TYPE_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    g_type_ensure(QD_TYPE_MODEL_BOX);
    g_type_ensure(QD_TYPE_STRIP_ITEM);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/workshop/strip.ui");
    gtk_widget_class_bind_template_child(widget_class, QdStrip, buttons);
}

static void qd_strip_init(QdStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->selected = -1;
}
