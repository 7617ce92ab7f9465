#include "card.h"

#include "labels.h"
#include "pictures.h"

struct _QdCardButton {
    GtkButton parent;
    GtkWidget *content, *text, *title, *description;
    GtkWidget *picture, *footer, *suffix; ///< Each may be NULL.
};

G_DEFINE_FINAL_TYPE(QdCardButton, qd_card_button, GTK_TYPE_BUTTON)

enum {
    PROP_ORIENTATION = 1,
    PROP_TITLE,
    PROP_DESCRIPTION,
    PROP_PICTURE,
    PROP_FOOTER,
    PROP_SUFFIX,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static void set_orientation(QdCardButton *self, GtkOrientation orientation)
{
    const bool is_vertical = orientation == GTK_ORIENTATION_VERTICAL;
    g_object_set(self->content, "orientation", orientation, "spacing", is_vertical ? 8 : 12, NULL);
    gtk_widget_set_valign(self->text, is_vertical ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
    if (is_vertical)
        gtk_widget_add_css_class(self->text, "card-text");
    else
        gtk_widget_remove_css_class(self->text, "card-text");
}

static void set_title(QdCardButton *self, const char *title)
{
    g_autofree char *shown = qd_shorten(title, QD_MAX_TITLE);
    qd_label_show(self->title, shown);
    qd_named(GTK_WIDGET(self), shown);
}

static void set_description(QdCardButton *self, const char *description)
{
    g_autofree char *shown = qd_shorten(description, QD_MAX_DESCRIPTION);
    qd_label_show(self->description, shown);
    gtk_widget_set_visible(self->description, *shown != '\0');
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, shown, -1);
}

// The new child goes after `sibling`, or first when that is NULL.
static void replace_child(GtkWidget *box, GtkWidget *sibling, GtkWidget **slot, GtkWidget *child)
{
    if (*slot == child)
        return;
    if (*slot != NULL)
        gtk_box_remove(GTK_BOX(box), *slot);
    *slot = child;
    if (child != NULL)
        gtk_box_insert_child_after(GTK_BOX(box), child, sibling);
}

static void set_footer(QdCardButton *self, GtkWidget *footer)
{
    replace_child(self->text, self->description, &self->footer, footer);
    // The footers in a row of cards then line up.
    gtk_widget_set_vexpand(self->description, footer != NULL);
}

static void qd_card_button_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdCardButton *self = QD_CARD_BUTTON(object);
    switch (id) {
    case PROP_ORIENTATION:
        g_value_set_enum(value, gtk_orientable_get_orientation(GTK_ORIENTABLE(self->content)));
        break;
    case PROP_TITLE:
        g_value_set_string(value, gtk_label_get_text(GTK_LABEL(self->title)));
        break;
    case PROP_DESCRIPTION:
        g_value_set_string(value, gtk_label_get_text(GTK_LABEL(self->description)));
        break;
    case PROP_PICTURE:
        g_value_set_object(value, self->picture);
        break;
    case PROP_FOOTER:
        g_value_set_object(value, self->footer);
        break;
    case PROP_SUFFIX:
        g_value_set_object(value, self->suffix);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_card_button_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdCardButton *self = QD_CARD_BUTTON(object);
    switch (id) {
    case PROP_ORIENTATION:
        set_orientation(self, g_value_get_enum(value));
        break;
    case PROP_TITLE:
        set_title(self, g_value_get_string(value));
        break;
    case PROP_DESCRIPTION:
        set_description(self, g_value_get_string(value));
        break;
    case PROP_PICTURE:
        replace_child(self->content, NULL, &self->picture, g_value_get_object(value));
        break;
    case PROP_FOOTER:
        set_footer(self, g_value_get_object(value));
        break;
    case PROP_SUFFIX:
        replace_child(self->content, self->text, &self->suffix, g_value_get_object(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_card_button_class_init(QdCardButtonClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_card_button_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_card_button_set_property;
    properties[PROP_ORIENTATION] = g_param_spec_enum("orientation", NULL, NULL, GTK_TYPE_ORIENTATION,
                                                     GTK_ORIENTATION_VERTICAL, G_PARAM_READWRITE);
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, "", G_PARAM_READWRITE);
    properties[PROP_DESCRIPTION] = g_param_spec_string("description", NULL, NULL, "", G_PARAM_READWRITE);
    properties[PROP_PICTURE] = g_param_spec_object("picture", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_READWRITE);
    properties[PROP_FOOTER] = g_param_spec_object("footer", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_READWRITE);
    properties[PROP_SUFFIX] = g_param_spec_object("suffix", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/common/card.ui");
    gtk_widget_class_bind_template_child(widget_class, QdCardButton, content);
    gtk_widget_class_bind_template_child(widget_class, QdCardButton, text);
    gtk_widget_class_bind_template_child(widget_class, QdCardButton, title);
    gtk_widget_class_bind_template_child(widget_class, QdCardButton, description);
}

static void qd_card_button_init(QdCardButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *qd_level_card_new(const QdLevel *level, const char *title, const char *description, int width)
{
    return g_object_new(QD_TYPE_CARD_BUTTON, "picture", qd_level_thumbnail_new(level, width), "title", title,
                        "description", description, NULL);
}
