#include "legend-bar.h"

#include "base/i18n.h"
#include "board-input.h"
#include "common/labels.h"
#include "common/layout.h"
#include "common/pictures.h"
#include "controller-types.h"
#include "input/caps.h"
#include "input/legend.h"
#include "level-looks.h"

typedef struct {
    GtkWidget *box, *avatar, *legend;
} Seat;

struct _QdLegendBar {
    GtkBox parent;
    Seat seats[QD_MAX_SEATS];
    GtkWidget *restart, *exit;
    GtkBox *first_row, *second_row;
};

G_DEFINE_FINAL_TYPE(QdLegendBar, qd_legend_bar, GTK_TYPE_BOX)

// It goes last, so the seats keep their order if each is put in turn.
static void put_in_row(QdLegendBar *self, GtkWidget *seat, bool is_second)
{
    g_object_ref(seat);
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(seat)), seat);
    if (is_second)
        gtk_box_append(self->second_row, seat);
    else
        gtk_box_insert_child_after(self->first_row, seat, gtk_widget_get_prev_sibling(self->restart));
    g_object_unref(seat);
}

void qd_legend_bar_show_seats(QdLegendBar *self, QdBoard *board, const QdSeating *seating)
{
    const QdLevel *level = qd_session_level(qd_board_session(board));
    const uint32_t people = qd_board_key_seats(board);
    const bool is_team = qd_session_status(qd_board_session(board))->is_team;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const Seat *shown = &self->seats[seat - 1];
        const bool has_keys = (people & qd_seat_bit(seat)) != 0;
        gtk_widget_set_visible(shown->box, has_keys);
        // Each of a team has seven keys, so only two fit in a row.
        put_in_row(self, shown->box, has_keys && is_team && seat > 2);
        if (!has_keys)
            continue;
        const QdLook avatar = qd_avatar_look(level, seat);
        qd_look_view_set(shown->avatar, &avatar);
        gtk_widget_set_visible(shown->avatar, !qd_board_takes_turns(board));
        qd_legend_show(QD_LEGEND(shown->legend), qd_controller_type_of(qd_level_schema(level)), people, seat,
                       seating->gamepads[seat - 1]);
    }
}

void qd_legend_bar_show_exit(QdLegendBar *self, QdDevice device, const char *meaning)
{
    GtkWidget *cap = device == QD_GAMEPAD ? qd_cap_new(QD_GAMEPAD, QD_PAD_START)
                                          : qd_styled(gtk_label_new(C_("key", "Esc")), "key-cap");
    adw_bin_set_child(ADW_BIN(self->exit), qd_caps_label(meaning, cap));
}

void qd_legend_bar_show_restart(QdLegendBar *self, QdDevice device, bool is_offered)
{
    GtkWidget *cap =
        device == QD_GAMEPAD ? qd_cap_new(QD_GAMEPAD, QD_PAD_BACK) : qd_styled(gtk_label_new("R"), "key-cap");
    adw_bin_set_child(ADW_BIN(self->restart), qd_caps_label(C_("control", "Restart"), cap));
    // Whoever plays with that key or button keeps it.
    const guint code = device == QD_GAMEPAD ? QD_PAD_BACK : qd_keycode_of('R');
    gtk_widget_set_visible(self->restart, is_offered && !qd_binding_find(code, &(QdSlot){device}));
}

static void qd_legend_bar_class_init(QdLegendBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/board/legend-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, QdLegendBar, restart);
    gtk_widget_class_bind_template_child(widget_class, QdLegendBar, first_row);
    gtk_widget_class_bind_template_child(widget_class, QdLegendBar, second_row);
    gtk_widget_class_bind_template_child(widget_class, QdLegendBar, exit);
}

static void qd_legend_bar_init(QdLegendBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (Seat *seat = self->seats; seat < self->seats + QD_MAX_SEATS; seat++) {
        seat->avatar = qd_look_view_new(&(QdLook){0}, 20, 6);
        seat->legend = g_object_new(QD_TYPE_LEGEND, "spacing", 10, NULL);
        seat->box = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 4, seat->avatar, seat->legend, NULL);
        gtk_widget_set_visible(seat->box, FALSE);
        gtk_box_insert_child_after(self->first_row, seat->box, gtk_widget_get_prev_sibling(self->restart));
    }
}
