#include "edit/rows.h"

GHashTable *qd_keys_new(void)
{
    return g_hash_table_new(NULL, NULL);
}

static bool is_chosen(const QdItem *item, const void *keys)
{
    return qd_keys_have((GHashTable *)keys, item);
}

static bool is_other(const QdItem *item, const void *keys)
{
    return !is_chosen(item, keys);
}

ptrdiff_t qd_rows_first(const QdLevel *level, QdKind kind, GHashTable *keys)
{
    const QdItem *const *items = qd_level_items(level, kind);
    for (ptrdiff_t i = 0; g_hash_table_size(keys) > 0 && items[i] != NULL; i++) {
        if (qd_keys_have(keys, items[i]))
            return i;
    }
    return -1;
}

// So that the copies can be seen.
static void put_beside(const QdLevel *level, const GPtrArray *obstacles)
{
    QdRect frame = {0};
    for (guint i = 0; i < obstacles->len; i++)
        frame = qd_rect_union(frame, ((const QdObstacle *)obstacles->pdata[i])->area);
    // A block that takes whole cells must go on doing so among finer obstacles.
    if (obstacles->len > 1)
        frame = qd_rect_scale(qd_rect_coarsen(frame, QD_SIXTEENTHS), QD_SIXTEENTHS);
    for (int turn = 0; turn < QD_DIRECTIONS; turn++) {
        const QdPoint step = qd_direction_step((QdDirection)((QD_EAST + turn) % QD_DIRECTIONS));
        const QdPoint offset = {step.x * frame.width, step.y * frame.height};
        if (!qd_rect_encloses(qd_rect_scale(qd_level_bounds(level), QD_SIXTEENTHS),
                              qd_rect_shift(frame, offset)))
            continue;
        for (guint i = 0; i < obstacles->len; i++) {
            QdObstacle *obstacle = obstacles->pdata[i];
            obstacle->area = qd_rect_shift(obstacle->area, offset);
        }
        return;
    }
}

GHashTable *qd_rows_duplicate(QdLevel *level, QdKind kind, GHashTable *keys)
{
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func(qd_item_unref);
    size_t end = 0;
    for (size_t i = 0; i < qd_level_count(level, kind); i++) {
        if (qd_keys_have(keys, qd_level_get(level, kind, i))) {
            g_ptr_array_add(copies, qd_item_copy(qd_level_get(level, kind, i)));
            end = i + 1;
        }
    }
    if (copies->len > qd_level_room(level, kind))
        return NULL;
    if (kind == QD_OBSTACLES)
        put_beside(level, copies);
    GHashTable *added = qd_keys_new();
    for (guint i = 0; i < copies->len; i++)
        qd_keys_add(added, qd_level_insert(level, end + i, qd_item_ref(copies->pdata[i])));
    return added;
}

// A run of rows moves by its neighbour's crossing to its other side.
void qd_rows_move(QdLevel *level, QdKind kind, GHashTable *keys, int step)
{
    const size_t count = qd_level_count(level, kind);
    for (size_t start = 0; start < count; start++) {
        size_t end = start;
        while (end < count && qd_keys_have(keys, qd_level_get(level, kind, end)))
            end++;
        if (end > start && step < 0 && start > 0)
            qd_level_reorder(level, kind, start - 1, end - 1);
        else if (end > start && step > 0 && end < count)
            qd_level_reorder(level, kind, end, start);
        start = end;
    }
}

void qd_rows_remove(QdLevel *level, QdKind kind, GHashTable *keys)
{
    qd_level_remove_if(level, kind, is_chosen, keys);
}

QdLevel *qd_rows_only(const QdLevel *level, QdKind kind, GHashTable *keys)
{
    QdLevel *copy = qd_level_copy(level);
    qd_level_remove_if(copy, kind, is_other, keys);
    return copy;
}
