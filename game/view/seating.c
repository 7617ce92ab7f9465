#include "seating.h"

#include "base/i18n.h"
#include "games/games.h"
#include "level-paint.h"
#include "widgets.h"

enum {
    /// The first seats cannot be left empty, so there is always a game.
    SEATS_ALWAYS_TAKEN = 2,
    NOBODY = -1,
    MOST_CHOICES = QD_BOT_KINDS + 2,
};

QdSeating qd_seating_usual(const QdGame *game)
{
    QdSeating seating = {.who = {QD_WHO_PERSON}};
    for (int i = 1; i < QD_MOST_SEATS; i++)
        seating.who[i] = qd_game_usual_bot(game);
    return seating;
}

uint32_t qd_seating_people(const QdSeating *seating, uint32_t seats)
{
    uint32_t people = 0;
    for (int32_t seat = 1; seat <= QD_MOST_SEATS; seat++)
        people |= seating->who[seat - 1] == QD_WHO_PERSON ? qd_seat_bit(seat) : 0;
    return people & seats & ~seating->vacant;
}

struct _QdSeatSetup {
    AdwBin parent;
    QdSeating seating;
    uint32_t seats;
    const QdPainter *painter;
    int choices[MOST_CHOICES]; ///< A QdWho, or NOBODY.
    GtkWidget *legends[QD_MOST_SEATS], *avatars[QD_MOST_SEATS];
};

G_DEFINE_FINAL_TYPE(QdSeatSetup, qd_seat_setup, ADW_TYPE_BIN)

static void qd_seat_setup_class_init(QdSeatSetupClass *class)
{
    g_signal_new("changed", QD_TYPE_SEAT_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_seat_setup_init(QdSeatSetup *self)
{
}

static void show_legends(QdSeatSetup *self)
{
    const uint32_t people = qd_seating_people(&self->seating, self->seats);
    for (int32_t seat = 1; seat <= QD_MOST_SEATS; seat++) {
        if ((self->seats & qd_seat_bit(seat)) == 0)
            continue;
        GtkWidget *legend = qd_keys_legend_new(
            people, seat, qd_translate("control", self->painter->action_label), GTK_ORIENTATION_VERTICAL);
        if ((people & qd_seat_bit(seat)) != 0 && gtk_widget_get_first_child(legend) == NULL)
            gtk_box_append(GTK_BOX(legend),
                           qd_label_new(_("No keys are left for this seat"), "caption warning"));
        adw_bin_set_child(ADW_BIN(self->legends[seat - 1]), legend);
        gtk_widget_set_opacity(self->avatars[seat - 1],
                               (self->seating.vacant & qd_seat_bit(seat)) != 0 ? 0.25 : 1);
    }
}

static void on_choice(GtkDropDown *menu, GParamSpec *spec, QdSeatSetup *self)
{
    const int32_t seat = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(menu), "seat"));
    const int choice = self->choices[gtk_drop_down_get_selected(menu)];
    self->seating.vacant =
        (self->seating.vacant & ~qd_seat_bit(seat)) | (choice == NOBODY ? qd_seat_bit(seat) : 0);
    if (choice != NOBODY)
        self->seating.who[seat - 1] = (QdWho)choice;
    show_legends(self);
    g_signal_emit_by_name(self, "changed");
}

static GtkWidget *menu_new(QdSeatSetup *self, const QdGame *game, int32_t seat, bool may_be_vacant)
{
    const char *const bots[] = {_("Easy bot"), _("Normal bot"), _("Hard bot")};
    const char *labels[MOST_CHOICES + 1] = {_("Person")};
    guint count = 0;
    self->choices[count++] = QD_WHO_PERSON;
    for (int kind = 0; kind < (int)G_N_ELEMENTS(bots); kind++) {
        if (qd_game_has_bot(game, (QdWho)kind)) {
            labels[count] = bots[kind];
            self->choices[count++] = kind;
        }
    }
    self->choices[count] = NOBODY;
    if (may_be_vacant)
        labels[count++] = _("Nobody");
    GtkWidget *menu = gtk_drop_down_new_from_strings(labels);
    const int current =
        (self->seating.vacant & qd_seat_bit(seat)) != 0 ? NOBODY : (int)self->seating.who[seat - 1];
    for (guint i = 0; i < count; i++) {
        if (self->choices[i] == current)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), i);
    }
    g_object_set_data(G_OBJECT(menu), "seat", GINT_TO_POINTER(seat));
    g_signal_connect(menu, "notify::selected", G_CALLBACK(on_choice), self);
    gtk_widget_set_hexpand(menu, TRUE);
    return menu;
}

void qd_seat_setup_show(QdSeatSetup *self, const QdLevel *level, uint32_t seats, const QdSeating *seating)
{
    self->seating = *seating;
    self->seats = seats;
    self->painter = qd_painter_of(level);
    GtkWidget *flow = qd_flow_new(10, 4);
    for (int32_t seat = 1, shown = 0; seat <= QD_MOST_SEATS; seat++) {
        if ((seats & qd_seat_bit(seat)) == 0)
            continue;
        const QdLook look = self->painter->avatar(seat);
        g_autofree char *name = g_strdup_printf(_("Player %d"), seat);
        self->avatars[seat - 1] = qd_look_view_new(&look, 44, 12);
        self->legends[seat - 1] = adw_bin_new();
        GtkWidget *menu =
            qd_named(menu_new(self, qd_game_of(level), seat, shown++ >= SEATS_ALWAYS_TAKEN), name);
        GtkWidget *top = qd_box_new(
            GTK_ORIENTATION_HORIZONTAL, 6, self->avatars[seat - 1],
            qd_box_new(GTK_ORIENTATION_VERTICAL, 2, qd_label_new(name, "caption-heading"), menu, NULL), NULL);
        qd_flow_append(flow,
                       qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 8, top, self->legends[seat - 1], NULL),
                                 "card seat-card"));
    }
    adw_bin_set_child(ADW_BIN(self), flow);
    show_legends(self);
}

const QdSeating *qd_seat_setup_seating(QdSeatSetup *self)
{
    return &self->seating;
}
