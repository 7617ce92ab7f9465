#include "exchange/pack-read.h"
#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "exchange/bundle.h"
#include "level/id.h"
#include "level/link.h"
#include "level/picture-files.h"
#include "level/project-files.h"
#include "level/project-xml.h"
#include "level/rooms.h"
#include "level/sheets.h"

enum {
    /// Each level has its own limits, and this one keeps many large ones from filling the memory.
    MAX_ELEMENTS = 2000000,
};

typedef struct {
    QdProjectCensus part; ///< Of the project or the entry that is being parsed.
    bool is_in_project;
    size_t entries, projects, elements;
} Census;

static bool admit(const QdXmlNode *node, void *data, GError **error)
{
    Census *census = data;
    if (++census->elements > MAX_ELEMENTS)
        return qd_fail(error, _("the pack has more elements than the limit of %d"), MAX_ELEMENTS);
    const bool is_part = qd_xml_is(node->parent, "pack") && node->parent->parent->parent == NULL;
    if (is_part && (qd_xml_is(node, "entry") || (qd_xml_is(node, "project") && census->projects++ == 0))) {
        census->part = (QdProjectCensus){0};
        census->is_in_project = qd_xml_is(node, "project");
        return census->is_in_project || qd_pack_check_count(++census->entries, error);
    }
    if (qd_xml_is(node, "file"))
        return true;
    return census->is_in_project ? qd_project_census_admit(node, &census->part, error)
                                 : qd_level_census_admit(node, &census->part.shared, error);
}

// Both kinds of slash count, since a name may have been typed on Windows.
static bool stays_inside(const char *name)
{
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    return parts[0] != NULL && *parts[0] != '\0' && !g_strv_contains((const char *const *)parts, "..");
}

/// What one pack's levels are read with.
typedef struct {
    QdPack *pack;
    int32_t format;
    GHashTable *forms; ///< See qd_picture_share_file().
    QdProblems *problems;
} Reading;

static bool read_file(const Reading *reading, const QdXmlNode *element, GHashTable *files, GError **error)
{
    const char *name = qd_xml_attribute(element, "name");
    if (name == NULL)
        return qd_fail(error, _("`%s` needs the attribute `%s`"), "file", "name");
    g_autofree char *quoted = qd_text_excerpt(name);
    g_autofree char *text = qd_xml_text(element);
    if (!stays_inside(name))
        return qd_fail(error, _("the file name `%s` leads out of the pack"), quoted);
    if (reading->format > 1 && !qd_bundle_check_name(name, error))
        return false;
    if (text[strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/= \t\n")] != '\0')
        return qd_fail(error, _("the contents of `%s` are not Base64"), quoted);
    g_autofree char *plain = qd_path_rebase(name, ".", ".");
    if (g_hash_table_contains(files, plain))
        return true;
    gsize size = 0;
    guchar *data = g_base64_decode(text, &size);
    g_hash_table_insert(files, g_steal_pointer(&plain), g_bytes_new_take(data, size));
    return true;
}

// The contents of an element's `file` children, by name; NULL after reporting a fault.
static GHashTable *read_files(const Reading *reading, const QdXmlNode *parent)
{
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GError) error = NULL;
    for (const QdXmlNode *file = parent->children; file != NULL; file = file->next) {
        if (qd_xml_is(file, "file") && !read_file(reading, file, files, &error)) {
            qd_problems_error(reading->problems, file->line, "%s", error->message);
            return NULL;
        }
    }
    return g_steal_pointer(&files);
}

// Format 1 allowed hidden names. Such a file gets a plain one, and the level keeps its id.
static void unhide(QdLevel *level, QdKind kind, size_t index, const char *name)
{
    g_autofree char *plain = g_strdelimit(g_strdup(name + strspn(name, ".")), "/\\", '-');
    qd_level_ensure_id(level);
    qd_item_set_text(qd_level_edit(level, kind, index), &qd_prop_file, *plain != '\0' ? plain : "picture");
}

// A name that leads out of the pack finds nothing, and then the level is refused.
static void attach_files(const Reading *reading, QdLevel *level, const char *folder, GHashTable *files)
{
    QD_FOR_FILE_KINDS(kind) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdPicture *picture = qd_level_get(level, kind, i);
            const char *file = qd_item_text(&picture->item, &qd_prop_file);
            if (picture->picture != NULL || !qd_level_owns(level, &picture->item) || g_path_is_absolute(file))
                continue;
            g_autofree char *joined = g_strconcat(folder, "/", file, NULL);
            g_autofree char *inside = qd_project_plain_path(joined);
            g_autofree char *name = qd_path_rebase(joined, ".", ".");
            GBytes *bytes = inside != NULL ? g_hash_table_lookup(files, name) : NULL;
            if (bytes == NULL)
                continue;
            qd_picture_share_file(qd_level_edit(level, kind, i), bytes, NULL, reading->forms);
            if (!qd_bundle_check_name(name, NULL))
                unhide(level, kind, i, name);
        }
    }
    qd_level_budget_pictures(level);
    qd_level_record_columns(level, NULL);
    for (size_t i = 1; i < qd_level_count_rooms(level); i++)
        attach_files(reading, qd_level_edit_room(level, i), folder, files);
}

