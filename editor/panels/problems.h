#pragma once

#include "canvas/canvas.h"
#include "panel.h"

/// The live list of what is wrong with the level. It is checked on another thread, so it never holds up a
/// stroke.
GtkWidget *qd_problem_list_new(QdWorkbench *bench, QdCanvas *canvas);

typedef enum {
    QD_NOTES_OF_FILE,
    QD_NOTES_OF_SOLUTION,
    QD_NOTE_SOURCES,
} QdNoteSource;

/// Takes warnings that the level alone does not show, in place of the earlier ones from that source. They may
/// be NULL.
void qd_problem_list_set_notes(GtkWidget *root, QdNoteSource source, QdProblems *notes);
