#include "window.h"

#include "base/i18n.h"
#include "desktop.h"
#include "dialogs.h"
#include "games/games.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "play.h"
#include "sim/check.h"
#include "widgets.h"

enum {
    CARD_WIDTH = 290
};

struct _QdGameWindow {
    AdwApplicationWindow parent;
    GtkStack *pages;
    AdwWindowTitle *title;
    GtkWidget *back, *open, *edit, *shelves;
    QdPlay *play;
    QdSeatSetup *setup;
    QdLevel *example; ///< The level whose seats the start page shows.
    GFile *file;      ///< The level in play, or NULL on the start page.
};

G_DEFINE_FINAL_TYPE(QdGameWindow, qd_game_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_page(QdGameWindow *self, GFile *file, const char *title, const char *subtitle)
{
    g_set_object(&self->file, file);
    gtk_stack_set_visible_child_name(self->pages, file != NULL ? "play" : "start");
    gtk_widget_set_visible(self->back, file != NULL);
    gtk_widget_set_visible(self->open, file == NULL);
    gtk_button_set_label(GTK_BUTTON(self->edit), file != NULL ? _("_Edit Level") : _("Level _Editor"));
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, subtitle);
    g_autofree char *name = file != NULL ? g_strdup_printf("%s – Quadrille", title) : g_strdup(title);
    gtk_window_set_title(GTK_WINDOW(self), name);
}

static void show_start_page(QdGameWindow *self)
{
    if (self->file != NULL)
        qd_seat_setup_show(self->setup, self->example, qd_level_seats(self->example),
                           qd_play_seating(self->play));
    qd_play_stop(self->play);
    show_page(self, NULL, "Quadrille", "");
    gtk_widget_child_focus(self->shelves, GTK_DIR_TAB_FORWARD);
}

void qd_game_window_play(QdGameWindow *self, GFile *file)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_level_load(file, problems);
    if (level == NULL || !qd_level_check(level, problems)) {
        qd_dialog_tell_unopened(GTK_WIDGET(self), file, problems);
        return;
    }
    QdSeating seating =
        self->file != NULL ? *qd_play_seating(self->play) : *qd_seat_setup_seating(self->setup);
    if (qd_level_schema(level) != qd_level_schema(self->example))
        seating = qd_seating_usual(qd_game_of(level));
    g_autofree char *name = qd_desktop_file_name(file);
    const char *title = qd_level_text(level, QD_TEXT_TITLE);
    show_page(self, file, title != NULL ? title : name, qd_schema_label(qd_level_schema(level)));
    qd_play_start(self->play, level, &seating, QD_PLAY_GAME);
}

static void on_card(GtkWidget *card, QdGameWindow *self)
{
    qd_game_window_play(self, g_object_get_data(G_OBJECT(card), "file"));
}

static void edit_file(QdGameWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    qd_play_pause(self->play);
    if (!qd_desktop_launch("quadrille-editor", file, &error))
        qd_dialog_tell_error(GTK_WIDGET(self), _("Could not start the editor"), error);
}

static void on_edit_card(GtkWidget *button, QdGameWindow *self)
{
    edit_file(self, g_object_get_data(G_OBJECT(button), "file"));
}

static GtkWidget *card_new(QdGameWindow *self, GFile *file, const QdLevel *level)
{
    GtkWidget *card = qd_level_card_new(level, qd_level_text(level, QD_TEXT_TITLE),
                                        qd_level_text(level, QD_TEXT_DESCRIPTION), CARD_WIDTH);
    GtkWidget *edit = qd_explained(
        qd_styled(gtk_button_new_from_icon_name("document-edit-symbolic"), "circular osd"), _("Edit Level"));
    g_object_set(edit, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "margin-top", 12, "margin-end", 12,
                 NULL);
    g_object_set_data_full(G_OBJECT(card), "file", g_object_ref(file), g_object_unref);
    g_object_set_data_full(G_OBJECT(edit), "file", g_object_ref(file), g_object_unref);
    g_signal_connect(card, "clicked", G_CALLBACK(on_card), self);
    g_signal_connect(edit, "clicked", G_CALLBACK(on_edit_card), self);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", card, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), edit);
    return overlay;
}

static void add_shelf(QdGameWindow *self, const QdSchema *schema)
{
    GtkWidget *cards = qd_flow_new(14, 3);
    g_autoptr(GPtrArray) files = qd_desktop_shipped_levels(schema->name);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autoptr(QdLevel) level = qd_level_load(files->pdata[i], problems);
        qd_flow_append(cards, card_new(self, files->pdata[i], level));
        if (self->example == NULL)
            self->example = g_steal_pointer(&level);
    }
    gtk_box_append(GTK_BOX(self->shelves), qd_label_new(qd_schema_label(schema), "title-1"));
    gtk_box_append(GTK_BOX(self->shelves),
                   qd_paragraph_new(qd_translate("game", schema->description), "dim-label"));
    gtk_widget_set_margin_top(cards, 8);
    gtk_box_append(GTK_BOX(self->shelves), cards);
}

static void on_file_chosen(GtkWidget *window, GFile *file, void *data)
{
    if (file != NULL)
        qd_game_window_play(QD_GAME_WINDOW(window), file);
}

static void act_open(GtkWidget *window, const char *action, GVariant *parameter)
{
    qd_dialog_choose_file(window, &(QdFileRequest){_("Open a Level"), _("Levels"), "xml"}, on_file_chosen,
                          NULL);
}

static void act_edit(GtkWidget *window, const char *action, GVariant *parameter)
{
    edit_file(QD_GAME_WINDOW(window), QD_GAME_WINDOW(window)->file);
}

static void qd_game_window_dispose(GObject *object)
{
    QdGameWindow *self = QD_GAME_WINDOW(object);
    g_clear_object(&self->file);
    g_clear_pointer(&self->example, qd_level_free);
    G_OBJECT_CLASS(qd_game_window_parent_class)->dispose(object);
}

static void qd_game_window_class_init(QdGameWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_game_window_dispose;
    g_type_ensure(QD_TYPE_PLAY);
    g_type_ensure(QD_TYPE_SEAT_SETUP);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/app/window.ui");
    gtk_widget_class_bind_template_child(widget, QdGameWindow, pages);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, title);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, back);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, open);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, edit);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, shelves);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, play);
    gtk_widget_class_bind_template_child(widget, QdGameWindow, setup);
    gtk_widget_class_bind_template_callback(widget, show_start_page);
    gtk_widget_class_install_action(widget, "win.open", NULL, act_open);
    gtk_widget_class_install_action(widget, "win.edit", NULL, act_edit);
    gtk_widget_class_install_property_action(widget, "win.fullscreen", "fullscreened");
}

static void qd_game_window_init(QdGameWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const QdGame *const *game = qd_games(); *game != NULL; game++)
        add_shelf(self, (*game)->schema);
    const QdSeating seating = qd_seating_usual(qd_game_of(self->example));
    qd_seat_setup_show(self->setup, self->example, qd_level_seats(self->example), &seating);
    qd_play_add_button(self->play, _("_Edit Level"), "win.edit");
    show_start_page(self);
}
