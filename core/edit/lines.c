#include "edit/lines.h"

#include "edit/structure.h"
#include "edit/tool-area.h"
#include "level/art.h"
#include "level/decorations.h"
#include "level/expansion.h"
#include "level/markers.h"
#include "level/prefab.h"
#include "level/query.h"

// The code is written for columns. For rows, every point and rectangle is transposed on its way in and out.

static QdPoint point_for(QdLines lines, QdPoint point)
{
    return lines == QD_LINES_COLUMNS ? point : (QdPoint){point.y, point.x};
}

static QdRect rect_for(QdLines lines, QdRect rect)
{
    return lines == QD_LINES_COLUMNS ? rect : (QdRect){rect.y, rect.x, rect.height, rect.width};
}

/// Where each line goes.
typedef struct {
    QdLines lines;
    int32_t length;
    /// One for each line, and then the new length. A deleted line has the place of the next.
    int32_t *places;
} Splice;

static bool is_deleted(const Splice *splice, int32_t line)
{
    return line >= 0 && line < splice->length && splice->places[line] == splice->places[line + 1];
}

// Objects and obstacles may lie outside the level.
static int32_t place_of(const Splice *splice, int32_t line)
{
    if (line < 0)
        return line;
    return splice->places[MIN(line, splice->length)] + MAX(line - splice->length, 0);
}

// A cell of a deleted line goes to the nearest that is left.
static QdPoint move_cell(const Splice *splice, QdPoint cell)
{
    cell = point_for(splice->lines, cell);
    const int32_t place = place_of(splice, cell.x);
    cell.x = is_deleted(splice, cell.x) ? MIN(place, splice->places[splice->length] - 1) : place;
    return point_for(splice->lines, cell);
}

// In sixteenths. An edge between two lines goes with the one that its obstacle covers.
static int32_t move_edge(const Splice *splice, int32_t edge, bool is_end)
{
    const int32_t line = qd_floor_div(is_end ? edge - 1 : edge, QD_SIXTEENTHS);
    return place_of(splice, line) * QD_SIXTEENTHS +
           (is_deleted(splice, line) ? 0 : edge - line * QD_SIXTEENTHS);
}

static QdRect move_area(const Splice *splice, QdRect area)
{
    area = rect_for(splice->lines, area);
    const int32_t start = move_edge(splice, area.x, false);
    const int32_t end = move_edge(splice, area.x + area.width, true);
    return rect_for(splice->lines, (QdRect){start, area.y, end - start, area.height});
}

static uint32_t blank_of(int32_t layer)
{
    return layer == QD_TERRAIN ? QD_EMPTY : QD_NO_TILE;
}

static void splice_grid(const Splice *splice, QdGrid **grid, uint32_t blank)
{
    g_autoptr(QdGrid) old = *grid;
    const QdRect bounds = qd_grid_bounds(old);
    const QdPoint size = point_for(
        splice->lines, (QdPoint){splice->places[splice->length], rect_for(splice->lines, bounds).height});
    *grid = qd_grid_new(size.x, size.y, blank);
    QD_FOR_FILLED(cell, old, bounds, blank) {
        if (!is_deleted(splice, point_for(splice->lines, cell).x))
            qd_grid_set(grid, move_cell(splice, cell), qd_grid_get(old, cell));
    }
}

static char *move_path(const Splice *splice, QdPoint start, const char *text)
{
    g_autoptr(GArray) points = qd_path_parse(text);
    g_autoptr(GArray) moved = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    QdPoint last = {0, 0};
    QdPoint last_moved = {0, 0};
    for (guint i = 0; i < points->len; i++) {
        const QdPoint point = g_array_index(points, QdPoint, i);
        const QdPoint offset =
            qd_point_sub(move_cell(splice, qd_point_add(start, point)), move_cell(splice, start));
        // A leg that lay wholly in the deleted lines is gone.
        if (!qd_point_equal(offset, last_moved) || qd_point_equal(point, last))
            g_array_append_val(moved, offset);
        last = point;
        last_moved = offset;
    }
    return qd_path_format(moved);
}

static QdRect move_cells(const Splice *splice, QdRect cells)
{
    const QdRect area = move_area(splice, qd_rect_scale(cells, QD_SIXTEENTHS));
    return qd_rect_is_empty(area) ? (QdRect){0} : qd_rect_coarsen(area, QD_SIXTEENTHS);
}

