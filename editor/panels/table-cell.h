#pragma once

#include "edit/workbench.h"
#include <adwaita.h>

/// What a table shows and how it edits. A column is a number that only its kind of table understands.
typedef struct {
    QdKind kind;
    const char *name; ///< Marked for translation.
    const char *step; ///< The history's label for a changed cell, marked with the context "edit".
    int max_rows;     ///< That show without scrolling.
    char *(*text)(const QdLevel *level, const QdItem *item, int column);
    bool (*set)(const QdLevel *level, QdItem *item, int column, const char *text, GError **error);
    /// Fills a menu column's popover with qd_table_choice_new().
    void (*choices)(const QdLevel *level, const QdItem *item, int column, GtkBox *box);
    /// Optional, for rows that are selected on the canvas too.
    void (*select)(QdWorkbench *bench, const QdItem *item);
    ptrdiff_t (*selected)(QdWorkbench *bench);
} QdTableKind;

typedef struct {
    int column;
    const char *title, *label; ///< The heading, and its long form.
    int menu_width;            ///< In characters; 0 for an entry.
    bool expands;
} QdTableColumn;

/// One cell of a QdTable: an entry, or a menu of choices. A list view recycles it from row to row.
/// Signals: "focused", and "step" (-1 or 1) when an arrow key asks for the row above or below.
#define QD_TYPE_TABLE_CELL (qd_table_cell_get_type())
G_DECLARE_FINAL_TYPE(QdTableCell, qd_table_cell, QD, TABLE_CELL, AdwBin)

QdTableCell *qd_table_cell_new(QdWorkbench *bench, const QdTableKind *kind, const QdTableColumn *column);

/// `row` holds a QdItemObject. NULL unbinds the cell.
void qd_table_cell_bind(QdTableCell *self, GtkListItem *row);

/// Shows the item's value, unless the cell holds typing.
void qd_table_cell_update(QdTableCell *self);

/// The column in x, and the row in y.
QdPoint qd_table_cell_place(QdTableCell *self);

/// Choosing it sets the cell to `value`.
GtkWidget *qd_table_choice_new(GtkWidget *content, const char *label, const char *value, bool is_current);
