#pragma once

#include "edit/workbench.h"
#include <gtk/gtk.h>

/// One row of a QdForm: the editor that suits a property. It changes no item itself.
///
/// Signals: "edited" (a QdValue, or NULL to reset), and "unify" to give every item the first one's value.
#define QD_TYPE_FORM_FIELD (qd_form_field_get_type())
G_DECLARE_FINAL_TYPE(QdFormField, qd_form_field, QD, FORM_FIELD, GtkBox)

typedef struct {
    QdValue value; ///< The first item's.
    bool is_mixed; ///< Another item's differs.
    bool can_reset;
    bool is_shared;        ///< A setting that the project gives.
    const char *why_fixed; ///< Why it cannot be edited, or NULL when it can.
} QdFieldState;

QdFormField *qd_form_field_new(QdWorkbench *bench, const QdProperty *property);
const QdProperty *qd_form_field_property(QdFormField *self);

/// For a setting: adds the button that moves it between the level and its project.
void qd_form_field_offer_move(QdFormField *self);

/// Puts the focus in the first field on show inside a widget that holds words for players, if there is one.
bool qd_form_field_focus_prose(GtkWidget *container);

/// Emits nothing.
void qd_form_field_show(QdFormField *self, const QdFieldState *state);

/// The line under the title, until the next state is shown. NULL hides it.
void qd_form_field_set_note(QdFormField *self, const char *text);

void qd_form_field_focus(QdFormField *self);
