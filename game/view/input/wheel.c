#include "wheel.h"

#include <gtk/gtk.h>
#include <math.h>
#include <stdbool.h>

#define CONTROLLER_NAME "qd-wheel"

static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

// NULL when there is none. A popover is not part of the list that it opens from.
static GtkWidget *enclosing_scroller(GtkWidget *widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(gtk_widget_get_parent(widget), GTK_TYPE_SCROLLED_WINDOW);
    return scroller != NULL && gtk_widget_get_native(scroller) == gtk_widget_get_native(widget) ? scroller
                                                                                                : NULL;
}

static bool can_scroll(GtkWidget *scroller, double dy)
{
    GtkAdjustment *range = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    const double value = gtk_adjustment_get_value(range);
    return dy < 0 ? value > gtk_adjustment_get_lower(range)
                  : value < gtk_adjustment_get_upper(range) - gtk_adjustment_get_page_size(range);
}

static gboolean pass_on_at_end(GtkEventController *wheel, double dx, double dy)
{
    GtkWidget *inner = gtk_event_controller_get_widget(wheel);
    const bool is_sideways =
        fabs(dx) >= fabs(dy) || (gtk_event_controller_get_current_event_state(wheel) & GDK_SHIFT_MASK) != 0;
    GtkWidget *scroller = inner;
    while (scroller != NULL && !can_scroll(scroller, dy))
        scroller = enclosing_scroller(scroller);
    if (is_sideways || scroller == NULL || scroller == inner)
        return FALSE;
    GtkAdjustment *range = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    // A notch goes as far as GTK takes it. A touchpad counts in pixels.
    const bool is_notch =
        gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(wheel)) == GDK_SCROLL_UNIT_WHEEL;
    const double step = is_notch ? pow(gtk_adjustment_get_page_size(range), 2.0 / 3) : 1;
    gtk_adjustment_set_value(range, gtk_adjustment_get_value(range) + dy * step);
    return TRUE;
}

// A widget may be realized more than once.
static bool passes_wheel_on(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (g_strcmp0(gtk_event_controller_get_name(controller), CONTROLLER_NAME) == 0)
            return true;
    }
    return false;
}

static gboolean on_realize(GSignalInvocationHint *hint, guint count, const GValue *values, void *data)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    if (GTK_IS_SCALE(widget) || GTK_IS_SPIN_BUTTON(widget)) {
        ignore_wheel(widget);
    } else if (GTK_IS_SCROLLED_WINDOW(widget) && enclosing_scroller(widget) != NULL &&
               !passes_wheel_on(widget)) {
        GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
        g_signal_connect(wheel, "scroll", G_CALLBACK(pass_on_at_end), NULL);
        gtk_event_controller_set_name(wheel, CONTROLLER_NAME);
        gtk_widget_add_controller(widget, wheel);
    }
    return TRUE;
}

// GTK has no setting for this. A hook also reaches the widgets of its own dialogs, such as the colour
// chooser.
void qd_wheel_install(void)
{
    // The signal exists once its class does.
    GTypeClass *widgets = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL, NULL);
    g_type_class_unref(widgets);
}
