#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/// A question, a field to type in, and a list of answers that narrows as one types.
///
/// Signals: "fill", when its handler is to add the rows for what is typed; and "chosen", with a row's id.
#define QD_TYPE_LIST_PICKER (qd_list_picker_get_type())
G_DECLARE_FINAL_TYPE(QdListPicker, qd_list_picker, QD, LIST_PICKER, GtkPopover)

typedef struct {
    int id;
    const char *label;
    /// The rest may be left out. A heading must outlast the list.
    const char *heading, *hint, *keywords;
    GtkWidget *picture;
    bool is_current; ///< Selected while nothing is typed.
    bool is_typed;   ///< It stands for what is typed, so no search hides it.
} QdPickerRow;

/// It opens by `anchor`, which is inside its parent, or with NULL stays where it is. `start` is put in the
/// field, selected.
void qd_list_picker_ask(QdListPicker *self, GtkWidget *anchor, const char *question, const char *prompt,
                        const char *start);

/// As if it had been typed.
void qd_list_picker_type(QdListPicker *self, const char *text);

/// For the handler of "fill". The excuse shows if there turn out to be no rows.
const char *qd_list_picker_typed(QdListPicker *self);
void qd_list_picker_add(QdListPicker *self, const QdPickerRow *row);
void qd_list_picker_excuse(QdListPicker *self, const char *text);
