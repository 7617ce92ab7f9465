#include "focus.h"

#include <math.h>

/// A control that is out of line counts as this many times further.
static const float SIDEWAYS_COST = 2;

typedef struct {
    GtkWidget *window, *focus, *best;
    GtkDirectionType direction;
    graphene_rect_t from;
    float min;
} Search;

// In a frame in which the move is to the right.
static graphene_rect_t bounds_of(const Search *search, GtkWidget *widget)
{
    graphene_rect_t box = GRAPHENE_RECT_INIT(0, 0, 0, 0);
    if (!gtk_widget_compute_bounds(widget, search->window, &box))
        return box;
    if (search->direction == GTK_DIR_UP || search->direction == GTK_DIR_DOWN)
        box = GRAPHENE_RECT_INIT(box.origin.y, box.origin.x, box.size.height, box.size.width);
    if (search->direction == GTK_DIR_UP || search->direction == GTK_DIR_LEFT)
        box.origin.x = -box.origin.x - box.size.width;
    return box;
}

static void weigh(Search *search, GtkWidget *widget)
{
    const graphene_rect_t from = search->from;
    const graphene_rect_t to = bounds_of(search, widget);
    const float ahead = to.origin.x - (from.origin.x + from.size.width);
    const float offset = fabsf(to.origin.y + to.size.height / 2 - from.origin.y - from.size.height / 2);
    const float aside = fmaxf(offset - (to.size.height + from.size.height) / 2, 0);
    const bool is_along_row = search->direction == GTK_DIR_LEFT || search->direction == GTK_DIR_RIGHT;
    // Of those in line, the one nearest to the start of the row.
    const float cost = ahead + SIDEWAYS_COST * aside + fabsf(to.origin.y - from.origin.y) / 1000;
    if (ahead >= -2 && to.size.width > 0 && (aside == 0 || !is_along_row) &&
        (search->best == NULL || cost < search->min)) {
        search->best = widget;
        search->min = cost;
    }
}

// Containers that can take the focus themselves, such as lists, give way to the controls inside them.
static bool visit(Search *search, GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
        !gtk_widget_get_can_focus(widget))
        return false;
    bool has_controls = false;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        has_controls |= visit(search, child);
    const bool is_control = gtk_widget_get_focusable(widget) && !GTK_IS_SCROLLED_WINDOW(widget) &&
                            (!has_controls || GTK_IS_EXPANDER(widget));
    if (is_control && widget != search->focus)
        weigh(search, widget);
    return has_controls || is_control;
}

void qd_focus_move(GtkWindow *window, GtkDirectionType direction)
{
    Search search = {GTK_WIDGET(window), gtk_window_get_focus(window), .direction = direction};
    if (search.focus == NULL)
        return;
    search.from = bounds_of(&search, GTK_IS_EXPANDER(search.focus)
                                         ? gtk_expander_get_label_widget(GTK_EXPANDER(search.focus))
                                         : search.focus);
    // A page that scrolls or pans is gone through first, since its hidden part lies under other controls.
    GtkWidget *page = search.focus;
    while (page != NULL && !GTK_IS_VIEWPORT(page) && !gtk_widget_has_css_class(page, "pans"))
        page = gtk_widget_get_parent(page);
    if (page != NULL)
        visit(&search, page);
    if (search.best == NULL)
        visit(&search, search.window);
    if (search.best != NULL)
        gtk_widget_grab_focus(search.best);
}

static gboolean on_key(GtkWidget *container, guint keyval, guint keycode, GdkModifierType state)
{
    static const GtkDirectionType DIRECTIONS[] = {GTK_DIR_LEFT, GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN};
    // A page that was just left keeps the focus, and so gets keys, until the next frame.
    if (!gtk_widget_get_mapped(container) || keyval < GDK_KEY_Left || keyval > GDK_KEY_Down ||
        (state & (GDK_ALT_MASK | GDK_CONTROL_MASK)) != 0)
        return FALSE;
    qd_focus_move(GTK_WINDOW(gtk_widget_get_root(container)), DIRECTIONS[keyval - GDK_KEY_Left]);
    return TRUE;
}

void qd_focus_follow_arrows(GtkWidget *container)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), container);
    gtk_widget_add_controller(container, keys);
}

static void follow_focus_again(GtkWidget *popover, GtkViewport *viewport)
{
    g_signal_handlers_disconnect_by_func(popover, follow_focus_again, viewport);
    gtk_viewport_set_scroll_to_focus(viewport, TRUE);
}

static void wake_parent(GtkWindow *dialog, GtkWidget *parent)
{
    g_signal_handlers_disconnect_by_func(dialog, wake_parent, parent);
    gtk_widget_set_can_target(parent, TRUE);
}

// GTK 4.8 shows a tooltip under a modal dialog, and then moves it, still shown, to the dialog.
static void silence_parent(GtkWindow *dialog)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(dialog));
    if (parent == NULL || !gtk_window_get_modal(dialog) || !gtk_widget_get_can_target(parent))
        return;
    gtk_widget_set_can_target(parent, FALSE);
    g_signal_connect_object(dialog, "unmap", G_CALLBACK(wake_parent), parent, 0);
}

static gboolean on_map(GSignalInvocationHint *hint, guint count, const GValue *values, void *data)
{
    GtkWidget *popover = g_value_get_object(&values[0]);
    if (GTK_IS_WINDOW(popover))
        silence_parent(GTK_WINDOW(popover));
    if (!GTK_IS_POPOVER(popover) || !gtk_popover_get_autohide(GTK_POPOVER(popover)))
        return TRUE;
    for (GtkWidget *outer = popover; outer != NULL; outer = gtk_widget_get_parent(outer)) {
        if (GTK_IS_VIEWPORT(outer) && gtk_viewport_get_scroll_to_focus(GTK_VIEWPORT(outer))) {
            gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(outer), FALSE);
            g_signal_connect_object(popover, "unmap", G_CALLBACK(follow_focus_again), outer, 0);
        }
    }
    return TRUE;
}

// A hook also reaches the popovers that GTK makes, such as those of drop-downs.
void qd_focus_steady_popovers(void)
{
    // The signal exists once its class does.
    GTypeClass *widgets = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
    g_type_class_unref(widgets);
}
