#include "window-actions.h"

#include "command-table.h"
#include "document/settings.h"
#include "input/keyboard.h"
#include "panels/typing.h"
#include "playtest/playtest.h"
#include "tiling-commands.h"

struct _QdWindowActions {
    GObject parent;
    GtkWindow *window;
    QdTabs *tabs;
    QdTutorialBar *tutorial;
    GSignalGroup *page_signals;
};

G_DEFINE_FINAL_TYPE(QdWindowActions, qd_window_actions, G_TYPE_OBJECT)

static bool is_available(const QdEditorCommand *command, QdPage *page)
{
    return qd_availability_holds(command->availability, page, command->argument) &&
           (command->game == NULL ||
            command->game == qd_level_schema(qd_workbench_level(qd_page_workbench(page))));
}

static void on_action(GAction *action, GVariant *parameter, QdWindowActions *self)
{
    const QdEditorCommand *command = qd_command_find(g_action_get_name(action));
    QdPage *page = qd_tabs_page(self->tabs);
    // A command in the middle of a gesture ends the gesture, so that no command meets a half-made edit.
    const bool was_busy =
        page != NULL && qd_page_painting(page) != NULL && qd_workbench_cancel(qd_page_painting(page));
    if (was_busy && (strcmp(command->name, "escape") == 0 || strcmp(command->name, "undo") == 0))
        return;
    if (page != NULL)
        qd_typing_apply(GTK_WIDGET(page));
    if (is_available(command, page))
        command->run(&(QdCommandContext){self->window, self->tabs, self->tutorial, page,
                                         qd_availability_workbench(command->availability, page),
                                         command->argument});
}

// Holding the key of such a command would turn something on and off.
static bool toggles(const QdEditorCommand *command)
{
    const bool is_transport = command->availability == QD_WHILE_PLAYING;
    return command->run == NULL || command->group == QD_GROUP_WORKSHOP ||
           (is_transport &&
            (command->argument == QD_TRANSPORT_PAUSE || command->argument >= QD_TRANSPORT_OVERLAY));
}

static gboolean on_shortcut(GtkWidget *window, GVariant *arguments, void *data)
{
    const QdEditorCommand *command = data;
    if (!g_action_group_get_action_enabled(G_ACTION_GROUP(window), command->name))
        return FALSE;
    if (toggles(command))
        qd_keyboard_take_key(qd_keyboard_of(window));
    g_action_group_activate_action(G_ACTION_GROUP(window), command->name, NULL);
    return TRUE;
}

static void install(QdWindowActions *self)
{
    // In the bubble phase, unlike an application's accelerators, so that an entry gets its letters first.
    GtkEventController *keys = gtk_shortcut_controller_new();
    for (const QdEditorCommand *command = qd_command_table(); command->name != NULL; command++) {
        g_autoptr(GAction) action = command->run != NULL
                                        ? G_ACTION(g_simple_action_new(command->name, NULL))
                                        : g_settings_create_action(qd_settings(), command->name);
        if (command->run != NULL)
            g_signal_connect_object(action, "activate", G_CALLBACK(on_action), self, G_CONNECT_DEFAULT);
        g_action_map_add_action(G_ACTION_MAP(self->window), action);
        if (command->keys != NULL)
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(keys),
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->keys),
                                 gtk_callback_action_new(on_shortcut, (void *)command, NULL)));
    }
    gtk_widget_add_controller(GTK_WIDGET(self->window), keys);
}

static void update(QdWindowActions *self)
{
    QdPage *page = qd_tabs_page(self->tabs);
    for (const QdEditorCommand *command = qd_command_table(); command->name != NULL; command++) {
        if (command->run == NULL)
            continue;
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->window), command->name);
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action), is_available(command, page));
    }
}

static void on_page_selected(QdWindowActions *self)
{
    g_signal_group_set_target(self->page_signals, qd_tabs_page(self->tabs));
    update(self);
}

QdWindowActions *qd_window_actions_new(GtkApplicationWindow *window, QdTabs *tabs, QdTutorialBar *tutorial)
{
    QdWindowActions *self = g_object_new(QD_TYPE_WINDOW_ACTIONS, NULL);
    self->window = GTK_WINDOW(window);
    self->tabs = tabs;
    self->tutorial = tutorial;
    install(self);
    qd_tiling_add_actions(G_ACTION_MAP(window), tabs);
    g_signal_connect_object(tabs, "notify::page", G_CALLBACK(on_page_selected), self, G_CONNECT_SWAPPED);
    on_page_selected(self);
    return self;
}

static void qd_window_actions_dispose(GObject *object)
{
    g_clear_object(&QD_WINDOW_ACTIONS(object)->page_signals);
    G_OBJECT_CLASS(qd_window_actions_parent_class)->dispose(object);
}

static void qd_window_actions_class_init(QdWindowActionsClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_window_actions_dispose;
}

static void qd_window_actions_init(QdWindowActions *self)
{
    // The group looks the signal up at once, and there may be no page yet to have made its class.
    void *page_class = g_type_class_ref(QD_TYPE_PAGE);
    self->page_signals = g_signal_group_new(QD_TYPE_PAGE);
    g_signal_group_connect_swapped(self->page_signals, "changed", G_CALLBACK(update), self);
    g_type_class_unref(page_class);
}
