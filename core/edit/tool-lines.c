#include "edit/tool-lines.h"

#include "base/i18n.h"
#include "edit/workbench-private.h"
#include "level/markers.h"

// Says so when there are none.
static QdMask target_cells(QdWorkbench *self, const QdPoint *pointer)
{
    qd_workbench_cancel(self);
    const QdRect bounds = qd_level_bounds(qd_workbench_level(self));
    QdMask cells = qd_mask_copy(&self->cells);
    qd_mask_trim(&cells, bounds);
    if (!qd_mask_is_empty(&cells))
        return cells;
    qd_mask_clear(&cells);
    const QdRect area = pointer != NULL ? qd_rect_of_cell(qd_rect_clamp(bounds, *pointer))
                                        : qd_rect_intersect(qd_workbench_items_cells(self), bounds);
    if (qd_rect_is_empty(area))
        qd_workbench_notify(self, _("Select some cells first, or point at one and use the command’s key"));
    return qd_mask_of_rect(area);
}

void qd_workbench_insert_lines(QdWorkbench *self, QdDirection side, const QdPoint *pointer)
{
    g_auto(QdMask) cells = target_cells(self, pointer);
    if (qd_mask_is_empty(&cells))
        return;
    const bool is_rows = qd_direction_same_axis(side, QD_NORTH);
    const bool is_before = side == QD_NORTH || side == QD_WEST;
    const int32_t first = is_rows ? cells.bounds.y : cells.bounds.x;
    const int32_t count = is_rows ? cells.bounds.height : cells.bounds.width;
    const bool has_cells = !qd_mask_is_empty(&self->cells);
    qd_level_insert_lines(qd_workbench_begin(self), is_rows ? QD_LINES_ROWS : QD_LINES_COLUMNS,
                          is_before ? first : first + count, count);
    const char *label = is_rows ? C_("edit", "Insert rows") : C_("edit", "Insert columns");
    if (!qd_document_commit(self->document, label) || !has_cells || !is_before)
        return;
    // The same cells stay selected.
    cells.bounds = qd_rect_shift(cells.bounds, is_rows ? (QdPoint){0, count} : (QdPoint){count, 0});
    qd_workbench_select_cells(self, &cells, QD_MASK_REPLACE);
}

// Refuses to delete them all.
static bool delete_lines_of(QdLevel *level, QdLines lines, const QdMask *cells)
{
    const bool is_rows = lines == QD_LINES_ROWS;
    int32_t left = is_rows ? qd_level_bounds(level).height : qd_level_bounds(level).width;
    bool *unwanted = g_new0(bool, (size_t)left);
    QD_FOR_CELLS(cell, cells->bounds) {
        bool *line = &unwanted[is_rows ? cell.y : cell.x];
        if (!*line && qd_mask_has(cells, cell)) {
            *line = true;
            left--;
        }
    }
    if (left > 0)
        qd_level_delete_lines(level, lines, unwanted);
    g_free(unwanted);
    return left > 0;
}

static size_t count_objects(const QdLevel *level)
{
    size_t count = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        count += !qd_object_is(object, QD_WIRE_END);
    return count;
}

void qd_workbench_delete_lines(QdWorkbench *self, QdLines lines, const QdPoint *pointer)
{
    g_auto(QdMask) cells = target_cells(self, pointer);
    if (qd_mask_is_empty(&cells))
        return;
    QdLevel *level = qd_workbench_begin(self);
    const size_t n_objects = count_objects(level);
    if (!delete_lines_of(level, lines, &cells)) {
        qd_document_cancel(self->document);
        qd_workbench_notify(self, _("A level must keep at least one row and one column"));
        return;
    }
    const size_t lost = n_objects - count_objects(level);
    if (!qd_document_commit(self->document, lines == QD_LINES_ROWS ? C_("edit", "Delete rows")
                                                                   : C_("edit", "Delete columns")))
        return;
    qd_workbench_select_item(self, 0);
    if (lost > 0) {
        g_autofree char *text = g_strdup_printf(
            qd_plural("%zu object was deleted too", "%zu objects were deleted too", lost), lost);
        qd_workbench_notify(self, text);
    }
}
