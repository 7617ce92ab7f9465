#pragma once

#include "page-playtest.h"
#include "page-project.h"
#include "project/map-editor.h"

struct _QdPage {
    AdwBin parent;
    AdwToastOverlay *toasts;
    GtkBox *columns;
    GtkStack *modes;

    QdProjectSidebar *sidebar; ///< With a project.
    QdEditView *edit_view;
    QdPlaytest *playtest; ///< Made once the editor has nothing else to do.
    QdWorkshop *workshop; ///< Made when it is first opened.
    QdMapEditor *map;     ///< So is this.
    GtkWidget *before_playtest;
    AdwToast *toast; ///< Weak.

    QdWorkbench *bench;
    QdSource *source;
    QdRunChecker *checker;
    QdProjectChecker *project_checker;
    QdAnalyst *analyst;
    char *title, *subtitle;
    guint warm_up_timer;
};

/// Brings the texts up to date, and emits "changed".
void qd_page_announce(QdPage *self);

/// `button` and its detailed `action` may be NULL.
void qd_page_show_toast(QdPage *self, const char *text, const char *button, const char *action);
