#include "learn/learn.h"

#include "base/error.h"
#include "base/i18n.h"
#include "edit/rule-edits.h"
#include "learn/shapes.h"
#include "learn/trimmings.h"
#include "level/children.h"
#include "level/layer.h"
#include "level/link.h"
#include "level/name-list.h"
#include "level/query.h"
#include "level/references.h"

// With no selection, the example ends where its tiles do. The empty cells round them count as left bare on
// purpose, and so do other cells that lie among them.
static QdMask cells_round_tiles(const QdExample *example, QdRect tiles)
{
    const QdRect area = qd_rect_intersect(qd_rect_grow(tiles, 1), example->bounds);
    QdMask cells = qd_mask_of_rect(area);
    memset(cells.cells, 0, qd_rect_area(area));
    QD_FOR_FILLED(tile, example->tiles, tiles, QD_NO_TILE) {
        const QdRect near = qd_rect_intersect(qd_rect_grow(qd_rect_of_cell(tile), 1), area);
        QD_FOR_CELLS(cell, near)
            cells.cells[qd_rect_index(area, cell)] =
                qd_rect_contains(tiles, cell) || qd_example_symbol(example, cell) == QD_EMPTY;
    }
    return cells;
}

// The blocks that have a tile on at least half of their cells in the example.
static GArray *list_covered(const QdExample *example, size_t *n_tiles)
{
    g_autoptr(GHashTable) balances = g_hash_table_new(NULL, NULL);
    QD_FOR_CELLS(cell, example->cells.bounds) {
        void *symbol = GUINT_TO_POINTER(qd_example_symbol(example, cell));
        const bool has_tile = qd_example_tile(example, cell) != QD_NO_TILE;
        *n_tiles += has_tile;
        if (qd_mask_has(&example->cells, cell))
            g_hash_table_insert(balances, symbol,
                                GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(balances, symbol)) +
                                                (has_tile ? 1 : -1)));
    }
    GArray *covered = g_array_new(FALSE, FALSE, sizeof(gunichar));
    QD_FOR_ITEMS(QdBlock, block, example->level, QD_BLOCKS) {
        void *balance = NULL;
        if (block->symbol != QD_EMPTY &&
            g_hash_table_lookup_extended(balances, GUINT_TO_POINTER(block->symbol), NULL, &balance) &&
            GPOINTER_TO_INT(balance) >= 0)
            g_array_append_val(covered, block->symbol);
    }
    return covered;
}

static int compare_missed(const void *a, const void *b)
{
    const QdMissedShape *ours = a;
    const QdMissedShape *theirs = b;
    return ours->is_pieced != theirs->is_pieced
               ? ours->is_pieced - theirs->is_pieced
               : (ours->count < theirs->count) - (ours->count > theirs->count);
}

static bool propose(QdExample *example, QdLearnt *learnt, GError **error)
{
    g_autoptr(GArray) covered = list_covered(example, &learnt->n_tiles);
    if (learnt->n_tiles == 0)
        return qd_fail(
            error, _("there are no tiles to learn from; first decorate a patch of the level on this layer"));
    if (covered->len > QD_MAX_LEARNT_BLOCKS)
        return qd_fail(error, _("the example dresses more kinds of block than the limit of %d"),
                       QD_MAX_LEARNT_BLOCKS);
    qd_learn_trimmings(example, covered);
    g_autoptr(GArray) names = qd_name_list_parse("");
    for (guint i = 0; i < covered->len; i++) {
        const gunichar symbol = g_array_index(covered, gunichar, i);
        qd_name_list_add(names, qd_block_name(qd_level_block(example->level, symbol)), false);
        qd_learn_shapes(example, symbol, covered, learnt);
    }
    g_autofree char *covers = qd_name_list_format(names);
    qd_item_set_text(example->ruleset, &qd_prop_covers, covers);
    g_array_sort(learnt->missed, compare_missed);
    qd_mask_trim(&learnt->guessed, example->bounds);
    return qd_item_check_children(example->ruleset, error);
}

QdLearnt *qd_learn_rules(const QdLevel *level, size_t layer, const QdMask *selection, GError **error)
{
    const QdLayer *source = qd_level_get(level, QD_LAYERS, layer);
    const QdRect bounds = qd_level_bounds(level);
    const QdRect tiles = qd_layer_extent(&source->item)->tiles;
    if (qd_rect_area(qd_mask_is_empty(selection) ? tiles : selection->bounds) > QD_MAX_EXAMPLE_CELLS) {
        g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                    _("the example is larger than the limit of %d cells; select a part of it"),
                    QD_MAX_EXAMPLE_CELLS);
        return NULL;
    }
    g_autoptr(QdLearnt) learnt = g_new0(QdLearnt, 1);
    learnt->ruleset = qd_item_new(QD_RULESETS);
    learnt->missed = g_array_new(FALSE, FALSE, sizeof(QdMissedShape));
    learnt->guessed = qd_mask_of_rect(bounds);
    memset(learnt->guessed.cells, 0, qd_rect_area(bounds));
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    QdExample example = {level, bounds, symbols, source->cells, .ruleset = learnt->ruleset};
    example.cells =
        qd_mask_is_empty(selection) ? cells_round_tiles(&example, tiles) : qd_mask_copy(selection);
    qd_mask_trim(&example.cells, bounds);
    const bool is_learnt = propose(&example, learnt, error);
    qd_mask_clear(&example.cells);
    return is_learnt ? g_steal_pointer(&learnt) : NULL;
}

void qd_learnt_free(QdLearnt *learnt)
{
    qd_item_unref(learnt->ruleset);
    g_array_unref(learnt->missed);
    qd_mask_clear(&learnt->guessed);
    g_free(learnt);
}

void qd_learnt_apply(const QdLearnt *learnt, QdLevel *level, size_t layer)
{
    QdItem *item = qd_level_edit(level, QD_LAYERS, layer);
    g_autofree char *earlier = g_strdup(qd_item_text(item, &qd_prop_rules));
    for (QdPropertyList at = QD_PROPERTIES(&qd_prop_rules, &qd_prop_groups, &qd_prop_covers); *at != NULL;
         at++)
        qd_item_unset(item, *at);
    // Rules that the project or another layer uses are left as they are.
    const QdItem *old = qd_level_find_named(level, QD_RULESETS, earlier);
    if (old != NULL && !qd_item_is_shared(old) && !qd_level_art_names(level, QD_RULESETS, earlier, true))
        qd_level_remove(level, QD_RULESETS, (size_t)qd_level_index_of(level, QD_RULESETS, old->key));
    const char *stem = qd_item_text(item, &qd_prop_name);
    g_autofree char *name = qd_rulesets_free_name(level, *stem != '\0' ? stem : _("Learnt rules"));
    qd_item_set_text(qd_level_append(level, qd_item_copy(learnt->ruleset)), &qd_prop_name, name);
    qd_item_set_text(qd_level_edit(level, QD_LAYERS, layer), &qd_prop_rules, name);
}
