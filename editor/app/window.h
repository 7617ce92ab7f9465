#pragma once

#include "page.h"

/// The editor's window: a header bar, a tab for each level, and the welcome page when there is none.
#define QD_TYPE_EDITOR_WINDOW (qd_editor_window_get_type())
G_DECLARE_FINAL_TYPE(QdEditorWindow, qd_editor_window, QD, EDITOR_WINDOW, AdwApplicationWindow)

/// NULL on the welcome page.
QdPage *qd_editor_window_page(QdEditorWindow *self);

/// Every tab's QdPage, in order.
GPtrArray *qd_editor_window_pages(QdEditorWindow *self);

void qd_editor_window_add(QdEditorWindow *self, QdPage *page);

/// Opens a level, or shows the tab that has it. One that came with Quadrille opens as a copy.
void qd_editor_window_open(QdEditorWindow *self, GFile *file);

void qd_editor_window_close_page(QdEditorWindow *self);

void qd_editor_window_advance_tutorial(QdEditorWindow *self);

/// Offers back the work that a crash left unsaved, if there is any.
void qd_editor_window_offer_drafts(QdEditorWindow *self);

/// For when the program is about to be ended.
void qd_editor_window_write_drafts(QdEditorWindow *self);
