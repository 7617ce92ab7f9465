#pragma once

#include "canvas/canvas.h"
#include "document/source.h"
#include "playtest/playtest.h"
#include "playtest/run-checker.h"
#include "workshop/workshop.h"

/// One tab: a level with its canvas, panels and playtest. It emits "changed" when its title, its commands'
/// availability or its mode may have.
#define QD_TYPE_PAGE (qd_page_get_type())
G_DECLARE_FINAL_TYPE(QdPage, qd_page, QD, PAGE, AdwBin)

/// `origin` and `notes` may be NULL. The page takes `notes`, the warnings from reading the file.
QdPage *qd_page_new(const QdLevel *level, const QdOrigin *origin, QdProblems *notes);

QdWorkbench *qd_page_workbench(QdPage *self);
QdDocument *qd_page_document(QdPage *self);
QdSource *qd_page_source(QdPage *self);

/// The canvas in view, with its tools: the level's, or a picture's. NULL while there is none.
QdCanvas *qd_page_canvas(QdPage *self);
QdWorkbench *qd_page_painting(QdPage *self);

/// NULL unless it is in view.
QdWorkshop *qd_page_workshop(QdPage *self);
QdWorkshop *qd_page_open_workshop(QdPage *self);
void qd_page_close_workshop(QdPage *self);

/// The level's title, or else its file's name.
char *qd_page_title(QdPage *self);

void qd_page_notify(QdPage *self, const char *text);
void qd_page_focus(QdPage *self);
void qd_page_keep_stamp(QdPage *self);

/// "inspector", "level", "waves", "test" or "history".
void qd_page_show_panel(QdPage *self, const char *name);
bool qd_page_shows_panel(QdPage *self, const char *name);

/// Plays the level as it stands, saved or not, or says why it cannot be played.
void qd_page_playtest(QdPage *self, bool from_pointer);
void qd_page_stop_playtest(QdPage *self);
bool qd_page_is_playing(QdPage *self);

/// Only while it is playing.
QdPlaytest *qd_page_playtester(QdPage *self);

QdRunChecker *qd_page_run_checker(QdPage *self);
void qd_page_analyse(QdPage *self);

/// The panels' widths follow the user from tab to tab and from run to run.
void qd_page_store_layout(QdPage *self);
void qd_page_restore_layout(QdPage *self);

/// Asks for a file when the level has none, or with `choose`. `done` may be NULL.
typedef void (*QdSaved)(QdPage *page, bool saved);
void qd_page_save(QdPage *self, bool choose, QdSaved done);

/// For when the program is about to be ended: puts unsaved work, with what is being typed, into its draft.
void qd_page_write_draft(QdPage *self);

/// The name to suggest for a file made from the level.
char *qd_page_suggest_name(QdPage *self, const char *suffix);
