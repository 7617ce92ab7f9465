#include "base/hash.h"
#include "base/i18n.h"
#include "edit/blocks.h"
#include "edit/instances.h"
#include "edit/piece-hand.h"
#include "edit/ramp.h"
#include "edit/shapes.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "edit/tile-hand.h"
#include "edit/workbench-private.h"
#include "level/decorations.h"
#include "level/expansion.h"
#include "level/prefab.h"

// Every painting tool names cells, and a pen puts the paint on them and on their mirror images.

typedef struct {
    uint32_t tile;
    uint64_t total; ///< Of the weights up to its own.
} Choice;

typedef struct {
    QdWorkbench *bench;
    QdLevel *level;
    QdRect bounds;
    int32_t layer;
    QdTurn turns[4];
    size_t n_images;
    uint32_t paints[4]; ///< For each image.
    QdGrid *pattern;    ///< A stamp's cells, repeated from `origin`, in place of the paints.
    QdPoint origin;
    GArray *choices; ///< The pattern's tiles, when each cell gets one of them at random.
    int32_t size, density;
    bool erases;
} Pen;

static void clear_pen(Pen *pen)
{
    qd_grid_unref(pen->pattern);
    g_clear_pointer(&pen->choices, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pen, clear_pen)

static uint32_t turn_value(const Pen *pen, uint32_t value, QdTurn turn)
{
    return pen->layer == QD_TERRAIN ? qd_blocks_turn(pen->level, value, turn) : qd_tile_turn(value, turn);
}

// NULL when the pattern has no tiles.
static GArray *list_choices(QdWorkbench *self, const QdGrid *pattern)
{
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const QdRect bounds = qd_grid_bounds(pattern);
    Choice choice = {0};
    QD_FOR_FILLED(cell, pattern, bounds, QD_NO_TILE) {
        choice.tile = qd_grid_get(pattern, cell);
        if (!g_hash_table_add(seen, GUINT_TO_POINTER(qd_tile_unturned(choice.tile))))
            continue;
        choice.total += (uint64_t)qd_workbench_weight(self, choice.tile);
        g_array_append_val(choices, choice);
    }
    return choices->len > 0 ? g_steal_pointer(&choices) : NULL;
}

static Pen take_pen(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    const QdToolOptions *options = &self->options;
    Pen pen = {
        .bench = self,
        .level = level,
        .bounds = qd_level_bounds(level),
        .layer = options->layer,
        .origin = qd_cell_at(gesture->start),
        .size = options->size,
        .density = options->tool == QD_TOOL_SCATTER ? options->density : 100,
        .erases = options->tool == QD_TOOL_ERASER,
    };
    pen.n_images = qd_workbench_images(self, pen.turns);
    uint32_t paint = pen.layer == QD_TERRAIN ? options->block : options->tile;
    if (pen.erases)
        paint = pen.layer == QD_TERRAIN ? QD_EMPTY : QD_NO_TILE;
    else if (self->stamp != NULL)
        pen.pattern = qd_stamp_pattern(level, self->stamp, pen.layer);
    else if (pen.layer == QD_TERRAIN)
        paint = qd_workbench_block_for(self, level);
    if (pen.pattern != NULL && qd_workbench_is_random(self))
        pen.choices = list_choices(self, pen.pattern);
    for (size_t i = 0; pen.pattern == NULL && i < pen.n_images; i++)
        pen.paints[i] = turn_value(&pen, paint, pen.turns[i]);
    return pen;
}

static QdPoint image_of(const Pen *pen, size_t image, QdPoint cell)
{
    const QdRect place = qd_turn_rect(pen->turns[image], qd_rect_of_cell(cell), pen->bounds);
    return (QdPoint){place.x, place.y};
}

// Chance decides once for each stroke and each cell with its images. So the preview is what a click paints,
// and lingering changes nothing.
static uint64_t luck_of(const Pen *pen, QdPoint cell)
{
    size_t first = SIZE_MAX;
    for (size_t i = 0; i < pen->n_images; i++)
        first = MIN(first, qd_rect_index(pen->bounds, image_of(pen, i, cell)));
    return qd_hash_add(pen->bench->strokes, (int64_t)first);
}

static uint32_t choice_at(const Pen *pen, QdPoint cell)
{
    const Choice *choices = (const Choice *)pen->choices->data;
    size_t low = 0;
    size_t high = pen->choices->len - 1;
    // The scatter brush has used the last two digits.
    const uint64_t drawn = luck_of(pen, cell) / 100 % choices[high].total;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (choices[middle].total > drawn)
            high = middle;
        else
            low = middle + 1;
    }
    return choices[low].tile;
}

