#include "level/project-files.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/intern.h"
#include "level/id.h"
#include "level/picture-files.h"
#include "level/project-xml.h"
#include "level/query.h"
#include "level/rooms.h"

#define MAX_PROJECT_SIZE ((size_t)QD_MAX_PROJECT_MIB << 20)

QdProjectFiles *qd_project_files_new(GFile *file)
{
    const QdProjectFiles files = {g_object_ref(file), NULL,
                                  g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                                  g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return g_memdup2(&files, sizeof files);
}

void qd_project_files_free(QdProjectFiles *files)
{
    g_object_unref(files->file);
    qd_project_free(files->project);
    g_hash_table_unref(files->checksums);
    g_hash_table_unref(files->outdated);
    g_free(files);
}

GFile *qd_entry_resolve(const QdEntry *entry, GFile *file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    return qd_file_resolve_inside(folder, folder, qd_entry_file(entry));
}

static bool is_same_file(GFile *a, GFile *b)
{
    return g_file_equal(a, b) || qd_path_is_same(g_file_peek_path(a), g_file_peek_path(b));
}

// The project that a level's file names, from the level's folder.
static GFile *resolve_project(GFile *level_file, const char *name)
{
    g_autofree char *slashed = g_strdelimit(qd_text_strip(g_strdup(name)), "\\", '/');
    g_autoptr(GFile) folder = g_file_get_parent(level_file);
    return folder != NULL ? g_file_resolve_relative_path(folder, slashed) : NULL;
}

// A project that was written by hand has no id. This one lasts through further edits by hand.
static void identify(QdProject *project, GFile *file)
{
    QdLevel *library = qd_project_edit_library(project);
    g_autofree char *name = g_file_get_basename(file);
    g_autofree char *scope = g_strconcat(qd_level_schema(library)->name, "\n",
                                         qd_level_text_in(library, QD_TEXT_AUTHOR, ""), NULL);
    if (qd_level_header(library)->id == NULL)
        qd_level_derive_id(library, scope, name);
}

bool qd_project_read_entry(QdProject *project, size_t index, const QdXmlNode *element, GHashTable *ids,
                           QdProblems *problems)
{
    const QdLevel *library = qd_project_library(project);
    const char *file = qd_entry_file(qd_project_entry(project, index));
    g_autoptr(QdLevel) level = qd_level_from_element(element, library, problems);
    if (level == NULL)
        return true;
    if (qd_level_header(level)->id == NULL && qd_format_check(element, QD_LEVEL_FORMAT, problems) > 1)
        qd_level_derive_id(level, qd_level_header(library)->id, file);
    qd_level_ensure_id(level);
    const bool is_copy = ids != NULL && g_hash_table_contains(ids, qd_level_header(level)->id);
    if (is_copy)
        qd_level_derive_id(level, qd_level_header(level)->id, file);
    if (ids != NULL)
        g_hash_table_add(ids, qd_level_id(level));
    if (!qd_item_has(&qd_level_header(level)->item, &qd_prop_project))
        qd_item_set_text(qd_level_edit(level, QD_HEADERS, 0), &qd_prop_project, QD_PROJECT_SUFFIX);
    qd_project_set_level(project, index, level);
    return !is_copy;
}

// Reads the pictures of an entry's level, and tells it where it lives.
static void settle(QdProject *project, size_t index, GFile *file, QdPictureLoader *loader)
{
    QdLevel *level = ((QdEntry *)qd_level_edit(qd_project_edit_library(project), QD_ENTRIES, index))->level;
    if (level == NULL)
        return;
    g_autoptr(GFile) folder = g_file_get_parent(file);
    qd_picture_loader_load(loader, level, folder);
    QdHeader *header = qd_level_edit(level, QD_HEADERS, 0);
    header->path = qd_intern(g_file_is_native(file) ? g_file_peek_path(file) : "");
    header->root = qd_intern(g_file_peek_path(loader->root));
}

typedef struct {
    QdProjectFiles *files;
    QdProject *project;
    QdPictureLoader pictures;
    GHashTable *ids;
    size_t room;
} Loading;

static GBytes *read_level_file(Loading *loading, GFile *file, QdProblems *problems)
{
    if (file == NULL) {
        qd_problems_error(problems, 0, _("the level is not in the project’s folder, or below it"));
        return NULL;
    }
    if (loading->room == 0) {
        qd_problems_error(problems, 0, _("the project’s levels are together larger than the limit of %d MiB"),
                          QD_MAX_PROJECT_MIB);
        return NULL;
    }
    // A pipe might never end.
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL) {
        qd_problems_error(problems, 0, _("this is not an ordinary file"));
        return NULL;
    }
    GBytes *bytes = qd_file_read_or_report(file, problems);
    loading->room -= MIN(bytes != NULL ? g_bytes_get_size(bytes) : 0, loading->room);
    return bytes;
}

