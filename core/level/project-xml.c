#include "level/project-xml.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/prefab-limits.h"
#include "level/reader.h"
#include "level/writer.h"

static const QdWords SECTIONS = QD_WORDS("title", "author", "description", "ending", "settings", "scripts",
                                         "blocks", "sheets", "pictures", "worlds", "levels", "exits",
                                         "prefabs", "rulesets", "themes", "sounds", "translations");

static bool is_listed(const QdXmlNode *node, const char *section, const char *name)
{
    return qd_xml_is(node, name) && qd_xml_is(node->parent, section);
}

static bool check_counts(size_t levels, size_t exits, size_t worlds, GError **error)
{
    if (levels > QD_MAX_PROJECT_LEVELS)
        return qd_fail(error, _("the project has more levels than the limit of %zu"),
                       (size_t)QD_MAX_PROJECT_LEVELS);
    if (exits > QD_MAX_EXITS)
        return qd_fail(error, _("the project has more exits than the limit of %d"), QD_MAX_EXITS);
    return worlds <= QD_MAX_WORLDS ||
           qd_fail(error, _("the project has more worlds than the limit of %d"), QD_MAX_WORLDS);
}

bool qd_project_census_admit(const QdXmlNode *node, void *data, GError **error)
{
    QdProjectCensus *census = data;
    if (is_listed(node, "levels", "level"))
        census->levels++;
    else if (is_listed(node, "exits", "exit"))
        census->exits++;
    else if (is_listed(node, "worlds", "world"))
        census->worlds++;
    else if (!qd_xml_is(node->parent, "project") || !qd_words_match(SECTIONS, node) ||
             ++census->sections > QD_MAX_TEXTS)
        return qd_level_census_admit(node, &census->shared, error);
    return check_counts(census->levels, census->exits, census->worlds, error);
}

char *qd_project_plain_path(const char *file)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(file), "\\", '/');
    if (g_path_is_absolute(slashed))
        return NULL;
    // Under a folder that no stored text can name, so that a way out cannot lead back in.
    g_autofree char *path = g_canonicalize_filename(slashed, "/\1");
    return g_str_has_prefix(path, "/\1/") ? g_strdup(path + strlen("/\1/")) : NULL;
}

// One that leads out is left as it is, for the loader to name.
static void tidy_entries(QdReader *reader)
{
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < qd_level_count(reader->level, QD_ENTRIES); i++) {
        QdItem *entry = qd_level_edit(reader->level, QD_ENTRIES, i);
        char *file = qd_project_plain_path(qd_item_text(entry, &qd_prop_file));
        if (file == NULL)
            continue;
        qd_item_set_text(entry, &qd_prop_file, file);
        g_autofree char *quoted = qd_text_excerpt(file);
        if (!g_hash_table_add(lines, file))
            qd_problems_error(reader->problems, entry->line, _("`%s` is given twice; remove one"), quoted);
    }
}

QdProject *qd_project_from_element(const QdXmlNode *element, QdProblems *problems)
{
    QdReader reader = {.problems = problems, .sections = SECTIONS};
    if (!qd_xml_is(element, "project")) {
        g_autofree char *quoted = qd_text_excerpt(element->text);
        qd_problems_error(problems, element->line,
                          _("this is not a Quadrille project: it begins with `%s`, not `project`"), quoted);
        return NULL;
    }
    const QdSchema *schema = qd_reader_schema(&reader, element, QD_PROJECT_FORMAT);
    g_autoptr(GError) error = NULL;
    if (schema != NULL && !qd_schema_require_terrain(schema, &error))
        qd_reader_fail(&reader, element, error);
    if (schema == NULL || error != NULL)
        return NULL;
    static const QdKind LISTS[] = {QD_SHEETS, QD_PICTURES, QD_SOUNDS,  QD_RULESETS,
                                   QD_THEMES, QD_WORLDS,   QD_ENTRIES, QD_EXITS};
    const size_t earlier = qd_problems_count(problems, QD_SEVERITY_ERROR);
    g_autoptr(QdProject) project = qd_project_new(schema);
    reader.level = qd_project_edit_library(project);
    qd_reader_open_root(&reader, element);
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++)
        qd_reader_list(&reader, element, LISTS[i]);
    qd_reader_close_root(&reader, element);
    tidy_entries(&reader);
    int32_t line = element->line;
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) == earlier &&
        !qd_level_check_prefabs(reader.level, &line, &error))
        qd_problems_error(problems, line, "%s", error->message);
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) == earlier)
        return g_steal_pointer(&project);
    // A mistake in a script may be why a type is missing.
    if (qd_level_count(reader.level, QD_SCRIPTS) > 0)
        schema->declare(reader.level, NULL, problems, NULL);
    return NULL;
}

QdProject *qd_project_parse(GBytes *bytes, QdProblems *problems)
{
    QdProjectCensus census = {0};
    g_autoptr(QdXml) xml =
        qd_xml_consume(g_bytes_ref(bytes), &(QdXmlGuard){qd_project_census_admit, &census}, problems);
    return xml != NULL ? qd_project_from_element(qd_xml_root(xml), problems) : NULL;
}

bool qd_project_append_element(const QdProject *project, GString *out, int32_t depth, GError **error)
{
    const QdLevel *library = qd_project_library(project);
    for (int kind = 0; kind < QD_KINDS; kind++) {
        if (!qd_level_check_count(library, (QdKind)kind, error))
            return false;
    }
    if (!check_counts(qd_project_length(project), qd_level_count(library, QD_EXITS),
                      qd_level_count(library, QD_WORLDS), error))
        return false;
    QdWriter writer = {.level = library, .out = out, .depth = depth};
    qd_writer_project(&writer);
    return qd_file_size_check((QdFileSize){(int64_t)out->len, (int64_t)writer.n_unknown}, error);
}

GBytes *qd_project_serialise(const QdProject *project, GError **error)
{
    g_autoptr(GString) out = g_string_new(QD_XML_DECLARATION);
    return qd_project_append_element(project, out, 0, error) ? g_string_free_to_bytes(g_steal_pointer(&out))
                                                             : NULL;
}
