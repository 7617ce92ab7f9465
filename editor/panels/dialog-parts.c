#include "dialog-parts.h"

#include "common/dialogs.h"
#include "common/labels.h"
#include "spin-button.h"

#include <math.h>

enum {
    WIDTH = 940,
    HEIGHT = 570,
};

void qd_dialog_present(GtkWidget *parent, const char *title, void *panel, GtkWidget *accept)
{
    GtkWindow *dialog = qd_dialog_new(parent, title, panel);
    gtk_window_set_default_size(dialog, WIDTH, HEIGHT);
    gtk_window_set_default_widget(dialog, accept);
    gtk_window_present(dialog);
}

void qd_dialog_close(void *panel)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(panel)));
}

GtkWidget *qd_dialog_add_number(QdFormRow *row, double min, double max, bool is_whole, GCallback changed,
                                void *panel)
{
    g_autofree char *title = NULL;
    g_object_get(row, "title", &title, NULL);
    GtkWidget *spin = qd_spin_button_new(title, min, max, is_whole, NULL);
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activates-default", TRUE, NULL);
    g_object_set(row, "editor", spin, NULL);
    g_signal_connect_object(spin, "changed", changed, panel, G_CONNECT_SWAPPED);
    return spin;
}

void qd_dialog_show_number(GtkWidget *spin, double value, void *panel)
{
    g_signal_handlers_block_matched(spin, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, panel);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
    gtk_editable_set_text(GTK_EDITABLE(spin), qd_fixed_format(llround(value * QD_FIXED_ONE)).text);
    g_signal_handlers_unblock_matched(spin, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, panel);
}

void qd_dialog_show_verdict(GtkWidget *label, GtkWidget *accept, const char *problem, const char *summary)
{
    qd_label_show(label, problem != NULL ? problem : summary);
    qd_widget_set_css_class(label, "error", problem != NULL);
    gtk_widget_set_sensitive(accept, problem == NULL);
}
