#include "pad-focus.h"

#include "common/focus.h"

#include <adwaita.h>

bool qd_pad_focus_reaches(GtkWidget *widget)
{
    return gtk_widget_get_mapped(widget) && gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(widget)));
}

static GtkWindow *active_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (qd_pad_focus_reaches(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

static GtkWidget *ancestor(GtkWidget *focus, GType type)
{
    return focus != NULL ? gtk_widget_get_ancestor(focus, type) : NULL;
}

static void move_focus(GtkWindow *window, GtkDirectionType direction)
{
    GtkWidget *popover = ancestor(gtk_window_get_focus(window), GTK_TYPE_POPOVER);
    if (popover != NULL)
        g_signal_emit_by_name(popover, "move-focus", direction);
    else if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
        qd_focus_move(window, direction);
    // Past the last widget the focus is dropped, and a second move finds the first.
    else if (!gtk_widget_child_focus(GTK_WIDGET(window), direction)) {
        gtk_window_set_focus(window, NULL);
        gtk_widget_child_focus(GTK_WIDGET(window), direction);
    }
}

static void move(GtkWindow *window, QdDirection direction)
{
    static const GtkDirectionType WAYS[QD_DIRECTIONS] = {GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN,
                                                         GTK_DIR_LEFT};
    GtkWidget *focus = gtk_window_get_focus(window);
    if (GTK_IS_RANGE(focus) && (direction == QD_EAST || direction == QD_WEST))
        g_signal_emit_by_name(focus, "move-slider",
                              direction == QD_EAST ? GTK_SCROLL_STEP_RIGHT : GTK_SCROLL_STEP_LEFT);
    else
        move_focus(window, focus != NULL ? WAYS[direction] : GTK_DIR_TAB_FORWARD);
}

// A list of choices turns to its next, which takes one press where opening it would take three.
static void press(GtkWidget *focus)
{
    GtkWidget *choices = ADW_IS_COMBO_ROW(focus) ? focus : ancestor(focus, GTK_TYPE_DROP_DOWN);
    if (choices == NULL) {
        gtk_widget_activate(focus);
        return;
    }
    g_autoptr(GListModel) model = NULL;
    guint selected = 0;
    g_object_get(choices, "model", &model, "selected", &selected, NULL);
    g_object_set(choices, "selected", (selected + 1) % MAX(g_list_model_get_n_items(model), 1), NULL);
}

static void go_back(GtkWindow *window)
{
    GtkWidget *popover = ancestor(gtk_window_get_focus(window), GTK_TYPE_POPOVER);
    if (popover != NULL)
        gtk_popover_popdown(GTK_POPOVER(popover));
    else if (gtk_window_get_transient_for(window) != NULL)
        gtk_window_close(window);
    else
        gtk_widget_activate_action(GTK_WIDGET(window), "win.back", NULL);
}

static bool open_main_menu(GtkWidget *widget)
{
    if (GTK_IS_MENU_BUTTON(widget) && gtk_menu_button_get_primary(GTK_MENU_BUTTON(widget))) {
        gtk_menu_button_popup(GTK_MENU_BUTTON(widget));
        return true;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child) && open_main_menu(child))
            return true;
    }
    return false;
}

void qd_pad_focus_press(QdPadInput input)
{
    GtkWindow *window = active_window();
    if (window == NULL)
        return;
    QdDirection direction = QD_NORTH;
    gtk_window_set_focus_visible(window, TRUE);
    if (qd_pad_input_direction(input, &direction))
        move(window, direction);
    else if (input == QD_PAD_LEFT_SHOULDER || input == QD_PAD_RIGHT_SHOULDER)
        move_focus(window, input == QD_PAD_LEFT_SHOULDER ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
    else if (input == QD_PAD_A && gtk_window_get_focus(window) != NULL)
        press(gtk_window_get_focus(window));
    else if (input == QD_PAD_B || input == QD_PAD_BACK)
        go_back(window);
    else if (input == QD_PAD_START)
        open_main_menu(GTK_WIDGET(window));
}
