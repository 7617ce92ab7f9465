#include "level/map-layout.h"

// Free places are the slots of a coarse grid, with room for an arrow between two cards.
enum {
    SLOT_WIDTH = QD_CARD_WIDTH + 3,
    SLOT_HEIGHT = QD_CARD_HEIGHT + 2,
    WORLD_GAP = 3,
    MIN_COLUMNS = 4,
};

static bool has_place(const QdEntry *entry)
{
    return qd_item_has(&entry->item, &qd_prop_map_x) || qd_item_has(&entry->item, &qd_prop_map_y);
}

static void wind(const QdProject *project, QdPoint *places)
{
    const size_t count = qd_project_length(project);
    int32_t columns = MIN_COLUMNS;
    // About as wide for its height as a window.
    while ((size_t)columns * (size_t)columns * 3 < count * 4)
        columns++;
    QdPoint at = {0, 0};
    int32_t step = SLOT_WIDTH;
    for (size_t i = 1; i < count; i++) {
        const bool is_new_world =
            strcmp(qd_item_text(&qd_project_entry(project, i)->item, &qd_prop_world),
                   qd_item_text(&qd_project_entry(project, i - 1)->item, &qd_prop_world)) != 0;
        if (is_new_world || at.x + step < 0 || at.x + step >= columns * SLOT_WIDTH) {
            at.y += SLOT_HEIGHT + (is_new_world ? WORLD_GAP : 0);
            step = 2 * at.x < columns * SLOT_WIDTH ? SLOT_WIDTH : -SLOT_WIDTH;
        } else {
            at.x += step;
        }
        places[i] = at;
    }
}

static QdPoint slot_of(QdPoint square)
{
    return (QdPoint){qd_floor_div(square.x, SLOT_WIDTH), qd_floor_div(square.y, SLOT_HEIGHT)};
}

static void *key_of(QdPoint slot)
{
    return GUINT_TO_POINTER((guint)(uint16_t)slot.x << 16 | (uint16_t)slot.y);
}

static bool is_free(GHashTable *taken, QdPoint slot)
{
    return ABS(slot.x) * SLOT_WIDTH <= QD_FARTHEST && ABS(slot.y) * SLOT_HEIGHT <= QD_FARTHEST &&
           !g_hash_table_contains(taken, key_of(slot));
}

// `spare` walks along one row for those that are hemmed in, so that no slot is tried twice.
static QdPoint free_slot(GHashTable *taken, QdPoint near, QdPoint *spare)
{
    static const QdPoint STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {2, 0}, {0, 2}, {1, 1}, {2, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        if (is_free(taken, qd_point_add(near, STEPS[i])))
            return qd_point_add(near, STEPS[i]);
    }
    while (!is_free(taken, *spare))
        spare->x++;
    return *spare;
}

QdPoint *qd_project_places(const QdProject *project)
{
    const size_t count = qd_project_length(project);
    QdPoint *places = g_new0(QdPoint, count + 1);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < count; i++) {
        const QdEntry *entry = qd_project_entry(project, i);
        if (!has_place(entry))
            continue;
        places[i] = (QdPoint){(int32_t)qd_item_number(&entry->item, &qd_prop_map_x),
                              (int32_t)qd_item_number(&entry->item, &qd_prop_map_y)};
        // Every slot whose card would come within a square of this one.
        const QdRect slots =
            qd_rect_between(slot_of(qd_point_add(places[i], (QdPoint){SLOT_WIDTH - QD_CARD_WIDTH - 1,
                                                                      SLOT_HEIGHT - QD_CARD_HEIGHT - 1})),
                            slot_of(qd_point_add(places[i], (QdPoint){QD_CARD_WIDTH, QD_CARD_HEIGHT})));
        QD_FOR_CELLS(slot, slots)
            g_hash_table_add(taken, key_of(slot));
    }
    if (g_hash_table_size(taken) == 0) {
        wind(project, places);
        return places;
    }
    QdPoint spare = {0, 0};
    for (size_t i = 0; i < count; i++) {
        if (has_place(qd_project_entry(project, i)))
            continue;
        const QdPoint slot = free_slot(taken, i > 0 ? slot_of(places[i - 1]) : (QdPoint){-1, 0}, &spare);
        g_hash_table_add(taken, key_of(slot));
        places[i] = (QdPoint){slot.x * SLOT_WIDTH, slot.y * SLOT_HEIGHT};
    }
    return places;
}
