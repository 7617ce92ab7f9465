#pragma once

#include "script/subject.h"

#include <gtk/gtk.h>

/// A block's or an object's behaviour as cards. It changes nothing itself.
///
/// Signals: "rewrite", with a new text for the subject's script and a label for the history, whose handler is
/// to show the result before it returns; "refused", with a reason to tell the user; and "line", with a line
/// to show in the script, counted from the definition's own.
#define QD_TYPE_CARDS_PANE (qd_cards_pane_get_type())
G_DECLARE_FINAL_TYPE(QdCardsPane, qd_cards_pane, QD, CARDS_PANE, GtkWidget)

QdCardsPane *qd_cards_pane_new(void);

/// The subject, which may be NULL, is borrowed until the next call.
void qd_cards_pane_show(QdCardsPane *self, const QdSubject *subject);
