#include "base/grid.h"

#include <string.h>

// Three levels (grid, band, chunk), so that a write copies two short pointer lists and not one long one.
enum {
    CHUNK_SIDE = 16
};

typedef struct {
    gatomicrefcount refs;
    bool is_uniform; ///< It is as it was made, with one value in every cell.
    uint32_t cells[CHUNK_SIDE][CHUNK_SIDE];
} Chunk;

typedef struct {
    gatomicrefcount refs;
    bool is_uniform;
    Chunk *chunks[];
} Band;

struct QdGrid {
    gatomicrefcount refs;
    int32_t width, height;
    Band *bands[];
};

static size_t chunks_along(int32_t cells)
{
    return (size_t)(cells + CHUNK_SIDE - 1) / CHUNK_SIDE;
}

static size_t band_size(const QdGrid *grid)
{
    return sizeof(Band) + chunks_along(grid->width) * sizeof(Chunk *);
}

static size_t grid_size(int32_t height)
{
    return sizeof(QdGrid) + chunks_along(height) * sizeof(Band *);
}

static void chunk_unref(Chunk *chunk)
{
    if (g_atomic_ref_count_dec(&chunk->refs))
        g_free(chunk);
}

static void band_unref(const QdGrid *grid, Band *band)
{
    if (!g_atomic_ref_count_dec(&band->refs))
        return;
    for (size_t i = 0; i < chunks_along(grid->width); i++)
        chunk_unref(band->chunks[i]);
    g_free(band);
}

QdGrid *qd_grid_new(int32_t width, int32_t height, uint32_t fill)
{
    g_assert((width > 0 && height > 0) || (width == 0 && height == 0));
    QdGrid *grid = g_malloc(grid_size(height));
    g_atomic_ref_count_init(&grid->refs);
    grid->width = width;
    grid->height = height;
    if (height == 0)
        return grid;

    // Every band is the same band, and every chunk the same chunk, until something is written.
    Chunk *chunk = g_new(Chunk, 1);
    g_atomic_ref_count_init(&chunk->refs);
    chunk->is_uniform = true;
    for (int i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++)
        chunk->cells[i / CHUNK_SIDE][i % CHUNK_SIDE] = fill;
    Band *band = g_malloc(band_size(grid));
    g_atomic_ref_count_init(&band->refs);
    band->is_uniform = true;
    band->chunks[0] = chunk;
    for (size_t i = 1; i < chunks_along(width); i++) {
        g_atomic_ref_count_inc(&chunk->refs);
        band->chunks[i] = chunk;
    }
    grid->bands[0] = band;
    for (size_t i = 1; i < chunks_along(height); i++) {
        g_atomic_ref_count_inc(&band->refs);
        grid->bands[i] = band;
    }
    return grid;
}

QdGrid *qd_grid_ref(const QdGrid *grid)
{
    QdGrid *shared = (QdGrid *)grid;
    g_atomic_ref_count_inc(&shared->refs);
    return shared;
}

void qd_grid_unref(QdGrid *grid)
{
    if (grid == NULL || !g_atomic_ref_count_dec(&grid->refs))
        return;
    for (size_t i = 0; i < chunks_along(grid->height); i++)
        band_unref(grid, grid->bands[i]);
    g_free(grid);
}

QdRect qd_grid_bounds(const QdGrid *grid)
{
    return (QdRect){0, 0, grid->width, grid->height};
}

static const Chunk *chunk_at(const QdGrid *grid, QdPoint chunk)
{
    return grid->bands[chunk.y]->chunks[chunk.x];
}

uint32_t qd_grid_get(const QdGrid *grid, QdPoint cell)
{
    const uint32_t x = (uint32_t)cell.x;
    const uint32_t y = (uint32_t)cell.y;
    return grid->bands[y / CHUNK_SIDE]->chunks[x / CHUNK_SIDE]->cells[y % CHUNK_SIDE][x % CHUNK_SIDE];
}

static QdRect part_in_chunk(QdRect area, QdPoint chunk)
{
    return qd_rect_intersect(area, qd_rect_scale(qd_rect_of_cell(chunk), CHUNK_SIDE));
}

