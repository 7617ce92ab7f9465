#include "source.h"

#include "base/file.h"
#include "base/i18n.h"
#include "common/library.h"
#include "level/id.h"
#include "level/level-xml.h"
#include "picture-watch.h"
#include "project-watch.h"
#include "settings.h"

enum {
    DRAFT_MILLISECONDS = 2000,
    SETTLE_MILLISECONDS = 250,
};

struct _QdSource {
    GObject parent;
    QdDocument *document;
    GFile *file, *pack_file;
    GFileMonitor *monitor;
    QdPictureWatch *pictures;
    QdProjectWatch
        *project;        ///< For a project that has a file; it stands in for the monitor and the checksums.
    char *checksum;      ///< Of the file as it was last known; NULL when it was missing.
    char *seen_checksum; ///< Of the other program's version that the user was told about.
    char *version;       ///< When it was last compared, so that an untouched file is not read again.
    bool is_stale, is_closed, has_warned;
    QdDraft *draft;
    guint draft_timer, settle_timer;
};

G_DEFINE_FINAL_TYPE(QdSource, qd_source, G_TYPE_OBJECT)

static guint changed_signal, notice_signal;

static void compare_level(QdSource *self)
{
    g_free(self->version);
    self->version = qd_file_version(self->file);
    g_free(self->seen_checksum);
    const char *checksum = self->seen_checksum = qd_file_checksum(self->file);
    self->is_stale = checksum != NULL && g_strcmp0(checksum, self->checksum) != 0;
    if (checksum == NULL)
        qd_document_mark_unsaved(self->document);
}

static gboolean compare_with_disk(void *data)
{
    QdSource *self = data;
    g_clear_handle_id(&self->settle_timer, g_source_remove);
    if (self->project != NULL)
        self->is_stale = qd_project_watch_compare(self->project);
    else
        compare_level(self);
    g_signal_emit(self, changed_signal, 0);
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

static void watch(QdSource *self)
{
    stop_watching(self);
    self->monitor = qd_file_monitor_new(self->file);
    if (self->monitor != NULL)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_disk_event), self, G_CONNECT_SWAPPED);
}

// `checksum` is of what was read or written, since the file may hold something else by now.
static void follow(QdSource *self, GFile *file, const char *checksum)
{
    g_set_object(&self->file, file);
    g_free(self->checksum);
    self->checksum = g_strdup(checksum);
    self->is_stale = false;
    watch(self);
    qd_settings_add_recent(file);
    g_signal_emit(self, changed_signal, 0);
}

static void follow_project(QdSource *self, QdProjectFiles *files)
{
    g_clear_object(&self->project);
    self->project = qd_project_watch_new(self->document, files);
    g_signal_connect_object(self->project, "touched", G_CALLBACK(on_disk_event), self, G_CONNECT_SWAPPED);
    g_set_object(&self->file, files->file);
    qd_settings_add_recent(self->file);
    // The first look starts the monitors.
    on_disk_event(self);
}

static QdOrigin origin_of(const QdSource *self)
{
    return (QdOrigin){self->file, self->checksum,
                      .files = self->project != NULL ? qd_project_watch_files(self->project) : NULL};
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
    g_signal_emit(self, notice_signal, 0, text);
}

static gboolean write_draft(void *data)
{
    QdSource *self = data;
    self->draft_timer = 0;
    const QdOrigin origin = origin_of(self);
    qd_draft_write(self->draft, self->document, &origin, on_drafted, g_object_ref(self));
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
    g_object_unref(self->pictures);
    g_clear_object(&self->project);
    g_clear_handle_id(&self->draft_timer, g_source_remove);
    g_object_unref(self->document);
    g_clear_object(&self->file);
    g_clear_object(&self->pack_file);
    g_free(self->checksum);
    g_free(self->seen_checksum);
    g_free(self->version);
    qd_draft_unref(self->draft);
    G_OBJECT_CLASS(qd_source_parent_class)->finalize(object);
}

