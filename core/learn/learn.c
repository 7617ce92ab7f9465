#include "learn/learn.h"

#include "base/error.h"
#include "base/i18n.h"
#include "edit/rule-edits.h"
#include "learn/extent.h"
#include "learn/shapes.h"
#include "learn/trimmings.h"
#include "level/children.h"
#include "level/layer.h"
#include "level/link.h"
#include "level/query.h"
#include "level/references.h"

static int compare_missed(const void *a, const void *b)
{
    const QdMissedShape *ours = a;
    const QdMissedShape *theirs = b;
    return ours->is_pieced != theirs->is_pieced
               ? ours->is_pieced - theirs->is_pieced
               : (ours->count < theirs->count) - (ours->count > theirs->count);
}

static bool propose(QdExample *example, const GArray *covered, QdLearnt *learnt, GError **error)
{
    QD_FOR_CELLS(cell, example->cells.bounds)
        learnt->n_tiles += qd_example_tile(example, cell) != QD_NO_TILE;
    if (learnt->n_tiles == 0)
        return qd_fail(
            error, _("there are no tiles to learn from; first decorate a patch of the level on this layer"));
    if (covered->len > QD_MAX_LEARNT_BLOCKS)
        return qd_fail(error, _("the example dresses more kinds of block than the limit of %d"),
                       QD_MAX_LEARNT_BLOCKS);
    qd_learn_trimmings(example, covered);
    for (guint i = 0; i < covered->len; i++)
        qd_learn_shapes(example, g_array_index(covered, gunichar, i), covered, learnt);
    g_autofree char *covers = qd_example_name_blocks(example, (const gunichar *)covered->data, covered->len);
    qd_item_set_text(example->ruleset, &qd_prop_covers, covers);
    g_array_sort(learnt->missed, compare_missed);
    qd_mask_trim(&learnt->guessed, example->bounds);
    return qd_item_check_children(example->ruleset, error);
}

static size_t count_example(const QdGrid *grid, QdRect tiles, const QdMask *selection)
{
    size_t count = 0;
    for (size_t i = 0; i < qd_rect_area(selection->bounds); i++)
        count += selection->cells[i] != 0;
    if (count == 0) {
        QD_FOR_FILLED(cell, grid, tiles, QD_NO_TILE)
            count++;
    }
    return count;
}

QdLearnt *qd_learn_rules(const QdLevel *level, size_t layer, const QdMask *selection, GError **error)
{
    const QdLayer *source = qd_level_get(level, QD_LAYERS, layer);
    const QdRect bounds = qd_level_bounds(level);
    const QdRect tiles = qd_layer_extent(&source->item)->tiles;
    if (count_example(source->cells, tiles, selection) > QD_MAX_EXAMPLE_CELLS) {
        g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                    _("the example is larger than the limit of %d cells; select a part of it"),
                    QD_MAX_EXAMPLE_CELLS);
        return NULL;
    }
    QdLearnt *learnt = g_new0(QdLearnt, 1);
    learnt->ruleset = qd_item_new(QD_RULESETS);
    learnt->missed = g_array_new(FALSE, FALSE, sizeof(QdMissedShape));
    learnt->guessed = qd_mask_of_rect(bounds);
    memset(learnt->guessed.cells, 0, qd_rect_area(bounds));
    g_autofree uint32_t *symbols = qd_example_read_symbols(level);
    QdExample example = {level,
                         bounds,
                         symbols,
                         source->cells,
                         .ruleset = learnt->ruleset,
                         .is_behind = qd_item_number(&source->item, &qd_prop_depth) == QD_BEHIND};
    g_autoptr(GArray) covered = qd_example_survey(&example, tiles, selection);
    const bool is_learnt = propose(&example, covered, learnt, error);
    learnt->example = example.cells;
    if (!is_learnt)
        g_clear_pointer(&learnt, qd_learnt_free);
    return learnt;
}

void qd_learnt_free(QdLearnt *learnt)
{
    qd_item_unref(learnt->ruleset);
    g_array_unref(learnt->missed);
    qd_mask_clear(&learnt->example);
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
