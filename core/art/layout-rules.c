// Each tile of a layout gets a rule for the shape that it shows. The shapes that are left, such as a thin
// wall in a 3 x 3, are put together from quarters: a quarter depends on only three neighbours, and the layout
// has some tile whose same quarter has those.

#include "art/layout-rules.h"

#include "art/rules.h"
#include "base/i18n.h"
#include "level/children.h"
#include "level/name-list.h"
#include "level/pattern.h"
#include "level/query.h"
#include "level/sheets.h"

enum {
    SHAPES = 1 << QD_NEIGHBOURS,
    QUARTERS = 4,
};

#define BLOCK_KEY "B"

/// With slopes, what joins a block depends on the side.
static const char *const SIDE_KEYS[QD_DIRECTIONS] = {"N", "E", BLOCK_KEY, "W"};

typedef struct {
    const QdSheet *sheet;
    const QdPlacement *placement;
    const QdLayout *layout;
    QdRect places;
    QdItem *ruleset;
    bool joins_slopes;
    int32_t n_rules;
} Maker;

static void add_key(Maker *maker, const char *symbol, const GArray *names)
{
    g_autofree char *blocks = qd_name_list_format(names);
    QdItem *key = qd_item_add_child(maker->ruleset, qd_item_new(QD_RULE_KEYS));
    qd_item_set_text(key, &qd_prop_symbol, symbol);
    qd_item_set_text(key, &qd_prop_blocks, blocks);
}

static GArray *list_of(const char *name, bool has_star)
{
    GArray *names = qd_name_list_parse("");
    qd_name_list_add(names, name, has_star);
    return names;
}

// A slope joins the block under it, and the one beside its full height.
static void add_side_key(Maker *maker, const QdLevel *level, const QdBlock *block, QdDirection side)
{
    g_autoptr(GArray) names = list_of(qd_block_name(block), qd_block_is_built_in(block));
    for (const QdSlope *slope = qd_slopes; slope < qd_slopes + QD_SLOPES; slope++) {
        if ((side == QD_NORTH || (side == QD_EAST ? slope->left : slope->right) == 2) &&
            qd_level_find_block(level, slope->block, NULL) != NULL)
            qd_name_list_add(names, slope->block, true);
    }
    add_key(maker, SIDE_KEYS[side], names);
}

// Slopes are the ground's edge, so a wall goes on into them even when other rules dress them.
static bool meets_slopes(const QdLevel *level, const QdLayout *layout, const QdBlock *block)
{
    return block->symbol == QD_WALL &&
           (layout->matching == QD_MATCH_SIDES || layout->matching == QD_MATCH_BLOB) &&
           qd_level_find_block(level, qd_slopes[0].block, NULL) != NULL;
}

static void add_keys(Maker *maker, const QdLevel *level, const QdBlock *block)
{
    g_autoptr(GArray) covered = list_of(qd_block_name(block), qd_block_is_built_in(block));
    add_key(maker, BLOCK_KEY, covered);
    maker->joins_slopes = meets_slopes(level, maker->layout, block);
    QD_FOR_CELLS(place, maker->places) {
        const QdSlope *slope = qd_layout_place(maker->layout, place).slope;
        if (slope == NULL)
            continue;
        g_autoptr(GArray) names = list_of(slope->block, true);
        add_key(maker, (char[]){slope->letter, '\0'}, names);
        qd_name_list_add(covered, slope->block, true);
        maker->joins_slopes = true;
    }
    for (int side = 0; maker->joins_slopes && side < QD_DIRECTIONS; side++) {
        if (side != QD_SOUTH)
            add_side_key(maker, level, block, (QdDirection)side);
    }
    g_autofree char *covers = qd_name_list_format(covered);
    qd_item_set_text(maker->ruleset, &qd_prop_covers, covers);
}

static QdItem *group_new(const char *name)
{
    QdItem *group = qd_item_new(QD_GROUPS);
    qd_item_set_text(group, &qd_prop_name, name);
    return group;
}

// Takes the group, and drops an empty one.
static void add_group(Maker *maker, QdItem *group)
{
    if (qd_item_count_children(group) > 0)
        qd_item_add_child(maker->ruleset, group);
    else
        qd_item_unref(group);
}

static QdRuleOutput output_at(const Maker *maker, QdPoint place)
{
    const QdPoint cell = qd_placement_cell(maker->placement, place);
    return qd_rule_output_of(
        qd_tile_pack((QdTile){(uint32_t)qd_item_number(&maker->sheet->item, &qd_prop_sheet_number),
                              (uint32_t)(cell.y * qd_sheet_columns(maker->sheet) + cell.x)}));
}

