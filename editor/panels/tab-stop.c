#include "tab-stop.h"

#include <stdbool.h>

struct _QdTabStop {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(QdTabStop, qd_tab_stop, ADW_TYPE_BIN)

static bool focus_selected(GtkWidget *widget)
{
    if ((gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_SELECTED) != 0)
        return gtk_widget_grab_focus(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (focus_selected(child))
            return true;
    }
    return false;
}

static gboolean qd_tab_stop_focus(GtkWidget *widget, GtkDirectionType direction)
{
    const bool is_inside = gtk_widget_get_focus_child(widget) != NULL;
    if (is_inside && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
        return FALSE;
    return (!is_inside && focus_selected(widget)) ||
           GTK_WIDGET_CLASS(qd_tab_stop_parent_class)->focus(widget, direction);
}

static void qd_tab_stop_class_init(QdTabStopClass *class)
{
    GTK_WIDGET_CLASS(class)->focus = qd_tab_stop_focus;
}

static void qd_tab_stop_init(QdTabStop *self)
{
}
