#pragma once

#include "table-cell.h"
#include "workbench-panel.h"

/// One of a level's lists as a table. Cells are edited in place, and keep their widgets while the level
/// changes under them. It hides while it has no rows, and scrolls sideways rather than widen its panel.
#define QD_TYPE_TABLE (qd_table_get_type())
G_DECLARE_FINAL_TYPE(QdTable, qd_table, QD, TABLE, QdWorkbenchPanel)

/// Once, before any column is added. Ctrl+V pastes rows while the focus is anywhere in `panel`, which holds
/// the table.
void qd_table_set_kind(QdTable *self, QdWorkbench *bench, const QdTableKind *kind, GtkWidget *panel);
void qd_table_add_column(QdTable *self, QdTableColumn column);

/// The keys of the selected rows, as in edit/rows.h.
GHashTable *qd_table_selected(QdTable *self);

/// For a game's table. The obstacles' selection is the workbench's.
void qd_table_select(QdTable *self, GHashTable *keys);

/// Adds the clipboard's rows.
void qd_table_paste(QdTable *self);