void qd_grid_read(const QdGrid *grid, QdRect area, uint32_t *cells)
{
    if (qd_rect_is_empty(area))
        return;
    const QdRect chunks = qd_rect_coarsen(area, CHUNK_SIDE);
    QD_FOR_CELLS(at, chunks) {
        const QdRect part = part_in_chunk(area, at);
        for (int32_t y = part.y; y < part.y + part.height; y++)
            memcpy(cells + qd_rect_index(area, (QdPoint){part.x, y}),
                   &chunk_at(grid, at)->cells[y % CHUNK_SIDE][part.x % CHUNK_SIDE],
                   (size_t)part.width * sizeof *cells);
    }
}

static bool is_blank(const Chunk *chunk, uint32_t blank)
{
    return chunk->is_uniform && chunk->cells[0][0] == blank;
}

static bool is_blank_band(const Band *band, uint32_t blank)
{
    return band->is_uniform && is_blank(band->chunks[0], blank);
}

bool qd_grid_seek(const QdGrid *grid, QdRect area, uint32_t blank, QdPoint *cell)
{
    for (int32_t x = cell->x, y = cell->y; area.width > 0 && y < area.y + area.height; x = area.x, y++) {
        const Band *band = grid->bands[y / CHUNK_SIDE];
        if (is_blank_band(band, blank)) {
            y |= CHUNK_SIDE - 1;
            continue;
        }
        for (; x < area.x + area.width; x++) {
            const Chunk *chunk = band->chunks[x / CHUNK_SIDE];
            if (chunk->cells[y % CHUNK_SIDE][x % CHUNK_SIDE] != blank) {
                *cell = (QdPoint){x, y};
                return true;
            }
            x |= chunk->is_uniform ? CHUNK_SIDE - 1 : 0;
        }
    }
    return false;
}

int32_t qd_grid_row_length(const QdGrid *grid, int32_t y, uint32_t blank)
{
    const Band *band = grid->bands[y / CHUNK_SIDE];
    for (int32_t x = is_blank_band(band, blank) ? -1 : grid->width - 1; x >= 0; x--) {
        const Chunk *chunk = band->chunks[x / CHUNK_SIDE];
        if (chunk->cells[y % CHUNK_SIDE][x % CHUNK_SIDE] != blank)
            return x + 1;
        x -= chunk->is_uniform ? x % CHUNK_SIDE : 0;
    }
    return 0;
}

static QdGrid *own_grid(QdGrid **slot)
{
    QdGrid *shared = *slot;
    if (g_atomic_ref_count_compare(&shared->refs, 1))
        return shared;
    QdGrid *grid = g_malloc(grid_size(shared->height));
    g_atomic_ref_count_init(&grid->refs);
    grid->width = shared->width;
    grid->height = shared->height;
    for (size_t i = 0; i < chunks_along(grid->height); i++) {
        grid->bands[i] = shared->bands[i];
        g_atomic_ref_count_inc(&grid->bands[i]->refs);
    }
    qd_grid_unref(shared);
    return *slot = grid;
}

static Band *own_band(QdGrid *grid, int32_t row)
{
    Band *shared = grid->bands[row];
    if (g_atomic_ref_count_compare(&shared->refs, 1))
        return shared;
    Band *band = g_malloc(band_size(grid));
    g_atomic_ref_count_init(&band->refs);
    for (size_t i = 0; i < chunks_along(grid->width); i++) {
        band->chunks[i] = shared->chunks[i];
        g_atomic_ref_count_inc(&band->chunks[i]->refs);
    }
    band_unref(grid, shared);
    return grid->bands[row] = band;
}

static Chunk *own_chunk(QdGrid **grid, QdPoint at)
{
    Band *band = own_band(own_grid(grid), at.y);
    band->is_uniform = false;
    Chunk *shared = band->chunks[at.x];
    if (g_atomic_ref_count_compare(&shared->refs, 1)) {
        shared->is_uniform = false;
        return shared;
    }
    Chunk *chunk = g_new(Chunk, 1);
    chunk->is_uniform = false;
    g_atomic_ref_count_init(&chunk->refs);
    memcpy(chunk->cells, shared->cells, sizeof chunk->cells);
    chunk_unref(shared);
    return band->chunks[at.x] = chunk;
}

