#include "command-table.h"

#include "arrange-commands.h"
#include "base/i18n.h"
#include "base/intern.h"
#include "decoration-commands.h"
#include "dialogs/command-search.h"
#include "edit-commands.h"
#include "exchange-commands.h"
#include "file-commands.h"
#include "level/goal-table.h"
#include "library-commands.h"
#include "map-commands.h"
#include "panel-commands.h"
#include "playtest-commands.h"
#include "prefab-commands.h"
#include "project-commands.h"
#include "share-commands.h"
#include "sim/debug-interface.h"
#include "sim/registry.h"
#include "theme-commands.h"
#include "tile-commands.h"
#include "tiling-commands.h"
#include "tool-commands.h"
#include "view-commands.h"
#include "workshop-commands.h"

static void search(const QdCommandContext *c)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const QdEditorCommand *command = qd_command_table(); command->name != NULL; command++) {
        if (command->label != NULL)
            g_ptr_array_add(names, (void *)command->name);
    }
    g_ptr_array_add(names, NULL);
    gtk_window_present(
        qd_command_search_new(c->window, G_ACTION_GROUP(c->window), (const char *const *)names->pdata));
}

static void shortcuts(const QdCommandContext *c)
{
    QdShortcutsDialog *dialog = qd_shortcuts_dialog_new(c->window);
    for (const QdEditorCommand *command = qd_command_table(); command->name != NULL; command++) {
        if (command->keys != NULL)
            qd_shortcuts_dialog_add(dialog, command->group, command->name);
    }
    gtk_window_present(GTK_WINDOW(dialog));
}

// Those that show the table itself.
static const QdEditorCommand LISTS[] = {
    {"search", N_("Search the Commands…"), "<Control><Shift>p", QD_GROUP_VIEW, QD_ALWAYS, search},
    {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question", QD_GROUP_VIEW, QD_ALWAYS, shortcuts},
    {0},
};

// Each ends with a NULL name.
static const QdEditorCommand *const PARTS[] = {
    qd_file_commands,     qd_edit_commands,       qd_exchange_commands,
    qd_tool_commands,     qd_view_commands,       LISTS,
    qd_playtest_commands, qd_workshop_commands,   qd_arrange_commands,
    qd_panel_commands,    qd_library_commands,    qd_prefab_commands,
    qd_project_commands,  qd_share_commands,      qd_map_commands,
    qd_tile_commands,     qd_decoration_commands, qd_theme_commands,
    qd_tiling_commands,
};

static guint index_of(const GArray *commands, const char *name)
{
    guint index = 0;
    while (index < commands->len && strcmp(g_array_index(commands, QdEditorCommand, index).name, name) != 0)
        index++;
    return index;
}

static void insert_before(GArray *commands, const char *next, QdEditorCommand command)
{
    g_assert(index_of(commands, command.name) == commands->len);
    g_array_insert_val(commands, index_of(commands, next), command);
}

// Games share the keys, since only one game's commands are available at a time.
static void add_game_commands(GArray *commands, const QdGame *game)
{
    static const char *const PROBE_KEYS[QD_MAX_PROBES] = {"k", "j"};
    for (int i = 0; i < QD_MAX_PROBES && game->debug != NULL && game->debug->probes[i].name != NULL; i++) {
        const QdProbeKind *probe = &game->debug->probes[i];
        insert_before(commands, "snap",
                      (QdEditorCommand){probe->name, probe->label, PROBE_KEYS[i], QD_GROUP_TOOLS,
                                        QD_WITH_TOOL, qd_act_choose_tool, QD_TOOL_PROBE + i, game->schema});
    }
    for (size_t i = 0; i < QD_MAX_TABLES && game->schema->tables[i] != NULL; i++) {
        const QdTableType *table = game->schema->tables[i];
        g_autofree char *name = g_strconcat("show-", table->name, NULL);
        // Several games have goals, and they share one command.
        const bool is_common = table == &qd_goal_table;
        if (is_common && index_of(commands, name) < commands->len)
            continue;
        insert_before(commands, "focus-canvas",
                      (QdEditorCommand){qd_intern(name), table->texts.title, table->keys, QD_GROUP_VIEW,
                                        is_common ? QD_WITH_GOALS : QD_WHILE_EDITING, qd_act_show_table,
                                        (int)qd_row_kind(i), is_common ? NULL : game->schema});
    }
}

const QdEditorCommand *qd_command_table(void)
{
    static GArray *commands;
    if (commands == NULL) {
        commands = g_array_new(TRUE, FALSE, sizeof(QdEditorCommand));
        for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
            for (const QdEditorCommand *command = PARTS[i]; command->name != NULL; command++)
                g_array_append_val(commands, *command);
        }
        for (const QdGame *const *game = qd_games(); *game != NULL; game++)
            add_game_commands(commands, *game);
    }
    return (const QdEditorCommand *)commands->data;
}

const QdEditorCommand *qd_command_find(const char *name)
{
    const QdEditorCommand *command = qd_command_table();
    while (command->name != NULL && strcmp(command->name, name) != 0)
        command++;
    g_assert(command->name != NULL);
    return command;
}

QdCommandHint qd_command_hint(const char *name)
{
    const QdEditorCommand *command = qd_command_find(name);
    return (QdCommandHint){command->label, command->keys};
}
