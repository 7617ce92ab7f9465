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
