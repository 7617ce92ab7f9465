#include "draft.h"

#include "base/file.h"
#include "level/level-xml.h"
#include "storage.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define LEVEL_FILE "draft" QD_LEVEL_SUFFIX
#define ORIGIN_FILE "origin"

struct QdDraft {
    GMutex mutex;
    char *folder; ///< NULL while nothing is on disk.
    int lock;
    int requests; ///< A write goes ahead only if nothing was asked for after it.
};

typedef struct {
    QdDraft *draft;
    QdLevel *level;
    char *origin;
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
    g_free(job->origin);
    g_free(job);
}

static bool write_files(const Write *job, GError **error)
{
    QdDraft *draft = job->draft;
    if (draft->folder == NULL) {
        g_autofree char *parent = drafts_folder();
        take_folder(draft, qd_storage_make_folder(parent));
    }
    g_autofree char *origin = g_build_filename(draft->folder, ORIGIN_FILE, NULL);
    g_autofree char *level = g_build_filename(draft->folder, LEVEL_FILE, NULL);
    return qd_file_write(origin, job->origin, strlen(job->origin), error) &&
           qd_level_save(job->level, level, error);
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

void qd_draft_write(QdDraft *draft, const QdLevel *level, GFile *origin, const char *checksum,
                    GAsyncReadyCallback done, void *data)
{
    g_autofree char *uri = origin != NULL ? g_file_get_uri(origin) : NULL;
    Write *job = g_new(Write, 1);
    *job = (Write){qd_draft_ref(draft), qd_level_copy(level), g_strjoin("\n", uri, checksum, NULL),
                   g_atomic_int_add(&draft->requests, 1) + 1};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, done, data);
    g_task_set_task_data(task, job, free_write);
    g_task_run_in_thread(task, write_in_thread);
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
        qd_storage_remove(draft->folder);
    release_folder(draft);
    g_mutex_unlock(&draft->mutex);
}

GPtrArray *qd_draft_find_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)qd_draft_unref);
    g_autofree char *parent = drafts_folder();
    g_autoptr(GPtrArray) folders = qd_storage_list(parent);
    for (guint i = 0; i < folders->len; i++) {
        QdDraft *draft = qd_draft_new();
        g_autofree char *level = g_build_filename(folders->pdata[i], LEVEL_FILE, NULL);
        if (g_file_test(level, G_FILE_TEST_EXISTS) && take_folder(draft, g_strdup(folders->pdata[i])))
            g_ptr_array_add(drafts, draft);
        else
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

QdLevel *qd_draft_read(QdDraft *draft, GFile **origin, QdProblems *problems)
{
    g_autofree char *uri = read_origin_line(draft, 0);
    *origin = uri != NULL ? g_file_new_for_uri(uri) : NULL;
    g_autoptr(GFile) file = g_file_new_build_filename(draft->folder, LEVEL_FILE, NULL);
    return qd_level_load(file, problems);
}
