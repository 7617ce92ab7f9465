#include "bindings.h"

#include "base/i18n.h"
#include "common/desktop.h"

// X and Wayland keycodes. On a US keyboard: WASD with Space, E and Q; the arrows with Enter, the full stop
// and the comma; IJKL with U, O and H; the keypad, with its 0, 9 and 7. One person alone has the first two.
static const guint DEFAULT_KEYS[QD_MAX_SEATS][QD_BUTTONS] = {
    {25, 40, 39, 38, 65, 26, 24},
    {111, 114, 116, 113, 36, 60, 59},
    {31, 46, 45, 44, 30, 32, 43},
    {80, 85, 84, 83, 90, 81, 79},
};

// The Shift keys, the right Ctrl, and the keypad's 2 and Enter.
static const guint SPARE_KEYS[QD_MAX_SEATS][QD_BUTTONS] = {
    {[QD_BUTTON_SECOND] = 50},
    {[QD_BUTTON_ACTION] = 105, [QD_BUTTON_SECOND] = 62},
    {0},
    {[QD_BUTTON_DOWN] = 88, [QD_BUTTON_ACTION] = 104},
};

static const guint DEFAULT_INPUTS[QD_BUTTONS] = {QD_PAD_UP, QD_PAD_RIGHT, QD_PAD_DOWN, QD_PAD_LEFT,
                                                 QD_PAD_A,  QD_PAD_B,     QD_PAD_X};
static const guint SPARE_INPUTS[QD_BUTTONS] = {QD_PAD_PUSH_UP,   QD_PAD_PUSH_RIGHT,    QD_PAD_PUSH_DOWN,
                                               QD_PAD_PUSH_LEFT, QD_PAD_RIGHT_TRIGGER, QD_PAD_LEFT_TRIGGER};

const QdButton qd_button_order[QD_BUTTONS] = {QD_BUTTON_UP,    QD_BUTTON_LEFT,  QD_BUTTON_DOWN,
                                              QD_BUTTON_RIGHT, QD_BUTTON_THIRD, QD_BUTTON_SECOND,
                                              QD_BUTTON_ACTION};

static char *key_of(QdSlot slot)
{
    static const char *const BUTTONS[QD_BUTTONS] = {"up",     "right",  "down", "left",
                                                    "action", "second", "third"};
    return g_strdup_printf("%s-%d-%s", slot.device == QD_KEYBOARD ? "key" : "pad", slot.set + 1,
                           BUTTONS[slot.button]);
}

static guint default_code(QdSlot slot)
{
    return slot.device == QD_KEYBOARD ? DEFAULT_KEYS[slot.set][slot.button] : DEFAULT_INPUTS[slot.button];
}

static bool is_chosen_key(GVariant *changes, guint code)
{
    for (gsize i = 0; i < g_variant_n_children(changes); i++) {
        const char *key = NULL;
        guint chosen = 0;
        g_variant_get_child(changes, i, "{&su}", &key, &chosen);
        if (chosen == code && g_str_has_prefix(key, "key-"))
            return true;
    }
    return false;
}

// A key that the player has chosen for one button is no other's default.
static guint look_up(GVariant *changes, QdSlot slot)
{
    g_autofree char *key = key_of(slot);
    guint code = default_code(slot);
    if (!g_variant_lookup(changes, key, "u", &code) && slot.device == QD_KEYBOARD &&
        is_chosen_key(changes, code))
        return 0;
    return code < (slot.device == QD_KEYBOARD ? QD_KEYCODES : QD_PAD_INPUTS) ? code : 0;
}

guint qd_binding(QdSlot slot)
{
    g_autoptr(GVariant) changes = g_settings_get_value(qd_preferences(), "bindings");
    return look_up(changes, slot);
}

void qd_binding_set(QdSlot slot, guint code)
{
    g_autoptr(GVariant) old = g_settings_get_value(qd_preferences(), "bindings");
    g_autofree char *key = key_of(slot);
    GVariantBuilder changes = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{su}"));
    for (gsize i = 0; i < g_variant_n_children(old); i++) {
        const char *other = NULL;
        guint its_code = 0;
        g_variant_get_child(old, i, "{&su}", &other, &its_code);
        if (strcmp(other, key) != 0)
            g_variant_builder_add(&changes, "{su}", other, its_code);
    }
    if (code != default_code(slot))
        g_variant_builder_add(&changes, "{su}", key, code);
    g_settings_set_value(qd_preferences(), "bindings", g_variant_builder_end(&changes));
}

