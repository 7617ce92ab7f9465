#include "draft.h"

#include "base/file.h"
#include "base/output.h"
#include "common/storage.h"
#include "level/id.h"
#include "level/level-xml.h"
#include "level/picture-files.h"
#include "picture-origins.h"
#include "project-draft.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define LEVEL_FILE "draft" QD_LEVEL_SUFFIX
#define ORIGIN_FILE "origin"
#define PROJECT_FILE "project.draft.xml"
#define PICTURES_FILE "picture-origins"

struct QdDraft {
    GMutex mutex;
    char *folder; ///< NULL while nothing is on disk.
    int lock;
    int requests; ///< A write goes ahead only if nothing was asked for after it.
};

typedef struct {
    QdDraft *draft;
    QdLevel *level; ///< One of these two is NULL.
    QdProject *project;
    size_t shown;
    GHashTable *checksums;
    char *origin, *name;
    int request;
} Write;

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "quadrille", "drafts", NULL);
}

static bool take_folder(QdDraft *draft, char *folder)
{
    draft->folder = folder;
    draft->lock = open(folder, O_RDONLY | O_CLOEXEC);
    return draft->lock >= 0 && flock(draft->lock, LOCK_EX | LOCK_NB) == 0;
}

static void release_folder(QdDraft *draft)
{
    if (draft->folder != NULL && draft->lock >= 0)
        close(draft->lock);
    g_clear_pointer(&draft->folder, g_free);
}

QdDraft *qd_draft_new(void)
{
    QdDraft *draft = g_atomic_rc_box_new0(QdDraft);
    g_mutex_init(&draft->mutex);
    return draft;
}

QdDraft *qd_draft_ref(QdDraft *draft)
{
    return g_atomic_rc_box_acquire(draft);
}

static void clear_draft(void *draft)
{
    release_folder(draft);
    g_mutex_clear(&((QdDraft *)draft)->mutex);
}

void qd_draft_unref(QdDraft *draft)
{
    g_atomic_rc_box_release_full(draft, clear_draft);
}

static void free_write(void *data)
{
    Write *job = data;
    qd_draft_unref(job->draft);
    qd_level_free(job->level);
    qd_project_free(job->project);
    g_hash_table_unref(job->checksums);
    g_free(job->origin);
    g_free(job->name);
    g_free(job);
}

static GBytes *format_level(const QdLevel *level, QdOutput *output, GString *origins, GError **error)
{
    g_autoptr(QdLevel) placed = qd_level_copy(level);
    qd_level_place_pictures(placed, output, ".");
    qd_picture_origins_append(origins, level, placed, ".");
    return qd_level_serialise(placed, error);
}

static bool write_files(const Write *job, GError **error)
{
    QdDraft *draft = job->draft;
    if (draft->folder == NULL) {
        g_autofree char *parent = drafts_folder();
        take_folder(draft, qd_storage_make_folder(parent));
    }
    g_autofree char *origin = g_build_filename(draft->folder, ORIGIN_FILE, NULL);
    g_autofree char *path =
        g_build_filename(draft->folder, job->project != NULL ? PROJECT_FILE : LEVEL_FILE, NULL);
    g_autofree char *pictures = g_build_filename(draft->folder, PICTURES_FILE, NULL);
    g_autoptr(QdOutput) output = qd_output_new(path, NULL);
    qd_output_force(output);
    g_autoptr(GString) origins = g_string_new(NULL);
    g_autoptr(GBytes) contents = job->project != NULL
                                     ? qd_project_draft_format(job->project, job->shown, job->name,
                                                               job->checksums, output, origins, error)
                                     : format_level(job->level, output, origins, error);
    return contents != NULL && qd_file_write(origin, job->origin, strlen(job->origin), error) &&
           qd_file_write(pictures, origins->str, origins->len, error) &&
           qd_output_commit(output, contents, error);
}

static void write_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Write *job = data;
    GError *error = NULL;
    g_mutex_lock(&job->draft->mutex);
    const bool succeeded =
        job->request != g_atomic_int_get(&job->draft->requests) || write_files(job, &error);
    g_mutex_unlock(&job->draft->mutex);
    if (succeeded)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void copy_checksum(void *name, void *checksum, void *checksums)
{
    g_hash_table_insert(checksums, g_strdup(name), g_strdup(checksum));
}

