#include "art/rules.h"

#include "level/children.h"
#include "level/name-list.h"
#include "level/pattern.h"

#include <string.h>

const QdItem *qd_ruleset_key(const QdItem *ruleset, const char *symbol)
{
    QD_FOR_CHILDREN(key, ruleset, QD_RULE_KEYS)
    {
        if (strcmp(qd_item_text(key, &qd_prop_symbol), symbol) == 0)
            return key;
    }
    return NULL;
}

static uint8_t bit_of(GHashTable *bits, const char *symbol)
{
    void *bit = NULL;
    return g_hash_table_lookup_extended(bits, symbol, NULL, &bit) ? (uint8_t)GPOINTER_TO_UINT(bit)
                                                                  : QD_NOTHING_BIT;
}

// Returns how far it looks.
static int32_t compile_pattern(QdRule *rule, GHashTable *bits)
{
    QdPattern pattern;
    rule->tests = g_array_new(FALSE, FALSE, sizeof(QdCellTest));
    rule->is_active &= qd_pattern_parse(qd_item_text(rule->item, &qd_prop_pattern), &pattern, NULL);
    const QdRect area = qd_pattern_area(&pattern);
    int32_t reach = 0;
    QD_FOR_CELLS(offset, area) {
        const QdPatternCell *cell = qd_pattern_cell(&pattern, offset);
        if (*cell->key == '\0')
            continue;
        const QdCellTest test = {(int8_t)offset.x, (int8_t)offset.y, bit_of(bits, cell->key),
                                 !cell->is_forbidden};
        if (offset.x != 0 || offset.y != 0)
            g_array_append_val(rule->tests, test);
        else
            *(test.is_wanted ? &rule->needs : &rule->forbids) = UINT64_C(1) << test.bit;
        rule->lacks_key |= test.bit == QD_NOTHING_BIT;
        reach = MAX(reach, MAX(ABS(offset.x), ABS(offset.y)));
    }
    return reach;
}

static int32_t compile_outside(const char *word, GHashTable *bits)
{
    if (*word == '\0')
        return QD_OUTSIDE_FAILS;
    if (strcmp(word, QD_OUTSIDE_NEAREST) == 0)
        return QD_OUTSIDE_IS_NEAREST;
    return bit_of(bits, word) < QD_MAX_KEYS ? bit_of(bits, word) : QD_OUTSIDE_IS_EMPTY;
}

static QdTilePart turn_part(QdTilePart part, QdTurn turn)
{
    if (part == QD_WHOLE_TILE)
        return part;
    const int32_t index = (int32_t)part - QD_NORTH_WEST;
    const QdPoint corner = qd_turn_offset(turn, (QdPoint){index % 2 * 2 - 1, index / 2 * 2 - 1});
    return (QdTilePart)(QD_NORTH_WEST + (corner.x > 0) + 2 * (corner.y > 0));
}

static void list_images(QdRule *rule)
{
    const QdTilePart part = (QdTilePart)qd_item_number(rule->item, &qd_prop_part);
    const bool turns = qd_item_number(rule->item, &qd_prop_turns);
    const uint32_t mirrors = (qd_item_number(rule->item, &qd_prop_mirror[0]) ? QD_FLIP_X : 0) |
                             (qd_item_number(rule->item, &qd_prop_mirror[1]) ? QD_FLIP_Y : 0);
    for (uint32_t bits = 0; bits < G_N_ELEMENTS(rule->images); bits++) {
        const QdTurn turn = (QdTurn)bits;
        const bool is_rotation =
            turn == QD_UNTURNED || turn == QD_HALF_TURN || turn == QD_TURN_LEFT || turn == QD_TURN_RIGHT;
        if (part == QD_EACH_QUARTER) {
            if (bits < QD_TRANSPOSE)
                rule->images[rule->n_images++] =
                    (QdRuleImage){turn, QD_UNTURNED, turn_part(QD_NORTH_WEST, turn)};
        } else if (turns ? is_rotation || mirrors != 0 : (bits & ~mirrors) == 0) {
            rule->images[rule->n_images++] = (QdRuleImage){turn, turn, turn_part(part, turn)};
        }
    }
}

static QdPoint pair_of(const QdItem *item, const QdProperty pair[2], int32_t limit)
{
    return (QdPoint){(int32_t)CLAMP(qd_item_number(item, &pair[0]), -limit, limit),
                     (int32_t)CLAMP(qd_item_number(item, &pair[1]), -limit, limit)};
}

static int32_t farthest(QdPoint point)
{
    return MAX(ABS(point.x), ABS(point.y));
}

