#pragma once

#include <gio/gio.h>

/// What a button or a menu shows of a command, by the command's name. Its action is "win." and that name.
/// An unknown name is a programming error.

typedef struct {
    const char *label; ///< Marked for translation.
    const char *keys;  ///< A GtkShortcutTrigger, or NULL.
} QdCommandHint;

typedef QdCommandHint (*QdCommandHintLookup)(const char *name);

/// The application hands in its table of commands, before it makes any widget.
void qd_command_hints_init(QdCommandHintLookup lookup);

/// Translated.
const char *qd_command_hint_label(const char *name);

/// The first of its keys, as an accelerator, or NULL.
char *qd_command_hint_accelerator(const char *name);

/// The label, and the key in brackets.
char *qd_command_hint_tooltip(const char *name);

/// A menu from names with spaces between them, and " | " between sections.
GMenuModel *qd_command_hint_menu(const char *names);
