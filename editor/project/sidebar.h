#pragma once

#include "checker.h"

#include <gtk/gtk.h>

/// A project's levels in order, with the project's commands. Choosing a level emits "choosing", so that what
/// is being typed can go into the level that is still shown, and then shows the chosen one.
#define QD_TYPE_PROJECT_SIDEBAR (qd_project_sidebar_get_type())
G_DECLARE_FINAL_TYPE(QdProjectSidebar, qd_project_sidebar, QD, PROJECT_SIDEBAR, GtkBox)

QdProjectSidebar *qd_project_sidebar_new(QdProjectChecker *checker);

/// The index of the selected entry. That is the level in view, or one that cannot be read.
size_t qd_project_sidebar_selected(QdProjectSidebar *self);
void qd_project_sidebar_select(QdProjectSidebar *self, size_t index);

void qd_project_sidebar_focus(QdProjectSidebar *self);

/// Moves a level to another place in the order, as one step of history.
void qd_project_sidebar_move(QdProjectSidebar *self, size_t from, size_t to);