// Returns how many cells away its tiles may land.
static int32_t compile_outputs(QdRule *rule, int32_t grid)
{
    rule->outputs = qd_outputs_parse(qd_item_text(rule->item, &qd_prop_outputs), NULL);
    rule->opaque = qd_tile_list_parse(qd_item_text(rule->item, &qd_prop_opaque));
    const int32_t limit = QD_FARTHEST_RULE_OFFSET * grid;
    rule->pivot = pair_of(rule->item, qd_prop_pivot, INT32_MAX);
    rule->shift = pair_of(rule->item, qd_prop_shift, limit);
    const QdRect range = qd_rect_between(pair_of(rule->item, qd_prop_min_shift, limit),
                                         pair_of(rule->item, qd_prop_max_shift, limit));
    rule->min_shift = (QdPoint){range.x, range.y};
    rule->max_shift = (QdPoint){range.x + range.width - 1, range.y + range.height - 1};
    int32_t largest = 1;
    bool has_drawings = false;
    for (guint i = 0; rule->outputs != NULL && i < rule->outputs->len; i++) {
        const QdRuleOutput *output = &g_array_index(rule->outputs, QdRuleOutput, i);
        rule->total_weight += output->weight;
        largest = MAX(largest, farthest(output->size));
        const QdRect places = {0, 0, output->size.x, output->size.y};
        QD_FOR_CELLS(place, places)
            has_drawings |= output->tiles[place.y][place.x] != QD_NO_TILE &&
                            qd_tile_unpack(output->tiles[place.y][place.x]).sheet == 0;
    }
    rule->is_active &= rule->total_weight > 0;
    const int32_t pixels = farthest(rule->shift) + MAX(farthest(rule->min_shift), farthest(rule->max_shift));
    // A built-in drawing may reach into the next cell.
    return largest - 1 + has_drawings + (pixels + grid - 1) / grid;
}

static void add_rule(QdRuleset *ruleset, const QdItem *group, const QdItem *item, GHashTable *bits)
{
    QdRule rule = {
        .item = item,
        .group = group,
        .is_active =
            qd_item_number(item, &qd_prop_active) && qd_item_number(group, &qd_prop_use) != QD_GROUP_OFF,
        .outside = compile_outside(qd_item_text(item, &qd_prop_outside), bits),
        .stops = qd_item_number(item, &qd_prop_stop),
        .opacity = (int32_t)qd_item_number(item, &qd_prop_opacity),
        .seed = qd_item_has(item, &qd_prop_seed) ? (int32_t)qd_item_number(item, &qd_prop_seed)
                                                 : (int32_t)ruleset->rules->len * QD_SEED_STEP,
        .octaves = (int32_t)qd_item_number(item, &qd_prop_octaves),
        .chance = qd_item_number(item, &qd_prop_chance),
        .noise = qd_item_number(item, &qd_prop_noise),
        .checker = (QdChecker)qd_item_number(item, &qd_prop_checker),
        .every = pair_of(item, qd_prop_every, INT32_MAX),
        .first = pair_of(item, qd_prop_first, INT32_MAX),
    };
    list_images(&rule);
    const int32_t reach = compile_pattern(&rule, bits);
    const int32_t spill = compile_outputs(&rule, ruleset->grid);
    if (rule.is_active) {
        ruleset->reach = MAX(ruleset->reach, reach);
        ruleset->spill = MAX(ruleset->spill, spill);
    }
    g_array_append_val(ruleset->rules, rule);
}

static void clear_rule(void *data)
{
    QdRule *rule = data;
    g_array_unref(rule->tests);
    g_clear_pointer(&rule->outputs, g_array_unref);
    g_clear_pointer(&rule->opaque, g_array_unref);
}

static void *compile(const QdItem *item)
{
    QdRuleset *ruleset = g_new0(QdRuleset, 1);
    ruleset->item = item;
    ruleset->grid = (int32_t)qd_item_number(item, &qd_prop_grid);
    ruleset->rules = g_array_new(FALSE, FALSE, sizeof(QdRule));
    g_array_set_clear_func(ruleset->rules, clear_rule);
    ruleset->keys = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) bits = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(bits, (char *)QD_ANYTHING, GUINT_TO_POINTER(QD_ANYTHING_BIT));
    QD_FOR_CHILDREN(key, item, QD_RULE_KEYS)
    {
        const char *symbol = qd_item_text(key, &qd_prop_symbol);
        if (ruleset->keys->len == QD_MAX_KEYS || g_hash_table_contains(bits, symbol))
            continue;
        g_hash_table_insert(bits, (char *)symbol, GUINT_TO_POINTER(ruleset->keys->len));
        g_ptr_array_add(ruleset->keys, qd_name_list_parse(qd_item_text(key, &qd_prop_blocks)));
    }
    QD_FOR_CHILDREN(group, item, QD_GROUPS)
    {
        QD_FOR_CHILDREN(rule, group, QD_RULES)
        add_rule(ruleset, group, rule, bits);
    }
    return ruleset;
}

static void free_ruleset(void *data)
{
    QdRuleset *ruleset = data;
    g_array_unref(ruleset->rules);
    g_ptr_array_unref(ruleset->keys);
    g_free(ruleset);
}

const QdRuleset *qd_ruleset_of(const QdItem *item)
{
    g_assert(item->kind == QD_RULESETS);
    return qd_item_derive(item, compile, free_ruleset);
}

uint64_t qd_ruleset_bits(const QdRuleset *ruleset, const QdBlock *block)
{
    // A scripted block without limbs passes for the one that it is like, or the tiles round it would betray
    // it.
    const char *guise =
        block->type->signature != NULL && qd_block_is_built_in(block) ? block->type->disguise : NULL;
    uint64_t bits = (uint64_t)(block->symbol != QD_EMPTY && g_strcmp0(guise, "empty") != 0)
                    << QD_ANYTHING_BIT;
    for (guint i = 0; i < ruleset->keys->len; i++)
        bits |= (uint64_t)(qd_name_list_has_block(ruleset->keys->pdata[i], block, true) ||
                           (guise != NULL && qd_name_list_find(ruleset->keys->pdata[i], guise) >= 0))
                << i;
    return bits;
}
