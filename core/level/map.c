#include "level/map.h"

#include "base/flags.h"
#include "level/rooms.h"

int32_t qd_world_default_tint(size_t index)
{
    static const int32_t TINTS[] = {0x5fb760, 0x4a9be8, 0xf2943f, 0xa873dc, 0xe8608c, 0x35b8b0, 0xd4b02c};
    return TINTS[index % G_N_ELEMENTS(TINTS)];
}

QdRect qd_world_area_round(QdRect level)
{
    return (QdRect){level.x - QD_WORLD_MARGIN, level.y - QD_WORLD_HEADING, level.width + 2 * QD_WORLD_MARGIN,
                    level.height + QD_WORLD_HEADING + QD_WORLD_MARGIN};
}

static void file_index(GHashTable *table, const char *name, size_t index)
{
    if (name != NULL && !g_hash_table_contains(table, name))
        g_hash_table_insert(table, (char *)name, GSIZE_TO_POINTER(index + 1));
}

static ptrdiff_t find_index(GHashTable *table, const char *name)
{
    return (ptrdiff_t)GPOINTER_TO_SIZE(g_hash_table_lookup(table, name)) - 1;
}

static void find_worlds(QdMap *map)
{
    const QdLevel *library = qd_project_library(map->project);
    g_autoptr(GHashTable) found = g_hash_table_new(g_str_hash, g_str_equal);
    map->worlds = g_new(QdMapWorld, map->n_levels + 1);
    for (size_t i = 0; i < map->n_levels; i++) {
        const char *name = qd_item_text(&map->levels[i].entry->item, &qd_prop_world);
        if (*name != '\0' && find_index(found, name) < 0) {
            map->worlds[map->n_worlds] = (QdMapWorld){name, qd_world_default_tint(map->n_worlds)};
            file_index(found, name, map->n_worlds++);
        }
        map->levels[i].world = find_index(found, name);
    }
    QD_FOR_ITEMS(QdItem, world, library, QD_WORLDS) {
        const ptrdiff_t index = find_index(found, qd_item_text(world, &qd_prop_name));
        if (index >= 0 && qd_item_number(world, &qd_prop_tint) != QD_NO_COLOUR)
            map->worlds[index].tint = (int32_t)qd_item_number(world, &qd_prop_tint);
    }
}

static GArray *drawn_exits(const QdMap *map)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < map->n_levels; i++) {
        if (map->levels[i].entry->level != NULL)
            file_index(names, qd_level_header(map->levels[i].entry->level)->id, i);
    }
    for (size_t i = 0; i < map->n_levels; i++)
        file_index(names, qd_entry_file(map->levels[i].entry), i);
    GArray *exits = g_array_sized_new(FALSE, FALSE, sizeof(QdMapExit), (guint)map->n_levels + 1);
    QD_FOR_ITEMS(QdItem, item, qd_project_library(map->project), QD_EXITS) {
        const ptrdiff_t from = find_index(names, qd_item_text(item, &qd_prop_from));
        const ptrdiff_t to = find_index(names, qd_item_text(item, &qd_prop_to));
        const QdMapExit exit = {(size_t)from, (size_t)to, item, qd_item_number(item, &qd_prop_secret) != 0,
                                qd_item_text(item, &qd_prop_door)};
        if (from >= 0 && to >= 0 && from != to)
            g_array_append_val(exits, exit);
    }
    return exits;
}

static bool is_marked_last(const QdMapLevel *level)
{
    return qd_item_number(&level->entry->item, &qd_prop_last) != 0;
}

// A level with no exit in plain sight leads on to the next that is no secret.
static void add_ways_on(QdMap *map, GArray *exits)
{
    g_autofree bool *has_exit = qd_flags_new(map->n_levels);
    for (guint i = 0; i < exits->len; i++)
        has_exit[g_array_index(exits, QdMapExit, i).from] |= !g_array_index(exits, QdMapExit, i).is_secret;
    bool is_any_marked = false;
    for (size_t i = 0; i < map->n_levels; i++)
        is_any_marked |= is_marked_last(&map->levels[i]);
    size_t next = map->n_levels;
    for (size_t i = map->n_levels; i-- > 0;) {
        QdMapLevel *level = &map->levels[i];
        level->is_last = is_any_marked ? is_marked_last(level)
                                       : next == map->n_levels && !level->is_secret && !has_exit[i];
        if (!has_exit[i] && !level->is_last && !level->is_room && next < map->n_levels)
            g_array_append_val(exits, ((QdMapExit){i, next, .door = ""}));
        next = level->is_secret ? next : i;
    }
}

static int compare_exits(const void *a, const void *b)
{
    return (int)((const QdMapExit *)a)->from - (int)((const QdMapExit *)b)->from;
}

static void find_exits(QdMap *map)
{
    GArray *exits = drawn_exits(map);
    map->is_arranged = exits->len > 0;
    add_ways_on(map, exits);
    g_array_sort(exits, compare_exits);
    map->n_exits = exits->len;
    map->exits = (QdMapExit *)g_array_free(exits, FALSE);
    for (size_t i = map->n_exits; i-- > 0;) {
        map->levels[map->exits[i].from].first_exit = i;
        map->levels[map->exits[i].from].n_exits++;
    }
}

QdMap *qd_map_new(const QdProject *project)
{
    QdMap *map = g_new0(QdMap, 1);
    map->project = qd_project_copy(project);
    map->n_levels = qd_project_length(project);
    map->levels = g_new0(QdMapLevel, map->n_levels + 1);
    for (size_t i = 0; i < map->n_levels; i++) {
        map->levels[i].entry = qd_project_entry(map->project, i);
        map->levels[i].is_room = qd_entry_is_room(map->levels[i].entry);
        map->levels[i].is_secret =
            map->levels[i].is_room || qd_item_number(&map->levels[i].entry->item, &qd_prop_secret_level) != 0;
    }
    find_worlds(map);
    find_exits(map);
    g_autofree QdPoint *places = qd_project_places(project);
    for (size_t i = 0; i < map->n_levels; i++) {
        QdMapLevel *level = &map->levels[i];
        map->is_arranged |= qd_item_has(&level->entry->item, &qd_prop_map_x);
        map->has_locks |= level->is_secret != level->is_room ||
                          qd_item_number(&level->entry->item, &qd_prop_unlock) != QD_UNLOCK_NOTHING;
        level->area = (QdRect){places[i].x, places[i].y, QD_CARD_WIDTH, QD_CARD_HEIGHT};
        if (level->world >= 0)
            map->worlds[level->world].area =
                qd_rect_union(map->worlds[level->world].area, qd_world_area_round(level->area));
    }
    return map;
}

void qd_map_free(QdMap *map)
{
    if (map == NULL)
        return;
    qd_project_free(map->project);
    g_free(map->levels);
    g_free(map->exits);
    g_free(map->worlds);
    g_free(map);
}

ptrdiff_t qd_map_level_at(const QdMap *map, QdPoint square)
{
    ptrdiff_t index = (ptrdiff_t)map->n_levels - 1;
    while (index >= 0 && !qd_rect_contains(map->levels[index].area, square))
        index--;
    return index;
}

ptrdiff_t qd_map_world_at(const QdMap *map, QdPoint square)
{
    ptrdiff_t index = (ptrdiff_t)map->n_worlds - 1;
    while (index >= 0 && !qd_rect_contains(map->worlds[index].area, square))
        index--;
    return index;
}
