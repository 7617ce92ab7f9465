#include "page-column.h"

struct _QdPageColumn {
    AdwBin parent;
    AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE(QdPageColumn, qd_page_column, ADW_TYPE_BIN)

enum {
    PROP_CONTENT = 1,
    PROP_MAX_WIDTH,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static void set_content(QdPageColumn *self, GtkWidget *content)
{
    if (content != NULL)
        gtk_widget_add_css_class(content, "page-content");
    adw_clamp_set_child(self->clamp, content);
}

static void qd_page_column_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdPageColumn *self = QD_PAGE_COLUMN(object);
    switch (id) {
    case PROP_CONTENT:
        g_value_set_object(value, adw_clamp_get_child(self->clamp));
        break;
    case PROP_MAX_WIDTH:
        g_value_set_int(value, adw_clamp_get_maximum_size(self->clamp));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_page_column_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdPageColumn *self = QD_PAGE_COLUMN(object);
    switch (id) {
    case PROP_CONTENT:
        set_content(self, g_value_get_object(value));
        break;
    case PROP_MAX_WIDTH:
        adw_clamp_set_maximum_size(self->clamp, g_value_get_int(value));
        adw_clamp_set_tightening_threshold(self->clamp, g_value_get_int(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_page_column_class_init(QdPageColumnClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_page_column_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_page_column_set_property;
    properties[PROP_CONTENT] = g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_READWRITE);
    properties[PROP_MAX_WIDTH] =
        g_param_spec_int("max-width", NULL, NULL, 0, G_MAXINT, 1060, G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/common/page-column.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPageColumn, clamp);
}

static void qd_page_column_init(QdPageColumn *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
