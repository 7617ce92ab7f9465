#include "swatch.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"

enum {
    PICTURE_SIZE = 40,
    PICTURE_MARGIN = 6,
    RECENT_SIZE = 26,
    RECENT_MARGIN = 4,
};

struct _QdSwatch {
    GtkToggleButton parent;
    GtkBox *content;
    GtkWidget *picture, *label;
    const char *id;
};

G_DEFINE_FINAL_TYPE(QdSwatch, qd_swatch, GTK_TYPE_TOGGLE_BUTTON)

const char *qd_swatch_id(QdSwatch *self)
{
    return self->id;
}

static void show_caption(QdSwatch *self, const QdPick *pick, const char *name)
{
    // The game's words stay whole, and may widen the palette. A name that is being typed must not.
    gtk_label_set_wrap_mode(GTK_LABEL(self->label),
                            pick->group == QD_PICKS_OWN ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    qd_label_show(self->label, name);
    g_autofree char *description = qd_shorten(qd_pick_description(pick), QD_MAX_DESCRIPTION);
    gtk_widget_set_tooltip_text(qd_named(GTK_WIDGET(self), name), *description != '\0' ? description : name);
}

QdLook qd_pick_look(const QdLevel *level, const QdPick *pick)
{
    const QdLevel *home = pick->is_new ? pick->piece->sample : level;
    return pick->block != NULL
               ? qd_block_palette_look(home, pick->block)
               : qd_object_look(home, &(QdObject){.item.kind = QD_OBJECTS, .type = pick->type});
}

void qd_swatch_show(QdSwatch *self, const QdLevel *level, const QdPick *pick)
{
    self->id = pick != NULL ? pick->id : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), pick != NULL);
    if (pick == NULL)
        return;
    const QdLook look = qd_pick_look(level, pick);
    qd_look_view_set(self->picture, &look);
    g_autofree char *name = qd_shorten(qd_pick_label(pick), QD_MAX_TITLE);
    if (gtk_widget_get_visible(self->label)) {
        show_caption(self, pick, name);
        return;
    }
    // Translators: %s is a block or an object that was taken from the palette a short while ago.
    g_autofree char *recent = g_strdup_printf(_("Recent: %s"), name);
    qd_explained(GTK_WIDGET(self), recent);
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
}

static QdSwatch *swatch_new(int size, int margin)
{
    QdSwatch *self = g_object_new(QD_TYPE_SWATCH, NULL);
    self->picture = qd_look_view_new_whole(size, margin);
    gtk_box_prepend(self->content, self->picture);
    return self;
}

QdSwatch *qd_swatch_new(void)
{
    return swatch_new(PICTURE_SIZE, PICTURE_MARGIN);
}

QdSwatch *qd_swatch_new_recent(void)
{
    QdSwatch *self = swatch_new(RECENT_SIZE, RECENT_MARGIN);
    gtk_widget_set_visible(self->label, FALSE);
    return self;
}
