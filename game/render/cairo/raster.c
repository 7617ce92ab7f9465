#include "raster.h"

#include "art.h"
#include "camera.h"
#include "renderers.h"

#include <gio/gio.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

#define LIVERY_BASE "#f2643f"
#define LIVERY_SHADE "#b8402a"

enum {
    CELL_UNITS = 64,
    /// Art with up to this many pixels to a cell is taken for pixel art, which is never blurred.
    FINEST_PIXEL_ART = 48,
};

typedef struct {
    QdSprite sprite;
    int32_t size;
    cairo_surface_t *surface;
    QdPoint offset;
    QdColour average;
    bool is_pixel_art;
} Raster;

static RsvgHandle *load_drawing(const QdSprite *sprite)
{
    g_autofree char *path = g_strconcat(QD_ART_FOLDER, sprite->name, ".svg", NULL);
    g_autoptr(GBytes) file =
        g_resource_lookup_data(qd_art_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    if (file == NULL)
        g_error("the drawing %s is not built in", path);
    g_autoptr(GString) svg = g_string_new(g_bytes_get_data(file, NULL));
    if (sprite->livery != 0) {
        g_autofree char *base = g_strdup_printf("#%06x", sprite->livery & 0xffffff);
        g_autofree char *shade =
            g_strdup_printf("#%06x", qd_colour_over(QD_INK, 80, sprite->livery) & 0xffffff);
        g_string_replace(svg, LIVERY_BASE, base, 0);
        g_string_replace(svg, LIVERY_SHADE, shade, 0);
    }
    return rsvg_handle_new_from_data((const uint8_t *)svg->str, svg->len, NULL);
}

// Makes the raster's surface for what covers `area` of the unturned cell, and a context that draws it turned.
static cairo_t *begin_raster(Raster *raster, QdRect area)
{
    const QdTurn turn = raster->sprite.turn;
    const QdRect turned = qd_turn_rect(turn, area, (QdRect){0, 0, raster->size, raster->size});
    raster->offset = (QdPoint){turned.x, turned.y};
    raster->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, turned.width, turned.height);
    cairo_t *cr = cairo_create(raster->surface);
    const QdPoint x_axis = qd_turn_offset(turn, (QdPoint){1, 0});
    const QdPoint y_axis = qd_turn_offset(turn, (QdPoint){0, 1});
    const double half = raster->size / 2.0;
    cairo_transform(
        cr, &(cairo_matrix_t){x_axis.x, x_axis.y, y_axis.x, y_axis.y, half - turned.x, half - turned.y});
    cairo_translate(cr, -half, -half);
    return cr;
}

static void render_drawing(Raster *raster)
{
    RsvgHandle *handle = load_drawing(&raster->sprite);
    RsvgRectangle box;
    rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, NULL, &box);
    const double scale = (double)raster->size / CELL_UNITS;
    box = (RsvgRectangle){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
    const QdPoint first = {(int32_t)floor(box.x), (int32_t)floor(box.y)};
    const QdPoint last = {(int32_t)ceil(box.x + box.width) - 1, (int32_t)ceil(box.y + box.height) - 1};
    const QdRect area = qd_rect_between(first, last);
    // Upright first: on a flipped or rotated context, librsvg 2.54 stops at the first element with an
    // opacity.
    g_autoptr(cairo_surface_t) upright =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    g_autoptr(cairo_t) plain = cairo_create(upright);
    rsvg_handle_render_document(
        handle, plain, &(RsvgRectangle){box.x - area.x, box.y - area.y, box.width, box.height}, NULL);
    g_object_unref(handle);
    g_autoptr(cairo_t) cr = begin_raster(raster, area);
    cairo_set_source_surface(cr, upright, area.x, area.y);
    cairo_paint(cr);
}

// Puts the tiles that a sprite takes side by side, without the sheet's spacing.
static cairo_surface_t *cut_tiles(const QdSprite *sprite, cairo_surface_t *sheet)
{
    const QdRect part = sprite->part;
    // No more than the sheet has, which bounds the memory.
    const QdRect span = {
        0, 0, CLAMP(sprite->span.x, 1, MAX(cairo_image_surface_get_width(sheet) / part.width, 1)),
        CLAMP(sprite->span.y, 1, MAX(cairo_image_surface_get_height(sheet) / part.height, 1))};
    cairo_surface_t *tiles =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, part.width * span.width, part.height * span.height);
    g_autoptr(cairo_t) cr = cairo_create(tiles);
    QD_FOR_CELLS(tile, span) {
        cairo_set_source_surface(cr, sheet, -part.x - tile.x * sprite->spacing,
                                 -part.y - tile.y * sprite->spacing);
        cairo_rectangle(cr, tile.x * part.width, tile.y * part.height, part.width, part.height);
        cairo_fill(cr);
    }
    return tiles;
}

