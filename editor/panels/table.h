#pragma once

#include "panel.h"

/// One of a level's lists as a table. Cells are edited in place, and keep their widgets while the level
/// changes under them. A column is a number that only its kind of table understands.

typedef struct {
    QdKind kind;
    const char *name; ///< Marked for translation.
    const char *step; ///< The history's label for a changed cell, marked with the context "edit".
    int max_rows;     ///< That show without scrolling.
    char *(*text)(const QdLevel *level, const QdItem *item, int column);
    bool (*set)(const QdLevel *level, QdItem *item, int column, const char *text, GError **error);
    /// Fills a menu column's popover with qd_table_choice_new().
    void (*choices)(const QdLevel *level, const QdItem *item, int column, GtkBox *box);
    void (*add_rows)(GtkWidget *parent, QdWorkbench *bench, const char *text);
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

/// `hint` shows in place of a table with no rows.
GtkWidget *qd_table_new(QdWorkbench *bench, const QdTableKind *kind, GtkWidget *heading, GtkWidget *hint);
void qd_table_add_column(GtkWidget *root, QdTableColumn column);

/// Choosing it sets the cell to `value`.
GtkWidget *qd_table_choice_new(GtkWidget *content, const char *label, const char *value, bool is_current);

/// The selected row, or -1.
ptrdiff_t qd_table_selected(GtkWidget *root);
void qd_table_select(GtkWidget *root, size_t row);

/// Adds the clipboard's rows.
void qd_table_paste(GtkWidget *root);
