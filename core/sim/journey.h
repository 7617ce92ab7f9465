#pragma once

#include "level/map.h"
#include "sim/game.h"

/// A player's way across a project's map: what is open, what is found, and what comes next.

/// What a player has done in a level, in one game or at best.
typedef struct {
    bool is_cleared;
    int32_t stars, gears;
    char **doors; ///< The ids of the objects by which it was won. It may be NULL.
} QdResult;

void qd_result_clear(QdResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdResult, qd_result_clear)

/// Such as "23 of 26 gears". `total` may be 0, or too low where a script makes gears.
char *qd_gears_text(int32_t gears, int32_t total);

/// Of a game that a person has won.
QdResult qd_result_of_win(const QdLevel *level, const QdStatus *status);

typedef enum {
    QD_ACCESS_HIDDEN,
    QD_ACCESS_LOCKED,
    QD_ACCESS_OPEN,
} QdAccess;

typedef struct {
    const QdMap *map;
    QdAccess *access; ///< For each level.
    bool *is_taken;   ///< For each exit.
    int64_t stars, gears;
    bool has_ending; ///< It has been earned.
} QdJourney;

/// `best` has a result for each level. The map must outlive the journey.
QdJourney *qd_journey_new(const QdMap *map, const QdResult *best);
void qd_journey_free(QdJourney *journey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdJourney, qd_journey_free)

bool qd_journey_shows_exit(const QdJourney *journey, size_t exit);

/// The open level that a win leads to, or -1. The journey must count that win.
ptrdiff_t qd_journey_next(const QdJourney *journey, size_t level, const QdResult *win);

/// What a locked level needs, as a sentence.
char *qd_journey_describe_lock(const QdJourney *journey, size_t level);

/// Whether a level's rule lets a player in. `is_reached` means that an exit to it has been taken.
bool qd_map_unlocks(const QdMap *map, size_t level, bool is_reached, int64_t stars, int64_t gears);
