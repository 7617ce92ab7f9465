#pragma once

#include "level/art-properties.h"
#include "level/level.h"

/// Changes to a theme's skins, lamps, layers and decorations. The theme is one from qd_theme_begin().

/// A picture's reference or, when that is NULL, a packed tile.
typedef struct {
    const char *picture;
    uint32_t tile;
} QdArtwork;

/// What a skin or a lamp is for. `property` is qd_prop_block, qd_prop_drawing, qd_prop_object or
/// qd_prop_tile.
typedef struct {
    const QdProperty *property;
    const char *name;
} QdThemeTarget;

/// The index among the theme's children of the skin or the lamp that names a target, or -1.
ptrdiff_t qd_theme_find_part(const QdItem *theme, QdKind kind, QdThemeTarget target);

/// The same for the one that is Nth of its kind.
ptrdiff_t qd_theme_nth_part(const QdItem *theme, QdKind kind, size_t n);

/// A skin that came with one of the game's themes stays under the new one, and shows again when that goes.
void qd_theme_set_skin(QdItem *theme, const QdSchema *game, QdThemeTarget target, QdArtwork art);
void qd_theme_remove_skin(QdItem *theme, QdThemeTarget target);

/// Whether the theme has a skin for the target that a designer gave it.
bool qd_theme_has_own_skin(const QdItem *theme, const QdSchema *game, QdThemeTarget target);

/// The first of the level's own layers that stands in for a block's picture, and so hides its skin; or NULL.
const QdItem *qd_level_layer_hiding(const QdLevel *level, const QdBlock *block);

/// Returns the lamp's place among the lamps. A target that has one already keeps it.
size_t qd_theme_add_lamp(QdItem *theme, QdThemeTarget target);

/// The first darkness in a theme with no lamp brings one for the hero, so that the level stays playable.
void qd_theme_set_darkness(QdItem *theme, const QdLevel *level, int64_t darkness);

/// The width and height of an artwork in its own pixels; 0 by 0 when only drawing it can tell.
QdPoint qd_artwork_size(const QdLevel *level, QdArtwork art);

/// Adds a layer in front of the others, and nearer than they are. Its artwork, whose proportions are
/// `shape`, is `rows` cells high, stands on the level's bottom edge and repeats across.
QdItem *qd_theme_add_backdrop(QdItem *theme, const char *name, QdArtwork art, QdPoint shape, int32_t rows);

/// Moves one of the level's layers into its theme, where it looks the same. Its own tiles become decorations.
void qd_theme_take_layer(QdItem *theme, QdLevel *level, size_t index);

/// The reverse, for one of the theme's children, so that it can be worked on in the canvas. It becomes the
/// level's lowest layer. False when the level has no room for it.
bool qd_theme_give_layer(QdItem *theme, QdLevel *level, size_t child);

/// The tiles that the palette offers first. Those that it has already are not added again.
void qd_theme_offer_tiles(QdItem *theme, const uint32_t *tiles, size_t count);
void qd_theme_withdraw_tile(QdItem *theme, size_t position);
