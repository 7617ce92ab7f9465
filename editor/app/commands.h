#pragma once

#include "canvas/command-hints.h"
#include "dialogs/shortcuts-dialog.h"
#include "window.h"

/// Everything that the editor can be told to do is one row of a table. The window's actions and keys, the
/// menus, the tooltips, the command search and the list of shortcuts are all made from it.

/// When a command is available. Those from QD_WITH_UNDO on are unavailable in a playtest. Those from
/// QD_WHILE_PAINTING on work on the canvas in view, and those from QD_WHILE_EDITING on need that to be the
/// level's.
typedef enum {
    QD_ALWAYS,
    QD_WITH_LEVEL,
    QD_WITH_WON_RUN,
    QD_WHILE_PLAYING,
    QD_WITH_UNDO,
    QD_WITH_REDO,
    QD_OUTSIDE_PLAY,
    QD_WITH_SCRIPTS,
    QD_IN_WORKSHOP,
    QD_WHILE_PAINTING,
    QD_WITH_SELECTION,
    QD_WITH_TOOL, ///< The canvas has the tool that is the command's argument.
    QD_WHILE_EDITING,
    QD_WITH_CELLS,
    QD_WITH_STAMP,
    QD_WITH_OBSTACLE,
    QD_WITH_OBSTACLES,
    QD_WITH_ART_LAYER,
    QD_WITH_OWN_BLOCK,
    QD_WITH_WAVES,
    QD_WITH_RUN,
    QD_WITH_SOLUTION,
    QD_WITH_ANALYSIS,
    QD_WITH_MOVABLE_START,
} QdAvailability;

/// `page` and `bench` are NULL on the welcome page.
typedef struct {
    QdEditorWindow *window;
    QdPage *page;
    QdWorkbench *bench;
    int argument;
} QdCommandContext;

typedef struct {
    const char *name;  ///< The action is "win." and this.
    const char *label; ///< Marked for translation. NULL keeps it out of the lists.
    const char *keys;  ///< A GtkShortcutTrigger, or NULL.
    QdCommandGroup group;
    QdAvailability availability;
    void (*run)(const QdCommandContext *context); ///< NULL toggles the setting of the same name.
    int argument;
} QdEditorCommand;

/// Ends with a NULL name.
const QdEditorCommand *qd_commands(void);
const QdEditorCommand *qd_command_find(const char *name);
const char *qd_command_label(const QdEditorCommand *command);
QdCommandHint qd_command_hint(const char *name);

/// The label, and the key in brackets.
char *qd_command_tooltip(const char *name);

/// A menu from commands' names, with `|` between sections.
GMenuModel *qd_commands_menu(const char *names);

void qd_commands_install(QdEditorWindow *window);
void qd_commands_update(QdEditorWindow *window);
