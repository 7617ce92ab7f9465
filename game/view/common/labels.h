#pragma once

#include <gtk/gtk.h>

/// Labels, accessible names and tooltips. Text is always shown as text, never as markup.

/// Pango lays out all of a text to show two lines of it, so a stranger's texts are cut first. The labels,
/// names and tooltips below are cut to a paragraph.
enum {
    QD_MAX_TITLE = 120,
    QD_MAX_DESCRIPTION = 3 * QD_MAX_TITLE,
    QD_MAX_PARAGRAPH = 4000,
};

/// A copy that ends in an ellipsis if it had more characters. NULL gives an empty text.
char *qd_shorten(const char *text, size_t characters);

/// `style` is a list of style classes with spaces between, or NULL.
GtkWidget *qd_styled(GtkWidget *widget, const char *style);
void qd_widget_set_css_class(GtkWidget *widget, const char *name, bool has_class);
GtkWidget *qd_label_new(const char *text, const char *style);

/// Setting a label lays the window out again even when the text is the same; this does not.
void qd_label_show(GtkWidget *label, const char *text);

/// Gives a widget its accessible name, and the same as a tooltip.
GtkWidget *qd_explained(GtkWidget *widget, const char *text);
GtkWidget *qd_named(GtkWidget *widget, const char *name);
