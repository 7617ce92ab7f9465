#pragma once

#include "level/level.h"

/// The art that comes with a game, from data/themes/GAME/. Each part is read when it is first asked for, and
/// then kept for every thread.

enum {
    QD_MAX_DRAWN_FRAMES = 8
};

/// A tile of sheet 0.
typedef struct {
    const char *drawings[QD_MAX_DRAWN_FRAMES]; ///< Interned, one for each frame.
    uint32_t n_frames, milliseconds;
} QdGameTile;

uint32_t qd_game_count_tiles(const QdSchema *schema);

/// NULL past the last.
const QdGameTile *qd_game_tile(const QdSchema *schema, uint32_t number);

/// The first theme is the default. A game need have none.
size_t qd_game_count_themes(const QdSchema *schema);
const char *qd_game_theme_name(const QdSchema *schema, size_t index);

/// The index of the one whose name is the first `length` bytes of `name`, or -1.
ptrdiff_t qd_game_find_theme(const QdSchema *schema, const char *name, size_t length);

/// A small level that shows the theme off. It holds the theme and its rule sets, and its title is the
/// theme's.
const QdLevel *qd_game_theme_sample(const QdSchema *schema, size_t index);
