#pragma once

#include "base/problems.h"

#include <adwaita.h>

/// Every message, question and file chooser goes through these, so that newer GTK widgets can replace them
/// here.

void qd_dialog_tell(GtkWidget *parent, const char *heading, const char *body);

/// The same for an error's message, and for a reader's or a check's errors.
void qd_dialog_tell_error(GtkWidget *parent, const char *heading, const GError *error);
void qd_dialog_tell_problems(GtkWidget *parent, const char *heading, const QdProblems *problems);

/// "Could not open NAME", with the reasons, which also go to standard error.
void qd_dialog_tell_unopened(GtkWidget *parent, GFile *file, const QdProblems *problems);

/// "Could not save NAME", with the cause.
void qd_dialog_tell_unsaved(GtkWidget *parent, GFile *file, const GError *error);

/// "Saved NAME", if the output had anything to say.
void qd_dialog_tell_notes(GtkWidget *parent, GFile *file, const QdProblems *notes);

/// For what goes wrong where there is no window at hand, or none yet. It is told once, in the active window.
void qd_dialog_post_notice(const char *heading, const char *body);

typedef enum {
    QD_ANSWER_CANCEL,
    QD_ANSWER_DESTROY,
    QD_ANSWER_OTHER,
    QD_ANSWER_ACCEPT,
} QdAnswer;

/// The labels have mnemonics. Any may be NULL. `other` is a second way to go on, which loses nothing.
typedef struct {
    const char *heading, *body;
    const char *cancel, *destroy, *accept, *other;
} QdQuestion;

/// Callbacks get the `parent` that was given, which is kept alive until then.
typedef void (*QdAnswered)(GtkWidget *parent, QdAnswer answer, void *data);
void qd_dialog_ask(GtkWidget *parent, const QdQuestion *question, QdAnswered answered, void *data);

typedef struct {
    const char *title;
    const char *filter_name, *suffixes; ///< Such as "csv tsv". A bare name to save under gets the first.
    const char *save_as;                ///< The name to suggest; NULL to open a file.
    GFile *near;                        ///< A file whose folder to start in, or NULL.
} QdFileRequest;

/// `file` is NULL when the user cancels.
typedef void (*QdFileChosen)(GtkWidget *parent, GFile *file, void *data);
void qd_dialog_choose_file(GtkWidget *parent, const QdFileRequest *request, QdFileChosen chosen, void *data);

/// A modal window that Esc closes.
GtkWindow *qd_dialog_new(GtkWidget *parent, const char *title, GtkWidget *content);
