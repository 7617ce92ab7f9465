#include "seating.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/widgets.h"
#include "controller-types.h"
#include "input/legend.h"
#include "input/pad-focus.h"
#include "level-paint.h"
#include "sim/registry.h"

enum {
    /// The first seats cannot be left empty, so there is always a game.
    SEATS_ALWAYS_TAKEN = 2,
    MAX_CHOICES = QD_BOT_KINDS + 2,
};

QdSeating qd_seating_default(const QdGame *game)
{
    QdSeating seating = {.who = {QD_WHO_PERSON}};
    for (int i = 1; i < QD_MAX_SEATS; i++)
        seating.who[i] = qd_game_default_bot(game);
    return seating;
}

uint32_t qd_seating_people(const QdSeating *seating, uint32_t seats)
{
    uint32_t people = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        people |= seating->who[seat - 1] == QD_WHO_PERSON ? qd_seat_bit(seat) : 0;
    return people & seats & ~seating->vacant;
}

int32_t qd_seating_seat_of(const QdSeating *seating, uint32_t seats, int32_t gamepad)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (seating->gamepads[seat - 1] == gamepad &&
            (qd_seating_people(seating, seats) & qd_seat_bit(seat)) != 0)
            return seat;
    }
    return 0;
}

bool qd_seating_join(QdSeating *seating, uint32_t seats, int32_t gamepad)
{
    const uint32_t people = qd_seating_people(seating, seats);
    uint32_t without = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (seating->gamepads[seat - 1] == gamepad ||
            qd_gamepads_name(qd_gamepads_default(), seating->gamepads[seat - 1]) == NULL)
            seating->gamepads[seat - 1] = 0;
        without |= seating->gamepads[seat - 1] == 0 ? qd_seat_bit(seat) & people : 0;
    }
    const int index = without != 0 ? g_bit_nth_msf(without, -1) : g_bit_nth_lsf(seats & ~people, -1);
    if (index < 0)
        return false;
    seating->gamepads[index] = gamepad;
    seating->who[index] = QD_WHO_PERSON;
    seating->vacant &= ~qd_seat_bit(index + 1);
    return without == 0;
}

GtkWidget *qd_who_menu_new(const QdGame *game, int choice, bool may_be_vacant)
{
    const char *const bots[] = {_("Easy bot"), _("Normal bot"), _("Hard bot")};
    const char *labels[MAX_CHOICES + 1] = {_("Person")};
    int choices[MAX_CHOICES] = {QD_WHO_PERSON};
    guint count = 1;
    for (int kind = 0; kind < (int)G_N_ELEMENTS(bots); kind++) {
        if (qd_game_has_bot(game, (QdWho)kind)) {
            labels[count] = bots[kind];
            choices[count++] = kind;
        }
    }
    choices[count] = QD_NOBODY;
    if (may_be_vacant)
        labels[count++] = _("Nobody");
    GtkWidget *menu = gtk_drop_down_new_from_strings(labels);
    for (guint i = 0; i < count; i++) {
        if (choices[i] == choice)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), i);
    }
    g_object_set_data_full(G_OBJECT(menu), "choices", g_memdup2(choices, sizeof choices), g_free);
    return menu;
}

int qd_who_menu_choice(GtkWidget *menu)
{
    const int *choices = g_object_get_data(G_OBJECT(menu), "choices");
    return choices[gtk_drop_down_get_selected(GTK_DROP_DOWN(menu))];
}

