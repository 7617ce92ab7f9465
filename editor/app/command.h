#pragma once

#include "availability.h"
#include "dialogs/shortcuts-dialog.h"
#include "tabs.h"
#include "tutorial-bar.h"

/// What a command works on. `page` and `bench` are NULL on the welcome page.
typedef struct {
    GtkWindow *window;
    QdTabs *tabs;
    QdTutorialBar *tutorial;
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
    const QdSchema *game; ///< For a command that one game brings; else NULL.
} QdEditorCommand;
