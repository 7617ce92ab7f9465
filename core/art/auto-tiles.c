// This is LDtk's model: each cell tries the rules in order until one ends it. Nothing is kept between calls.
// A cell depends only on the terrain within a pattern's reach, so a view asks for just the cells that it must
// draw again, and an edit costs the same on a level of any size.

#include "art/auto-tiles.h"

#include "art/noise.h"
#include "level/name-list.h"
#include "level/query.h"

enum {
    ALL_QUARTERS = 0xf,
    MEMO_SIZE = 128,
};

typedef struct {
    const QdTilingJob *job;
    QdRect bounds, known;
    uint64_t *bits; ///< Of each known cell.
    uint64_t empty_bits, key_bits[QD_MAX_KEYS];
    const uint64_t *middle; ///< The bits of the cell in hand, unless it is near the level's edge.
    GArray *laid;
} Tiler;

static void read_bits(Tiler *tiler)
{
    const QdTerrainPatch *terrain = &tiler->job->terrain;
    const QdRuleset *ruleset = tiler->job->ruleset;
    struct {
        uint32_t symbol;
        uint64_t bits;
    } memo[MEMO_SIZE] = {0};
    uint64_t *bits = tiler->bits = g_new(uint64_t, MAX(qd_rect_area(tiler->known), 1));
    QD_FOR_CELLS(cell, tiler->known) {
        const uint32_t symbol = terrain->symbols[qd_rect_index(terrain->area, cell)];
        if (memo[symbol % MEMO_SIZE].symbol != symbol) {
            memo[symbol % MEMO_SIZE].symbol = symbol;
            memo[symbol % MEMO_SIZE].bits = qd_ruleset_bits(ruleset, qd_level_block(terrain->level, symbol));
        }
        *bits++ = memo[symbol % MEMO_SIZE].bits;
    }
    tiler->empty_bits = qd_ruleset_bits(ruleset, qd_level_block(terrain->level, QD_EMPTY));
}

// The outside counts as the key's first block, and so as every other key that has that block.
static uint64_t bits_of_key(Tiler *tiler, int32_t key)
{
    if (tiler->key_bits[key] == 0) {
        const GArray *names = tiler->job->ruleset->keys->pdata[key];
        const QdBlock *block = names->len > 0
                                   ? qd_level_find_block(tiler->job->terrain.level,
                                                         g_array_index(names, QdListedName, 0).name, NULL)
                                   : NULL;
        tiler->key_bits[key] =
            UINT64_C(1) << key |
            (block != NULL ? qd_ruleset_bits(tiler->job->ruleset, block) : UINT64_C(1) << QD_ANYTHING_BIT);
    }
    return tiler->key_bits[key];
}

// For a cell whose pattern lies inside the level, as nearly all do.
static inline bool matches_inside(const Tiler *tiler, const QdRule *rule, const uint64_t *middle, QdTurn turn)
{
    const ptrdiff_t across = turn & QD_FLIP_X ? -1 : 1;
    const ptrdiff_t down = turn & QD_FLIP_Y ? -tiler->known.width : tiler->known.width;
    const ptrdiff_t x_step = turn & QD_TRANSPOSE ? down : across;
    const ptrdiff_t y_step = turn & QD_TRANSPOSE ? across : down;
    for (guint i = 0; i < rule->tests->len; i++) {
        const QdCellTest *test = &g_array_index(rule->tests, QdCellTest, i);
        if ((middle[test->x * x_step + test->y * y_step] >> test->bit & 1) != test->is_wanted)
            return false;
    }
    return true;
}

static bool matches(Tiler *tiler, const QdRule *rule, QdPoint cell, QdTurn turn)
{
    if (tiler->middle != NULL)
        return matches_inside(tiler, rule, tiler->middle, turn);
    for (guint i = 0; i < rule->tests->len; i++) {
        const QdCellTest *test = &g_array_index(rule->tests, QdCellTest, i);
        const QdPoint offset = {test->x, test->y};
        const QdPoint at = qd_point_add(cell, turn == QD_UNTURNED ? offset : qd_turn_offset(turn, offset));
        uint64_t bits = 0;
        if (qd_rect_contains(tiler->bounds, at))
            bits = tiler->bits[qd_rect_index(tiler->known, at)];
        else if (rule->outside == QD_OUTSIDE_FAILS)
            return false;
        else if (rule->outside == QD_OUTSIDE_IS_NEAREST)
            bits = tiler->bits[qd_rect_index(tiler->known, qd_rect_clamp(tiler->bounds, at))];
        else
            bits =
                rule->outside == QD_OUTSIDE_IS_EMPTY ? tiler->empty_bits : bits_of_key(tiler, rule->outside);
        if ((bits >> test->bit & 1) != test->is_wanted)
            return false;
    }
    return true;
}

