#include "level/project-save.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/picture-files.h"
#include "level/project-xml.h"
#include "level/query.h"
#include "level/standalone.h"

void qd_project_place_pictures(QdProject *project, QdOutput *output)
{
    QdLevel *library = qd_project_edit_library(project);
    g_autoptr(QdLevel) before = qd_level_copy(library);
    qd_level_place_pictures(library, output, ".");
    if (!qd_level_has_same_files(library, before))
        qd_project_relink(project, NULL);
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdEntry *entry = qd_project_entry(project, i);
        if (entry->level == NULL)
            continue;
        g_autoptr(QdLevel) level = qd_level_copy(entry->level);
        g_autofree char *folder = qd_entry_folder(entry);
        qd_level_place_pictures(level, output, folder);
        if (!qd_level_has_same_files(level, entry->level))
            qd_project_set_level(project, i, level);
    }
}

QdLevel *qd_entry_level_naming(const QdEntry *entry, const char *name)
{
    QdLevel *level = qd_level_copy(entry->level);
    g_autofree char *folder = qd_entry_folder(entry);
    g_autofree char *path = qd_path_rebase(name, ".", folder);
    qd_item_set_text(qd_level_edit(level, QD_HEADERS, 0), &qd_prop_project, path);
    return level;
}

char *qd_project_file_name(const QdProject *project)
{
    const QdLevel *library = qd_project_library(project);
    const char *title = qd_level_text_in(library, QD_TEXT_TITLE, "");
    g_autofree char *lower = g_utf8_strdown(*title != '\0' ? title : qd_level_schema(library)->name, -1);
    g_autofree char *stem = qd_level_file_stem(lower);
    return g_strconcat(stem, QD_PROJECT_SUFFIX, NULL);
}

typedef struct {
    const QdProjectFiles *files;
    const QdProject *project;
    QdOutput *output;
    char *name;          ///< Of the project's file.
    GHashTable *before;  ///< The entries that are on disk, by their files. Those left at the end have gone.
    GHashTable *written; ///< The new checksums.
    bool force;
    bool has_new_blocks; ///< The shared blocks differ from those on disk.
} Saving;

static bool is_on_disk(const Saving *saving, const char *name)
{
    g_autofree char *path = qd_output_path_of(saving->output, name);
    return path != NULL && g_file_test(path, G_FILE_TEST_EXISTS);
}

