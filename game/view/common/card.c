#include "card.h"

#include "base/i18n.h"
#include "labels.h"
#include "layout.h"
#include "pictures.h"

GtkWidget *qd_card_new(GtkOrientation orientation, GtkWidget *picture, const char *whole_title,
                       const char *whole_description, GtkWidget *footer)
{
    g_autofree char *title = qd_shorten(whole_title, QD_MAX_TITLE);
    g_autofree char *description = qd_shorten(whole_description, 3 * (size_t)QD_MAX_TITLE);
    GtkWidget *about = qd_paragraph_new(description, "dim-label caption");
    g_object_set(about, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, "yalign", 0.0, "vexpand",
                 footer != NULL, "visible", *description != '\0', NULL);
    GtkWidget *heading = qd_paragraph_new(title, "heading");
    g_object_set(heading, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *text = qd_box_new(GTK_ORIENTATION_VERTICAL, 2, heading, about, footer, NULL);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        qd_styled(text, "card-text");
    else
        gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    GtkWidget *content =
        qd_box_new(orientation, orientation == GTK_ORIENTATION_VERTICAL ? 8 : 12, picture, text, NULL);
    GtkWidget *card =
        qd_styled(g_object_new(GTK_TYPE_BUTTON, "child", content, "vexpand", FALSE, NULL), "card level-card");
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                   -1);
    return qd_named(card, title);
}

GtkWidget *qd_level_card_new(const QdLevel *level, const char *title, const char *description, int width)
{
    return qd_card_new(GTK_ORIENTATION_VERTICAL, qd_level_thumbnail_new(level, width), title, description,
                       NULL);
}

GtkWidget *qd_page_heading_new(const char *title, const char *description)
{
    g_autofree char *heading = qd_shorten(title, QD_MAX_TITLE);
    g_autofree char *about = qd_shorten(description, 3 * (size_t)QD_MAX_TITLE);
    GtkWidget *labels[] = {qd_paragraph_new(heading, "title-1"), qd_paragraph_new(about, "dim-label")};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        g_object_set(labels[i], "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return qd_box_new(GTK_ORIENTATION_VERTICAL, 4, labels[0], labels[1], NULL);
}

GtkWidget *qd_spinner_new(const char *name)
{
    return qd_named(
        g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, "margin-top", 48, NULL), name);
}

GtkWidget *qd_tally_new(void)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "valign", GTK_ALIGN_CENTER, "margin-top", 4, NULL);
    return qd_styled(bar, "tally");
}

void qd_tally_show(GtkWidget *tally, guint won, guint levels)
{
    g_autofree char *text =
        g_strdup_printf(qd_plural("%u of %u level won", "%u of %u levels won", levels), won, levels);
    g_object_set(qd_named(tally, text), "text", text, "fraction", (double)won / MAX(levels, 1), "visible",
                 levels > 0, NULL);
}
