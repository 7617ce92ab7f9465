#include "seat-chip.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/layout.h"
#include "common/pictures.h"
#include "level-looks.h"

struct _QdSeatChip {
    GtkBox parent;
    GtkBox *heading, *figures;
    GtkWidget *title;
    GtkWidget *values[QD_MAX_STATS];
    const QdHud *hud;
    int32_t seat;
};

G_DEFINE_FINAL_TYPE(QdSeatChip, qd_seat_chip, GTK_TYPE_BOX)

GtkWidget *qd_seat_chip_new(const QdLevel *level, const QdScene *scene, int32_t seat, const char *name)
{
    QdSeatChip *self = g_object_new(QD_TYPE_SEAT_CHIP, NULL);
    self->hud = &qd_renderer_of(level)->hud;
    self->seat = seat;
    qd_label_show(self->title, name);
    const QdLook avatar = qd_avatar_look(level, seat);
    gtk_box_prepend(GTK_BOX(self), qd_look_view_new(&avatar, 30, 8));
    QdStat stats[QD_MAX_STATS];
    const size_t count = self->hud->stats(scene, seat, stats);
    for (size_t i = 0; i < count; i++) {
        self->values[i] = qd_label_new("", "numeric heading");
        const QdLook icon = qd_look_skinned((QdLook){{{.name = stats[i].sprite}}}, level);
        GtkWidget *figure =
            qd_box_new(GTK_ORIENTATION_HORIZONTAL, 3, qd_look_view_new(&icon, 20, 0), self->values[i], NULL);
        gtk_box_append(stats[i].hides_at_zero ? self->heading : self->figures,
                       qd_explained(figure, stats[i].label));
    }
    return GTK_WIDGET(self);
}

void qd_seat_chip_update(QdSeatChip *self, const QdScene *scene)
{
    QdStat stats[QD_MAX_STATS];
    const size_t count = self->hud->stats(scene, self->seat, stats);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *text =
            // Translators: how many of something have been collected, and how many there are.
            stats[i].total > 0 ? g_strdup_printf(C_("count", "%d of %d"), stats[i].value, stats[i].total)
                               : g_strdup_printf("%d", stats[i].value);
        qd_label_show(self->values[i], text);
        // It keeps its room, or the bar and the board would shift in the middle of play.
        gtk_widget_set_opacity(gtk_widget_get_parent(self->values[i]),
                               stats[i].value != 0 || !stats[i].hides_at_zero);
    }
}

static void qd_seat_chip_class_init(QdSeatChipClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/board/seat-chip.ui");
    gtk_widget_class_bind_template_child(widget_class, QdSeatChip, heading);
    gtk_widget_class_bind_template_child(widget_class, QdSeatChip, figures);
    gtk_widget_class_bind_template_child(widget_class, QdSeatChip, title);
}

static void qd_seat_chip_init(QdSeatChip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
