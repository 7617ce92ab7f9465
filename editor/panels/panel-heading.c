#include "panel-heading.h"

#include "base/intern.h"
#include "common/labels.h"
#include "document/settings.h"
#include "panel-widgets.h"

#define FOLDED_KEY "folded-sections"

enum {
    PROP_TITLE = 1,
    PROP_SECTION,
    PROP_EXPANDED,
    N_PROPS,
};

struct _QdPanelHeading {
    GtkBox parent;
    GtkWidget *title;
    GtkExpander *expander; ///< NULL unless it folds.
    const char *section;   ///< Interned.
};

G_DEFINE_FINAL_TYPE(QdPanelHeading, qd_panel_heading, GTK_TYPE_BOX)

static GParamSpec *properties[N_PROPS];

bool qd_panel_heading_is_expanded(QdPanelHeading *self)
{
    return self->expander == NULL || gtk_expander_get_expanded(self->expander);
}

void qd_panel_heading_expand(QdPanelHeading *self)
{
    gtk_expander_set_expanded(self->expander, TRUE);
}

static void follow_settings(QdPanelHeading *self)
{
    g_auto(GStrv) folded = g_settings_get_strv(qd_settings(), FOLDED_KEY);
    gtk_expander_set_expanded(self->expander, !g_strv_contains((const char *const *)folded, self->section));
}

static void on_expanded(QdPanelHeading *self)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_EXPANDED]);
    g_auto(GStrv) old = g_settings_get_strv(qd_settings(), FOLDED_KEY);
    const bool is_folded = !qd_panel_heading_is_expanded(self);
    if (is_folded == (bool)g_strv_contains((const char *const *)old, self->section))
        return;
    g_autoptr(GPtrArray) folded = g_ptr_array_new();
    for (char **name = old; *name != NULL; name++) {
        if (strcmp(*name, self->section) != 0)
            g_ptr_array_add(folded, *name);
    }
    if (is_folded)
        g_ptr_array_add(folded, (void *)self->section);
    g_ptr_array_add(folded, NULL);
    g_settings_set_strv(qd_settings(), FOLDED_KEY, (const char *const *)folded->pdata);
}

static void make_foldable(QdPanelHeading *self, const char *section)
{
    g_return_if_fail(self->section == NULL);
    self->section = qd_intern(section);
    g_autoptr(GtkWidget) title = g_object_ref(self->title);
    gtk_box_remove(GTK_BOX(self), title);
    self->expander = g_object_new(GTK_TYPE_EXPANDER, "label-widget", title, "expanded", TRUE, "hexpand", TRUE,
                                  "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(self->expander));
    g_signal_connect_object(self->expander, "notify::expanded", G_CALLBACK(on_expanded), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_settings(), "changed::" FOLDED_KEY, G_CALLBACK(follow_settings), self,
                            G_CONNECT_SWAPPED);
    follow_settings(self);
}

static void qd_panel_heading_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdPanelHeading *self = QD_PANEL_HEADING(object);
    if (id == PROP_TITLE)
        qd_label_show(self->title, g_value_get_string(value));
    else
        make_foldable(self, g_value_get_string(value));
    if (self->expander != NULL)
        qd_named(GTK_WIDGET(self->expander), gtk_label_get_text(GTK_LABEL(self->title)));
}

static void qd_panel_heading_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdPanelHeading *self = QD_PANEL_HEADING(object);
    if (id == PROP_EXPANDED)
        g_value_set_boolean(value, qd_panel_heading_is_expanded(self));
    else
        g_value_set_string(value, gtk_label_get_text(GTK_LABEL(self->title)));
}

static void qd_panel_heading_class_init(QdPanelHeadingClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = qd_panel_heading_set_property;
    G_OBJECT_CLASS(class)->get_property = qd_panel_heading_get_property;
    properties[PROP_TITLE] =
        g_param_spec_string("title", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
    properties[PROP_SECTION] =
        g_param_spec_string("section", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
    properties[PROP_EXPANDED] =
        g_param_spec_boolean("expanded", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "panel-heading.ui");
    gtk_widget_class_bind_template_child(widget, QdPanelHeading, title);
}

static void qd_panel_heading_init(QdPanelHeading *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
