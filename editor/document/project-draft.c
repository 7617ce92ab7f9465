#include "project-draft.h"

#include "base/file.h"
#include "base/i18n.h"
#include "level/picture-files.h"
#include "level/project-xml.h"
#include "picture-origins.h"

enum {
    DRAFT_FORMAT = 1
};

static void open_element(GString *out, const char *start, GHashTable *checksums, const char *name)
{
    const char *checksum = checksums != NULL && name != NULL ? g_hash_table_lookup(checksums, name) : NULL;
    g_string_append(out, start);
    if (checksum != NULL)
        qd_xml_append_attribute(out, "checksum", checksum);
    g_string_append(out, ">\n");
}

GBytes *qd_project_draft_format(const QdProject *project, size_t shown, const char *name,
                                GHashTable *checksums, QdOutput *output, GString *origins, GError **error)
{
    g_autoptr(QdProject) placed = qd_project_copy(project);
    qd_project_place_pictures(placed, output);
    qd_picture_origins_append(origins, qd_project_library(project), qd_project_library(placed), ".");
    g_autoptr(GString) out = g_string_new(QD_XML_DECLARATION);
    g_autofree char *start = g_strdup_printf("<draft format=\"%d\"", DRAFT_FORMAT);
    open_element(out, start, checksums, name);
    if (!qd_project_append_element(placed, out, 0, error))
        return NULL;
    for (size_t i = 0; i < qd_project_length(placed); i++) {
        const QdEntry *entry = qd_project_entry(placed, i);
        g_autofree char *folder = qd_entry_folder(entry);
        open_element(out, i == shown ? "<entry shown=\"true\"" : "<entry", checksums, qd_entry_file(entry));
        if (entry->level != NULL && !qd_level_append_element(entry->level, out, 0, error))
            return NULL;
        if (entry->level != NULL)
            qd_picture_origins_append(origins, qd_project_entry(project, i)->level, entry->level, folder);
        g_string_append(out, "</entry>\n");
    }
    g_string_append(out, "</draft>\n");
    return qd_file_check_size(out->len, error) ? g_string_free_to_bytes(g_steal_pointer(&out)) : NULL;
}

// A file that differs from what the draft knew was changed by another program, unless it holds `ours`: the
// editor may have stopped in the middle of saving. It takes `ours`.
static void recall_checksum(QdProjectFiles *files, const char *name, const QdXmlNode *element, GBytes *ours)
{
    g_autoptr(GBytes) contents = ours;
    g_autofree char *written = contents != NULL ? qd_contents_checksum(contents) : NULL;
    const char *known = qd_xml_attribute(element, "checksum");
    if (written != NULL && g_strcmp0(written, g_hash_table_lookup(files->checksums, name)) == 0)
        return;
    if (known != NULL)
        g_hash_table_insert(files->checksums, g_strdup(name), g_strdup(known));
    else
        g_hash_table_remove(files->checksums, name);
}

typedef struct {
    QdProject *project;
    QdPictureLoader pictures;
    GHashTable *origins;
    QdProjectFiles *files;
    const char *name;
} Recovery;

static bool read_entry(Recovery *recovery, size_t index, const QdXmlNode *node, QdProblems *problems)
{
    const QdXmlNode *element = qd_xml_child(node, "level");
    if (element != NULL)
        qd_project_read_entry(recovery->project, index, element, NULL, problems);
    QdEntry *entry = qd_level_edit(qd_project_edit_library(recovery->project), QD_ENTRIES, index);
    if (entry->level == NULL) {
        entry->problems = qd_problems_new();
        qd_problems_error(entry->problems, 0, _("the level is missing or damaged"));
    } else {
        g_autofree char *name = qd_entry_folder(entry);
        g_autoptr(GFile) folder = g_file_resolve_relative_path(recovery->pictures.root, name);
        qd_picture_loader_load(&recovery->pictures, entry->level, folder);
        qd_picture_origins_restore(recovery->origins, entry->level, name);
    }
    g_autoptr(QdLevel) named =
        recovery->files != NULL && entry->level != NULL ? qd_entry_level_naming(entry, recovery->name) : NULL;
    if (named != NULL)
        recall_checksum(recovery->files, qd_entry_file(entry), node, qd_level_serialise(named, NULL));
    else if (recovery->files != NULL)
        // Whatever the file holds by now is then offered as another program's.
        recall_checksum(recovery->files, qd_entry_file(entry), node, NULL);
    return element == NULL || entry->level != NULL;
}

static bool read_entries(Recovery *recovery, const QdXmlNode *root, uint32_t *shown, QdProblems *problems)
{
    size_t index = 0;
    for (const QdXmlNode *node = root->children; node != NULL; node = node->next) {
        if (!qd_xml_is(node, "entry") || index == qd_project_length(recovery->project))
            continue;
        if (!read_entry(recovery, index, node, problems))
            return false;
        const QdEntry *entry = qd_project_entry(recovery->project, index++);
        if (entry->level != NULL && (*shown == 0 || qd_xml_attribute(node, "shown") != NULL))
            *shown = entry->item.key;
    }
    if (*shown == 0)
        qd_problems_error(problems, root->line, _("the project has no levels"));
    return *shown != 0;
}

static bool admit(const QdXmlNode *node, void *data, GError **error)
{
    QdProjectCensus *census = data;
    if (qd_xml_is(node->parent, "draft"))
        *census = (QdProjectCensus){0};
    return qd_xml_is(node->parent, "draft") || qd_project_census_admit(node, census, error);
}

QdProject *qd_project_draft_read(GFile *file, GHashTable *origins, QdProjectFiles *files, uint32_t *shown,
                                 QdProblems *problems)
{
    GBytes *bytes = qd_file_read_or_report(file, problems);
    QdProjectCensus census = {0};
    g_autoptr(QdXml) xml =
        bytes != NULL ? qd_xml_consume(bytes, &(QdXmlGuard){admit, &census}, problems) : NULL;
    if (xml == NULL || qd_format_check(qd_xml_root(xml), DRAFT_FORMAT, problems) == 0)
        return NULL;
    const QdXmlNode *root = qd_xml_root(xml);
    const QdXmlNode *element = qd_xml_child(root, "project");
    g_autoptr(QdProject) project = qd_project_from_element(element != NULL ? element : root, problems);
    if (project == NULL)
        return NULL;
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = files != NULL ? g_file_get_basename(files->file) : NULL;
    Recovery recovery = {project, qd_picture_loader_new(folder, SIZE_MAX), origins, files, name};
    qd_picture_loader_load(&recovery.pictures, qd_project_edit_library(project), folder);
    qd_picture_origins_restore(origins, qd_project_edit_library(project), ".");
    if (files != NULL)
        recall_checksum(files, name, root, qd_project_serialise(project, NULL));
    *shown = 0;
    const bool is_read = read_entries(&recovery, root, shown, problems);
    qd_picture_loader_clear(&recovery.pictures);
    return is_read ? g_steal_pointer(&project) : NULL;
}