// `name` may be NULL.
static QdItem *add_rule(Maker *maker, QdItem *group, const char *name, const QdPattern *pattern,
                        const QdRuleOutput *outputs, size_t count)
{
    g_autofree char *cells = qd_pattern_format(pattern);
    g_autofree char *tiles = qd_outputs_format(outputs, count);
    QdItem *rule = qd_item_add_child(group, qd_item_new(QD_RULES));
    if (name != NULL)
        qd_item_set_text(rule, &qd_prop_name, name);
    qd_item_set_text(rule, &qd_prop_pattern, cells);
    qd_item_set_text(rule, &qd_prop_outside, QD_OUTSIDE_NEAREST);
    qd_item_set_text(rule, &qd_prop_outputs, tiles);
    qd_item_set_number(rule, &qd_prop_seed, (int64_t)++maker->n_rules * QD_SEED_STEP);
    return rule;
}

static const char *key_towards(const Maker *maker, int neighbour)
{
    if (maker->joins_slopes && QD_NEIGHBOUR_STEPS[neighbour].y < 0)
        return SIDE_KEYS[QD_NORTH];
    return maker->joins_slopes && neighbour < QD_DIRECTIONS ? SIDE_KEYS[neighbour] : BLOCK_KEY;
}

static QdPattern pattern_of(const Maker *maker, uint8_t joins, uint8_t mask)
{
    QdPattern pattern = {.side = 3};
    qd_pattern_set(&pattern, (QdPoint){0, 0}, BLOCK_KEY, false);
    for (int i = 0; i < QD_NEIGHBOURS; i++) {
        if ((mask >> i & 1) != 0)
            qd_pattern_set(&pattern, QD_NEIGHBOUR_STEPS[i], key_towards(maker, i), (joins >> i & 1) == 0);
    }
    return pattern;
}

static void add_slopes(Maker *maker, const QdLevel *level)
{
    QdItem *group = group_new(C_("rules", "Slopes"));
    QD_FOR_CELLS(at, maker->places) {
        const QdLayoutPlace place = qd_layout_place(maker->layout, at);
        const QdSlope *slope = place.slope != NULL ? place.slope : place.above;
        if (slope == NULL)
            continue;
        QdPattern pattern =
            place.slope != NULL ? (QdPattern){.side = 1} : pattern_of(maker, QD_SIDE_JOINS, QD_SIDE_JOINS);
        qd_pattern_set(&pattern, (QdPoint){0, place.slope != NULL ? 0 : -1}, (char[]){slope->letter, '\0'},
                       false);
        const char *label = qd_block_label(qd_level_find_block(level, slope->block, NULL));
        // Translators: the name of an auto-tiling rule. %s is a block, such as "Slope up".
        g_autofree char *under = g_strdup_printf(C_("rules", "Under “%s”"), label);
        const QdRuleOutput output = output_at(maker, at);
        add_rule(maker, group, place.slope != NULL ? label : under, &pattern, &output, 1);
    }
    add_group(maker, group);
}

static bool is_plain(QdLayoutPlace place)
{
    return place.is_used && place.slope == NULL && place.above == NULL;
}

static uint8_t shape_of(const Maker *maker, uint8_t joins)
{
    return joins & qd_joins_that_matter(maker->layout->matching, joins);
}

static const char *name_of(uint8_t joins, uint8_t mask)
{
    // By the sides that join: north, east, south and west, from the lowest bit.
    static const char *const NAMES[QD_SIDE_JOINS + 1] = {
        NC_("rules", "Alone"),
        NC_("rules", "Bottom end"),
        NC_("rules", "Left end"),
        NC_("rules", "Bottom left corner"),
        NC_("rules", "Top end"),
        NC_("rules", "Thin column"),
        NC_("rules", "Top left corner"),
        NC_("rules", "Left edge"),
        NC_("rules", "Right end"),
        NC_("rules", "Bottom right corner"),
        NC_("rules", "Thin row"),
        NC_("rules", "Bottom edge"),
        NC_("rules", "Top right corner"),
        NC_("rules", "Right edge"),
        NC_("rules", "Top edge"),
        NC_("rules", "Middle"),
    };
    if (mask == 0)
        return C_("rules", "Every cell");
    return (joins & mask) != mask && (joins & QD_SIDE_JOINS) == QD_SIDE_JOINS
               ? C_("rules", "Inner corner")
               : qd_translate("rules", NAMES[joins & QD_SIDE_JOINS]);
}

// Tiles of one shape are variations of each other.
static void add_whole_tiles(Maker *maker, bool has_shape[SHAPES])
{
    QdItem *group = group_new(C_("rules", "Whole tiles"));
    QD_FOR_CELLS(first, maker->places) {
        const QdLayoutPlace place = qd_layout_place(maker->layout, first);
        const uint8_t shape = shape_of(maker, place.joins);
        if (!is_plain(place) || has_shape[shape])
            continue;
        has_shape[shape] = true;
        g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(QdRuleOutput));
        QD_FOR_CELLS(at, maker->places) {
            const QdLayoutPlace other = qd_layout_place(maker->layout, at);
            const QdRuleOutput output = output_at(maker, at);
            if (is_plain(other) && shape_of(maker, other.joins) == shape)
                g_array_append_val(outputs, output);
        }
        const uint8_t mask = qd_joins_that_matter(maker->layout->matching, shape);
        const QdPattern pattern = pattern_of(maker, shape, mask);
        add_rule(maker, group, name_of(shape, mask), &pattern, (QdRuleOutput *)outputs->data, outputs->len);
    }
    add_group(maker, group);
}

