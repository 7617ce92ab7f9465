#include "pack-export.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/output.h"
#include "base/xml.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "edit/project-story.h"
#include "exchange/pack-write.h"
#include "level/rooms.h"

typedef struct {
    QdWorkbench *bench;
    QdProject *project;
    GFile *file;
    GArray *verdicts; ///< QD_SOLUTION_UNTRIED where the checker had none yet.
    GArray *uncleared;
    GError *error;
} Export;

static void write_pack(void *data)
{
    Export *job = data;
    g_autoptr(QdPack) pack = qd_pack_of_project(job->project, &job->error);
    g_autoptr(GBytes) bytes = pack != NULL ? qd_pack_serialise(pack, &job->error) : NULL;
    if (bytes == NULL || !qd_file_write_bytes(g_file_peek_path(job->file), bytes, &job->error))
        return;
    for (guint i = 0; i < job->verdicts->len; i++) {
        g_autoptr(QdProblems) unheard = qd_problems_new();
        QdVerdict verdict = g_array_index(job->verdicts, QdVerdict, i);
        if (verdict == QD_SOLUTION_UNTRIED)
            verdict = qd_level_try_solution(pack->levels->pdata[i], NULL, NULL, unheard);
        if (verdict != QD_SOLUTION_WINS && !qd_entry_is_room(qd_project_entry(job->project, i)))
            g_array_append_val(job->uncleared, i);
    }
}

static void tell(GtkWidget *parent, void *data)
{
    const Export *job = data;
    if (gtk_widget_get_root(parent) == NULL)
        return;
    if (job->error != NULL) {
        qd_dialog_tell_error(parent, _("Could not export the pack"), job->error);
        return;
    }
    g_autofree char *name = qd_desktop_file_name(job->file);
    g_autofree char *done = g_strdup_printf(_("Exported “%s”."), name);
    g_autofree char *uncleared = job->uncleared->len > 0 ? qd_uncleared_format(job->uncleared) : NULL;
    g_autofree char *text = g_strjoin(" ", done, uncleared, NULL);
    qd_workbench_notify(job->bench, text);
}

static void free_export(void *data)
{
    g_autofree Export *job = data;
    g_object_unref(job->bench);
    qd_project_free(job->project);
    g_object_unref(job->file);
    g_array_unref(job->verdicts);
    g_array_unref(job->uncleared);
    g_clear_error(&job->error);
}

void qd_pack_export(GtkWidget *parent, QdWorkbench *bench, QdProjectChecker *checker, GFile *file)
{
    static const QdBackgroundJob EXPORT = {write_pack, tell, free_export};
    const Export job = {g_object_ref(bench),
                        qd_project_copy(qd_document_project(qd_workbench_document(bench))),
                        g_object_ref(file), g_array_new(FALSE, FALSE, sizeof(QdVerdict)),
                        g_array_new(FALSE, FALSE, sizeof(guint))};
    QD_FOR_ITEMS(QdEntry, entry, qd_project_library(job.project), QD_ENTRIES) {
        const QdEntryResult result = qd_project_checker_result(checker, entry);
        const QdVerdict verdict = result.is_current ? result.verdict : QD_SOLUTION_UNTRIED;
        g_array_append_val(job.verdicts, verdict);
    }
    if (!qd_background_run(parent, &EXPORT, g_memdup2(&job, sizeof job)))
        qd_workbench_notify(bench, _("Exporting…"));
}

// The project comes before the levels, so the parser stops early.
static bool stop_at_project(const QdXmlNode *node, void *id, GError **error)
{
    if (qd_xml_is(node, "project") && qd_xml_is(node->parent, "pack"))
        *(char **)id = g_strdup(qd_xml_attribute(node, "id"));
    return !(qd_xml_is(node, "project") || qd_xml_is(node, "level")) || qd_fail(error, "%s", node->text);
}

bool qd_pack_export_owns(const QdProject *project, GFile *file)
{
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) == G_FILE_TYPE_UNKNOWN)
        return true;
    GBytes *bytes = qd_file_read_regular(file);
    g_autofree char *id = NULL;
    g_autoptr(QdProblems) unheard = qd_problems_new();
    QdXml *xml = bytes != NULL ? qd_xml_consume(bytes, &(QdXmlGuard){stop_at_project, &id}, unheard) : NULL;
    g_clear_pointer(&xml, qd_xml_free);
    return id != NULL && g_strcmp0(id, qd_level_header(qd_project_library(project))->id) == 0;
}
