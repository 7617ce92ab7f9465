#include "sprites.h"

#include "base/hash.h"
#include "images/cache.h"
#include "raster.h"

enum {
    MAX_BYTES = 96 << 20,
    /// A larger sprite, such as a backdrop in a close view, is drawn at this size and enlarged.
    LARGEST_RASTER = 2048,
    /// A window waits this long for the decoder, so that ordinary pictures never show late, and then no more
    /// until it has had time to answer.
    WAIT_MICROSECONDS = 60000,
    WAIT_AGAIN_MICROSECONDS = 1000000,
    POLL_MILLISECONDS = 150,
};

typedef struct {
    QdSprite sprite;
    int32_t size;
    double tilt;
    QdRaster raster;
    bool is_pending; ///< Blank, until its file is decoded.
    GList link;
} Entry;

struct QdSprites {
    GHashTable *entries;
    GQueue by_use; ///< The least recently used first.
    size_t bytes;
    bool has_high_contrast;
    guint generation;

    void (*redraw)(void); ///< NULL when it waits for the decoder.
    int64_t deadline;
    guint poll, serial;
};

static guint hash_entry(const void *data)
{
    const Entry *entry = data;
    const QdSprite *sprite = &entry->sprite;
    return (guint)qd_hash_mix((uintptr_t)sprite->name ^ (uintptr_t)sprite->sheet ^ sprite->filter ^
                              (uint64_t)entry->size << 48 ^ (uint64_t)sprite->turn << 60 ^
                              (uint64_t)sprite->part.x << 32 ^ (uint64_t)sprite->part.y << 16 ^
                              sprite->livery ^ sprite->dye ^ (uint64_t)sprite->quarter << 44);
}

static gboolean entries_equal(const void *a, const void *b)
{
    const QdSprite *ours = &((const Entry *)a)->sprite;
    const QdSprite *theirs = &((const Entry *)b)->sprite;
    return ((const Entry *)a)->size == ((const Entry *)b)->size &&
           ((const Entry *)a)->tilt == ((const Entry *)b)->tilt && ours->name == theirs->name &&
           ours->sheet == theirs->sheet && qd_rect_equal(ours->part, theirs->part) &&
           ours->livery == theirs->livery && ours->dye == theirs->dye && ours->filter == theirs->filter &&
           ours->turn == theirs->turn && ours->percent == theirs->percent && ours->fills == theirs->fills &&
           ours->hangs == theirs->hangs && ours->quarter == theirs->quarter &&
           qd_point_equal(ours->span, theirs->span) && ours->spacing == theirs->spacing;
}

static size_t bytes_of(const Entry *entry)
{
    return sizeof *entry + (size_t)cairo_image_surface_get_stride(entry->raster.surface) *
                               (size_t)cairo_image_surface_get_height(entry->raster.surface);
}

static void evict(QdSprites *sprites, Entry *entry)
{
    g_hash_table_remove(sprites->entries, entry);
    g_queue_unlink(&sprites->by_use, &entry->link);
    sprites->bytes -= bytes_of(entry);
    cairo_surface_destroy(entry->raster.surface);
    g_clear_pointer(&entry->sprite.sheet, g_bytes_unref);
    g_free(entry);
}

QdSprites *qd_sprites_new(void)
{
    QdSprites *sprites = g_new0(QdSprites, 1);
    sprites->entries = g_hash_table_new(hash_entry, entries_equal);
    return sprites;
}

void qd_sprites_forget(QdSprites *sprites)
{
    while (sprites->by_use.head != NULL)
        evict(sprites, sprites->by_use.head->data);
}

void qd_sprites_free(QdSprites *sprites)
{
    qd_sprites_forget(sprites);
    g_clear_handle_id(&sprites->poll, g_source_remove);
    g_hash_table_unref(sprites->entries);
    g_free(sprites);
}

void qd_sprites_set_high_contrast(QdSprites *sprites, bool is_high)
{
    sprites->has_high_contrast = is_high;
    sprites->generation++;
    qd_sprites_forget(sprites);
}

void qd_sprites_never_wait(QdSprites *sprites, void (*redraw)(void))
{
    sprites->redraw = redraw;
}

guint qd_sprites_generation(const QdSprites *sprites)
{
    return sprites->generation;
}

static gboolean poll_decoder(void *data)
{
    QdSprites *sprites = data;
    if (qd_image_cache_serial() == sprites->serial)
        return G_SOURCE_CONTINUE;
    for (GList *link = sprites->by_use.head; link != NULL;) {
        Entry *entry = link->data;
        link = link->next;
        if (entry->is_pending)
            evict(sprites, entry);
    }
    sprites->poll = 0;
    sprites->generation++;
    sprites->redraw();
    return G_SOURCE_REMOVE;
}

// False when the file is not decoded yet.
static bool fetch_image(QdSprites *sprites, GBytes *file, QdPictureForm form, cairo_surface_t **image)
{
    if (sprites->redraw == NULL) {
        *image = qd_image_cache_get(file, form, &(QdDecodeReport){0});
        return true;
    }
    const int64_t now = g_get_monotonic_time();
    if (now > sprites->deadline + WAIT_AGAIN_MICROSECONDS)
        sprites->deadline = now + WAIT_MICROSECONDS;
    const guint serial = qd_image_cache_serial();
    if (qd_image_cache_request(file, form, sprites->deadline, image))
        return true;
    if (sprites->poll == 0) {
        sprites->serial = serial;
        sprites->poll = g_timeout_add(POLL_MILLISECONDS, poll_decoder, sprites);
    }
    return false;
}

static const Entry *recall(QdSprites *sprites, const Entry *wanted)
{
    Entry *entry = g_hash_table_lookup(sprites->entries, wanted);
    if (entry != NULL) {
        g_queue_unlink(&sprites->by_use, &entry->link);
        g_queue_push_tail_link(&sprites->by_use, &entry->link);
    }
    return entry;
}

