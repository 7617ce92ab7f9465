#include "export.h"

#include "base/i18n.h"
#include "base/output.h"
#include "cairo/shared-picture.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "exchange/csv.h"
#include "exchange/obstacle-table.h"
#include "exchange/share-text.h"
#include "images/level-images.h"
#include "tiled/atlas.h"

typedef struct Export Export;
struct Export {
    void (*write)(Export *job);
    QdWorkbench *bench;
    QdLevel *level;
    GFile *file;
    QdProblems *notes;
    GError *error;
};

static void run_export(void *job)
{
    ((Export *)job)->write(job);
}

static void finish_export(GtkWidget *parent, void *data)
{
    const Export *job = data;
    g_autofree char *name = qd_desktop_file_name(job->file);
    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
    if (gtk_widget_get_root(parent) == NULL)
        return;
    if (job->error != NULL)
        qd_dialog_tell_unsaved(parent, job->file, job->error);
    else if (qd_problems_length(job->notes) > 0)
        qd_dialog_tell_notes(parent, job->file, job->notes);
    else
        qd_workbench_notify(job->bench, done);
}

static void free_export(void *data)
{
    g_autofree Export *job = data;
    g_object_unref(job->bench);
    qd_level_free(job->level);
    g_object_unref(job->file);
    qd_problems_free(job->notes);
    g_clear_error(&job->error);
}

static void start_export(GtkWidget *parent, QdWorkbench *bench, GFile *file, void (*write)(Export *job))
{
    static const QdBackgroundJob EXPORT = {run_export, finish_export, free_export};
    const Export job = {write, g_object_ref(bench), qd_document_whole(qd_workbench_document(bench)),
                        g_object_ref(file), qd_problems_new()};
    if (!qd_background_run(parent, &EXPORT, g_memdup2(&job, sizeof job)))
        qd_workbench_notify(bench, _("Exporting…"));
}

static void write_table(Export *job)
{
    g_autofree char *table =
        qd_obstacle_table_format(job->level, 0, qd_level_count(job->level, QD_OBSTACLES), ',');
    g_autoptr(GBytes) contents = qd_csv_file_contents(table);
    qd_file_write_bytes(g_file_peek_path(job->file), contents, &job->error);
}

void qd_export_table(GtkWidget *parent, QdWorkbench *bench, GFile *file)
{
    start_export(parent, bench, file, write_table);
}

static void write_picture(Export *job)
{
    qd_shared_picture_save(job->level, g_file_peek_path(job->file), job->notes, &job->error);
}

void qd_export_picture(GtkWidget *parent, QdWorkbench *bench, GFile *file)
{
    start_export(parent, bench, file, write_picture);
}

static void write_map(Export *job)
{
    qd_level_free(qd_level_decode_images(job->level, job->notes));
    qd_tiled_export(job->level, g_file_peek_path(job->file), job->notes, &job->error);
}

void qd_export_map(GtkWidget *parent, QdWorkbench *bench, GFile *file)
{
    start_export(parent, bench, file, write_map);
}

typedef struct {
    QdWorkbench *bench;
    QdLevel *level;
    char *text;
    bool drops_solution;
    GError *error;
} TextCopy;

static void format_text(void *data)
{
    TextCopy *job = data;
    job->text = qd_share_text_format(job->level, &job->drops_solution, &job->error);
}

static void copy_text(GtkWidget *parent, void *data)
{
    const TextCopy *job = data;
    if (gtk_widget_get_root(parent) == NULL)
        return;
    if (job->text == NULL) {
        qd_dialog_tell_error(parent, _("Could not copy the level as text"), job->error);
        return;
    }
    gdk_clipboard_set_text(gtk_widget_get_clipboard(parent), job->text);
    const bool is_long = strlen(job->text) > QD_CHAT_LENGTH;
    if (job->drops_solution)
        qd_workbench_notify(
            job->bench, is_long ? _("Copied the level without its solution. It is too long for some chats.")
                                : _("Copied the level as text, without its solution"));
    else
        qd_workbench_notify(job->bench, is_long
                                            ? _("Copied the level as text. It is too long for some chats.")
                                            : _("Copied the level as text"));
}

static void free_text_copy(void *data)
{
    g_autofree TextCopy *job = data;
    g_object_unref(job->bench);
    qd_level_free(job->level);
    g_free(job->text);
    g_clear_error(&job->error);
}

void qd_export_text(GtkWidget *parent, QdWorkbench *bench)
{
    static const QdBackgroundJob COPY = {format_text, copy_text, free_text_copy};
    const TextCopy job = {g_object_ref(bench), qd_document_whole(qd_workbench_document(bench))};
    if (!qd_background_run(parent, &COPY, g_memdup2(&job, sizeof job)))
        qd_workbench_notify(bench, _("Exporting…"));
}
