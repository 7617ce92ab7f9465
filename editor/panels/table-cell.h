#pragma once

#include "item-selection.h"

#include <adwaita.h>

/// What a table shows and how it edits. A column is a number that only its kind of table understands.
typedef struct {
    QdKind kind;
    const char *name; ///< Marked for translation.
    const char *step; ///< The history's label for a changed cell, marked with the context "edit".
    char *(*text)(const QdLevel *level, const QdItem *item, int column);
    bool (*set)(const QdLevel *level, QdItem *item, int column, const char *text, GError **error);
    /// Fills a menu column's popover with qd_table_choice_new().
    void (*choices)(const QdLevel *level, const QdItem *item, int column, GtkBox *box);
    /// Optional: runs when rows are selected in the table.
    void (*chosen)(QdWorkbench *bench);
} QdTableKind;

typedef enum {
    QD_CELL_NUMBER,
    QD_CELL_TEXT,
    QD_CELL_MENU,
    QD_CELL_CHECK, ///< Selects its row.
} QdCellForm;

/// The column of check boxes that every table begins with.
enum {
    QD_CHECK_COLUMN = -1
};

/// It is as wide as its longest value, up to a limit. One of text or menus shares the room that is left over.
typedef struct {
    int column;
    QdCellForm form;
    const char *title, *label; ///< The heading, and its long form.
} QdTableColumn;

/// One cell of a QdTable. A list view recycles it from row to row. It selects rows as it is clicked and as
/// the arrow keys are pressed in it, and emits "go-to" (column, row) for the cell that should then have the
/// focus.
#define QD_TYPE_TABLE_CELL (qd_table_cell_get_type())
G_DECLARE_FINAL_TYPE(QdTableCell, qd_table_cell, QD, TABLE_CELL, AdwBin)

QdTableCell *qd_table_cell_new(QdWorkbench *bench, QdItemSelection *selection, const QdTableKind *kind,
                               const QdTableColumn *column);

/// `row` holds a QdItemObject. NULL unbinds the cell.
void qd_table_cell_bind(QdTableCell *self, GtkListItem *row);

/// Shows the item's value, unless the cell holds typing.
void qd_table_cell_update(QdTableCell *self);

/// Takes the focus without selecting its row.
void qd_table_cell_focus(QdTableCell *self);

/// The column in x, and the row in y.
QdPoint qd_table_cell_place(QdTableCell *self);

/// Choosing it sets the cell to `value`.
GtkWidget *qd_table_choice_new(GtkWidget *content, const char *label, const char *value, bool is_current);
