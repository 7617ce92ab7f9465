#include "sheet-zoom.h"

#include "panel-widgets.h"

enum {
    PROP_VIEW = 1
};

struct _QdSheetZoomBar {
    GtkBox parent;
    QdSheetView *view; ///< A sibling, which lasts as long.
};

G_DEFINE_FINAL_TYPE(QdSheetZoomBar, qd_sheet_zoom_bar, GTK_TYPE_BOX)

static void on_zoom_in(QdSheetZoomBar *self)
{
    qd_sheet_view_zoom(self->view, 1);
}

static void on_zoom_out(QdSheetZoomBar *self)
{
    qd_sheet_view_zoom(self->view, -1);
}

static void on_fit(QdSheetZoomBar *self)
{
    qd_sheet_view_fit(self->view);
}

static void qd_sheet_zoom_bar_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QD_SHEET_ZOOM_BAR(object)->view = g_value_get_object(value);
}

static void qd_sheet_zoom_bar_class_init(QdSheetZoomBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = qd_sheet_zoom_bar_set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_VIEW,
                                    g_param_spec_object("view", NULL, NULL, QD_TYPE_SHEET_VIEW,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "sheet-zoom.ui");
    gtk_widget_class_bind_template_callback(widget, on_zoom_in);
    gtk_widget_class_bind_template_callback(widget, on_zoom_out);
    gtk_widget_class_bind_template_callback(widget, on_fit);
}

static void qd_sheet_zoom_bar_init(QdSheetZoomBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
