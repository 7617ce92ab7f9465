#pragma once

#include "sim/pad.h"
#include "sim/roster.h"

#include <adwaita.h>

/// Who plays each seat, and with which keys.

enum {
    QD_KEY_SETS = 4
};

typedef struct {
    QdWho who[QD_MOST_SEATS];
    uint32_t vacant; ///< Seats whose start is left out of the level.
    QdRoster roster;
} QdSeating;

/// A person in the first seat, and the game's usual bot in the others.
QdSeating qd_seating_usual(const QdGame *game);

/// The seats of `seats` that people play.
uint32_t qd_seating_people(const QdSeating *seating, uint32_t seats);

/// Which seat and button a key is, by its position on the keyboard, so that the keys stay put on any layout.
/// People take the key sets in the order of their seats, and one person alone has the first two.
bool qd_keys_find(uint32_t people, guint keycode, int32_t *seat, QdButton *button);

/// The key that has a capital or a digit on a US keyboard, and a cap with what it has on the user's.
guint qd_keycode_of(char key);
GtkWidget *qd_key_cap_new(guint keycode);

/// A row of key caps for a person's seat, with the `buttons` of a painter.
GtkWidget *qd_keys_legend_new(uint32_t people, int32_t seat, const char *const *buttons,
                              GtkOrientation orientation);

enum {
    QD_NOBODY = -1
};

/// A drop-down of who may play a seat. A choice is a QdWho, or QD_NOBODY.
GtkWidget *qd_who_menu_new(const QdGame *game, int choice, bool may_be_vacant);
int qd_who_menu_choice(GtkWidget *menu);

/// A card for each seat, with a choice of who plays it. Emits "changed".
#define QD_TYPE_SEAT_SETUP (qd_seat_setup_get_type())
G_DECLARE_FINAL_TYPE(QdSeatSetup, qd_seat_setup, QD, SEAT_SETUP, AdwBin)

void qd_seat_setup_show(QdSeatSetup *self, const QdLevel *level, const QdSeating *seating);
const QdSeating *qd_seat_setup_seating(QdSeatSetup *self);
