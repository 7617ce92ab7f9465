#include "cut-cells.h"

#include "base/hash.h"
#include "level-looks.h"

static const QdBlock *block_at(const QdLevel *level, const QdMosaic *mosaic, QdPoint sixteenths)
{
    const QdPoint inside = qd_rect_clamp(qd_rect_scale(mosaic->area, QD_SIXTEENTHS), sixteenths);
    return qd_level_get(level, QD_BLOCKS, qd_mosaic_block(mosaic, inside));
}

// The place just outside the middle of a side of a rectangle, or outside a corner.
static QdPoint outside(QdRect rect, QdPoint step)
{
    const int32_t across[] = {-1, rect.width / 2, rect.width};
    const int32_t down[] = {-1, rect.height / 2, rect.height};
    return (QdPoint){rect.x + across[step.x + 1], rect.y + down[step.y + 1]};
}

static uint32_t symbol_of_cut(const QdLevel *level, const QdMosaic *mosaic, QdPoint cell)
{
    for (int i = 0; i < QD_NEIGHBOURS; i++) {
        const QdPoint step = QD_NEIGHBOUR_STEPS[i];
        const QdPoint beside = qd_point_add(cell, step);
        if (!qd_rect_contains(mosaic->area, beside))
            continue;
        if (qd_mosaic_cell(mosaic, beside).is_patch)
            continue;
        const QdPoint there = outside(qd_rect_scale(qd_rect_of_cell(cell), QD_SIXTEENTHS), step);
        const QdBlock *block = block_at(level, mosaic, there);
        if (block->symbol != QD_EMPTY && block == block_at(level, mosaic, qd_point_sub(there, step)))
            return block->symbol;
    }
    return QD_EMPTY;
}

static void read_cells(QdRect area, uint32_t *symbols, const QdLevel *level, bool joins)
{
    g_autoptr(QdMosaic) mosaic =
        qd_mosaic_new(level, qd_rect_intersect(qd_rect_grow(area, 1), qd_level_bounds(level)));
    QD_FOR_CELLS(cell, area) {
        const QdMosaicCell piece = qd_mosaic_cell(mosaic, cell);
        if (piece.is_patch)
            *symbols++ = joins ? symbol_of_cut(level, mosaic, cell) : QD_EMPTY;
        else
            *symbols++ = ((const QdBlock *)qd_level_get(level, QD_BLOCKS, piece.index))->symbol;
    }
}

static void read_joined(QdRect area, uint32_t *symbols, const void *level)
{
    read_cells(area, symbols, level, true);
}

static void read_ground(QdRect area, uint32_t *symbols, const void *level)
{
    read_cells(area, symbols, level, false);
}

QdTerrainSource qd_cut_cells_source(const QdLevel *level)
{
    return (QdTerrainSource){read_joined, level, read_ground};
}

typedef struct {
    const QdScenery *scenery;
    const QdMosaic *mosaic;
    double alpha;
    GHashTable *looks; ///< By QdSurroundings.
} Job;

static guint hash_surroundings(const void *data)
{
    const QdSurroundings *at = data;
    uint64_t hash = at->block->symbol;
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        hash = qd_hash_add(hash, at->beside[i]->symbol);
    return (guint)hash;
}

static gboolean surroundings_equal(const void *a, const void *b)
{
    const QdSurroundings *ours = a;
    const QdSurroundings *theirs = b;
    return ours->block == theirs->block && memcmp(ours->beside, theirs->beside, sizeof ours->beside) == 0;
}

// A sheet's edge tiles may be clear in their outer halves, which is all that a sliver would get of them.
static bool is_pieced_from_sheet(const QdLook *look)
{
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
        if (look->sprites[i].sheet != NULL && look->sprites[i].quarter != QD_WHOLE_TILE)
            return true;
    }
    return false;
}

