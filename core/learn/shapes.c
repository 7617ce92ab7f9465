// A cell's shape is which of its eight neighbours its block goes on into, counting a diagonal only between
// two such sides: the 47 shapes of a blob tileset. Each shape in the example becomes a rule, with its tiles
// as often as they were used. Any other is pieced together from quarters, since a quarter depends on just
// three neighbours and so has only five states, which a small example mostly shows.

#include "learn/shapes.h"

#include "base/i18n.h"
#include "level/art-properties.h"

enum {
    SHAPES = 256,
    FULL = SHAPES - 1,
    QUARTERS = 4,
    /// The other blocks that are tried as going on from this one.
    MAX_NEIGHBOURS = 16,
};

typedef enum {
    OUTER_CORNER,
    LEVEL_EDGE,
    UPRIGHT_EDGE,
    INNER_CORNER,
    INSIDE,
    STATES,
} State;

typedef struct {
    QdExample *example;
    gunichar joined[MAX_NEIGHBOURS + 1]; ///< The block itself, and those that go on from it.
    size_t n_joined;
    bool joins_outside;
    GArray *cells;           ///< QdPoint: the example's that have this block and a tile.
    GArray *outputs[SHAPES]; ///< NULL for a shape that is not among them.
    const char *self, *key;
} Block;

static bool joins(const Block *block, QdPoint cell)
{
    const QdRect bounds = block->example->bounds;
    const gunichar symbol =
        qd_example_symbol(block->example, block->joins_outside ? qd_rect_clamp(bounds, cell) : cell);
    for (size_t i = 0; i < block->n_joined; i++) {
        if (block->joined[i] == symbol)
            return true;
    }
    return false;
}

static bool has_both_sides(uint32_t shape, int diagonal)
{
    return (shape >> diagonal % QD_DIRECTIONS & shape >> (diagonal + 1) % QD_DIRECTIONS & 1) != 0;
}

static uint8_t shape_at(const Block *block, QdPoint cell)
{
    uint32_t shape = 0;
    for (int i = 0; i < QD_NEIGHBOURS; i++) {
        if (i < QD_DIRECTIONS || has_both_sides(shape, i))
            shape |= (uint32_t)joins(block, qd_point_add(cell, QD_NEIGHBOUR_STEPS[i])) << i;
    }
    return (uint8_t)shape;
}

// How many different pairs of a shape and a tile there are. It is least when the shapes explain the tiles.
static guint count_pairs(const Block *block)
{
    g_autoptr(GHashTable) pairs = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0; i < block->cells->len; i++) {
        const QdPoint cell = g_array_index(block->cells, QdPoint, i);
        const int64_t pair = (int64_t)qd_example_tile(block->example, cell) << 8 | shape_at(block, cell);
        g_hash_table_add(pairs, g_memdup2(&pair, sizeof pair));
    }
    return g_hash_table_size(pairs);
}

static GArray *list_neighbours(const Block *block)
{
    GArray *symbols = g_array_new(FALSE, FALSE, sizeof(gunichar));
    for (guint n = 0; n < block->cells->len; n++) {
        for (int i = 0; i < QD_NEIGHBOURS && symbols->len < MAX_NEIGHBOURS; i++) {
            const gunichar symbol = qd_example_symbol(
                block->example, qd_point_add(g_array_index(block->cells, QdPoint, n), QD_NEIGHBOUR_STEPS[i]));
            if (symbol != QD_OUTSIDE_SYMBOL && symbol != QD_EMPTY && symbol != block->joined[0] &&
                !qd_symbols_have(symbols, symbol))
                g_array_append_val(symbols, symbol);
        }
    }
    return symbols;
}

// A neighbour goes on from the block if the example is simpler that way. Where it cannot tell, one that is
// covered too and made from the same block does.
static void find_joins(Block *block, const GArray *covered)
{
    const QdLevel *level = block->example->level;
    g_autoptr(GArray) neighbours = list_neighbours(block);
    guint best = count_pairs(block);
    block->joins_outside = false;
    block->joins_outside = count_pairs(block) >= best;
    best = count_pairs(block);
    for (guint i = 0; i < neighbours->len; i++) {
        const gunichar symbol = g_array_index(neighbours, gunichar, i);
        const bool is_alike =
            qd_symbols_have(covered, symbol) &&
            qd_level_block(level, symbol)->type == qd_level_block(level, block->joined[0])->type;
        block->joined[block->n_joined++] = symbol;
        const guint pairs = count_pairs(block);
        if (pairs < best + is_alike)
            best = pairs;
        else
            block->n_joined--;
    }
}

static void count_tile(GArray **outputs, uint32_t tile)
{
    *outputs = *outputs != NULL ? *outputs : g_array_new(FALSE, FALSE, sizeof(QdRuleOutput));
    const QdRuleOutput output = qd_rule_output_of(tile);
    qd_outputs_count(*outputs, &output);
}

static QdItem *add_rule(const Block *block, QdItem *group, QdPattern *pattern, const GArray *outputs)
{
    qd_pattern_set(pattern, (QdPoint){0, 0}, block->self, false);
    return qd_example_add_rule(block->example, group, pattern, outputs,
                               block->joins_outside ? QD_OUTSIDE_NEAREST : QD_OUTSIDE_EMPTY);
}