static void render_image(Raster *raster, cairo_surface_t *image, QdRect area, double pixels_a_cell)
{
    const QdVector size = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    g_autoptr(cairo_t) cr = begin_raster(raster, area);
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.width / size.x, area.height / size.y);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    raster->is_pixel_art = raster->sprite.form != QD_PICTURE_SVG && pixels_a_cell <= FINEST_PIXEL_ART;
    const bool is_enlarged = raster->sprite.form != QD_PICTURE_SVG && area.width >= size.x;
    cairo_pattern_set_filter(cairo_get_source(cr),
                             raster->is_pixel_art || is_enlarged ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cr);
}

static QdRect stand_in_cell(const Raster *raster, double width, double height)
{
    const double scale = raster->size * (raster->sprite.fills ? 1 : raster->sprite.percent / 100.0) /
                         MAX(MAX(width, height), 1e-6);
    const QdPoint size = {MAX((int32_t)lround(width * scale), 1), MAX((int32_t)lround(height * scale), 1)};
    return (QdRect){(raster->size - size.x) / 2, raster->sprite.hangs ? 0 : raster->size - size.y, size.x,
                    size.y};
}

static cairo_surface_t *frame_of_pixels(const QdSprite *sprite)
{
    const QdPixels *pixels = g_bytes_get_data(sprite->sheet, NULL);
    return cairo_image_surface_create_for_data(
        (uint8_t *)(pixels->pixels + (size_t)sprite->part.y * qd_pixels_in_frame(pixels)),
        CAIRO_FORMAT_ARGB32, pixels->width, pixels->height, pixels->width * (int)sizeof *pixels->pixels);
}

static void render_file(Raster *raster, cairo_surface_t *file)
{
    const QdSprite *sprite = &raster->sprite;
    g_autoptr(cairo_surface_t) tiles =
        sprite->percent == 0 || sprite->form == QD_PICTURE_TILES ? cut_tiles(sprite, file) : NULL;
    cairo_surface_t *image = tiles != NULL ? tiles : file;
    const QdVector size = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    render_image(raster, image,
                 sprite->percent > 0 ? stand_in_cell(raster, size.x, size.y)
                                     : (QdRect){0, 0, raster->size, raster->size},
                 tiles != NULL ? sprite->part.width : MAX(size.x, size.y) * 100 / sprite->percent);
}

// A drawing may reach outside its cell, and its quarters reach as far.
static void keep_quarter(Raster *raster)
{
    const int32_t index = (int32_t)raster->sprite.quarter - QD_NORTH_WEST;
    const QdPoint middle = qd_point_sub((QdPoint){raster->size / 2, raster->size / 2}, raster->offset);
    const QdRect whole = {0, 0, cairo_image_surface_get_width(raster->surface),
                          cairo_image_surface_get_height(raster->surface)};
    cairo_surface_flush(raster->surface);
    QdColour *pixels = (QdColour *)cairo_image_surface_get_data(raster->surface);
    QD_FOR_CELLS(at, whole) {
        if ((at.x >= middle.x) + 2 * (at.y >= middle.y) != index)
            pixels[qd_rect_index(whole, at)] = 0;
    }
    cairo_surface_mark_dirty(raster->surface);
}

static uint32_t lightness(QdColour colour)
{
    return (qd_colour_channel(colour, 2) * 77 + qd_colour_channel(colour, 1) * 150 +
            qd_colour_channel(colour, 0) * 29) >>
           8;
}

static QdColour recolour(QdColour pixel, const QdSprite *sprite)
{
    // The dye stands for the lightness of a drawing's base colour: darker runs to black, lighter to white.
    enum {
        BASE_LIGHTNESS = 165
    };
    const uint32_t alpha = qd_colour_channel(pixel, 3);
    const uint32_t base = MAX(BASE_LIGHTNESS * alpha / 255, 1);
    const uint32_t light = lightness(pixel);
    QdColour result = alpha << 24;
    for (int i = 0; i < 3 && alpha > 0; i++) {
        uint32_t value = qd_colour_channel(pixel, i);
        if (sprite->dye != 0) {
            const uint32_t dye = qd_colour_channel(sprite->dye, i) * alpha / 255;
            value = light <= base ? dye * light / base
                                  : dye + (alpha - dye) * (light - base) / MAX(alpha - base, 1);
        }
        if (sprite->filter != 0)
            value = value * qd_colour_channel(sprite->filter, i) / 255;
        result |= MIN(value, alpha) << 8 * i;
    }
    return result;
}

