// Preloaded into a program under test. It answers driver.py on the session bus, as app.quadrille.Probe.pPID,
// with what AT-SPI cannot tell: which widgets are on the screen, and when the program has caught up.
#include <gdk/x11/gdkx.h>
#include <gtk/gtk.h>
#include <stdbool.h>
#include <unistd.h>

// ASCII's separators, which no text in a window holds.
#define FIELD "\x1f"
#define RECORD "\x1e"

enum {
    POLL_MILLISECONDS = 3,
    /// A game that cannot keep up is never idle, so this many frames will do instead.
    BUSY_FRAMES = 3,
};

static const char INTERFACE[] =
    "<node><interface name='app.quadrille.Probe'>"
    "<method name='Settle'/>"
    "<method name='Describe'><arg name='hidden_too' type='b'/><arg type='s' direction='out'/></method>"
    "<method name='DescribeWindows'><arg type='s' direction='out'/></method>"
    "<method name='ActivateAction'><arg name='action' type='s'/><arg type='b' direction='out'/></method>"
    "<method name='SetFocusedText'><arg name='text' type='s'/><arg type='b' direction='out'/></method>"
    "<method name='CloseWindow'/>"
    "</interface></node>";

static GPtrArray *visible_windows(void)
{
    GPtrArray *windows = g_ptr_array_new_with_free_func(g_object_unref);
    GListModel *all = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(all, i);
        if (gtk_widget_get_visible(window))
            g_ptr_array_add(windows, g_steal_pointer(&window));
    }
    return windows;
}

// The newest window that has no dialog over it, or NULL.
static GtkWindow *top_window(void)
{
    g_autoptr(GPtrArray) windows = visible_windows();
    for (guint i = windows->len; i-- > 0;) {
        bool is_covered = false;
        for (guint j = 0; j < windows->len; j++)
            is_covered |= gtk_window_get_transient_for(windows->pdata[j]) == windows->pdata[i];
        if (!is_covered)
            return windows->pdata[i];
    }
    return NULL;
}

// GTK has no getter for these, but a check that fails returns the real value.
static void append_property(GString *text, GtkAccessible *accessible, GtkAccessibleProperty property)
{
    if (!gtk_test_accessible_has_property(accessible, property))
        return;
    g_autofree char *value = gtk_test_accessible_check_property(accessible, property, "");
    g_string_append(text, value != NULL ? value : "");
}

// The widget's own label and those of the widgets that label it, which GTK prints as Type<address>.
static void append_name(GString *text, GtkAccessible *accessible)
{
    const gsize start = text->len;
    append_property(text, accessible, GTK_ACCESSIBLE_PROPERTY_LABEL);
    if (!gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
        return;
    g_autofree char *labels =
        gtk_test_accessible_check_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY, NULL);
    for (const char *rest = labels; rest != NULL && (rest = strstr(rest, "<0x")) != NULL; rest++) {
        void *label = NULL;
        if (sscanf(rest, "<%p>", &label) != 1 ||
            !gtk_test_accessible_has_property(label, GTK_ACCESSIBLE_PROPERTY_LABEL))
            continue;
        if (text->len > start)
            g_string_append_c(text, ' ');
        append_property(text, label, GTK_ACCESSIBLE_PROPERTY_LABEL);
    }
}

static bool is_hidden_from_screen_readers(GtkAccessible *accessible)
{
    if (!gtk_test_accessible_has_state(accessible, GTK_ACCESSIBLE_STATE_HIDDEN))
        return false;
    g_autofree char *other = gtk_test_accessible_check_state(accessible, GTK_ACCESSIBLE_STATE_HIDDEN, TRUE);
    return other == NULL;
}

// The X window, and the widget's box in it, which is empty until the widget has been laid out.
static void append_place(GString *text, GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = gtk_native_get_surface(native);
    graphene_rect_t box = {0};
    double x = 0;
    double y = 0;
    if (surface != NULL && gtk_widget_get_width(widget) > 0 &&
        gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &box))
        gtk_native_get_surface_transform(native, &x, &y);
    g_string_append_printf(text, "%lu %d %d %d %d", surface != NULL ? gdk_x11_surface_get_xid(surface) : 0,
                           (int)(x + box.origin.x), (int)(y + box.origin.y), (int)box.size.width,
                           (int)box.size.height);
}

