#include "tile-pixels.h"

#include "art/animation.h"
#include "images/cache.h"
#include "level/art-properties.h"
#include "level/picture-files.h"
#include "sprites.h"

enum {
    /// The size at which a built-in drawing is judged.
    DRAWING_SIZE = 64
};

static QdSheetImage image_of(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    return (QdSheetImage){(const void *)cairo_image_surface_get_data(surface),
                          {cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)},
                          cairo_image_surface_get_stride(surface) / (int32_t)sizeof(uint32_t)};
}

static bool fills_cell(QdSprites *sprites, const QdSprite *sprite)
{
    const int32_t size = sprite->sheet != NULL ? MAX(sprite->part.width, sprite->part.height) : DRAWING_SIZE;
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    qd_sprites_draw(sprites, cr, sprite, (QdPoint){0, 0}, size, 1);
    const QdSheetImage image = image_of(surface);
    const QdRect pixels = {0, 0, size, size};
    QD_FOR_CELLS(pixel, pixels) {
        if (qd_colour_channel(image.pixels[pixel.y * image.stride + pixel.x], 3) != UINT8_MAX)
            return false;
    }
    return true;
}

bool qd_tile_is_opaque(const QdLevel *level, uint32_t tile)
{
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    const QdSprite first = qd_tile_sprite(level, tile);
    int64_t now = 0;
    for (int frame = 0; frame < QD_MAX_ANIMATION_FRAMES && now != QD_NEVER; frame++) {
        int64_t until = QD_NEVER;
        const QdSprite sprite = qd_sprite_at(first, level, now, &until);
        if (!fills_cell(sprites, &sprite))
            return false;
        now = until;
    }
    return true;
}

void qd_sheet_fit_layouts(const QdSheet *sheet, QdLayoutFit fits[QD_LAYOUTS])
{
    QdDecodeReport report;
    g_autoptr(cairo_surface_t) surface =
        qd_picture_is_drawable(sheet) ? qd_image_cache_get(sheet->picture, sheet->form, &report) : NULL;
    const QdSheetImage image = surface != NULL ? image_of(surface) : (QdSheetImage){0};
    qd_layouts_fit(sheet, &image, fits);
}
