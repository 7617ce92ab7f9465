#include "form-row.h"

#include "common/labels.h"
#include "panel-widgets.h"

enum {
    PROP_TITLE = 1,
    PROP_SUBTITLE,
    PROP_EDITOR,
};

struct _QdFormRow {
    GtkBox parent;
    GtkWidget *title, *note, *editor;
};

G_DEFINE_FINAL_TYPE(QdFormRow, qd_form_row, GTK_TYPE_BOX)

static void set_editor(QdFormRow *self, GtkWidget *editor)
{
    if (self->editor != NULL)
        gtk_box_remove(GTK_BOX(self), self->editor);
    self->editor = editor;
    if (editor == NULL)
        return;
    gtk_widget_set_valign(editor, GTK_ALIGN_CENTER);
    gtk_box_insert_child_after(GTK_BOX(self), editor, gtk_widget_get_parent(self->title));
}

static void qd_form_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdFormRow *self = QD_FORM_ROW(object);
    if (id == PROP_SUBTITLE) {
        qd_label_show(self->note, g_value_get_string(value));
        gtk_widget_set_visible(self->note, g_value_get_string(value) != NULL);
        return;
    }
    if (id == PROP_TITLE)
        qd_label_show(self->title, g_value_get_string(value));
    else
        set_editor(self, g_value_get_object(value));
    if (self->editor != NULL)
        qd_named(self->editor, gtk_label_get_text(GTK_LABEL(self->title)));
}

static void qd_form_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdFormRow *self = QD_FORM_ROW(object);
    if (id == PROP_EDITOR)
        g_value_set_object(value, self->editor);
    else if (id == PROP_TITLE)
        g_value_set_string(value, gtk_label_get_text(GTK_LABEL(self->title)));
    else if (gtk_widget_get_visible(self->note))
        g_value_set_string(value, gtk_label_get_text(GTK_LABEL(self->note)));
}

static void qd_form_row_class_init(QdFormRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = qd_form_row_set_property;
    G_OBJECT_CLASS(class)->get_property = qd_form_row_get_property;
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_TITLE,
                                    g_param_spec_string("title", NULL, NULL, "", flags));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_SUBTITLE,
                                    g_param_spec_string("subtitle", NULL, NULL, NULL, flags));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_EDITOR,
                                    g_param_spec_object("editor", NULL, NULL, GTK_TYPE_WIDGET, flags));
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "form-row.ui");
    gtk_widget_class_bind_template_child(widget, QdFormRow, title);
    gtk_widget_class_bind_template_child(widget, QdFormRow, note);
}

static void qd_form_row_init(QdFormRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *qd_form_row_new(const char *title, const char *subtitle, GtkWidget *editor)
{
    return g_object_new(QD_TYPE_FORM_ROW, "title", title, "subtitle", subtitle, "editor", editor, NULL);
}