// The states that hold, and the style classes.
static void append_states(GString *text, GtkWidget *widget)
{
    if (gtk_widget_is_sensitive(widget))
        g_string_append(text, ":sensitive ");
    if ((gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_CHECKED) != 0)
        g_string_append(text, ":checked ");
    if (gtk_widget_is_focus(widget))
        g_string_append(text, ":focus ");
    if (GTK_IS_WINDOW(widget) && gtk_window_is_active(GTK_WINDOW(widget)))
        g_string_append(text, ":active ");
    if (GTK_IS_WINDOW(widget) && GTK_WINDOW(widget) == top_window())
        g_string_append(text, ":top ");
    if (GTK_IS_WINDOW(widget) && gtk_window_get_modal(GTK_WINDOW(widget)))
        g_string_append(text, ":modal ");
    g_auto(GStrv) classes = gtk_widget_get_css_classes(widget);
    for (char **class = classes; *class != NULL; class ++)
        g_string_append(g_string_append(text, *class), " ");
}

// The fields are those of Widget in widgets.py.
static void describe_widget(GString *text, GtkWidget *widget, int depth)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    g_autoptr(GEnumClass) roles = g_type_class_ref(GTK_TYPE_ACCESSIBLE_ROLE);
    const GEnumValue *role = g_enum_get_value(roles, (int)gtk_accessible_get_accessible_role(accessible));
    g_string_append_printf(text, "%d" FIELD "%p" FIELD "%s" FIELD "%s" FIELD, depth, (void *)widget,
                           G_OBJECT_TYPE_NAME(widget), role->value_nick);
    append_name(text, accessible);
    append_property(g_string_append(text, FIELD), accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    append_property(g_string_append(text, FIELD), accessible, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW);
    append_states(g_string_append(text, FIELD), widget);
    append_place(g_string_append(text, FIELD), widget);
    g_string_append(text, RECORD);
}

// A widget on a hidden page is visible, but not mapped.
static void describe_tree(GString *text, GtkWidget *widget, int depth, bool hidden_too)
{
    if (!(hidden_too ? gtk_widget_get_visible(widget) : gtk_widget_get_mapped(widget)) ||
        is_hidden_from_screen_readers(GTK_ACCESSIBLE(widget)))
        return;
    describe_widget(text, widget, depth);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        describe_tree(text, child, depth + 1, hidden_too);
}

static GVariant *describe(bool descends, bool hidden_too)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) windows = visible_windows();
    for (guint i = 0; i < windows->len; i++) {
        if (descends)
            describe_tree(text, windows->pdata[i], 0, hidden_too);
        else
            describe_widget(text, windows->pdata[i], 0);
    }
    return g_variant_new("(s)", text->str);
}

// A button that a key or a gamepad pressed is clicked only after a moment.
static bool has_pending_click(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return false;
    if (GTK_IS_BUTTON(widget))
        return gtk_widget_has_css_class(widget, "keyboard-activating");
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (has_pending_click(child))
            return true;
    }
    return false;
}

// The call of Settle that is waiting. The driver makes one call at a time.
static struct {
    GDBusMethodInvocation *call;
    /// For each window's frame clock, its frame counter when the wait began.
    GHashTable *first_frames;
    guint idle_timer, busy_timer;
} settling;

static void finish_settling(void)
{
    g_clear_handle_id(&settling.idle_timer, g_source_remove);
    g_clear_handle_id(&settling.busy_timer, g_source_remove);
    g_clear_pointer(&settling.first_frames, g_hash_table_unref);
    // So that what was drawn is on the screen.
    gdk_display_sync(gdk_display_get_default());
    g_dbus_method_invocation_return_value(g_steal_pointer(&settling.call), NULL);
}

