#include "save.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/message.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "level/level-xml.h"

/// A save that is under way. It is handed from dialog to dialog, until finish() frees it.
typedef struct {
    QdPage *page; ///< The dialog that is open keeps it alive.
    QdSaved done;
} Save;

char *qd_save_suggest_name(QdPage *page, const char *suffix)
{
    GFile *file = qd_source_file(qd_page_source(page));
    g_autofree char *title = qd_page_title(page);
    g_autofree char *lower = g_utf8_strdown(title, -1);
    g_autofree char *stem = file != NULL ? qd_desktop_file_name(file) : qd_level_file_stem(lower);
    if (g_str_has_suffix(stem, QD_LEVEL_SUFFIX))
        stem[strlen(stem) - strlen(QD_LEVEL_SUFFIX)] = '\0';
    return g_strconcat(stem, suffix, NULL);
}

static void finish(Save *save, bool saved)
{
    if (save->done != NULL)
        save->done(save->page, saved);
    g_free(save);
}

static void on_overwrite_answered(GtkWidget *page, QdAnswer answer, void *save);

// NULL is the level's own file, unless another program has changed it.
static void save_to(Save *save, GFile *chosen)
{
    GtkWidget *page = GTK_WIDGET(save->page);
    QdSource *source = qd_page_source(save->page);
    GFile *file = chosen != NULL ? chosen : qd_source_file(source);
    g_autoptr(GError) error = NULL;
    g_autoptr(QdProblems) notes = qd_problems_new();
    const bool saved = qd_source_save(source, chosen, notes, &error);
    if (g_error_matches(error, QD_ERROR, QD_ERROR_CHANGED)) {
        qd_source_look_at_disk(source);
        qd_dialog_ask(page,
                      &(QdQuestion){.heading = _("Overwrite the changes on disk?"),
                                    .body = _("Another program has changed this file."),
                                    .destroy = _("_Overwrite")},
                      on_overwrite_answered, save);
        return;
    }
    qd_dialog_tell_notes(page, file, notes);
    if (error != NULL) {
        g_autofree char *name = qd_desktop_file_name(file);
        g_autofree char *heading = g_strdup_printf(_("Could not save “%s”"), name);
        g_autofree char *cause = qd_message_sentence(error->message);
        g_autofree char *body = g_strdup_printf(
            "%s\n\n%s", cause,
            _("The level is still open, and no file was changed. Use Save As to put it somewhere else."));
        qd_dialog_tell(page, heading, body);
    }
    finish(save, saved);
}

static void on_file_chosen(GtkWidget *page, GFile *file, void *save)
{
    if (file != NULL)
        save_to(save, file);
    else
        finish(save, false);
}

static void on_overwrite_answered(GtkWidget *page, QdAnswer answer, void *save)
{
    if (answer == QD_ANSWER_DESTROY)
        save_to(save, qd_source_file(qd_page_source(QD_PAGE(page))));
    else
        finish(save, false);
}

void qd_save_page(QdPage *page, bool choose, QdSaved done)
{
    qd_page_finish_input(page);
    Save *save = g_memdup2(&(Save){page, done}, sizeof *save);
    GFile *file = qd_source_file(qd_page_source(page));
    if (file == NULL || choose) {
        g_autofree char *name = qd_save_suggest_name(page, QD_LEVEL_SUFFIX);
        qd_dialog_choose_file(GTK_WIDGET(page),
                              &(QdFileRequest){_("Save the Level"), _("Levels"), "level.xml xml", name, file},
                              on_file_chosen, save);
    } else {
        save_to(save, NULL);
    }
}
