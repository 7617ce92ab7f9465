#pragma once

#include "cards/sheet.h"

#include <gtk/gtk.h>

/// The widgets that show a sheet of cards. They do nothing themselves, and are made anew after each change.

typedef enum {
    QD_CONTROL_ADD,  ///< `number` is the QdCardRole of what is added to the clause.
    QD_CONTROL_SLOT, ///< `number` is the slot.
    QD_CONTROL_MENU,
    QD_CONTROL_JOIN, ///< `number` is where the words of the earlier card begin.
} QdCardControlKind;

typedef struct {
    QdCardControlKind kind;
    int32_t at; ///< Where its clause's words begin.
    int32_t number;
    GtkWidget *button;
} QdCardControl;

/// Appends a QdCardControl to `controls` for each button.
GtkWidget *qd_sheet_widgets_new(const QdCardSheet *sheet, GArray *controls);
