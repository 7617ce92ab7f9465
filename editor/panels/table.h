#pragma once

#include "table-cell.h"
#include "workbench-panel.h"

/// One of a level's lists as a table. Cells are edited in place, and keep their widgets while the level
/// changes under them. It hides while it has no rows.
#define QD_TYPE_TABLE (qd_table_get_type())
G_DECLARE_FINAL_TYPE(QdTable, qd_table, QD, TABLE, QdWorkbenchPanel)

/// Once, before any column is added. Ctrl+V pastes rows while the focus is anywhere in `panel`, which holds
/// the table.
void qd_table_set_kind(QdTable *self, const QdTableKind *kind, GtkWidget *panel);
void qd_table_add_column(QdTable *self, QdTableColumn column);

/// The selected row, or -1.
ptrdiff_t qd_table_selected(QdTable *self);
void qd_table_select(QdTable *self, size_t row);

/// Adds the clipboard's rows.
void qd_table_paste(QdTable *self);
