#include "keyboard.h"

#include "bindings.h"

struct _QdKeyboard {
    GObject parent;
    struct {
        bool is_down, is_taken;
        GdkModifierType modifier; ///< That the key sets, or 0.
    } keys[QD_KEYCODES];
    guint latest;
};

G_DEFINE_FINAL_TYPE(QdKeyboard, qd_keyboard, G_TYPE_OBJECT)

/// From each window that is alive to its keyboard.
static GHashTable *keyboards;

static guint unshifted_keyval(const QdKeyPress *key)
{
    guint keyval = key->keyval;
    gdk_display_translate_key(gdk_display_get_default(), key->keycode, 0, (int)key->layout, &keyval, NULL,
                              NULL, NULL);
    return keyval;
}

static GdkModifierType modifier_of(const QdKeyPress *key)
{
    switch (unshifted_keyval(key)) {
    case GDK_KEY_Shift_L:
    case GDK_KEY_Shift_R:
        return GDK_SHIFT_MASK;
    case GDK_KEY_Control_L:
    case GDK_KEY_Control_R:
        return GDK_CONTROL_MASK;
    case GDK_KEY_Alt_L:
    case GDK_KEY_Alt_R:
        return GDK_ALT_MASK;
    default:
        return 0;
    }
}

static void release(QdKeyboard *self, guint keycode)
{
    if (keycode >= QD_KEYCODES || !self->keys[keycode].is_down)
        return;
    memset(&self->keys[keycode], 0, sizeof self->keys[keycode]);
    g_signal_emit_by_name(self, "released", keycode);
}

static gboolean on_pressed(QdKeyboard *self, guint keyval, guint keycode, GdkModifierType modifiers,
                           GtkEventControllerKey *controller)
{
    if (keycode >= QD_KEYCODES)
        return FALSE;
    // The desktop's own shortcuts can swallow a modifier's release.
    for (guint other = 0; other < QD_KEYCODES; other++) {
        if ((self->keys[other].modifier & ~modifiers) != 0)
            release(self, other);
    }
    const QdKeyPress key = {keyval, keycode, gtk_event_controller_key_get_group(controller), modifiers,
                            self->keys[keycode].is_down};
    self->latest = keycode;
    self->keys[keycode].is_down = true;
    self->keys[keycode].modifier = modifier_of(&key);
    gboolean is_taken = FALSE;
    g_signal_emit_by_name(self, "pressed", &key, &is_taken);
    if (is_taken)
        qd_keyboard_take_key(self);
    const bool acts_once = keyval == GDK_KEY_Escape || (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12);
    return is_taken || self->keys[keycode].is_taken || (key.is_repeat && acts_once);
}

static void on_released(QdKeyboard *self, guint keyval, guint keycode)
{
    release(self, keycode);
}

// Releases are lost while another window or a menu has the keys.
static void on_focus_moved(QdKeyboard *self, GParamSpec *spec, GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (gtk_window_is_active(window) && (focus == NULL || !GTK_IS_POPOVER(gtk_widget_get_native(focus))))
        return;
    for (guint keycode = 0; keycode < QD_KEYCODES; keycode++)
        release(self, keycode);
}

QdKeyboard *qd_keyboard_of(GtkWidget *widget)
{
    return g_hash_table_lookup(keyboards, gtk_widget_get_root(widget));
}

static void forget_window(void *data, GObject *window)
{
    g_hash_table_remove(keyboards, window);
}

static void on_window_added(GtkApplication *application, GtkWidget *window)
{
    QdKeyboard *self = g_object_new(QD_TYPE_KEYBOARD, NULL);
    g_hash_table_insert(keyboards, window, self);
    g_object_weak_ref(G_OBJECT(window), forget_window, NULL);
    // In the capture phase, or focus navigation would take the arrows and Space.
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_object_connect(keys, "swapped-object-signal::key-pressed", on_pressed, self,
                     "swapped-object-signal::key-released", on_released, self, NULL);
    gtk_widget_add_controller(window, keys);
    g_object_connect(window, "swapped-object-signal::notify::is-active", on_focus_moved, self,
                     "swapped-object-signal::notify::focus-widget", on_focus_moved, self, NULL);
}

void qd_keyboard_install(GtkApplication *application)
{
    g_assert(keyboards == NULL);
    keyboards = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
}

void qd_keyboard_take_key(QdKeyboard *self)
{
    self->keys[self->latest].is_taken = self->keys[self->latest].is_down;
}

// The modifiers that are down only because somebody plays with them.
static GdkModifierType played_modifiers(const QdKeyboard *self, bool in_play, QdIsButtonFunc is_button,
                                        void *data)
{
    GdkModifierType played = 0;
    GdkModifierType meant = 0;
    for (guint keycode = 0; keycode < QD_KEYCODES; keycode++) {
        if (self->keys[keycode].modifier == 0)
            continue;
        if ((in_play || self->keys[keycode].is_taken) && is_button(keycode, data))
            played |= self->keys[keycode].modifier;
        else
            meant |= self->keys[keycode].modifier;
    }
    return played & ~meant;
}

QdKeyIntent qd_keyboard_intent(QdKeyboard *self, const QdKeyPress *key, bool in_play,
                               QdIsButtonFunc is_button, void *data)
{
    const GdkModifierType played = played_modifiers(self, in_play, is_button, data) & key->modifiers;
    if ((key->modifiers & ~played & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
        return QD_INTENT_SHORTCUT;
    // Shift that makes another symbol, such as + or a backward Tab, is part of the key.
    const bool is_symbol =
        played == GDK_SHIFT_MASK && gdk_keyval_to_lower(key->keyval) != unshifted_keyval(key);
    // Another modifier going down is no accelerator, and may be the start of one that is meant.
    return played == 0 || is_symbol || modifier_of(key) != 0 ? QD_INTENT_PLAIN : QD_INTENT_ACCIDENTAL;
}

bool qd_key_is_letter(const QdKeyPress *key, char letter)
{
    if (gdk_keyval_to_lower(key->keyval) == (guint)letter)
        return true;
    g_autofree GdkKeymapKey *places = NULL;
    int count = 0;
    gdk_display_map_keyval(gdk_display_get_default(), (guint)letter, &places, &count);
    guint keycode = 0;
    for (int i = 0; i < count; i++) {
        if (places[i].level == 0 && (keycode == 0 || places[i].group == (int)key->layout))
            keycode = places[i].keycode;
    }
    return key->keycode == (keycode != 0 ? keycode : qd_keycode_of(g_ascii_toupper(letter)));
}

static void qd_keyboard_class_init(QdKeyboardClass *class)
{
    g_signal_new("pressed", QD_TYPE_KEYBOARD, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
                 NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
    g_signal_new("released", QD_TYPE_KEYBOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
}

static void qd_keyboard_init(QdKeyboard *self)
{
}
