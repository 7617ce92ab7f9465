#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/// A window's keyboard, heard before its accelerators and its focus. It knows which keys are down, which GTK
/// does not tell: a repeat looks like a press, and both Ctrl keys look alike. Esc and the function keys never
/// repeat. Signals:
/// - "pressed" (QdKeyPress), for repeats too: a handler that returns TRUE takes the key until it is released.
/// - "released" (keycode).
#define QD_TYPE_KEYBOARD (qd_keyboard_get_type())
G_DECLARE_FINAL_TYPE(QdKeyboard, qd_keyboard, QD, WINDOW_KEYBOARD, GObject)

typedef struct {
    guint keyval, keycode, layout;
    GdkModifierType modifiers;
    bool is_repeat;
} QdKeyPress;

/// Gives each of the application's windows a keyboard.
void qd_keyboard_install(GtkApplication *application);

/// Of the window that the widget is in.
QdKeyboard *qd_keyboard_of(GtkWidget *widget);

/// For a shortcut that toggles something: drops the repeats of the key that is being handled.
void qd_keyboard_take_key(QdKeyboard *self);

/// What a key press means where a game is on screen.
typedef enum {
    QD_INTENT_PLAIN,
    QD_INTENT_SHORTCUT,   ///< With a Ctrl or an Alt that nobody plays with.
    QD_INTENT_ACCIDENTAL, ///< Its only modifiers are somebody's buttons. It must reach no accelerator.
} QdKeyIntent;

/// Whether a key is one of the buttons of a person in the game.
typedef bool (*QdIsButtonFunc)(guint keycode, void *data);

/// Out of play, as on the pause card, a modifier is a button only if it has been held since play.
QdKeyIntent qd_keyboard_intent(QdKeyboard *self, const QdKeyPress *key, bool in_play,
                               QdIsButtonFunc is_button, void *data);

/// Whether it is the key of a small Latin letter. In a layout without the letter, that is its key in the
/// user's other layout, or else on a US keyboard.
bool qd_key_is_letter(const QdKeyPress *key, char letter);