static void qd_source_class_init(QdSourceClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_source_finalize;
    changed_signal =
        g_signal_new("changed", QD_TYPE_SOURCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    notice_signal = g_signal_new("notice", QD_TYPE_SOURCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void qd_source_init(QdSource *self)
{
}

QdSource *qd_source_new(QdDocument *document, const QdOrigin *origin)
{
    QdSource *self = g_object_new(QD_TYPE_SOURCE, NULL);
    self->document = g_object_ref(document);
    self->pictures = qd_picture_watch_new(document);
    self->draft = origin->draft != NULL ? qd_draft_ref(origin->draft) : qd_draft_new();
    if (origin->files != NULL)
        follow_project(self, origin->files);
    else if (origin->file != NULL)
        follow(self, origin->file, origin->checksum);
    if (origin->draft != NULL) {
        qd_document_mark_unsaved(document);
        // The files may have been changed since the crash.
        qd_source_look_at_disk(self);
    }
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    if (qd_document_is_modified(document) && origin->draft == NULL)
        on_document_changed(self);
    return self;
}

GFile *qd_source_file(QdSource *self)
{
    return self->file;
}

GFile *qd_source_pack_file(QdSource *self)
{
    return self->pack_file;
}

void qd_source_set_pack_file(QdSource *self, GFile *file)
{
    g_set_object(&self->pack_file, file);
}

bool qd_source_is_stale(QdSource *self)
{
    return self->is_stale;
}

void qd_source_look_at_disk(QdSource *self)
{
    if (self->is_closed || qd_document_draft(self->document) != NULL)
        return;
    qd_picture_watch_refresh(self->pictures);
    if (self->project != NULL) {
        compare_with_disk(self);
        return;
    }
    g_autofree char *version = self->file != NULL ? qd_file_version(self->file) : NULL;
    if (g_strcmp0(version, self->version) == 0)
        return;
    watch(self);
    compare_with_disk(self);
}

// A project's copy keeps its levels' ids, since progress is filed under the project's too.
static void take_id(QdLevel *level, void *model)
{
    if (qd_level_is_library(level) != qd_level_is_library(model))
        return;
    qd_level_set_id(level, qd_level_header(model)->id);
    qd_item_unset(qd_level_edit(level, QD_HEADERS, 0), &qd_prop_project);
}

static bool is_copy(const QdSource *self, GFile *file)
{
    return self->file != NULL && file != NULL && !g_file_equal(file, self->file);
}

static bool save_level(QdSource *self, GFile *file, QdProblems *notes, GError **error)
{
    g_autoptr(QdOutput) output = qd_output_new(g_file_peek_path(file != NULL ? file : self->file), notes);
    if (file == NULL)
        qd_output_expect(output, self->checksum);
    g_autoptr(QdLevel) saved = qd_level_copy(qd_document_stored(self->document));
    if (is_copy(self, file)) {
        qd_level_renew_id(saved);
        // It may name a project that does not list it.
        qd_item_unset(qd_level_edit(saved, QD_HEADERS, 0), &qd_prop_project);
    }
    g_autoptr(GBytes) written = qd_level_write(saved, output, error);
    if (written == NULL)
        return false;
    if (is_copy(self, file))
        qd_document_amend(self->document, take_id, saved);
    qd_picture_watch_follow_level(self->pictures, saved);
    g_autofree char *checksum = qd_contents_checksum(written);
    follow(self, file != NULL ? file : self->file, checksum);
    return true;
}

// The user has agreed to replace the project's own file there, and no other.
static QdProjectFiles *files_for_new_place(GFile *file)
{
    QdProjectFiles *files = qd_project_files_new(file);
    char *checksum = qd_file_checksum(file);
    if (checksum != NULL)
        g_hash_table_insert(files->checksums, g_file_get_basename(file), checksum);
    return files;
}

static bool save_project(QdSource *self, GFile *file, QdProblems *notes, GError **error)
{
    const bool moves = self->project == NULL || is_copy(self, file);
    g_autoptr(QdProjectFiles) fresh = moves ? files_for_new_place(file) : NULL;
    g_autoptr(QdProject) saved = qd_project_copy(qd_document_project(self->document));
    if (is_copy(self, file))
        qd_level_renew_id(qd_project_edit_library(saved));
    // Several files cannot be replaced in one step. If the editor stops between two, the draft has them all.
    if (!moves)
        qd_source_write_draft(self);
    if (!qd_project_files_write(moves ? fresh : qd_project_watch_files(self->project), saved,
                                !moves && file != NULL, notes, error))
        return false;
    if (is_copy(self, file))
        qd_document_amend(self->document, take_id, qd_project_edit_library(saved));
    qd_picture_watch_follow_project(self->pictures, saved);
    if (moves)
        follow_project(self, g_steal_pointer(&fresh));
    return true;
}

bool qd_source_save(QdSource *self, GFile *file, QdProblems *notes, GError **error)
{
    qd_picture_watch_refresh(self->pictures);
    if (!(qd_document_project(self->document) != NULL ? save_project : save_level)(self, file, notes, error))
        return false;
    qd_library_add_own_level(self->file);
    qd_document_mark_saved(self->document);
    if (self->project != NULL)
        compare_with_disk(self);
    return true;
}

void qd_source_write_draft(QdSource *self)
{
    if (self->is_closed || !qd_document_is_modified(self->document))
        return;
    g_autoptr(GError) error = NULL;
    const QdOrigin origin = origin_of(self);
    if (!qd_draft_write_now(self->draft, self->document, &origin, &error))
        g_printerr("%s\n", error->message);
}

static bool reload_level(QdSource *self, QdProblems *problems)
{
    g_autofree char *checksum = NULL;
    g_autoptr(QdLevel) level = qd_level_load_with_terrain(self->file, &checksum, problems);
    if (level == NULL)
        return false;
    if (qd_level_schema(level) != qd_level_schema(qd_document_committed(self->document))) {
        qd_problems_error(problems, 0,
                          _("the file now holds a level of another game; close it and open it again"));
        return false;
    }
    // A file that has no id yet would get another with each change.
    if (qd_level_header(level)->id == NULL)
        qd_level_set_id(level, qd_level_header(qd_document_committed(self->document))->id);
    qd_level_assign(qd_document_begin(self->document), level);
    if (!qd_document_commit(self->document, C_("edit", "Reload"))) {
        qd_problems_error(problems, 0,
                          _("the file has grown too much to be reloaded; close it and open it again"));
        return false;
    }
    follow(self, self->file, checksum);
    qd_document_mark_saved(self->document);
    return true;
}

bool qd_source_reload(QdSource *self, GFile **failed, QdProblems *problems)
{
    *failed = NULL;
    const bool is_reloaded = self->project != NULL ? qd_project_watch_reload(self->project, failed, problems)
                                                   : reload_level(self, problems);
    if (self->project != NULL)
        compare_with_disk(self);
    if (!is_reloaded && *failed == NULL)
        *failed = g_object_ref(self->file);
    return is_reloaded;
}

void qd_source_keep_ours(QdSource *self)
{
    if (self->project != NULL) {
        qd_project_watch_keep_ours(self->project);
        compare_with_disk(self);
    } else {
        follow(self, self->file, self->seen_checksum);
    }
    qd_document_mark_unsaved(self->document);
}

void qd_source_close(QdSource *self)
{
    self->is_closed = true;
    g_clear_object(&self->project);
    stop_watching(self);
    qd_document_cancel(self->document);
}
