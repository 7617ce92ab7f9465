#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// What goes in and out of a level through the clipboard and through other programs' files. Failures are told
/// in a dialog over `parent`.

/// The clipboard gets the selection twice: whole, and as rows of plain text.
void qd_transfer_copy(GtkWidget *parent, QdWorkbench *bench);

/// Puts the rows with these keys on the clipboard, under a header, as a spreadsheet takes them. NULL means
/// all.
void qd_transfer_copy_rows(GtkWidget *parent, const QdLevel *level, QdKind kind, GHashTable *keys);

/// Pastes a copied selection, rows of symbols, or rows of a table, which become items of the kind `table`.
/// A shared level opens in a tab of its own.
void qd_transfer_paste(GtkWidget *parent, QdWorkbench *bench, QdPoint centre, QdKind table);
void qd_transfer_paste_table(GtkWidget *parent, QdWorkbench *bench, QdKind table);

/// Adds a spreadsheet's rows to the obstacles, or to one of the game's tables.
void qd_transfer_add_rows(GtkWidget *parent, QdWorkbench *bench, const char *text, QdKind kind);
void qd_transfer_import_table(GtkWidget *parent, QdWorkbench *bench, GFile *file);
void qd_transfer_import_script(GtkWidget *parent, QdWorkbench *bench, GFile *file);

/// Adds an art layer and paints on it from now on.
void qd_transfer_add_layer(QdWorkbench *bench);
