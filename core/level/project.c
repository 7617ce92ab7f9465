#include "level/project.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/id.h"
#include "level/in-place.h"
#include "level/level-xml.h"
#include "level/link.h"
#include "level/prefab-limits.h"
#include "level/query.h"

enum {
    MAX_NAMED_LEVELS = 5
};

const QdProperty qd_prop_world = {.name = "world", .label = NC_("property", "World"), .type = QD_TYPE_TEXT};
const QdProperty qd_prop_map_x = {.name = "x", .min = -QD_FARTHEST, .max = QD_FARTHEST};
const QdProperty qd_prop_map_y = {.name = "y", .min = -QD_FARTHEST, .max = QD_FARTHEST};
const QdProperty qd_prop_unlock = {
    .name = "unlock",
    .label = NC_("property", "Unlocked by"),
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"nothing", NC_("choice", "Nothing")},
                                  {"previous", NC_("choice", "The level before")},
                                  {"stars", NC_("choice", "Stars")},
                                  {"gears", NC_("choice", "Gears")},
                                  {0}},
};
const QdProperty qd_prop_needs = {
    .name = "needs", .label = NC_("property", "How many"), .min = 1, .max = 100000, .default_value = 1};
const QdProperty qd_prop_last = {
    .name = "last", .label = NC_("property", "Ends the game"), .type = QD_TYPE_BOOL};
const QdProperty qd_prop_room = {
    .name = "room",
    .label = NC_("property", "Only a room"),
    .description = NC_("property", "Players come to it from another level, and do not see it on the map."),
    .type = QD_TYPE_BOOL};
