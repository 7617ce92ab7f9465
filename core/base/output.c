#include "base/output.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/staged-file.h"
#include "base/text.h"

#include <errno.h>
#include <glib/gstdio.h>

typedef enum {
    KEEP,
    CREATE,
    REPLACE,
    CLASH,
} Action;

typedef struct {
    char *name;
    char *wanted; ///< The name that it asked for.
    GBytes *contents;
    Action action;
    bool is_restored; ///< Its own file had gone.
} Entry;

struct QdOutput {
    char *path;   ///< NULL for a folder.
    char *folder; ///< NULL when there can be no companions.
    GPtrArray *entries;
    GHashTable *by_name;
    QdProblems *notes;
    char *checksum;
    bool is_forced, has_expectation;
};

static void free_entry(void *data)
{
    Entry *entry = data;
    g_free(entry->name);
    g_free(entry->wanted);
    g_clear_pointer(&entry->contents, g_bytes_unref);
    g_free(entry);
}

QdOutput *qd_output_new_folder(const char *folder)
{
    QdOutput *output = g_new0(QdOutput, 1);
    output->folder = folder != NULL ? g_canonicalize_filename(folder, NULL) : NULL;
    output->entries = g_ptr_array_new_with_free_func(free_entry);
    output->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    return output;
}

QdOutput *qd_output_new(const char *path, QdProblems *notes)
{
    g_autofree char *folder = path != NULL && !qd_path_is_stream(path) ? g_path_get_dirname(path) : NULL;
    QdOutput *output = qd_output_new_folder(folder);
    output->path = g_strdup(path);
    output->notes = notes;
    return output;
}

void qd_output_free(QdOutput *output)
{
    g_free(output->path);
    g_free(output->folder);
    g_hash_table_unref(output->by_name);
    g_ptr_array_unref(output->entries);
    g_free(output->checksum);
    g_free(output);
}

void qd_output_set_notes(QdOutput *output, QdProblems *notes)
{
    output->notes = notes;
}

void qd_output_set_folder(QdOutput *output, const char *folder)
{
    g_free(output->folder);
    output->folder = g_canonicalize_filename(folder, NULL);
}

void qd_output_force(QdOutput *output)
{
    output->is_forced = true;
}

void qd_output_expect(QdOutput *output, const char *checksum)
{
    g_free(output->checksum);
    output->checksum = g_strdup(checksum);
    output->has_expectation = true;
}

char *qd_output_path_of(const QdOutput *output, const char *name)
{
    return output->folder != NULL ? g_canonicalize_filename(name, output->folder) : NULL;
}

static bool is_there(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0 || errno != ENOENT;
}

static bool is_named_file(const QdOutput *output, const char *path)
{
    g_autofree char *named = output->path != NULL ? g_canonicalize_filename(output->path, NULL) : NULL;
    return g_strcmp0(named, path) == 0 || qd_path_is_same(named, path);
}

// A folder that is still to be made holds no links.
static bool is_within_reach(const QdOutput *output, const char *path)
{
    if (is_there(output->folder))
        return qd_path_is_inside(output->folder, path);
    return g_str_has_prefix(path, output->folder) && path[strlen(output->folder)] == '/';
}

static Action decide(const QdOutput *output, const QdCompanion *companion, const char *name)
{
    g_autofree char *path = qd_output_path_of(output, name);
    if (path == NULL || companion->contents == NULL)
        return KEEP;
    if (is_named_file(output, path))
        return CLASH;
    if (!is_there(path))
        return companion->needs_its_name || is_within_reach(output, path) ? CREATE : CLASH;
    // A level cannot read a picture through a link that leaves its folder.
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        (!companion->needs_its_name && !qd_path_is_inside(output->folder, path)))
        return CLASH;
    if (g_strcmp0(companion->origin, path) == 0)
        return KEEP;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) old = qd_file_read(file, NULL);
    if (old != NULL && g_bytes_equal(old, companion->contents))
        return KEEP;
    return output->is_forced || companion->replaces ||
                   (old != NULL && companion->is_ours != NULL && companion->is_ours(old))
               ? REPLACE
               : CLASH;
}

static bool is_same(GBytes *a, GBytes *b)
{
    return a == b || (a != NULL && b != NULL && g_bytes_equal(a, b));
}