typedef enum {
    NAMES_THIS,
    NAMES_NONE,
    NAMES_ANOTHER,
} Naming;

static Naming check_naming(const QdXmlNode *root, GFile *file, GFile *project_file, QdProblems *problems)
{
    const char *name = qd_xml_attribute(root, qd_prop_project.name);
    g_autoptr(GFile) named = name != NULL ? resolve_project(file, name) : NULL;
    if (!qd_xml_is(root, "level") || (named != NULL && is_same_file(named, project_file)))
        return NAMES_THIS;
    if (named != NULL && g_file_query_file_type(named, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR) {
        g_autofree char *quoted = qd_text_excerpt(name);
        qd_problems_error(problems, root->line, _("the level belongs to another project, `%s`"), quoted);
        return NAMES_ANOTHER;
    }
    qd_problems_warn(
        problems, root->line,
        _("the level does not name this project, so on its own it lacks what the project shares; "
          "saving the project in the editor mends that"));
    return NAMES_NONE;
}

static void load_entry(Loading *loading, size_t index)
{
    QdProjectFiles *files = loading->files;
    g_autofree char *name = g_strdup(qd_entry_file(qd_project_entry(loading->project, index)));
    g_autoptr(GFile) file = qd_entry_resolve(qd_project_entry(loading->project, index), files->file);
    g_autoptr(QdProblems) problems = qd_problems_new();
    GBytes *bytes = read_level_file(loading, file, problems);
    if (bytes != NULL)
        g_hash_table_insert(files->checksums, g_strdup(name), qd_contents_checksum(bytes));
    g_autoptr(QdXml) xml = bytes != NULL ? qd_level_xml_consume(bytes, problems) : NULL;
    const Naming naming =
        xml != NULL ? check_naming(qd_xml_root(xml), file, files->file, problems) : NAMES_ANOTHER;
    if (naming != NAMES_ANOTHER) {
        if (!qd_project_read_entry(loading->project, index, qd_xml_root(xml), loading->ids, problems) ||
            naming == NAMES_NONE)
            g_hash_table_add(files->outdated, g_strdup(name));
        settle(loading->project, index, file, &loading->pictures);
    }
    if (qd_problems_length(problems) > 0)
        ((QdEntry *)qd_level_edit(qd_project_edit_library(loading->project), QD_ENTRIES, index))->problems =
            g_steal_pointer(&problems);
}

static void load_library_pictures(QdProject *project, GFile *file, QdPictureLoader *loader)
{
    identify(project, file);
    qd_picture_loader_load(loader, qd_project_edit_library(project), loader->root);
}

QdProject *qd_project_load_library(GFile *file, QdProblems *problems)
{
    g_autoptr(GBytes) bytes = qd_file_read_or_report(file, problems);
    QdProject *project = bytes != NULL ? qd_project_parse(bytes, problems) : NULL;
    if (project == NULL)
        return NULL;
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_auto(QdPictureLoader) loader = qd_picture_loader_new(folder, MAX_PROJECT_SIZE);
    load_library_pictures(project, file, &loader);
    return project;
}

bool qd_project_files_read(QdProjectFiles *files, QdProblems *problems)
{
    g_autoptr(GBytes) bytes = qd_file_read_or_report(files->file, problems);
    QdProject *project = bytes != NULL ? qd_project_parse(bytes, problems) : NULL;
    if (project == NULL)
        return false;
    qd_project_free(files->project);
    files->project = project;
    g_hash_table_remove_all(files->checksums);
    g_hash_table_remove_all(files->outdated);
    g_hash_table_insert(files->checksums, g_file_get_basename(files->file), qd_contents_checksum(bytes));
    g_autoptr(GFile) folder = g_file_get_parent(files->file);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Loading loading = {files, project, qd_picture_loader_new(folder, MAX_PROJECT_SIZE), ids,
                       MAX_PROJECT_SIZE};
    load_library_pictures(project, files->file, &loading.pictures);
    for (size_t i = 0; i < qd_project_length(project); i++)
        load_entry(&loading, i);
    qd_picture_loader_clear(&loading.pictures);
    return true;
}

// A copy of `project` in which one entry is read again. `trial` gets its checksum.
static QdProject *with_entry_reread(const QdProject *project, size_t index, QdProjectFiles *trial)
{
    g_autoptr(GFile) folder = g_file_get_parent(trial->file);
    QdProject *changed = qd_project_copy(project);
    QdEntry *blank = qd_level_edit(qd_project_edit_library(changed), QD_ENTRIES, index);
    g_clear_pointer(&blank->level, qd_level_free);
    g_clear_pointer(&blank->problems, qd_problems_free);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    QD_FOR_ITEMS(QdEntry, other, qd_project_library(changed), QD_ENTRIES) {
        if (other->level != NULL)
            g_hash_table_add(ids, qd_level_id(other->level));
    }
    Loading loading = {trial, changed, qd_picture_loader_new(folder, MAX_PROJECT_SIZE), ids,
                       MAX_PROJECT_SIZE};
    load_entry(&loading, index);
    qd_picture_loader_clear(&loading.pictures);
    return changed;
}

bool qd_project_files_reread(QdProjectFiles *files, QdProject *project, size_t index, QdProblems *problems)
{
    g_autoptr(QdProjectFiles) trial = qd_project_files_new(files->file);
    g_autoptr(QdProject) changed = with_entry_reread(project, index, trial);
    const QdEntry *entry = qd_project_entry(changed, index);
    qd_problems_add_all(problems, entry->problems, NULL);
    if (entry->level == NULL)
        return false;
    const char *name = qd_entry_file(entry);
    g_hash_table_insert(files->checksums, g_strdup(name),
                        g_strdup(g_hash_table_lookup(trial->checksums, name)));
    // It was read with what the project shares now, which may not be on disk yet.
    g_hash_table_add(files->outdated, g_strdup(name));
    // Should the level leave the project, its file is written from this one.
    const ptrdiff_t saved_index = files->project != NULL ? qd_project_find(files->project, name) : -1;
    if (saved_index >= 0) {
        g_autoptr(QdProject) saved = with_entry_reread(files->project, (size_t)saved_index, trial);
        qd_project_assign(files->project, saved);
    }
    qd_project_assign(project, changed);
    return true;
}

QdProject *qd_project_load(GFile *file, QdProblems *problems)
{
    g_autoptr(QdProjectFiles) files = qd_project_files_new(file);
    return qd_project_files_read(files, problems) ? g_steal_pointer(&files->project) : NULL;
}

// Whether a project's text lists a file. It is asked before anything else of the project is believed.
static ptrdiff_t find_listing(const QdXmlNode *root, GFile *project_file, GFile *file)
{
    const QdXmlNode *levels = qd_xml_is(root, "project") ? qd_xml_child(root, "levels") : NULL;
    g_autoptr(GFile) folder = g_file_get_parent(project_file);
    g_autofree char *base = g_file_get_basename(file);
    ptrdiff_t index = 0;
    for (const QdXmlNode *node = levels != NULL ? levels->children : NULL; node != NULL; node = node->next) {
        if (!qd_xml_is(node, "level"))
            continue;
        const char *given = qd_xml_attribute(node, qd_prop_file.name);
        g_autofree char *stripped = qd_text_strip(g_strdup(given != NULL ? given : ""));
        g_autofree char *name = qd_project_plain_path(stripped);
        g_autoptr(GFile) listed = name != NULL && g_str_has_suffix(name, base)
                                      ? qd_file_resolve_inside(folder, folder, name)
                                      : NULL;
        if (listed != NULL && is_same_file(listed, file))
            return index;
        index++;
    }
    return -1;
}

static void report_project(const QdXmlNode *root, const char *name, const QdProblems *found,
                           QdProblems *problems)
{
    g_autofree char *fault = qd_problem_format(qd_problems_first_error(found), name);
    // Translators: %s is a problem with its place, such as "a.project.xml:3: error: …".
    qd_problems_error(problems, root->line, _("the level’s project cannot be read: %s"), fault);
}

// Where a level names its project from. A link to it or to its folder, from outside the project, is followed.
static GFile *find_home(GFile *file, const char *name)
{
    g_autoptr(GFile) project = resolve_project(file, name);
    g_autoptr(GFile) folder = project != NULL ? g_file_get_parent(project) : NULL;
    const char *path = g_file_peek_path(file);
    const bool is_inside = path != NULL && folder != NULL && g_file_query_exists(project, NULL) &&
                           qd_path_is_inside(g_file_peek_path(folder), path);
    g_autofree char *real = path != NULL && !is_inside ? realpath(path, NULL) : NULL;
    return real != NULL ? g_file_new_for_path(real) : g_object_ref(file);
}

bool qd_project_load_member(const QdXmlNode *root, GFile *file, QdLevel **level, QdProblems *problems)
{
    const char *name = qd_xml_attribute(root, qd_prop_project.name);
    g_autofree char *quoted = qd_text_excerpt(name);
    g_autoptr(GFile) real = find_home(file, name);
    g_autoptr(GFile) project_file = resolve_project(real, name);
    g_autoptr(GFile) folder = project_file != NULL ? g_file_get_parent(project_file) : NULL;
    GBytes *bytes =
        folder != NULL && g_file_has_prefix(real, folder) ? qd_file_read_regular(project_file) : NULL;
    if (bytes == NULL) {
        qd_problems_warn(
            problems, root->line,
            _("the project `%s` is not in the level’s folder or above it, so the level stands alone"),
            quoted);
        return false;
    }
    g_autoptr(QdProblems) found = qd_problems_new();
    QdProjectCensus census = {0};
    g_autoptr(QdXml) xml = qd_xml_consume(bytes, &(QdXmlGuard){qd_project_census_admit, &census}, found);
    const ptrdiff_t index = xml != NULL ? find_listing(qd_xml_root(xml), project_file, real) : -1;
    if (index < 0 && (xml != NULL || !g_str_has_suffix(name, QD_PROJECT_SUFFIX))) {
        qd_problems_warn(problems, root->line,
                         _("the project `%s` does not list this level, so the level stands alone"), quoted);
        return false;
    }
    g_autoptr(QdProject) project = xml != NULL ? qd_project_from_element(qd_xml_root(xml), found) : NULL;
    if (project == NULL) {
        report_project(root, name, found, problems);
        return true;
    }
    g_auto(QdPictureLoader) loader = qd_picture_loader_new(folder, MAX_PROJECT_SIZE);
    load_library_pictures(project, project_file, &loader);
    qd_project_read_entry(project, (size_t)index, root, NULL, problems);
    settle(project, (size_t)index, real, &loader);
    const QdLevel *member = qd_project_entry(project, (size_t)index)->level;
    // Rooms are named by their ids, which only their own files hold.
    g_autoptr(QdProject) whole =
        member != NULL && qd_level_leads_elsewhere(member) ? qd_project_load(project_file, found) : NULL;
    *level = member != NULL ? qd_level_with_rooms(member, whole) : NULL;
    return true;
}

GFile *qd_level_project_file(const QdLevel *level, GFile *file)
{
    const QdHeader *header = qd_level_header(level);
    const char *name = qd_item_text(&header->item, &qd_prop_project);
    g_autoptr(GFile) real = header->path != NULL ? find_home(file, name) : NULL;
    return real != NULL ? resolve_project(real, name) : NULL;
}
