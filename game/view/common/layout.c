#include "layout.h"

#include "focus.h"
#include "labels.h"

GtkWidget *qd_box_new(GtkOrientation orientation, int spacing, ...)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    va_list children;
    va_start(children, spacing);
    for (GtkWidget *child = va_arg(children, GtkWidget *); child != NULL;
         child = va_arg(children, GtkWidget *))
        gtk_box_append(GTK_BOX(box), child);
    va_end(children);
    return box;
}

void qd_box_empty(GtkWidget *box)
{
    for (GtkWidget *child = gtk_widget_get_last_child(box); child != NULL;
         child = gtk_widget_get_last_child(box)) {
        if (GTK_IS_FLOW_BOX(box))
            gtk_flow_box_remove(GTK_FLOW_BOX(box), child);
        else if (GTK_IS_LIST_BOX(box))
            gtk_list_box_remove(GTK_LIST_BOX(box), child);
        else
            gtk_box_remove(GTK_BOX(box), child);
    }
}

GtkWidget *qd_flow_new(int spacing, guint max_per_line)
{
    GtkWidget *flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                                   TRUE, "row-spacing", spacing, "column-spacing", spacing,
                                   "max-children-per-line", max_per_line, NULL);
    qd_focus_follow_arrows(flow);
    return qd_styled(flow, "plain-flow");
}

void qd_flow_append(GtkWidget *flow, GtkWidget *child)
{
    gtk_flow_box_append(GTK_FLOW_BOX(flow), child);
    gtk_widget_set_focusable(gtk_widget_get_parent(child), FALSE);
}

GtkWidget *qd_keep_left_to_right(GtkWidget *widget)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        qd_keep_left_to_right(child);
    return widget;
}
