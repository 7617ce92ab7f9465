#include "part-list.h"

#include "common/labels.h"
#include "resources.h"

struct _QdPartList {
    GtkBox parent;
    GtkListBox *rows;
    GtkWidget *hint;

    int wanted;
    bool is_quiet; ///< The selection changes without the user.
};

G_DEFINE_FINAL_TYPE(QdPartList, qd_part_list, GTK_TYPE_BOX)

enum {
    PROP_TITLE = 1,
    PROP_HINT,
};

static guint changed_signal;

static void on_selected(QdPartList *self, GtkListBoxRow *row)
{
    if (self->is_quiet || row == NULL)
        return;
    self->wanted = gtk_list_box_row_get_index(row);
    g_signal_emit(self, changed_signal, 0);
}

void qd_part_list_show(QdPartList *self, const GPtrArray *texts)
{
    const int count = (int)texts->len;
    self->is_quiet = true;
    for (int i = 0; i < count; i++) {
        if (gtk_list_box_get_row_at_index(self->rows, i) == NULL)
            gtk_list_box_append(self->rows, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                                         PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, i);
        qd_label_show(gtk_list_box_row_get_child(row), texts->pdata[i]);
        qd_named(GTK_WIDGET(row), texts->pdata[i]);
    }
    while (gtk_list_box_get_row_at_index(self->rows, count) != NULL)
        gtk_list_box_remove(self->rows, GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, count)));
    if (count > 0) {
        self->wanted = CLAMP(self->wanted, 0, count - 1);
        gtk_list_box_select_row(self->rows, gtk_list_box_get_row_at_index(self->rows, self->wanted));
    }
    self->is_quiet = false;
    gtk_widget_set_visible(GTK_WIDGET(self->rows), count > 0);
    gtk_widget_set_visible(self->hint, count == 0);
}

int qd_part_list_selected(QdPartList *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->rows);
    return row != NULL ? gtk_list_box_row_get_index(row) : -1;
}

void qd_part_list_select(QdPartList *self, int position)
{
    self->wanted = position;
    g_signal_emit(self, changed_signal, 0);
}

static void qd_part_list_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_TITLE)
        qd_named(GTK_WIDGET(QD_PART_LIST(object)->rows), g_value_get_string(value));
    else
        qd_label_show(QD_PART_LIST(object)->hint, g_value_get_string(value));
}

static void qd_part_list_class_init(QdPartListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    G_OBJECT_CLASS(class)->set_property = qd_part_list_set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_TITLE,
                                    g_param_spec_string("title", NULL, NULL, "", flags));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_HINT,
                                    g_param_spec_string("hint", NULL, NULL, "", flags));
    changed_signal =
        g_signal_new("changed", QD_TYPE_PART_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget, QD_THEME_RESOURCES "part-list.ui");
    gtk_widget_class_bind_template_child(widget, QdPartList, rows);
    gtk_widget_class_bind_template_child(widget, QdPartList, hint);
    gtk_widget_class_bind_template_callback(widget, on_selected);
}

static void qd_part_list_init(QdPartList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
