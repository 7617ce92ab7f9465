#include "sprites.h"

#include "art.h"
#include "base/hash.h"
#include "camera.h"

#include <gio/gio.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

#define ART_FOLDER "/app/quadrille/art/"
#define LIVERY_BASE "#f2643f"
#define LIVERY_SHADE "#b8402a"

enum {
    CELL_UNITS = 64,
    MOST_BYTES = 32 << 20,
    MOST_SHEETS = 64,
    AVERAGE_SIZE = 8,
};

typedef struct {
    QdSprite sprite;
    int32_t size;
    double tilt; ///< When it is not 0, `offset` is from the picture's centre.
    cairo_surface_t *surface;
    QdPoint offset; ///< A drawing may reach outside its cell.
    QdColour average;
} Raster;

struct QdSprites {
    GHashTable *rasters;
    size_t bytes;
    bool has_high_contrast;
    GHashTable *sheets; ///< A PNG file's GBytes to its surface, or to NULL.
};

void qd_set_colour(cairo_t *cr, QdColour colour, double alpha)
{
    cairo_set_source_rgba(cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, alpha);
}

QdColour qd_seat_colour(int32_t seat)
{
    static const uint32_t COLOURS[] = {0xf2643f, 0x3fa7e0, 0xffc94a, 0xb07be0,
                                       0x2fb58a, 0xf58fc0, 0xe9e6f2, 0x767ca8};
    return QD_RGB(COLOURS[(size_t)(seat - 1) % G_N_ELEMENTS(COLOURS)]);
}

static guint hash_raster(const void *data)
{
    const Raster *raster = data;
    const QdSprite *sprite = &raster->sprite;
    return (guint)qd_hash_mix((uintptr_t)sprite->name ^ (uintptr_t)sprite->sheet ^ sprite->filter ^
                              (uint64_t)raster->size << 48 ^ (uint64_t)sprite->turn << 60 ^
                              (uint64_t)sprite->part.x << 32 ^ (uint64_t)sprite->part.y << 16 ^
                              sprite->livery ^ sprite->dye);
}

static gboolean rasters_equal(const void *a, const void *b)
{
    const QdSprite *ours = &((const Raster *)a)->sprite;
    const QdSprite *theirs = &((const Raster *)b)->sprite;
    return ((const Raster *)a)->size == ((const Raster *)b)->size &&
           ((const Raster *)a)->tilt == ((const Raster *)b)->tilt && ours->name == theirs->name &&
           ours->sheet == theirs->sheet && qd_rect_equal(ours->part, theirs->part) &&
           ours->livery == theirs->livery && ours->dye == theirs->dye && ours->filter == theirs->filter &&
           ours->turn == theirs->turn && ours->percent == theirs->percent;
}

static void free_raster(void *raster)
{
    cairo_surface_destroy(((Raster *)raster)->surface);
    g_clear_pointer(&((Raster *)raster)->sprite.sheet, g_bytes_unref);
    g_free(raster);
}

QdSprites *qd_sprites_new(void)
{
    QdSprites *sprites = g_new0(QdSprites, 1);
    sprites->rasters = g_hash_table_new_full(hash_raster, rasters_equal, free_raster, NULL);
    sprites->sheets = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)g_bytes_unref,
                                            (GDestroyNotify)cairo_surface_destroy);
    return sprites;
}

void qd_sprites_free(QdSprites *sprites)
{
    g_hash_table_unref(sprites->rasters);
    g_hash_table_unref(sprites->sheets);
    g_free(sprites);
}

static cairo_surface_t *sheet_surface(QdSprites *sprites, GBytes *sheet)
{
    void *surface = NULL;
    if (g_hash_table_lookup_extended(sprites->sheets, sheet, NULL, &surface))
        return surface;
    if (g_hash_table_size(sprites->sheets) >= MOST_SHEETS)
        g_hash_table_remove_all(sprites->sheets);
    surface = qd_image_from_png(sheet);
    g_hash_table_insert(sprites->sheets, g_bytes_ref(sheet), surface);
    return surface;
}

