#pragma once

#include "cairo/sprites.h"

/// Tiles of one size, each kept once, that end up as a sheet.
typedef struct QdTilePile QdTilePile;

QdTilePile *qd_tile_pile_new(QdPoint size);
void qd_tile_pile_free(QdTilePile *pile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdTilePile, qd_tile_pile_free)

/// Takes the tile whose corner is `at` in an image, and returns its number. Tiles of different `kind` are
/// kept apart.
uint32_t qd_tile_pile_add(QdTilePile *pile, cairo_surface_t *image, QdPoint at, uint32_t kind);
uint32_t qd_tile_pile_count(const QdTilePile *pile);

/// The bounds of what is not see-through in a part of an image.
QdRect qd_image_painted_bounds(cairo_surface_t *image, QdRect part);

/// A PNG of the tiles in rows, each less `trim` pixels all round.
GBytes *qd_tile_pile_to_png(const QdTilePile *pile, int32_t trim);
