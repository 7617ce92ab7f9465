#pragma once

#include "canvas/canvas.h"
#include "workbench-panel.h"

/// The live list of what is wrong with the level. It is checked on another thread, so it never holds up a
/// stroke.
#define QD_TYPE_PROBLEM_LIST (qd_problem_list_get_type())
G_DECLARE_FINAL_TYPE(QdProblemList, qd_problem_list, QD, PROBLEM_LIST, QdWorkbenchPanel)

GtkWidget *qd_problem_list_new(QdWorkbench *bench, QdCanvas *canvas);

typedef enum {
    QD_NOTES_OF_FILE,
    QD_NOTES_OF_SOLUTION,
    QD_NOTE_SOURCES,
} QdNoteSource;

/// Takes warnings that the level alone does not show, in place of the earlier ones from that source. They may
/// be NULL.
void qd_problem_list_set_notes(GtkWidget *list, QdNoteSource source, QdProblems *notes);
