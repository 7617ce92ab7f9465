#include "level-grid-cell.h"

#include "base/i18n.h"
#include "common/card.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "common/medal-words.h"
#include "common/pictures.h"
#include "level/query.h"
#include "sim/journey.h"

enum {
    PICTURE_WIDTH = 222,
    STAR_SIZE = 20,
};

struct _QdLevelGridCell {
    AdwBin parent;
    GtkWidget *card, *edit, *badge, *stars, *check, *medal, *assist;
    GtkLabel *record;
};

G_DEFINE_FINAL_TYPE(QdLevelGridCell, qd_level_grid_cell, ADW_TYPE_BIN)

static void show_record(QdLevelGridCell *self, QdLevelItem *item)
{
    const QdRecord record = qd_level_item_record(item);
    g_autofree char *text = qd_record_describe(record);
    g_autofree char *gears = record.top_score > 0 ? qd_gears_text(record.score, record.top_score) : NULL;
    g_autofree char *lines = g_strjoin("\n", text != NULL ? text : "", gears, NULL);
    g_autofree char *whole = qd_record_describe_fully(record);
    gtk_label_set_text(self->record, text != NULL ? lines : "");
    qd_named(GTK_WIDGET(self->record), whole != NULL ? whole : "");
    qd_look_view_set(self->medal, &(QdLook){{{.name = qd_medal_sprite(record.medal)}}});
    gtk_widget_set_visible(self->medal, record.medal != QD_NO_MEDAL);
    gtk_widget_set_visible(self->assist, qd_record_is_assisted(record));
    gtk_widget_set_visible(self->badge, text != NULL);
    gtk_widget_set_visible(self->stars, record.stars > 0);
    gtk_widget_set_visible(self->check, record.stars == 0 && record.medal == QD_NO_MEDAL);
    GtkWidget *star = gtk_widget_get_first_child(self->stars);
    for (int32_t i = 0; star != NULL; i++, star = gtk_widget_get_next_sibling(star))
        qd_look_view_set(star, &(QdLook){{{.name = i < record.stars ? "common/star" : "common/star-empty"}}});
}

static void show_project(QdLevelGridCell *self, QdLevelItem *item)
{
    const QdLevel *library = qd_project_library(qd_level_item_project(item));
    const guint count = (guint)qd_project_length(qd_level_item_project(item));
    g_autofree char *title = qd_desktop_level_title(library, qd_level_item_file(item));
    g_autofree char *description =
        // Translators: %s is a game, such as Woods.
        g_strdup_printf(
            qd_plural("A project for %s, with %u level", "A project for %s, with %u levels", count),
            qd_schema_label(qd_level_schema(library)), count);
    GtkWidget *picture = qd_level_item_level(item) != NULL
                             ? qd_level_thumbnail_new(qd_level_item_level(item), PICTURE_WIDTH)
                             : qd_cover_new(qd_level_schema(library), PICTURE_WIDTH, PICTURE_WIDTH * 2 / 3);
    g_object_set(self->card, "title", title, "picture", picture, "description", description, NULL);
    qd_explained(self->edit, _("Edit Project"));
}

static void show_level(QdLevelGridCell *self, QdLevelItem *item)
{
    const QdLevel *level = qd_level_item_level(item);
    g_autofree char *title = qd_desktop_level_title(level, qd_level_item_file(item));
    g_object_set(self->card, "title", title, NULL);
    if (level == NULL) {
        GtkWidget *warning =
            g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "pixel-size", 48,
                         "width-request", PICTURE_WIDTH, "height-request", PICTURE_WIDTH * 2 / 3, NULL);
        g_object_set(self->card, "picture", warning, "description",
                     _("This level cannot be opened. Click it to see why."), NULL);
        return;
    }
    const char *description = qd_level_text(level, QD_TEXT_DESCRIPTION);
    g_object_set(self->card, "picture", qd_level_thumbnail_new(level, PICTURE_WIDTH), "description",
                 description != NULL ? description : qd_schema_label(qd_level_schema(level)), NULL);
}

static void set_action(GtkWidget *button, const char *action, const char *uri)
{
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", uri);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
}

GtkWidget *qd_level_grid_cell_new(QdLevelItem *item)
{
    QdLevelGridCell *self = g_object_new(QD_TYPE_LEVEL_GRID_CELL, NULL);
    g_autofree char *uri = g_file_get_uri(qd_level_item_file(item));
    set_action(self->card, "levels.play", uri);
    set_action(self->edit, "levels.edit", uri);
    if (qd_level_item_project(item) != NULL)
        show_project(self, item);
    else
        show_level(self, item);
    show_record(self, item);
    g_signal_connect_object(item, "record-changed", G_CALLBACK(show_record), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

GtkWidget *qd_level_grid_cell_card(QdLevelGridCell *self)
{
    return self->card;
}

static void qd_level_grid_cell_class_init(QdLevelGridCellClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_CARD_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/level-grid-cell.ui");
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridCell, card);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridCell, edit);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridCell, badge);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridCell, stars);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridCell, check);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridCell, record);
}

static void qd_level_grid_cell_init(QdLevelGridCell *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < QD_MAX_STARS; i++)
        gtk_box_append(GTK_BOX(self->stars), qd_look_view_new(&(QdLook){0}, STAR_SIZE, 0));
    self->medal = qd_look_view_new(&(QdLook){0}, STAR_SIZE, 0);
    self->assist = qd_look_view_new(&(QdLook){{{.name = "common/assist"}}}, STAR_SIZE, 0);
    gtk_box_prepend(GTK_BOX(self->badge), self->medal);
    gtk_box_append(GTK_BOX(self->badge), self->assist);
}
