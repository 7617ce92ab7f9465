#include "typing.h"

#include "workbench-panel.h"

/// A spin button holds its typing until it is applied. The other fields edit the level at every key, as one
/// step of history.
typedef struct {
    QdWorkbench *bench; ///< Weak.
    char *before;       ///< The field's text before the typing, or NULL while there is none.
    size_t position;    ///< The history's, then.
} Typing;

static const char KEY[] = "qd-typing";

static void typing_free(void *data)
{
    Typing *typing = data;
    g_clear_weak_pointer(&typing->bench);
    g_free(typing->before);
    g_free(typing);
}

static char *text_of(GtkWidget *field)
{
    char *text = NULL;
    g_object_get(GTK_IS_TEXT_VIEW(field) ? (void *)gtk_text_view_get_buffer(GTK_TEXT_VIEW(field)) : field,
                 "text", &text, NULL);
    return text;
}

static void end_typing(GtkWidget *field)
{
    Typing *typing = g_object_get_data(G_OBJECT(field), KEY);
    if (typing != NULL)
        g_clear_pointer(&typing->before, g_free);
}

static void begin_typing(GtkWidget *field, Typing *typing)
{
    if (typing->before != NULL || GTK_IS_SPIN_BUTTON(field) || qd_workbench_is_busy(typing->bench))
        return;
    QdDocument *document = qd_workbench_document(typing->bench);
    typing->before = text_of(field);
    typing->position = qd_document_position(document);
    qd_document_end_joining(document);
}

// Returns whether there was anything to take back.
static bool take_back(GtkWidget *field, Typing *typing)
{
    g_autofree char *typed = text_of(field);
    if (GTK_IS_SPIN_BUTTON(field)) {
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), gtk_spin_button_get_value(GTK_SPIN_BUTTON(field)));
        return strcmp(typed, gtk_editable_get_text(GTK_EDITABLE(field))) != 0;
    }
    g_autofree char *before = g_steal_pointer(&typing->before);
    if (before == NULL || strcmp(before, typed) == 0)
        return false;
    QdDocument *document = qd_workbench_document(typing->bench);
    if (qd_document_position(document) == typing->position + 1)
        qd_document_undo(document);
    // The level never got a text that was refused.
    qd_workbench_panel_queue_update(gtk_widget_get_ancestor(field, QD_TYPE_WORKBENCH_PANEL));
    return true;
}

static gboolean on_key(GtkWidget *field, guint keyval, guint keycode, GdkModifierType state)
{
    Typing *typing = g_object_get_data(G_OBJECT(field), KEY);
    if (typing->bench == NULL)
        return FALSE;
    if (keyval == GDK_KEY_Escape)
        return take_back(field, typing);
    const guint letter = gdk_keyval_to_lower(keyval);
    // GTK's entry swallows these, and would undo the filling of the field.
    if (!GTK_IS_TEXT_VIEW(field) && (state & GDK_CONTROL_MASK) != 0 &&
        (letter == GDK_KEY_z || letter == GDK_KEY_y)) {
        const bool is_redo = letter == GDK_KEY_y || (state & GDK_SHIFT_MASK) != 0;
        if (is_redo || !take_back(field, typing))
            gtk_widget_activate_action(field, is_redo ? "win.redo" : "win.undo", NULL);
        return TRUE;
    }
    begin_typing(field, typing);
    return FALSE;
}

void qd_typing_watch(GtkWidget *field, QdWorkbench *bench)
{
    Typing *typing = g_new0(Typing, 1);
    g_set_weak_pointer(&typing->bench, bench);
    g_object_set_data_full(G_OBJECT(field), KEY, typing, typing_free);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), field);
    gtk_widget_add_controller(field, keys);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_typing), field);
    gtk_widget_add_controller(field, focus);
    if (GTK_IS_EDITABLE(field))
        gtk_editable_set_enable_undo(GTK_EDITABLE(field), FALSE);
    if (GTK_IS_ENTRY(field))
        g_signal_connect(field, "activate", G_CALLBACK(end_typing), NULL);
}

// An entry or a spin button hands its focus to the GtkText inside it.
static GtkWidget *focused_field(GtkWidget *container)
{
    GtkRoot *root = gtk_widget_get_root(container);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    if (focus == NULL || !gtk_widget_is_ancestor(focus, container))
        return NULL;
    if (GTK_IS_TEXT(focus))
        return gtk_widget_get_parent(focus);
    return GTK_IS_TEXT_VIEW(focus) ? focus : NULL;
}

void qd_typing_apply(GtkWidget *container)
{
    GtkWidget *field = focused_field(container);
    if (GTK_IS_SPIN_BUTTON(field))
        gtk_spin_button_update(GTK_SPIN_BUTTON(field));
    else if (GTK_IS_ENTRY(field))
        g_signal_emit_by_name(field, "activate");
    else if (field != NULL)
        end_typing(field);
}

static void on_pressed(GtkWidget *container, int presses, double x, double y, GtkGesture *gesture)
{
    GtkWidget *field = focused_field(container);
    GtkWidget *target = gtk_widget_pick(container, x, y, GTK_PICK_DEFAULT);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
    if (field != NULL && target != NULL && target != field && !gtk_widget_is_ancestor(target, field))
        qd_typing_apply(container);
}

void qd_typing_apply_on_clicks(GtkWidget *container)
{
    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), container);
    gtk_widget_add_controller(container, GTK_EVENT_CONTROLLER(click));
}