static bool is_in_step(const QdRule *rule, QdPoint cell)
{
    if (rule->every.x == 1 && rule->every.y == 1)
        return true;
    const QdPoint at = qd_point_sub(cell, rule->first);
    const QdPoint every = rule->every;
    const int32_t x = at.x + (rule->checker == QD_CHECKER_ROWS ? ABS(at.y / every.y % 2) : 0);
    const int32_t y = at.y + (rule->checker == QD_CHECKER_COLUMNS ? ABS(at.x / every.x % 2) : 0);
    return x % every.x == 0 && y % every.y == 0;
}

static bool passes_filters(const QdTilingJob *job, const QdRule *rule, QdPoint cell)
{
    const int64_t seed = (int64_t)job->seed + rule->seed;
    if (!is_in_step(rule, cell) ||
        (rule->chance < QD_FIXED(100) && qd_cell_random(seed, cell, 100) * QD_FIXED_ONE >= rule->chance))
        return false;
    if (rule->noise == 0)
        return true;
    return job->noise != NULL ? job->noise(rule, cell, job->data)
                              : qd_cell_noise(seed, cell, rule->noise, rule->octaves);
}

static const QdRuleOutput *choose_output(const QdRule *rule, int64_t seed, QdPoint cell)
{
    const QdRuleOutput *output = &g_array_index(rule->outputs, QdRuleOutput, 0);
    for (int32_t left = qd_cell_random(seed, cell, rule->total_weight); left >= output->weight; output++)
        left -= output->weight;
    return output;
}

static bool has_shift(const QdRule *rule)
{
    return (rule->shift.x | rule->shift.y | rule->min_shift.x | rule->min_shift.y | rule->max_shift.x |
            rule->max_shift.y) != 0;
}

static QdPoint choose_shift(const QdRule *rule, int64_t seed, QdPoint cell, QdTurn turn)
{
    const QdPoint range = qd_point_sub(rule->max_shift, rule->min_shift);
    const QdPoint random = {qd_cell_random(seed + turn, cell, range.x + 1),
                            qd_cell_random(seed + 1, cell, range.y + 1)};
    return qd_point_add(qd_point_add(rule->shift, rule->min_shift), random);
}

static bool is_opaque(const QdRule *rule, uint32_t tile)
{
    for (guint i = 0; rule->opaque != NULL && i < rule->opaque->len; i++) {
        if (qd_tile_unturned(g_array_index(rule->opaque, uint32_t, i)) == qd_tile_unturned(tile))
            return true;
    }
    return false;
}

// Returns whether nothing can show through the cell afterwards.
static bool lay(Tiler *tiler, uint16_t index, const QdRuleImage *image, QdPoint cell)
{
    const QdRule *rule = qd_ruleset_rule(tiler->job->ruleset, index);
    const int32_t grid = tiler->job->ruleset->grid;
    const int64_t seed = (int64_t)tiler->job->seed + rule->seed;
    const QdRuleOutput *output = choose_output(rule, seed + image->tiles, cell);
    const QdPoint shift = has_shift(rule) ? choose_shift(rule, seed, cell, image->tiles) : (QdPoint){0, 0};
    const QdRect places = {0, 0, output->size.x, output->size.y};
    bool hides = false;
    QD_FOR_CELLS(place, places) {
        const uint32_t tile = output->tiles[place.y][place.x];
        if (tile == QD_NO_TILE)
            continue;
        const QdPoint offset = {(place.x * 100 - rule->pivot.x * (places.width - 1)) * grid / 100,
                                (place.y * 100 - rule->pivot.y * (places.height - 1)) * grid / 100};
        const QdLaidTile laid = {qd_tile_turn(tile, image->tiles), cell,
                                 qd_turn_offset(image->tiles, qd_point_add(offset, shift)), index,
                                 image->part};
        g_array_append_val(tiler->laid, laid);
        hides = hides || (offset.x == 0 && offset.y == 0 && !has_shift(rule) && is_opaque(rule, tile));
    }
    return hides;
}

static uint32_t quarters_of(QdTilePart part)
{
    return part == QD_WHOLE_TILE ? ALL_QUARTERS : 1U << (part - QD_NORTH_WEST);
}

// Four quarters of one tile are that tile, which is cheaper to draw.
static void join_quarters(GArray *laid, guint first)
{
    QdLaidTile *tiles = &g_array_index(laid, QdLaidTile, first);
    uint32_t quarters = 0;
    for (guint i = 0; laid->len - first == 4 && i < 4; i++) {
        if (tiles[i].part != QD_WHOLE_TILE && tiles[i].tile == tiles[0].tile &&
            qd_point_equal(tiles[i].offset, tiles[0].offset))
            quarters |= quarters_of((QdTilePart)tiles[i].part);
    }
    if (quarters == ALL_QUARTERS) {
        tiles[0].part = QD_WHOLE_TILE;
        g_array_set_size(laid, first + 1);
    }
}

