#include "project-watch.h"

#include "base/file.h"
#include "base/i18n.h"
#include "unsaved-levels.h"

enum {
    /// Monitors are scarce. Further folders are looked at when the window becomes active.
    MAX_MONITORS = 64
};

struct _QdProjectWatch {
    GObject parent;
    QdDocument *document;
    QdProjectFiles *files;
    GHashTable *monitors; ///< By their folders.
    GHashTable *seen;     ///< A file's name to its Sighting, so that an untouched file is not read again.
    GHashTable *changed;  ///< A name to the checksum of the other program's version.
};

G_DEFINE_FINAL_TYPE(QdProjectWatch, qd_project_watch, G_TYPE_OBJECT)

static guint touched_signal;

typedef struct {
    char *version, *checksum;
} Sighting;

static void free_sighting(void *data)
{
    g_autofree Sighting *sighting = data;
    g_free(sighting->version);
    g_free(sighting->checksum);
}

static void stop_monitor(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void on_touched(QdProjectWatch *self)
{
    g_signal_emit(self, touched_signal, 0);
}

static void monitor_folder_of(QdProjectWatch *self, GFile *file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (g_hash_table_size(self->monitors) == MAX_MONITORS || g_hash_table_contains(self->monitors, folder))
        return;
    GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor == NULL)
        return;
    g_signal_connect_object(monitor, "changed", G_CALLBACK(on_touched), self, G_CONNECT_SWAPPED);
    g_hash_table_insert(self->monitors, g_steal_pointer(&folder), monitor);
}

// Returns whether a file that was there has gone.
static bool compare_file(QdProjectWatch *self, const char *name, GFile *file)
{
    monitor_folder_of(self, file);
    g_autofree char *version = qd_file_version(file);
    Sighting *sighting = g_hash_table_lookup(self->seen, name);
    if (sighting == NULL || strcmp(sighting->version, version) != 0) {
        g_autoptr(GBytes) bytes = qd_file_read_regular(file);
        sighting = g_new(Sighting, 1);
        *sighting = (Sighting){g_steal_pointer(&version), bytes != NULL ? qd_contents_checksum(bytes) : NULL};
        g_hash_table_insert(self->seen, g_strdup(name), sighting);
    }
    const char *known = g_hash_table_lookup(self->files->checksums, name);
    if (sighting->checksum != NULL && g_strcmp0(sighting->checksum, known) != 0)
        g_hash_table_insert(self->changed, g_strdup(name), g_strdup(sighting->checksum));
    return sighting->checksum == NULL && known != NULL;
}

bool qd_project_watch_compare(QdProjectWatch *self)
{
    g_autofree char *name = g_file_get_basename(self->files->file);
    g_hash_table_remove_all(self->changed);
    bool has_lost = compare_file(self, name, self->files->file);
    QD_FOR_ITEMS(QdEntry, entry, qd_project_library(qd_document_project(self->document)), QD_ENTRIES) {
        g_autoptr(GFile) file = qd_entry_resolve(entry, self->files->file);
        if (file != NULL && compare_file(self, qd_entry_file(entry), file) && entry->level != NULL)
            has_lost = true;
    }
    if (has_lost)
        qd_document_mark_unsaved(self->document);
    return g_hash_table_size(self->changed) > 0;
}

static bool commit(QdProjectWatch *self, const QdProject *project, QdProblems *problems)
{
    const QdEntry *shown =
        qd_project_entry(qd_document_project(self->document), qd_document_entry_index(self->document));
    const ptrdiff_t index = qd_project_find(project, qd_entry_file(shown));
    if (qd_document_commit_project(self->document, project,
                                   index >= 0 ? qd_project_entry(project, (size_t)index)->item.key : 0,
                                   C_("edit", "Reload"), NULL))
        return true;
    qd_problems_error(problems, 0,
                      _("the project has changed too much to be reloaded; close it and open it again"));
    return false;
}