const char *qd_output_add(QdOutput *output, const QdCompanion *companion)
{
    g_autofree char *base = g_path_get_basename(companion->name);
    for (int copy = 1;; copy++) {
        g_autofree char *name = copy == 1 ? g_strdup(companion->name) : g_strdup_printf("%d-%s", copy, base);
        const Entry *planned = g_hash_table_lookup(output->by_name, name);
        if (planned != NULL &&
            (companion->contents == NULL || is_same(planned->contents, companion->contents)))
            return planned->name;
        const Action action = planned == NULL ? decide(output, companion, name) : CLASH;
        // Where there is no folder to search, every name seems taken, and the commit will say why.
        const bool is_hopeless =
            planned == NULL && action == CLASH &&
            (strlen(name) > NAME_MAX || !g_file_test(output->folder, G_FILE_TEST_IS_DIR) ||
             g_access(output->folder, X_OK) != 0);
        if (action == CLASH && !companion->needs_its_name && !is_hopeless)
            continue;
        Entry *entry = g_new(Entry, 1);
        *entry = (Entry){g_steal_pointer(&name), g_strdup(companion->name),
                         companion->contents != NULL ? g_bytes_ref(companion->contents) : NULL,
                         is_hopeless ? CREATE : action};
        g_autofree char *path = qd_output_path_of(output, entry->name);
        entry->is_restored = action == CREATE && g_strcmp0(path, companion->origin) == 0;
        g_ptr_array_add(output->entries, entry);
        g_hash_table_insert(output->by_name, entry->name, entry);
        return entry->name;
    }
}

static bool succeeded(int cause, GError **error)
{
    if (cause != 0)
        // Translators: %s is the system's reason, such as "No space left on device".
        g_set_error(error, QD_ERROR, QD_ERROR_FILE, _("the file cannot be written: %s"),
                    cause == ENOENT ? _("its folder does not exist") : g_strerror(cause));
    return cause == 0;
}

static bool check_clashes(const QdOutput *output, GError **error)
{
    g_autofree char *first = NULL;
    guint count = 0;
    for (guint i = 0; i < output->entries->len; i++) {
        const Entry *entry = output->entries->pdata[i];
        if (entry->action == CLASH && count++ == 0)
            first = qd_text_printable(entry->name);
    }
    if (count == 1)
        g_set_error(error, QD_ERROR, QD_ERROR_EXISTS, _("`%s` is there already, so nothing was written"),
                    first);
    else if (count > 1)
        g_set_error(error, QD_ERROR, QD_ERROR_EXISTS,
                    qd_plural("`%s` and %u other file are there already, so nothing was written",
                              "`%s` and %u other files are there already, so nothing was written", count - 1),
                    first, count - 1);
    return count == 0;
}

