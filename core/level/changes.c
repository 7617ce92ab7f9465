#include "level/changes.h"

#include "level/art-properties.h"
#include "level/children.h"
#include "level/layer.h"

void qd_level_visit_unshared(const QdLevel *level, const QdLevel *other, QdKind kind,
                             void (*visit)(const QdItem *item, void *data), void *data)
{
    const QdItem *const *ours = qd_level_items(level, kind);
    const QdItem *const *theirs = other != NULL ? qd_level_items(other, kind) : NULL;
    size_t our_end = ours != theirs ? qd_level_count(level, kind) : 0;
    size_t their_end = other != NULL ? qd_level_count(other, kind) : 0;
    while (our_end > 0 && their_end > 0 && ours[our_end - 1] == theirs[their_end - 1]) {
        our_end--;
        their_end--;
    }
    for (size_t i = 0; i < our_end; i++) {
        if (i >= their_end || ours[i] != theirs[i])
            visit(ours[i], data);
    }
}

static QdRect cells_of(const QdItem *item)
{
    return item->kind == QD_DECORATIONS ? qd_decoration_cells(item) : qd_item_cells(item);
}

// The cells of the items between what two lists begin and end with alike.
static QdRect changed_between(const QdItem *const *lists[2], size_t ends[2])
{
    size_t first = lists[0] == lists[1] ? ends[0] : 0;
    while (first < MIN(ends[0], ends[1]) && lists[0][first] == lists[1][first])
        first++;
    while (first < MIN(ends[0], ends[1]) && lists[0][ends[0] - 1] == lists[1][ends[1] - 1]) {
        ends[0]--;
        ends[1]--;
    }
    QdRect changed = {0};
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = first; i < ends[side]; i++)
            changed = qd_rect_union(changed, cells_of(lists[side][i]));
    }
    return changed;
}

static QdRect changed_items(const QdLevel *a, const QdLevel *b, QdKind kind)
{
    return changed_between((const QdItem *const *[]){qd_level_items(a, kind), qd_level_items(b, kind)},
                           (size_t[]){qd_level_count(a, kind), qd_level_count(b, kind)});
}

static QdRect changed_decorations(const QdItem *a, const QdItem *b)
{
    return changed_between((const QdItem *const *[]){qd_item_children(a), qd_item_children(b)},
                           (size_t[]){qd_item_count_children(a), qd_item_count_children(b)});
}

static bool changed_layers(const QdLevel *a, const QdLevel *b, QdRect *changed)
{
    if (qd_level_count(a, QD_LAYERS) != qd_level_count(b, QD_LAYERS))
        return false;
    for (size_t i = 0; i < qd_level_count(a, QD_LAYERS); i++) {
        const QdLayer *ours = qd_level_get(a, QD_LAYERS, i);
        const QdLayer *theirs = qd_level_get(b, QD_LAYERS, i);
        if (!qd_item_values_equal(&ours->item, &theirs->item))
            return false;
        const QdRect cells = qd_rect_union(qd_grid_difference(ours->cells, theirs->cells),
                                           changed_decorations(&ours->item, &theirs->item));
        if (!qd_rect_is_empty(cells) && qd_layer_repeats(&ours->item))
            return false;
        // A tile may stand in for the block of its own cell, wherever it is drawn.
        *changed = qd_rect_union(*changed, qd_item_has(&ours->item, &qd_prop_covers) ||
                                                   qd_item_has(&ours->item, &qd_prop_rules)
                                               ? cells
                                               : (QdRect){0});
        const QdPoint shift = {(int32_t)qd_fixed_scale(qd_item_number(&ours->item, &qd_prop_offset_x), 1),
                               (int32_t)qd_fixed_scale(qd_item_number(&ours->item, &qd_prop_offset_y), 1)};
        *changed = qd_rect_union(*changed, qd_rect_shift(cells, shift));
    }
    return true;
}

bool qd_level_find_changes(const QdLevel *a, const QdLevel *b, QdRect *changed)
{
    if (qd_level_schema(a) != qd_level_schema(b) || !qd_level_lists_equal(a, b, QD_SETTINGS) ||
        !qd_level_lists_equal(a, b, QD_BLOCKS) || !qd_level_lists_equal(a, b, QD_SHEETS) ||
        !qd_level_lists_equal(a, b, QD_PICTURES) || !qd_level_lists_equal(a, b, QD_RULESETS) ||
        !qd_level_lists_equal(a, b, QD_THEMES) || !qd_rect_equal(qd_level_bounds(a), qd_level_bounds(b)))
        return false;
    *changed =
        qd_rect_union(qd_grid_difference(qd_level_grid(a, QD_TERRAIN), qd_level_grid(b, QD_TERRAIN)),
                      qd_rect_union(changed_items(a, b, QD_OBJECTS), changed_items(a, b, QD_OBSTACLES)));
    return changed_layers(a, b, changed);
}