static bool reload_all(QdProjectWatch *self, QdProblems *problems)
{
    g_autoptr(QdProjectFiles) fresh = qd_project_files_new(self->files->file);
    if (!qd_project_files_read(fresh, problems))
        return false;
    if (qd_level_schema(qd_project_library(fresh->project)) !=
        qd_level_schema(qd_document_committed(self->document))) {
        qd_problems_error(problems, 0,
                          _("the file now holds a project of another game; close it and open it again"));
        return false;
    }
    g_autoptr(QdProject) project = qd_project_copy(fresh->project);
    g_autoptr(GError) error = NULL;
    if (!qd_unsaved_levels_carry(qd_document_project(self->document), self->files, self->changed, fresh,
                                 project, &error)) {
        qd_problems_error(problems, 0, "%s", error->message);
        return false;
    }
    if (!commit(self, project, problems))
        return false;
    qd_project_files_free(self->files);
    self->files = g_steal_pointer(&fresh);
    if (qd_level_equal(qd_project_library(project), qd_project_library(self->files->project)))
        qd_document_mark_saved(self->document);
    return true;
}

// Those that can be read are taken even when another cannot.
static bool reload_levels(QdProjectWatch *self, GFile **failed, QdProblems *problems)
{
    const bool was_modified = qd_document_is_modified(self->document);
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(self->document));
    for (size_t i = 0; i < qd_project_length(project); i++) {
        g_autoptr(QdProblems) found = qd_problems_new();
        if (!g_hash_table_contains(self->changed, qd_entry_file(qd_project_entry(project, i))) ||
            qd_project_files_reread(self->files, project, i, found) || *failed != NULL)
            continue;
        *failed = qd_entry_resolve(qd_project_entry(project, i), self->files->file);
        qd_problems_add_all(problems, found, NULL);
    }
    if (!commit(self, project, problems))
        return false;
    if (!was_modified)
        qd_document_mark_saved(self->document);
    return *failed == NULL;
}

bool qd_project_watch_reload(QdProjectWatch *self, GFile **failed, QdProblems *problems)
{
    g_autofree char *name = g_file_get_basename(self->files->file);
    qd_project_watch_compare(self);
    return g_hash_table_contains(self->changed, name) ? reload_all(self, problems)
                                                      : reload_levels(self, failed, problems);
}

static gboolean accept_change(void *name, void *checksum, void *data)
{
    const QdProjectFiles *files = data;
    g_hash_table_add(files->outdated, g_strdup(name));
    g_hash_table_insert(files->checksums, name, checksum);
    return TRUE;
}

void qd_project_watch_keep_ours(QdProjectWatch *self)
{
    g_hash_table_foreach_steal(self->changed, accept_change, self->files);
}

QdProjectFiles *qd_project_watch_files(QdProjectWatch *self)
{
    return self->files;
}

QdProjectWatch *qd_project_watch_new(QdDocument *document, QdProjectFiles *files)
{
    QdProjectWatch *self = g_object_new(QD_TYPE_PROJECT_WATCH, NULL);
    self->document = g_object_ref(document);
    self->files = files;
    return self;
}

static void qd_project_watch_finalize(GObject *object)
{
    QdProjectWatch *self = QD_PROJECT_WATCH(object);
    g_hash_table_unref(self->monitors);
    g_hash_table_unref(self->seen);
    g_hash_table_unref(self->changed);
    qd_project_files_free(self->files);
    g_object_unref(self->document);
    G_OBJECT_CLASS(qd_project_watch_parent_class)->finalize(object);
}

static void qd_project_watch_class_init(QdProjectWatchClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_project_watch_finalize;
    touched_signal = g_signal_new("touched", QD_TYPE_PROJECT_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void qd_project_watch_init(QdProjectWatch *self)
{
    self->monitors =
        g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref, stop_monitor);
    self->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_sighting);
    self->changed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}