QdRect qd_sprites_measure_sheet(QdSprites *sprites, GBytes *sheet)
{
    cairo_surface_t *surface = sheet != NULL ? sheet_surface(sprites, sheet) : NULL;
    if (surface == NULL)
        return (QdRect){0};
    return (QdRect){0, 0, cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
}

static RsvgHandle *load_drawing(const QdSprite *sprite)
{
    g_autofree char *path = g_strconcat(ART_FOLDER, sprite->name, ".svg", NULL);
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

static void render_sheet_part(QdSprites *sprites, Raster *raster)
{
    const QdRect part = raster->sprite.part;
    g_autoptr(cairo_t) cr = begin_raster(raster, (QdRect){0, 0, raster->size, raster->size});
    g_autoptr(cairo_surface_t) tile =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, part.width, part.height);
    g_autoptr(cairo_t) cut = cairo_create(tile);
    cairo_set_source_surface(cut, sheet_surface(sprites, raster->sprite.sheet), -part.x, -part.y);
    cairo_paint(cut);
    cairo_scale(cr, (double)raster->size / part.width, (double)raster->size / part.height);
    cairo_set_source_surface(cr, tile, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    // Pixel art stays crisp when it is enlarged.
    cairo_pattern_set_filter(cairo_get_source(cr),
                             raster->size >= part.width ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cr);
}

static QdRect stand_in_cell(const Raster *raster, double width, double height)
{
    const double scale = raster->size * raster->sprite.percent / 100.0 / MAX(MAX(width, height), 1e-6);
    const QdPoint size = {MAX((int32_t)lround(width * scale), 1), MAX((int32_t)lround(height * scale), 1)};
    return (QdRect){(raster->size - size.x) / 2, raster->size - size.y, size.x, size.y};
}

// With no base address, librsvg opens no other file.
static cairo_surface_t *render_own_drawing(const Raster *raster)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(raster->sprite.sheet, &size);
    RsvgHandle *handle = rsvg_handle_new_from_data(data, size, NULL);
    g_autoptr(GObject) owned = (GObject *)handle;
    RsvgRectangle box = {0};
    if (owned == NULL)
        return NULL;
    rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, NULL, &box);
    if (!(box.width > 0 && box.height > 0) &&
        !rsvg_handle_get_intrinsic_size_in_pixels(handle, &box.width, &box.height))
        box = (RsvgRectangle){0, 0, 1, 1};
    const QdRect area = stand_in_cell(raster, box.width, box.height);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    g_autoptr(cairo_t) cr = cairo_create(image);
    return rsvg_handle_render_document(handle, cr, &(RsvgRectangle){0, 0, area.width, area.height}, NULL)
               ? g_steal_pointer(&image)
               : NULL;
}

static cairo_surface_t *picture_image(QdSprites *sprites, const Raster *raster)
{
    const QdSprite *sprite = &raster->sprite;
    if (sprite->form == QD_PICTURE_SVG)
        return render_own_drawing(raster);
    if (sprite->form == QD_PICTURE_PNG)
        return cairo_surface_reference(sheet_surface(sprites, sprite->sheet));
    const QdPixels *pixels = g_bytes_get_data(sprite->sheet, NULL);
    return cairo_image_surface_create_for_data(
        (uint8_t *)(pixels->pixels + (size_t)sprite->part.y * qd_pixels_in_frame(pixels)),
        CAIRO_FORMAT_ARGB32, pixels->width, pixels->height, pixels->width * (int)sizeof *pixels->pixels);
}

static void render_picture(QdSprites *sprites, Raster *raster)
{
    g_autoptr(cairo_surface_t) image = picture_image(sprites, raster);
    if (image == NULL) {
        render_drawing(raster);
        return;
    }
    const QdVector size = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    const QdRect area = stand_in_cell(raster, size.x, size.y);
    g_autoptr(cairo_t) cr = begin_raster(raster, area);
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.width / size.x, area.height / size.y);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             area.width >= size.x ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cr);
}

QdSprite qd_sprite_with_picture(QdSprite sprite, const QdLevel *level, const char *reference)
{
    int32_t frame = 0;
    const QdPicture *picture = qd_level_picture(level, reference, &frame);
    sprite.name = "common/missing";
    if (qd_picture_is_built_in(reference) && qd_drawing_exists(reference))
        sprite.name = g_intern_string(reference);
    if (picture == NULL || picture->form < QD_PICTURE_PNG)
        return sprite;
    sprite.sheet = picture->picture;
    sprite.form = picture->form;
    sprite.part.y = frame;
    sprite.percent = (int32_t)qd_fixed_scale(qd_item_number(&picture->item, &qd_prop_size), 100);
    return sprite;
}

QdSprite qd_sprite_of_block(QdSprite usual, const QdLevel *level, const QdBlock *block)
{
    if (!qd_item_has(&block->item, &qd_prop_picture))
        return usual;
    const QdSprite plain = {.dye = qd_colour_option(qd_item_number(&block->item, &qd_prop_tint)),
                            .turn = usual.turn};
    return qd_sprite_with_picture(plain, level, qd_item_text(&block->item, &qd_prop_picture));
}

static uint32_t channel(QdColour colour, int index)
{
    return colour >> 8 * index & 0xff;
}

static uint32_t lightness(QdColour colour)
{
    return (channel(colour, 2) * 77 + channel(colour, 1) * 150 + channel(colour, 0) * 29) >> 8;
}

