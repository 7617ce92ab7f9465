#pragma once

#include "document/source.h"
#include "edit-view.h"
#include "playtest/run-checker.h"
#include "workshop/workshop.h"

/// One tab: a level, shown in its edit view, its playtest or its workshop; or a project, with one of its
/// levels shown so.
///
/// Read-only properties: "title", with a mark while the level is modified, "subtitle" and "playing". It emits
/// "changed" when other commands may be available. The texts and the signal wait for a gesture to end.
#define QD_TYPE_PAGE (qd_page_get_type())
G_DECLARE_FINAL_TYPE(QdPage, qd_page, QD, PAGE, AdwBin)

/// `origin` and `notes` may be NULL. The page takes `notes`, the warnings from reading the file.
QdPage *qd_page_new(const QdLevel *level, const QdOrigin *origin, QdProblems *notes);

/// The same for a document, which may hold a project.
QdPage *qd_page_new_for(QdDocument *document, const QdOrigin *origin, QdProblems *notes);

QdWorkbench *qd_page_workbench(QdPage *self);
QdDocument *qd_page_document(QdPage *self);
QdSource *qd_page_source(QdPage *self);
QdEditView *qd_page_edit_view(QdPage *self);

/// The canvas in view, with its tools: the level's, or a picture's. NULL while there is none.
QdCanvas *qd_page_canvas(QdPage *self);
QdWorkbench *qd_page_painting(QdPage *self);

/// NULL unless it is in view.
QdWorkshop *qd_page_workshop(QdPage *self);
QdWorkshop *qd_page_open_workshop(QdPage *self);
void qd_page_close_workshop(QdPage *self);

/// Takes a new block in hand, with the focus in its name. The action "page.name-block" does the same.
void qd_page_name_block(QdPage *self, gunichar symbol);

/// The title of the level in view, or else its file's name.
char *qd_page_level_title(QdPage *self);

/// The same, but a project's own.
char *qd_page_title(QdPage *self);

void qd_page_notify(QdPage *self, const char *text);
void qd_page_focus(QdPage *self);

QdRunChecker *qd_page_run_checker(QdPage *self);

/// Cancels any gesture, and puts what is being typed in a field into the level. The focus stays where it is.
void qd_page_finish_input(QdPage *self);

/// For when the program is about to be ended: puts unsaved work, with what is being typed, into its draft.
void qd_page_write_draft(QdPage *self);
