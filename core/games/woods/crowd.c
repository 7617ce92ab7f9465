#include "games/woods/crowd.h"

#include "base/work.h"

enum {
    /// Enemies are filed by squares of this side, which keeps the index of a large level within the cache.
    SQUARE = 4 * QD_WOODS_CELL,
    MIN_SORTED = 256,
    SORT_TICKS = 32,
};

static QdRect squares_of(const QdWoodsState *state)
{
    return qd_rect_coarsen(state->terrain.open.bounds, SQUARE / QD_WOODS_CELL);
}

size_t qd_woods_crowd_size(const QdWoodsState *state)
{
    return qd_rect_area(squares_of(state));
}

static int32_t *head_of(const QdWoodsState *state, QdPoint at)
{
    return &state->crowd[qd_rect_index(squares_of(state), (QdPoint){at.x / SQUARE, at.y / SQUARE})];
}

void qd_woods_file_crowd(QdWoodsState *state)
{
    for (guint i = state->enemies->len; i-- > 0;) {
        QdEnemy *enemy = &g_array_index(state->enemies, QdEnemy, i);
        enemy->next_in_square = *head_of(state, enemy->at);
        *head_of(state, enemy->at) = (int32_t)i + 1;
    }
}

void qd_woods_unfile_crowd(QdWoodsState *state)
{
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies)
        *head_of(state, enemy->previous) = 0;
}

static int compare_enemies(const void *a, const void *b)
{
    return ((const QdEnemy *)a)->at.y - ((const QdEnemy *)b)->at.y;
}

static int compare_shots(const void *a, const void *b)
{
    return ((const QdShot *)a)->previous.y - ((const QdShot *)b)->previous.y;
}

// Those that are handled one after another then read the same rows of the grids, which stay in the cache. The
// sort is stable, so it is the same everywhere.
void qd_woods_sort_crowd(QdWoodsState *state)
{
    if (state->enemies->len >= MIN_SORTED && state->tick % SORT_TICKS == 0)
        g_array_sort(state->enemies, compare_enemies);
    if (state->shots->len >= MIN_SORTED && state->tick % SORT_TICKS == SORT_TICKS / 2)
        g_array_sort(state->shots, compare_shots);
}

size_t qd_woods_enemies_in(const QdWoodsState *state, QdRect area, QdEnemy **found, size_t max)
{
    const QdRect all = squares_of(state);
    const QdRect squares = qd_rect_intersect(qd_rect_coarsen(area, SQUARE), all);
    size_t count = 0;
    qd_work_add(4 + (int64_t)qd_rect_area(squares), 4);
    QD_FOR_CELLS(square, squares) {
        for (int32_t link = state->crowd[qd_rect_index(all, square)]; link != 0 && count < max;) {
            QdEnemy *enemy = &g_array_index(state->enemies, QdEnemy, link - 1);
            if (qd_rect_contains(area, enemy->at) && enemy->health > 0)
                found[count++] = enemy;
            link = enemy->next_in_square;
            qd_work_add(1, 6);
        }
    }
    return count;
}