static GTask *task_new(QdDraft *draft, QdDocument *document, const QdOrigin *origin, GAsyncReadyCallback done,
                       void *data)
{
    g_autofree char *uri = origin->file != NULL ? g_file_get_uri(origin->file) : NULL;
    const QdProject *project = qd_document_project(document);
    Write *job = g_new(Write, 1);
    *job = (Write){qd_draft_ref(draft),
                   project == NULL ? qd_level_copy(qd_document_stored(document)) : NULL,
                   project != NULL ? qd_project_copy(project) : NULL,
                   qd_document_entry_index(document),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                   g_strjoin("\n", uri, origin->checksum, NULL),
                   origin->file != NULL ? g_file_get_basename(origin->file) : NULL,
                   g_atomic_int_add(&draft->requests, 1) + 1};
    if (origin->files != NULL)
        g_hash_table_foreach(origin->files->checksums, copy_checksum, job->checksums);
    GTask *task = g_task_new(NULL, NULL, done, data);
    g_task_set_task_data(task, job, free_write);
    return task;
}

void qd_draft_write(QdDraft *draft, QdDocument *document, const QdOrigin *origin, GAsyncReadyCallback done,
                    void *data)
{
    g_autoptr(GTask) task = task_new(draft, document, origin, done, data);
    g_task_run_in_thread(task, write_in_thread);
}

bool qd_draft_write_now(QdDraft *draft, QdDocument *document, const QdOrigin *origin, GError **error)
{
    g_autoptr(GTask) task = task_new(draft, document, origin, NULL, NULL);
    g_task_run_in_thread_sync(task, write_in_thread);
    return g_task_propagate_boolean(task, error);
}

bool qd_draft_write_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

void qd_draft_discard(QdDraft *draft)
{
    g_atomic_int_inc(&draft->requests);
    g_mutex_lock(&draft->mutex);
    if (draft->folder != NULL)
        qd_file_remove(draft->folder);
    release_folder(draft);
    g_mutex_unlock(&draft->mutex);
}

static bool holds(const QdDraft *draft, const char *name)
{
    g_autofree char *path = g_build_filename(draft->folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

GPtrArray *qd_draft_find_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)qd_draft_unref);
    g_autofree char *parent = drafts_folder();
    g_autoptr(GPtrArray) folders = qd_storage_list(parent);
    for (guint i = 0; i < folders->len; i++) {
        QdDraft *draft = qd_draft_new();
        const bool is_abandoned = take_folder(draft, g_strdup(folders->pdata[i]));
        if (is_abandoned && (holds(draft, LEVEL_FILE) || holds(draft, PROJECT_FILE))) {
            g_ptr_array_add(drafts, draft);
            continue;
        }
        // Its editor was killed before the first write ended.
        if (is_abandoned)
            qd_draft_discard(draft);
        qd_draft_unref(draft);
    }
    return drafts;
}

// The origin file has two lines: the URI and the checksum.
static char *read_origin_line(const QdDraft *draft, guint line)
{
    g_autoptr(GFile) note = g_file_new_build_filename(draft->folder, ORIGIN_FILE, NULL);
    g_autofree char *text = qd_file_read_text(note, NULL);
    g_auto(GStrv) lines = g_strsplit(text != NULL ? text : "", "\n", -1);
    return line < g_strv_length(lines) ? g_strdup(lines[line]) : NULL;
}

char *qd_draft_read_checksum(QdDraft *draft)
{
    return read_origin_line(draft, 1);
}

static QdDocument *read_project(const QdDraft *draft, GHashTable *origins, QdProjectFiles *files,
                                QdProblems *problems)
{
    g_autoptr(QdProblems) unheard = qd_problems_new();
    if (files != NULL)
        qd_project_files_read(files, unheard);
    g_autoptr(GFile) file = g_file_new_build_filename(draft->folder, PROJECT_FILE, NULL);
    uint32_t shown = 0;
    g_autoptr(QdProject) project = qd_project_draft_read(file, origins, files, &shown, problems);
    return project != NULL ? qd_document_new_project(project, shown) : NULL;
}

QdDocument *qd_draft_read(QdDraft *draft, GFile **origin, QdProjectFiles **files, QdProblems *problems)
{
    g_autofree char *uri = read_origin_line(draft, 0);
    g_autoptr(GFile) list = g_file_new_build_filename(draft->folder, PICTURES_FILE, NULL);
    g_autofree char *text = qd_file_read_text(list, NULL);
    g_autoptr(GHashTable) origins = qd_picture_origins_parse(text != NULL ? text : "");
    *origin = uri != NULL ? g_file_new_for_uri(uri) : NULL;
    *files = *origin != NULL && holds(draft, PROJECT_FILE) ? qd_project_files_new(*origin) : NULL;
    if (holds(draft, PROJECT_FILE))
        return read_project(draft, origins, *files, problems);
    g_autoptr(GFile) file = g_file_new_build_filename(draft->folder, LEVEL_FILE, NULL);
    g_autoptr(QdLevel) level = qd_level_load_with_terrain(file, NULL, problems);
    if (level == NULL)
        return NULL;
    qd_level_ensure_id(level);
    qd_picture_origins_restore(origins, level, ".");
    return qd_document_new(level);
}
