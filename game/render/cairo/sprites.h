#pragma once

#include "images/image.h"
#include "sprite.h"

/// Rasterises each sprite once for each size, and evicts the least recently used.
typedef struct QdSprites QdSprites;

QdSprites *qd_sprites_new(void);
void qd_sprites_free(QdSprites *sprites);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSprites, qd_sprites_free)

/// Frees every raster.
void qd_sprites_forget(QdSprites *sprites);
void qd_sprites_set_high_contrast(QdSprites *sprites, bool is_high);

/// For a window. A sprite whose file is slow to decode is left blank, and `redraw` is called from the main
/// loop when it is ready.
void qd_sprites_never_wait(QdSprites *sprites, void (*redraw)(void));

/// Changes when whatever was drawn with these sprites, and kept, must be drawn again.
guint qd_sprites_generation(const QdSprites *sprites);

/// Draws in the cell of `size` pixels whose corner is `at`. Whole pixels keep it fast and free of seams.
void qd_sprites_draw(QdSprites *sprites, cairo_t *cr, const QdSprite *sprite, QdPoint at, int32_t size,
                     double alpha);
void qd_sprites_draw_look(QdSprites *sprites, cairo_t *cr, const QdLook *look, QdPoint at, int32_t size,
                          double alpha);

/// Draws about its centre, turned by `tilt` radians. The turned raster is kept, so this is for what lies
/// still.
void qd_sprites_draw_tilted(QdSprites *sprites, cairo_t *cr, const QdSprite *sprite, QdPoint centre,
                            int32_t size, double tilt);

/// Whether a sprite that is drawn at the origin covers a pixel.
bool qd_sprites_covers(QdSprites *sprites, const QdSprite *sprite, int32_t size, QdPoint pixel);

/// The box round what a look covers when it is drawn at the origin.
QdRect qd_sprites_extent(QdSprites *sprites, const QdLook *look, int32_t size);

/// The look as one pixel, premultiplied, over `background`.
QdColour qd_sprites_average(QdSprites *sprites, const QdLook *look, QdColour background);