static QdPattern pattern_of(const Block *block, uint32_t shape)
{
    QdPattern pattern = {3};
    for (int i = 0; i < QD_NEIGHBOURS; i++) {
        if (i < QD_DIRECTIONS || has_both_sides(shape, i))
            qd_pattern_set(&pattern, QD_NEIGHBOUR_STEPS[i], block->key, (shape >> i & 1) == 0);
    }
    return pattern;
}

static bool have_one_in_common(const GArray *a, const GArray *b)
{
    for (guint i = 0; i < a->len * b->len; i++) {
        if (g_array_index(a, QdRuleOutput, i % a->len).tiles[0][0] ==
            g_array_index(b, QdRuleOutput, i / a->len).tiles[0][0])
            return true;
    }
    return false;
}

// The inside may have tiles of its own just within one side, as soil does under grass. Those cells leave
// `inside`.
static void learn_second_row(Block *block, QdItem *group, GArray *inside, QdPoint step)
{
    const QdPoint far = {2 * step.x, 2 * step.y};
    g_autoptr(GArray) near = NULL;
    g_autoptr(GArray) deep = NULL;
    g_autoptr(GArray) rest = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    for (guint i = 0; i < inside->len; i++) {
        const QdPoint cell = g_array_index(inside, QdPoint, i);
        const bool is_deep = joins(block, qd_point_add(cell, far));
        count_tile(is_deep ? &deep : &near, qd_example_tile(block->example, cell));
        if (is_deep)
            g_array_append_val(rest, cell);
    }
    // Unless tiles repeat, they could have fallen apart by chance.
    if (near == NULL || deep == NULL || 2 * near->len > inside->len - rest->len ||
        have_one_in_common(near, deep))
        return;
    QdPattern pattern = pattern_of(block, FULL);
    pattern.side = 5;
    qd_pattern_set(&pattern, far, block->key, true);
    add_rule(block, group, &pattern, near);
    g_array_append_vals(g_array_set_size(inside, 0), rest->data, rest->len);
}

static void learn_seen_shapes(Block *block)
{
    QdItem *group = qd_example_add_group(
        block->example, qd_block_label(qd_level_block(block->example->level, block->joined[0])));
    g_autoptr(GArray) inside = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    for (guint i = 0; i < block->cells->len; i++) {
        const QdPoint cell = g_array_index(block->cells, QdPoint, i);
        if (shape_at(block, cell) == FULL)
            g_array_append_val(inside, cell);
        else
            count_tile(&block->outputs[shape_at(block, cell)], qd_example_tile(block->example, cell));
    }
    for (int side = 0; side < QD_DIRECTIONS; side++)
        learn_second_row(block, group, inside, QD_NEIGHBOUR_STEPS[side]);
    for (guint i = 0; i < inside->len; i++)
        count_tile(&block->outputs[FULL], qd_example_tile(block->example, g_array_index(inside, QdPoint, i)));
    for (uint32_t shape = 0; shape < SHAPES; shape++) {
        QdPattern pattern = pattern_of(block, shape);
        if (block->outputs[shape] != NULL)
            add_rule(block, group, &pattern, block->outputs[shape]);
    }
}

// Quarters are counted as in QdTilePart, from 0.
static QdPoint corner_of(int quarter)
{
    return (QdPoint){quarter % 2 * 2 - 1, quarter / 2 * 2 - 1};
}

static bool has_step(uint32_t shape, QdPoint step)
{
    int i = 0;
    while (!qd_point_equal(QD_NEIGHBOUR_STEPS[i], step))
        i++;
    return (shape >> i & 1) != 0;
}

static State state_of(uint32_t shape, int quarter)
{
    const QdPoint corner = corner_of(quarter);
    return (State)(has_step(shape, (QdPoint){corner.x, 0}) + 2 * has_step(shape, (QdPoint){0, corner.y}) +
                   has_step(shape, corner));
}

// The commonest tile of the plainest shape that shows a quarter in a state, or QD_NO_TILE.
static uint32_t find_quarter(const Block *block, int quarter, State state)
{
    int best = -1;
    int best_sides = -1;
    for (int shape = 0; shape < SHAPES; shape++) {
        int sides = 0;
        for (int i = 0; i < QD_NEIGHBOURS; i++)
            sides += shape >> i & 1;
        if (block->outputs[shape] != NULL && state_of((uint32_t)shape, quarter) == state &&
            sides > best_sides) {
            best = shape;
            best_sides = sides;
        }
    }
    const QdRuleOutput *commonest = NULL;
    for (guint i = 0; best >= 0 && i < block->outputs[best]->len; i++) {
        const QdRuleOutput *output = &g_array_index(block->outputs[best], QdRuleOutput, i);
        commonest = commonest == NULL || output->weight > commonest->weight ? output : commonest;
    }
    return commonest != NULL ? commonest->tiles[0][0] : QD_NO_TILE;
}

