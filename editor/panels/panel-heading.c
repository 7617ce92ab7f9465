#include "panel-heading.h"

#include "common/labels.h"
#include "panel-widgets.h"

enum {
    PROP_TITLE = 1
};

struct _QdPanelHeading {
    GtkBox parent;
    GtkWidget *title;
};

G_DEFINE_FINAL_TYPE(QdPanelHeading, qd_panel_heading, GTK_TYPE_BOX)

static void qd_panel_heading_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    qd_label_show(QD_PANEL_HEADING(object)->title, g_value_get_string(value));
}

static void qd_panel_heading_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, gtk_label_get_text(GTK_LABEL(QD_PANEL_HEADING(object)->title)));
}

static void qd_panel_heading_class_init(QdPanelHeadingClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = qd_panel_heading_set_property;
    G_OBJECT_CLASS(class)->get_property = qd_panel_heading_get_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_TITLE,
        g_param_spec_string("title", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "panel-heading.ui");
    gtk_widget_class_bind_template_child(widget, QdPanelHeading, title);
}

static void qd_panel_heading_init(QdPanelHeading *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
