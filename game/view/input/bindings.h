#pragma once

#include "gamepads.h"
#include "sim/pad.h"

/// Which key and which gamepad button is which of a player's buttons. There is a set for each player, counted
/// from 0, and people take the sets in the order of their seats. A key is its keycode, which is its place on
/// the keyboard, so the keys stay put on any layout.

enum {
    QD_KEYCODES = 256
};

typedef enum {
    QD_KEYBOARD,
    QD_GAMEPAD,
} QdDevice;

typedef struct {
    QdDevice device;
    int32_t set;
    QdButton button;
} QdSlot;

/// As their default keys lie, from left to right, which is how they are listed.
extern const QdButton qd_button_order[QD_BUTTONS];

/// A keycode or a QdPadInput; 0 for none.
guint qd_binding(QdSlot slot);
void qd_binding_set(QdSlot slot, guint code);
void qd_bindings_reset(void);

/// The slot that has a code: of any set for a key, and of `slot`'s own for a gamepad.
bool qd_binding_find_holder(guint code, QdSlot *slot);

/// The same, but it also knows the spare keys, such as Shift, and the stick.
bool qd_binding_find(guint code, QdSlot *slot);

/// The first set of a person's seat.
int32_t qd_set_of_seat(uint32_t people, int32_t seat);

/// 0 when nobody uses the set. One person alone has the keys of the first two.
int32_t qd_seat_of_keys(uint32_t people, int32_t set);

/// The key that has a capital or a digit on a US keyboard.
guint qd_keycode_of(char key);

/// Short enough for a key cap. A key is named for what it types in the user's layout.
char *qd_binding_name(QdDevice device, guint code);