// Darks get darker and lights lighter, so that outlines stand out from any ground.
static QdColour stretch_contrast(QdColour pixel)
{
    const int32_t alpha = (int32_t)qd_colour_channel(pixel, 3);
    const int32_t middle = alpha * 3 / 8;
    QdColour result = (QdColour)alpha << 24;
    for (int i = 0; i < 3; i++) {
        const int32_t value = middle + ((int32_t)qd_colour_channel(pixel, i) - middle) * 3 / 2;
        result |= (QdColour)CLAMP(value, 0, alpha) << 8 * i;
    }
    return result;
}

static void finish_pixels(Raster *raster, bool has_high_contrast)
{
    cairo_surface_flush(raster->surface);
    QdColour *pixels = (QdColour *)cairo_image_surface_get_data(raster->surface);
    const size_t count = (size_t)cairo_image_surface_get_width(raster->surface) *
                         (size_t)cairo_image_surface_get_height(raster->surface);
    for (size_t i = 0; (raster->sprite.dye != 0 || raster->sprite.filter != 0) && i < count; i++)
        pixels[i] = recolour(pixels[i], &raster->sprite);
    for (size_t i = 0; has_high_contrast && i < count; i++)
        pixels[i] = stretch_contrast(pixels[i]);
    cairo_surface_mark_dirty(raster->surface);
    for (int index = 0; raster->size == QD_AVERAGE_SIZE && count > 0 && index < 4; index++) {
        size_t sum = 0;
        for (size_t i = 0; i < count; i++)
            sum += qd_colour_channel(pixels[i], index);
        raster->average |= (QdColour)(sum / count) << 8 * index;
    }
}

// The clear margin is cut off, and an opaque picture is marked as such, which Cairo then copies without
// blending.
static void trim(Raster *raster)
{
    const QdRect whole = {0, 0, cairo_image_surface_get_width(raster->surface),
                          cairo_image_surface_get_height(raster->surface)};
    const QdColour *pixels = (const QdColour *)cairo_image_surface_get_data(raster->surface);
    QdPoint min = {whole.width, whole.height};
    QdPoint max = {0, 0};
    QdColour common = ~0U;
    QD_FOR_CELLS(at, whole) {
        const QdColour pixel = pixels[at.y * whole.width + at.x];
        common &= pixel;
        if (pixel != 0) {
            min = (QdPoint){MIN(min.x, at.x), MIN(min.y, at.y)};
            max = (QdPoint){MAX(max.x, at.x + 1), at.y + 1};
        }
    }
    if (max.x == 0)
        return;
    const int32_t width = max.x - min.x;
    cairo_surface_t *trimmed = cairo_image_surface_create(
        qd_colour_channel(common, 3) == 0xff ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, width,
        max.y - min.y);
    QdColour *kept = (QdColour *)cairo_image_surface_get_data(trimmed);
    for (int32_t y = min.y; kept != NULL && y < max.y; y++)
        memcpy(kept + (ptrdiff_t)(y - min.y) * width, pixels + (ptrdiff_t)y * whole.width + min.x,
               (size_t)width * sizeof *kept);
    cairo_surface_mark_dirty(trimmed);
    cairo_surface_destroy(raster->surface);
    raster->surface = trimmed;
    raster->offset = qd_point_add(raster->offset, min);
}

static QdRaster finish(Raster *raster)
{
    trim(raster);
    return (QdRaster){raster->surface, raster->offset, raster->average, raster->is_pixel_art};
}

QdRaster qd_raster_new(const QdSprite *sprite, cairo_surface_t *image, int32_t size, bool has_high_contrast)
{
    Raster raster = {*sprite, size};
    g_autoptr(cairo_surface_t) frame = sprite->form == QD_PICTURE_PIXELS ? frame_of_pixels(sprite) : NULL;
    image = frame != NULL ? frame : image;
    if (sprite->sheet != NULL && image == NULL)
        raster.sprite.name = "common/missing";
    if (image == NULL)
        render_drawing(&raster);
    else
        render_file(&raster, image);
    if (sprite->quarter != QD_WHOLE_TILE)
        keep_quarter(&raster);
    finish_pixels(&raster, has_high_contrast);
    return finish(&raster);
}

QdRaster qd_raster_tilt(const QdRaster *upright, double tilt)
{
    Raster raster = {0};
    const QdPoint half = {cairo_image_surface_get_width(upright->surface) / 2,
                          cairo_image_surface_get_height(upright->surface) / 2};
    const int32_t reach = (int32_t)hypot(half.x, half.y) + 2;
    raster.offset = (QdPoint){-reach, -reach};
    raster.surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * reach, 2 * reach);
    g_autoptr(cairo_t) cr = cairo_create(raster.surface);
    cairo_translate(cr, reach, reach);
    cairo_rotate(cr, tilt);
    cairo_set_source_surface(cr, upright->surface, -half.x, -half.y);
    cairo_paint(cr);
    cairo_surface_flush(raster.surface);
    return finish(&raster);
}
