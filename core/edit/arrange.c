#include "edit/arrange.h"

#include "base/i18n.h"
#include "edit/extents.h"
#include "edit/structure.h"
#include "edit/workbench-private.h"
#include "level/markers.h"
#include "level/object-links.h"
#include "level/query.h"

/// A selected object.
typedef struct {
    size_t index;
    QdPoint cell;
    QdRect footprint; ///< The cells that its picture reaches at least halfway into, and its area.
} Member;

// A wire end stays with its block.
static bool is_member(QdWorkbench *self, const QdObject *object)
{
    return qd_workbench_is_selected(self, object) && !qd_item_is_part(&object->item) &&
           !qd_object_is(object, QD_WIRE_END);
}

bool qd_workbench_has_objects(QdWorkbench *self, size_t count)
{
    if (g_hash_table_size(self->keys) < count && qd_mask_is_empty(&self->cells))
        return false;
    size_t found = 0;
    QD_FOR_ITEMS(QdObject, object, qd_workbench_level(self), QD_OBJECTS) {
        found += is_member(self, object);
        if (found >= count)
            break;
    }
    return found >= count;
}

static GArray *list_members(QdWorkbench *self)
{
    qd_workbench_cancel(self);
    const QdLevel *level = qd_workbench_level(self);
    GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        const QdObject *object = qd_level_get(level, QD_OBJECTS, i);
        if (!is_member(self, object))
            continue;
        const QdRect inner = qd_rect_grow(qd_workbench_extent(self, level, object), 1 - QD_SIXTEENTHS / 2);
        const Member member = {i, object->cell,
                               qd_rect_union(qd_rect_coarsen(inner, QD_SIXTEENTHS), qd_object_area(object))};
        g_array_append_val(members, member);
    }
    return members;
}

static QdRect footprint_of_all(const GArray *members)
{
    QdRect all = {0};
    for (guint i = 0; i < members->len; i++)
        all = qd_rect_union(all, g_array_index(members, Member, i).footprint);
    return all;
}

static void move_member(QdLevel *level, const Member *member, bool is_across, int32_t by)
{
    if (by == 0)
        return;
    const QdPoint cell = qd_point_add(member->cell, is_across ? (QdPoint){by, 0} : (QdPoint){0, by});
    ((QdObject *)qd_level_edit(level, QD_OBJECTS, member->index))->cell =
        qd_rect_clamp(qd_level_bounds(level), cell);
}

// The cell at a rectangle's start, middle or end.
static int32_t aligned_cell(QdRect rect, QdAlignment alignment)
{
    return alignment < QD_ALIGN_TOP ? rect.x + (rect.width - 1) * (int32_t)alignment / 2
                                    : rect.y + (rect.height - 1) * (int32_t)(alignment - QD_ALIGN_TOP) / 2;
}

void qd_workbench_align(QdWorkbench *self, QdAlignment alignment)
{
    g_autoptr(GArray) members = list_members(self);
    const int32_t target = aligned_cell(footprint_of_all(members), alignment);
    QdLevel *level = qd_workbench_begin(self);
    for (guint i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        move_member(level, member, alignment < QD_ALIGN_TOP,
                    target - aligned_cell(member->footprint, alignment));
    }
    qd_document_commit(self->document, C_("edit", "Align objects"));
}

static int32_t place_along(const Member *member, bool is_across)
{
    return is_across ? member->cell.x : member->cell.y;
}

static int compare_places(const void *a, const void *b, void *data)
{
    const bool is_across = *(const bool *)data;
    const int32_t along = place_along(a, is_across) - place_along(b, is_across);
    return along != 0 ? along : place_along(a, !is_across) - place_along(b, !is_across);
}

void qd_workbench_distribute(QdWorkbench *self, bool is_across)
{
    g_autoptr(GArray) members = list_members(self);
    if (members->len < 3)
        return;
    g_array_sort_with_data(members, compare_places, &is_across);
    const int64_t gaps = members->len - 1;
    const int32_t first = place_along(&g_array_index(members, Member, 0), is_across);
    const int64_t span = place_along(&g_array_index(members, Member, gaps), is_across) - first;
    QdLevel *level = qd_workbench_begin(self);
    for (int64_t i = 1; i < gaps; i++) {
        const Member *member = &g_array_index(members, Member, i);
        const int32_t place = first + (int32_t)((span * i + gaps / 2) / gaps);
        move_member(level, member, is_across, place - place_along(member, is_across));
    }
    qd_document_commit(self->document, C_("edit", "Distribute objects"));
}

