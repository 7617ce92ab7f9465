#pragma once

#include "base/geometry.h"

/// A rectangle of 32-bit cells. References share its memory, and a write copies only the chunk that it
/// touches, so a snapshot costs the same at any size. A shared grid may be read from any thread.
typedef struct QdGrid QdGrid;

/// Both sides are positive, or both are 0.
QdGrid *qd_grid_new(int32_t width, int32_t height, uint32_t fill);
QdGrid *qd_grid_ref(const QdGrid *grid);
void qd_grid_unref(QdGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdGrid, qd_grid_unref)

QdRect qd_grid_bounds(const QdGrid *grid);

/// The cell must lie inside the grid.
uint32_t qd_grid_get(const QdGrid *grid, QdPoint cell);

/// Copies an area inside the grid to `cells`, row by row.
void qd_grid_read(const QdGrid *grid, QdRect area, uint32_t *cells);

/// The writers replace `*grid` when it is shared, and ignore what lies outside it.
void qd_grid_set(QdGrid **grid, QdPoint cell, uint32_t value);
void qd_grid_fill(QdGrid **grid, QdRect area, uint32_t value);

/// The reverse of qd_grid_read(), for an area inside the grid. Chunks that would not change stay shared.
void qd_grid_write(QdGrid **grid, QdRect area, const uint32_t *cells);

/// A new grid that shows `area` of this one, with `fill` where the area reaches outside.
QdGrid *qd_grid_window(const QdGrid *grid, QdRect area, uint32_t fill);

/// The bounds of the cells that differ; empty when the grids are equal. Shared chunks are skipped.
QdRect qd_grid_difference(const QdGrid *a, const QdGrid *b);

/// Moves `*cell` on, row by row, to the next cell of `area` that does not hold `blank`; false past the last.
/// Parts that were made blank and never written cost nothing. The area must lie inside the grid.
bool qd_grid_seek(const QdGrid *grid, QdRect area, uint32_t blank, QdPoint *cell);

/// Like QD_FOR_CELLS, for only the cells that do not hold `blank`. The body may write to the grid.
#define QD_FOR_FILLED(cell, grid, area, blank)                                                               \
    for (QdPoint(cell) = {(area).x, (area).y}; qd_grid_seek(grid, area, blank, &(cell)); (cell).x++)

/// The width of a row without the cells at its end that hold `blank`.
int32_t qd_grid_row_length(const QdGrid *grid, int32_t y, uint32_t blank);
