#pragma once

#include "edit/workbench.h"
#include "games/clockwork/subject.h"

/// What the workshop is working on, and the way by which its changes reach the document. It emits "changed"
/// when the subject is another, or its script or any picture has changed.
#define QD_TYPE_DESK (qd_desk_get_type())
G_DECLARE_FINAL_TYPE(QdDesk, qd_desk, QD, DESK, GObject)

QdDesk *qd_desk_new(QdWorkbench *bench);
QdWorkbench *qd_desk_workbench(QdDesk *self);

/// NULL in a game without scripts. Valid until the next "changed".
const QdSubject *qd_desk_subject(QdDesk *self);
void qd_desk_open(QdDesk *self, const char *name, bool is_block);

/// Whether the subject's text is all compiled, and so can be rewritten.
bool qd_desk_can_rewrite(QdDesk *self);

/// Takes a rewritten text, as one step of history, or says why not. `topic` is that of
/// qd_document_commit_joining().
void qd_desk_rewrite(QdDesk *self, char *text, const char *label, const char *topic);

/// Takes a text as it is being typed: with a mistake, it is kept as unfinished. Steps with the same number
/// are joined.
void qd_desk_type(QdDesk *self, const char *text, guint step);

/// What is wrong with a text for the subject's script.
QdProblems *qd_desk_check(QdDesk *self, const char *text);
