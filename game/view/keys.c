#include "base/i18n.h"
#include "seating.h"
#include "widgets.h"

enum {
    KEYS_PER_BUTTON = 2
};

// X and Wayland keycodes. On a US keyboard: WASD with Space, E and Q; the arrows with Enter, the full
// stop and the comma; IJKL and U; the keypad. Shift is a second key for E and the full stop.
static const guint KEYCODES[QD_KEY_SETS][QD_BUTTONS][KEYS_PER_BUTTON] = {
    {{25}, {40}, {39}, {38}, {65}, {26, 50}, {24}},
    {{111}, {114}, {116}, {113}, {36, 105}, {60, 62}, {59}},
    {{31}, {46}, {45}, {44}, {30}},
    {{80}, {85}, {84, 88}, {83}, {90, 104}},
};

// 0 when nobody uses the set.
static int32_t seat_of_set(uint32_t people, size_t set)
{
    const bool alone = (people & (people - 1)) == 0;
    for (size_t skipped = alone && set == 1; skipped < set; skipped++)
        people &= people - 1;
    return g_bit_nth_lsf(people, -1) + 1;
}

bool qd_keys_find(uint32_t people, guint keycode, int32_t *seat, QdButton *button)
{
    for (size_t set = 0; set < QD_KEY_SETS; set++) {
        for (int i = 0; i < QD_BUTTONS * KEYS_PER_BUTTON; i++) {
            if (keycode == 0 || KEYCODES[set][i / KEYS_PER_BUTTON][i % KEYS_PER_BUTTON] != keycode)
                continue;
            *seat = seat_of_set(people, set);
            *button = (QdButton)(i / KEYS_PER_BUTTON);
            return *seat != 0;
        }
    }
    return false;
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

GtkWidget *qd_key_cap_new(guint keycode)
{
    static const char *const ARROWS[] = {"←", "↑", "→", "↓"};
    guint keyval = 0;
    gdk_display_translate_key(gdk_display_get_default(), keycode, 0, 0, &keyval, NULL, NULL, NULL);
    g_autofree char *name = NULL;
    // The digits are printed on their keys on AZERTY too, though they need Shift there.
    if (keycode >= qd_keycode_of('1') && keycode <= qd_keycode_of('0'))
        name = g_strndup(&ROWS[0].keys[keycode - ROWS[0].first], 1);
    else if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
        name = g_strdup(ARROWS[keyval - GDK_KEY_Left]);
    else if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return)
        name = g_strdup(keyval == GDK_KEY_space ? C_("key", "Space") : C_("key", "Enter"));
    else if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_Insert)
        // Translators: a digit on the numeric keypad. Keep it very short.
        name = g_strdup_printf(C_("key", "Num %c"), "74862931500"[MIN(keyval - GDK_KEY_KP_Home, 9)]);
    else
        name = gtk_accelerator_get_label(keyval, 0);
    return qd_styled(g_object_new(GTK_TYPE_LABEL, "label", name, "valign", GTK_ALIGN_CENTER, NULL),
                     "key-cap");
}

GtkWidget *qd_keys_legend_new(uint32_t people, int32_t seat, const char *const *buttons,
                              GtkOrientation orientation)
{
    static const QdButton MOVES[] = {QD_BUTTON_UP, QD_BUTTON_LEFT, QD_BUTTON_DOWN, QD_BUTTON_RIGHT};
    GtkWidget *legend = g_object_new(GTK_TYPE_BOX, "orientation", orientation, "spacing",
                                     orientation == GTK_ORIENTATION_VERTICAL ? 4 : 10, "halign",
                                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    for (size_t set = 0; set < QD_KEY_SETS; set++) {
        if (seat_of_set(people, set) != seat)
            continue;
        if (gtk_widget_get_first_child(legend) != NULL && orientation == GTK_ORIENTATION_HORIZONTAL)
            // Translators: between two sets of keys that do the same.
            gtk_box_append(GTK_BOX(legend), qd_label_new(C_("key", "or"), "dim-label caption"));
        GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
        for (size_t i = 0; i < G_N_ELEMENTS(MOVES); i++)
            gtk_box_append(GTK_BOX(row), qd_key_cap_new(KEYCODES[set][MOVES[i]][0]));
        // Backwards, which is the order of the keys from left to right. Two with one meaning share its label.
        for (int i = QD_ACTIONS - 1; i >= 0; i--) {
            if (buttons[i] != NULL && (i == QD_ACTIONS - 1 || g_strcmp0(buttons[i], buttons[i + 1]) != 0))
                gtk_box_append(GTK_BOX(row), qd_label_new(qd_translate("control", buttons[i]),
                                                          "dim-label caption key-meaning"));
            if (buttons[i] != NULL)
                gtk_box_append(GTK_BOX(row), qd_key_cap_new(KEYCODES[set][QD_BUTTON_ACTION + i][0]));
        }
        gtk_box_append(GTK_BOX(legend), row);
    }
    return legend;
}