static uint32_t pattern_at(const Pen *pen, QdPoint cell)
{
    if (pen->choices != NULL)
        return choice_at(pen, cell);
    const QdRect size = qd_grid_bounds(pen->pattern);
    const QdPoint offset = qd_point_sub(cell, pen->origin);
    return qd_grid_get(pen->pattern, (QdPoint){offset.x - qd_floor_div(offset.x, size.width) * size.width,
                                               offset.y - qd_floor_div(offset.y, size.height) * size.height});
}

static bool is_scattered_on(const Pen *pen, QdPoint cell)
{
    return (int32_t)(luck_of(pen, cell) % 100) < pen->density;
}

static void dot(QdPoint cell, void *data)
{
    Pen *pen = data;
    if (!qd_rect_contains(pen->bounds, cell) || (pen->density < 100 && !is_scattered_on(pen, cell)))
        return;
    const uint32_t patterned = pen->pattern != NULL ? pattern_at(pen, cell) : 0;
    if (pen->pattern != NULL && patterned == 0)
        return;
    // The cell itself comes last, so that it wins where it is its own image.
    for (size_t i = pen->n_images; i-- > 0;) {
        const uint32_t paint =
            pen->pattern != NULL ? turn_value(pen, patterned, pen->turns[i]) : pen->paints[i];
        qd_grid_set(qd_level_edit_grid(pen->level, pen->layer), i == 0 ? cell : image_of(pen, i, cell),
                    paint);
    }
}

typedef struct {
    const Pen *pen;
    QdRect square;
} Dab;

static bool is_under_dab(const QdItem *item, const void *data)
{
    const Dab *dab = data;
    const QdPoint cell = item->kind == QD_DECORATIONS ? qd_decoration_cell_in(item, dab->pen->bounds)
                                                      : ((const QdObject *)item)->cell;
    for (size_t i = 0; i < dab->pen->n_images; i++) {
        if (qd_rect_contains(qd_turn_rect(dab->pen->turns[i], dab->square, dab->pen->bounds), cell))
            return true;
    }
    return false;
}

static void dab(QdPoint centre, void *data)
{
    Pen *pen = data;
    const QdRect square = qd_shape_brush(centre, pen->size);
    // Objects go first, while a wire end can still find the rest of its patch.
    if (pen->erases && pen->layer == QD_TERRAIN)
        qd_objects_remove_if(pen->level, is_under_dab, &(Dab){pen, square});
    else if (pen->erases)
        qd_level_remove_decorations(pen->level, (size_t)pen->layer, is_under_dab, &(Dab){pen, square});
    qd_shape_box(square, true, dot, pen);
}

static void stroke(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    g_auto(Pen) pen = take_pen(self, gesture, level);
    const bool continues = gesture->is_first && (gesture->modifiers & QD_SHIFT) != 0 && self->has_stroked;
    qd_shape_line(continues ? self->stroke_end : qd_cell_at(gesture->previous), qd_cell_at(gesture->current),
                  dab, &pen);
}

static void end_stroke(QdWorkbench *self, const QdGesture *gesture)
{
    self->stroke_end = qd_cell_at(gesture->current);
    self->has_stroked = true;
}

typedef struct {
    QdWorkbench *bench;
    QdLevel *level;
    QdPoint origin;
    QdPoint last_place;
    bool has_stamped;
} Stamper;

// A dragged stamp repeats side by side, so copies never overlap.
static QdPoint stamp_place(const Stamper *stamper, QdPoint cell)
{
    const QdRect size = qd_level_bounds(stamper->bench->stamp);
    const QdPoint first = {stamper->origin.x - (size.width - 1) / 2,
                           stamper->origin.y - (size.height - 1) / 2};
    return (QdPoint){first.x + qd_floor_div(cell.x - first.x, size.width) * size.width,
                     first.y + qd_floor_div(cell.y - first.y, size.height) * size.height};
}

static bool stands_in(const QdItem *item, const void *mask)
{
    const QdRect cells = qd_item_cells(item);
    return !qd_item_is_part(item) && qd_rect_encloses(((const QdMask *)mask)->bounds, cells) &&
           qd_mask_has(mask, (QdPoint){cells.x, cells.y});
}

