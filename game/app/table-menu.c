#include "table-menu.h"

#include "base/i18n.h"
#include "base/message.h"
#include "board/lessons-dialog.h"
#include "board/lessons.h"
#include "common/labels.h"
#include "common/page-column.h"
#include "level/query.h"
#include "page-heading.h"
#include "renderers.h"
#include "saved-game.h"
#include "sim/registry.h"
#include "table-seat-row.h"
#include "table-setting-row.h"

struct _QdTableMenu {
    AdwBin parent;
    GtkWidget *heading, *picture, *form, *seats, *error, *start, *resume;
    QdTableSeatRow *rows[QD_MAX_SEATS]; ///< NULL until a seat first plays.
    QdLevel *level;
    QdSeating seating;
};

G_DEFINE_FINAL_TYPE(QdTableMenu, qd_table_menu, ADW_TYPE_BIN)

static QdRoster default_names(const QdTableMenu *self)
{
    return qd_roster_complete(&(QdRoster){0}, qd_seating_people(&self->seating, UINT32_MAX));
}

static void on_start(QdTableMenu *self)
{
    const char *names[QD_MAX_SEATS];
    int32_t count = 0;
    for (; qd_game_seats(self->level) >> count != 0; count++)
        names[count] = qd_table_seat_row_name(self->rows[count]);
    g_autoptr(GError) error = NULL;
    if (qd_roster_init(&self->seating.roster, names, count, &error)) {
        g_signal_emit_by_name(self, "start");
        return;
    }
    g_autofree char *message = qd_message_sentence(error->message);
    gtk_label_set_text(GTK_LABEL(self->error), message);
}

static void on_resume(QdTableMenu *self)
{
    g_signal_emit_by_name(self, "resume");
}

static void on_help(QdTableMenu *self)
{
    qd_lessons_dialog_show(GTK_WIDGET(self), qd_renderer_of(self->level));
}

static gboolean on_help_key(GtkWidget *widget, GVariant *arguments, void *data)
{
    on_help(QD_TABLE_MENU(widget));
    return TRUE;
}

static void clear_error(QdTableMenu *self)
{
    gtk_label_set_text(GTK_LABEL(self->error), "");
}

// A name that nobody typed follows the choice: "Bot 2" becomes "Player 2".
static void on_who(QdTableMenu *self, GParamSpec *spec, QdTableSeatRow *row)
{
    const int32_t index = qd_table_seat_row_seat(row) - 1;
    const bool is_default = strcmp(qd_table_seat_row_name(row), default_names(self).names[index]) == 0;
    self->seating.who[index] = qd_table_seat_row_who(row);
    if (is_default)
        g_object_set(row, "player-name", default_names(self).names[index], NULL);
}

static void add_seat_row(QdTableMenu *self, int32_t seat)
{
    GtkWidget *row = qd_table_seat_row_new(self->level, seat, self->seating.who[seat - 1],
                                           default_names(self).names[seat - 1]);
    g_signal_connect_object(row, "notify::who", G_CALLBACK(on_who), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(row, "notify::player-name", G_CALLBACK(clear_error), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(row, "submitted", G_CALLBACK(on_start), self, G_CONNECT_SWAPPED);
    self->rows[seat - 1] = QD_TABLE_SEAT_ROW(row);
    gtk_box_append(GTK_BOX(self->seats), row);
}

// Rows are hidden and not removed, so that a name outlasts a change in the number of players.
static void show_seats(QdTableMenu *self)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const bool plays = (qd_game_seats(self->level) & qd_seat_bit(seat)) != 0;
        if (plays && self->rows[seat - 1] == NULL)
            add_seat_row(self, seat);
        if (self->rows[seat - 1] != NULL)
            gtk_widget_set_visible(GTK_WIDGET(self->rows[seat - 1]), plays);
    }
    clear_error(self);
}

static void on_setting(QdTableMenu *self, GParamSpec *spec, QdTableSettingRow *row)
{
    qd_level_set_setting(self->level, qd_table_setting_row_setting(row), qd_table_setting_row_value(row));
    show_seats(self);
}

GtkWidget *qd_table_menu_new(const QdGame *game)
{
    QdTableMenu *self = g_object_new(QD_TYPE_TABLE_MENU, NULL);
    const QdRecipe recipe = qd_generator_recipe(game->generators, 1);
    self->level = game->generators->generate(&recipe);
    self->seating = qd_seating_default(game);
    g_object_set(self->heading, "title", qd_schema_label(game->schema), "description",
                 qd_translate("game", game->schema->description), NULL);
    adw_bin_set_child(ADW_BIN(self->picture),
                      qd_lesson_picture_new(qd_renderer_of(self->level)->introduction.lessons));
    for (QdPropertyList setting = game->schema->settings; *setting != NULL; setting++) {
        GtkWidget *row = qd_table_setting_row_new(*setting);
        g_signal_connect_object(row, "notify::value", G_CALLBACK(on_setting), self, G_CONNECT_SWAPPED);
        gtk_box_insert_child_after(GTK_BOX(self->form), row, gtk_widget_get_prev_sibling(self->seats));
    }
    show_seats(self);
    return GTK_WIDGET(self);
}

const QdLevel *qd_table_menu_level(QdTableMenu *self)
{
    return self->level;
}

const QdSeating *qd_table_menu_seating(QdTableMenu *self)
{
    return &self->seating;
}

void qd_table_menu_refresh(QdTableMenu *self)
{
    const bool can_resume = qd_saved_game_exists(qd_level_schema(self->level));
    gtk_widget_set_visible(self->resume, can_resume);
    gtk_widget_remove_css_class(self->start, "suggested-action");
    gtk_widget_grab_focus(qd_styled(can_resume ? self->resume : self->start, "suggested-action"));
}

static void qd_table_menu_finalize(GObject *object)
{
    qd_level_free(QD_TABLE_MENU(object)->level);
    G_OBJECT_CLASS(qd_table_menu_parent_class)->finalize(object);
}

static void qd_table_menu_class_init(QdTableMenuClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_table_menu_finalize;
    g_signal_new("start", QD_TYPE_TABLE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("resume", QD_TYPE_TABLE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_PAGE_COLUMN);
    g_type_ensure(QD_TYPE_PAGE_HEADING);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/table-menu.ui");
    gtk_widget_class_bind_template_child(widget_class, QdTableMenu, heading);
    gtk_widget_class_bind_template_child(widget_class, QdTableMenu, picture);
    gtk_widget_class_bind_template_child(widget_class, QdTableMenu, form);
    gtk_widget_class_bind_template_child(widget_class, QdTableMenu, seats);
    gtk_widget_class_bind_template_child(widget_class, QdTableMenu, error);
    gtk_widget_class_bind_template_child(widget_class, QdTableMenu, start);
    gtk_widget_class_bind_template_child(widget_class, QdTableMenu, resume);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
    gtk_widget_class_bind_template_callback(widget_class, on_resume);
    gtk_widget_class_bind_template_callback(widget_class, on_help);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F1, 0, on_help_key, NULL);
}

static void qd_table_menu_init(QdTableMenu *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
