#pragma once

#include "canvas/canvas.h"
#include "panels/problems.h"
#include "panels/tiles.h"
#include "playtest/analyst.h"
#include "playtest/run-checker.h"
#include "tiling/rule-editor.h"

/// A level's canvas, with the panels around it.
///
/// Properties: "workbench", which is read-only, and "stale", which shows a banner about a change on disk. The
/// banner's buttons activate "page.reload" and "page.keep-mine".
#define QD_TYPE_EDIT_VIEW (qd_edit_view_get_type())
G_DECLARE_FINAL_TYPE(QdEditView, qd_edit_view, QD, EDIT_VIEW, AdwBin)

QdEditView *qd_edit_view_new(QdWorkbench *bench, QdRunChecker *checker, QdAnalyst *analyst);

QdCanvas *qd_edit_view_canvas(QdEditView *self);

/// Takes the toast, and shows it over the canvas.
void qd_edit_view_add_toast(QdEditView *self, AdwToast *toast);

/// Takes `notes`, which may be NULL, for the list of problems.
void qd_edit_view_set_notes(QdEditView *self, QdNoteSource source, QdProblems *notes);

/// Puts the selection, or else the stamp in hand, in the stamp library.
void qd_edit_view_keep_stamp(QdEditView *self);

/// "inspector", "level", "test", "history", or the name of one of the game's tables.
void qd_edit_view_show_panel(QdEditView *self, const char *name);

/// Moves the focus into the panel that is shown.
void qd_edit_view_focus_panel(QdEditView *self);

/// Puts the rule editor in the place of the right side's panels, until it is closed or one of those is shown.
QdRuleEditor *qd_edit_view_show_rules(QdEditView *self);

/// Each brings its side back if that is hidden, as showing a panel does, and puts the focus in a search.
void qd_edit_view_search_palette(QdEditView *self);
void qd_edit_view_search_objects(QdEditView *self);
void qd_edit_view_show_sounds(QdEditView *self);
void qd_edit_view_focus_block_name(QdEditView *self);

/// The kind of rows of the game's table whose panel is shown, or else QD_OBSTACLES.
QdKind qd_edit_view_table_in_view(QdEditView *self);

/// The panels' widths follow the user from tab to tab and from run to run.
void qd_edit_view_store_layout(QdEditView *self);
void qd_edit_view_restore_layout(QdEditView *self);

QdTilePalette *qd_edit_view_tiles(QdEditView *self);
void qd_edit_view_focus_tiles(QdEditView *self);

/// Gives the left side much of the window, or takes that back.
void qd_edit_view_toggle_wide_palette(QdEditView *self);
