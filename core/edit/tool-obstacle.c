#include "base/i18n.h"
#include "edit/blocks.h"
#include "edit/piece-hand.h"
#include "edit/rows.h"
#include "edit/tool-area.h"
#include "edit/workbench-private.h"
#include "level/markers.h"
#include "level/query.h"

/// How near to an edge, in sixteenths, a press grabs it.
enum {
    GRIP = 4
};

static int32_t snap(int32_t value, int32_t grain)
{
    return qd_floor_div(value + grain / 2, grain) * grain;
}

static int32_t grain_for(const QdWorkbench *self, const QdGesture *gesture, const QdLevel *level,
                         gunichar symbol)
{
    const int32_t wanted = (gesture->modifiers & QD_CONTROL) != 0 ? 1 : self->options.snap;
    return qd_level_block(level, symbol)->type->takes_whole_cells
               ? QD_SIXTEENTHS
               : MAX(qd_level_schema(level)->obstacle_grain, wanted);
}

static void draw(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    const gunichar symbol = qd_workbench_block_for(self, level);
    if (symbol == 0)
        return;
    const int32_t grain = grain_for(self, gesture, level, symbol);
    const QdRect bounds = qd_rect_scale(qd_level_bounds(level), QD_SIXTEENTHS);
    const QdRect area = qd_rect_intersect(
        qd_rect_scale(qd_rect_coarsen(qd_rect_between(gesture->start, gesture->current), grain), grain),
        bounds);
    QdTurn turns[4];
    QdRect images[4];
    const size_t n_images = qd_rect_is_empty(area) ? 0 : qd_workbench_images(self, turns);
    for (size_t i = 0; i < n_images; i++) {
        images[i] = qd_turn_rect(turns[i], area, bounds);
        bool is_repeat = false;
        for (size_t earlier = 0; earlier < i; earlier++)
            is_repeat |= qd_rect_equal(images[earlier], images[i]);
        if (!is_repeat)
            qd_level_add_obstacle(level, qd_blocks_turn(level, symbol, turns[i]), images[i]);
    }
}

static void select_drawn(QdWorkbench *self, const QdGesture *gesture)
{
    const QdLevel *level = qd_workbench_level(self);
    const size_t first = qd_level_count(qd_document_committed(self->document), QD_OBSTACLES);
    qd_workbench_select_item(self, first < qd_level_count(level, QD_OBSTACLES)
                                       ? ((const QdItem *)qd_level_get(level, QD_OBSTACLES, first))->key
                                       : 0);
}

// Drags one end of a span, which stays at least a grain long.
static void stretch(int32_t *start, int32_t *length, int32_t by, bool first, bool last, int32_t grain)
{
    if (first) {
        by = MIN(by, *length - grain);
        *start += by;
        *length -= by;
    } else if (last) {
        *length = MAX(*length + by, grain);
    }
}

void qd_workbench_shift_obstacles(QdWorkbench *self, QdLevel *level, QdPoint offset)
{
    const QdRect bounds = qd_rect_scale(qd_level_bounds(level), QD_SIXTEENTHS);
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES) {
        if (qd_keys_have(self->keys, &obstacle->item) &&
            !qd_rect_overlaps(qd_rect_shift(obstacle->area, offset), bounds))
            return;
    }
    for (size_t i = 0; i < qd_level_count(level, QD_OBSTACLES); i++) {
        if (qd_keys_have(self->keys, qd_level_get(level, QD_OBSTACLES, i))) {
            QdObstacle *obstacle = qd_level_edit(level, QD_OBSTACLES, i);
            obstacle->area = qd_rect_shift(obstacle->area, offset);
        }
    }
}

// In steps that suit them all, and no further than leaves a part of each in the level.
static void move_together(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    const QdRect bounds = qd_rect_scale(qd_level_bounds(level), QD_SIXTEENTHS);
    QdPoint by = qd_point_sub(gesture->current, gesture->start);
    int32_t grain = 1;
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES) {
        if (qd_keys_have(self->keys, &obstacle->item))
            grain = MAX(grain, grain_for(self, gesture, level, obstacle->symbol));
    }
    by = (QdPoint){snap(by.x, grain), snap(by.y, grain)};
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES) {
        const QdRect area = obstacle->area;
        if (!qd_keys_have(self->keys, &obstacle->item) || !qd_rect_overlaps(area, bounds))
            continue;
        by.x = CLAMP(by.x, -((area.x + area.width - 1) / grain * grain),
                     (bounds.width - area.x - 1) / grain * grain);
        by.y = CLAMP(by.y, -((area.y + area.height - 1) / grain * grain),
                     (bounds.height - area.y - 1) / grain * grain);
    }
    qd_workbench_shift_obstacles(self, level, by);
}

