#include "base/heap.h"

#include <stdbool.h>

GArray *qd_heap_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QdHeapItem));
}

static bool precedes(QdHeapItem a, QdHeapItem b)
{
    return a.cost < b.cost || (a.cost == b.cost && a.value < b.value);
}

void qd_heap_push(GArray *heap, QdHeapItem item)
{
    guint at = g_array_append_val(heap, item)->len - 1;
    QdHeapItem *items = (QdHeapItem *)heap->data;
    for (; at > 0 && precedes(item, items[(at - 1) / 2]); at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = item;
}

QdHeapItem qd_heap_pop(GArray *heap)
{
    QdHeapItem *items = (QdHeapItem *)heap->data;
    const guint count = heap->len - 1;
    const QdHeapItem first = items[0];
    const QdHeapItem last = items[count];
    guint at = 0;
    for (guint child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && precedes(items[child + 1], items[child]);
        if (!precedes(items[child], last))
            break;
        items[at] = items[child];
    }
    items[at] = last;
    g_array_set_size(heap, count);
    return first;
}