// Asks for a frame until one begins. Once is not enough: the end of a frame that a resize held up would use
// up the request.
static gint64 count_frames(GtkWidget *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    if (clock == NULL || !gdk_surface_get_mapped(gtk_native_get_surface(GTK_NATIVE(window))))
        return 0;
    const gint64 now = gdk_frame_clock_get_frame_counter(clock);
    if (!g_hash_table_contains(settling.first_frames, clock))
        g_hash_table_insert(settling.first_frames, g_object_ref(clock), g_memdup2(&now, sizeof now));
    const gint64 *first = g_hash_table_lookup(settling.first_frames, clock);
    if (now == *first)
        gdk_frame_clock_request_phase(clock,
                                      GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS | GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    return now - *first;
}

static gboolean check_settled(void *frames_needed)
{
    g_autoptr(GPtrArray) windows = visible_windows();
    gint64 fewest = G_MAXINT64;
    gint64 most = 0;
    for (guint i = 0; i < windows->len; i++) {
        const gint64 frames = count_frames(windows->pdata[i]);
        fewest = MIN(fewest, frames > 0 && has_pending_click(windows->pdata[i]) ? 0 : frames);
        most = MAX(most, frames);
    }
    if (windows->len == 0 || (fewest > 0 && most >= GPOINTER_TO_INT(frames_needed)))
        finish_settling();
    return G_SOURCE_CONTINUE;
}

// Answers once all the input sent so far is handled, every window has had a frame since, and the program is
// idle.
static void settle(GDBusMethodInvocation *call)
{
    if (settling.call != NULL)
        finish_settling();
    gdk_display_sync(gdk_display_get_default());
    settling.call = call;
    settling.first_frames = g_hash_table_new_full(NULL, NULL, g_object_unref, g_free);
    settling.idle_timer =
        g_timeout_add_full(G_PRIORITY_LOW, POLL_MILLISECONDS, check_settled, GINT_TO_POINTER(1), NULL);
    settling.busy_timer = g_timeout_add_full(GDK_PRIORITY_REDRAW, POLL_MILLISECONDS, check_settled,
                                             GINT_TO_POINTER(BUSY_FRAMES), NULL);
}

// False while the window has no such action, or has it disabled.
static bool activate_action(GtkWindow *window, const char *name)
{
    if (!G_IS_ACTION_GROUP(window) || !g_action_group_has_action(G_ACTION_GROUP(window), name) ||
        !g_action_group_get_action_enabled(G_ACTION_GROUP(window), name))
        return false;
    g_action_group_activate_action(G_ACTION_GROUP(window), name, NULL);
    return true;
}

static bool set_focused_text(GtkWindow *window, const char *text)
{
    GtkWidget *focus = window != NULL ? gtk_window_get_focus(window) : NULL;
    if (!GTK_IS_EDITABLE(focus))
        return false;
    gtk_editable_set_text(GTK_EDITABLE(focus), text);
    gtk_editable_set_position(GTK_EDITABLE(focus), -1);
    return true;
}

static void on_call(GDBusConnection *bus, const char *sender, const char *path, const char *interface,
                    const char *method, GVariant *arguments, GDBusMethodInvocation *call, void *data)
{
    g_autoptr(GVariant) argument =
        g_variant_n_children(arguments) > 0 ? g_variant_get_child_value(arguments, 0) : NULL;
    GtkWindow *window = top_window();
    GVariant *answer = NULL;
    if (g_str_equal(method, "Settle")) {
        settle(call);
        return;
    }
    if (g_str_equal(method, "Describe"))
        answer = describe(true, g_variant_get_boolean(argument));
    else if (g_str_equal(method, "DescribeWindows"))
        answer = describe(false, false);
    else if (g_str_equal(method, "ActivateAction"))
        answer = g_variant_new("(b)", activate_action(window, g_variant_get_string(argument, NULL)));
    else if (g_str_equal(method, "SetFocusedText"))
        answer = g_variant_new("(b)", set_focused_text(window, g_variant_get_string(argument, NULL)));
    else if (window != NULL)
        gtk_window_close(window);
    g_dbus_method_invocation_return_value(call, answer);
}

static void on_bus(GDBusConnection *bus, const char *name, void *data)
{
    static const GDBusInterfaceVTable VTABLE = {.method_call = on_call};
    g_autoptr(GDBusNodeInfo) node = g_dbus_node_info_new_for_xml(INTERFACE, NULL);
    g_dbus_connection_register_object(bus, "/", node->interfaces[0], &VTABLE, NULL, NULL, NULL);
}

static gboolean serve(void *data)
{
    g_autofree char *name = g_strdup_printf("app.quadrille.Probe.p%d", getpid());
    g_bus_own_name(G_BUS_TYPE_SESSION, name, G_BUS_NAME_OWNER_FLAGS_NONE, on_bus, NULL, NULL, NULL, NULL);
    return G_SOURCE_REMOVE;
}

// A process with no main loop, such as the decoder of pictures, never gets as far as serving.
__attribute__((constructor)) static void start(void)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, serve, NULL, NULL);
}