static void reshape(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    if (gesture->is_first)
        qd_workbench_select_item(self, gesture->key);
    QdObstacle *obstacle =
        qd_level_edit(level, QD_OBSTACLES, (size_t)qd_level_index_of(level, QD_OBSTACLES, gesture->key));
    const int32_t grain = grain_for(self, gesture, level, obstacle->symbol);
    const QdPoint by = {snap(gesture->current.x - gesture->start.x, grain),
                        snap(gesture->current.y - gesture->start.y, grain)};
    QdRect *area = &obstacle->area;
    const uint32_t edges = gesture->part;
    if (edges == 0)
        *area = qd_rect_shift(*area, by);
    stretch(&area->x, &area->width, by.x, edges >> QD_WEST & 1, edges >> QD_EAST & 1, grain);
    stretch(&area->y, &area->height, by.y, edges >> QD_NORTH & 1, edges >> QD_SOUTH & 1, grain);
}

static uint32_t edges_at(QdRect area, QdPoint at)
{
    if (!qd_rect_contains(qd_rect_grow(area, GRIP), at))
        return 0;
    // A small obstacle keeps a middle to be moved by.
    const QdPoint grip = {MIN(GRIP, area.width / 4), MIN(GRIP, area.height / 4)};
    return (uint32_t)(at.y < area.y + grip.y) << QD_NORTH |
           (uint32_t)(at.x >= area.x + area.width - grip.x) << QD_EAST |
           (uint32_t)(at.y >= area.y + area.height - grip.y) << QD_SOUTH |
           (uint32_t)(at.x < area.x + grip.x) << QD_WEST;
}

uint32_t qd_workbench_edges_at(QdWorkbench *self, QdPoint at)
{
    if (self->options.tool == QD_TOOL_DECORATION)
        return qd_workbench_decoration_corner_at(self, at);
    const QdObject *object = qd_workbench_resizable_area(self);
    if (object != NULL)
        return edges_at(qd_rect_scale(qd_object_area(object), QD_SIXTEENTHS), at);
    const ptrdiff_t index =
        self->options.tool == QD_TOOL_OBSTACLE ? qd_workbench_selected_obstacle(self) : -1;
    if (index < 0)
        return 0;
    return edges_at(
        ((const QdObstacle *)qd_level_get(qd_workbench_level(self), QD_OBSTACLES, (size_t)index))->area, at);
}

// A thin obstacle can be caught from a little way off, and leaves the rest of its cells free to draw in.
static ptrdiff_t obstacle_under(const QdLevel *level, QdPoint at)
{
    ptrdiff_t index = (ptrdiff_t)qd_level_count(level, QD_OBSTACLES) - 1;
    for (; index >= 0; index--) {
        const QdObstacle *obstacle = qd_level_get(level, QD_OBSTACLES, (size_t)index);
        const QdRect area = obstacle->area;
        if (!qd_item_is_part(&obstacle->item) &&
            qd_rect_contains(qd_rect_grow(area, MIN(area.width, area.height) < GRIP ? 1 : 0), at))
            break;
    }
    return index;
}

void qd_obstacle_aim(QdWorkbench *self, QdGesture *gesture)
{
    static const QdGestureKind DRAW = {NC_("edit", "Add an obstacle"), .previews = true, .spans = true,
                                       .update = draw, .finish = select_drawn};
    static const QdGestureKind MOVE = {NC_("edit", "Move an obstacle"), .update = reshape};
    static const QdGestureKind MOVE_ALL = {NC_("edit", "Move"), .update = move_together};
    static const QdGestureKind RESIZE = {NC_("edit", "Resize an obstacle"), .update = reshape};

    const QdLevel *level = qd_workbench_level(self);
    const ptrdiff_t selected = qd_workbench_selected_obstacle(self);
    gesture->part = qd_workbench_edges_at(self, gesture->start);
    const bool on_selected =
        selected >= 0 &&
        (gesture->part != 0 ||
         qd_rect_contains(((const QdObstacle *)qd_level_get(level, QD_OBSTACLES, (size_t)selected))->area,
                          gesture->start));
    const ptrdiff_t index = on_selected ? selected : obstacle_under(level, gesture->start);
    if (index < 0 || (gesture->modifiers & QD_SHIFT) != 0) {
        gesture->kind = &DRAW;
        return;
    }
    gesture->kind = gesture->part != 0 ? &RESIZE : &MOVE;
    gesture->key = ((const QdItem *)qd_level_get(level, QD_OBSTACLES, (size_t)index))->key;
    if (selected < 0 && g_hash_table_contains(self->keys, GUINT_TO_POINTER(gesture->key)))
        gesture->kind = &MOVE_ALL;
}
