#include "edit/map-edits.h"

#include "base/error.h"
#include "base/flags.h"
#include "base/i18n.h"
#include "edit/structure.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "level/references.h"

static QdPoint middle_of(QdRect area)
{
    return (QdPoint){area.x + area.width / 2, area.y + area.height / 2};
}

static bool is_deserted(const QdItem *world, const void *names)
{
    return !g_hash_table_contains((GHashTable *)names, qd_item_text(world, &qd_prop_name));
}

static void drop_deserted_worlds(QdLevel *library)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    QD_FOR_ITEMS(QdItem, entry, library, QD_ENTRIES)
        g_hash_table_add(names, (char *)qd_item_text(entry, &qd_prop_world));
    qd_level_remove_if(library, QD_WORLDS, is_deserted, names);
}

void qd_project_move_levels(QdProject *project, const bool *chosen, QdPoint offset)
{
    g_autoptr(QdMap) map = qd_map_new(project);
    QdLevel *library = qd_project_edit_library(project);
    g_autofree bool *is_moving = qd_flags_new(map->n_worlds);
    for (size_t i = 0; i < map->n_levels; i++) {
        if (chosen[i] && map->levels[i].world >= 0)
            is_moving[map->levels[i].world] = true;
    }
    for (size_t i = 0; i < map->n_levels; i++) {
        const QdMapLevel *level = &map->levels[i];
        if (!chosen[i] && qd_item_has(&level->entry->item, &qd_prop_map_x))
            continue;
        const QdRect area = chosen[i] ? qd_rect_shift(level->area, offset) : level->area;
        QdItem *entry = qd_level_edit(library, QD_ENTRIES, i);
        qd_item_set_number(entry, &qd_prop_map_x, area.x);
        qd_item_set_number(entry, &qd_prop_map_y, area.y);
        const ptrdiff_t world = chosen[i] ? qd_map_world_at(map, middle_of(area)) : -1;
        if (world >= 0 && !is_moving[world] &&
            !qd_rect_contains(map->worlds[world].area, middle_of(level->area)))
            qd_item_set_text(entry, &qd_prop_world, map->worlds[world].name);
    }
    drop_deserted_worlds(library);
}

static ptrdiff_t find_world(const QdLevel *library, const char *name)
{
    for (size_t i = 0; i < qd_level_count(library, QD_WORLDS); i++) {
        if (strcmp(qd_item_text(qd_level_get(library, QD_WORLDS, i), &qd_prop_name), name) == 0)
            return (ptrdiff_t)i;
    }
    return -1;
}

void qd_project_tint_world(QdProject *project, const char *name, int32_t tint)
{
    QdLevel *library = qd_project_edit_library(project);
    const ptrdiff_t index = find_world(library, name);
    QdItem *world = index >= 0 ? qd_level_edit(library, QD_WORLDS, (size_t)index)
                               : qd_level_append(library, qd_item_new(QD_WORLDS));
    qd_item_set_text(world, &qd_prop_name, name);
    qd_item_set_number(world, &qd_prop_tint, tint);
}

// That of a world which the chosen levels have all left, or else one that no world has.
static int32_t tint_for(const QdMap *before, const bool *chosen)
{
    g_autofree bool *is_kept = qd_flags_new(before->n_worlds);
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < before->n_levels; i++) {
        if (!chosen[i] && before->levels[i].world >= 0)
            is_kept[before->levels[i].world] = true;
    }
    for (size_t i = 0; i < before->n_worlds; i++) {
        if (!is_kept[i])
            return before->worlds[i].tint;
        g_hash_table_add(used, GINT_TO_POINTER(before->worlds[i].tint));
    }
    size_t index = 0;
    while (index < before->n_worlds &&
           g_hash_table_contains(used, GINT_TO_POINTER(qd_world_default_tint(index))))
        index++;
    return qd_world_default_tint(index);
}

bool qd_project_set_world(QdProject *project, const bool *chosen, const char *name, GError **error)
{
    g_autoptr(QdMap) before = qd_map_new(project);
    g_autofree char *stored = qd_text_storable(name);
    QdLevel *library = qd_project_edit_library(project);
    bool is_new = *stored != '\0';
    for (size_t i = 0; i < before->n_worlds; i++)
        is_new &= strcmp(before->worlds[i].name, stored) != 0;
    for (size_t i = 0; i < before->n_levels; i++) {
        if (chosen[i])
            qd_item_set_text(qd_level_edit(library, QD_ENTRIES, i), &qd_prop_world, stored);
    }
    if (is_new)
        qd_project_tint_world(project, stored, tint_for(before, chosen));
    drop_deserted_worlds(library);
    return qd_level_count(library, QD_WORLDS) <= QD_MAX_WORLDS ||
           qd_fail(error, _("the project has more worlds than the limit of %d"), QD_MAX_WORLDS);
}

