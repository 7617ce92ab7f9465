#include "labels.h"

char *qd_shorten(const char *text, size_t characters)
{
    enum {
        MAX_STACKED_MARKS = 4,
        LINE_LENGTH = 60,
    };
    GString *shown = g_string_new(NULL);
    const char *at = text != NULL ? text : "";
    for (size_t used = 0, marks = 0; used < characters && *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const GUnicodeBreakType type = g_unichar_break_type(character);
        // A line break takes as much room as a line, and a pile of accents reaches over other widgets.
        used += type == G_UNICODE_BREAK_LINE_FEED || type == G_UNICODE_BREAK_MANDATORY ||
                        type == G_UNICODE_BREAK_CARRIAGE_RETURN
                    ? LINE_LENGTH
                    : 1;
        marks = g_unichar_ismark(character) ? marks + 1 : 0;
        if (marks <= MAX_STACKED_MARKS)
            g_string_append_unichar(shown, character);
    }
    return g_string_free(*at != '\0' ? g_string_append(shown, "…") : shown, FALSE);
}

GtkWidget *qd_styled(GtkWidget *widget, const char *style)
{
    g_auto(GStrv) classes = g_strsplit(style != NULL ? style : "", " ", -1);
    for (char **name = classes; *name != NULL; name++)
        gtk_widget_add_css_class(widget, *name);
    return widget;
}

void qd_widget_set_css_class(GtkWidget *widget, const char *name, bool has_class)
{
    if (has_class)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

GtkWidget *qd_label_new(const char *text, const char *style)
{
    g_autofree char *shown = qd_shorten(text, QD_MAX_PARAGRAPH);
    return qd_styled(g_object_new(GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, NULL), style);
}

void qd_label_show(GtkWidget *label, const char *text)
{
    g_autofree char *shown = qd_shorten(text, QD_MAX_PARAGRAPH);
    if (strcmp(gtk_label_get_text(GTK_LABEL(label)), shown) != 0)
        gtk_label_set_text(GTK_LABEL(label), shown);
}

GtkWidget *qd_named(GtkWidget *widget, const char *name)
{
    g_autofree char *spoken = qd_shorten(name, QD_MAX_PARAGRAPH);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    return widget;
}

GtkWidget *qd_explained(GtkWidget *widget, const char *text)
{
    g_autofree char *shown = qd_shorten(text, QD_MAX_PARAGRAPH);
    gtk_widget_set_tooltip_text(widget, shown);
    return qd_named(widget, text);
}
