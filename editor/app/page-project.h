#pragma once

#include "page.h"
#include "project/sidebar.h"

/// Gives a new page, whose document holds a project, its sidebar and its checker.
void qd_page_add_project(QdPage *self);

/// These three are NULL for a level on its own.
const QdEntry *qd_page_shown_entry(QdPage *self);
QdProjectSidebar *qd_page_sidebar(QdPage *self);
QdProjectChecker *qd_page_project_checker(QdPage *self);

/// Shows a level of the project on the canvas, and there a problem of it, unless that is NULL.
void qd_page_show_level(QdPage *self, guint index, const QdProblem *problem);

/// Goes to the project's map, or back from it.
void qd_page_toggle_map(QdPage *self);
bool qd_page_shows_map(QdPage *self);

/// Shows or hides the sidebar, as the mode and the settings have it.
void qd_page_show_sidebar(QdPage *self);

/// Lists the warnings from reading the level in view.
void qd_page_show_entry_notes(QdPage *self);