void qd_grid_set(QdGrid **grid, QdPoint cell, uint32_t value)
{
    if (!qd_rect_contains(qd_grid_bounds(*grid), cell) || qd_grid_get(*grid, cell) == value)
        return;
    Chunk *chunk = own_chunk(grid, (QdPoint){cell.x / CHUNK_SIDE, cell.y / CHUNK_SIDE});
    chunk->cells[cell.y % CHUNK_SIDE][cell.x % CHUNK_SIDE] = value;
}

void qd_grid_write(QdGrid **grid, QdRect area, const uint32_t *cells)
{
    const QdRect chunks = qd_rect_is_empty(area) ? area : qd_rect_coarsen(area, CHUNK_SIDE);
    QD_FOR_CELLS(at, chunks) {
        const QdRect part = part_in_chunk(area, at);
        const size_t size = (size_t)part.width * sizeof *cells;
        Chunk *chunk = NULL;
        for (int32_t y = part.y; y < part.y + part.height; y++) {
            const uint32_t *row = cells + qd_rect_index(area, (QdPoint){part.x, y});
            if (chunk == NULL &&
                memcmp(&chunk_at(*grid, at)->cells[y % CHUNK_SIDE][part.x % CHUNK_SIDE], row, size) != 0)
                chunk = own_chunk(grid, at);
            if (chunk != NULL)
                memcpy(&chunk->cells[y % CHUNK_SIDE][part.x % CHUNK_SIDE], row, size);
        }
    }
}

void qd_grid_fill(QdGrid **grid, QdRect area, uint32_t value)
{
    area = qd_rect_intersect(area, qd_grid_bounds(*grid));
    if (qd_rect_is_empty(area))
        return;
    const QdRect chunks = qd_rect_coarsen(area, CHUNK_SIDE);
    QD_FOR_CELLS(at, chunks) {
        const QdRect part = part_in_chunk(area, at);
        Chunk *chunk = NULL;
        QD_FOR_CELLS(cell, part) {
            if (chunk == NULL && qd_grid_get(*grid, cell) != value)
                chunk = own_chunk(grid, at);
            if (chunk != NULL)
                chunk->cells[cell.y % CHUNK_SIDE][cell.x % CHUNK_SIDE] = value;
        }
    }
}

QdGrid *qd_grid_window(const QdGrid *grid, QdRect area, uint32_t fill)
{
    QdGrid *window = qd_grid_new(area.width, area.height, fill);
    const QdRect kept = qd_rect_intersect(area, qd_grid_bounds(grid));
    QD_FOR_FILLED(cell, grid, kept, fill)
        qd_grid_set(&window, (QdPoint){cell.x - area.x, cell.y - area.y}, qd_grid_get(grid, cell));
    return window;
}

QdRect qd_grid_difference(const QdGrid *a, const QdGrid *b)
{
    const QdRect bounds = qd_grid_bounds(a);
    if (!qd_rect_equal(bounds, qd_grid_bounds(b)))
        return qd_rect_union(bounds, qd_grid_bounds(b));
    QdRect changed = {0};
    for (int32_t y = 0; a != b && y < (int32_t)chunks_along(a->height); y++) {
        for (int32_t x = 0; a->bands[y] != b->bands[y] && x < (int32_t)chunks_along(a->width); x++) {
            const QdPoint at = {x, y};
            const Chunk *ours = chunk_at(a, at);
            if (ours == chunk_at(b, at) || (ours->is_uniform && is_blank(chunk_at(b, at), ours->cells[0][0])))
                continue;
            const QdRect part = part_in_chunk(bounds, at);
            QD_FOR_CELLS(cell, part) {
                if (!qd_rect_contains(changed, cell) && qd_grid_get(a, cell) != qd_grid_get(b, cell))
                    changed = qd_rect_union(changed, qd_rect_of_cell(cell));
            }
        }
    }
    return changed;
}
