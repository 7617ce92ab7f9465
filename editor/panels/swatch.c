#include "swatch.h"

#include "common/labels.h"
#include "common/pictures.h"

enum {
    PICTURE_SIZE = 40,
    PICTURE_MARGIN = 6,
    MAX_UNBROKEN_CHARS = 40,
};

struct _QdSwatch {
    GtkToggleButton parent;
    GtkBox *content;
    GtkWidget *picture, *label;
};

G_DEFINE_FINAL_TYPE(QdSwatch, qd_swatch, GTK_TYPE_TOGGLE_BUTTON)

void qd_swatch_show(QdSwatch *self, const QdLook *look, const char *name, const char *description)
{
    qd_look_view_set(self->picture, look);
    // Words stay whole and widen the palette, which a word of any length must not do.
    const bool may_break = g_utf8_strlen(name, -1) > MAX_UNBROKEN_CHARS;
    gtk_label_set_wrap_mode(GTK_LABEL(self->label), may_break ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    g_autofree char *caption = qd_shorten(name, QD_MAX_TITLE);
    qd_label_show(self->label, caption);
    gtk_widget_set_tooltip_text(qd_named(GTK_WIDGET(self), name), description);
}

static void qd_swatch_class_init(QdSwatchClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "swatch.ui");
    gtk_widget_class_bind_template_child(widget, QdSwatch, content);
    gtk_widget_class_bind_template_child(widget, QdSwatch, label);
}

static void qd_swatch_init(QdSwatch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->picture = qd_look_view_new(&(QdLook){0}, PICTURE_SIZE, PICTURE_MARGIN);
    gtk_box_prepend(self->content, self->picture);
}
