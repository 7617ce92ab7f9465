#pragma once

#include "sim/game.h"

/// The games that a program has. Its main() hands them in once, before any thread starts, so that nothing
/// below the games names one.
void qd_games_install(const QdGame *const *games);

/// Those games, ending with NULL.
const QdGame *const *qd_games(void);

/// Those of them that have terrain, and so have levels to edit.
const QdGame *const *qd_games_with_terrain(void);

/// By name, in any letter case. The error suggests a name.
const QdGame *qd_game_find(const char *name, GError **error);

/// The game whose scripts' files end as this name does, in any letter case; or NULL.
const QdGame *qd_game_of_script(const char *file_name);

const QdGame *qd_game_of(const QdLevel *level);

/// A bit for each seat that a game on this level has.
uint32_t qd_game_seats(const QdLevel *level);

/// The same, with those that more players may take in a team.
uint32_t qd_game_open_seats(const QdLevel *level);

/// What the first generator makes from seed 1. An import takes its settings from this.
QdLevel *qd_game_default_level(const QdGame *game);

/// The same from its generator `blank`, if it has one.
QdLevel *qd_game_blank_level(const QdGame *game);
