#include "save.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/message.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "exchange/pack.h"
#include "level/level-xml.h"

/// A save that is under way. It is handed from dialog to dialog, until finish() frees it.
typedef struct {
    QdPage *page; ///< The dialog that is open keeps it alive.
    QdSaved done;
} Save;

static bool has_project(QdPage *page)
{
    return qd_document_project(qd_page_document(page)) != NULL;
}

char *qd_save_suggest_name(QdPage *page, const char *suffix)
{
    const bool is_whole = strcmp(suffix, QD_PROJECT_SUFFIX) == 0 || strcmp(suffix, QD_PACK_SUFFIX) == 0;
    GFile *file = is_whole == has_project(page) ? qd_source_file(qd_page_source(page)) : NULL;
    g_autofree char *title = is_whole ? qd_page_title(page) : qd_page_level_title(page);
    g_autofree char *lower = g_utf8_strdown(title, -1);
    g_autofree char *stem = file != NULL ? qd_desktop_file_name(file) : qd_level_file_stem(lower);
    const char *own = is_whole ? QD_PROJECT_SUFFIX : QD_LEVEL_SUFFIX;
    if (g_str_has_suffix(stem, own))
        stem[strlen(stem) - strlen(own)] = '\0';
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
        g_autofree char *cause = qd_message_sentence(error->message);
        qd_source_look_at_disk(source);
        qd_dialog_ask(page,
                      &(QdQuestion){.heading = _("Overwrite the changes on disk?"),
                                    .body = has_project(save->page)
                                                ? cause
                                                : _("Another program has changed this file."),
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
            has_project(save->page) ? _("The project is still open. Use Save As to put it somewhere else.")
                                    : _("The level is still open, and no file was changed. Use Save As to "
                                        "put it somewhere else."));
        qd_dialog_tell(page, heading, body);
    }
    finish(save, saved);
}

static bool is_empty(GFile *folder)
{
    g_autoptr(GFileEnumerator) entries =
        g_file_enumerate_children(folder, G_FILE_ATTRIBUTE_STANDARD_NAME, 0, NULL, NULL);
    g_autoptr(GFileInfo) first = entries != NULL ? g_file_enumerator_next_file(entries, NULL, NULL) : NULL;
    return first == NULL;
}

// A project has many files, so among other files it gets a folder of its own.
static GFile *place_project(GFile *chosen)
{
    g_autoptr(GFile) parent = g_file_get_parent(chosen);
    if (g_file_query_exists(chosen, NULL) || is_empty(parent))
        return g_object_ref(chosen);
    g_autofree char *name = g_file_get_basename(chosen);
    g_autofree char *stem =
        g_strndup(name, MAX(strlen(name), strlen(QD_PROJECT_SUFFIX) + 1) - strlen(QD_PROJECT_SUFFIX));
    for (int number = 1;; number++) {
        g_autofree char *own = number == 1 ? g_strdup(stem) : g_strdup_printf("%s-%d", stem, number);
        g_autoptr(GFile) folder = g_file_get_child(parent, own);
        if (!g_file_query_exists(folder, NULL))
            return g_file_get_child(folder, name);
    }
}

static void on_file_chosen(GtkWidget *widget, GFile *chosen, void *save)
{
    QdPage *page = QD_PAGE(widget);
    if (chosen == NULL) {
        finish(save, false);
        return;
    }
    // The chooser has asked about the project's own file, and not about its levels'.
    GFile *own = qd_source_file(qd_page_source(page));
    if (has_project(page) && own != NULL && g_file_equal(own, chosen)) {
        save_to(save, NULL);
        return;
    }
    g_autoptr(GFile) file = has_project(page) ? place_project(chosen) : g_object_ref(chosen);
    save_to(save, file);
    if (g_file_equal(file, chosen) || qd_source_file(qd_page_source(page)) != file)
        return;
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = qd_desktop_file_name(folder);
    g_autofree char *text = g_strdup_printf(_("The project is in the new folder “%s”."), name);
    qd_page_notify(page, text);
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
        g_autofree char *name =
            qd_save_suggest_name(page, has_project(page) ? QD_PROJECT_SUFFIX : QD_LEVEL_SUFFIX);
        const QdFileRequest request =
            has_project(page)
                ? (QdFileRequest){_("Save the Project"), _("Projects"), "project.xml", name, file}
                : (QdFileRequest){_("Save the Level"), _("Levels"), "level.xml xml", name, file};
        qd_dialog_choose_file(GTK_WIDGET(page), &request, on_file_chosen, save);
    } else {
        save_to(save, NULL);
    }
}