// Duplicates

// How many of the copies would stand on another object, or -1 if any would be outside the level.
static int64_t count_clashes(const GArray *members, QdPoint offset, const QdMask *taken)
{
    int64_t clashes = 0;
    for (guint i = 0; i < members->len; i++) {
        const QdPoint cell = qd_point_add(g_array_index(members, Member, i).cell, offset);
        if (!qd_rect_contains(taken->bounds, cell))
            return -1;
        clashes += qd_mask_has(taken, cell);
    }
    return clashes;
}

// Beside the whole group where there is room, or else one cell off, so that the copies can be seen.
static QdPoint offset_of_copies(const QdLevel *level, const GArray *members)
{
    g_auto(QdMask) taken = qd_mask_of_rect(qd_level_bounds(level));
    memset(taken.cells, 0, qd_rect_area(taken.bounds));
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_rect_contains(taken.bounds, object->cell))
            taken.cells[qd_rect_index(taken.bounds, object->cell)] = 1;
    }
    static const QdDirection SIDES[] = {QD_EAST, QD_WEST, QD_NORTH, QD_SOUTH};
    const QdRect all = footprint_of_all(members);
    const QdPoint strides[] = {{all.width, all.height}, {1, 1}};
    QdPoint best = {0, 0};
    int64_t fewest = INT64_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(strides); i++) {
        for (size_t side = 0; side < G_N_ELEMENTS(SIDES); side++) {
            const QdPoint step = qd_direction_step(SIDES[side]);
            const QdPoint offset = {step.x * strides[i].x, step.y * strides[i].y};
            const int64_t clashes = count_clashes(members, offset, &taken);
            if (clashes >= 0 && clashes < fewest) {
                fewest = clashes;
                best = offset;
            }
        }
    }
    return best;
}

// `numbers` holds the last number of each type, since finding a free id reads every object.
static char *next_id(const QdLevel *level, const QdObjectType *type, GHashTable *numbers)
{
    uint64_t *number = g_hash_table_lookup(numbers, type->name);
    if (number == NULL) {
        number = g_new(uint64_t, 1);
        *number = qd_objects_highest_number(level, type->name);
        g_hash_table_insert(numbers, (char *)type->name, number);
    }
    return g_strdup_printf("%s-%" G_GUINT64_FORMAT, type->name, ++*number);
}

static char *id_of_copy(const char *id, void *renamed)
{
    return g_strdup(g_hash_table_lookup(renamed, id));
}

static void add_copies(QdLevel *level, const GArray *members)
{
    const QdPoint offset = offset_of_copies(level, members);
    const size_t first = qd_level_count(level, QD_OBJECTS);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) renamed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < members->len; i++) {
        const QdItem *original = qd_level_get(level, QD_OBJECTS, g_array_index(members, Member, i).index);
        QdObject *copy = qd_level_admit_object(level, qd_item_copy(original));
        if (copy == NULL)
            continue;
        copy->cell = qd_point_add(copy->cell, offset);
        if (qd_item_has(original, &qd_prop_id)) {
            char *id = next_id(level, copy->type, numbers);
            qd_item_set_text(&copy->item, &qd_prop_id, id);
            g_hash_table_insert(renamed, g_strdup(qd_item_text(original, &qd_prop_id)), id);
        }
    }
    qd_level_map_links(level, first, id_of_copy, renamed);
}

void qd_workbench_duplicate_objects(QdWorkbench *self)
{
    g_autoptr(GArray) members = list_members(self);
    QdLevel *level = qd_workbench_begin(self);
    const size_t first = qd_level_count(level, QD_OBJECTS);
    add_copies(level, members);
    const size_t refused = first + members->len - qd_level_count(level, QD_OBJECTS);
    if (!qd_document_commit(self->document, C_("edit", "Duplicate objects")))
        return;
    if (refused < members->len) {
        // With this tool the copies can be dragged into place at once.
        qd_workbench_choose_object(self, self->options.tool == QD_TOOL_OBJECT ? self->options.object : NULL);
        qd_workbench_select_objects_from(self, first);
    }
    qd_workbench_notify_left_out(self, refused);
}
