#include "shelf.h"

#include "base/i18n.h"
#include "desktop.h"
#include "games/games.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "records.h"
#include "widgets.h"

enum {
    CARD_WIDTH = 290,
    PAGE_WIDTH = 1060,
};

struct _QdShelf {
    AdwBin parent;
    GPtrArray *files, *badges;
    QdLevel *example; ///< The level whose seats are shown.
    QdSeatSetup *setup;
};

G_DEFINE_FINAL_TYPE(QdShelf, qd_shelf, ADW_TYPE_BIN)

static void on_button(GObject *button, QdShelf *self)
{
    g_signal_emit_by_name(self, g_object_get_data(button, "signal"), g_object_get_data(button, "file"));
}

static GtkWidget *wired(QdShelf *self, GtkWidget *button, const char *signal, GFile *file)
{
    g_object_set_data(G_OBJECT(button), "signal", (void *)signal);
    g_object_set_data(G_OBJECT(button), "file", file);
    g_signal_connect(button, "clicked", G_CALLBACK(on_button), self);
    return button;
}

static GtkWidget *card_new(QdShelf *self, GFile *file, const QdLevel *level)
{
    GtkWidget *card = qd_level_card_new(level, qd_level_text(level, QD_TEXT_TITLE),
                                        qd_level_text(level, QD_TEXT_DESCRIPTION), CARD_WIDTH);
    GtkWidget *edit = qd_explained(
        qd_styled(gtk_button_new_from_icon_name("document-edit-symbolic"), "circular osd"), _("Edit Level"));
    g_object_set(edit, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "margin-top", 12, "margin-end", 12,
                 NULL);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", wired(self, card, "play", file), NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), wired(self, edit, "edit", file));
    GtkWidget *badge = qd_label_new("", "record caption-heading");
    g_object_set(badge, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, "can-target", FALSE, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), badge);
    g_ptr_array_add(self->badges, badge);
    return overlay;
}

void qd_shelf_show_records(QdShelf *self)
{
    for (guint i = 0; i < self->files->len; i++) {
        g_autofree char *text = qd_record_describe(qd_records_find(self->files->pdata[i], self->example));
        gtk_label_set_text(self->badges->pdata[i], text != NULL ? text : "");
        gtk_widget_set_visible(self->badges->pdata[i], text != NULL);
    }
}

GtkWidget *qd_shelf_new(const QdGame *game)
{
    QdShelf *self = g_object_new(QD_TYPE_SHELF, NULL);
    GtkWidget *cards = qd_flow_new(14, 3);
    self->files = qd_desktop_shipped_levels(game->schema->name);
    for (guint i = 0; i < self->files->len; i++) {
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) level = qd_level_load(self->files->pdata[i], problems);
        qd_flow_append(cards, card_new(self, self->files->pdata[i], level));
        if (self->example == NULL)
            self->example = g_steal_pointer(&level);
    }
    qd_shelf_show_records(self);
    self->setup = g_object_new(QD_TYPE_SEAT_SETUP, NULL);
    const QdSeating usual = qd_seating_usual(game);
    qd_shelf_set_seating(self, &usual);
    GtkWidget *seats =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 0, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                   g_object_new(ADW_TYPE_CLAMP, "maximum-size", PAGE_WIDTH, "tightening-threshold",
                                PAGE_WIDTH, "child", qd_styled(GTK_WIDGET(self->setup), "seat-bar"), NULL),
                   NULL);
    gtk_widget_set_visible(seats, qd_game_seats(self->example) != 1);
    GtkWidget *content =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 12, qd_game_heading_new(game->schema), cards, NULL);
    adw_bin_set_child(ADW_BIN(self), qd_box_new(GTK_ORIENTATION_VERTICAL, 0,
                                                qd_page_column_new(content, PAGE_WIDTH), seats, NULL));
    return GTK_WIDGET(self);
}

const QdSeating *qd_shelf_seating(QdShelf *self)
{
    return qd_seat_setup_seating(self->setup);
}

void qd_shelf_set_seating(QdShelf *self, const QdSeating *seating)
{
    qd_seat_setup_show(self->setup, self->example, seating);
}

GFile *qd_shelf_next(QdShelf *self, GFile *file)
{
    guint index = 0;
    const bool is_ours =
        g_ptr_array_find_with_equal_func(self->files, file, (GEqualFunc)g_file_equal, &index);
    return is_ours && index + 1 < self->files->len ? self->files->pdata[index + 1] : NULL;
}

static void qd_shelf_finalize(GObject *object)
{
    g_ptr_array_unref(QD_SHELF(object)->files);
    g_ptr_array_unref(QD_SHELF(object)->badges);
    qd_level_free(QD_SHELF(object)->example);
    G_OBJECT_CLASS(qd_shelf_parent_class)->finalize(object);
}

static void qd_shelf_class_init(QdShelfClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_shelf_finalize;
    g_signal_new("play", QD_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
    g_signal_new("edit", QD_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void qd_shelf_init(QdShelf *self)
{
    self->badges = g_ptr_array_new();
}
