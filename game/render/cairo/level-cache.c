#include "level-cache.h"

#include "art/animation.h"
#include "art/changes.h"
#include "art/dressing.h"
#include "level/changes.h"

enum {
    PATCH_SIDE = 256,
    /// Patches this far outside the view are kept for panning back.
    SPARE_PATCHES = 1,
    /// What an object too small for its cell may cover.
    SPILL_PIXELS = 4,
};

/// Patches are placed in the level's own pixels, so panning does not disturb them.
typedef struct {
    QdPoint place;
    cairo_surface_t *surface;
    QdRect stale;
    int64_t until; ///< When one of its animations next changes.
} Patch;

struct QdLevelCache {
    QdSprites *sprites;
    QdLevel *drawn;
    double cell;
    QdLevelView view;
    guint generation; ///< Of the sprites.
    GArray *patches;
};

static void clear_patch(void *patch)
{
    cairo_surface_destroy(((Patch *)patch)->surface);
}

QdLevelCache *qd_level_cache_new(QdSprites *sprites)
{
    QdLevelCache *cache = g_new0(QdLevelCache, 1);
    cache->sprites = sprites;
    cache->patches = g_array_new(FALSE, FALSE, sizeof(Patch));
    g_array_set_clear_func(cache->patches, clear_patch);
    return cache;
}

void qd_level_cache_free(QdLevelCache *cache)
{
    qd_level_free(cache->drawn);
    g_array_unref(cache->patches);
    g_free(cache);
}

const QdSprites *qd_level_cache_sprites(const QdLevelCache *cache)
{
    return cache->sprites;
}

static QdRect patch_pixels(QdPoint place)
{
    return qd_rect_scale(qd_rect_of_cell(place), PATCH_SIDE);
}

static void catch_up(QdLevelCache *cache, const QdLevel *level, double cell, const QdLevelView *view,
                     QdRect wanted)
{
    const bool went_back = view->milliseconds < cache->view.milliseconds;
    QdRect changed = {0};
    if (cache->drawn == NULL || cache->cell != cell || !qd_level_views_alike(&cache->view, view) ||
        cache->generation != qd_sprites_generation(cache->sprites) ||
        !qd_level_find_changes(cache->drawn, level, &changed))
        g_array_set_size(cache->patches, 0);
    else
        changed = qd_level_changed_art(cache->drawn, level, changed);
    qd_level_free(cache->drawn);
    cache->drawn = qd_level_copy(level);
    cache->cell = cell;
    cache->view = *view;
    cache->generation = qd_sprites_generation(cache->sprites);

    const QdRect stale =
        qd_rect_is_empty(changed)
            ? changed
            : qd_rect_grow(qd_camera_pixels(&(QdCamera){.cell = cell}, changed), SPILL_PIXELS);
    for (guint i = cache->patches->len; i-- > 0;) {
        Patch *patch = &g_array_index(cache->patches, Patch, i);
        patch->stale = qd_rect_union(patch->stale, qd_rect_intersect(stale, patch_pixels(patch->place)));
        if (patch->until != QD_NEVER && (went_back || view->milliseconds >= patch->until)) {
            patch->stale = patch_pixels(patch->place);
            patch->until = QD_NEVER;
        }
        if (!qd_rect_contains(qd_rect_grow(wanted, SPARE_PATCHES), patch->place))
            g_array_remove_index_fast(cache->patches, i);
    }
}

static Patch *find_patch(QdLevelCache *cache, QdPoint place)
{
    for (guint i = 0; i < cache->patches->len; i++) {
        if (qd_point_equal(g_array_index(cache->patches, Patch, i).place, place))
            return &g_array_index(cache->patches, Patch, i);
    }
    const Patch patch = {place, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PATCH_SIDE, PATCH_SIDE),
                         patch_pixels(place), QD_NEVER};
    g_array_append_val(cache->patches, patch);
    return &g_array_index(cache->patches, Patch, cache->patches->len - 1);
}

static void refresh(QdLevelCache *cache, Patch *patch)
{
    const QdCamera camera = {cache->cell, {-patch->place.x * PATCH_SIDE, -patch->place.y * PATCH_SIDE}};
    const QdRect pixels = qd_rect_shift(patch->stale, camera.origin);
    g_autoptr(cairo_t) cr = cairo_create(patch->surface);
    cairo_rectangle(cr, pixels.x, pixels.y, pixels.width, pixels.height);
    cairo_clip(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    const int64_t until =
        qd_paint_level_view(cr, cache->sprites, cache->drawn, &camera, pixels, &cache->view);
    patch->until = MIN(patch->until, until);
    patch->stale = (QdRect){0};
}

int64_t qd_level_cache_draw(QdLevelCache *cache, cairo_t *cr, const QdLevel *level, const QdCamera *camera,
                            QdRect shown, const QdLevelView *view, double opacity)
{
    g_return_val_if_fail(qd_rect_is_empty(view->window), QD_NEVER);
    const QdRect wanted =
        qd_rect_coarsen(qd_rect_shift(shown, (QdPoint){-camera->origin.x, -camera->origin.y}), PATCH_SIDE);
    catch_up(cache, level, camera->cell, view, wanted);
    // Objects left outside the level must show too, so that they can be dragged back in.
    QdRect occupied = qd_level_bounds(level);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        occupied = qd_rect_union(occupied, qd_rect_of_cell(object->cell));
    const QdRect pixels = qd_camera_pixels(&(QdCamera){.cell = camera->cell},
                                           qd_rect_grow(occupied, qd_level_picture_reach(level)));
    const QdRect places = qd_rect_intersect(wanted, qd_rect_coarsen(pixels, PATCH_SIDE));
    int64_t until = QD_NEVER;
    QD_FOR_CELLS(place, places) {
        Patch *patch = find_patch(cache, place);
        if (!qd_rect_is_empty(patch->stale))
            refresh(cache, patch);
        cairo_set_source_surface(cr, patch->surface, camera->origin.x + place.x * PATCH_SIDE,
                                 camera->origin.y + place.y * PATCH_SIDE);
        cairo_paint_with_alpha(cr, opacity);
        until = MIN(until, patch->until);
    }
    return until;
}
