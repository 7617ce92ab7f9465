#include "picture-watch.h"

#include "base/file.h"
#include "level/picture-files.h"
#include "level/project-files.h"
#include "level/sheets.h"

enum {
    /// Paint programs write a file in several steps.
    SETTLE_MILLISECONDS = 200
};

typedef struct {
    GFileMonitor *monitor;
    char *version; ///< Of the file when it was last read here; NULL before that.
} Watched;

struct _QdPictureWatch {
    GObject parent;
    QdDocument *document;
    QdLevel *known;    ///< The level in view when its pictures last changed.
    GHashTable *files; ///< An interned path to its Watched.
    guint timer;
};

G_DEFINE_FINAL_TYPE(QdPictureWatch, qd_picture_watch, G_TYPE_OBJECT)

static void stop_monitor(Watched *watched)
{
    if (watched->monitor != NULL)
        g_file_monitor_cancel(watched->monitor);
    g_clear_object(&watched->monitor);
}

static void free_watched(void *watched)
{
    stop_monitor(watched);
    g_free(((Watched *)watched)->version);
    g_free(watched);
}

static gboolean on_settled(void *self)
{
    qd_picture_watch_refresh(self);
    return G_SOURCE_REMOVE;
}

static void refresh_soon(QdPictureWatch *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(SETTLE_MILLISECONDS, on_settled, self);
}

/// Sheets, pictures or sounds that were `old` become like `new`.
typedef struct {
    const QdPicture *old;
    const QdPicture *new;
} Swap;

static bool is_same_file(const QdPicture *a, const QdPicture *b)
{
    return a->item.kind == b->item.kind && a->origin == b->origin &&
           (a->origin != NULL || a->picture == b->picture) &&
           strcmp(qd_item_text(&a->item, &qd_prop_file), qd_item_text(&b->item, &qd_prop_file)) == 0;
}

static void apply_swaps(QdLevel *level, void *data)
{
    const GArray *swaps = data;
    for (guint s = 0; s < swaps->len; s++) {
        const Swap *swap = &g_array_index(swaps, Swap, s);
        const QdKind kind = swap->old->item.kind;
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            if (!is_same_file(qd_level_get(level, kind, i), swap->old))
                continue;
            QdPicture *picture = qd_level_edit(level, kind, i);
            g_clear_pointer(&picture->picture, g_bytes_unref);
            picture->picture = swap->new->picture != NULL ? g_bytes_ref(swap->new->picture) : NULL;
            picture->form = swap->new->form;
            picture->origin = swap->new->origin;
            qd_item_set_text(&picture->item, &qd_prop_file, qd_item_text(&swap->new->item, &qd_prop_file));
        }
    }
    qd_level_budget_pictures(level);
    qd_level_record_columns(level, NULL);
}

// `new` is a copy of `old`, in which some files differ.
static void find_swaps(const QdLevel *old, const QdLevel *new, bool with_shared, GArray *swaps)
{
    QD_FOR_FILE_KINDS(kind) {
        for (size_t i = 0; i < qd_level_count(old, kind); i++) {
            const Swap swap = {qd_level_get(old, kind, i), qd_level_get(new, kind, i)};
            if ((with_shared || !qd_item_is_shared(&swap.old->item)) &&
                (!is_same_file(swap.old, swap.new) || swap.old->picture != swap.new->picture))
                g_array_append_val(swaps, swap);
        }
    }
}

void qd_picture_watch_follow_level(QdPictureWatch *self, const QdLevel *new)
{
    g_autoptr(QdLevel) old = qd_level_copy(qd_document_stored(self->document));
    g_autoptr(GArray) swaps = g_array_new(FALSE, FALSE, sizeof(Swap));
    find_swaps(old, new, true, swaps);
    if (swaps->len > 0)
        qd_document_amend(self->document, apply_swaps, swaps);
}

void qd_picture_watch_follow_project(QdPictureWatch *self, const QdProject *new)
{
    g_autoptr(QdProject) old = qd_project_copy(qd_document_project(self->document));
    g_autoptr(GArray) swaps = g_array_new(FALSE, FALSE, sizeof(Swap));
    find_swaps(qd_project_library(old), qd_project_library(new), true, swaps);
    for (size_t i = 0; i < qd_project_length(old); i++) {
        if (qd_project_entry(old, i)->level != NULL)
            find_swaps(qd_project_entry(old, i)->level, qd_project_entry(new, i)->level, false, swaps);
    }
    if (swaps->len > 0)
        qd_document_amend(self->document, apply_swaps, swaps);
}

