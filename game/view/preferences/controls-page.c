#include "controls-page.h"

#include "base/i18n.h"
#include "binding-button.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "controller-types.h"
#include "input/gamepads.h"
#include "input/keyboard.h"
#include "input/pad-focus.h"
#include "rows.h"

struct _QdControlsPage {
    AdwPreferencesPage parent;
    AdwPreferencesGroup *chooser;
    AdwComboRow *player;
    AdwPreferencesGroup *rows;
    GtkLabel *status;
    QdBindingButton *waiting; ///< The one whose new code the user is asked for, or NULL.
    QdSlot slot, rival;       ///< The one being changed, and the one that has its new code.
    guint code;
};

G_DEFINE_FINAL_TYPE(QdControlsPage, qd_controls_page, ADW_TYPE_PREFERENCES_PAGE)

// NULL shows the default hint.
static void show_status(QdControlsPage *self, const char *status)
{
    gtk_label_set_text(self->status, status != NULL ? status : _("Click a key or a button to change it."));
}

static void stop_waiting(QdControlsPage *self)
{
    if (self->waiting != NULL)
        g_object_set(g_steal_pointer(&self->waiting), "waiting", FALSE, NULL);
    show_status(self, NULL);
}

static void on_button(QdControlsPage *self, QdBindingButton *button)
{
    stop_waiting(self);
    self->waiting = button;
    self->slot = qd_binding_button_slot(button);
    g_object_set(button, "waiting", TRUE, NULL);
    show_status(self, self->slot.device == QD_KEYBOARD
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

static void bind(QdControlsPage *self)
{
    g_autofree char *overlap = describe_overlap(self->slot, self->code);
    qd_binding_set(self->slot, self->code);
    show_status(self, overlap);
}

static void on_swap(GtkWidget *widget, QdAnswer answer, void *data)
{
    QdControlsPage *self = QD_CONTROLS_PAGE(widget);
    if (answer != QD_ANSWER_ACCEPT)
        return;
    qd_binding_set(self->rival, qd_binding(self->slot));
    bind(self);
}

// `purpose` is what the code is kept for, or NULL.
static void take(QdControlsPage *self, guint code, const char *purpose)
{
    g_autofree char *name = qd_binding_name(self->slot.device, code);
    if (purpose != NULL) {
        // Translators: a key, and what it does, such as "Pause".
        g_autofree char *refusal = g_strdup_printf(_("“%s” is kept for “%s”. Press another."), name, purpose);
        show_status(self, refusal);
        return;
    }
    stop_waiting(self);
    self->code = code;
    self->rival = self->slot;
    if (!qd_binding_find_holder(code, &self->rival) ||
        (self->rival.set == self->slot.set && self->rival.button == self->slot.button)) {
        bind(self);
        return;
    }
    // Translators: a key, and what it does, such as "“W” is already “Up” for player 1".
    g_autofree char *heading = g_strdup_printf(_("“%s” is already “%s” for player %d"), name,
                                               qd_button_label(self->rival.button), self->rival.set + 1);
    qd_dialog_ask(GTK_WIDGET(self),
                  &(QdQuestion){heading, _("The two can change places."), .accept = _("_Swap")}, on_swap,
                  NULL);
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

static gboolean on_key(QdControlsPage *self, guint keyval, guint keycode, GdkModifierType state,
                       GtkEventControllerKey *keys)
{
    if (self->waiting == NULL)
        return FALSE;
    if (keyval == GDK_KEY_Escape)
        stop_waiting(self);
    else if (self->slot.device == QD_KEYBOARD && keycode < QD_KEYCODES)
        take(self, keycode,
             purpose_of_key(&(QdKeyPress){keyval, keycode, gtk_event_controller_key_get_group(keys)}));
    return TRUE;
}

static gboolean on_input(QdControlsPage *self, int gamepad, int input, gboolean pressed)
{
    if (self->waiting == NULL || !pressed || !qd_pad_focus_reaches(GTK_WIDGET(self)))
        return FALSE;
    const bool works_tools =
        input == QD_PAD_LEFT_SHOULDER || input == QD_PAD_RIGHT_SHOULDER || input == QD_PAD_Y;
    if (input == QD_PAD_START || self->slot.device == QD_KEYBOARD)
        stop_waiting(self);
    else
        take(self, (guint)input, works_tools ? _("Buttons under the board") : NULL);
    return TRUE;
}

static void on_reset(QdControlsPage *self)
{
    qd_bindings_reset();
    stop_waiting(self);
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

static void add_row(QdControlsPage *self, QdButton button)
{
    g_autofree char *uses = describe_uses(button);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);
    g_object_set(row, "title", qd_button_label(button), "subtitle", uses, NULL);
    for (QdDevice device = QD_KEYBOARD; device <= QD_GAMEPAD; device++) {
        GtkWidget *cap = qd_binding_button_new(device, button);
        g_object_bind_property(self->player, "selected", cap, "set", G_BINDING_DEFAULT);
        g_signal_connect_object(cap, "clicked", G_CALLBACK(on_button), self, G_CONNECT_SWAPPED);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), cap);
    }
    adw_preferences_group_add(self->rows, qd_named(row, qd_button_label(button)));
}

static void qd_controls_page_class_init(QdControlsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/view/preferences/controls-page.ui");
    gtk_widget_class_bind_template_child(widget_class, QdControlsPage, chooser);
    gtk_widget_class_bind_template_child(widget_class, QdControlsPage, player);
    gtk_widget_class_bind_template_child(widget_class, QdControlsPage, rows);
    gtk_widget_class_bind_template_child(widget_class, QdControlsPage, status);
    gtk_widget_class_bind_template_callback(widget_class, stop_waiting);
    gtk_widget_class_bind_template_callback(widget_class, on_reset);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void qd_controls_page_init(QdControlsPage *self)
{
    static const QdButton ORDER[QD_BUTTONS] = {QD_BUTTON_UP,    QD_BUTTON_LEFT,   QD_BUTTON_DOWN,
                                               QD_BUTTON_RIGHT, QD_BUTTON_ACTION, QD_BUTTON_SECOND,
                                               QD_BUTTON_THIRD};
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (int seat = 1; seat <= QD_MAX_SEATS; seat++)
        gtk_string_list_take(names, g_strdup_printf(_("Player %d"), seat));
    adw_combo_row_set_model(self->player, G_LIST_MODEL(names));
    // As the row's subtitle, this would leave no room for the choice.
    qd_preferences_set_group_texts(
        self->chooser, NULL,
        _("People take these in the order of their seats. One alone has the keys of the first two."));
    for (int i = 0; i < QD_BUTTONS; i++)
        add_row(self, ORDER[i]);
    show_status(self, NULL);
    g_signal_connect_object(qd_gamepads_default(), "input", G_CALLBACK(on_input), self, G_CONNECT_SWAPPED);
}