typedef struct {
    const QdLevel *stamp;
    QdPoint corner;
} Pressing;

static bool is_stamped_again(const QdInstance *instance, const QdLevel *level, const void *data)
{
    const Pressing *pressing = data;
    QD_FOR_ITEMS(QdInstance, twin, pressing->stamp, QD_INSTANCES) {
        if (qd_point_equal(qd_point_add(qd_instance_corner(twin), pressing->corner),
                           qd_instance_corner(instance)) &&
            strcmp(qd_instance_prefab(twin), qd_instance_prefab(instance)) == 0)
            return true;
    }
    return false;
}

static void press_stamp(QdPoint cell, void *data)
{
    Stamper *stamper = data;
    QdWorkbench *self = stamper->bench;
    const QdPoint corner = stamp_place(stamper, cell);
    if (stamper->has_stamped && qd_point_equal(corner, stamper->last_place))
        return;
    stamper->last_place = corner;
    stamper->has_stamped = true;
    const QdRect bounds = qd_level_bounds(stamper->level);
    const QdRect area = qd_rect_shift(qd_level_bounds(self->stamp), corner);
    QdTurn turns[4];
    const size_t n_images = qd_rect_overlaps(area, bounds) ? qd_workbench_images(self, turns) : 0;
    for (size_t i = 0; i < n_images; i++) {
        const QdRect place = qd_turn_rect(turns[i], area, bounds);
        if (i > 0 && qd_rect_equal(place, area))
            continue;
        g_autoptr(QdLevel) turned = qd_stamp_turn(self->stamp, turns[i]);
        // Stamping a place twice must not pile up its objects and obstacles.
        g_auto(QdMask) covered = qd_stamp_mask(turned, (QdPoint){place.x, place.y});
        if (qd_level_count_own(turned, QD_OBJECTS) > 0)
            qd_objects_remove_if(stamper->level, stands_in, &covered);
        if (qd_level_count_own(turned, QD_OBSTACLES) > 0)
            qd_level_remove_if(stamper->level, QD_OBSTACLES, stands_in, &covered);
        qd_instances_remove_if(stamper->level, is_stamped_again, &(Pressing){turned, {place.x, place.y}});
        qd_stamp_paste(stamper->level, turned, (QdPoint){place.x, place.y}, self->options.layer);
    }
}

static void stamp_stroke(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    Stamper stamper = {.bench = self,
                       .level = level,
                       .origin = qd_cell_at(gesture->start),
                       .has_stamped = !gesture->is_first};
    stamper.last_place = stamp_place(&stamper, qd_cell_at(gesture->previous));
    qd_shape_line(qd_cell_at(gesture->previous), qd_cell_at(gesture->current), press_stamp, &stamper);
}

static void draw_shape(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    g_auto(Pen) pen = take_pen(self, gesture, level);
    if (self->options.tool == QD_TOOL_LINE)
        qd_shape_line(qd_cell_at(gesture->start), qd_cell_at(gesture->current), dab, &pen);
    else if (self->options.tool == QD_TOOL_BOX)
        qd_shape_box(qd_gesture_cells(gesture), self->options.filled, dot, &pen);
    else
        qd_shape_ellipse(qd_gesture_cells(gesture), self->options.filled, dot, &pen);
}

// There are no slopes for a ceiling, so a ramp is only mirrored from side to side.
static void draw_ramp(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    Pen pen = {.bounds = qd_level_bounds(level)};
    for (size_t i = qd_workbench_images(self, pen.turns); i-- > 0;) {
        if (pen.turns[i] == QD_UNTURNED || pen.turns[i] == QD_FLIP_X)
            qd_level_draw_ramp(level, image_of(&pen, i, qd_cell_at(gesture->start)),
                               image_of(&pen, i, qd_cell_at(gesture->current)),
                               (gesture->modifiers & QD_SHIFT) == 0);
    }
}

// What an image of the pattern has on a cell.
static uint32_t mirrored_pattern_at(const Pen *pen, size_t image, QdPoint cell)
{
    if (image == 0)
        return pattern_at(pen, cell);
    const QdTurn turn = pen->turns[image];
    const QdTurn back = (turn & QD_TRANSPOSE) != 0 ? qd_turn_compose(turn, QD_HALF_TURN) : turn;
    const QdRect source = qd_turn_rect(back, qd_rect_of_cell(cell), pen->bounds);
    const uint32_t value = pattern_at(pen, (QdPoint){source.x, source.y});
    return value != 0 ? turn_value(pen, value, turn) : 0;
}