// The quarters are in reading order.
static QdPoint step_to(int quarter)
{
    return (QdPoint){quarter % 2 * 2 - 1, quarter / 2 * 2 - 1};
}

static uint8_t joins_round(int quarter)
{
    const QdPoint step = step_to(quarter);
    return qd_join_towards(step) | qd_join_towards((QdPoint){step.x, 0}) |
           qd_join_towards((QdPoint){0, step.y});
}

// Of the tiles that have such a quarter, the one with the fewest other edges.
static QdPoint find_quarter(const Maker *maker, int quarter, uint8_t joins)
{
    QdPoint best = {0, 0};
    int most = -1;
    QD_FOR_CELLS(at, maker->places) {
        const QdLayoutPlace place = qd_layout_place(maker->layout, at);
        const int count = __builtin_popcount(place.joins);
        if (is_plain(place) && (shape_of(maker, place.joins) & joins_round(quarter)) == joins &&
            count > most) {
            best = at;
            most = count;
        }
    }
    g_assert(most >= 0);
    return best;
}

static void add_quarters(Maker *maker, const bool has_shape[SHAPES])
{
    QdItem *group = group_new(C_("rules", "Other shapes, in quarters"));
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        bool is_done[SHAPES] = {false};
        for (int around = 0; around < SHAPES; around++) {
            const uint8_t shape = shape_of(maker, (uint8_t)around);
            const uint8_t joins = shape & joins_round(quarter);
            if (has_shape[shape] || is_done[joins])
                continue;
            is_done[joins] = true;
            const uint8_t mask = qd_joins_that_matter(maker->layout->matching, joins) & joins_round(quarter);
            const QdPattern pattern = pattern_of(maker, joins, mask);
            const QdRuleOutput output = output_at(maker, find_quarter(maker, quarter, joins));
            const uint8_t closed = joins | (uint8_t)~mask;
            qd_item_set_number(add_rule(maker, group, name_of(closed, mask), &pattern, &output, 1),
                               &qd_prop_part, QD_NORTH_WEST + quarter);
        }
    }
    add_group(maker, group);
}

// Each of the four cells that meet under a corner tile lays the quarter that falls in it. Whole tiles would
// leave half a cell bare along two sides of the level.
static void add_corner_quarters(Maker *maker, int quarter, int32_t grid)
{
    static const char *const NAMES[QUARTERS] = {
        NC_("rules", "Top left quarters"), NC_("rules", "Top right quarters"),
        NC_("rules", "Bottom left quarters"), NC_("rules", "Bottom right quarters")};
    QdItem *group = group_new(qd_translate("rules", NAMES[quarter]));
    const QdPoint step = step_to(quarter);
    QD_FOR_CELLS(at, maker->places) {
        const QdLayoutPlace place = qd_layout_place(maker->layout, at);
        if (!place.is_used)
            continue;
        QdPattern pattern = {.side = 3};
        for (int i = QD_DIRECTIONS; i < QD_NEIGHBOURS; i++) {
            const QdPoint sum = qd_point_add(step, QD_NEIGHBOUR_STEPS[i]);
            qd_pattern_set(&pattern, (QdPoint){sum.x / 2, sum.y / 2}, BLOCK_KEY, (place.joins >> i & 1) == 0);
        }
        const QdRuleOutput output = output_at(maker, at);
        QdItem *rule = add_rule(maker, group, NULL, &pattern, &output, 1);
        qd_item_set_number(rule, &qd_prop_part, QD_SOUTH_EAST - quarter);
        qd_item_set_number(rule, &qd_prop_shift[0], step.x * grid / 2);
        qd_item_set_number(rule, &qd_prop_shift[1], step.y * grid / 2);
    }
    add_group(maker, group);
}

QdItem *qd_layout_make_rules(const QdLevel *level, const QdSheet *sheet, const QdPlacement *placement,
                             const QdBlock *block)
{
    const QdLayout *layout = placement->layout;
    Maker maker = {
        sheet, placement, layout, {0, 0, layout->size.x, layout->size.y}, qd_item_new(QD_RULESETS)};
    int32_t grid = (int32_t)qd_item_number(&sheet->item, &qd_prop_tile_width);
    // Half a cell must be whole pixels.
    grid += layout->matching == QD_MATCH_CORNERS ? grid % 2 : 0;
    qd_item_set_number(maker.ruleset, &qd_prop_grid, grid);
    add_keys(&maker, level, block);
    if (layout->matching == QD_MATCH_CORNERS) {
        for (int quarter = 0; quarter < QUARTERS; quarter++)
            add_corner_quarters(&maker, quarter, grid);
    } else {
        bool has_shape[SHAPES] = {false};
        add_slopes(&maker, level);
        add_whole_tiles(&maker, has_shape);
        add_quarters(&maker, has_shape);
    }
    return maker.ruleset;
}
