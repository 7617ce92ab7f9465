#pragma once

#include <adwaita.h>

/// The keys of the commands, and those of the canvas.
#define QD_TYPE_SHORTCUTS_DIALOG (qd_shortcuts_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdShortcutsDialog, qd_shortcuts_dialog, QD, SHORTCUTS_DIALOG, AdwWindow)

/// The headings that commands are listed under.
typedef enum {
    QD_GROUP_FILE,
    QD_GROUP_EDIT,
    QD_GROUP_TOOLS,
    QD_GROUP_VIEW,
    QD_GROUP_PLAYTEST,
    QD_GROUP_WORKSHOP,
} QdCommandGroup;

QdShortcutsDialog *qd_shortcuts_dialog_new(GtkWindow *parent);

/// Lists a command, by its name, at the end of a group.
void qd_shortcuts_dialog_add(QdShortcutsDialog *self, QdCommandGroup group, const char *command);