static const Entry *keep(QdSprites *sprites, const Entry *made)
{
    while (sprites->bytes > MAX_BYTES)
        evict(sprites, sprites->by_use.head->data);
    Entry *entry = g_memdup2(made, sizeof *made);
    if (entry->sprite.sheet != NULL)
        g_bytes_ref(entry->sprite.sheet);
    entry->link = (GList){entry};
    g_queue_push_tail_link(&sprites->by_use, &entry->link);
    g_hash_table_add(sprites->entries, entry);
    sprites->bytes += bytes_of(entry);
    return entry;
}

static const Entry *find_upright(QdSprites *sprites, const QdSprite *sprite, int32_t size)
{
    Entry entry = {.sprite = *sprite, .size = MAX(size, 1)};
    const Entry *found = recall(sprites, &entry);
    if (found != NULL)
        return found;
    const bool has_file = sprite->sheet != NULL && sprite->form != QD_PICTURE_PIXELS;
    const QdPictureForm form = sprite->form == QD_PICTURE_SVG ? QD_PICTURE_SVG : QD_PICTURE_PNG;
    g_autoptr(cairo_surface_t) image = NULL;
    entry.is_pending = has_file && !fetch_image(sprites, sprite->sheet, form, &image);
    entry.raster = entry.is_pending ? (QdRaster){cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1)}
                                    : qd_raster_new(sprite, image, entry.size, sprites->has_high_contrast);
    return keep(sprites, &entry);
}

static const QdRaster *find_raster(QdSprites *sprites, const QdSprite *sprite, int32_t size)
{
    return &find_upright(sprites, sprite, size)->raster;
}

static const QdRaster *find_tilted(QdSprites *sprites, const QdSprite *sprite, int32_t size, double tilt)
{
    Entry entry = {.sprite = *sprite, .size = MAX(size, 1), .tilt = tilt};
    const Entry *found = recall(sprites, &entry);
    if (found != NULL)
        return &found->raster;
    const Entry *upright = find_upright(sprites, sprite, size);
    entry.raster = qd_raster_tilt(&upright->raster, tilt);
    entry.is_pending = upright->is_pending;
    return &keep(sprites, &entry)->raster;
}

void qd_sprites_draw(QdSprites *sprites, cairo_t *cr, const QdSprite *sprite, QdPoint at, int32_t size,
                     double alpha)
{
    if (qd_sprite_is_blank(sprite) || alpha <= 0)
        return;
    if (size > LARGEST_RASTER) {
        cairo_save(cr);
        cairo_translate(cr, at.x, at.y);
        cairo_scale(cr, (double)size / LARGEST_RASTER, (double)size / LARGEST_RASTER);
        qd_sprites_draw(sprites, cr, sprite, (QdPoint){0, 0}, LARGEST_RASTER, alpha);
        cairo_restore(cr);
        return;
    }
    const QdRaster *raster = find_raster(sprites, sprite, size);
    cairo_set_source_surface(cr, raster->surface, at.x + raster->offset.x, at.y + raster->offset.y);
    // For what is squeezed, such as a card that turns. Cairo's usual filter is several times slower when it
    // shrinks.
    cairo_pattern_set_filter(cairo_get_source(cr),
                             raster->is_pixel_art ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    if (alpha < 1)
        cairo_paint_with_alpha(cr, alpha);
    else
        cairo_paint(cr);
}

void qd_sprites_draw_tilted(QdSprites *sprites, cairo_t *cr, const QdSprite *sprite, QdPoint centre,
                            int32_t size, double tilt)
{
    g_return_if_fail(tilt != 0);
    const QdRaster *raster = find_tilted(sprites, sprite, size, tilt);
    cairo_set_source_surface(cr, raster->surface, centre.x + raster->offset.x, centre.y + raster->offset.y);
    cairo_paint(cr);
}

void qd_sprites_draw_look(QdSprites *sprites, cairo_t *cr, const QdLook *look, QdPoint at, int32_t size,
                          double alpha)
{
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++)
        qd_sprites_draw(sprites, cr, &look->sprites[i], qd_look_place(look, i, at, size), size, alpha);
}

static QdRect area_of(const QdRaster *raster)
{
    return (QdRect){raster->offset.x, raster->offset.y, cairo_image_surface_get_width(raster->surface),
                    cairo_image_surface_get_height(raster->surface)};
}

QdRect qd_sprites_extent(QdSprites *sprites, const QdLook *look, int32_t size)
{
    QdRect extent = {0};
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
        if (!qd_sprite_is_blank(&look->sprites[i]))
            extent =
                qd_rect_union(extent, qd_rect_shift(area_of(find_raster(sprites, &look->sprites[i], size)),
                                                    qd_look_place(look, i, (QdPoint){0, 0}, size)));
    }
    return extent;
}

bool qd_sprites_covers(QdSprites *sprites, const QdSprite *sprite, int32_t size, QdPoint pixel)
{
    if (qd_sprite_is_blank(sprite))
        return false;
    const QdRaster *raster = find_raster(sprites, sprite, size);
    const QdRect area = area_of(raster);
    return qd_rect_contains(area, pixel) &&
           qd_colour_channel(
               ((const QdColour *)cairo_image_surface_get_data(raster->surface))[qd_rect_index(area, pixel)],
               3) > 64;
}

QdColour qd_sprites_average(QdSprites *sprites, const QdLook *look, QdColour background)
{
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
        if (!qd_sprite_is_blank(&look->sprites[i]))
            background = qd_colour_over(find_raster(sprites, &look->sprites[i], QD_AVERAGE_SIZE)->average,
                                        255, background);
    }
    return background;
}
