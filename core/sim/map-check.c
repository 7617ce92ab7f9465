#include "sim/map-check.h"

#include "base/flags.h"
#include "base/i18n.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/rooms.h"
#include "sim/journey.h"
#include "sim/registry.h"

static void check_names(const QdProject *project, QdProblems *problems)
{
    const QdLevel *library = qd_project_library(project);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    QD_FOR_ITEMS(QdEntry, entry, library, QD_ENTRIES) {
        // An exit may name the id of a level that could not be read.
        if (entry->level == NULL)
            return;
        g_hash_table_add(names, (char *)qd_entry_file(entry));
        g_hash_table_add(names, (char *)qd_level_header(entry->level)->id);
    }
    QD_FOR_ITEMS(QdItem, exit, library, QD_EXITS) {
        const char *from = qd_item_text(exit, &qd_prop_from);
        const char *lost = g_hash_table_contains(names, from) ? qd_item_text(exit, &qd_prop_to) : from;
        g_autofree char *quoted = qd_text_excerpt(lost);
        if (!g_hash_table_contains(names, lost))
            qd_problems_warn(problems, exit->line, _("an exit names `%s`, but no level has that id or file"),
                             quoted);
    }
}

/// A player who wins all that opens, with every star. Scripts may give any number of gears.
typedef struct {
    const QdMap *map;
    const QdGame *game;
    bool *is_usable; ///< For each exit.
    bool *is_reached, *is_open;
    GArray *queue; ///< The open levels, as they opened.
    int64_t stars, gears;
} Walk;

// The ids of all that wins a level, in any of its rooms.
static GHashTable *list_doors(const Walk *walk, const QdLevel *level)
{
    GHashTable *doors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(QdLevel) whole = qd_level_with_rooms(level, walk->map->project);
    for (size_t i = 0; i < qd_level_count_rooms(whole) && walk->game->is_door != NULL; i++) {
        const QdLevel *room = qd_level_get_room(whole, i);
        QD_FOR_ITEMS(QdObject, object, room, QD_OBJECTS) {
            if (walk->game->is_door(room, object))
                g_hash_table_add(doors, g_strdup(qd_item_text(&object->item, &qd_prop_id)));
        }
    }
    return doors;
}

static void check_doors(Walk *walk, size_t index, QdProblems *problems)
{
    const QdEntry *entry = walk->map->levels[index].entry;
    g_autoptr(GHashTable) doors = NULL;
    QD_FOR_EXITS(exit, walk->map, index)
    {
        bool *is_usable = &walk->is_usable[exit - walk->map->exits];
        *is_usable = *exit->door == '\0' || entry->level == NULL;
        if (*is_usable)
            continue;
        doors = doors != NULL ? doors : list_doors(walk, entry->level);
        *is_usable = g_hash_table_contains(doors, exit->door);
        g_autofree char *title = qd_entry_title(entry);
        g_autofree char *quoted = qd_text_excerpt(exit->door);
        if (!*is_usable)
            qd_problems_warn(
                problems, exit->item->line,
                _("an exit of “%s” needs the door “%s”, but nothing of that name wins the level"), title,
                quoted);
    }
}

static void try_level(Walk *walk, size_t level)
{
    if (!walk->is_open[level] && (walk->is_reached[level] || !walk->map->levels[level].is_secret) &&
        qd_map_unlocks(walk->map, level, walk->is_reached[level], walk->stars, walk->gears)) {
        walk->is_open[level] = true;
        g_array_append_val(walk->queue, level);
    }
}

static int64_t needs_of(const QdMapLevel *level)
{
    return qd_item_number(&level->entry->item, &qd_prop_needs);
}

static int compare_needs(const void *a, const void *b)
{
    return (int)(needs_of(*(const QdMapLevel *const *)a) - needs_of(*(const QdMapLevel *const *)b));
}

static void walk_map(Walk *walk)
{
    const QdMap *map = walk->map;
    g_autoptr(GPtrArray) by_needs = g_ptr_array_new();
    for (size_t i = 0; i < map->n_levels; i++) {
        g_ptr_array_add(by_needs, &map->levels[i]);
        try_level(walk, i);
    }
    g_ptr_array_sort(by_needs, compare_needs);
    guint paid = 0;
    for (size_t done = 0; done < walk->queue->len; done++) {
        walk->stars += walk->game->has_stars ? QD_MAX_STARS : 0;
        walk->gears = walk->game->has_gears ? INT64_MAX : 0;
        const size_t won = g_array_index(walk->queue, size_t, done);
        QD_FOR_EXITS(exit, map, won)
        {
            walk->is_reached[exit->to] |= walk->is_usable[exit - map->exits];
            try_level(walk, exit->to);
        }
        for (; paid < by_needs->len && needs_of(by_needs->pdata[paid]) <= MAX(walk->stars, walk->gears);
             paid++)
            try_level(walk, (size_t)((const QdMapLevel *)by_needs->pdata[paid] - map->levels));
    }
}

static void explain(const Walk *walk, size_t level, QdProblems *problems)
{
    const QdItem *entry = &walk->map->levels[level].entry->item;
    const QdUnlock rule = (QdUnlock)qd_item_number(entry, &qd_prop_unlock);
    const char *game = qd_schema_label(walk->game->schema);
    g_autofree char *title = qd_entry_title(walk->map->levels[level].entry);
    if (rule == QD_UNLOCK_STARS && !walk->game->has_stars)
        qd_problems_warn(problems, entry->line, _("“%s” is unlocked by stars, but %s has none"), title, game);
    else if (rule == QD_UNLOCK_GEARS && !walk->game->has_gears)
        qd_problems_warn(problems, entry->line, _("“%s” is unlocked by gears, but %s has none"), title, game);
    else if (!qd_map_unlocks(walk->map, level, true, walk->stars, walk->gears))
        qd_problems_warn(problems, entry->line,
                         _("“%s” can never be unlocked: it needs more than the open levels can give"), title);
    else
        qd_problems_warn(problems, entry->line, _("“%s” can never be unlocked: no open level leads to it"),
                         title);
}

void qd_map_check(const QdMap *map, QdProblems *problems)
{
    const QdLevel *library = qd_project_library(map->project);
    check_names(map->project, problems);
    g_autofree bool *is_usable = qd_flags_new(map->n_exits);
    g_autofree bool *is_reached = qd_flags_new(map->n_levels);
    g_autofree bool *is_open = qd_flags_new(map->n_levels);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(size_t));
    Walk walk = {map, qd_game_of(library), is_usable, is_reached, is_open, queue};
    for (size_t i = 0; i < map->n_levels; i++)
        check_doors(&walk, i, problems);
    walk_map(&walk);
    bool has_last = false;
    for (size_t i = 0; i < map->n_levels; i++) {
        has_last |= map->levels[i].is_last;
        if (!is_open[i] && !map->levels[i].is_room)
            explain(&walk, i, problems);
    }
    const QdItem *header = &qd_level_header(library)->item;
    if (!has_last && qd_level_text(library, QD_TEXT_ENDING) != NULL)
        qd_problems_warn(problems, header->line, _("the project has an ending, but no level ends the game"));
    if (qd_item_has(header, &qd_prop_picture))
        qd_level_check_reference(library, qd_item_text(header, &qd_prop_picture), header->line, problems);
}