void qd_bindings_reset(void)
{
    g_settings_reset(qd_preferences(), "bindings");
}

static bool search(guint code, QdSlot *slot, bool among_spares)
{
    g_autoptr(GVariant) changes = g_settings_get_value(qd_preferences(), "bindings");
    for (int i = 0; code != 0 && i < QD_MAX_SEATS * QD_BUTTONS; i++) {
        const QdSlot other = {slot->device, i / QD_BUTTONS, (QdButton)(i % QD_BUTTONS)};
        const guint spare =
            other.device == QD_KEYBOARD ? SPARE_KEYS[other.set][other.button] : SPARE_INPUTS[other.button];
        if ((other.device == QD_KEYBOARD || other.set == slot->set) &&
            (among_spares ? spare : look_up(changes, other)) == code) {
            *slot = other;
            return true;
        }
    }
    return false;
}

bool qd_binding_find_holder(guint code, QdSlot *slot)
{
    return search(code, slot, false);
}

bool qd_binding_find(guint code, QdSlot *slot)
{
    return search(code, slot, false) || search(code, slot, true);
}

int32_t qd_set_of_seat(uint32_t people, int32_t seat)
{
    int32_t set = 0;
    for (int32_t earlier = 1; earlier < seat; earlier++)
        set += (people & qd_seat_bit(earlier)) != 0;
    return set;
}

int32_t qd_seat_of_keys(uint32_t people, int32_t set)
{
    const bool alone = (people & (people - 1)) == 0;
    for (int32_t skipped = alone && set == 1; skipped < set; skipped++)
        people &= people - 1;
    return g_bit_nth_lsf(people, -1) + 1;
}

static const struct {
    const char *keys;
    guint first;
} ROWS[] = {{"1234567890", 10}, {"QWERTYUIOP", 24}, {"ASDFGHJKL", 38}, {"ZXCVBNM", 52}};

guint qd_keycode_of(char key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        const char *found = strchr(ROWS[i].keys, key);
        if (found != NULL)
            return ROWS[i].first + (guint)(found - ROWS[i].keys);
    }
    return 0;
}

static char *key_name(guint keycode)
{
    static const char *const ARROWS[] = {"←", "↑", "→", "↓"};
    guint keyval = 0;
    gdk_display_translate_key(gdk_display_get_default(), keycode, 0, 0, &keyval, NULL, NULL, NULL);
    // The digits are printed on their keys on AZERTY too, though they need Shift there.
    if (keycode >= qd_keycode_of('1') && keycode <= qd_keycode_of('0'))
        return g_strndup(&ROWS[0].keys[keycode - ROWS[0].first], 1);
    if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
        return g_strdup(ARROWS[keyval - GDK_KEY_Left]);
    if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return)
        return g_strdup(keyval == GDK_KEY_space ? C_("key", "Space") : C_("key", "Enter"));
    if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_Insert)
        // Translators: a digit on the numeric keypad. Keep it very short.
        return g_strdup_printf(C_("key", "Num %c"), "74862931500"[MIN(keyval - GDK_KEY_KP_Home, 9)]);
    return keyval != 0 ? gtk_accelerator_get_label(keyval, 0) : g_strdup_printf("#%u", keycode);
}

char *qd_binding_name(QdDevice device, guint code)
{
    // What is printed on the buttons is the same in every language.
    static const char *const INPUTS[QD_PAD_INPUTS] = {"",   "A",  "B",  "X",  "Y",  "Back", "Guide", "Start",
                                                      "L3", "R3", "LB", "RB", "▲",  "▼",    "◀",     "▶",
                                                      "LT", "RT", "L▲", "L▶", "L▼", "L◀"};
    if (code == 0)
        return g_strdup("–");
    return device == QD_KEYBOARD ? key_name(code) : g_strdup(INPUTS[code]);
}
