#include "games/clockwork/solver/compass.h"

#include "base/heap.h"
#include "base/work.h"
#include "games/clockwork/rooms.h"

// Dijkstra's algorithm, outwards from the targets, over one array that holds all the rooms.

enum {
    /// Cells this far above the nearest footing cost more to cross.
    JUMP_ROWS = 5,
    HIGH_COST = 3,
    WALL = 0,
};

typedef struct {
    QdRect bounds;
    uint32_t first; ///< The index of its first cell.
} Room;

struct QdCompass {
    const QdLayout *layout;
    Room *rooms;
    uint32_t n_cells;
    uint8_t *costs;
    int32_t *distances;
    GHashTable *ways_in; ///< From the index of a passage's far end to a GSList of those that lead there.
};

static uint32_t index_of(const QdCompass *compass, QdSpot spot)
{
    const Room *room = &compass->rooms[spot.room];
    return room->first + (uint32_t)qd_rect_index(room->bounds, spot.cell);
}

static bool is_wall(const QdTileType *tile)
{
    return tile->shape == QD_SHAPE_SOLID && !qd_tile_feels(tile) && !tile->definition->is_lasting &&
           !qd_has_trait(tile->definition, QD_TRAIT_PASSES_HERO);
}

static void cost_room(QdCompass *compass, int32_t room, const QdRuntime *runtime)
{
    const QdRect bounds = runtime->setting->bounds;
    for (int32_t x = 0; x < bounds.width; x++) {
        for (int32_t y = bounds.height - 1, height = JUMP_ROWS; y >= 0; y--) {
            const uint32_t value = qd_grid_get(runtime->cells, (QdPoint){x, y});
            const QdTileType *tile = qd_tile_type(runtime, value);
            const bool gives_footing = tile->shape != QD_SHAPE_NONE ||
                                       ((value & QD_CELL_BLOCK) != 0 && !tile->definition->can_score);
            height = gives_footing ? 0 : height + 1;
            compass->costs[index_of(compass, (QdSpot){room, {x, y}})] =
                is_wall(tile) ? WALL : 1 + (height > JUMP_ROWS) * (HIGH_COST - 1);
        }
    }
}

static void join_room(QdCompass *compass, int32_t room)
{
    const GArray *passages = compass->layout->rooms[room].passages;
    for (guint i = 0; i < passages->len; i++) {
        const QdPassage *passage = &g_array_index(passages, QdPassage, i);
        if (passage->arrival < 0)
            continue;
        const QdPassage *end =
            &g_array_index(compass->layout->rooms[passage->room].passages, QdPassage, passage->arrival);
        void *key = GUINT_TO_POINTER(index_of(compass, (QdSpot){passage->room, end->cell}));
        GSList *list = g_hash_table_lookup(compass->ways_in, key);
        g_hash_table_steal(compass->ways_in, key);
        g_hash_table_insert(
            compass->ways_in, key,
            g_slist_prepend(list, GUINT_TO_POINTER(index_of(compass, (QdSpot){room, passage->cell}))));
        // A marker in a wall still joins the rooms.
        compass->costs[GPOINTER_TO_UINT(key)] = 1;
        compass->costs[index_of(compass, (QdSpot){room, passage->cell})] = 1;
    }
}

QdCompass *qd_compass_new(const QdClockworkState *start)
{
    const int32_t count = (int32_t)start->layout->n_rooms;
    QdCompass *compass = g_new0(QdCompass, 1);
    compass->layout = g_atomic_rc_box_acquire((QdLayout *)start->layout);
    compass->rooms = g_new(Room, count);
    compass->ways_in = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_slist_free);
    for (int32_t i = 0; i < count; i++) {
        compass->rooms[i] = (Room){qd_room_runtime(start, (size_t)i)->setting->bounds, compass->n_cells};
        compass->n_cells += (uint32_t)qd_rect_area(compass->rooms[i].bounds);
    }
    compass->costs = g_new0(uint8_t, compass->n_cells);
    compass->distances = g_new0(int32_t, compass->n_cells);
    for (int32_t i = 0; i < count; i++)
        cost_room(compass, i, qd_room_runtime(start, (size_t)i));
    for (int32_t i = 0; i < count; i++)
        join_room(compass, i);
    return compass;
}

void qd_compass_free(QdCompass *compass)
{
    qd_layout_unref(compass->layout);
    g_hash_table_unref(compass->ways_in);
    g_free(compass->rooms);
    g_free(compass->costs);
    g_free(compass->distances);
    g_free(compass);
}

static void offer(QdCompass *compass, GArray *heap, uint32_t index, int32_t distance)
{
    if (distance >= compass->distances[index])
        return;
    compass->distances[index] = distance;
    qd_heap_push(heap, (QdHeapItem){distance, index});
}

static QdSpot spot_of(const QdCompass *compass, uint32_t index)
{
    int32_t room = (int32_t)compass->layout->n_rooms - 1;
    while (compass->rooms[room].first > index)
        room--;
    const int32_t inside = (int32_t)(index - compass->rooms[room].first);
    const int32_t width = compass->rooms[room].bounds.width;
    return (QdSpot){room, {inside % width, inside / width}};
}

bool qd_compass_is_open(const QdCompass *compass, QdSpot spot)
{
    return qd_rect_contains(compass->rooms[spot.room].bounds, spot.cell) &&
           compass->costs[index_of(compass, spot)] != WALL;
}

void qd_compass_aim(QdCompass *compass, const GArray *targets)
{
    g_autoptr(GArray) heap = qd_heap_new();
    for (uint32_t i = 0; i < compass->n_cells; i++)
        compass->distances[i] = QD_FAR_AWAY;
    for (guint i = 0; i < targets->len; i++)
        offer(compass, heap, index_of(compass, g_array_index(targets, QdSpot, i)), 0);
    while (heap->len > 0) {
        const QdHeapItem item = qd_heap_pop(heap);
        if (item.cost > compass->distances[item.value])
            continue;
        qd_work_add(1, 60);
        const QdSpot spot = spot_of(compass, item.value);
        for (QdDirection way = QD_NORTH; way <= QD_WEST; way++) {
            const QdSpot next = {spot.room, qd_point_step(spot.cell, way)};
            if (qd_compass_is_open(compass, next))
                offer(compass, heap, index_of(compass, next),
                      item.cost + compass->costs[index_of(compass, next)]);
        }
        for (const GSList *way = g_hash_table_lookup(compass->ways_in, GUINT_TO_POINTER(item.value));
             way != NULL; way = way->next)
            offer(compass, heap, GPOINTER_TO_UINT(way->data), item.cost + 1);
    }
}

int32_t qd_compass_distance(const QdCompass *compass, QdSpot spot)
{
    return compass->distances[index_of(compass, spot)];
}