QdColour qd_colour_over(QdColour top, uint32_t opacity, QdColour bottom)
{
    const uint32_t showing = 255 - channel(top, 3) * opacity / 255;
    QdColour mixed = 0;
    for (int i = 0; i < 4; i++)
        mixed |= MIN((channel(top, i) * opacity + channel(bottom, i) * showing) / 255, 255) << 8 * i;
    return mixed;
}

static QdColour recolour(QdColour pixel, const QdSprite *sprite)
{
    // The dye stands for the lightness of a drawing's base colour: darker runs to black, lighter to white.
    enum {
        BASE_LIGHTNESS = 165
    };
    const uint32_t alpha = channel(pixel, 3);
    const uint32_t base = MAX(BASE_LIGHTNESS * alpha / 255, 1);
    const uint32_t light = lightness(pixel);
    QdColour result = alpha << 24;
    for (int i = 0; i < 3 && alpha > 0; i++) {
        uint32_t value = channel(pixel, i);
        if (sprite->dye != 0) {
            const uint32_t dye = channel(sprite->dye, i) * alpha / 255;
            value = light <= base ? dye * light / base
                                  : dye + (alpha - dye) * (light - base) / MAX(alpha - base, 1);
        }
        if (sprite->filter != 0)
            value = value * channel(sprite->filter, i) / 255;
        result |= MIN(value, alpha) << 8 * i;
    }
    return result;
}

// Darks get darker and lights lighter, so that outlines stand out from any ground.
static QdColour stretch_contrast(QdColour pixel)
{
    const int32_t alpha = (int32_t)channel(pixel, 3);
    const int32_t middle = alpha * 3 / 8;
    QdColour result = (QdColour)alpha << 24;
    for (int i = 0; i < 3; i++) {
        const int32_t value = middle + ((int32_t)channel(pixel, i) - middle) * 3 / 2;
        result |= (QdColour)CLAMP(value, 0, alpha) << 8 * i;
    }
    return result;
}

void qd_sprites_forget(QdSprites *sprites)
{
    g_hash_table_remove_all(sprites->rasters);
    sprites->bytes = 0;
}

void qd_sprites_set_high_contrast(QdSprites *sprites, bool is_high)
{
    sprites->has_high_contrast = is_high;
    qd_sprites_forget(sprites);
}

static void finish_pixels(const QdSprites *sprites, Raster *raster)
{
    cairo_surface_flush(raster->surface);
    QdColour *pixels = (QdColour *)cairo_image_surface_get_data(raster->surface);
    const size_t count = (size_t)cairo_image_surface_get_width(raster->surface) *
                         (size_t)cairo_image_surface_get_height(raster->surface);
    for (size_t i = 0; (raster->sprite.dye != 0 || raster->sprite.filter != 0) && i < count; i++)
        pixels[i] = recolour(pixels[i], &raster->sprite);
    for (size_t i = 0; sprites->has_high_contrast && i < count; i++)
        pixels[i] = stretch_contrast(pixels[i]);
    cairo_surface_mark_dirty(raster->surface);
    for (int index = 0; raster->size == AVERAGE_SIZE && count > 0 && index < 4; index++) {
        size_t sum = 0;
        for (size_t i = 0; i < count; i++)
            sum += channel(pixels[i], index);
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
    QdPoint least = {whole.width, whole.height};
    QdPoint most = {0, 0};
    QdColour common = ~0U;
    QD_FOR_CELLS(at, whole) {
        const QdColour pixel = pixels[at.y * whole.width + at.x];
        common &= pixel;
        if (pixel != 0) {
            least = (QdPoint){MIN(least.x, at.x), MIN(least.y, at.y)};
            most = (QdPoint){MAX(most.x, at.x + 1), at.y + 1};
        }
    }
    if (most.x == 0)
        return;
    const int32_t width = most.x - least.x;
    cairo_surface_t *trimmed = cairo_image_surface_create(
        channel(common, 3) == 0xff ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, width, most.y - least.y);
    QdColour *kept = (QdColour *)cairo_image_surface_get_data(trimmed);
    for (int32_t y = least.y; kept != NULL && y < most.y; y++)
        memcpy(kept + (ptrdiff_t)(y - least.y) * width, pixels + (ptrdiff_t)y * whole.width + least.x,
               (size_t)width * sizeof *kept);
    cairo_surface_mark_dirty(trimmed);
    cairo_surface_destroy(raster->surface);
    raster->surface = trimmed;
    raster->offset = qd_point_add(raster->offset, least);
}

static const Raster *keep_raster(QdSprites *sprites, Raster *raster)
{
    if (sprites->bytes > MOST_BYTES)
        qd_sprites_forget(sprites);
    if (raster->sprite.sheet != NULL)
        g_bytes_ref(raster->sprite.sheet);
    trim(raster);
    sprites->bytes += sizeof *raster + (size_t)cairo_image_surface_get_stride(raster->surface) *
                                           (size_t)cairo_image_surface_get_height(raster->surface);
    Raster *kept = g_memdup2(raster, sizeof *raster);
    g_hash_table_add(sprites->rasters, kept);
    return kept;
}

static const Raster *find_raster(QdSprites *sprites, const QdSprite *sprite, int32_t size)
{
    Raster raster = {.sprite = *sprite, .size = MAX(size, 1)};
    const Raster *found = g_hash_table_lookup(sprites->rasters, &raster);
    if (found != NULL)
        return found;
    if (sprite->sheet != NULL)
        (sprite->percent > 0 ? render_picture : render_sheet_part)(sprites, &raster);
    else
        render_drawing(&raster);
    finish_pixels(sprites, &raster);
    return keep_raster(sprites, &raster);
}

static const Raster *find_tilted(QdSprites *sprites, const QdSprite *sprite, int32_t size, double tilt)
{
    Raster raster = {.sprite = *sprite, .size = MAX(size, 1), .tilt = tilt};
    const Raster *found = g_hash_table_lookup(sprites->rasters, &raster);
    if (found != NULL)
        return found;
    cairo_surface_t *upright = find_raster(sprites, sprite, size)->surface;
    const QdPoint half = {cairo_image_surface_get_width(upright) / 2,
                          cairo_image_surface_get_height(upright) / 2};
    const int32_t reach = (int32_t)hypot(half.x, half.y) + 2;
    raster.offset = (QdPoint){-reach, -reach};
    raster.surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * reach, 2 * reach);
    g_autoptr(cairo_t) cr = cairo_create(raster.surface);
    cairo_translate(cr, reach, reach);
    cairo_rotate(cr, tilt);
    cairo_set_source_surface(cr, upright, -half.x, -half.y);
    cairo_paint(cr);
    cairo_surface_flush(raster.surface);
    return keep_raster(sprites, &raster);
}

