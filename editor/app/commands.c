#include "commands.h"

#include "base/i18n.h"
#include "document/settings.h"
#include "input/keyboard.h"
#include "playtest/playtest.h"
#include "sim/analysis.h"
#include "sim/registry.h"

const QdEditorCommand *qd_command_find(const char *name)
{
    const QdEditorCommand *command = qd_commands();
    while (command->name != NULL && strcmp(command->name, name) != 0)
        command++;
    g_assert(command->name != NULL);
    return command;
}

const char *qd_command_label(const QdEditorCommand *command)
{
    return _(command->label);
}

QdCommandHint qd_command_hint(const char *name)
{
    const QdEditorCommand *command = qd_command_find(name);
    return (QdCommandHint){command->label, command->keys};
}

char *qd_command_tooltip(const char *name)
{
    return qd_command_hint_tooltip(name);
}

GMenuModel *qd_commands_menu(const char *names)
{
    return qd_command_hint_menu(names);
}

static QdWorkbench *bench_for(const QdEditorCommand *command, QdPage *page)
{
    if (page == NULL)
        return NULL;
    return command->availability >= QD_WHILE_PAINTING ? qd_page_painting(page) : qd_page_workbench(page);
}

static bool is_available(const QdEditorCommand *command, QdPage *page)
{
    const QdAvailability availability = command->availability;
    if (availability == QD_ALWAYS || page == NULL)
        return availability == QD_ALWAYS;
    if (availability == QD_WITH_WON_RUN)
        return qd_run_checker_can_keep_run(qd_page_run_checker(page));
    if (availability == QD_WHILE_PLAYING)
        return qd_page_is_playing(page);
    if (availability == QD_WITH_LEVEL || qd_page_is_playing(page))
        return availability == QD_WITH_LEVEL;
    QdWorkbench *bench = bench_for(command, page);
    if (bench == NULL || (availability >= QD_WHILE_EDITING && qd_page_workshop(page) != NULL))
        return false;
    QdDocument *document = qd_page_document(page);
    const QdBlock *block = qd_level_block(qd_workbench_level(bench), qd_workbench_options(bench)->block);
    switch (availability) {
    case QD_WITH_UNDO:
        return qd_document_position(document) > 0;
    case QD_WITH_REDO:
        return qd_document_position(document) + 1 < qd_document_length(document);
    case QD_WITH_SELECTION:
        return qd_workbench_has_selection(bench);
    case QD_WITH_CELLS:
        return !qd_mask_is_empty(qd_workbench_selection(bench));
    case QD_WITH_STAMP:
        return qd_workbench_stamp(bench) != NULL || qd_workbench_has_selection(bench);
    case QD_WITH_OBSTACLE:
        return qd_workbench_selected_obstacle(bench) >= 0;
    case QD_WITH_OBSTACLES:
        return qd_level_count(qd_workbench_level(bench), QD_OBSTACLES) > 0;
    case QD_WITH_ART_LAYER:
        return qd_workbench_options(bench)->layer != QD_TERRAIN;
    case QD_WITH_OWN_BLOCK:
        return block != NULL && !qd_block_is_built_in(block);
    case QD_WITH_WAVES:
        return qd_level_schema(qd_workbench_level(bench))->wave_columns != NULL;
    case QD_WITH_RUN:
        return qd_run_checker_has_run(qd_page_run_checker(page));
    case QD_WITH_SOLUTION:
        return qd_run_checker_verdict(qd_page_run_checker(page)) != QD_NO_SOLUTION;
    case QD_WITH_ANALYSIS:
        return qd_level_can_be_analysed(qd_workbench_level(bench));
    case QD_WITH_MOVABLE_START:
        return qd_game_of(qd_workbench_level(bench))->debug != NULL;
    case QD_IN_WORKSHOP:
        return qd_page_workshop(page) != NULL;
    case QD_WITH_SCRIPTS:
        return qd_level_schema(qd_workbench_level(bench))->declare != NULL;
    case QD_WITH_TOOL:
        return qd_canvas_offers_tool(qd_workbench_level(bench), (QdTool)command->argument);
    default:
        return true;
    }
}

static void on_action(GAction *action, GVariant *parameter, QdEditorWindow *window)
{
    const QdEditorCommand *command = qd_command_find(g_action_get_name(action));
    QdPage *page = qd_editor_window_page(window);
    // A command in the middle of a gesture ends the gesture, so that no command meets a half-made edit.
    const bool was_busy =
        page != NULL && qd_page_painting(page) != NULL && qd_workbench_cancel(qd_page_painting(page));
    if (was_busy && (strcmp(command->name, "escape") == 0 || strcmp(command->name, "undo") == 0))
        return;
    if (is_available(command, page))
        command->run(&(QdCommandContext){window, page, bench_for(command, page), command->argument});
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

void qd_commands_install(QdEditorWindow *window)
{
    // In the bubble phase, unlike an application's accelerators, so that an entry gets its letters first.
    GtkEventController *keys = gtk_shortcut_controller_new();
    for (const QdEditorCommand *command = qd_commands(); command->name != NULL; command++) {
        g_autoptr(GAction) action = command->run != NULL
                                        ? G_ACTION(g_simple_action_new(command->name, NULL))
                                        : g_settings_create_action(qd_settings(), command->name);
        if (command->run != NULL)
            g_signal_connect(action, "activate", G_CALLBACK(on_action), window);
        g_action_map_add_action(G_ACTION_MAP(window), action);
        if (command->keys != NULL)
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(keys),
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->keys),
                                 gtk_callback_action_new(on_shortcut, (void *)command, NULL)));
    }
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}

void qd_commands_update(QdEditorWindow *window)
{
    for (const QdEditorCommand *command = qd_commands(); command->name != NULL; command++) {
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), command->name);
        if (command->run != NULL && action != NULL)
            g_simple_action_set_enabled(G_SIMPLE_ACTION(action),
                                        is_available(command, qd_editor_window_page(window)));
    }
}
