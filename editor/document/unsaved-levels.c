#include "unsaved-levels.h"

#include "level/link.h"
#include "level/picture-files.h"
#include "level/project-save.h"
#include "level/standalone.h"

// Under one name for the project, so that two texts can be compared.
static GBytes *text_of(const QdEntry *entry)
{
    g_autoptr(QdLevel) named = qd_entry_level_naming(entry, QD_PROJECT_SUFFIX);
    return qd_level_serialise(named, NULL);
}

static bool holds(const QdProject *project, const QdEntry *entry, GBytes *text)
{
    const ptrdiff_t index = project != NULL ? qd_project_find(project, qd_entry_file(entry)) : -1;
    const QdEntry *other = index >= 0 ? qd_project_entry(project, (size_t)index) : NULL;
    g_autoptr(GBytes) its = other != NULL && other->level != NULL ? text_of(other) : NULL;
    return its != NULL && text != NULL && g_bytes_equal(its, text);
}

// They may not be on disk yet.
static void take_pictures(QdLevel *level, const QdLevel *model)
{
    QD_FOR_FILE_KINDS(kind) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdItem *item = qd_level_get(level, kind, i);
            const QdPicture *own =
                qd_level_owns(level, item) ? (const QdPicture *)qd_level_namesake(model, item) : NULL;
            if (own != NULL && own->picture != NULL)
                qd_picture_set_file(qd_level_edit(level, kind, i), g_bytes_ref(own->picture), own->origin);
        }
    }
    qd_level_budget_pictures(level);
}

// Through its text, which names what is shared: the items of a library that is read again have other keys.
static QdLevel *read_against(const QdLevel *library, const QdLevel *model, GBytes *text)
{
    g_autoptr(QdProblems) unheard = qd_problems_new();
    g_autoptr(QdXml) xml = text != NULL ? qd_level_xml_consume(g_bytes_ref(text), unheard) : NULL;
    QdLevel *level = xml != NULL ? qd_level_from_element(qd_xml_root(xml), library, unheard) : NULL;
    // It uses something that is no longer shared, so it keeps its own.
    if (level == NULL)
        return qd_level_standalone(model, QD_KEEP_USED);
    take_pictures(level, model);
    return level;
}

static bool carry(const QdEntry *entry, GBytes *text, QdProject *project, GError **error)
{
    g_autoptr(QdLevel) level = read_against(qd_project_library(project), entry->level, text);
    QdHeader *header = qd_level_edit(level, QD_HEADERS, 0);
    header->path = qd_level_header(entry->level)->path;
    header->root = qd_level_header(entry->level)->root;
    qd_item_set_text(&header->item, &qd_prop_project, QD_PROJECT_SUFFIX);
    const ptrdiff_t index = qd_project_find(project, qd_entry_file(entry));
    if (index < 0)
        return qd_project_insert(project, qd_project_length(project), level, qd_entry_file(entry), error) !=
               0;
    if (!qd_level_link(level, qd_project_library(project), error))
        return false;
    qd_project_set_level(project, (size_t)index, level);
    return true;
}

bool qd_unsaved_levels_carry(const QdProject *ours, const QdProjectFiles *old, GHashTable *changed,
                             QdProjectFiles *fresh, QdProject *project, GError **error)
{
    QD_FOR_ITEMS(QdEntry, entry, qd_project_library(ours), QD_ENTRIES) {
        const char *name = qd_entry_file(entry);
        if (entry->level == NULL || g_hash_table_contains(changed, name))
            continue;
        g_autoptr(GBytes) text = text_of(entry);
        const bool is_saved = !g_hash_table_contains(old->outdated, name) && holds(old->project, entry, text);
        if (is_saved || holds(project, entry, text))
            continue;
        if (!carry(entry, text, project, error))
            return qd_entry_blame(entry, error);
        g_hash_table_add(fresh->outdated, g_strdup(name));
        const char *checksum = g_hash_table_lookup(old->checksums, name);
        if (checksum != NULL && !g_hash_table_contains(fresh->checksums, name))
            g_hash_table_insert(fresh->checksums, g_strdup(name), g_strdup(checksum));
    }
    return true;
}
