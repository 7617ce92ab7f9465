#pragma once

#include "edit/workbench.h"
#include "script/subject.h"

/// What the workshop is working on, and the way by which its changes reach the document.
///
/// Properties, all read-only: "subject", which is also notified when its script or any picture has changed;
/// "can-rewrite"; and "built-in".
#define QD_TYPE_WORKSHOP_MODEL (qd_workshop_model_get_type())
G_DECLARE_FINAL_TYPE(QdWorkshopModel, qd_workshop_model, QD, WORKSHOP_MODEL, GObject)

QdWorkshopModel *qd_workshop_model_new(QdWorkbench *bench);
QdWorkbench *qd_workshop_model_workbench(QdWorkshopModel *self);

/// The workbench's level, without any edit in progress.
const QdLevel *qd_workshop_model_level(QdWorkshopModel *self);

/// NULL in a game without scripts. Valid until "subject" is next notified.
const QdSubject *qd_workshop_model_subject(QdWorkshopModel *self);

/// Failing that type, it opens any other.
void qd_workshop_model_open(QdWorkshopModel *self, const char *name, bool is_block);

/// With nothing open, the subject is a stand-in, and what shows it is hidden.
void qd_workshop_model_close(QdWorkshopModel *self);
bool qd_workshop_model_is_empty(QdWorkshopModel *self);

/// Takes a rewritten text, as one step of history, or says why not. It needs "can-rewrite": that the
/// subject's text is all compiled. `topic` is that of qd_document_commit_joining().
void qd_workshop_model_rewrite(QdWorkshopModel *self, char *text, const char *label, const char *topic);

/// Takes a text as it is being typed: with a mistake, it is kept as unfinished. Steps with the same number
/// are joined.
void qd_workshop_model_type(QdWorkshopModel *self, const char *text, guint step);

/// What is wrong with a text for the subject's script.
QdProblems *qd_workshop_model_check(QdWorkshopModel *self, const char *text);