static const QdXmlNode *level_of(const QdXmlNode *entry, QdProblems *problems)
{
    const QdXmlNode *element = qd_xml_child(entry, "level");
    if (element == NULL)
        qd_problems_error(problems, entry->line, _("this entry of the pack has no `level`"));
    return element;
}

static bool add_level(QdPack *pack, const QdLevel *level, const QdXmlNode *element, QdProblems *problems)
{
    g_autoptr(GError) error = NULL;
    if (!qd_pack_admits(level, &error)) {
        qd_problems_error(problems, element->line, "%s", error->message);
        return false;
    }
    g_ptr_array_add(pack->levels, qd_level_copy(level));
    return true;
}

static bool read_loose_levels(const Reading *reading, const QdXmlNode *root)
{
    QdPack *pack = reading->pack;
    QdProblems *problems = reading->problems;
    for (const QdXmlNode *entry = root->children; entry != NULL; entry = entry->next) {
        if (!qd_xml_is(entry, "entry"))
            continue;
        const QdXmlNode *element = level_of(entry, problems);
        g_autoptr(QdLevel) level = element != NULL ? qd_level_from_element(element, NULL, problems) : NULL;
        g_autoptr(GHashTable) files = level != NULL ? read_files(reading, entry) : NULL;
        if (files == NULL)
            return false;
        attach_files(reading, level, ".", files);
        if (!add_level(pack, level, element, problems))
            return false;
    }
    return true;
}

static bool read_member(const Reading *reading, const QdXmlNode *node, GHashTable *files, GHashTable *ids)
{
    QdPack *pack = reading->pack;
    QdProblems *problems = reading->problems;
    const size_t index = pack->levels->len;
    const QdXmlNode *element = level_of(node, problems);
    if (element == NULL)
        return false;
    qd_project_read_entry(pack->project, index, element, ids, problems);
    QdEntry *entry = qd_level_edit(qd_project_edit_library(pack->project), QD_ENTRIES, index);
    g_autofree char *plain = qd_project_plain_path(qd_entry_file(entry));
    g_autofree char *quoted = qd_text_excerpt(qd_entry_file(entry));
    g_autoptr(GError) error = NULL;
    if (plain == NULL)
        qd_problems_error(problems, entry->item.line, _("the file name `%s` leads out of the pack"), quoted);
    else if (!qd_bundle_check_name(plain, &error))
        qd_problems_error(problems, entry->item.line, "%s", error->message);
    if (plain == NULL || error != NULL || entry->level == NULL)
        return false;
    g_autofree char *folder = qd_entry_folder(entry);
    attach_files(reading, entry->level, folder, files);
    return add_level(pack, entry->level, element, problems);
}

// The pack's entries hold the project's levels, in the same order.
static bool read_project(const Reading *reading, const QdXmlNode *root, size_t n_entries)
{
    QdPack *pack = reading->pack;
    QdProblems *problems = reading->problems;
    const QdXmlNode *element = qd_xml_child(root, "project");
    pack->project = qd_project_from_element(element, problems);
    g_autoptr(GHashTable) files = pack->project != NULL ? read_files(reading, root) : NULL;
    if (files == NULL)
        return false;
    if (n_entries != qd_project_length(pack->project)) {
        qd_problems_error(problems, element->line,
                          _("the pack must have one `entry` for each level of its project"));
        return false;
    }
    QdLevel *library = qd_project_edit_library(pack->project);
    if (qd_level_header(library)->id == NULL)
        qd_level_derive_id(library, pack->author, pack->title);
    attach_files(reading, library, ".", files);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const QdXmlNode *entry = root->children; entry != NULL; entry = entry->next) {
        if (qd_xml_is(entry, "entry") && !read_member(reading, entry, files, ids))
            return false;
    }
    return true;
}

static char *text_of(const QdXmlNode *root, const char *name)
{
    const QdXmlNode *element = qd_xml_child(root, name);
    return element != NULL ? qd_xml_text(element) : g_strdup("");
}

QdPack *qd_pack_parse(GBytes *bytes, QdProblems *problems)
{
    Census census = {0};
    g_autoptr(QdXml) xml = qd_xml_consume(g_bytes_ref(bytes), &(QdXmlGuard){admit, &census}, problems);
    if (xml == NULL)
        return NULL;
    const QdXmlNode *root = qd_xml_root(xml);
    if (!qd_xml_is(root, "pack")) {
        g_autofree char *quoted = qd_text_excerpt(root->text);
        qd_problems_error(problems, root->line,
                          _("this is not a level pack: it begins with `%s`, not `pack`"), quoted);
        return NULL;
    }
    const int32_t format = qd_format_check(root, QD_PACK_FORMAT, problems);
    if (format == 0)
        return NULL;
    g_autofree char *title = text_of(root, "title");
    g_autofree char *author = text_of(root, "author");
    g_autoptr(QdPack) pack = qd_pack_new(title, author);
    g_autoptr(GHashTable) forms = g_hash_table_new(NULL, NULL);
    const Reading reading = {pack, format, forms, problems};
    if (!(format > 1 && census.projects > 0 ? read_project(&reading, root, census.entries)
                                            : read_loose_levels(&reading, root)))
        return NULL;
    g_autoptr(GError) error = NULL;
    if (qd_pack_check_count(pack->levels->len, &error))
        return g_steal_pointer(&pack);
    qd_problems_error(problems, root->line, "%s", error->message);
    return NULL;
}
