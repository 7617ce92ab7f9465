#include "base/file.h"
#include "level/level-xml.h"
#include "level/picture-files.h"
#include "level/project-files.h"
#include "level/standalone.h"

QdLevel *qd_level_load_element(const QdXmlNode *root, GFile *file, QdProblems *problems)
{
    if (qd_xml_is(root, "level") && qd_xml_attribute(root, qd_prop_project.name) != NULL) {
        QdLevel *member = NULL;
        if (qd_project_load_member(root, file, &member, problems))
            return member;
    }
    QdLevel *level = qd_level_from_element(root, NULL, problems);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (level != NULL && folder != NULL)
        qd_level_load_pictures(level, folder);
    return level;
}

static QdLevel *load(GFile *file, char **checksum, QdProblems *problems)
{
    GBytes *bytes = qd_file_read_or_report(file, problems);
    if (bytes != NULL && checksum != NULL)
        *checksum = qd_contents_checksum(bytes);
    g_autoptr(QdXml) xml = bytes != NULL ? qd_level_xml_consume(bytes, problems) : NULL;
    return xml != NULL ? qd_level_load_element(qd_xml_root(xml), file, problems) : NULL;
}

QdLevel *qd_level_load(GFile *file, QdProblems *problems)
{
    return load(file, NULL, problems);
}

QdLevel *qd_level_load_with_terrain(GFile *file, char **checksum, QdProblems *problems)
{
    g_autoptr(QdLevel) level = load(file, checksum, problems);
    g_autoptr(GError) error = NULL;
    if (level == NULL || qd_schema_require_terrain(qd_level_schema(level), &error))
        return g_steal_pointer(&level);
    qd_problems_error(problems, 0, "%s", error->message);
    return NULL;
}

static GBytes *write_in(QdLevel *level, QdOutput *output, const char *folder, GError **error)
{
    qd_level_place_pictures(level, output, folder);
    g_autoptr(GBytes) bytes = qd_level_serialise(level, error);
    return bytes != NULL && qd_output_commit(output, bytes, error) ? g_steal_pointer(&bytes) : NULL;
}

GBytes *qd_level_write(QdLevel *level, QdOutput *output, GError **error)
{
    return write_in(level, output, ".", error);
}

bool qd_level_save(const QdLevel *level, const char *path, QdProblems *notes, GError **error)
{
    const QdHeader *header = qd_level_header(level);
    const bool is_at_home = qd_path_is_same(header->path, path);
    g_autoptr(QdLevel) saved =
        header->path == NULL || is_at_home ? qd_level_copy(level) : qd_level_standalone(level, QD_KEEP_USED);
    g_autoptr(QdOutput) output = qd_output_new(path, notes);
    g_autofree char *folder = is_at_home ? g_path_get_dirname(header->path) : NULL;
    g_autofree char *inside = is_at_home ? qd_path_rebase(".", folder, header->root) : NULL;
    if (is_at_home)
        qd_output_set_folder(output, header->root);
    g_autoptr(GBytes) bytes = write_in(saved, output, is_at_home ? inside : ".", error);
    return bytes != NULL;
}

char *qd_level_file_stem(const char *title)
{
    enum {
        LONGEST = 120
    };
    GString *stem = g_string_new(NULL);
    for (const char *at = title; *at != '\0' && stem->len < LONGEST; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character) || character == '_')
            g_string_append_unichar(stem, character);
        else if (stem->len > 0 && stem->str[stem->len - 1] != '-')
            g_string_append_c(stem, '-');
    }
    if (stem->len > 0 && stem->str[stem->len - 1] == '-')
        g_string_truncate(stem, stem->len - 1);
    return g_string_free(stem->len > 0 ? stem : g_string_append(stem, "level"), FALSE);
}
