#pragma once

#include "edit/translating.h"
#include "edit/workbench.h"

#include <gtk/gtk.h>

/// A phrase beside its translation. Typing edits the level, or the project for what that shares, and then
/// "edited" is emitted.
#define QD_TYPE_PHRASE_ROW (qd_phrase_row_get_type())
G_DECLARE_FINAL_TYPE(QdPhraseRow, qd_phrase_row, QD, PHRASE_ROW, GtkBox)

GtkWidget *qd_phrase_row_new(QdWorkbench *bench, const QdPhraseEntry *entry, bool is_for_project);

/// NULL empties it.
void qd_phrase_row_show(QdPhraseRow *self, const char *language);
