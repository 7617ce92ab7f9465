#include "draft.h"

#include "base/file.h"
#include "base/output.h"
#include "common/storage.h"
#include "level/level-xml.h"
#include "level/picture-files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define LEVEL_FILE "draft" QD_LEVEL_SUFFIX
#define ORIGIN_FILE "origin"
/// A line for each picture file in the draft: its name there, escaped, and the URI of the file that it
/// follows.
#define PICTURES_FILE "picture-origins"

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

static char *escaped_name(const QdPicture *picture)
{
    return g_uri_escape_string(qd_item_text(&picture->item, &qd_prop_file), NULL, FALSE);
}

static char *list_origins(const QdLevel *level, const QdLevel *placed)
{
    GString *text = g_string_new(NULL);
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES; kind++) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdPicture *picture = qd_level_get(level, kind, i);
            g_autofree char *name = escaped_name(qd_level_get(placed, kind, i));
            g_autofree char *uri =
                picture->origin != NULL ? g_filename_to_uri(picture->origin, NULL, NULL) : NULL;
            if (uri != NULL)
                g_string_append_printf(text, "%s %s\n", name, uri);
        }
    }
    return g_string_free(text, FALSE);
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
    g_autofree char *pictures = g_build_filename(draft->folder, PICTURES_FILE, NULL);
    g_autoptr(QdOutput) output = qd_output_new(level, NULL);
    qd_output_force(output);
    g_autoptr(QdLevel) placed = qd_level_copy(job->level);
    qd_level_place_pictures(placed, output, ".");
    g_autofree char *origins = list_origins(job->level, placed);
    g_autoptr(GBytes) contents = qd_level_serialise(placed, error);
    return contents != NULL && qd_file_write(origin, job->origin, strlen(job->origin), error) &&
           qd_file_write(pictures, origins, strlen(origins), error) &&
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

static GTask *task_new(QdDraft *draft, const QdLevel *level, GFile *origin, const char *checksum,
                       GAsyncReadyCallback done, void *data)
{
    g_autofree char *uri = origin != NULL ? g_file_get_uri(origin) : NULL;
    Write *job = g_new(Write, 1);
    *job = (Write){qd_draft_ref(draft), qd_level_copy(level), g_strjoin("\n", uri, checksum, NULL),
                   g_atomic_int_add(&draft->requests, 1) + 1};
    GTask *task = g_task_new(NULL, NULL, done, data);
    g_task_set_task_data(task, job, free_write);
    return task;
}

void qd_draft_write(QdDraft *draft, const QdLevel *level, GFile *origin, const char *checksum,
                    GAsyncReadyCallback done, void *data)
{
    g_autoptr(GTask) task = task_new(draft, level, origin, checksum, done, data);
    g_task_run_in_thread(task, write_in_thread);
}

bool qd_draft_write_now(QdDraft *draft, const QdLevel *level, GFile *origin, const char *checksum,
                        GError **error)
{
    g_autoptr(GTask) task = task_new(draft, level, origin, checksum, NULL, NULL);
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

GPtrArray *qd_draft_find_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)qd_draft_unref);
    g_autofree char *parent = drafts_folder();
    g_autoptr(GPtrArray) folders = qd_storage_list(parent);
    for (guint i = 0; i < folders->len; i++) {
        QdDraft *draft = qd_draft_new();
        g_autofree char *level = g_build_filename(folders->pdata[i], LEVEL_FILE, NULL);
        const bool is_abandoned = take_folder(draft, g_strdup(folders->pdata[i]));
        if (is_abandoned && g_file_test(level, G_FILE_TEST_EXISTS)) {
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

// The pictures follow the designer's files again, and not the draft's copies of them.
static void restore_origins(const QdDraft *draft, QdLevel *level)
{
    g_autoptr(GFile) file = g_file_new_build_filename(draft->folder, PICTURES_FILE, NULL);
    g_autofree char *text = qd_file_read_text(file, NULL);
    g_auto(GStrv) words = g_strsplit_set(text != NULL ? text : "", " \n", -1);
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES; kind++) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            QdPicture *picture = qd_level_edit(level, kind, i);
            g_autofree char *name = escaped_name(picture);
            char **line = words;
            while (line[0] != NULL && line[1] != NULL && strcmp(line[0], name) != 0)
                line += 2;
            g_autofree char *path =
                line[0] != NULL && line[1] != NULL ? g_filename_from_uri(line[1], NULL, NULL) : NULL;
            picture->origin = g_intern_string(path);
        }
    }
}

QdLevel *qd_draft_read(QdDraft *draft, GFile **origin, QdProblems *problems)
{
    g_autofree char *uri = read_origin_line(draft, 0);
    *origin = uri != NULL ? g_file_new_for_uri(uri) : NULL;
    g_autoptr(GFile) file = g_file_new_build_filename(draft->folder, LEVEL_FILE, NULL);
    QdLevel *level = qd_level_load_with_terrain(file, NULL, problems);
    if (level != NULL)
        restore_origins(draft, level);
    return level;
}
