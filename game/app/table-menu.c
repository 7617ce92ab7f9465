#include "table-menu.h"

#include "base/i18n.h"
#include "board/lessons.h"
#include "common/widgets.h"
#include "level-paint.h"
#include "level/query.h"
#include "saved-game.h"
#include "sim/registry.h"

struct _QdTableMenu {
    AdwBin parent;
    QdLevel *level;
    QdSeating seating;
    GtkWidget *rows[QD_MAX_SEATS], *names[QD_MAX_SEATS];
    GtkWidget *seats, *fault, *start, *resume;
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
        names[count] = gtk_editable_get_text(GTK_EDITABLE(self->names[count]));
    g_autoptr(GError) error = NULL;
    if (qd_roster_init(&self->seating.roster, names, count, &error)) {
        g_signal_emit_by_name(self, "start");
        return;
    }
    g_autofree char *message = qd_message_capitalise(error->message);
    gtk_label_set_text(GTK_LABEL(self->fault), message);
}

static void on_resume(QdTableMenu *self)
{
    g_signal_emit_by_name(self, "resume");
}

static void on_help(QdTableMenu *self)
{
    qd_lessons_show(GTK_WIDGET(self), qd_renderer_of(self->level));
}

static gboolean on_help_key(GtkWidget *widget, GVariant *arguments, void *data)
{
    on_help(QD_TABLE_MENU(widget));
    return TRUE;
}

static void clear_fault(QdTableMenu *self)
{
    gtk_label_set_text(GTK_LABEL(self->fault), "");
}

// A name that nobody typed follows the choice: "Bot 2" becomes "Player 2".
static void on_who(GtkWidget *menu, GParamSpec *spec, QdTableMenu *self)
{
    const int index = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(menu), "index"));
    GtkEditable *name = GTK_EDITABLE(self->names[index]);
    const bool is_default = strcmp(gtk_editable_get_text(name), default_names(self).names[index]) == 0;
    self->seating.who[index] = (QdWho)qd_who_menu_choice(menu);
    if (is_default)
        gtk_editable_set_text(name, default_names(self).names[index]);
}

static GtkWidget *seat_row_new(QdTableMenu *self, int32_t seat)
{
    const QdLook avatar = qd_renderer_of(self->level)->hud.avatar(seat);
    g_autofree char *name_label = g_strdup_printf(_("Name of player %d"), seat);
    g_autofree char *who_label = g_strdup_printf(_("Player %d"), seat);
    GtkWidget *name = g_object_new(GTK_TYPE_ENTRY, "text", default_names(self).names[seat - 1], "max-length",
                                   QD_LONGEST_NAME, "hexpand", TRUE, NULL);
    GtkWidget *who = qd_who_menu_new(qd_game_of(self->level), (int)self->seating.who[seat - 1], false);
    self->names[seat - 1] = name;
    gtk_widget_set_size_request(who, 170, -1);
    g_object_set_data(G_OBJECT(who), "index", GINT_TO_POINTER(seat - 1));
    g_signal_connect(who, "notify::selected", G_CALLBACK(on_who), self);
    g_signal_connect_swapped(name, "changed", G_CALLBACK(clear_fault), self);
    g_signal_connect_swapped(name, "activate", G_CALLBACK(on_start), self);
    return qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, qd_look_view_new(&avatar, 34, 2),
                      qd_named(name, name_label), qd_named(who, who_label), NULL);
}

// Rows are hidden and not removed, so that a name outlasts a change in the number of players.
static void show_seats(QdTableMenu *self)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const bool plays = (qd_game_seats(self->level) & qd_seat_bit(seat)) != 0;
        if (plays && self->rows[seat - 1] == NULL) {
            self->rows[seat - 1] = seat_row_new(self, seat);
            gtk_box_append(GTK_BOX(self->seats), self->rows[seat - 1]);
        }
        if (self->rows[seat - 1] != NULL)
            gtk_widget_set_visible(self->rows[seat - 1], plays);
    }
    clear_fault(self);
}

static void on_option(GObject *button, QdTableMenu *self)
{
    if (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
        return;
    qd_level_set_setting(self->level, g_object_get_data(button, "setting"),
                         GPOINTER_TO_INT(g_object_get_data(button, "value")));
    show_seats(self);
}

// A choice, or a small range of numbers.
static GtkWidget *setting_row_new(QdTableMenu *self, const QdProperty *setting)
{
    GtkWidget *options = qd_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
    gtk_widget_set_valign(options, GTK_ALIGN_CENTER);
    for (int value = (int)setting->min; value <= setting->max; value++) {
        g_autofree char *number = g_strdup_printf("%d", value);
        GtkWidget *button = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "label",
            setting->choices != NULL ? qd_choice_label(&setting->choices[value]) : number, "active",
            value == setting->default_value, "group", gtk_widget_get_first_child(options), NULL);
        g_object_set_data(G_OBJECT(button), "setting", (void *)setting);
        g_object_set_data(G_OBJECT(button), "value", GINT_TO_POINTER(value));
        g_signal_connect(button, "toggled", G_CALLBACK(on_option), self);
        gtk_box_append(GTK_BOX(options), button);
    }
    return qd_box_new(
        GTK_ORIENTATION_HORIZONTAL, 12,
        qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_label_new(qd_property_label(setting), "heading"),
                   qd_paragraph_new(qd_property_description(setting), "dim-label caption"), NULL),
        options, NULL);
}

static GtkWidget *button_new(QdTableMenu *self, const char *label, void (*clicked)(QdTableMenu *self))
{
    GtkWidget *button = qd_styled(gtk_button_new_with_mnemonic(label), "pill");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
    return button;
}

GtkWidget *qd_table_menu_new(const QdGame *game)
{
    QdTableMenu *self = g_object_new(QD_TYPE_TABLE_MENU, NULL);
    const QdRecipe recipe = qd_generator_recipe(game->generators, 1);
    self->level = game->generators->generate(&recipe);
    self->seating = qd_seating_default(game);
    self->seats = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    self->fault = qd_paragraph_new("", "error");
    self->resume = button_new(self, _("_Continue the Last Game"), on_resume);
    self->start = button_new(self, _("_Deal"), on_start);
    GtkWidget *form = qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12), "card table-form");
    for (QdPropertyList setting = game->schema->settings; *setting != NULL; setting++)
        gtk_box_append(GTK_BOX(form), setting_row_new(self, *setting));
    gtk_box_append(GTK_BOX(form), self->seats);
    show_seats(self);
    GtkWidget *buttons = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 12, self->resume, self->start,
                                    button_new(self, _("_How to Play"), on_help), NULL);
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    GtkWidget *content = qd_box_new(
        GTK_ORIENTATION_VERTICAL, 4,
        qd_page_heading_new(qd_schema_label(game->schema), qd_translate("game", game->schema->description)),
        qd_lesson_picture_new(qd_renderer_of(self->level)->introduction.lessons), form, self->fault, buttons,
        NULL);
    adw_bin_set_child(ADW_BIN(self), qd_page_column_new(content, 760));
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
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_F1, 0, on_help_key, NULL);
    g_signal_new("start", QD_TYPE_TABLE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("resume", QD_TYPE_TABLE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_table_menu_init(QdTableMenu *self)
{
}