static void splice_object(const Splice *splice, QdLevel *level, size_t index)
{
    const QdObject *object = qd_level_get(level, QD_OBJECTS, index);
    const QdPoint cell = object->cell;
    const QdRect area = qd_object_area(object);
    if (qd_item_is_part(&object->item))
        return;
    for (QdPropertyList at = object->type->properties; at != NULL && *at != NULL; at++) {
        if ((*at)->type != QD_TYPE_PATH || (*at)->is_area)
            continue;
        const char *path = qd_item_text(qd_level_get(level, QD_OBJECTS, index), *at);
        g_autofree char *moved = move_path(splice, cell, path);
        if (strcmp(moved, path) != 0)
            qd_item_set_text(qd_level_edit(level, QD_OBJECTS, index), *at, moved);
    }
    if (qd_rect_area(area) > 1)
        qd_object_set_area(qd_level_edit(level, QD_OBJECTS, index), move_cells(splice, area));
    else if (!qd_point_equal(move_cell(splice, cell), cell))
        ((QdObject *)qd_level_edit(level, QD_OBJECTS, index))->cell = move_cell(splice, cell);
}

static bool is_object_deleted(const QdItem *object, const void *splice)
{
    return qd_rect_is_empty(move_cells(splice, qd_object_area((const QdObject *)object)));
}

static bool is_obstacle_deleted(const QdItem *obstacle, const void *splice)
{
    return qd_rect_is_empty(move_area(splice, ((const QdObstacle *)obstacle)->area));
}

static bool is_decoration_deleted(const QdItem *decoration, const void *data)
{
    const Splice *splice = data;
    return is_deleted(splice, point_for(splice->lines, qd_decoration_cell(decoration)).x);
}

static void splice_decoration(QdItem *decoration, void *splice)
{
    const QdPoint cell = qd_decoration_cell(decoration);
    const QdPoint by = qd_point_sub(move_cell(splice, cell), cell);
    if (by.x != 0 || by.y != 0)
        qd_decoration_shift(decoration, (QdPoint){by.x * QD_SIXTEENTHS, by.y * QD_SIXTEENTHS});
}

// An instance keeps its shape, and goes with the first of its lines that is left.
static void splice_instances(const Splice *splice, QdLevel *level)
{
    if (qd_level_count(level, QD_INSTANCES) == 0)
        return;
    for (size_t i = qd_level_count(level, QD_INSTANCES); i-- > 0;) {
        const QdRect area =
            rect_for(splice->lines, qd_instance_area(qd_level_get(level, QD_INSTANCES, i), level));
        const int32_t first = MAX(area.x, MIN(0, area.x + area.width - 1));
        const int32_t end = MIN(area.x + area.width, MAX(splice->length, first + 1));
        if (place_of(splice, first) == place_of(splice, end))
            qd_level_remove(level, QD_INSTANCES, i);
        else
            qd_instance_move(
                qd_level_edit(level, QD_INSTANCES, i),
                point_for(splice->lines, (QdPoint){place_of(splice, first) + area.x - first, area.y}));
    }
    if (qd_level_expand(level, NULL))
        qd_objects_drop_broken_links(level);
}

static void splice_level(const Splice *splice, QdLevel *level)
{
    qd_objects_remove_if(level, is_object_deleted, splice);
    for (int32_t layer = QD_TERRAIN; layer < (int32_t)qd_level_count(level, QD_LAYERS); layer++)
        splice_grid(splice, qd_level_edit_grid(level, layer), blank_of(layer));
    for (size_t i = 0; i < qd_level_count(level, QD_LAYERS); i++)
        qd_level_remove_decorations(level, i, is_decoration_deleted, splice);
    qd_level_change_decorations(level, splice_decoration, (void *)splice);
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++)
        splice_object(splice, level, i);
    qd_level_remove_if(level, QD_OBSTACLES, is_obstacle_deleted, splice);
    for (size_t i = 0; i < qd_level_count(level, QD_OBSTACLES); i++) {
        const QdRect area = ((const QdObstacle *)qd_level_get(level, QD_OBSTACLES, i))->area;
        if (!qd_rect_equal(move_area(splice, area), area))
            ((QdObstacle *)qd_level_edit(level, QD_OBSTACLES, i))->area = move_area(splice, area);
    }
    splice_instances(splice, level);
}

static void insert_blank_lines(QdLevel *level, QdLines lines, int32_t at, int32_t count)
{
    const int32_t length = rect_for(lines, qd_level_bounds(level)).width;
    g_autofree int32_t *places = g_new(int32_t, (size_t)length + 1);
    for (int32_t line = 0; line <= length; line++)
        places[line] = line < at ? line : line + count;
    splice_level(&(Splice){lines, length, places}, level);
}