// A run of cells at a time, unless there is a pattern.
static void paint_area(const Pen *pen, const QdMask *area, size_t image)
{
    QdGrid **grid = qd_level_edit_grid(pen->level, pen->layer);
    for (int32_t y = area->bounds.y; y < area->bounds.y + area->bounds.height; y++) {
        const uint8_t *row = area->cells + qd_rect_index(area->bounds, (QdPoint){area->bounds.x, y});
        for (int32_t x = 0, end = 1; x < area->bounds.width; x = end++) {
            while (pen->pattern == NULL && end < area->bounds.width && row[end] == row[x])
                end++;
            const QdRect run = {area->bounds.x + x, y, end - x, 1};
            if (row[x] == 0)
                continue;
            const uint32_t value = pen->pattern != NULL ? mirrored_pattern_at(pen, image, (QdPoint){run.x, y})
                                                        : pen->paints[image];
            if (value != 0)
                qd_grid_fill(grid, run, value);
        }
    }
}

// Each image fills the area that it finds on its own side, which need not have the same shape.
static void fill(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    g_autofree uint32_t *values = qd_workbench_visible_values(self, level);
    g_auto(Pen) pen = take_pen(self, gesture, level);
    const QdPoint start = qd_cell_at(gesture->current);
    const bool within_selection = qd_mask_has(&self->cells, start);
    const size_t n_images = within_selection || !qd_rect_contains(pen.bounds, start) ? 1 : pen.n_images;
    pen.origin = (QdPoint){0, 0};
    g_auto(QdMask) area = {0};
    for (size_t i = n_images; i-- > 0;) {
        // Images in one area need it found and painted only once, unless the paint differs.
        const bool is_known = qd_mask_has(&area, image_of(&pen, i, start));
        if (is_known && pen.pattern == NULL && pen.paints[i] == pen.paints[i + 1])
            continue;
        qd_mask_clear(&area);
        area = qd_mask_of_like_cells(values, pen.bounds, image_of(&pen, i, start),
                                     self->options.tool == QD_TOOL_FILL);
        g_auto(QdMask) outside =
            within_selection ? qd_mask_combine(&area, &self->cells, QD_MASK_SUBTRACT) : (QdMask){0};
        g_auto(QdMask) inside =
            within_selection ? qd_mask_combine(&area, &outside, QD_MASK_SUBTRACT) : (QdMask){0};
        paint_area(&pen, within_selection ? &inside : &area, i);
    }
}

void qd_paint_aim(QdWorkbench *self, QdGesture *gesture)
{
    static const QdGestureKind STAMP = {NC_("edit", "Stamp"), .cumulative = true, .previews = true,
                                        .update = stamp_stroke};
    static const QdGestureKind KINDS[] = {
        [QD_TOOL_BRUSH] = {NC_("edit", "Paint"), .cumulative = true, .previews = true, .update = stroke,
                           .finish = end_stroke},
        [QD_TOOL_LINE] = {NC_("edit", "Draw a line"), .previews = true, .spans = true, .update = draw_shape,
                          .finish = end_stroke},
        [QD_TOOL_SLOPE] = {NC_("edit", "Draw a slope"), .spans = true, .update = draw_ramp},
        [QD_TOOL_BOX] = {NC_("edit", "Draw a box"), .previews = true, .spans = true, .update = draw_shape},
        [QD_TOOL_ELLIPSE] = {NC_("edit", "Draw an ellipse"), .previews = true, .spans = true,
                             .update = draw_shape},
        [QD_TOOL_SCATTER] = {NC_("edit", "Scatter"), .cumulative = true, .previews = true, .update = stroke,
                             .finish = end_stroke},
        [QD_TOOL_FILL] = {NC_("edit", "Fill"), .previews = true, .update = fill},
        [QD_TOOL_REPLACE] = {NC_("edit", "Replace all"), .previews = true, .update = fill},
        [QD_TOOL_ERASER] = {NC_("edit", "Erase"), .cumulative = true, .previews = true, .update = stroke,
                            .finish = end_stroke},
    };
    gesture->kind = qd_workbench_presses_stamp(self) ? &STAMP : &KINDS[self->options.tool];
}
