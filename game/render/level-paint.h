#pragma once

#include "paper.h"
#include "renderers.h"

/// Draws levels with their game's renderer.

/// A block on its own, as a palette shows it. One with no picture shows its ground.
QdLook qd_block_look(const QdLevel *level, const QdBlock *block);

/// A cell of an art layer. A tile that cannot be found is a placeholder.
QdSprite qd_tile_sprite(const QdLevel *level, uint32_t cell);

/// How many tiles a sheet has, and how many of them lie side by side in its picture.
uint32_t qd_sheet_count_tiles(const QdLevel *level, uint32_t number, int32_t *columns);

/// The visible art layers of one depth, in some pixels of a view.
void qd_paint_art(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                  QdRect pixels, QdDepth depth);

void qd_paint_objects(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                      QdRect pixels);

/// All of a level, in some pixels of a view. Cells of a few pixels are drawn as their average colour.
void qd_paint_level(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                    QdRect pixels);

/// A picture of the whole level, or NULL when it would be too large. `scene` may be NULL for the level
/// itself.
cairo_surface_t *qd_picture_new(const QdLevel *level, double cell, QdScene *scene, double seconds,
                                GError **error);

/// The cell size of a picture that was given none.
double qd_picture_default_cell(const QdLevel *level);

/// The largest cell size at which the picture fits a square.
double qd_picture_fit_cell(const QdLevel *level, int32_t side);

bool qd_picture_save(cairo_surface_t *picture, const char *path, GError **error);