void qd_level_insert_lines(QdLevel *level, QdLines lines, int32_t at, int32_t count)
{
    const QdRect bounds = rect_for(lines, qd_level_bounds(level));
    insert_blank_lines(level, lines, at, count);
    if (at == 0 || at == bounds.width)
        return;
    for (int32_t layer = QD_TERRAIN; layer < (int32_t)qd_level_count(level, QD_LAYERS); layer++) {
        QdGrid **grid = qd_level_edit_grid(level, layer);
        for (int32_t y = 0; y < bounds.height; y++) {
            const uint32_t value = qd_grid_get(*grid, point_for(lines, (QdPoint){at - 1, y}));
            if (value != blank_of(layer) &&
                value == qd_grid_get(*grid, point_for(lines, (QdPoint){at + count, y})))
                qd_grid_fill(grid, rect_for(lines, (QdRect){at, y, count, 1}), value);
        }
    }
}

void qd_level_delete_lines(QdLevel *level, QdLines lines, const bool *unwanted)
{
    const int32_t length = rect_for(lines, qd_level_bounds(level)).width;
    g_autofree int32_t *places = g_new0(int32_t, (size_t)length + 1);
    for (int32_t line = 0; line < length; line++)
        places[line + 1] = places[line] + (unwanted[line] ? 0 : 1);
    splice_level(&(Splice){lines, length, places}, level);
}

// The outer wall

/// The level as it plays, seen from one of its sides.
typedef struct {
    const QdLevel *level;
    const uint32_t *symbols;
    QdLines lines;
    bool is_far; ///< The right or the bottom.
    int32_t length, breadth;
} Side;

// The symbol of a wall that is `depth` lines in from the side, or 0 for any other cell.
static uint32_t wall_at(const Side *side, int32_t depth, int32_t along)
{
    const QdPoint cell = {side->is_far ? side->length - 1 - depth : depth, along};
    const uint32_t symbol =
        side->symbols[qd_rect_index(qd_level_bounds(side->level), point_for(side->lines, cell))];
    return qd_level_block(side->level, symbol)->type->symbol == QD_WALL ? symbol : 0;
}

// The outermost line may have gaps, such as gates. Only whole lines make the wall thicker.
static int32_t wall_thickness(const Side *side)
{
    int32_t depth = 0;
    for (; depth < side->length / 2; depth++) {
        int32_t walls = 0;
        for (int32_t along = 0; along < side->breadth; along++)
            walls += wall_at(side, depth, along) != 0;
        if (depth == 0 ? 2 * walls <= side->breadth : walls < side->breadth)
            break;
    }
    return depth;
}

// What a new line holds: the walls at both ends of the line that it is next to.
static uint32_t *wall_ends(const Side *side, int32_t thickness)
{
    uint32_t *ends = g_new0(uint32_t, (size_t)side->breadth);
    for (int32_t along = 0; along < side->breadth && wall_at(side, thickness, along) != 0; along++)
        ends[along] = wall_at(side, thickness, along);
    for (int32_t along = side->breadth - 1; along >= 0 && wall_at(side, thickness, along) != 0; along--)
        ends[along] = wall_at(side, thickness, along);
    return ends;
}

static void grow_side(QdLevel *level, QdLines lines, bool is_far, int32_t count)
{
    if (count <= 0)
        return;
    const QdRect bounds = rect_for(lines, qd_level_bounds(level));
    g_autofree uint32_t *symbols = qd_level_flatten(level, qd_level_bounds(level));
    const Side side = {level, symbols, lines, is_far, bounds.width, bounds.height};
    const int32_t thickness = wall_thickness(&side);
    uint32_t *ends = wall_ends(&side, thickness);
    const int32_t at = is_far ? bounds.width - thickness : thickness;
    insert_blank_lines(level, lines, at, count);
    // A wall that is an obstacle may have stretched already.
    g_autofree uint32_t *shown = qd_level_flatten(level, rect_for(lines, (QdRect){at, 0, 1, bounds.height}));
    for (int32_t y = 0; y < bounds.height; y++) {
        if (ends[y] != 0 && ends[y] != shown[y])
            qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), rect_for(lines, (QdRect){at, y, count, 1}),
                         ends[y]);
    }
    g_free(ends);
}

void qd_level_resize_with_wall(QdLevel *level, QdRect area)
{
    // First it loses exactly what a plain resize would.
    const QdRect kept =
        qd_rect_shift(qd_rect_intersect(area, qd_level_bounds(level)), (QdPoint){-area.x, -area.y});
    qd_level_resize(level, area);
    qd_level_reframe(level, kept);
    grow_side(level, QD_LINES_COLUMNS, true, area.width - kept.x - kept.width);
    grow_side(level, QD_LINES_COLUMNS, false, kept.x);
    grow_side(level, QD_LINES_ROWS, true, area.height - kept.y - kept.height);
    grow_side(level, QD_LINES_ROWS, false, kept.y);
}
