#pragma once

#include <glib.h>
#include <stdint.h>

/// A binary min-heap in a GArray of QdHeapItem. Equal costs come out by their values, so the order is the
/// same everywhere.

typedef struct {
    int32_t cost;
    uint32_t value;
} QdHeapItem;

GArray *qd_heap_new(void);
void qd_heap_push(GArray *heap, QdHeapItem item);

/// It must not be empty.
QdHeapItem qd_heap_pop(GArray *heap);
