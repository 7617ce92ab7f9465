#include "sim/journey.h"

#include "base/flags.h"
#include "base/i18n.h"
#include "level/rooms.h"
#include "sim/registry.h"

void qd_result_clear(QdResult *result)
{
    g_clear_pointer(&result->doors, g_strfreev);
}

QdResult qd_result_of_win(const QdLevel *level, const QdStatus *status)
{
    QdResult result = {true, status->stars, qd_game_of(level)->has_gears ? MAX(status->scores[0], 0) : 0};
    const QdLevel *room = qd_level_get_room(level, (size_t)status->room);
    const QdItem *door = status->door > 0 && (size_t)status->door <= qd_level_count(room, QD_OBJECTS)
                             ? qd_level_get(room, QD_OBJECTS, (size_t)status->door - 1)
                             : NULL;
    if (door != NULL && qd_item_has(door, &qd_prop_id))
        result.doors = g_strdupv((char *[]){(char *)qd_item_text(door, &qd_prop_id), NULL});
    return result;
}

static bool takes(const QdMap *map, const QdMapExit *exit, const QdResult *result)
{
    const QdGame *game = qd_game_of(qd_project_library(map->project));
    // A level that cannot be read must not bar the way.
    if (!result->is_cleared)
        return map->levels[exit->from].entry->level == NULL && !exit->is_secret;
    if (*exit->door != '\0')
        return result->doors != NULL && g_strv_contains((const char *const *)result->doors, exit->door);
    if (exit->is_secret && game->has_stars)
        return result->stars >= QD_MAX_STARS;
    return !exit->is_secret || !game->has_gears ||
           result->gears >= qd_item_number(exit->item, &qd_prop_needs);
}

bool qd_map_unlocks(const QdMap *map, size_t level, bool is_reached, int64_t stars, int64_t gears)
{
    const QdItem *entry = &map->levels[level].entry->item;
    switch ((QdUnlock)qd_item_number(entry, &qd_prop_unlock)) {
    case QD_UNLOCK_PREVIOUS:
        return is_reached || level == 0;
    case QD_UNLOCK_STARS:
        return stars >= qd_item_number(entry, &qd_prop_needs);
    case QD_UNLOCK_GEARS:
        return gears >= qd_item_number(entry, &qd_prop_needs);
    default:
        return true;
    }
}

QdJourney *qd_journey_new(const QdMap *map, const QdResult *best)
{
    QdJourney *journey = g_new(QdJourney, 1);
    *journey = (QdJourney){map, g_new0(QdAccess, map->n_levels + 1), qd_flags_new(map->n_exits)};
    g_autofree bool *is_reached = qd_flags_new(map->n_levels);
    for (size_t i = 0; i < map->n_exits; i++) {
        journey->is_taken[i] = takes(map, &map->exits[i], &best[map->exits[i].from]);
        is_reached[map->exits[i].to] |= journey->is_taken[i];
    }
    for (size_t i = 0; i < map->n_levels; i++) {
        journey->stars += best[i].stars;
        journey->gears += best[i].gears;
        journey->has_ending |= best[i].is_cleared && map->levels[i].is_last;
    }
    for (size_t i = 0; i < map->n_levels; i++) {
        const bool is_unlocked = qd_map_unlocks(map, i, is_reached[i], journey->stars, journey->gears);
        // What has been won stays open, whatever a newer version of the project asks.
        if (best[i].is_cleared)
            journey->access[i] = QD_ACCESS_OPEN;
        else if (is_reached[i] || !map->levels[i].is_secret)
            journey->access[i] = is_unlocked ? QD_ACCESS_OPEN : QD_ACCESS_LOCKED;
    }
    return journey;
}

void qd_journey_free(QdJourney *journey)
{
    if (journey == NULL)
        return;
    g_free(journey->access);
    g_free(journey->is_taken);
    g_free(journey);
}

bool qd_journey_shows_exit(const QdJourney *journey, size_t exit)
{
    const QdMapExit *way = &journey->map->exits[exit];
    return (journey->is_taken[exit] || !way->is_secret) && journey->access[way->from] != QD_ACCESS_HIDDEN &&
           journey->access[way->to] != QD_ACCESS_HIDDEN;
}

// The door that was used comes before a secret, and that before a plain exit.
static ptrdiff_t best_way(const QdJourney *journey, size_t level, const QdResult *win)
{
    ptrdiff_t next = -1;
    int best = -1;
    QD_FOR_EXITS(exit, journey->map, level)
    {
        const int rank = 2 * (*exit->door != '\0') + exit->is_secret;
        if (rank > best && journey->access[exit->to] == QD_ACCESS_OPEN && takes(journey->map, exit, win)) {
            next = (ptrdiff_t)exit->to;
            best = rank;
        }
    }
    return next;
}

ptrdiff_t qd_journey_next(const QdJourney *journey, size_t level, const QdResult *win)
{
    ptrdiff_t next = best_way(journey, level, win);
    for (size_t i = 0; next >= 0 && i < journey->map->n_levels; i++) {
        if (journey->map->levels[next].entry->level != NULL)
            return next;
        next = best_way(journey, (size_t)next, &(QdResult){0});
    }
    return -1;
}

static char *describe_way_in(const QdJourney *journey, size_t level)
{
    for (size_t i = 0; i < journey->map->n_exits; i++) {
        const QdMapExit *exit = &journey->map->exits[i];
        if (exit->to != level || !qd_journey_shows_exit(journey, i))
            continue;
        g_autofree char *title = qd_entry_title(journey->map->levels[exit->from].entry);
        return g_strdup_printf(*exit->door != '\0' ? _("Find the way from “%s”") : _("Win “%s” first"),
                               title);
    }
    return g_strdup(_("Find the way here"));
}

char *qd_journey_describe_lock(const QdJourney *journey, size_t level)
{
    const QdItem *entry = &journey->map->levels[level].entry->item;
    const int64_t needs = qd_item_number(entry, &qd_prop_needs);
    const int stars = (int)MAX(needs - journey->stars, 0);
    const int gears = (int)MAX(needs - journey->gears, 0);
    switch ((QdUnlock)qd_item_number(entry, &qd_prop_unlock)) {
    case QD_UNLOCK_STARS:
        return g_strdup_printf(qd_plural("Earn %d more star", "Earn %d more stars", stars), stars);
    case QD_UNLOCK_GEARS:
        return g_strdup_printf(qd_plural("Collect %d more gear", "Collect %d more gears", gears), gears);
    default:
        return describe_way_in(journey, level);
    }
}

char *qd_gears_text(int32_t gears, int32_t total)
{
    if (total < MAX(gears, 1))
        return g_strdup_printf(qd_plural("%d gear", "%d gears", gears), gears);
    return g_strdup_printf(qd_plural("%d of %d gear", "%d of %d gears", total), gears, total);
}