struct _QdSeatSetup {
    AdwBin parent;
    QdSeating seating;
    uint32_t seats;
    const QdRenderer *renderer;
    GtkWidget *legends[QD_MAX_SEATS], *avatars[QD_MAX_SEATS], *menus[QD_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE(QdSeatSetup, qd_seat_setup, ADW_TYPE_BIN)

static void qd_seat_setup_class_init(QdSeatSetupClass *class)
{
    g_signal_new("changed", QD_TYPE_SEAT_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void show_legends(QdSeatSetup *self)
{
    const uint32_t people = qd_seating_people(&self->seating, self->seats);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((self->seats & qd_seat_bit(seat)) == 0)
            continue;
        const int32_t gamepad = (people & qd_seat_bit(seat)) != 0 ? self->seating.gamepads[seat - 1] : 0;
        GtkWidget *legend = qd_legend_new(qd_controller_type_of(self->renderer->schema), people, seat,
                                          gamepad, GTK_ORIENTATION_VERTICAL);
        if ((people & qd_seat_bit(seat)) != 0 && gtk_widget_get_first_child(legend) == NULL)
            gtk_box_append(GTK_BOX(legend),
                           qd_styled(g_object_new(GTK_TYPE_LABEL, "label",
                                                  _("Press a gamepad’s button, or set keys in Preferences."),
                                                  "wrap", TRUE, "max-width-chars", 24, NULL),
                                     "caption warning"));
        adw_bin_set_child(ADW_BIN(self->legends[seat - 1]), legend);
        gtk_widget_set_opacity(self->avatars[seat - 1],
                               (self->seating.vacant & qd_seat_bit(seat)) != 0 ? 0.25 : 1);
    }
}

static void on_choice(GtkWidget *menu, GParamSpec *spec, QdSeatSetup *self)
{
    const int32_t seat = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(menu), "seat"));
    const int choice = qd_who_menu_choice(menu);
    self->seating.vacant =
        (self->seating.vacant & ~qd_seat_bit(seat)) | (choice == QD_NOBODY ? qd_seat_bit(seat) : 0);
    if (choice != QD_NOBODY)
        self->seating.who[seat - 1] = (QdWho)choice;
    show_legends(self);
    g_signal_emit_by_name(self, "changed");
}

static gboolean on_input(QdSeatSetup *self, int gamepad, int input, gboolean pressed)
{
    // Not on a stick, which may drift.
    if (!pressed || input >= QD_PAD_PUSH_UP || !qd_pad_focus_reaches(GTK_WIDGET(self)) ||
        qd_seating_seat_of(&self->seating, self->seats, gamepad) != 0)
        return FALSE;
    const bool is_new = qd_seating_join(&self->seating, self->seats, gamepad);
    if (is_new)
        gtk_drop_down_set_selected(
            GTK_DROP_DOWN(self->menus[qd_seating_seat_of(&self->seating, self->seats, gamepad) - 1]), 0);
    show_legends(self);
    g_signal_emit_by_name(self, "changed");
    return is_new;
}

static void qd_seat_setup_init(QdSeatSetup *self)
{
    g_signal_connect_object(qd_gamepads_default(), "input", G_CALLBACK(on_input), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_gamepads_default(), "unplugged", G_CALLBACK(show_legends), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_preferences(), "changed::bindings", G_CALLBACK(show_legends), self,
                            G_CONNECT_SWAPPED);
}

static GtkWidget *menu_new(QdSeatSetup *self, const QdGame *game, int32_t seat, bool may_be_vacant)
{
    const bool is_vacant = (self->seating.vacant & qd_seat_bit(seat)) != 0;
    GtkWidget *menu =
        qd_who_menu_new(game, is_vacant ? QD_NOBODY : (int)self->seating.who[seat - 1], may_be_vacant);
    g_object_set_data(G_OBJECT(menu), "seat", GINT_TO_POINTER(seat));
    g_signal_connect(menu, "notify::selected", G_CALLBACK(on_choice), self);
    gtk_widget_set_hexpand(menu, TRUE);
    return menu;
}

void qd_seat_setup_show(QdSeatSetup *self, const QdLevel *level, const QdSeating *seating)
{
    const uint32_t seats = qd_game_seats(level);
    self->seating = *seating;
    self->seats = seats;
    self->renderer = qd_renderer_of(level);
    GtkWidget *flow = qd_flow_new(10, 4);
    for (int32_t seat = 1, shown = 0; seat <= QD_MAX_SEATS; seat++) {
        if ((seats & qd_seat_bit(seat)) == 0)
            continue;
        const QdLook look = self->renderer->hud.avatar(seat);
        g_autofree char *name = g_strdup_printf(_("Player %d"), seat);
        self->avatars[seat - 1] = qd_look_view_new(&look, 44, 12);
        self->legends[seat - 1] = adw_bin_new();
        GtkWidget *menu =
            qd_named(menu_new(self, qd_game_of(level), seat, shown++ >= SEATS_ALWAYS_TAKEN), name);
        self->menus[seat - 1] = menu;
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