static bool has_changed_on_disk(const Saving *saving, const char *name)
{
    const char *known = g_hash_table_lookup(saving->files->checksums, name);
    if (known == NULL || !is_on_disk(saving, name))
        return false;
    g_autofree char *path = qd_output_path_of(saving->output, name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *checksum = qd_file_checksum(file);
    return g_strcmp0(checksum, known) != 0;
}

// `old` is the canonical text of what is on disk, or NULL. A file that would say the same is left as it was
// typed.
static bool add_file(Saving *saving, const char *name, GBytes *contents, GBytes *old, GError **error)
{
    if (old != NULL && g_bytes_equal(old, contents) && is_on_disk(saving, name))
        return true;
    if (!saving->force && has_changed_on_disk(saving, name)) {
        g_autofree char *quoted = qd_text_excerpt(name);
        g_set_error(error, QD_ERROR, QD_ERROR_CHANGED, _("another program has changed `%s`"), quoted);
        return false;
    }
    const bool replaces = saving->force || g_hash_table_contains(saving->files->checksums, name);
    qd_output_add(saving->output,
                  &(QdCompanion){name, contents, .needs_its_name = true, .replaces = replaces});
    g_hash_table_insert(saving->written, g_strdup(name), qd_contents_checksum(contents));
    return true;
}

static GBytes *serialise_entry(const Saving *saving, const QdEntry *entry, GError **error)
{
    g_autoptr(QdLevel) level = qd_entry_level_naming(entry, saving->name);
    GBytes *contents = qd_level_serialise(level, error);
    g_autofree char *title = contents == NULL ? qd_entry_title(entry) : NULL;
    if (contents == NULL)
        g_prefix_error(error, "%s: ", title);
    return contents;
}

static GBytes *read_with(GBytes *text, const QdProject *project)
{
    g_autoptr(QdProblems) unheard = qd_problems_new();
    g_autoptr(QdXml) xml = qd_level_xml_consume(g_bytes_ref(text), unheard);
    g_autoptr(QdLevel) level =
        xml != NULL ? qd_level_from_element(qd_xml_root(xml), qd_project_library(project), unheard) : NULL;
    return level != NULL ? qd_level_serialise(level, NULL) : NULL;
}

// A typed file may lean on the project where its canonical text, `old`, does not: by the symbol of a shared
// block that the level has its own version of, for one.
static bool keeps_its_meaning(const Saving *saving, const QdEntry *entry, GBytes *old)
{
    const char *known = g_hash_table_lookup(saving->files->checksums, qd_entry_file(entry));
    g_autofree char *canonical = saving->has_new_blocks ? qd_contents_checksum(old) : NULL;
    if (canonical == NULL || g_strcmp0(canonical, known) == 0 ||
        has_changed_on_disk(saving, qd_entry_file(entry)))
        return true;
    g_autoptr(GFile) file = qd_entry_resolve(entry, saving->files->file);
    g_autoptr(GBytes) text = file != NULL ? qd_file_read_regular(file) : NULL;
    g_autoptr(GBytes) was = text != NULL ? read_with(text, saving->files->project) : NULL;
    g_autoptr(GBytes) now = was != NULL ? read_with(text, saving->project) : NULL;
    return now != NULL && g_bytes_equal(was, now);
}

// Through a link, a level could land where its project will not read it, or on a file that is not ours.
static bool check_place(const Saving *saving, const QdEntry *entry, GError **error)
{
    g_autoptr(GFile) file = is_on_disk(saving, ".") ? qd_entry_resolve(entry, saving->files->file) : NULL;
    g_autofree char *quoted = qd_text_excerpt(qd_entry_file(entry));
    return file != NULL || !is_on_disk(saving, ".") ||
           qd_fail(error, "%s: %s", quoted, _("the level is not in the project’s folder, or below it"));
}

static bool add_entry(Saving *saving, const QdEntry *entry, GError **error)
{
    const char *name = qd_entry_file(entry);
    const QdEntry *before = g_hash_table_lookup(saving->before, name);
    g_hash_table_remove(saving->before, name);
    if (before != NULL && (before->level == NULL || g_hash_table_contains(saving->files->outdated, name)))
        before = NULL;
    if (entry->level == NULL || (entry == before && !saving->has_new_blocks && is_on_disk(saving, name)))
        return true;
    g_autoptr(GBytes) contents = serialise_entry(saving, entry, error);
    g_autoptr(GBytes) old = before != NULL ? serialise_entry(saving, before, NULL) : NULL;
    if (old != NULL && contents != NULL && g_bytes_equal(old, contents) &&
        !keeps_its_meaning(saving, entry, old))
        g_clear_pointer(&old, g_bytes_unref);
    return contents != NULL && check_place(saving, entry, error) &&
           add_file(saving, name, contents, old, error);
}

// Its file stays, and must open without the project that no longer lists it.
static bool add_leaver(Saving *saving, const QdEntry *entry, GError **error)
{
    const char *name = qd_entry_file(entry);
    if (entry->level == NULL || !is_on_disk(saving, name) || has_changed_on_disk(saving, name))
        return true;
    g_autoptr(QdLevel) level = qd_level_standalone(entry->level, QD_KEEP_USED);
    g_autofree char *folder = qd_entry_folder(entry);
    qd_level_place_pictures(level, saving->output, folder);
    g_autoptr(GBytes) contents = qd_level_serialise(level, error);
    return contents != NULL && add_file(saving, name, contents, NULL, error);
}

static bool add_all(Saving *saving, GError **error)
{
    const QdProject *project = saving->project;
    const QdProject *saved = saving->files->project;
    saving->has_new_blocks = saved != NULL && !qd_level_lists_equal(qd_project_library(saved),
                                                                    qd_project_library(project), QD_BLOCKS);
    for (size_t i = 0; saved != NULL && i < qd_project_length(saved); i++)
        g_hash_table_insert(saving->before, (char *)qd_entry_file(qd_project_entry(saved, i)),
                            (void *)qd_project_entry(saved, i));
    for (size_t i = 0; i < qd_project_length(project); i++) {
        if (!add_entry(saving, qd_project_entry(project, i), error))
            return false;
    }
    for (size_t i = 0; saved != NULL && i < qd_project_length(saved); i++) {
        const QdEntry *entry = qd_project_entry(saved, i);
        if (g_hash_table_contains(saving->before, qd_entry_file(entry)) && !add_leaver(saving, entry, error))
            return false;
    }
    g_autoptr(GBytes) contents = qd_project_serialise(project, error);
    g_autoptr(GBytes) old = saved != NULL && !g_hash_table_contains(saving->files->outdated, saving->name)
                                ? qd_project_serialise(saved, NULL)
                                : NULL;
    return contents != NULL && add_file(saving, saving->name, contents, old, error);
}

static gboolean take_checksum(void *name, void *checksum, void *checksums)
{
    g_hash_table_insert(checksums, name, checksum);
    return TRUE;
}

bool qd_project_files_write(QdProjectFiles *files, QdProject *project, bool force, QdProblems *notes,
                            GError **error)
{
    g_autoptr(GFile) folder = g_file_get_parent(files->file);
    g_autoptr(QdOutput) output = qd_output_new_folder(g_file_peek_path(folder));
    g_autofree char *name = g_file_get_basename(files->file);
    g_autoptr(GHashTable) before = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(QdProject) placed = qd_project_copy(project);
    qd_output_set_notes(output, notes);
    qd_project_place_pictures(placed, output);
    if (!add_all(&(Saving){files, placed, output, name, before, written, force}, error) ||
        !qd_output_commit(output, NULL, error))
        return false;
    g_hash_table_foreach_steal(written, take_checksum, files->checksums);
    g_hash_table_remove_all(files->outdated);
    qd_project_assign(project, placed);
    qd_project_free(files->project);
    files->project = g_steal_pointer(&placed);
    return true;
}

bool qd_project_save(const QdProject *project, GFile *file, bool force, QdProblems *notes, GError **error)
{
    g_autoptr(QdProjectFiles) files = qd_project_files_new(file);
    g_autoptr(QdProject) copy = qd_project_copy(project);
    return qd_project_files_write(files, copy, force, notes, error);
}