// An id survives the renaming of a file.
static const char *name_of(const QdEntry *entry)
{
    const char *id = entry->level != NULL ? qd_level_header(entry->level)->id : NULL;
    return id != NULL ? id : qd_entry_file(entry);
}

uint32_t qd_project_add_exit(QdProject *project, size_t from, size_t to, GError **error)
{
    g_autoptr(QdMap) map = qd_map_new(project);
    QdLevel *library = qd_project_edit_library(project);
    QD_FOR_EXITS(exit, map, from)
    {
        if (exit->to == to && exit->item != NULL)
            return exit->item->key;
    }
    if (from == to) {
        g_set_error(error, QD_ERROR, QD_ERROR_INVALID, _("an exit must lead to another level"));
        return 0;
    }
    if (qd_level_count(library, QD_EXITS) >= QD_MAX_EXITS) {
        g_set_error(error, QD_ERROR, QD_ERROR_INVALID, _("the project has more exits than the limit of %d"),
                    QD_MAX_EXITS);
        return 0;
    }
    QdItem *exit = qd_level_append(library, qd_item_new(QD_EXITS));
    qd_item_set_text(exit, &qd_prop_from, name_of(map->levels[from].entry));
    qd_item_set_text(exit, &qd_prop_to, name_of(map->levels[to].entry));
    if (map->levels[to].is_secret && !map->levels[from].is_secret)
        qd_item_set_number(exit, &qd_prop_secret, true);
    return exit->key;
}

void qd_project_set_door(QdProject *project, uint32_t exit, uint32_t object)
{
    QdLevel *library = qd_project_edit_library(project);
    const ptrdiff_t position = qd_level_index_of(library, QD_EXITS, exit);
    if (position < 0)
        return;
    QdItem *item = qd_level_edit(library, QD_EXITS, (size_t)position);
    qd_item_unset(item, &qd_prop_door);
    const ptrdiff_t from = qd_project_find(project, qd_item_text(item, &qd_prop_from));
    const QdLevel *old = from >= 0 ? qd_project_entry(project, (size_t)from)->level : NULL;
    const ptrdiff_t index = old != NULL ? qd_level_index_of(old, QD_OBJECTS, object) : -1;
    if (index < 0)
        return;
    g_autoptr(QdLevel) level = qd_level_copy(old);
    qd_item_set_text(item, &qd_prop_door, qd_objects_ensure_id(level, (size_t)index));
    qd_project_set_level(project, (size_t)from, level);
}

// A mere mention counts, since keeping a picture does no harm.
static bool mentions(const QdLevel *level, const char *name)
{
    static const QdKind KINDS[] = {QD_BLOCKS, QD_SCRIPTS};
    g_autofree char *quoted = g_strconcat("\"", name, NULL);
    for (size_t i = 0; level != NULL && i < G_N_ELEMENTS(KINDS); i++) {
        QD_FOR_ITEMS(QdItem, item, level, KINDS[i]) {
            const char *text = qd_item_text(item, qd_item_references(item));
            if (g_str_has_prefix(text, name) || strstr(text, quoted) != NULL)
                return true;
        }
    }
    return level != NULL && qd_level_art_names(level, QD_PICTURES, name, true);
}

bool qd_project_set_title_picture(QdProject *project, const QdPicture *picture, GError **error)
{
    QdLevel *library = qd_project_edit_library(project);
    QdItem *header = qd_level_edit(library, QD_HEADERS, 0);
    const QdPicture *old = qd_level_picture(library, qd_item_text(header, &qd_prop_picture), NULL);
    bool is_kept = old == NULL;
    for (size_t i = 0; !is_kept && i < qd_project_length(project); i++)
        is_kept = mentions(qd_project_entry(project, i)->level, qd_item_text(&old->item, &qd_prop_name));
    if (!is_kept)
        qd_level_remove(library, QD_PICTURES, (size_t)qd_level_index_of(library, QD_PICTURES, old->item.key));
    qd_item_unset(header, &qd_prop_picture);
    if (picture != NULL) {
        QdItem *copy = qd_item_copy(&picture->item);
        g_autofree char *name = qd_level_free_picture_name(library, "title-picture");
        qd_item_set_text(copy, &qd_prop_name, name);
        qd_level_append(library, copy);
        qd_item_set_text(header, &qd_prop_picture, name);
    }
    qd_level_budget_pictures(library);
    return qd_level_check_count(library, QD_PICTURES, error) && qd_project_relink(project, error);
}