// The file's contents if it may have changed. The monitor is made again, since its folder may have been
// swapped.
static GBytes *read_if_changed(QdPictureWatch *self, const char *path, GHashTable *files)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    Watched *watched = NULL;
    if (!g_hash_table_steal_extended(self->files, path, NULL, (void **)&watched))
        watched = g_new0(Watched, 1);
    g_hash_table_insert(files, (char *)path, watched);
    g_autofree char *old = watched->version;
    watched->version = qd_file_version(file);
    if (g_strcmp0(old, watched->version) == 0)
        return NULL;
    stop_monitor(watched);
    watched->monitor = qd_file_monitor_new(file);
    if (watched->monitor != NULL)
        g_signal_connect_object(watched->monitor, "changed", G_CALLBACK(refresh_soon), self,
                                G_CONNECT_SWAPPED);
    return qd_file_read_regular(file);
}

typedef struct {
    GHashTable *read;  ///< A path to the file's new contents, or to NULL.
    GHashTable *files; ///< Those to watch from now on.
    size_t room;
} Reading;

// A file that is gone keeps its last picture, which the next save writes back.
static void read_pictures(QdPictureWatch *self, Reading *reading, QdLevel *level, bool with_shared)
{
    QD_FOR_FILE_KINDS(kind) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdPicture *picture = qd_level_get(level, kind, i);
            if (picture->origin == NULL || (!with_shared && qd_item_is_shared(&picture->item)))
                continue;
            GBytes *bytes = g_hash_table_lookup(reading->read, picture->origin);
            if (!g_hash_table_contains(reading->files, picture->origin) && reading->room > 0) {
                bytes = read_if_changed(self, picture->origin, reading->files);
                g_hash_table_insert(reading->read, (char *)picture->origin, bytes);
                GBytes *held = bytes != NULL ? bytes : picture->picture;
                reading->room -= MIN(held != NULL ? g_bytes_get_size(held) : 0, reading->room);
            }
            if (bytes != NULL && (picture->picture == NULL || !g_bytes_equal(bytes, picture->picture)))
                qd_picture_set_file(qd_level_edit(level, kind, i), g_bytes_ref(bytes), picture->origin);
        }
    }
}

// The levels out of view are saved and exported too.
static void read_project(QdPictureWatch *self, Reading *reading, QdProject *project)
{
    read_pictures(self, reading, qd_project_edit_library(project), true);
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdLevel *old = qd_project_entry(project, i)->level;
        if (old == NULL)
            continue;
        g_autoptr(QdLevel) level = qd_level_copy(old);
        read_pictures(self, reading, level, false);
        if (!qd_level_has_same_files(level, old))
            qd_project_set_level(project, i, level);
    }
}

void qd_picture_watch_refresh(QdPictureWatch *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    const QdProject *known = qd_document_project(self->document);
    g_autoptr(QdProject) project = known != NULL ? qd_project_copy(known) : NULL;
    g_autoptr(QdLevel) level = known == NULL ? qd_level_copy(qd_document_stored(self->document)) : NULL;
    g_autoptr(GHashTable) read = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
    Reading reading = {read, g_hash_table_new_full(NULL, NULL, NULL, free_watched),
                       project != NULL ? (size_t)QD_MAX_PROJECT_MIB << 20 : QD_MAX_PICTURE_FILES_SIZE};
    if (project != NULL)
        read_project(self, &reading, project);
    else
        read_pictures(self, &reading, level, true);
    g_hash_table_unref(self->files);
    self->files = reading.files;
    if (project != NULL)
        qd_picture_watch_follow_project(self, project);
    else
        qd_picture_watch_follow_level(self, level);
}

static void on_document_changed(QdPictureWatch *self)
{
    const QdLevel *level = qd_document_stored(self->document);
    if (qd_level_has_same_files(level, self->known))
        return;
    qd_level_assign(self->known, level);
    refresh_soon(self);
}

QdPictureWatch *qd_picture_watch_new(QdDocument *document)
{
    QdPictureWatch *self = g_object_new(QD_TYPE_PICTURE_WATCH, NULL);
    self->document = g_object_ref(document);
    self->known = qd_level_copy(qd_document_stored(document));
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    refresh_soon(self);
    return self;
}

static void qd_picture_watch_finalize(GObject *object)
{
    QdPictureWatch *self = QD_PICTURE_WATCH(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_unref(self->files);
    qd_level_free(self->known);
    g_object_unref(self->document);
    G_OBJECT_CLASS(qd_picture_watch_parent_class)->finalize(object);
}

static void qd_picture_watch_class_init(QdPictureWatchClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_picture_watch_finalize;
}

static void qd_picture_watch_init(QdPictureWatch *self)
{
    self->files = g_hash_table_new_full(NULL, NULL, NULL, free_watched);
}
