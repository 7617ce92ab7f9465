#pragma once

#include "level/level.h"

/// Finds themes and rule sets by name: a level's own, else its project's, else its game's.

/// NULL when there is none of that name.
const QdItem *qd_level_find_theme(const QdLevel *level, const char *name);
const QdItem *qd_level_find_ruleset(const QdLevel *level, const char *name);

/// The one that the level has chosen, or else its game's default. NULL in a game with no themes.
const QdItem *qd_level_theme(const QdLevel *level);

/// The theme's `skin` for a block, or for the block that it is like; or NULL.
const QdItem *qd_theme_block_skin(const QdItem *theme, const QdBlock *block);

/// The empty block's, which is the floor under every cell; or NULL. `theme` may be NULL too.
const QdItem *qd_theme_floor_skin(const QdItem *theme, const QdLevel *level);

bool qd_theme_has_drawing_skins(const QdItem *theme);

/// The one for a built-in drawing, or NULL. `frame` gets the number that the rest of its name ends in, or -1.
const QdItem *qd_theme_drawing_skin(const QdItem *theme, const char *drawing, int32_t *frame);

/// Its `lamp` for a block or one like it, for an object's type, or for an unturned tile; or NULL.
const QdItem *qd_theme_block_lamp(const QdItem *theme, const QdBlock *block);
const QdItem *qd_theme_object_lamp(const QdItem *theme, const char *type);
const QdItem *qd_theme_tile_lamp(const QdItem *theme, uint32_t tile);
