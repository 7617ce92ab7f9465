#include "preferences/preferences.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "common/widgets.h"
#include "controller-types.h"
#include "input/bindings.h"
#include "input/keyboard.h"
#include "input/pad-focus.h"
#include "level-paint.h"
#include "sim/registry.h"

enum {
    DEVICES = QD_GAMEPAD + 1,
    BUTTON_WIDTH = 110,
};

static const char *const BUTTONS[QD_BUTTONS] = {
    NC_("choice", "Up"), NC_("choice", "Right"), NC_("choice", "Down"), NC_("choice", "Left"),
    N_("Main action"),   N_("Second action"),    N_("Third action"),
};

typedef struct {
    GtkWidget *root, *player, *status;
    GtkWidget *buttons[DEVICES][QD_BUTTONS];
    bool is_waiting;
    QdSlot slot, rival; ///< The one being changed, and the one that has its new code.
    guint code;
} Page;

static Page *page_of(GtkWidget *root)
{
    return g_object_get_data(G_OBJECT(root), "page");
}

static const char *button_label(QdButton button)
{
    return button < QD_BUTTON_ACTION ? qd_translate("choice", BUTTONS[button]) : _(BUTTONS[button]);
}

static int32_t chosen_set(const Page *page)
{
    return (int32_t)adw_combo_row_get_selected(ADW_COMBO_ROW(page->player));
}

static void show_bindings(Page *page, const char *status)
{
    for (int i = 0; i < DEVICES * QD_BUTTONS; i++) {
        const QdSlot slot = {(QdDevice)(i / QD_BUTTONS), chosen_set(page), (QdButton)(i % QD_BUTTONS)};
        GtkWidget *button = page->buttons[slot.device][slot.button];
        const bool is_asking =
            page->is_waiting && slot.device == page->slot.device && slot.button == page->slot.button;
        g_autofree char *name = is_asking ? g_strdup("…") : qd_binding_name(slot.device, qd_binding(slot));
        // Translators: what a key does, and the key, such as "Up, on the keyboard: W".
        g_autofree char *spoken = g_strdup_printf(slot.device == QD_KEYBOARD ? _("%s, on the keyboard: %s")
                                                                             : _("%s, on the gamepad: %s"),
                                                  button_label(slot.button), name);
        gtk_label_set_text(g_object_get_data(G_OBJECT(button), "label"), name);
        qd_explained(button, spoken);
        (is_asking ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(button, "suggested-action");
    }
    gtk_label_set_text(GTK_LABEL(page->status),
                       status != NULL ? status : _("Click a key or a button to change it."));
}

static void stop_waiting(GtkWidget *root)
{
    page_of(root)->is_waiting = false;
    show_bindings(page_of(root), NULL);
}

static void on_button(GtkWidget *root, GObject *button)
{
    Page *page = page_of(root);
    const int index = GPOINTER_TO_INT(g_object_get_data(button, "index"));
    page->slot = (QdSlot){(QdDevice)(index / QD_BUTTONS), chosen_set(page), (QdButton)(index % QD_BUTTONS)};
    page->is_waiting = true;
    show_bindings(page, page->slot.device == QD_KEYBOARD
                            ? _("Press the new key, or Esc to keep the old one.")
                            : _("Press the new button, or Start to keep the old one."));
}

// A solo player has the first two sets, and their keys come before those of the buttons under the board.
static char *describe_overlap(QdSlot slot, guint code)
{
    for (const QdControllerType *const *type = qd_controller_types();
         slot.device == QD_KEYBOARD && slot.set < 2 && *type != NULL; type++) {
        for (const char *key = (*type)->tool_keys; key != NULL && *key != '\0'; key++) {
            if (qd_keycode_of(*key) == code)
                // Translators: %s is a game, such as Woods.
                return g_strdup_printf(_("In %s, this key will no longer press its button under the board."),
                                       qd_schema_label((*type)->schema));
        }
    }
    return NULL;
}

static void bind(Page *page)
{
    g_autofree char *overlap = describe_overlap(page->slot, page->code);
    qd_binding_set(page->slot, page->code);
    show_bindings(page, overlap);
}

static void on_swap(GtkWidget *root, QdAnswer answer, void *data)
{
    Page *page = page_of(root);
    if (answer != QD_ANSWER_ACCEPT)
        return;
    qd_binding_set(page->rival, qd_binding(page->slot));
    bind(page);
}

// `purpose` is what the code is kept for, or NULL.
static void take(Page *page, guint code, const char *purpose)
{
    g_autofree char *name = qd_binding_name(page->slot.device, code);
    if (purpose != NULL) {
        // Translators: a key, and what it does, such as "Pause".
        g_autofree char *refusal = g_strdup_printf(_("“%s” is kept for “%s”. Press another."), name, purpose);
        show_bindings(page, refusal);
        return;
    }
    stop_waiting(page->root);
    page->code = code;
    page->rival = page->slot;
    if (!qd_binding_find_holder(code, &page->rival) ||
        (page->rival.set == page->slot.set && page->rival.button == page->slot.button)) {
        bind(page);
        return;
    }
    // Translators: a key, and what it does, such as "“W” is already “Up” for player 1".
    g_autofree char *heading = g_strdup_printf(_("“%s” is already “%s” for player %d"), name,
                                               button_label(page->rival.button), page->rival.set + 1);
    qd_dialog_ask(page->root, &(QdQuestion){heading, _("The two can change places."), .accept = _("_Swap")},
                  on_swap, NULL);
}

static const char *purpose_of_key(const QdKeyPress *key)
{
    const guint keyval = key->keyval;
    if (qd_key_is_letter(key, 'p') || keyval == GDK_KEY_Pause)
        return _("Pause");
    if (qd_key_is_letter(key, 'm'))
        return _("Mute (M)");
    const bool works_window = (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12) ||
                              (keyval >= GDK_KEY_Meta_L && keyval <= GDK_KEY_Hyper_R);
    return works_window ? _("Window shortcuts") : NULL;
}

static gboolean on_key(GtkWidget *root, guint keyval, guint keycode, GdkModifierType state,
                       GtkEventControllerKey *keys)
{
    Page *page = page_of(root);
    if (!page->is_waiting)
        return FALSE;
    if (keyval == GDK_KEY_Escape)
        stop_waiting(root);
    else if (page->slot.device == QD_KEYBOARD && keycode < QD_KEYCODES)
        take(page, keycode,
             purpose_of_key(&(QdKeyPress){keyval, keycode, gtk_event_controller_key_get_group(keys)}));
    return TRUE;
}

static gboolean on_input(GtkWidget *root, int gamepad, int input, gboolean pressed)
{
    Page *page = page_of(root);
    if (!page->is_waiting || !pressed || !qd_pad_focus_reaches(root))
        return FALSE;
    const bool works_tools =
        input == QD_PAD_LEFT_SHOULDER || input == QD_PAD_RIGHT_SHOULDER || input == QD_PAD_Y;
    if (input == QD_PAD_START || page->slot.device == QD_KEYBOARD)
        stop_waiting(root);
    else
        take(page, (guint)input, works_tools ? _("Buttons under the board") : NULL);
    return TRUE;
}

static void on_reset(GtkWidget *root)
{
    qd_bindings_reset();
    stop_waiting(root);
}

// Such as "Bomb, Fire, Jump".
static char *describe_uses(QdButton button)
{
    GString *uses = g_string_new(NULL);
    for (const QdControllerType *const *type = qd_controller_types();
         button >= QD_BUTTON_ACTION && *type != NULL; type++) {
        const char *use = (*type)->buttons[button - QD_BUTTON_ACTION];
        if (use != NULL)
            g_string_append_printf(uses, "%s%s", uses->len > 0 ? " · " : "", qd_translate("control", use));
    }
    return g_string_free(uses, FALSE);
}

static void add_row(Page *page, AdwPreferencesGroup *group, QdButton button)
{
    static const char *const ICONS[DEVICES] = {"input-keyboard-symbolic", "input-gaming-symbolic"};
    g_autofree char *uses = describe_uses(button);
    GtkWidget *row = qd_preferences_add_row(group, ADW_TYPE_ACTION_ROW, button_label(button), uses);
    for (int device = 0; device < DEVICES; device++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, NULL);
        GtkWidget *cap = qd_preferences_add_button(row, NULL, G_CALLBACK(on_button), page->root);
        g_object_set(cap, "width-request", BUTTON_WIDTH, "hexpand", FALSE, "child",
                     qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6,
                                qd_styled(gtk_image_new_from_icon_name(ICONS[device]), "dim-label"), label,
                                NULL),
                     NULL);
        g_object_set_data(G_OBJECT(cap), "label", label);
        g_object_set_data(G_OBJECT(cap), "index", GINT_TO_POINTER(device * QD_BUTTONS + (int)button));
        page->buttons[device][button] = cap;
    }
}