static bool is_sliver(const QdSurroundings *at, QdRect piece)
{
    const bool is_narrow = at->beside[QD_EAST] != at->block && at->beside[QD_WEST] != at->block;
    const bool is_low = at->beside[QD_NORTH] != at->block && at->beside[QD_SOUTH] != at->block;
    return (is_narrow && piece.width < QD_SIXTEENTHS) || (is_low && piece.height < QD_SIXTEENTHS);
}

static const QdLook *look_of(const Job *job, const QdSurroundings *at)
{
    QdLook *look = g_hash_table_lookup(job->looks, at);
    if (look == NULL) {
        look = g_new(QdLook, 1);
        *look = job->scenery->view.sees_through ? qd_renderer_of(at->level)->looks.block(at)
                                                : qd_block_dressed_look(at);
        g_hash_table_insert(job->looks, g_memdup2(at, sizeof *at), look);
    }
    return look;
}

static QdPoint pixel_of(const Job *job, int32_t x, int32_t y)
{
    return qd_camera_to_pixel(&job->scenery->camera,
                              (QdVector){(double)x / QD_SIXTEENTHS, (double)y / QD_SIXTEENTHS});
}

static void draw_piece(const Job *job, QdRect piece)
{
    const QdLevel *level = job->scenery->level;
    QdSurroundings at = {level, {0, 0}, block_at(level, job->mosaic, (QdPoint){piece.x, piece.y})};
    const QdPoint corner = pixel_of(job, piece.x, piece.y);
    const QdPoint size = qd_point_sub(pixel_of(job, piece.x + piece.width, piece.y + piece.height), corner);
    if (at.block->symbol == QD_EMPTY || size.x == 0 || size.y == 0)
        return;
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        at.beside[i] = block_at(level, job->mosaic, outside(piece, QD_NEIGHBOUR_STEPS[i]));
    if (is_sliver(&at, piece) && is_pieced_from_sheet(look_of(job, &at)))
        at = qd_surroundings_within(level, at.block);
    const double cell = job->scenery->camera.cell;
    qd_draw_push_transform(job->scenery->list,
                           (QdTransform){{corner.x, corner.y}, 0, {size.x / cell, size.y / cell}});
    qd_draw_look(job->scenery->list, look_of(job, &at), (QdPoint){0, 0}, (int32_t)cell, job->alpha);
    qd_draw_pop(job->scenery->list);
}

// A band is some rows of a cell that are alike, and a piece is a run of one block in a band.
static void draw_cell(const Job *job, QdPoint cell)
{
    const uint16_t *patch = qd_mosaic_patch(job->mosaic, qd_mosaic_cell(job->mosaic, cell));
    for (int32_t y = 0, bottom = 1; y < QD_SIXTEENTHS; y = bottom++) {
        const uint16_t *row = patch + (ptrdiff_t)y * QD_SIXTEENTHS;
        while (bottom < QD_SIXTEENTHS &&
               memcmp(row, patch + (ptrdiff_t)bottom * QD_SIXTEENTHS, QD_SIXTEENTHS * sizeof *row) == 0)
            bottom++;
        for (int32_t x = 0, end = 1; x < QD_SIXTEENTHS; x = end++) {
            while (end < QD_SIXTEENTHS && row[end] == row[x])
                end++;
            draw_piece(job,
                       (QdRect){cell.x * QD_SIXTEENTHS + x, cell.y * QD_SIXTEENTHS + y, end - x, bottom - y});
        }
    }
}

void qd_cut_cells_draw(const QdScenery *scenery, const QdMosaic *mosaic, double alpha)
{
    g_autoptr(GHashTable) looks =
        g_hash_table_new_full(hash_surroundings, surroundings_equal, g_free, g_free);
    const Job job = {scenery, mosaic, alpha, looks};
    QD_FOR_CELLS(cell, scenery->dressing->cells) {
        if (qd_mosaic_cell(mosaic, cell).is_patch)
            draw_cell(&job, cell);
    }
}
