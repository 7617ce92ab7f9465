#include "art-layers.h"

#include "art/bake.h"
#include "level/children.h"
#include "level/layer.h"
#include "light.h"

typedef struct {
    const QdLevel *level;
    const QdArtVisitor *visitor;
    QdCamera camera;
    QdRect pixels;
    QdDrawList *pending; ///< What is off the grid gathers here, until a layer of tiles comes over it.
    QdDepth depth;
    bool is_shown[QD_MAX_LAYERS];
} Job;

static void flush(Job *job)
{
    if (!qd_draw_list_is_empty(job->pending))
        job->visitor->image(job->pending, job->depth, job->visitor->data);
    qd_draw_list_free(job->pending);
    job->pending = qd_draw_list_new();
}

static void draw_off_grid(Job *job, const QdItem *item)
{
    const bool repeats = item->kind == QD_LAYERS && qd_layer_repeats(item);
    if (!repeats && qd_item_count_children(item) == 0)
        return;
    g_auto(QdScenery) scenery =
        qd_scenery_begin(job->pending, job->level, NULL, &job->camera, job->pixels, &(QdLevelView){0});
    qd_scenery_draw_layer(&scenery,
                          &(QdArtLayer){item, repeats ? ((const QdLayer *)item)->cells : NULL, .covers = ""});
}

static void add_tiles(Job *job, const QdLayer *layer, bool is_own)
{
    if (!is_own && qd_rect_is_empty(qd_layer_extent(&layer->item)->tiles))
        return;
    flush(job);
    job->visitor->tiles(layer, is_own, job->visitor->data);
}

// The level's own keep their order, with those that are out of play among them.
static void add_own_before(Job *job, const QdItem *end)
{
    const QdItem *const *layers = qd_level_items(job->level, QD_LAYERS);
    for (size_t i = 0; layers[i] != NULL && (i == 0 || layers[i - 1] != end); i++) {
        if (!job->is_shown[i] && qd_item_number(layers[i], &qd_prop_depth) == job->depth) {
            job->is_shown[i] = true;
            add_tiles(job, (const QdLayer *)layers[i], true);
        }
    }
}

static void add_layer(Job *job, const QdArtLayer *layer)
{
    g_autoptr(GPtrArray) planes =
        layer->laid != NULL ? qd_art_layer_bake(job->level, layer) : g_ptr_array_new();
    for (guint i = 0; i < planes->len; i++) {
        add_tiles(job, planes->pdata[i], false);
        draw_off_grid(job, planes->pdata[i]);
    }
    if (layer->cells != NULL)
        add_own_before(job, layer->item);
    draw_off_grid(job, layer->item);
}

void qd_visit_art_layers(const QdLevel *level, const QdDressing *dressing, int32_t cell,
                         const QdArtVisitor *visitor)
{
    const QdCamera camera = {.cell = cell};
    Job job = {level, visitor, camera, qd_camera_pixels(&camera, qd_level_bounds(level)), qd_draw_list_new()};
    QdScenery scenery = qd_scenery_begin(job.pending, level, NULL, &camera, job.pixels, &(QdLevelView){0});
    qd_scenery_draw_sky(&scenery);
    qd_scenery_end(&scenery);
    for (job.depth = QD_BEHIND; job.depth <= QD_IN_FRONT; job.depth++) {
        for (guint i = 0; dressing != NULL && i < dressing->layers->len; i++) {
            if (g_array_index(dressing->layers, QdArtLayer, i).depth == job.depth)
                add_layer(&job, &g_array_index(dressing->layers, QdArtLayer, i));
        }
        add_own_before(&job, NULL);
        if (job.depth == QD_IN_FRONT && dressing != NULL)
            qd_draw_level_light(job.pending, level, &camera, job.pixels, &(QdLevelView){0});
        flush(&job);
    }
    qd_draw_list_free(job.pending);
}
