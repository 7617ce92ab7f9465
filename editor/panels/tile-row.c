#include "tile-row.h"

#include "common/labels.h"
#include "common/pictures.h"
#include "dialog-parts.h"
#include "spin-button.h"

enum {
    TILE_SIZE = 32,
    NOTE_CHARACTERS = 4,
};

struct _QdTileRow {
    GtkBox parent;
    GtkWidget *picture, *field, *note;
    uint32_t tile;
};

G_DEFINE_FINAL_TYPE(QdTileRow, qd_tile_row, GTK_TYPE_BOX)

static void on_typed(QdTileRow *self)
{
    g_signal_emit_by_name(self, "changed");
}

QdTileRow *qd_tile_row_new(const char *name, int32_t min, int32_t max)
{
    QdTileRow *self = g_object_new(QD_TYPE_TILE_ROW, "spacing", 4, NULL);
    self->picture = qd_styled(qd_look_view_new_whole(TILE_SIZE, 2), "sprite-player");
    self->field = qd_explained(qd_spin_button_new(name, min, max, true, NULL), name);
    self->note = qd_label_new("", "dim-label numeric");
    g_object_set(self->note, "width-chars", NOTE_CHARACTERS, "hexpand", TRUE, "wrap", FALSE, NULL);
    gtk_box_append(GTK_BOX(self), self->picture);
    gtk_box_append(GTK_BOX(self), self->field);
    gtk_box_append(GTK_BOX(self), self->note);
    g_signal_connect_object(self->field, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    return self;
}

void qd_tile_row_show(QdTileRow *self, const QdLevel *level, uint32_t tile, int32_t number)
{
    self->tile = tile;
    qd_look_view_set(self->picture, &(QdLook){{qd_tile_sprite(level, tile)}});
    qd_dialog_show_number(self->field, number, self);
}

void qd_tile_row_show_note(QdTileRow *self, const char *note)
{
    qd_label_show(self->note, note);
}

uint32_t qd_tile_row_tile(QdTileRow *self)
{
    return self->tile;
}

GtkWidget *qd_tile_row_field(QdTileRow *self)
{
    return self->field;
}

static void qd_tile_row_class_init(QdTileRowClass *class)
{
    g_signal_new("changed", QD_TYPE_TILE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_tile_row_init(QdTileRow *self)
{
}