static bool is_blank(const QdSprite *sprite)
{
    return sprite->name == NULL && sprite->sheet == NULL;
}

void qd_sprites_draw(QdSprites *sprites, cairo_t *cr, const QdSprite *sprite, QdPoint at, int32_t size,
                     double alpha)
{
    if (is_blank(sprite) || alpha <= 0)
        return;
    const Raster *raster = find_raster(sprites, sprite, size);
    cairo_set_source_surface(cr, raster->surface, at.x + raster->offset.x, at.y + raster->offset.y);
    // For a card that turns. Cairo's usual filter is several times slower when it shrinks.
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    if (alpha < 1)
        cairo_paint_with_alpha(cr, alpha);
    else
        cairo_paint(cr);
}

void qd_sprites_draw_tilted(QdSprites *sprites, cairo_t *cr, const QdSprite *sprite, QdPoint centre,
                            int32_t size, double tilt)
{
    g_return_if_fail(tilt != 0);
    const Raster *raster = find_tilted(sprites, sprite, size, tilt);
    cairo_set_source_surface(cr, raster->surface, centre.x + raster->offset.x, centre.y + raster->offset.y);
    cairo_paint(cr);
}

void qd_sprites_draw_look(QdSprites *sprites, cairo_t *cr, const QdLook *look, QdPoint at, int32_t size,
                          double alpha)
{
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
        const QdPoint shift = {look->shifts[i].x * size / QD_SHIFTS_A_CELL,
                               look->shifts[i].y * size / QD_SHIFTS_A_CELL};
        qd_sprites_draw(sprites, cr, &look->sprites[i], qd_point_add(at, shift), size, alpha);
    }
}

bool qd_sprites_covers(QdSprites *sprites, const QdSprite *sprite, int32_t size, QdPoint pixel)
{
    if (is_blank(sprite))
        return false;
    const Raster *raster = find_raster(sprites, sprite, size);
    const QdRect area = {raster->offset.x, raster->offset.y, cairo_image_surface_get_width(raster->surface),
                         cairo_image_surface_get_height(raster->surface)};
    return qd_rect_contains(area, pixel) && channel(((const QdColour *)cairo_image_surface_get_data(
                                                        raster->surface))[qd_rect_index(area, pixel)],
                                                    3) > 64;
}

QdColour qd_sprites_average(QdSprites *sprites, const QdLook *look, QdColour background)
{
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
        if (!is_blank(&look->sprites[i]))
            background = qd_colour_over(find_raster(sprites, &look->sprites[i], AVERAGE_SIZE)->average, 255,
                                        background);
    }
    return background;
}