static void add_players(Page *page)
{
    AdwPreferencesGroup *group = qd_preferences_add_group(page->root, NULL, NULL);
    page->player = qd_preferences_add_row(
        // Translators: followed by a choice such as "Player 1".
        group, ADW_TYPE_COMBO_ROW, _("Controls of"),
        _("People take these in the order of their seats. One alone has the keys of the first two."));
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (int seat = 1; seat <= QD_MAX_SEATS; seat++)
        gtk_string_list_take(names, g_strdup_printf(_("Player %d"), seat));
    adw_combo_row_set_model(ADW_COMBO_ROW(page->player), G_LIST_MODEL(names));
    g_signal_connect_swapped(page->player, "notify::selected", G_CALLBACK(stop_waiting), page->root);
}

void qd_preferences_fill_controls(GtkWidget *root)
{
    static const QdButton ORDER[QD_BUTTONS] = {QD_BUTTON_UP,    QD_BUTTON_LEFT,   QD_BUTTON_DOWN,
                                               QD_BUTTON_RIGHT, QD_BUTTON_ACTION, QD_BUTTON_SECOND,
                                               QD_BUTTON_THIRD};
    Page *page = g_new0(Page, 1);
    g_object_set_data_full(G_OBJECT(root), "page", page, g_free);
    page->root = root;
    add_players(page);
    AdwPreferencesGroup *group = qd_preferences_add_group(root, NULL, NULL);
    for (int i = 0; i < QD_BUTTONS; i++)
        add_row(page, group, ORDER[i]);
    page->status = qd_paragraph_new("", "heading");
    GtkWidget *reset =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Reset All"), "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(reset, "clicked", G_CALLBACK(on_reset), root);
    GtkWidget *footer = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 12, page->status, reset, NULL);
    gtk_widget_set_margin_top(footer, 12);
    adw_preferences_group_add(group, footer);
    show_bindings(page, NULL);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), root);
    gtk_widget_add_controller(root, keys);
    g_signal_connect_object(qd_gamepads_default(), "input", G_CALLBACK(on_input), root, G_CONNECT_SWAPPED);
}
