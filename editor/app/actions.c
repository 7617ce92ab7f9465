#include "actions.h"

#include "base/i18n.h"
#include "edit/piece-hand.h"
#include "edit/rows.h"
#include "edit/structure.h"
#include "level/expansion.h"
#include "level/query.h"

static void commit(const QdCommandContext *context, const char *label)
{
    qd_document_commit(qd_page_document(context->page), label);
}

static void commit_obstacles(const QdCommandContext *context, GHashTable *added)
{
    if (!qd_document_commit(qd_page_document(context->page), g_hash_table_size(added) > 1
                                                                 ? C_("edit", "Add obstacles")
                                                                 : C_("edit", "Add an obstacle")))
        return;
    QdToolOptions options = *qd_workbench_options(context->bench);
    options.tool = QD_TOOL_OBSTACLE;
    options.layer = QD_TERRAIN;
    qd_workbench_set_options(context->bench, options);
    qd_workbench_select_keys(context->bench, added);
}

void qd_act_add_obstacle(const QdCommandContext *context)
{
    QdPoint cell;
    qd_canvas_pointed_cell(qd_page_canvas(context->page), &cell);
    QdLevel *level = qd_workbench_begin(context->bench);
    const QdRect area =
        qd_rect_scale(qd_rect_of_cell(qd_rect_clamp(qd_level_bounds(level), cell)), QD_SIXTEENTHS);
    const gunichar symbol = qd_workbench_block_for(context->bench, level);
    const QdObstacle *obstacle = symbol != 0 ? qd_level_add_obstacle(level, symbol, area) : NULL;
    g_autoptr(GHashTable) added = qd_keys_new();
    if (obstacle != NULL)
        qd_keys_add(added, &obstacle->item);
    commit_obstacles(context, added);
}

void qd_act_duplicate_obstacle(const QdCommandContext *context)
{
    QdLevel *level = qd_workbench_begin(context->bench);
    g_autoptr(GHashTable) added =
        qd_rows_duplicate(level, QD_OBSTACLES, qd_workbench_selected_keys(context->bench));
    if (added != NULL) {
        commit_obstacles(context, added);
        return;
    }
    qd_document_cancel(qd_page_document(context->page));
    qd_page_notify(context->page, _("The table has no room for more rows"));
}

void qd_act_reorder_obstacle(const QdCommandContext *context)
{
    QdLevel *level = qd_workbench_begin(context->bench);
    qd_rows_move(level, QD_OBSTACLES, qd_workbench_selected_keys(context->bench), context->argument);
    commit(context, C_("edit", "Reorder obstacles"));
}

void qd_act_cells_to_obstacles(const QdCommandContext *context)
{
    QdLevel *level = qd_workbench_begin(context->bench);
    g_auto(QdMask) cells = qd_mask_copy(qd_workbench_selection(context->bench));
    if (qd_mask_is_empty(&cells)) {
        cells = qd_mask_of_rect(qd_level_bounds(level));
        QD_FOR_CELLS(cell, cells.bounds)
            cells.cells[qd_rect_index(cells.bounds, cell)] =
                qd_grid_get(qd_level_grid(level, QD_TERRAIN), cell) ==
                qd_workbench_options(context->bench)->block;
    }
    const size_t before = qd_level_count(level, QD_OBSTACLES);
    qd_obstacles_from_cells(level, &cells);
    const size_t count = qd_level_count(level, QD_OBSTACLES) - before;
    commit(context, C_("edit", "Turn cells into obstacles"));
    qd_workbench_select_item(context->bench, 0);
    g_autofree char *done =
        g_strdup_printf(qd_plural("Added %zu obstacle", "Added %zu obstacles", count), count);
    qd_page_notify(context->page,
                   count > 0 ? done
                             : _("Select some painted cells first, or pick their block in the palette"));
}

void qd_act_obstacles_to_cells(const QdCommandContext *context)
{
    const bool takes_all = !qd_workbench_has_obstacles(context->bench);
    QdLevel *level = qd_workbench_begin(context->bench);
    size_t refused = 0;
    // Counted from the end, since painting an obstacle may split those before it.
    for (size_t left = qd_level_count(level, QD_OBSTACLES); left > 0; left--) {
        const size_t index = qd_level_count(level, QD_OBSTACLES) - left;
        if (takes_all || qd_keys_have(qd_workbench_selected_keys(context->bench),
                                      qd_level_get(level, QD_OBSTACLES, index)))
            refused += !qd_obstacles_to_cells(level, index);
    }
    commit(context, C_("edit", "Turn obstacles into cells"));
    if (refused > 0)
        qd_page_notify(context->page, _("An obstacle that does not fill whole cells stays an obstacle"));
}

static void paint_on(QdWorkbench *bench, int32_t layer)
{
    QdToolOptions options = *qd_workbench_options(bench);
    options.layer = layer;
    qd_workbench_set_options(bench, options);
}

// Past the last layer of its depth, a layer crosses to the other side of the terrain.
void qd_act_reorder_layer(const QdCommandContext *context)
{
    const int32_t from = qd_workbench_options(context->bench)->layer;
    QdLevel *level = qd_workbench_begin(context->bench);
    const int32_t count = (int32_t)qd_level_count_own(level, QD_LAYERS);
    const int64_t depth = qd_item_number(qd_level_get(level, QD_LAYERS, (size_t)from), &qd_prop_depth);
    int32_t to = from + context->argument;
    while (to >= 0 && to < count &&
           qd_item_number(qd_level_get(level, QD_LAYERS, (size_t)to), &qd_prop_depth) != depth)
        to += context->argument;
    if (to < 0 || to >= count) {
        const QdDepth other = context->argument > 0 ? QD_IN_FRONT : QD_BEHIND;
        const int32_t end = other == QD_IN_FRONT ? 0 : count - 1;
        to = depth == other ? from : end;
        if (depth != other)
            qd_item_set_number(qd_level_edit(level, QD_LAYERS, (size_t)from), &qd_prop_depth, other);
    }
    qd_level_reorder(level, QD_LAYERS, (size_t)from, (size_t)to);
    commit(context, C_("edit", "Reorder layers"));
    paint_on(context->bench, to);
}

void qd_act_delete_layer(const QdCommandContext *context)
{
    const int32_t layer = qd_workbench_options(context->bench)->layer;
    paint_on(context->bench, QD_TERRAIN);
    qd_level_remove(qd_workbench_begin(context->bench), QD_LAYERS, (size_t)layer);
    commit(context, C_("edit", "Delete a layer"));
}