// Or else the mirror image of the quarter beside it. Art is seldom the same upside down.
static uint32_t piece_quarter(const Block *block, int quarter, State state)
{
    const uint32_t tile = find_quarter(block, quarter, state);
    return tile != QD_NO_TILE ? tile : qd_tile_turn(find_quarter(block, quarter ^ 1, state), QD_FLIP_X);
}

static uint32_t guess_quarter(const Block *block, int quarter, State state)
{
    static const State NEAREST[STATES][STATES] = {
        {OUTER_CORNER, LEVEL_EDGE, UPRIGHT_EDGE, INSIDE, INNER_CORNER},
        {LEVEL_EDGE, INSIDE, INNER_CORNER, OUTER_CORNER, UPRIGHT_EDGE},
        {UPRIGHT_EDGE, INSIDE, INNER_CORNER, OUTER_CORNER, LEVEL_EDGE},
        {INNER_CORNER, INSIDE, UPRIGHT_EDGE, LEVEL_EDGE, OUTER_CORNER},
        {INSIDE, INNER_CORNER, UPRIGHT_EDGE, LEVEL_EDGE, OUTER_CORNER},
    };
    uint32_t tile = QD_NO_TILE;
    for (size_t i = 0; tile == QD_NO_TILE && i < STATES; i++)
        tile = piece_quarter(block, quarter, NEAREST[state][i]);
    return tile;
}

static void learn_quarters(const Block *block)
{
    // Translators: the name of a group of rules. %s is a block's, such as "Wall".
    g_autofree char *name = g_strdup_printf(
        _("%s, pieced together"), qd_block_label(qd_level_block(block->example->level, block->joined[0])));
    QdItem *group = qd_example_add_group(block->example, name);
    for (int i = 0; i < QUARTERS * STATES; i++) {
        const int quarter = i / STATES;
        const State state = (State)(i % STATES);
        const QdPoint corner = corner_of(quarter);
        QdPattern pattern = {3};
        qd_pattern_set(&pattern, (QdPoint){corner.x, 0}, block->key,
                       state == OUTER_CORNER || state == UPRIGHT_EDGE);
        qd_pattern_set(&pattern, (QdPoint){0, corner.y}, block->key, state < UPRIGHT_EDGE);
        qd_pattern_set(&pattern, corner, state >= INNER_CORNER ? block->key : "", state == INNER_CORNER);
        g_autoptr(GArray) outputs = NULL;
        count_tile(&outputs, guess_quarter(block, quarter, state));
        qd_item_set_number(add_rule(block, group, &pattern, outputs), &qd_prop_part, QD_NORTH_WEST + quarter);
    }
}

static bool can_piece(const Block *block, uint32_t shape)
{
    bool can = true;
    for (int quarter = 0; can && quarter < QUARTERS; quarter++)
        can = piece_quarter(block, quarter, state_of(shape, quarter)) != QD_NO_TILE;
    return can;
}

static void note_missed(const Block *block, QdLearnt *learnt)
{
    const QdRect bounds = block->example->bounds;
    QdMissedShape missed[SHAPES] = {0};
    QD_FOR_CELLS(cell, bounds) {
        if (qd_example_symbol(block->example, cell) != block->joined[0] ||
            qd_grid_get(block->example->tiles, cell) != QD_NO_TILE)
            continue;
        const uint8_t shape = shape_at(block, cell);
        if (block->outputs[shape] != NULL)
            continue;
        if (missed[shape].count++ == 0)
            missed[shape] = (QdMissedShape){block->joined[0], shape, 1, cell, can_piece(block, shape)};
        learnt->guessed.cells[qd_rect_index(bounds, cell)] = !missed[shape].is_pieced;
    }
    for (size_t shape = 0; shape < SHAPES; shape++) {
        if (missed[shape].count > 0)
            g_array_append_val(learnt->missed, missed[shape]);
    }
}

void qd_learn_shapes(QdExample *example, gunichar symbol, const GArray *covered, QdLearnt *learnt)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    g_autoptr(GArray) all = NULL;
    Block block = {example, {symbol}, 1, true, cells, .self = qd_example_key(example, &symbol, 1)};
    QD_FOR_CELLS(cell, example->cells.bounds) {
        if (qd_example_tile(example, cell) != QD_NO_TILE && qd_example_symbol(example, cell) == symbol) {
            g_array_append_val(cells, cell);
            count_tile(&all, qd_example_tile(example, cell));
        }
    }
    g_return_if_fail(all != NULL);
    // A block with one tile, such as a slope or a crate, has no shapes to tell apart.
    if (all->len == 1) {
        add_rule(&block,
                 qd_example_add_group(example, qd_block_label(qd_level_block(example->level, symbol))),
                 &(QdPattern){1}, all);
        return;
    }
    find_joins(&block, covered);
    block.key = qd_example_key(example, block.joined, block.n_joined);
    learn_seen_shapes(&block);
    learn_quarters(&block);
    note_missed(&block, learnt);
    for (size_t shape = 0; shape < SHAPES; shape++)
        g_clear_pointer(&block.outputs[shape], g_array_unref);
}