const QdProperty qd_prop_door = {.name = "door", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_from = {.name = "from", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_to = {.name = "to", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_secret = {
    .name = "secret", .label = NC_("property", "Secret exit"), .type = QD_TYPE_BOOL};
const QdProperty qd_prop_secret_level = {
    .name = "secret", .label = NC_("property", "Secret level"), .type = QD_TYPE_BOOL};

struct QdProject {
    QdLevel *library;
};

QdProject *qd_project_new(const QdSchema *schema)
{
    return g_memdup2(&(QdProject){qd_level_new_library(schema)}, sizeof(QdProject));
}

QdProject *qd_project_copy(const QdProject *project)
{
    return g_memdup2(&(QdProject){qd_level_copy(project->library)}, sizeof(QdProject));
}

void qd_project_free(QdProject *project)
{
    if (project != NULL)
        qd_level_free(project->library);
    g_free(project);
}

void qd_project_assign(QdProject *project, const QdProject *source)
{
    qd_level_assign(project->library, source->library);
}

const QdLevel *qd_project_library(const QdProject *project)
{
    return project->library;
}

QdLevel *qd_project_edit_library(QdProject *project)
{
    return project->library;
}

size_t qd_project_length(const QdProject *project)
{
    return qd_level_count(project->library, QD_ENTRIES);
}

const QdEntry *qd_project_entry(const QdProject *project, size_t index)
{
    return qd_level_get(project->library, QD_ENTRIES, index);
}

const char *qd_entry_file(const QdEntry *entry)
{
    return qd_item_text(&entry->item, &qd_prop_file);
}

char *qd_entry_folder(const QdEntry *entry)
{
    return g_path_get_dirname(qd_entry_file(entry));
}

char *qd_entry_title(const QdEntry *entry)
{
    const char *title = entry->level != NULL ? qd_level_text(entry->level, QD_TEXT_TITLE) : NULL;
    if (title != NULL)
        return qd_text_excerpt(title);
    g_autofree char *name = g_path_get_basename(qd_entry_file(entry));
    if (g_str_has_suffix(name, QD_LEVEL_SUFFIX))
        name[strlen(name) - strlen(QD_LEVEL_SUFFIX)] = '\0';
    return qd_text_excerpt(name);
}

void qd_project_set_level(QdProject *project, size_t index, const QdLevel *level)
{
    QdLevel *copy = qd_level_copy(level);
    qd_level_leave_prefab(copy);
    QdEntry *entry = qd_level_edit(project->library, QD_ENTRIES, index);
    qd_level_free(entry->level);
    entry->level = copy;
}

static bool link_within_limits(QdLevel *level, const QdLevel *library, GError **error)
{
    bool is_linked = qd_level_link(level, library, error);
    for (size_t i = 0; is_linked && i < G_N_ELEMENTS(qd_shared_kinds); i++)
        is_linked = qd_level_check_count(level, qd_shared_kinds[i], error);
    return is_linked;
}

bool qd_project_relink(QdProject *project, GError **error)
{
    g_autoptr(GError) first = NULL;
    g_autoptr(GString) titles = g_string_new(NULL);
    size_t failures = 0;
    if (!qd_level_check_prefab_blocks(project->library, error))
        return false;
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdEntry *entry = qd_project_entry(project, i);
        if (entry->level == NULL)
            continue;
        g_autoptr(QdLevel) level = qd_level_copy(entry->level);
        g_autofree char *title = qd_entry_title(entry);
        if (link_within_limits(level, project->library, first == NULL ? &first : NULL)) {
            if (!qd_level_equal(level, entry->level))
                qd_project_set_level(project, i, level);
        } else if (failures++ <= MAX_NAMED_LEVELS) {
            g_string_append(titles, failures > 1 ? ", " : "");
            g_string_append_printf(titles, failures > MAX_NAMED_LEVELS ? "…" : _("“%s”"), title);
        }
    }
    // Translators: the titles of some levels, and then what is wrong there.
    return first == NULL ? qd_level_check_prefabs(project->library, NULL, error)
                         : qd_fail(error, _("in %s, %s"), titles->str, first->message);
}

static ptrdiff_t find_id(const QdProject *project, const char *id)
{
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdLevel *level = qd_project_entry(project, i)->level;
        if (level != NULL && g_strcmp0(qd_level_header(level)->id, id) == 0)
            return (ptrdiff_t)i;
    }
    return -1;
}

ptrdiff_t qd_project_find(const QdProject *project, const char *name)
{
    ptrdiff_t index = find_id(project, name);
    for (size_t i = 0; index < 0 && i < qd_project_length(project); i++) {
        if (strcmp(qd_entry_file(qd_project_entry(project, i)), name) == 0)
            index = (ptrdiff_t)i;
    }
    return index;
}

uint32_t qd_project_insert(QdProject *project, size_t index, const QdLevel *level, const char *file,
                           GError **error)
{
    const QdSchema *schema = qd_level_schema(project->library);
    g_autoptr(QdLevel) member = qd_level_copy(level);
    qd_level_leave_prefab(member);
    qd_level_ensure_id(member);
    if (find_id(project, qd_level_header(member)->id) >= 0)
        qd_level_derive_id(member, qd_level_header(member)->id, file);
    // The true name is put in when the project is written.
    qd_item_set_text(qd_level_edit(member, QD_HEADERS, 0), &qd_prop_project, QD_PROJECT_SUFFIX);
    if (qd_level_schema(level) != schema)
        g_set_error(error, QD_ERROR, QD_ERROR_INVALID, _("this level is for %s, but its project is for %s"),
                    qd_schema_label(qd_level_schema(level)), qd_schema_label(schema));
    else if (qd_project_length(project) == QD_MAX_PROJECT_LEVELS)
        g_set_error(error, QD_ERROR, QD_ERROR_LIMIT, _("the project has more levels than the limit of %zu"),
                    (size_t)QD_MAX_PROJECT_LEVELS);
    else if (link_within_limits(member, project->library, error)) {
        QdEntry *entry = qd_level_insert(project->library, index, qd_item_new(QD_ENTRIES));
        entry->level = g_steal_pointer(&member);
        qd_item_set_text(&entry->item, &qd_prop_file, file);
        return entry->item.key;
    }
    return 0;
}

static bool names_entry(const char *name, const QdEntry *entry)
{
    return strcmp(name, qd_entry_file(entry)) == 0 ||
           (entry->level != NULL && g_strcmp0(name, qd_level_header(entry->level)->id) == 0);
}

static bool touches(const QdItem *exit, const void *entry)
{
    return names_entry(qd_item_text(exit, &qd_prop_from), entry) ||
           names_entry(qd_item_text(exit, &qd_prop_to), entry);
}

void qd_project_remove(QdProject *project, size_t index)
{
    qd_level_remove_if(project->library, QD_EXITS, touches, qd_project_entry(project, index));
    qd_level_remove(project->library, QD_ENTRIES, index);
}

char *qd_project_free_file(const QdProject *project, const char *title, const char *folder)
{
    // Some file systems take two spellings for one name.
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    QD_FOR_ITEMS(QdEntry, entry, project->library, QD_ENTRIES)
        g_hash_table_add(taken, g_utf8_strdown(qd_entry_file(entry), -1));
    g_autofree char *lower = g_utf8_strdown(title, -1);
    g_autofree char *stem = qd_level_file_stem(lower);
    for (int number = 1;; number++) {
        g_autofree char *file = number == 1 ? g_strconcat("levels/", stem, QD_LEVEL_SUFFIX, NULL)
                                            : g_strdup_printf("levels/%s-%d" QD_LEVEL_SUFFIX, stem, number);
        g_autofree char *path = folder != NULL ? g_build_filename(folder, file, NULL) : NULL;
        if (!g_hash_table_contains(taken, file) && (path == NULL || !g_file_test(path, G_FILE_TEST_EXISTS)))
            return g_steal_pointer(&file);
    }
}

bool qd_entry_blame(const QdEntry *entry, GError **error)
{
    g_autofree char *file = qd_text_excerpt(qd_entry_file(entry));
    g_prefix_error(error, "%s: ", file);
    return false;
}
