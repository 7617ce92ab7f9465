#include "source.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/level-xml.h"
#include "library.h"
#include "settings.h"

enum {
    DRAFT_MILLISECONDS = 2000,
    SETTLE_MILLISECONDS = 250,
};

struct _QdSource {
    GObject parent;
    QdDocument *document;
    GFile *file;
    GFileMonitor *monitor;
    char *checksum; ///< Of the file as it was last known; NULL when it was missing.
    bool is_stale, is_closed, has_warned;
    QdDraft *draft;
    guint draft_timer, settle_timer;
};

G_DEFINE_FINAL_TYPE(QdSource, qd_source, G_TYPE_OBJECT)

static char *checksum_of(GFile *file)
{
    g_autoptr(GBytes) bytes =
        g_file_query_file_type(file, 0, NULL) == G_FILE_TYPE_REGULAR ? qd_file_read(file, NULL) : NULL;
    return bytes != NULL ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes) : NULL;
}

static gboolean compare_with_disk(void *data)
{
    QdSource *self = data;
    self->settle_timer = 0;
    g_autofree char *checksum = checksum_of(self->file);
    self->is_stale = checksum != NULL && g_strcmp0(checksum, self->checksum) != 0;
    if (checksum == NULL)
        qd_document_mark_unsaved(self->document);
    g_signal_emit_by_name(self, "changed");
    return G_SOURCE_REMOVE;
}

static void on_disk_event(QdSource *self)
{
    g_clear_handle_id(&self->settle_timer, g_source_remove);
    self->settle_timer = g_timeout_add(SETTLE_MILLISECONDS, compare_with_disk, self);
}

static void stop_watching(QdSource *self)
{
    if (self->monitor != NULL)
        g_file_monitor_cancel(self->monitor);
    g_clear_object(&self->monitor);
    g_clear_handle_id(&self->settle_timer, g_source_remove);
}

static void watch(QdSource *self, GFile *file)
{
    stop_watching(self);
    g_set_object(&self->file, file);
    g_free(self->checksum);
    self->checksum = checksum_of(file);
    self->is_stale = false;
    // Through a link, it is the target that changes.
    g_autofree char *path = g_file_is_native(file) ? realpath(g_file_peek_path(file), NULL) : NULL;
    g_autoptr(GFile) target = path != NULL ? g_file_new_for_path(path) : g_object_ref(file);
    self->monitor = g_file_monitor_file(target, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor != NULL)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_disk_event), self, G_CONNECT_SWAPPED);
    qd_settings_add_recent(file);
    g_signal_emit_by_name(self, "changed");
}

static void on_drafted(GObject *object, GAsyncResult *result, void *data)
{
    g_autoptr(QdSource) self = data;
    g_autoptr(GError) error = NULL;
    if (qd_draft_write_finish(result, &error) || self->has_warned)
        return;
    self->has_warned = true;
    g_autofree char *text =
        g_strdup_printf(_("Unsaved work cannot be kept safe from a crash: %s"), error->message);
    g_signal_emit_by_name(self, "notice", text);
}

static gboolean write_draft(void *data)
{
    QdSource *self = data;
    self->draft_timer = 0;
    qd_draft_write(self->draft, qd_document_committed(self->document), self->file, self->checksum, on_drafted,
                   g_object_ref(self));
    return G_SOURCE_REMOVE;
}

// The timer is not put back by further changes, or steady work would never be drafted.
static void on_document_changed(QdSource *self)
{
    if (qd_document_draft(self->document) != NULL)
        return;
    if (self->is_closed || !qd_document_is_modified(self->document)) {
        g_clear_handle_id(&self->draft_timer, g_source_remove);
        qd_draft_discard(self->draft);
    } else if (self->draft_timer == 0) {
        self->draft_timer = g_timeout_add(DRAFT_MILLISECONDS, write_draft, self);
    }
}

static void qd_source_finalize(GObject *object)
{
    QdSource *self = QD_SOURCE(object);
    stop_watching(self);
    g_clear_handle_id(&self->draft_timer, g_source_remove);
    g_object_unref(self->document);
    g_clear_object(&self->file);
    g_free(self->checksum);
    qd_draft_unref(self->draft);
    G_OBJECT_CLASS(qd_source_parent_class)->finalize(object);
}

static void qd_source_class_init(QdSourceClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_source_finalize;
    g_signal_new("changed", QD_TYPE_SOURCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("notice", QD_TYPE_SOURCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void qd_source_init(QdSource *self)
{
}

QdSource *qd_source_new(QdDocument *document, GFile *file, QdDraft *draft)
{
    QdSource *self = g_object_new(QD_TYPE_SOURCE, NULL);
    self->document = g_object_ref(document);
    self->draft = draft != NULL ? qd_draft_ref(draft) : qd_draft_new();
    if (draft != NULL)
        qd_document_mark_unsaved(document);
    if (file != NULL)
        watch(self, file);
    if (file != NULL && draft != NULL) {
        // The file may have been changed since the crash.
        g_free(self->checksum);
        self->checksum = qd_draft_read_checksum(draft);
        compare_with_disk(self);
    }
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    return self;
}

GFile *qd_source_file(QdSource *self)
{
    return self->file;
}

bool qd_source_is_stale(QdSource *self)
{
    return self->is_stale;
}

bool qd_source_save(QdSource *self, GFile *file, GError **error)
{
    if (g_file_peek_path(file) == NULL)
        return qd_fail(error, _("levels can only be saved in a folder on this computer"));
    if (!qd_level_save(qd_document_committed(self->document), g_file_peek_path(file), error))
        return false;
    watch(self, file);
    qd_library_add_own_level(file);
    qd_document_mark_saved(self->document);
    return true;
}

bool qd_source_reload(QdSource *self, QdProblems *problems)
{
    g_autoptr(QdLevel) level = qd_level_load(self->file, problems);
    if (level == NULL)
        return false;
    if (qd_level_schema(level) != qd_level_schema(qd_document_committed(self->document))) {
        qd_problems_error(problems, 0,
                          _("the file now holds a level of another game; close it and open it again"));
        return false;
    }
    qd_level_assign(qd_document_begin(self->document), level);
    qd_document_commit(self->document, C_("edit", "Reload"));
    watch(self, self->file);
    qd_document_mark_saved(self->document);
    return true;
}

void qd_source_keep_ours(QdSource *self)
{
    watch(self, self->file);
    qd_document_mark_unsaved(self->document);
}

void qd_source_close(QdSource *self)
{
    self->is_closed = true;
    stop_watching(self);
    qd_document_cancel(self->document);
}
