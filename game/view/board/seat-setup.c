#include "seat-setup.h"

#include "common/layout.h"
#include "input/gamepads.h"
#include "input/pad-focus.h"
#include "seat-card.h"
#include "sim/registry.h"

enum {
    /// The first seats cannot be left empty, so there is always a game.
    SEATS_ALWAYS_TAKEN = 2,
};

struct _QdSeatSetup {
    AdwBin parent;
    GtkWidget *flow;
    QdSeatCard *cards[QD_MAX_SEATS]; ///< NULL for a seat that the level lacks.
    const QdGame *game;
    uint32_t seats;
    QdSeating seating;
};

G_DEFINE_FINAL_TYPE(QdSeatSetup, qd_seat_setup, ADW_TYPE_BIN)

static void update_cards(QdSeatSetup *self)
{
    for (int i = 0; i < QD_MAX_SEATS; i++) {
        if (self->cards[i] == NULL)
            continue;
        qd_seat_card_show(self->cards[i], &self->seating, self->seats);
        // A team has no gaps, so only its first empty seat is offered.
        gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->cards[i])),
                               self->game->team_size == NULL || i == 0 ||
                                   (self->seating.vacant & qd_seat_bit(i)) == 0);
    }
}

// Every card is updated, since people take the sets of keys in the order of their seats.
static void on_choice(QdSeatSetup *self, GParamSpec *spec, QdSeatCard *card)
{
    if (!qd_seat_card_apply(card, &self->seating))
        return;
    if (self->game->team_size != NULL)
        self->seating.vacant |= -self->seating.vacant;
    update_cards(self);
    g_signal_emit_by_name(self, "changed");
}

static gboolean on_input(QdSeatSetup *self, int gamepad, int input, gboolean pressed)
{
    // Not on a stick, which may drift.
    if (!pressed || qd_pad_input_is_push((QdPadInput)input) || !qd_pad_focus_reaches(GTK_WIDGET(self)) ||
        qd_seating_seat_of(&self->seating, self->seats, gamepad) != 0)
        return FALSE;
    const bool is_new = qd_seating_join(&self->seating, self->seats, gamepad);
    update_cards(self);
    g_signal_emit_by_name(self, "changed");
    return is_new;
}

static void replace_cards(QdSeatSetup *self, const QdLevel *level)
{
    self->game = qd_game_of(level);
    self->seats = qd_game_open_seats(level);
    memset(self->cards, 0, sizeof self->cards);
    qd_box_empty(self->flow);
    for (int32_t seat = 1, shown = 0; seat <= QD_MAX_SEATS; seat++) {
        if ((self->seats & qd_seat_bit(seat)) == 0)
            continue;
        GtkWidget *card = qd_seat_card_new(
            level, seat, shown++ >= (self->game->team_size != NULL ? 1 : SEATS_ALWAYS_TAKEN));
        g_signal_connect_object(card, "notify::choice", G_CALLBACK(on_choice), self, G_CONNECT_SWAPPED);
        self->cards[seat - 1] = QD_SEAT_CARD(card);
        qd_flow_append(self->flow, card);
    }
}

void qd_seat_setup_show(QdSeatSetup *self, const QdLevel *level, const QdSeating *seating)
{
    self->seating = *seating;
    if (self->game != qd_game_of(level) || self->seats != qd_game_open_seats(level))
        replace_cards(self, level);
    update_cards(self);
}

const QdSeating *qd_seat_setup_seating(QdSeatSetup *self)
{
    return &self->seating;
}

static void qd_seat_setup_class_init(QdSeatSetupClass *class)
{
    g_signal_new("changed", QD_TYPE_SEAT_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_seat_setup_init(QdSeatSetup *self)
{
    self->flow = qd_flow_new(10, 4);
    adw_bin_set_child(ADW_BIN(self), self->flow);
    g_signal_connect_object(qd_gamepads_default(), "input", G_CALLBACK(on_input), self, G_CONNECT_SWAPPED);
}
