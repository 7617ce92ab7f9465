#include "page-heading.h"

#include "common/labels.h"

struct _QdPageHeading {
    GtkBox parent;
    GtkLabel *title, *description;
};

G_DEFINE_FINAL_TYPE(QdPageHeading, qd_page_heading, GTK_TYPE_BOX)

enum {
    PROP_TITLE = 1,
    PROP_DESCRIPTION,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static void set_shortened(GtkLabel *label, const char *text, size_t max_characters)
{
    g_autofree char *shown = qd_shorten(text, max_characters);
    gtk_label_set_text(label, shown);
}

static void qd_page_heading_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdPageHeading *self = QD_PAGE_HEADING(object);
    switch (id) {
    case PROP_TITLE:
        g_value_set_string(value, gtk_label_get_text(self->title));
        break;
    case PROP_DESCRIPTION:
        g_value_set_string(value, gtk_label_get_text(self->description));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_page_heading_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdPageHeading *self = QD_PAGE_HEADING(object);
    switch (id) {
    case PROP_TITLE:
        set_shortened(self->title, g_value_get_string(value), QD_MAX_TITLE);
        break;
    case PROP_DESCRIPTION:
        set_shortened(self->description, g_value_get_string(value), QD_MAX_DESCRIPTION);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_page_heading_class_init(QdPageHeadingClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_page_heading_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_page_heading_set_property;
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, "", G_PARAM_READWRITE);
    properties[PROP_DESCRIPTION] = g_param_spec_string("description", NULL, NULL, "", G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/page-heading.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPageHeading, title);
    gtk_widget_class_bind_template_child(widget_class, QdPageHeading, description);
}

static void qd_page_heading_init(QdPageHeading *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