// Takes and returns the quarters of the cell that have ended.
static uint32_t apply(Tiler *tiler, uint16_t index, QdPoint cell, uint32_t ended)
{
    const QdRule *rule = qd_ruleset_rule(tiler->job->ruleset, index);
    const guint first = tiler->laid->len;
    uint32_t hidden = 0;
    for (const QdRuleImage *image = rule->images; image < rule->images + rule->n_images; image++) {
        const uint32_t quarters = quarters_of(image->part);
        if ((quarters & ~ended) == 0 || !matches(tiler, rule, cell, image->pattern))
            continue;
        if (tiler->laid->len == first && !passes_filters(tiler->job, rule, cell))
            break;
        hidden |= lay(tiler, index, image, cell) ? quarters : 0;
        ended |= rule->stops ? quarters : 0;
    }
    if (tiler->laid->len > first)
        join_quarters(tiler->laid, first);
    return ended | hidden;
}

// What a cell looks at first in each rule that applies, close together.
typedef struct {
    uint64_t needs, forbids;
    uint16_t index;
} Candidate;

static GArray *list_candidates(const QdTilingJob *job)
{
    GArray *candidates = g_array_sized_new(FALSE, FALSE, sizeof(Candidate), job->ruleset->rules->len);
    g_autoptr(GArray) chosen = qd_name_list_parse(job->groups != NULL ? job->groups : "");
    const QdItem *group = NULL;
    bool is_on = false;
    for (guint i = 0; i < job->ruleset->rules->len; i++) {
        const QdRule *rule = qd_ruleset_rule(job->ruleset, i);
        if (rule->group != group) {
            group = rule->group;
            is_on = qd_item_number(group, &qd_prop_use) == QD_GROUP_ON ||
                    qd_name_list_find(chosen, qd_item_text(group, &qd_prop_name)) >= 0;
        }
        if (is_on && rule->is_active &&
            !(job->is_plain && (rule->chance < qd_prop_chance.max || rule->noise != 0)))
            g_array_append_vals(candidates, &(Candidate){rule->needs, rule->forbids, (uint16_t)i}, 1);
    }
    return candidates;
}

static void tile_cell(Tiler *tiler, const GArray *candidates, QdPoint cell)
{
    const uint64_t bits = tiler->bits[qd_rect_index(tiler->known, cell)];
    const bool is_inside =
        qd_rect_encloses(tiler->bounds, qd_rect_grow(qd_rect_of_cell(cell), tiler->job->ruleset->reach));
    tiler->middle = is_inside ? &tiler->bits[qd_rect_index(tiler->known, cell)] : NULL;
    const guint limit = tiler->laid->len + QD_MAX_TILES_A_CELL;
    uint32_t ended = 0;
    for (guint i = 0; i < candidates->len && ended != ALL_QUARTERS && tiler->laid->len < limit; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        if ((bits & (candidate->needs | candidate->forbids)) == candidate->needs)
            ended = apply(tiler, candidate->index, cell, ended);
    }
    g_array_set_size(tiler->laid, MIN(tiler->laid->len, limit));
}

// A counting sort, which keeps each rule's tiles in the order of their cells.
static GArray *sort_for_drawing(const GArray *laid, guint n_rules)
{
    guint *places = g_new0(guint, n_rules + 1);
    for (guint i = 0; i < laid->len; i++)
        places[g_array_index(laid, QdLaidTile, i).rule]++;
    for (guint rule = n_rules, sum = 0; rule-- > 0;) {
        sum += places[rule];
        places[rule] = sum - places[rule];
    }
    GArray *sorted = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(QdLaidTile)), laid->len);
    for (guint i = 0; i < laid->len; i++) {
        const QdLaidTile *tile = &g_array_index(laid, QdLaidTile, i);
        g_array_index(sorted, QdLaidTile, places[tile->rule]++) = *tile;
    }
    g_free(places);
    return sorted;
}

GArray *qd_auto_tiles_lay(const QdTilingJob *job)
{
    g_autoptr(GArray) laid = g_array_new(FALSE, FALSE, sizeof(QdLaidTile));
    Tiler tiler = {.job = job, .bounds = job->terrain.bounds, .laid = laid};
    const QdRect cells = qd_rect_intersect(job->cells, tiler.bounds);
    if (qd_rect_is_empty(cells))
        return g_steal_pointer(&laid);
    tiler.known = qd_rect_intersect(qd_rect_grow(cells, job->ruleset->reach), tiler.bounds);
    g_assert(qd_rect_encloses(job->terrain.area, tiler.known));
    read_bits(&tiler);
    g_autoptr(GArray) candidates = list_candidates(job);
    QD_FOR_CELLS(cell, cells) {
        if (job->own_tiles == NULL || qd_grid_get(job->own_tiles, cell) == QD_NO_TILE)
            tile_cell(&tiler, candidates, cell);
    }
    g_free(tiler.bits);
    return sort_for_drawing(laid, job->ruleset->rules->len);
}
