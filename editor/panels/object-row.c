// A list view keeps two hundred rows, and measures them all. An inscription, unlike a label, lays its text
// out only when it is drawn.

#include "object-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "level-looks.h"

enum {
    PICTURE_SIZE = 22,
    PICTURE_MARGIN = 4,
    CELL_CHARS = 9,
};

struct _QdObjectRow {
    GtkBox parent;
    GtkWidget *picture;
    GtkInscription *name, *cell;
    QdDocument *document;
    QdItemObject *object;
    QdItem *shown;
};

G_DEFINE_FINAL_TYPE(QdObjectRow, qd_object_row, GTK_TYPE_BOX)

static void show_texts(QdObjectRow *self, const QdObject *object)
{
    g_autofree char *label = qd_text_excerpt(qd_object_type_label(object->type));
    g_autofree char *id = qd_text_excerpt(qd_item_text(&object->item, &qd_prop_id));
    g_autofree char *name = *id != '\0' ? g_strdup_printf("%s · %s", label, id) : g_strdup(label);
    g_autofree char *cell = g_strdup_printf("%d, %d", object->cell.x, object->cell.y);
    g_autofree char *spoken = g_strdup_printf(_("%s at %d, %d"), name, object->cell.x, object->cell.y);
    gtk_inscription_set_text(self->name, name);
    gtk_inscription_set_text(self->cell, cell);
    // The parent is what takes the focus.
    qd_named(gtk_widget_get_parent(GTK_WIDGET(self)), spoken);
}

void qd_object_row_update(QdObjectRow *self)
{
    if (self->object == NULL)
        return;
    const QdLevel *level = qd_document_committed(self->document);
    const QdObject *object = (const QdObject *)qd_item_object_get(self->object);
    const QdLook look = qd_object_look(level, object);
    qd_look_view_set(self->picture, &look);
    if (self->shown == &object->item)
        return;
    g_clear_pointer(&self->shown, qd_item_unref);
    self->shown = qd_item_ref(&object->item);
    show_texts(self, object);
}

void qd_object_row_bind(QdObjectRow *self, QdItemObject *object)
{
    g_set_object(&self->object, object);
    qd_object_row_update(self);
}

static void qd_object_row_finalize(GObject *object)
{
    QdObjectRow *self = QD_OBJECT_ROW(object);
    g_clear_object(&self->document);
    g_clear_object(&self->object);
    g_clear_pointer(&self->shown, qd_item_unref);
    G_OBJECT_CLASS(qd_object_row_parent_class)->finalize(object);
}

static void qd_object_row_class_init(QdObjectRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_object_row_finalize;
}

static void qd_object_row_init(QdObjectRow *self)
{
    self->picture = qd_look_view_new_whole(PICTURE_SIZE, PICTURE_MARGIN);
    self->name = g_object_new(GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                              "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    self->cell = g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", CELL_CHARS, "xalign", 1.0, "valign",
                              GTK_ALIGN_CENTER, NULL);
    gtk_box_set_spacing(GTK_BOX(self), 6);
    gtk_box_append(GTK_BOX(self), self->picture);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->name));
    gtk_box_append(GTK_BOX(self), qd_styled(GTK_WIDGET(self->cell), "dim-label numeric"));
}

GtkWidget *qd_object_row_new(QdDocument *document)
{
    QdObjectRow *self = g_object_new(QD_TYPE_OBJECT_ROW, NULL);
    self->document = g_object_ref(document);
    return GTK_WIDGET(self);
}