static bool check_expectation(const QdOutput *output, GError **error)
{
    if (!output->has_expectation || !g_file_test(output->path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GFile) file = g_file_new_for_path(output->path);
    g_autofree char *checksum = qd_file_checksum(file);
    if (checksum != NULL && g_strcmp0(checksum, output->checksum) == 0)
        return true;
    g_set_error_literal(error, QD_ERROR, QD_ERROR_CHANGED, _("another program has changed this file"));
    return false;
}

/// What a commit has done so far.
typedef struct {
    GPtrArray *created;  ///< Files and folders, the oldest first.
    GHashTable *folders; ///< Those whose contents changed.
} Journal;

static void enter_folder_of(Journal *journal, const char *path)
{
    char *folder = g_path_get_dirname(path);
    if (g_hash_table_add(journal->folders, folder))
        qd_staged_files_sweep(folder);
}

static int make_folders(Journal *journal, const char *folder)
{
    if (is_there(folder))
        return 0;
    g_autofree char *parent = g_path_get_dirname(folder);
    const int cause = make_folders(journal, parent);
    if (cause != 0 || g_mkdir(folder, 0777) != 0)
        return cause != 0 ? cause : errno;
    g_ptr_array_add(journal->created, g_strdup(folder));
    g_hash_table_add(journal->folders, g_steal_pointer(&parent));
    return 0;
}

static bool companion_succeeded(const Entry *entry, int cause, GError **error)
{
    if (cause == 0)
        return true;
    g_autofree char *name = qd_text_printable(entry->name);
    // Translators: a file's name, and the system's reason, such as "No space left on device".
    g_set_error(error, QD_ERROR, QD_ERROR_FILE, _("`%s` cannot be written: %s"), name, g_strerror(cause));
    return false;
}

static int stage_companion(const QdOutput *output, const Entry *entry, QdStagedFile *staged, Journal *journal)
{
    g_autofree char *path = qd_output_path_of(output, entry->name);
    g_autofree char *folder = g_path_get_dirname(path);
    int cause = make_folders(journal, folder);
    if (cause == 0)
        cause = qd_staged_file_write(staged, path, entry->contents);
    if (cause != 0)
        return cause;
    enter_folder_of(journal, staged->target);
    if (entry->action == REPLACE) {
        qd_staged_file_close(staged);
        return 0;
    }
    cause = is_there(path) ? EEXIST : qd_staged_file_commit(staged);
    if (cause == 0)
        g_ptr_array_add(journal->created, g_steal_pointer(&path));
    return cause;
}

// New companions are put in place. Those that replace a file are left staged, each at its entry's index.
static bool stage_companions(const QdOutput *output, GArray *staged, Journal *journal, GError **error)
{
    for (guint i = 0; i < output->entries->len; i++) {
        const Entry *entry = output->entries->pdata[i];
        if (entry->action != KEEP &&
            !companion_succeeded(
                entry, stage_companion(output, entry, &g_array_index(staged, QdStagedFile, i), journal),
                error))
            return false;
    }
    return true;
}

static bool replace_companions(const QdOutput *output, GArray *staged, GError **error)
{
    for (guint i = 0; i < output->entries->len; i++) {
        const Entry *entry = output->entries->pdata[i];
        if (entry->action == REPLACE &&
            !companion_succeeded(entry, qd_staged_file_commit(&g_array_index(staged, QdStagedFile, i)),
                                 error))
            return false;
    }
    return true;
}

static void sync_folders(const Journal *journal)
{
    GHashTableIter folders;
    g_hash_table_iter_init(&folders, journal->folders);
    for (void *folder = NULL; g_hash_table_iter_next(&folders, &folder, NULL);)
        qd_folder_sync(folder);
}

// What can be undone comes first. The named file comes last, so that it never refers to what is not there.
static bool write_files(const QdOutput *output, GBytes *contents, Journal *journal, GError **error)
{
    g_auto(QdStagedFile) staged = {0};
    if (output->path != NULL && !succeeded(qd_staged_file_write(&staged, output->path, contents), error))
        return false;
    g_autoptr(GArray) companions = g_array_new(FALSE, TRUE, sizeof(QdStagedFile));
    g_array_set_clear_func(g_array_set_size(companions, output->entries->len),
                           (GDestroyNotify)qd_staged_file_clear);
    if (!stage_companions(output, companions, journal, error) || !check_expectation(output, error) ||
        !replace_companions(output, companions, error))
        return false;
    sync_folders(journal);
    if (output->path == NULL)
        return true;
    if (!succeeded(qd_staged_file_commit(&staged), error))
        return false;
    g_autofree char *folder = g_path_get_dirname(staged.target);
    qd_staged_files_sweep(folder);
    qd_folder_sync(folder);
    return true;
}

static void write_notes(const QdOutput *output)
{
    for (guint i = 0; output->notes != NULL && i < output->entries->len; i++) {
        const Entry *entry = output->entries->pdata[i];
        if (entry->is_restored)
            qd_problems_warn(output->notes, 0, _("`%s` had gone, so it was written again"), entry->name);
        else if (strcmp(entry->name, entry->wanted) != 0)
            qd_problems_warn(output->notes, 0, _("another file has the name `%s`, so `%s` is used instead"),
                             entry->wanted, entry->name);
    }
}

bool qd_output_commit(QdOutput *output, GBytes *contents, GError **error)
{
    if (output->folder == NULL && output->path != NULL)
        return succeeded(qd_stream_write(output->path, contents), error);
    if (output->folder == NULL) {
        g_set_error_literal(error, QD_ERROR, QD_ERROR_FILE,
                            _("files can only be saved in a folder on this computer, or in a mounted one"));
        return false;
    }
    if (!check_clashes(output, error))
        return false;
    g_autoptr(GPtrArray) created = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (write_files(output, contents, &(Journal){created, folders}, error)) {
        write_notes(output);
        return true;
    }
    for (guint i = created->len; i-- > 0;)
        (void)g_remove(created->pdata[i]);
    return false;
}

bool qd_file_write_bytes(const char *path, GBytes *bytes, GError **error)
{
    QdOutput *output = qd_output_new(path, NULL);
    const bool is_written = qd_output_commit(output, bytes, error);
    qd_output_free(output);
    return is_written;
}

bool qd_file_write(const char *path, const void *data, size_t size, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    return qd_file_write_bytes(path, bytes, error);
}

void qd_folder_make(const char *path)
{
    g_mkdir_with_parents(path, 0700);
}

bool qd_file_write_own(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    qd_folder_make(folder);
    return qd_file_write_bytes(path, bytes, error);
}

bool qd_file_move(const char *from, const char *to, GError **error)
{
    if (is_there(to) || g_rename(from, to) != 0)
        return succeeded(g_file_test(to, G_FILE_TEST_EXISTS) ? EEXIST : errno, error);
    g_autofree char *folder = g_path_get_dirname(to);
    qd_folder_sync(folder);
    return true;
}

void qd_file_remove(const char *path)
{
    if (g_unlink(path) == 0 || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return;
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    for (const char *name = entries != NULL ? g_dir_read_name(entries) : NULL; name != NULL;
         name = g_dir_read_name(entries)) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        qd_file_remove(child);
    }
    g_rmdir(path);
}
