#include "file-commands.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "open.h"
#include "save.h"
#include "sim/registry.h"

static void new_level(const QdCommandContext *c)
{
    qd_open_new_level(c->tabs,
                      c->bench != NULL ? qd_game_of(qd_workbench_level(c->bench))->generators : NULL);
}

static void on_level_chosen(GtkWidget *tabs, GFile *file, void *data)
{
    if (file != NULL)
        qd_open_file(QD_TABS(tabs), file);
}

static void open_level(const QdCommandContext *c)
{
    GFile *near = c->page != NULL ? qd_source_file(qd_page_source(c->page)) : NULL;
    qd_dialog_choose_file(GTK_WIDGET(c->tabs),
                          &(QdFileRequest){_("Open a Level"), _("Levels"), "xml png", NULL, near},
                          on_level_chosen, NULL);
}

static void on_map_chosen(GtkWidget *tabs, GFile *file, void *data)
{
    if (file != NULL)
        qd_open_map(QD_TABS(tabs), file);
}

static void import_map(const QdCommandContext *c)
{
    qd_dialog_choose_file(GTK_WIDGET(c->tabs),
                          &(QdFileRequest){_("Choose a Tiled Map"), _("Tiled maps"), "tmx"}, on_map_chosen,
                          NULL);
}

static void save(const QdCommandContext *c)
{
    qd_save_page(c->page, c->argument, NULL);
}

static void quit(const QdCommandContext *c)
{
    gtk_window_close(c->window);
}

static void preferences(const QdCommandContext *c)
{
    gtk_widget_activate_action(GTK_WIDGET(c->window), "app.preferences", NULL);
}

static void make_pack(const QdCommandContext *c)
{
    qd_open_pack(c->tabs, NULL);
}

static void tutorial(const QdCommandContext *c)
{
    qd_tutorial_bar_advance(c->tutorial);
}

static void close_level(const QdCommandContext *c)
{
    qd_tabs_close(c->tabs, c->page);
}

const QdEditorCommand qd_file_commands[] = {
    {"new", N_("New Level…"), "<Control>n", QD_GROUP_FILE, QD_ALWAYS, new_level},
    {"open", N_("Open…"), "<Control>o", QD_GROUP_FILE, QD_ALWAYS, open_level},
    {"save", N_("Save"), "<Control>s", QD_GROUP_FILE, QD_WITH_LEVEL, save, false},
    {"save-as", N_("Save As…"), "<Control><Shift>s", QD_GROUP_FILE, QD_WITH_LEVEL, save, true},
    {"import-map", N_("Import From Tiled…"), "<Control>i", QD_GROUP_FILE, QD_ALWAYS, import_map},
    {"pack", N_("Make a Level Pack…"), NULL, QD_GROUP_FILE, QD_ALWAYS, make_pack},
    {"preferences", N_("Preferences"), "<Control>comma", QD_GROUP_FILE, QD_ALWAYS, preferences},
    {"tutorial", N_("Your First Level"), "F1", QD_GROUP_FILE, QD_ALWAYS, tutorial},
    {"close", N_("Close the Level"), "<Control>w", QD_GROUP_FILE, QD_WITH_LEVEL, close_level},
    {"quit", N_("Quit"), "<Control>q", QD_GROUP_FILE, QD_ALWAYS, quit},
    {0},
};
