#include "level/sheets.h"

#include "base/i18n.h"
#include "level/art.h"
#include "level/picture-files.h"
#include "level/prefab.h"

static uint32_t number_of(const QdSheet *sheet)
{
    return (uint32_t)qd_item_number(&sheet->item, &qd_prop_sheet_number);
}

QdPoint qd_sheet_measure(const QdSheet *sheet)
{
    if (!qd_picture_is_drawable(sheet))
        return (QdPoint){0, 0};
    const QdPoint size = qd_png_size(sheet->picture);
    const int64_t spacing = qd_item_number(&sheet->item, &qd_prop_spacing);
    const int64_t slack = spacing - qd_item_number(&sheet->item, &qd_prop_margin);
    return (QdPoint){
        (int32_t)(MAX(size.x + slack, 0) / (qd_item_number(&sheet->item, &qd_prop_tile_width) + spacing)),
        (int32_t)(MAX(size.y + slack, 0) / (qd_item_number(&sheet->item, &qd_prop_tile_height) + spacing))};
}

int32_t qd_sheet_columns(const QdSheet *sheet)
{
    return qd_item_has(&sheet->item, &qd_prop_columns)
               ? (int32_t)qd_item_number(&sheet->item, &qd_prop_columns)
               : qd_sheet_measure(sheet).x;
}

bool qd_sheets_cut_alike(const QdSheet *a, const QdSheet *b)
{
    const QdProperty *const geometry[] = {&qd_prop_tile_width, &qd_prop_tile_height, &qd_prop_margin,
                                          &qd_prop_spacing};
    for (size_t i = 0; i < G_N_ELEMENTS(geometry); i++) {
        if (qd_item_number(&a->item, geometry[i]) != qd_item_number(&b->item, geometry[i]))
            return false;
    }
    return true;
}

void qd_level_record_columns(QdLevel *level, const QdLevel *before)
{
    for (size_t i = 0; i < qd_level_count(level, QD_SHEETS); i++) {
        const QdSheet *sheet = qd_level_get(level, QD_SHEETS, i);
        const QdSheet *old = before != NULL ? qd_level_find(before, QD_SHEETS, sheet->item.key) : NULL;
        const bool is_recut =
            old != NULL && old->picture == sheet->picture && !qd_sheets_cut_alike(old, sheet);
        const int32_t columns = qd_sheet_measure(sheet).x;
        if (columns > 0 && (is_recut || !qd_item_has(&sheet->item, &qd_prop_columns)))
            qd_item_set_number(qd_level_edit(level, QD_SHEETS, i), &qd_prop_columns, columns);
        else if (is_recut)
            qd_item_unset(qd_level_edit(level, QD_SHEETS, i), &qd_prop_columns);
    }
}

bool qd_level_uses_sheet(const QdLevel *level, uint32_t number)
{
    const QdRect bounds = qd_level_bounds(level);
    QD_FOR_ITEMS(QdLayer, layer, level, QD_LAYERS) {
        QD_FOR_FILLED(cell, layer->cells, bounds, QD_NO_TILE) {
            if (qd_tile_unpack(qd_grid_get(layer->cells, cell)).sheet == number)
                return true;
        }
    }
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        if (qd_level_uses_sheet(prefab->body, number))
            return true;
    }
    return false;
}

void qd_level_renumber_tiles(QdLevel *level, const QdSheet *from, const QdSheet *to)
{
    const QdRect bounds = qd_level_bounds(level);
    const uint64_t columns = (uint64_t)qd_sheet_columns(from);
    const uint64_t old = MAX(columns, 1);
    const uint64_t now = MAX((uint64_t)qd_sheet_columns(to), old);
    const uint32_t numbers[] = {number_of(from), number_of(to)};
    for (int32_t layer = 0; layer < (int32_t)qd_level_count(level, QD_LAYERS); layer++) {
        QdGrid **grid = qd_level_edit_grid(level, layer);
        QD_FOR_FILLED(cell, *grid, bounds, QD_NO_TILE) {
            const QdTile tile = qd_tile_unpack(qd_grid_get(*grid, cell));
            const uint64_t number = MIN(tile.number / old * now + tile.number % old, QD_MAX_TILES - 1);
            if (tile.sheet == numbers[0])
                qd_grid_set(grid, cell, qd_tile_pack((QdTile){numbers[1], (uint32_t)number, tile.turn}));
        }
    }
    for (size_t i = 0; i < qd_level_count(level, QD_PREFABS); i++)
        qd_level_renumber_tiles(qd_level_edit_body(level, i), from, to);
}

static void use_all_columns(QdLevel *level, const QdProblem *problem)
{
    const ptrdiff_t index = qd_level_index_of(level, QD_SHEETS, problem->subject);
    if (index < 0)
        return;
    g_autoptr(QdItem) old = qd_item_ref(qd_level_get(level, QD_SHEETS, (size_t)index));
    QdSheet *sheet = qd_level_edit(level, QD_SHEETS, (size_t)index);
    qd_item_set_number(&sheet->item, &qd_prop_columns,
                       MAX(qd_sheet_measure(sheet).x, qd_sheet_columns(sheet)));
    qd_level_renumber_tiles(level, (const QdSheet *)old, sheet);
}

void qd_level_check_sheets(const QdLevel *level, QdProblems *problems)
{
    QD_FOR_ITEMS(QdSheet, sheet, level, QD_SHEETS) {
        const int32_t real = qd_sheet_measure(sheet).x;
        if (real == 0 || real == qd_sheet_columns(sheet))
            continue;
        g_autofree char *file = qd_text_excerpt(qd_item_text(&sheet->item, &qd_prop_file));
        if (real < qd_sheet_columns(sheet)) {
            qd_problems_warn(
                problems, sheet->item.line,
                _("the sheet `%s` has become narrower, so tiles in the lost columns show as placeholders"),
                file);
            continue;
        }
        QdProblem *problem =
            qd_problems_warn(problems, sheet->item.line,
                             _("the sheet `%s` has become wider, and its new columns are not in use"), file);
        problem->subject = sheet->item.key;
        problem->fix = use_all_columns;
        problem->fix_label = _("Use Them");
    }
}
