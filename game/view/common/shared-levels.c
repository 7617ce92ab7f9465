#include "shared-levels.h"

#include "base/file.h"
#include "base/i18n.h"
#include "dialogs.h"
#include "exchange/share-picture.h"
#include "exchange/share-text.h"
#include "level/level-xml.h"
#include "storage.h"

#include <glib/gstdio.h>

#define FOLDER "shared"
#define LEVEL_FILE "shared" QD_LEVEL_SUFFIX

enum {
    MAX_KEPT = 200,
    CHECKSUM_DIGITS = 24,
};

void qd_shared_level_open(GtkWidget *parent, GFile *file, QdLevelReceived received)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GBytes) bytes = qd_file_read_or_report(file, problems);
    g_autoptr(QdLevel) level = NULL;
    if (bytes != NULL)
        level = qd_share_is_picture(bytes) ? qd_share_picture_parse(bytes, problems)
                                           : qd_share_text_parse(bytes, problems);
    if (level != NULL)
        received(parent, level);
    else
        qd_dialog_tell_unopened(parent, file, problems);
}

typedef struct {
    GtkWidget *parent; ///< A weak pointer.
    QdLevelReceived received;
} Paste;

static void on_text(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autofree Paste *paste = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    GtkWidget *parent = paste->parent;
    g_clear_weak_pointer(&paste->parent);
    if (parent == NULL)
        return;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, text != NULL ? strlen(text) : 0);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_share_text_parse(bytes, problems);
    if (level != NULL)
        paste->received(parent, level);
    else
        qd_dialog_tell_problems(parent, _("Could not paste a level"), problems);
}

void qd_shared_level_paste(GtkWidget *parent, QdLevelReceived received)
{
    Paste *paste = g_memdup2(&(Paste){.received = received}, sizeof *paste);
    g_set_weak_pointer(&paste->parent, parent);
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(parent), NULL, on_text, paste);
}

typedef struct {
    GFile *file;
    struct timespec saved;
} Kept;

static int compare_latest_first(const void *a, const void *b)
{
    const struct timespec *ours = &((const Kept *)a)->saved;
    const struct timespec *theirs = &((const Kept *)b)->saved;
    return ours->tv_sec != theirs->tv_sec ? (ours->tv_sec < theirs->tv_sec) - (ours->tv_sec > theirs->tv_sec)
                                          : (int)(theirs->tv_nsec - ours->tv_nsec);
}

GPtrArray *qd_shared_levels(void)
{
    g_autofree char *home = qd_storage_path(FOLDER);
    g_autoptr(GPtrArray) folders = qd_storage_list(home);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *path = g_build_filename(folders->pdata[i], LEVEL_FILE, NULL);
        GStatBuf status;
        if (g_stat(path, &status) == 0 && S_ISREG(status.st_mode))
            g_array_append_vals(kept, &(Kept){g_file_new_for_path(path), status.st_mtim}, 1);
    }
    g_array_sort(kept, compare_latest_first);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < kept->len; i++)
        g_ptr_array_add(files, g_array_index(kept, Kept, i).file);
    return files;
}

static void add_to_checksum(GChecksum *checksum, GBytes *bytes)
{
    if (bytes != NULL && g_bytes_get_size(bytes) > 0)
        g_checksum_update(checksum, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

// By its contents and not its id, so that somebody's variant of a level does not replace that level.
static char *folder_for(const QdLevel *level)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GBytes) xml = qd_level_serialise(level, NULL);
    add_to_checksum(checksum, xml);
    QD_FOR_FILE_KINDS(kind) {
        QD_FOR_ITEMS(QdPicture, picture, level, kind)
            add_to_checksum(checksum, picture->picture);
    }
    g_autofree char *name = g_strdup_printf(FOLDER "/%.*s", CHECKSUM_DIGITS, g_checksum_get_string(checksum));
    return qd_storage_path(name);
}

GFile *qd_shared_level_keep(const QdLevel *level, GError **error)
{
    g_autofree char *folder = folder_for(level);
    g_autofree char *path = g_build_filename(folder, LEVEL_FILE, NULL);
    qd_folder_make(folder);
    if (!qd_level_save(level, path, NULL, error))
        return NULL;
    GFile *file = g_file_new_for_path(path);
    g_autoptr(GPtrArray) files = qd_shared_levels();
    for (guint i = MAX_KEPT; i < files->len; i++) {
        g_autofree char *old = g_path_get_dirname(g_file_peek_path(files->pdata[i]));
        if (!g_file_equal(files->pdata[i], file))
            qd_file_remove(old);
    }
    return file;
}

bool qd_shared_level_is_kept(GFile *file)
{
    g_autofree char *path = qd_storage_path(FOLDER);
    g_autoptr(GFile) home = g_file_new_for_path(path);
    return g_file_has_prefix(file, home);
}
